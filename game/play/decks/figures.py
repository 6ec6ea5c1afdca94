"""What a deck looks like in numbers, and what it might deal."""

import random
from collections import Counter
from dataclasses import dataclass

from game.engine.facts import SPHERES, CardInfo, Deck
from game.engine.rules.setup import OPENING_HAND
from game.play.decks.collection import card_pool
from game.play.decks.search import COSTS, cost_class

__all__ = ["OPENING_HAND", "Figures", "figures", "shuffled"]


@dataclass(frozen=True, slots=True)
class Figures:
    curve: dict[str, dict[str, int]]  # cost, then sphere: copies
    spheres: dict[str, int]
    average_cost: float | None  # without the cards that cost X


def figures(deck: Deck) -> Figures:
    cards = _copies(deck)
    by_cost = Counter((cost_class(card), card.sphere) for card in cards)
    by_sphere = Counter(card.sphere for card in cards)
    costs = [card.cost for card in cards if isinstance(card.cost, int)]
    return Figures(
        {cost: {sphere: by_cost[cost, sphere] for sphere in SPHERES if by_cost[cost, sphere]} for cost in COSTS},
        {sphere: by_sphere[sphere] for sphere in SPHERES if by_sphere[sphere]},
        sum(costs) / len(costs) if costs else None,
    )


def shuffled(deck: Deck) -> list[CardInfo]:
    cards = _copies(deck)
    random.shuffle(cards)
    return cards


def _copies(deck: Deck) -> list[CardInfo]:
    return [card_pool().cards[code] for code, count in deck.cards.items() for _ in range(count)]
