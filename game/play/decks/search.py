"""Finding cards for a deck: words as they are typed, and filters."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from game.engine.facts import SPHERES, CardInfo
from game.storage.decks.names import fold
from game.storage.decks.printings import PLAYER_TYPES

TOP_COST = 5
COSTS = (*map(str, range(TOP_COST)), f"{TOP_COST}+", "X")


@dataclass(frozen=True, slots=True, kw_only=True)
class Query:
    """A card must pass every filter that is set, and any one value within a filter."""

    words: str = ""
    spheres: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    costs: frozenset[str] = frozenset()
    traits: frozenset[str] = frozenset()
    packs: frozenset[str] = frozenset()


def cost_class(card: CardInfo) -> str | None:
    """One of `COSTS`; None for a hero."""
    return COSTS[min(card.cost, TOP_COST)] if isinstance(card.cost, int) else card.cost


def shelf_order(card: CardInfo) -> tuple[int, int, int, str]:
    sphere = SPHERES.index(card.sphere) if card.sphere in SPHERES else len(SPHERES)
    cost = card.cost if isinstance(card.cost, int) else 0 if card.cost is None else TOP_COST * 10
    return PLAYER_TYPES.index(card.type), sphere, cost, fold(card.name)


class CardSearch:
    def __init__(self, cards: Iterable[CardInfo]) -> None:
        # Heroes are chosen once and the other cards many times, so heroes come last.
        ordered = sorted(cards, key=lambda card: (card.type == "hero", shelf_order(card)))
        self._rows = [(card, f" {fold(card.name)}", _all_words(card)) for card in ordered]
        self.traits = sorted({trait for card, _, _ in self._rows for trait in card.traits}, key=fold)
        self.packs = list(dict.fromkeys(card.pack for card, _, _ in sorted(self._rows, key=lambda row: row[0].code)))

    def find(self, query: Query, owned: Set[str] | None = None) -> list[CardInfo]:
        """Cards whose name has the words come before those that have them in their traits or text."""
        words = fold(query.words).split()
        starts = [f" {word}" for word in words]
        rows = self._rows
        for word in words:  # whatever can match has each word somewhere, which is quick to see
            rows = [row for row in rows if word in row[2]]
        by_name, within_name, by_text = [], [], []
        for card, name, text in rows:
            if (owned is not None and card.pack not in owned) or not _passes(card, query):
                continue
            if all(map(name.__contains__, starts)):
                by_name.append(card)
            elif all(map(name.__contains__, words)):
                within_name.append(card)
            elif all(map(text.__contains__, starts)):
                by_text.append(card)
        return by_name + within_name + by_text


def _all_words(card: CardInfo) -> str:
    facts = (card.code, card.name, card.type, card.sphere or "", *card.traits, *card.keywords, card.text)
    return f" {fold(' '.join(facts))}"


def _passes(card: CardInfo, query: Query) -> bool:
    return (
        (not query.spheres or card.sphere in query.spheres)
        and (not query.types or card.type in query.types)
        and (not query.costs or cost_class(card) in query.costs)
        and (not query.traits or not query.traits.isdisjoint(card.traits))
        and (not query.packs or card.pack in query.packs)
    )
