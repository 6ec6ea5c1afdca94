"""For a long run of the random changes: python -m tests.engine.test_free_hand GAMES"""

import sys

import pytest

from game import new_game
from game.bots.rules import best_move
from game.engine import events
from game.engine import zones as z
from game.engine.decisions import DONE, Change, IllegalChoice, Option
from game.play.log import narrate
from game.play.session import Session
from game.storage.seats import default_seats
from tests.support.posing import find, pose, until
from tests.support.soak import check_invariants, random_game, reloaded, strengthen

DECISIONS = 300


def any_change(game, rng):
    """The cards that the present question is about are the likeliest to be touched."""
    s, decision = game.state, game.decision
    involved = [decision.source, *decision.picked, *decision.shown, *(option.card for option in decision.options)]
    involved += [card for ctx in s.resolving for card in (ctx.source, ctx.host, ctx.event.card)]
    involved += [card for ctx in s.resolving for bound in ctx.bound.values() for card in bound[::2]]
    involved += [card for attack in s.attacks for card in (attack.enemy, *attack.characters)]
    known = [card for card in range(len(s.printed)) if s.known[card]]
    pools = [card for card in involved if card in known], [card for card in known if s.in_play(card)], known
    card, player = rng.choice(rng.choice(pools) or known), rng.choice(s.order)
    counts = [
        Change("count", card, name, amount=rng.randint(0, min(9, held + 4)))
        for name, held in game.counters(card).items()
    ]
    dial = [Change("dial", player=player, amount=rng.choice([0, 10, 20, 20, 30, 30, 49, 50]))]
    kinds = game.card_changes(card), counts, game.deck_changes(rng.choice([-1, player])), dial
    return rng.choice(rng.choices(kinds, [12, 4, 3, 1])[0] or [Change("dial", player=player, amount=25)])


def meddle(seed):
    """Returns the kinds of decision at which changes were made."""
    game, rng = random_game(seed)
    seats, touched = default_seats(len(game.decks)), set()
    for turn in range(DECISIONS):
        if seed % 2 and game.decision and game.decision.kind == "planning" and turn % 3 == 0:
            strengthen(game, rng)
        if not game.decision:
            break
        if rng.random() < (0.1 if game.at_rest and not game.state.attacks else 0.45):
            touched |= {game.decision.kind, "in an ability" * (not game.at_rest)}
            assert narrate(game.change(any_change(game, rng)), seats)[0].text.startswith("Free hand: ")
            view = game.view(0)
            if game.decision:
                assert game.prompt() and all(game.label(option) for option in game.decision.options)
            if rng.random() < 0.1:
                assert reloaded(game).view(0) == view
            if game.decision and rng.random() < 0.25:
                assert best_move(game.state)[0] in game.decision.options
                session = Session.of(game)
                assert session.prompt or session.outcome
        else:
            game.choose(rng.choice(game.decision.options))
        check_invariants(game)
        assert all(game.state.zone[card] == z.TABLE for card in game.state.committed)
    return touched


def test_play_goes_on_from_any_change_at_any_decision():
    touched = set().union(*map(meddle, range(45)))
    assert touched >= {"in an ability", "mulligan", "stage", "commit", "defend", "attackers", "target", "response"}


def test_a_change_triggers_no_ability():
    game = pose(staging=["forest-spider"])
    spider = find(game.state, "forest-spider")
    moments = game.change(Change("move", spider, "engaged", 0))
    assert [moment.event.kind for moment in moments] == [events.FREE_HAND]
    assert [(card.id, card.number("attack")) for card in game.view(0).players[0].engaged] == [(spider, 2)]


def test_what_follows_from_a_change_does_happen():
    game = pose(staging=["forest-spider"])
    spider = find(game.state, "forest-spider")
    game.change(Change("count", spider, "damage", amount=4))
    assert game.state.zone[spider] == z.DISCARD
    game.change(Change("dial", player=0, amount=50))
    assert not game.outcome.won


def test_the_question_is_found_afresh():
    game = pose(hand=["guard-of-the-citadel"])
    play = Option("play", find(game.state, "guard-of-the-citadel"))
    assert play not in game.decision.options
    game.change(Change("count", find(game.state, "aragorn"), "resource", amount=2))
    assert play in game.decision.options


def test_a_character_taken_away_while_questers_are_picked_does_not_quest():
    game = until(pose("quest", allies=["faramir"]), "commit")
    faramir = find(game.state, "faramir")
    game.choose(Option("pick", faramir))
    game.change(Change("move", faramir, "hand", 0))
    game.choose(DONE)
    assert (game.state.committed, game.state.exhausted[faramir]) == ((), 0)


def test_an_attack_ends_when_its_enemy_is_taken_away():
    game = until(pose("combat", engaged=["forest-spider"]), "defend")
    game.change(Change("move", find(game.state, "forest-spider"), "staging"))
    assert not game.view(0).attacks and not any(game.state.damage)


def test_a_player_put_out_before_the_mulligan_is_not_asked():
    game = new_game("passage-through-mirkwood", ["core-lore", "core-spirit"], seed=1)
    game.change(Change("dial", player=0, amount=50))
    assert (game.decision.kind, game.decision.player) == ("mulligan", 1)


def test_a_new_active_location_sends_the_old_one_back():
    game = pose(staging=["forest-gate"], active="old-forest-road")
    game.change(Change("move", find(game.state, "forest-gate"), "active"))
    view = game.view(0)
    assert (view.active_location.info.name, view.staging[0].info.name) == ("Forest Gate", "Old Forest Road")


def test_a_search_shows_a_deck_to_its_player_alone_until_it_is_shuffled():
    game = pose(others=[{}])
    game.change(Change("search", player=0))
    assert all(game.view(0).players[0].deck.cards) and not any(game.view(1).players[0].deck.cards)
    game.change(Change("shuffle", player=0))
    assert not any(game.view(0).players[0].deck.cards)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Change("move", 0, "staging"), "Aragorn cannot go there"),
        (Change("count", 0, "progress", amount=1), "takes no progress"),
        (Change("count", 0, "damage", amount=-1), "0 to 99"),
        (Change("dial", player=0, amount=51), "0 to 50"),
        (Change("dial", player=3), "not playing"),
        (Change("turn", 5), "no such card"),
        (Change("turn", 5000), "no such card"),
        (Change("burn"), "no cards to handle"),
    ],
)
def test_a_senseless_change_is_refused_and_alters_nothing(change, reason):
    game = pose()
    before = game.snapshot()
    with pytest.raises(IllegalChoice, match=reason):
        game.change(change)
    assert game.snapshot() == before and game.decision


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        print(number, end="\r")
        meddle(number)
