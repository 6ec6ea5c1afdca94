import pytest

from game.bots import odds
from game.bots.odds import UNDEFENDED, Odds, defense_odds, quest_odds
from tests.support.posing import find, pose, until


def quest(encounter, marked, **position):
    game = at("commit", at="quest", heroes=["eowyn", "gimli"], encounter=encounter, **position)
    return quest_odds(game, 0, [find(game.state, name) for name in marked])


def at(kind, /, **position):
    return until(pose(padding=0, **position), kind)


def test_quest_odds_count_the_cards_that_leave_willpower_ahead():
    deck = ["old-forest-road", "old-forest-road", "forest-gate", "necromancers-pass"]  # threat 1, 1, 2, 3
    assert quest(deck, ["eowyn"], staging=["forest-gate"]) == Odds(0.5, exact=True)  # a tie is no success
    assert quest(deck, ["eowyn", "gimli"], staging=["forest-gate"]) == Odds(1.0, exact=True)
    assert quest(deck, [], staging=["forest-gate"]) == Odds(0.0, exact=True)


def test_quest_odds_follow_surge_and_when_revealed_effects():
    # Crows (1, surge) then Road (1) succeeds; Bats take the only quester away.
    deck = ["eastern-crows", "old-forest-road", "black-forest-bats", "the-brown-lands"]
    chance, exact = quest(deck, ["eowyn"])
    assert exact
    assert chance == pytest.approx(1 / 4 + 1 / 4 * 1 / 3)


def test_odds_are_sampled_when_there_are_too_many_cases(monkeypatch):
    monkeypatch.setattr(odds, "MOST_CASES", 2)
    chance, exact = quest(["old-forest-road", "the-brown-lands"], ["eowyn"])
    assert not exact
    assert chance == pytest.approx(0.5, abs=0.1)


def test_a_card_that_the_player_has_seen_is_no_longer_a_chance():
    game = at("commit", at="quest", heroes=["eowyn"], encounter=["the-brown-lands", "old-forest-road", "forest-gate"])
    game.state.known[find(game.state, "the-brown-lands")] = 1
    assert quest_odds(game, 0, [find(game.state, "eowyn")]) == Odds(0.0, exact=True)


def test_defense_odds_count_the_shadow_cards_that_kill():
    # The spider attacks for 2. The Orcs' shadow adds 1, or 3 if undefended.
    game = at(
        "defend",
        at="combat",
        heroes=["eowyn"],
        allies=["veteran-axehand", "snowbourn-scout"],
        engaged=["forest-spider"],
        encounter=["old-forest-road", "forest-gate", "forest-gate", "dol-guldur-orcs"],
    )
    s = game.state
    assert defense_odds(game, 0) == {
        find(s, "eowyn"): Odds(0.0, True),
        find(s, "veteran-axehand"): Odds(0.25, True),
        find(s, "snowbourn-scout"): Odds(1.0, True),
        UNDEFENDED: Odds(0.25, True),
    }


@pytest.mark.parametrize(
    ("chance", "exact", "words"),
    [(1.0, True, "100%"), (0.998, True, "99%"), (0.001, True, "1%"), (1.0, False, "about 99%"), (0.25, True, "25%")],
)
def test_only_a_certainty_reads_as_one(chance, exact, words):
    assert Odds(chance, exact).words == words
