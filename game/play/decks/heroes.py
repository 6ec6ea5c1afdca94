"""Who leads a deck, and who could stand in."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.facts import THREAT_LIMIT, CardInfo, Deck
from game.engine.view import PlayerView
from game.play.decks.collection import card_pool


def heroes_of(deck: Deck) -> list[CardInfo]:
    return [card_pool().cards[code] for code in deck.heroes]


def clashes(hero: CardInfo, deck: Deck) -> bool:
    """Heroes are unique by title, so this one cannot be at a table with that deck's."""
    return any(own.name == hero.name for own in heroes_of(deck))


def swapped(deck: Deck, old: CardInfo, new: CardInfo) -> Deck:
    return replace(deck, heroes=tuple(new.code if code == old.code else code for code in deck.heroes))


def most_like(old: CardInfo, heroes: Iterable[CardInfo]) -> CardInfo | None:
    """Of the same sphere if there is one, and nearest in threat cost."""

    def difference(hero: CardInfo) -> tuple[bool, int]:
        return hero.sphere != old.sphere, abs(_threat_cost(hero) - _threat_cost(old))

    return min(heroes, key=difference, default=None)


def _threat_cost(hero: CardInfo) -> int:
    return hero.threat_cost if isinstance(hero.threat_cost, int) else 0


def has_fallen(code: str, player: PlayerView) -> bool:
    """At the end of a game, which comes before the last eliminated player's heroes are discarded."""
    if any(card.info.code == code for card in player.characters):
        return player.threat >= THREAT_LIMIT
    return any(card.info.code == code for card in player.discard)
