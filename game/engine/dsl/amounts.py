"""Words for numbers. A plain int serves wherever one of these does."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import aspects as a
from game.engine.context import Context
from game.engine.dsl.kinds import Kind
from game.engine.facts import VICTORY_POINTS
from game.engine.nodes import Amount, Cards, Choice, Condition, evaluate
from game.engine.queries import COST, HIT_POINTS, Stat, staging_threat, value
from game.engine.rules.ending import victory_points
from game.engine.rules.payment import budget, rebate
from game.engine.state import State
from game.engine.wording import COUNTABLE, Wording, counted
from game.engine.zones import ATTACHED, TAKEN, UNDER

TOKEN_UNITS = {a.DAMAGE: "damage", a.RESOURCES: "resource", a.PROGRESS: "progress"}


class All(Amount):
    """Of tokens to be taken off: more than any card holds."""

    def value(self, s: State, ctx: Context) -> int:
        return sys.maxsize

    def describe(self, w: Wording) -> str:
        return "all"


ALL = All()


class Counted(Amount):
    """So much for each of something, which `describe` names."""

    each = 1

    def count(self, s: State, ctx: Context) -> int:
        raise NotImplementedError

    def value(self, s: State, ctx: Context) -> int:
        return self.each * self.count(s, ctx)

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        return f"{counted(self.each, unit, signed)} per {self.describe(w)}"

    def plural(self, w: Wording) -> str:
        return re.sub(f"({'|'.join(COUNTABLE)})", r"\1s", self.describe(w), count=1)


@dataclass(eq=False)
class Per(Counted):
    cards: Kind
    each: int = 1

    def count(self, s: State, ctx: Context) -> int:
        return len(self.cards.select(s, ctx))

    def describe(self, w: Wording) -> str:
        return self.cards.phrase(w) + " in play" * self.cards.says_no_place

    def plural(self, w: Wording) -> str:
        return self.cards.plural(w)


@dataclass(eq=False)
class PerPlayer(Counted):
    each: int = 1
    plus: int = 0  # players; −1 leaves out the first

    def count(self, s: State, ctx: Context) -> int:
        return len(s.order) + self.plus

    def describe(self, w: Wording) -> str:
        if self.plus < 0:
            return "player after the first" + f" {-self.plus}" * (self.plus < -1)
        return "player" + f" and {self.each * self.plus} more" * (self.plus > 0)


@dataclass(eq=False)
class Bounded(Amount):
    amount: Amount
    least: int = 0
    most: int | None = None

    def value(self, s: State, ctx: Context) -> int:
        found = max(self.least, self.amount.value(s, ctx))
        return found if self.most is None else min(found, self.most)

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        bound = f"at least {self.least}" if self.most is None else f"{counted(self.most, '', signed)} at most"
        return f"{self.amount.phrase(w, unit, signed)}, but {bound}"


class StartingThreat(Amount):
    def value(self, s: State, ctx: Context) -> int:
        legacy = s.setup.options.legacy
        owned = [printed for printed, owner in zip(s.printed, s.owner, strict=True) if owner == ctx.you]
        penalty = sum(legacy.threat[ctx.you : ctx.you + 1]) if legacy else 0
        return penalty + sum([printed.numbers["threat_cost"] for printed in owned])

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        return f"what it was when {w.you} set out"


@dataclass(eq=False)
class CostOfCardsOn(Amount):
    """Attachments and taken cards alike."""

    cards: Cards
    bare: int
    reads = a.aspects(a.BOARD)

    def value(self, s: State, ctx: Context) -> int:
        carried = [c for host in self.cards.select(s, ctx) for zone in (ATTACHED, TAKEN) for c in s.hosted(zone, host)]
        return sum([s.printed[card].numbers["cost"] for card in carried]) if carried else self.bare

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        return f"the total cost of the cards on {self.cards.describe(w)} ({self.bare} while it has none)"


class PerVictoryPoint(Counted):
    topic = VICTORY_POINTS
    reads = a.aspects(a.BOARD)

    def count(self, s: State, ctx: Context) -> int:
        return victory_points(s)

    def describe(self, w: Wording) -> str:
        return "point in the victory display"


@dataclass(eq=False)
class HitPointsLeft(Amount):
    cards: Cards
    reads = a.aspects(a.DAMAGE, HIT_POINTS.name)

    def value(self, s: State, ctx: Context) -> int:
        return sum([max(0, value(s, HIT_POINTS, card) - s.damage[card]) for card in self.cards.select(s, ctx)])

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        return f"{self.cards.describe(w)}'s hit points left"


@dataclass(eq=False)
class PerTokenOn(Counted):
    """DAMAGE, RESOURCES, PROGRESS, or tokens of a name that the card gives."""

    cards: Cards
    tokens: str
    each: int = 1

    def __post_init__(self) -> None:
        self.reads = a.aspects(self.tokens if self.tokens in TOKEN_UNITS else a.TOKENS)

    def count(self, s: State, ctx: Context) -> int:
        if self.tokens in TOKEN_UNITS:
            held: list[int] = getattr(s, self.tokens)
            return sum([held[card] for card in self.cards.select(s, ctx)])
        return sum([s.tokens.get((card, self.tokens), 0) for card in self.cards.select(s, ctx)])

    def describe(self, w: Wording) -> str:
        return f"{TOKEN_UNITS.get(self.tokens, f'{self.tokens} token')} on {self.cards.describe(w)}"


@dataclass(eq=False)
class PerCardUnder(Counted):
    cards: Cards
    reads = a.aspects(a.BOARD)

    def count(self, s: State, ctx: Context) -> int:
        return sum([len(s.hosted(UNDER, card)) for card in self.cards.select(s, ctx)])

    def describe(self, w: Wording) -> str:
        return f"card under {self.cards.describe(w)}"


@dataclass(eq=False)
class PerPoint(Counted):
    """The amount of the triggering event."""

    words: str

    def count(self, s: State, ctx: Context) -> int:
        return abs(ctx.event.amount)

    def describe(self, w: Wording) -> str:
        return self.words


@dataclass(eq=False)
class Total(Amount):
    """One of some cards' numbers, as it stands or as printed."""

    cards: Cards
    stat: Stat
    printed: bool = False

    def __post_init__(self) -> None:
        self.reads = a.aspects(self.stat.name)

    def value(self, s: State, ctx: Context) -> int:
        cards = self.cards.select(s, ctx)
        return sum([s.printed[c].numbers[self.stat.name] if self.printed else value(s, self.stat, c) for c in cards])

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        name = "cost" if self.stat is COST else self.stat.unit
        number = f"the {'printed ' if self.printed else ''}{name} of {self.cards.describe(w)}"
        units = counted(2, unit).removeprefix("2 ")
        return f"{'extra ' * signed}{units} equal to {number}" if unit else number


