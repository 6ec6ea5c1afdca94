"""Cards by description: `ALLY.having("Dwarf").yours`, `ENEMY.in_staging`. Unless placed, they are those in play."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_PLAYER
from game.engine.definitions import CHARACTER_TYPES
from game.engine.dsl.filters import (
    Blank,
    Carrying,
    CheaperThan,
    ControlledBy,
    Exhausted,
    FaceDown,
    Filter,
    Has,
    HasAny,
    Marked,
    Named,
    On,
    OtherThan,
    Questing,
    StillInStaging,
    Unique,
    Unsaid,
)
from game.engine.dsl.players import ANY_PLAYER, YOU
from game.engine.nodes import Amount, Cards, Node, Players
from game.engine.queries import LOOMING, foes_of
from game.engine.state import State
from game.engine.wording import Wording, indefinite

_ASPECTS = {z.HAND: a.HAND, z.DECK: a.DECK, z.DISCARD: a.DISCARD, z.SHADOW: a.COMBAT, z.ENGAGED: a.ENGAGEMENT}


@dataclass(eq=False)
class Place(Node):
    """Some piles: those of `players`, or with none the shared ones. `words` may use {who} and {whose}."""

    zones: tuple[int, ...]
    words: str
    players: Players | None = None

    def __post_init__(self) -> None:
        shared_deck = self.players is None and z.DECK in self.zones
        self.reads = a.aspects(*([a.ENCOUNTER_DECK] if shared_deck else [_ASPECTS.get(n, a.BOARD) for n in self.zones]))

    def holders(self, s: State, ctx: Context) -> Sequence[int]:
        return self.players.select(s, ctx) if self.players else (NO_PLAYER,)

    def cards(self, s: State, ctx: Context) -> tuple[int, ...]:
        cards: tuple[int, ...] = ()
        for holder in self.holders(s, ctx):
            for zone in self.zones:
                cards += s.pile(zone, holder)
        if LOOMING in s.index and z.ENGAGED in self.zones:
            return tuple(dict.fromkeys((*cards, *[e for holder in self.holders(s, ctx) for e in foes_of(s, holder)])))
        return cards

    def holds(self, s: State, ctx: Context, card: int) -> bool:
        if s.zone[card] in self.zones and s.holder[card] in self.holders(s, ctx):
            return True
        return LOOMING in s.index and z.ENGAGED in self.zones and card in self.cards(s, ctx)

    def describe(self, w: Wording) -> str:
        if self.players is None:
            return self.words
        if "{whose}" in self.words:
            return self.words.format(whose=self.players.possessive(w))
        return self.words.format(who=self.players.describe(w))


@dataclass(eq=False)
class Kind(Cards):
    noun: str
    types: tuple[str, ...]  # empty for any
    home: tuple[int, ...]  # where those in play are
    place: Place | None = None
    filters: tuple[Filter, ...] = ()
    open_ended: bool = True
    reads = a.aspects(a.BOARD)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        if self.place:
            cards = self.place.cards(s, ctx)
        else:
            cards = ()
            for zone in self.home:
                cards += s.cards_in(zone)
            if "attachment" in self.types and s.pile(z.UNDER):
                return [*self._narrowed(s, ctx, cards), *self._face_down(s, ctx)]
        return self._narrowed(s, ctx, cards)

    def _face_down(self, s: State, ctx: Context) -> list[int]:
        """The cards under a character are attachments of its own."""
        under = [card for card in s.pile(z.UNDER) if s.zone[s.host[card]] == z.TABLE]
        return [card for card in under if all(test.test(s, ctx, card) for test in self.filters)]

    def has(self, s: State, ctx: Context, subject: int) -> bool:
        return (self.place is not None or s.zone[subject] in self.home) and self.fits(s, ctx, subject)

    def fits(self, s: State, ctx: Context, card: int) -> bool:
        return (self.place is None or self.place.holds(s, ctx, card)) and bool(self._narrowed(s, ctx, (card,)))

    def _narrowed(self, s: State, ctx: Context, cards: tuple[int, ...]) -> Sequence[int]:
        types, filters = self.types, self.filters
        if not (cards and (types or filters)):
            return cards
        printed, if_attached, found = s.printed, "attachment" in types, []
        for card in cards:
            if not types or printed[card].type in types or (if_attached and s.zone[card] == z.ATTACHED):
                for test in filters:
                    if not test.test(s, ctx, card):
                        break
                else:
                    found.append(card)
        return found

    def phrase(self, w: Wording) -> str:
        before = [test.describe(w) for test in self.filters if test.before_noun]
        before.sort(key=lambda word: word not in ("other", "unique"))
        noun = [] if self._named else [self.noun]
        after = [test.describe(w) for test in self.filters if not test.before_noun]
        return " ".join(filter(None, [*before, *noun, *after, self.place.describe(w) if self.place else ""]))

    @property
    def says_no_place(self) -> bool:
        """They are in play, but their words do not tell."""
        plain = not self.place and all(test.before_noun for test in self.filters)
        return plain and max(self.home, default=z.HAND) <= z.LAST_IN_PLAY

    def plural(self, w: Wording) -> str:
        if self._named:
            return f"copies of {self.phrase(w)}"
        return replace(self, noun=re.sub("ys$", "ies", f"{self.noun}s".replace("heros", "heroes"))).phrase(w)

    @property
    def _named(self) -> bool:
        return any(isinstance(test, Named) for test in self.filters)

    @property
    def _proper(self) -> bool:
        return any(isinstance(test, Named) and not test.common for test in self.filters)

    def describe(self, w: Wording) -> str:
        return self.phrase(w) if self._proper else f"each {self.phrase(w)}"

    def describe_any(self, w: Wording) -> str:
        return self.phrase(w) if self._proper else indefinite(self.phrase(w))

    def where(self, test: Filter) -> Kind:
        return replace(self, filters=(*self.filters, test))

    def at(self, zones: tuple[int, ...], words: str, players: Players | None = None) -> Kind:
        return replace(self, place=Place(zones, words, players))

    def having(self, word: str, *others: str) -> Kind:
        """A trait, a keyword or a sphere; of several, any one."""
        return self.where(HasAny((word, *others)) if others else Has(word))

    def lacking(self, word: str) -> Kind:
        return self.where(Has(word, wanted=False))

    def named(self, name: str, common: bool = False) -> Kind:
        return self.where(Named(name, common))

    def called(self, noun: str) -> Kind:
        """A shorter name for the kind as it stands."""
        return replace(self, noun=noun, filters=tuple(Unsaid(test) for test in self.filters))

    def of(self, players: Players) -> Kind:
        return self.where(ControlledBy(players))

    def other_than(self, cards: Cards) -> Kind:
        return self.where(OtherThan(cards))

    def on(self, hosts: Cards) -> Kind:
        return self.where(On(hosts))

    def carrying(self, attachments: Cards | None = None) -> Kind:
        return self.where(Carrying(attachments))

    def not_carrying(self, attachments: Cards | None = None) -> Kind:
        return self.where(Carrying(attachments, wanted=False))

    def marked(self, tokens: str) -> Kind:
        """With any DAMAGE, PROGRESS or RESOURCES."""
        return self.where(Marked(tokens))

    def unmarked(self, tokens: str) -> Kind:
        return self.where(Marked(tokens, wanted=False))

    def cheaper_than(self, amount: Amount) -> Kind:
        return self.where(CheaperThan(amount))

    def engaged_with(self, players: Players) -> Kind:
        return self.at((z.ENGAGED,), "engaged with {who}", players)

    @property
    def yours(self) -> Kind:
        return self.of(YOU)

    @property
    def exhausted(self) -> Kind:
        return self.where(Exhausted())

    @property
    def ready(self) -> Kind:
        return self.where(Exhausted(wanted=False))

    @property
    def questing(self) -> Kind:
        return self.where(Questing())

    @property
    def not_questing(self) -> Kind:
        return self.where(Questing(wanted=False))

    @property
    def blank(self) -> Kind:
        return self.where(Blank())

    @property
    def currently(self) -> Kind:
        """An encounter card's lasting effect on these passes over later arrivals."""
        return replace(self, open_ended=False)

    @property
    def engaged(self) -> Kind:
        return self.engaged_with(ANY_PLAYER)

    @property
    def in_staging(self) -> Kind:
        return self.at((z.STAGING,), "in staging")

    @property
    def unique(self) -> Kind:
        return self.where(Unique())

    @property
    def non_unique(self) -> Kind:
        return self.where(Unique(wanted=False))

    @property
    def face_down(self) -> Kind:
        return self.where(FaceDown())

    @property
    def active(self) -> Kind:
        return replace(self, noun=f"active {self.noun}", home=(z.ACTIVE,))

    @property
    def set_aside(self) -> Kind:
        return self.at((z.SET_ASIDE,), "from those set aside")

    @property
    def in_victory_display(self) -> Kind:
        return self.at((z.VICTORY,), "in the victory display")

    @property
    def being_revealed(self) -> Kind:
        return self.at((z.RESOLVING,), "revealed")

    @property
    def being_played(self) -> Kind:
        """In any hand, for a change to their cost."""
        return self.at((z.HAND,), "played from hand", ANY_PLAYER)

    @property
    def in_your_deck(self) -> Kind:
        return self.at((z.DECK,), "from {whose} deck", YOU)

    @property
    def in_encounter_discard(self) -> Kind:
        return self.at((z.DISCARD,), "in the encounter discard pile")

    @property
    def in_your_hand(self) -> Kind:
        return self.at((z.HAND,), "in {whose} hand", YOU)

    @property
    def in_your_discard(self) -> Kind:
        return self.at((z.DISCARD,), "in {whose} discard pile", YOU)

    @property
    def in_any_discard(self) -> Kind:
        return self.at((z.DISCARD,), "in {whose} discard pile", ANY_PLAYER)

    @property
    def in_encounter_deck(self) -> Kind:
        return self.at((z.DECK,), "from the encounter deck")

    @property
    def in_encounter_deck_or_discard(self) -> Kind:
        return self.at((z.DECK, z.DISCARD), "from the encounter deck or its discard pile")


