"""Effects that reveal encounter cards, or change a reveal."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD
from game.engine.dsl.effects.base import OnCards, conjugated
from game.engine.dsl.kinds import Kind
from game.engine.dsl.references import recalled
from game.engine.machine import step, then
from game.engine.nodes import Amount, Cards, Effect, evaluate, quantity
from game.engine.rules.abilities import LOOKED_AT
from game.engine.rules.moving import discard, discard_in_sight, move
from game.engine.rules.revealing import (
    gained_surge,
    has_encounter_card,
    resolve_guarded,
    resurface,
    reveal_card,
    reveal_next,
    to_be_replaced,
    top_encounter_card,
)
from game.engine.state import State
from game.engine.wording import Wording


@dataclass(eq=False)
class Reveal(Effect):
    amount: Amount | int = 1
    reads = a.aspects(a.ENCOUNTER_DECK)
    changes = a.aspects(a.ENCOUNTER_DECK, a.BOARD)

    def can(self, s: State, ctx: Context) -> bool:
        return has_encounter_card(s)

    def run(self, s: State, ctx: Context) -> None:
        then(s, *[(reveal_next,)] * evaluate(self.amount, s, ctx))

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"reveal {quantity(self.amount, w, 'encounter card')}")


class Guard(OnCards):
    words = "reveal a guard for {cards}"
    changes = a.aspects(a.ENCOUNTER_DECK, a.BOARD)

    def run(self, s: State, ctx: Context) -> None:
        then(s, *[(resolve_guarded, objective) for objective in self.targets(s, ctx)])


class Resurface(OnCards):
    """From the encounter discard pile."""

    words = "bring {cards} back to staging, with any When Revealed effect"
    changes = a.aspects(a.ENCOUNTER_DECK, a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.zone[card] == z.DISCARD

    def apply(self, s: State, ctx: Context, card: int) -> None:
        resurface(s, card, ctx.source)


@dataclass(eq=False)
class GainSurge(Effect):
    """For a card that is being revealed: this one, unless another is named."""

    cards: Cards | None = None
    changes = a.aspects(a.ENCOUNTER_DECK)

    def run(self, s: State, ctx: Context) -> None:
        for card in self.cards.select(s, ctx) if self.cards else (ctx.source,):
            s.count(gained_surge(card))

    def describe(self, w: Wording) -> str:
        return f"{self.cards.describe(w) if self.cards else f'this {w.noun}'} surges"


class ReplaceRevealed(Effect):
    changes = a.aspects(a.ENCOUNTER_DECK, a.BOARD)

    def run(self, s: State, ctx: Context) -> None:
        s.count(to_be_replaced(ctx.event.card))

    def describe(self, w: Wording) -> str:
        return conjugated(w, "reveal another card in its place")


@dataclass(eq=False)
class RevealOnly(Effect):
    """Of so many encounter cards, those of one kind are revealed and the others discarded."""

    kind: Kind
    amount: Amount | int
    reads = a.aspects(a.ENCOUNTER_DECK)
    changes = a.aspects(a.ENCOUNTER_DECK, a.BOARD)

    def run(self, s: State, ctx: Context) -> None:
        then(s, *[(reveal_or_discard, self)] * evaluate(self.amount, s, ctx))

    def describe(self, w: Wording) -> str:
        turn = conjugated(w, f"turn up {quantity(self.amount, w, 'encounter card')}")
        return f"{turn}; {self.kind.describe_any(w)} is revealed, and anything else is discarded"


@step
def reveal_or_discard(s: State, effect: RevealOnly) -> None:
    ctx = s.resolving[-1]
    if (card := top_encounter_card(s)) == NO_CARD:
        return
    if effect.kind.fits(s, ctx, card):
        reveal_card(s, card)
    else:
        discard_in_sight(s, card, ctx.source)


@dataclass(eq=False)
class RevealOneOf(Effect):
    """One of the encounter cards that a Look showed. The others are put away first, out of reach of its keywords."""

    pick: Cards
    rest_to_bottom: bool = False
    changes = a.aspects(a.ENCOUNTER_DECK, a.BOARD)

    def run(self, s: State, ctx: Context) -> None:
        for picked in self.pick.select(s, ctx):
            for card in recalled(s, ctx.bound[LOOKED_AT]):
                if card != picked and self.rest_to_bottom:
                    move(s, card, z.DECK, cause=ctx.source)
                elif card != picked:
                    discard(s, card, ctx.source)
            reveal_card(s, picked)

    def describe(self, w: Wording) -> str:
        rest = "put the rest at the bottom" if self.rest_to_bottom else "discard the rest"
        return f"{w.verb('reveal')} {self.pick.describe(w)} and {conjugated(w, rest)}"
