"""Effects on damage, resources, progress and named tokens."""

from dataclasses import dataclass, field

from game.engine import aspects as a
from game.engine.context import Context
from game.engine.dsl.amounts import ALL, TOKEN_UNITS, AnyNumber, UpTo
from game.engine.dsl.effects.base import OnCards, conjugated
from game.engine.dsl.modifiers import immune
from game.engine.machine import then
from game.engine.nodes import Amount, Cards, Effect, evaluate, quantity
from game.engine.queries import COLLECTING, COST, forbidden, value
from game.engine.rules import damage, payment, stages, tokens
from game.engine.state import State
from game.engine.wording import Wording
from game.engine.zones import HAND, QUEST


@dataclass(eq=False)
class Tokens(OnCards):
    amount: Amount | int = 1
    unit = ""

    def count(self, s: State, ctx: Context) -> int:
        return evaluate(self.amount, s, ctx)

    def can(self, s: State, ctx: Context) -> bool:
        return self.count(s, ctx) > 0 and super().can(s, ctx)

    def blanks(self, w: Wording) -> dict[str, str]:
        if self.words.index("{amount}") < self.words.index("{cards}"):
            return {"amount": quantity(self.amount, w, self.unit), **super().blanks(w)}
        return {**super().blanks(w), "amount": quantity(self.amount, w, self.unit)}


class Damage(Tokens):
    words, unit = "put {amount} on {cards}", "damage"
    changes = a.aspects(a.DAMAGE)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return damage.can_be_damaged(s, card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        damage.deal_damage(s, card, self.count(s, ctx), ctx.source)


class Wound(Damage):
    """The damage is placed, not dealt: nothing can cancel it or respond to it."""

    def apply(self, s: State, ctx: Context, card: int) -> None:
        damage.put_wounds(s, card, self.count(s, ctx), ctx.source)


class Heal(Tokens):
    words, unit = "heal {amount} from {cards}", "damage"
    reads = changes = a.aspects(a.DAMAGE)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return damage.healable(s, card) >= (self.count(s, ctx) if isinstance(self.amount, UpTo) else 1)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        damage.heal(s, card, self.count(s, ctx), ctx.source)

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"heal {self.cards.describe(w)} fully") if self.amount is ALL else super().describe(w)


