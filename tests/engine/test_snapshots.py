import random

import pytest

from game.content import library
from game.engine.game import Game
from game.engine.snapshot import SnapshotError, StaleSnapshot
from tests.support.posing import padded_library
from tests.support.soak import decisions, random_game, reloaded


def play_on(game, seed, steps=25):
    rng, seen = random.Random(seed), []
    while game.decision and len(seen) < steps:
        seen.append((game.decision, game.choose(rng.choice(game.decision.options))))
    return seen, game.snapshot()


@pytest.mark.parametrize("seed", range(12))
def test_saving_and_loading_at_any_decision_changes_nothing_that_follows(seed):
    for number, game in enumerate(decisions(seed, strong=seed % 2)):
        if number % 41 == seed or (not game.at_rest and number % 5 == 0):
            assert play_on(reloaded(game), number) == play_on(game.copy(), number)


def test_playing_a_copy_leaves_the_original_alone():
    for number, game in enumerate(decisions(5, strong=True)):
        if number % 30 == 0:
            before = game.snapshot()
            play_on(game.copy(), number, steps=80)
            assert game.snapshot() == before


def test_the_same_seed_and_choices_give_the_same_game():
    assert play_on(random_game(3)[0], 1, steps=500) == play_on(random_game(3)[0], 1, steps=500)


def test_a_changed_ability_in_flight_makes_a_snapshot_stale(table):
    t = table(heroes={"aragorn": 1}, hand=["sneak-attack", "gandalf", "faramir"])
    t.play("sneak-attack")
    data = t.game.snapshot()
    assert not t.game.at_rest
    data["fingerprints"] = dict.fromkeys(data["fingerprints"], "other")
    with pytest.raises(StaleSnapshot):
        Game.restore(padded_library(), data)


@pytest.mark.parametrize("field", ["cards", "piles", "damage", "stack", "order", "round", "decks", "threat"])
@pytest.mark.parametrize("rubbish", [None, [], "x", [[1]], {"a": 1}])
def test_a_damaged_snapshot_is_refused(field, rubbish):
    with pytest.raises(SnapshotError):
        Game.restore(library(), {**random_game(1)[0].snapshot(), field: rubbish})


def test_a_name_that_has_come_to_mean_another_node_makes_a_snapshot_stale(table, monkeypatch):
    t = table(heroes={"aragorn": 2}, hand=["for-gondor"])
    t.play("for-gondor")
    data, nodes = t.game.snapshot(), padded_library().nodes
    assert t.game.at_rest
    in_force = padded_library().node_names[t.game.state.lasting[0].node]
    monkeypatch.setitem(nodes, in_force, nodes[in_force.replace("#1", "#2")])
    with pytest.raises(StaleSnapshot):
        Game.restore(padded_library(), data)


def test_a_snapshot_whose_question_is_no_longer_asked_does_not_play_on_unseen(table):
    t = table(heroes={"aragorn": 1})
    t.commit("aragorn")
    assert t.game.decision.kind == "response"
    data = t.game.snapshot()
    data["resources"] = [0] * len(data["resources"])  # as if a release had made the response dearer
    with pytest.raises(StaleSnapshot, match="no longer asked"):
        Game.restore(padded_library(), data)
