"""Effects that send cards to a hand, a deck or a shared area."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_PLAYER
from game.engine.definitions import PLAYER_TYPES
from game.engine.dsl.effects.base import OnCards
from game.engine.dsl.kinds import HERO
from game.engine.dsl.players import YOU
from game.engine.dsl.references import Itself, LookedAt, ThatCard
from game.engine.dsl.selections import AnyOf, kind_of
from game.engine.nodes import Cards
from game.engine.rules import moving
from game.engine.state import State
from game.engine.wording import Wording


def _is_dead_hero(s: State, card: int) -> bool:
    return s.zone[card] == z.DISCARD and s.printed[card].type == "hero"


def _home_deck(cards: Cards, w: Wording) -> str:
    if isinstance(cards, AnyOf):
        return _home_deck(cards.first, w)
    kind = kind_of(cards)
    if any(isinstance(node, ThatCard) and node.noun in ("enemy", "location") for node in cards.walk()):
        return "the encounter deck"
    if kind and kind.place and kind.place.players is YOU and z.ENGAGED not in kind.place.zones:
        return f"{w.your} deck"
    if kind and kind.place and kind.place.players is None:
        return "the encounter deck"
    types = (w.noun,) if isinstance(cards, Itself) else kind.types if kind else ()
    if not types:
        return "its deck"
    return "its owner's deck" if types[0] in PLAYER_TYPES else "the encounter deck"


class SendsTo(OnCards):
    """To one zone: its owner's pile if players have their own."""

    zone: int
    top = False

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        barred = self.zone in (z.HAND, z.DECK) and _is_dead_hero(s, card)
        return not barred and s.zone[card] != z.SPARE and (s.zone[card] != self.zone or self.zone == z.DECK)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        holder = s.owner[card] if self.zone in (z.HAND, z.DECK) else NO_PLAYER
        moving.move(s, card, self.zone, holder, top=self.top, cause=ctx.source)

    def blanks(self, w: Wording) -> dict[str, str]:
        return {**super().blanks(w), "deck": _home_deck(self.cards, w)}


class ReturnToHand(SendsTo):
    zone, words = z.HAND, "return {cards} to hand"
    changes = a.aspects(a.HAND)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return (s.owner[card] != NO_PLAYER or s.in_play(card)) and super().affects(s, ctx, card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        if s.owner[card] == NO_PLAYER:  # an objective ally has no hand to go to
            moving.to_discard_pile(s, card, ctx.source)
        else:
            super().apply(s, ctx, card)


@dataclass(eq=False)
class AddToHand(ReturnToHand):
    """A card that does not come from play. With `for_owner`, the text allows that it is not yours."""

    for_owner: bool = False
    words = "take {cards} into {your} hand"

    def describe(self, w: Wording) -> str:
        if self.for_owner:
            return f"{w.verb('move')} {self.cards.describe(w)} to its owner's hand"
        return super().describe(w)


class PutOnTop(SendsTo):
    zone, words, top = z.DECK, "put {cards} back on top of {deck}", True
    changes = a.aspects(a.DECK, a.ENCOUNTER_DECK)


class PutOnBottom(SendsTo):
    zone, words = z.DECK, "put {cards} at the bottom{of_deck}"
    changes = a.aspects(a.DECK, a.ENCOUNTER_DECK)

    def blanks(self, w: Wording) -> dict[str, str]:
        blanks = super().blanks(w)
        deck_is_named = any(isinstance(node, LookedAt) for node in self.cards.walk())
        return {**blanks, "of_deck": "" if deck_is_named else f" of {blanks['deck']}"}


class ShuffleIntoDeck(SendsTo):
    zone, words = z.DECK, "shuffle {cards} into {deck}"
    changes = a.aspects(a.DECK, a.ENCOUNTER_DECK)

    def run(self, s: State, ctx: Context) -> None:
        owners = sorted({s.owner[card] for card in self.targets(s, ctx)})
        super().run(s, ctx)
        for owner in owners:
            moving.shuffle_deck(s, owner)

    def describe(self, w: Wording) -> str:
        kind = kind_of(self.cards)
        of_heroes = kind is not None and kind.types == HERO.types  # who are not dead there
        return super().describe(w) + "; it comes back into play when drawn" * of_heroes


class RebuildEncounterDeck(ShuffleIntoDeck):
    words = "make a new encounter deck of {cards}; the rest of the old one leaves the game"

    def run(self, s: State, ctx: Context) -> None:
        kept = self.targets(s, ctx)
        for card in sorted(s.pile(z.DECK) + s.pile(z.DISCARD)):
            moving.relocate(s, card, z.DISCARD if card in kept else z.REMOVED)
        for card in kept:
            moving.relocate(s, card, z.DECK)
        moving.shuffle_deck(s)


class RemoveFromGame(SendsTo):
    zone, words = z.REMOVED, "remove {cards} from the game"


class SetAside(SendsTo):
    zone, words = z.SET_ASIDE, "set aside {cards}"
    changes = a.aspects(a.BOARD)


class AddToVictory(SendsTo):
    zone, words = z.VICTORY, "put {cards} in the victory display"
    changes = a.aspects(a.BOARD)


class AddToStaging(SendsTo):
    """Without revealing it."""

    zone, words = z.STAGING, "move {cards} to the staging area"
    changes = a.aspects(a.BOARD, a.ENGAGEMENT)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return super().affects(s, ctx, card) and not moving.twin_in_play(s, card)
