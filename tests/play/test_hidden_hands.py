"""Where the table stops tells nothing of a hidden hand."""

import pytest

from game.engine.decisions import DONE, PASS
from game.engine.facts import Options
from game.play.session import Session
from game.storage.seats import Seat
from game.storage.settings import Settings
from tests.support.posing import pose

CARDS = ["feint", "veteran-axehand", "blade-mastery", "beorn"]


def seen_from_the_sofa(hand, deck, open_hands=False, friend=None, stops=()):
    """Each prompt of a round in which all is declined, with the list to go back to."""
    game = pose(
        at="planning",
        heroes={"gimli": 2},
        hand=hand,
        deck=deck,
        engaged=["forest-spider"],
        others=[{"heroes": ["eowyn"]}],
        options=Options(open_hands=open_hands),
    )
    session = Session.of(game, [Seat(name="Ann"), Seat(name="Tom", bot=friend)], Settings(stops=set(stops)))
    seen = []
    while (prompt := session.prompt) and session.game.round == game.round:
        seen.append((prompt.player, prompt.kind, prompt.text, [skipped.label for skipped in session.skipped]))
        session.choose(next((o for o in prompt.options if o in (PASS, DONE)), prompt.options[0]))
    return seen


def holding(card, **how):
    return seen_from_the_sofa([card], [other for other in CARDS if other != card], **how)


def kinds(seen):
    return {kind for player, kind, *_ in seen if player == 0}


@pytest.mark.parametrize("stops", [(), ("travel",)])
def test_the_stops_and_the_ways_back_are_alike_whatever_the_hand_holds(stops):
    first, *others = (holding(card, stops=stops) for card in CARDS)
    assert {"planning", "action"} <= kinds(first)
    assert others == [first] * len(others)


@pytest.mark.parametrize("how", [{"open_hands": True}, {"friend": "rules"}])
def test_with_nobody_to_keep_in_doubt_only_the_real_hand_stops_the_table(how):
    assert not {"planning", "action"} & kinds(holding("beorn", **how))


def test_an_empty_hand_stops_nothing():
    assert not {"planning", "action"} & kinds(seen_from_the_sofa([], CARDS))
