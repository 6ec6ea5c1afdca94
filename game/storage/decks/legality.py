"""The deckbuilding rules."""

from collections import Counter
from dataclasses import dataclass

from game.engine.facts import MAX_HEROES, CardInfo, Deck
from game.engine.wording import listed
from game.storage.decks.draft import Draft, Pending
from game.storage.decks.names import count_of
from game.storage.decks.pool import Pool

FULL_SIZE = 50


@dataclass(frozen=True, slots=True)
class Verdict:
    problems: tuple[str, ...]  # each keeps the deck off the table
    warnings: tuple[str, ...]
    size: int
    threat: int
    unpayable: frozenset[str]

    @property
    def playable(self) -> bool:
        return not self.problems

    @property
    def casual(self) -> bool:
        return self.size < FULL_SIZE

    @property
    def summary(self) -> str:
        return "Draft" if self.problems else "Casual" if self.casual else "Legal"


def is_casual(deck: Deck) -> bool:
    return sum(deck.cards.values()) < FULL_SIZE


def check(draft: Draft, pool: Pool) -> Verdict:
    deck = draft.deck
    heroes = [pool.cards[code] for code in deck.heroes]
    cards = [(pool.cards[code], count) for code, count in deck.cards.items()]
    waiting = [pending for pending in draft.pending if not pending.line.sideboard]
    waiting_heroes = sum(pending.line.count for pending in waiting if is_hero(pending, pool))
    size = sum(deck.cards.values()) + sum(pending.line.count for pending in waiting) - waiting_heroes

    problems = [explain(pending, pool) for pending in waiting]
    problems += _hero_problems(heroes, len(heroes) + waiting_heroes) + _copy_problems(cards)
    if not size:
        problems.append("The deck has no cards.")

    # Until every hero is known, so is not what they can pay for.
    unpayable = [card for card, _ in cards if heroes and not waiting_heroes and not can_pay(heroes, card)]
    warnings = [f"{count_of(size, 'card')} of {FULL_SIZE}: a casual deck."] if 0 < size < FULL_SIZE else []
    for sphere in dict.fromkeys(card.sphere or "" for card in unpayable):
        names = [card.name for card in unpayable if card.sphere == sphere]
        warnings.append(f"No {sphere.title()} hero to pay for {listed(names)}".removesuffix(".") + ".")
    titles = {hero.name for hero in heroes if hero.unique}
    warnings += [
        f"{card.name} cannot enter play beside the hero {card.name}." for card, _ in cards if card.name in titles
    ]
    warnings += [f"Sideboard: {explain(pending, pool)}" for pending in draft.pending if pending.line.sideboard]
    threat = sum(hero.threat_cost for hero in heroes if isinstance(hero.threat_cost, int))
    return Verdict(tuple(problems), tuple(warnings), size, threat, frozenset(card.code for card in unpayable))


def can_pay(heroes: list[CardInfo], card: CardInfo) -> bool:
    """By printed spheres. Even a card that costs nothing needs a hero of its sphere."""
    return card.sphere in (None, "neutral") or any(hero.sphere == card.sphere for hero in heroes)


def is_hero(pending: Pending, pool: Pool) -> bool:
    codes = [code for code in (pending.code, *pending.candidates) if code in pool.identities]
    if pending.code in codes or (codes and not pending.line.heading):
        return all(pool.identities[code].type == "hero" for code in codes if code)
    return pending.line.heading == "hero"


def label(pending: Pending, pool: Pool) -> str:
    """The card as its file names it, with what we can add to tell it from others."""
    line, card = pending.line, pool.identities.get(pending.code or "")
    if card is None or line.remarks:
        return line.label
    return f"{line.name} ({card.pack})" if line.name else f"{line.id} ({card.name})"


def explain(pending: Pending, pool: Pool) -> str:
    name = f"{pending.line.count}x {label(pending, pool)}"
    candidates = [str(pool.identities[code]) for code in pending.candidates]
    if len(candidates) > 1:
        return f"{name} could be {listed(candidates, 'or')}: say which pack."
    if candidates:
        return f"{name} could be {candidates[0]}, or a card that the game does not have."
    if pending.code in pool.boons:
        return f"{name} can only be earned in a campaign, which adds it by itself."
    return f"{name} is not in the game yet." if pending.code else f"{name} is not a card that the game has."


def _hero_problems(heroes: list[CardInfo], count: int) -> list[str]:
    problems = []
    if not 1 <= count <= MAX_HEROES:
        problems.append(f"A deck needs 1 to {MAX_HEROES} heroes; this one has {count or 'none'}.")
    titles = Counter(hero.name for hero in heroes if hero.unique)
    return problems + [f"{name} is unique, but is here as {n} heroes." for name, n in titles.items() if n > 1]


def _copy_problems(cards: list[tuple[CardInfo, int]]) -> list[str]:
    copies: Counter[str] = Counter()
    limits: dict[str, int] = {}
    for card, count in cards:
        copies[card.name] += count
        limits[card.name] = min(card.deck_limit, limits.get(card.name, card.deck_limit))
    return [f"{n} copies of {name}; a deck may hold {limits[name]}." for name, n in copies.items() if n > limits[name]]
