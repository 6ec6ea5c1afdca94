"""Finds the card that each line of a deck file means, and never guesses between two that can be played."""

import re
from collections import Counter
from dataclasses import replace

from game.engine.facts import Deck
from game.engine.wording import listed
from game.storage.decks.draft import MAX_COPIES, MAX_LINES, DeckError, Draft, Line, Listing, Pending
from game.storage.decks.names import deck_name, fold
from game.storage.decks.pool import Pool
from game.storage.decks.printings import Identity, code_for

CODE = re.compile(r"[0-9]{5,6}")


def match(listing: Listing, pool: Pool) -> Draft:
    if len(listing.lines) > MAX_LINES:
        raise DeckError(f"it lists more than {MAX_LINES} cards")
    heroes: list[str] = []
    cards: Counter[str] = Counter()
    sideboard: Counter[str] = Counter()
    pending: list[Pending] = []
    namesakes: dict[str, str] = {}
    for line in listing.lines:
        if not line.count:
            continue
        if line.count > MAX_COPIES:
            raise _too_many(line.label)
        found = _by_id(line, pool) if line.id else _by_name(line, pool, namesakes)
        if isinstance(found, Pending):
            pending.append(found)
        elif line.sideboard:
            sideboard[found] += line.count
        elif pool.cards[found].type == "hero":
            heroes += [found] * line.count
        else:
            cards[found] += line.count
    for code, count in (cards | sideboard | Counter(heroes)).items():
        if count > MAX_COPIES:
            raise _too_many(pool.cards[code].name)
    # In order of code, so that one deck shuffles alike whichever format it came in.
    deck = Deck(deck_name(listing.name), tuple(sorted(heroes)), _sorted(cards), _sorted(sideboard), listing.description)
    return Draft(deck, tuple(pending), (*listing.notes, *namesakes.values()))


def listing_of(draft: Draft) -> Listing:
    """The lines that give this draft again."""
    deck = draft.deck
    lines = [Line(count, id=code, heading="hero") for code, count in Counter(deck.heroes).items()]
    lines += [Line(count, id=code) for code, count in deck.cards.items()]
    lines += [Line(count, id=code, sideboard=True) for code, count in deck.sideboard.items()]
    return Listing(deck.name, (*lines, *(pending.line for pending in draft.pending)), deck.description)


def settle(draft: Draft, pending: Pending, code: str | None, pool: Pool) -> Draft:
    """The draft with a waiting line read as the card `code`, or struck out if that is None."""
    others = list(draft.pending)
    others.remove(pending)
    listing = listing_of(replace(draft, pending=tuple(others)))
    chosen = () if code is None else (replace(pending.line, id=code),)
    return match(replace(listing, lines=listing.lines + chosen, notes=draft.notes), pool)


def _by_id(line: Line, pool: Pool) -> str | Pending:
    code = line.id if line.id in pool.cards else code_for(line.id)
    if code is not None:
        return code if code in pool.cards else Pending(line, code)
    if CODE.fullmatch(line.id):
        return Pending(line, line.id)
    return Pending(line, candidates=_playable(pool.named(line.name), pool))


def _by_name(line: Line, pool: Pool, namesakes: dict[str, str]) -> str | Pending:
    named = pool.named(line.name)
    fits = [card for card in named if all(_agrees(card, remark, pool) for remark in line.remarks)]
    if not named:
        return Pending(line, candidates=_misspelt(line, pool))
    if not fits:
        return Pending(line, candidates=_playable(named, pool))
    if line.count > 1 and line.heading != "hero":
        fits = [card for card in fits if card.type != "hero"] or fits
    fits = [card for card in fits if card.type == line.heading] or fits
    playable = _playable(fits, pool)
    if len(playable) != 1:
        return Pending(line, fits[0].code if len(fits) == 1 else None, playable)
    code = playable[0]
    if others := [str(card) for card in fits if card.code != code]:
        namesakes[code] = (
            f"“{line.label}” was read as {pool.identities[code]}; the game does not have {listed(others, 'or')}."
        )
    return code


def _misspelt(line: Line, pool: Pool) -> tuple[str, ...]:
    """Cards to ask about: those spelt nearly so, in the pack that the line names."""
    alike = pool.spelt_like(line.name)
    return _playable([card for card in alike if all(_agrees(card, remark, pool) for remark in line.remarks)], pool)


def _agrees(card: Identity, remark: str, pool: Pool) -> bool:
    words = set(fold(remark).split())
    return words <= {card.type, card.sphere} or pool.is_printed_in(card, pool.packs_called(remark))


def _playable(cards: list[Identity], pool: Pool) -> tuple[str, ...]:
    return tuple(sorted(card.code for card in cards if card.code in pool.cards))


def _too_many(name: str) -> DeckError:
    return DeckError(f"it asks for more than {MAX_COPIES} copies of {name}")


def _sorted(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items()))