class AddResources(Tokens):
    words, unit = "give {cards} {amount}", "resource"
    changes = a.aspects(a.RESOURCES)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.in_play(card) and not forbidden(s, COLLECTING, card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        payment.change_resources(s, card, self.count(s, ctx), ctx.source)


class SpendFrom(Tokens):
    words, unit = "spend {amount} from {cards}", "resource"
    reads = changes = a.aspects(a.RESOURCES)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.resources[card] > 0

    def completes(self, s: State, ctx: Context) -> bool:
        cards = self.cards.select(s, ctx)
        least = 1 if self.amount is ALL else self.count(s, ctx)
        return bool(cards) and all(s.resources[card] >= least for card in cards)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        payment.change_resources(s, card, -self.count(s, ctx), ctx.source)


class RemoveResources(SpendFrom):
    words = "take {amount} from {cards}"


@dataclass(eq=False)
class AddTokens(Tokens):
    """Tokens of a kind that a card names."""

    name: str = field(kw_only=True)
    words = "put {amount} on {cards}"
    changes = a.aspects(a.TOKENS)

    def __post_init__(self) -> None:
        self.unit = f"{self.name} token"

    def apply(self, s: State, ctx: Context, card: int) -> None:
        tokens.change_tokens(s, card, self.name, self.count(s, ctx), ctx.source)


class RemoveTokens(AddTokens):
    words = "take {amount} off {cards}"
    reads = a.aspects(a.TOKENS)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return (card, self.name) in s.tokens

    def completes(self, s: State, ctx: Context) -> bool:
        cards = self.cards.select(s, ctx)
        return bool(cards) and all(s.tokens.get((card, self.name), 0) >= self.count(s, ctx) for card in cards)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        tokens.change_tokens(s, card, self.name, -self.count(s, ctx), ctx.source)


@dataclass(eq=False)
class MoveTokens(Effect):
    """DAMAGE, RESOURCES or PROGRESS, from one card to another."""

    tokens: str
    giver: Cards
    taker: Cards
    amount: Amount | int

    def __post_init__(self) -> None:
        self.unit = TOKEN_UNITS[self.tokens]
        self.reads = self.changes = a.aspects(self.tokens)

    def _pair(self, s: State, ctx: Context) -> list[int]:
        return [c for cards in (self.giver, self.taker) for c in cards.select(s, ctx)[:1] if not immune(s, ctx, c)]

    def can(self, s: State, ctx: Context) -> bool:
        if len(pair := self._pair(s, ctx)) < 2:
            return False
        giver, taker = pair
        if self.tokens == a.PROGRESS:
            count = evaluate(self.amount, s, ctx)
            return s.progress[giver] >= count and stages.takes_progress(s, taker, ctx.source, count)
        return self.tokens == a.DAMAGE or not forbidden(s, COLLECTING, taker)

    def run(self, s: State, ctx: Context) -> None:
        if not self.can(s, ctx):
            return
        (giver, taker), count = self._pair(s, ctx), evaluate(self.amount, s, ctx)
        if self.tokens == a.PROGRESS:
            stages.change_progress(s, giver, -count, ctx.source)
            stages.change_progress(s, taker, count, ctx.source)
        elif self.tokens == a.RESOURCES:
            count = min(count, s.resources[giver])
            payment.change_resources(s, giver, -count, ctx.source)
            payment.change_resources(s, taker, count, ctx.source)
        elif count := min(count, damage.healable(s, giver)):
            damage.heal(s, giver, count, ctx.source)
            damage.put_wounds(s, taker, count, ctx.source)

    def describe(self, w: Wording) -> str:
        amount = quantity(self.amount, w, self.unit)
        if isinstance(self.amount, AnyNumber):
            amount = amount.replace("X", "any amount of")
        return conjugated(w, f"move {amount} from {self.giver.describe(w)} to {self.taker.describe(w)}")


@dataclass(eq=False)
class Pay(Effect):
    """From your heroes of a sphere: this card's own, unless one is named."""

    amount: Amount | int
    sphere: str | None = None
    is_a_price = True
    reads = changes = a.aspects(a.RESOURCES)

    def _sphere(self, s: State, ctx: Context) -> str | None:
        return self.sphere or s.printed[ctx.source].sphere

    def price(self, s: State, ctx: Context) -> int:
        return max(0, evaluate(self.amount, s, ctx) - payment.rebate(s, ctx))

    def can(self, s: State, ctx: Context) -> bool:
        unplayed = s.zone[ctx.source] == HAND and s.printed[ctx.source].type == "event"
        still_to_pay = value(s, COST, ctx.source) if unplayed else 0  # for the card itself
        return payment.budget(s, ctx.you, self._sphere(s, ctx)) - still_to_pay >= self.price(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        then(s, (payment.pay, ctx.you, ctx.source, self._sphere(s, ctx), self.price(s, ctx), 0))

    def describe(self, w: Wording) -> str:
        return f"{w.verb('pay')} {quantity(self.amount, w, f'[{self.sphere}] resource' if self.sphere else 'resource')}"


class AddProgress(Tokens):
    words, unit = "put {amount} on {cards}", "progress"
    changes = a.aspects(a.PROGRESS)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.in_play(card) and stages.takes_progress(s, card, ctx.source)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        stages.change_progress(s, card, self.count(s, ctx), ctx.source)


class RemoveProgress(Tokens):
    words, unit = "take {amount} off {cards}", "progress"
    reads = changes = a.aspects(a.PROGRESS)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.progress[card] > 0

    def apply(self, s: State, ctx: Context, card: int) -> None:
        stages.change_progress(s, card, -self.count(s, ctx), ctx.source)


@dataclass(eq=False)
class MakeProgress(Effect):
    """On the quest, which means on the active location first."""

    amount: Amount | int
    changes = a.aspects(a.PROGRESS)

    def can(self, s: State, ctx: Context) -> bool:
        return bool(s.pile(QUEST)) and not stages.way_is_barred(s, ctx.source)

    def run(self, s: State, ctx: Context) -> None:
        stages.advance_quest(s, evaluate(self.amount, s, ctx), ctx.source)

    def describe(self, w: Wording) -> str:
        return f"{w.verb('make')} {quantity(self.amount, w, 'progress')} on the quest"
