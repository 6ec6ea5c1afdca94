"""What holds for all that the packs contain."""

import pytest

from game.content import library
from game.engine.nodes import Node
from game.engine.rules.setup import setup_problems
from tools.win_rates import decks_for

CYCLE_DECKS = library().packs["Return to Mirkwood"].decks
FULL_DECKS = {slug: deck for slug, deck in library().decks.items() if not slug.startswith("core-")}


def test_few_cards_need_a_node_of_their_own():
    def bespoke(card):
        return any(type(n).__module__.startswith("game.content") for a in card.abilities for n in a.walk())

    cards = library().cards.values()
    assert sum(map(bespoke, cards)) <= 0.15 * len(cards)


def test_no_node_holds_a_function():
    parts = [(name, part) for name, node in library().nodes.items() for _, part in node.parts()]
    assert [name for name, part in parts if callable(part) and not isinstance(part, Node)] == []


@pytest.mark.parametrize("deck", FULL_DECKS.values(), ids=FULL_DECKS)
def test_a_ready_made_deck_has_fifty_cards_that_its_heroes_can_pay_for(deck):
    cards = library().cards
    assert (sum(deck.cards.values()), max(deck.cards.values())) == (50, 3)
    assert {cards[code].sphere for code in deck.cards} <= {"neutral", *(cards[hero].sphere for hero in deck.heroes)}


def test_the_cycles_four_decks_can_sit_at_one_table():
    assert setup_problems(library(), list(CYCLE_DECKS.values())) == []


@pytest.mark.parametrize("scenario", library().scenarios)
def test_the_decks_of_each_published_win_rate_can_sit_together(scenario):
    assert setup_problems(library(), [library().decks[slug] for slug in decks_for(scenario, 0)]) == []