class StagingThreat(Amount):
    reads = a.aspects("threat", "staging_threat")

    def value(self, s: State, ctx: Context) -> int:
        return staging_threat(s)

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        return f"{unit and unit + ' equal to '}the staging area's [threat]"


@dataclass(eq=False)
class Either(Amount):
    usual: int
    instead: int
    condition: Condition

    def value(self, s: State, ctx: Context) -> int:
        return self.instead if self.condition.holds(s, ctx) else self.usual

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        other = counted(self.instead, "", signed)
        return f"{counted(self.usual, unit, signed)} ({other} if {self.condition.describe(w)})"


class ChosenX(Amount, Choice):
    """A number from 1 up to what the player can spend on this card's sphere."""

    decision_kind = "number"
    reads = a.aspects(a.RESOURCES)

    def candidates(self, s: State, ctx: Context) -> Sequence[int]:
        return range(1, budget(s, ctx.you, s.printed[ctx.source].sphere) + rebate(s, ctx) + 1)

    def value(self, s: State, ctx: Context) -> int:
        return ctx.bound.get(self, (0,))[0]

    def describe(self, w: Wording) -> str:
        return "X"


@dataclass(eq=False)
class UpTo(ChosenX):
    """A number from 1 up to `most`, the highest offered first."""

    most: int
    reads = a.aspects()

    def candidates(self, s: State, ctx: Context) -> Sequence[int]:
        return range(self.most, 0, -1)

    def describe(self, w: Wording) -> str:
        return f"up to {self.most}"


@dataclass(eq=False)
class AnyNumber(ChosenX):
    """A number from `least` up to what there is."""

    most: Amount | int
    least: int = 1
    reads = a.aspects()

    def candidates(self, s: State, ctx: Context) -> Sequence[int]:
        return range(self.least, evaluate(self.most, s, ctx) + 1)