_ENEMY_ZONES = (z.STAGING, z.ENGAGED, z.ATTACKING)

CARD = Kind("card", (), z.IN_PLAY)
HERO = Kind("hero", ("hero",), (z.TABLE,))
ALLY = Kind("ally", ("ally", "objective-ally"), (z.TABLE,))
CHARACTER = Kind("character", CHARACTER_TYPES, (z.TABLE,))
ATTACHMENT = Kind("attachment", ("attachment",), (z.ATTACHED,))
EVENT = Kind("event", ("event",), ())
ENEMY = Kind("enemy", ("enemy",), _ENEMY_ZONES)
LOCATION = Kind("location", ("location",), (z.STAGING, z.ACTIVE))
ENEMY_OR_LOCATION = Kind("enemy and location", ("enemy", "location"), (*_ENEMY_ZONES, z.ACTIVE))
ENCOUNTER_CARD = Kind("encounter card", ("enemy", "location", "treachery", "objective", "objective-ally"), z.IN_PLAY)
TREACHERY = Kind("treachery", ("treachery",), ())
OBJECTIVE = Kind("objective", ("objective",), (z.STAGING, z.GUARDED, z.ATTACHED))
CLAIMED_OBJECTIVE = Kind("objective", ("objective",), (z.ATTACHED,)).lacking("Permanent").called("claimed objective")
FREE_OBJECTIVE = Kind("unguarded objective in staging", ("objective",), (z.STAGING,))
UNCLAIMED_OBJECTIVE = Kind(
    "unclaimed objective in staging", ("objective",), (z.STAGING, z.GUARDED), filters=(StillInStaging(),)
)
STAGE = Kind("stage", ("quest",), (z.QUEST,))
SHADOW_CARD = Kind("shadow card", (), (z.SHADOW,))

ENCOUNTER_DECK = CARD.at((z.DECK,), "of the encounter deck")


def deck_of(players: Players) -> Kind:
    return CARD.at((z.DECK,), "of {whose} deck", players)
