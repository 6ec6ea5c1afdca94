"""The kinds of node that a card's definition is built from. The words themselves are in `dsl`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from game.engine.context import Context, Frame, Standing
from game.engine.decisions import Option
from game.engine.facts import Earned, LogNote
from game.engine.wording import Wording, counted

if TYPE_CHECKING:
    from game.engine.state import State


class Node:
    """Immutable once built. `reads` and `changes` name the aspects that this node itself touches."""

    reads: frozenset[str] = frozenset()
    changes: frozenset[str] = frozenset()
    is_own_card = False  # it stands for the card that it is written on

    @property
    def topic(self) -> str:
        """The rule that it calls on, if that is one that the table points out."""
        return ""

    def describe(self, w: Wording) -> str:
        raise NotImplementedError

    def parts(self) -> list[tuple[str, object]]:
        """What the node was built from."""
        kind = type(self)
        return [item for item in vars(self).items() if not isinstance(getattr(kind, item[0], None), cached_property)]

    def children(self) -> Iterator[Node]:
        for _, part in self.parts():
            yield from (item for item in (part if isinstance(part, tuple) else (part,)) if isinstance(item, Node))

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children():
            yield from child.walk()


class Subjects(Node):
    """Some cards, some players, or the table as a whole."""

    open_ended = False  # a description that later arrivals can come to fit

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        raise NotImplementedError

    def has(self, s: State, ctx: Context, subject: int) -> bool:
        return subject in self.select(s, ctx)

    def pinned(self, ctx: Context) -> tuple[int, ...] | None:
        """Who they are, if that cannot change while their card stays where it is."""
        return None


class Cards(Subjects):
    def fits(self, s: State, ctx: Context, card: int) -> bool:
        """Whether an event's card is one of these, though it may be on its way into or out of play."""
        return self.has(s, ctx, card)

    def describe_any(self, w: Wording) -> str:
        """ "an enemy", where `describe` says "each enemy"."""
        return self.describe(w)

    def plural(self, w: Wording) -> str:
        return f"{self.describe(w)}s"


class Players(Subjects):
    def possessive(self, w: Wording) -> str:
        return f"{self.describe(w)}'s"


class Amount(Node):
    def value(self, s: State, ctx: Context) -> int:
        raise NotImplementedError

    def phrase(self, w: Wording, unit: str, signed: bool = False) -> str:
        return counted(2, unit, signed).replace("2", self.describe(w), 1)


def evaluate(amount: Amount | int, s: State, ctx: Context) -> int:
    return amount if isinstance(amount, int) else amount.value(s, ctx)


def quantity(amount: Amount | int, w: Wording, unit: str, signed: bool = False) -> str:
    return counted(amount, unit, signed) if isinstance(amount, int) else amount.phrase(w, unit, signed)


class Condition(Node):
    conjunction = "while"

    def holds(self, s: State, ctx: Context) -> bool:
        raise NotImplementedError

    def describe_opposite(self, w: Wording) -> str:
        return f"it is not so that {self.describe(w)}"


class Choice(Node):
    """Something that a player picks just before the first effect that names it."""

    decision_kind: ClassVar[str]
    question = ""  # where the words of its effect would not tell it from that effect's other choices

    def candidates(self, s: State, ctx: Context) -> Sequence[int]:
        raise NotImplementedError

    def chooser(self, s: State, ctx: Context) -> int:
        return ctx.you

    def option(self, candidate: int) -> Option:
        return Option(self.decision_kind, number=candidate)

    def bind(self, s: State, ctx: Context, candidate: int) -> Context:
        return ctx.binding(self, (candidate,))


class Effect(Node):
    """Something that happens. A cost is an effect that must happen in full."""

    is_a_price = False  # nobody does it for its own sake

    def can(self, s: State, ctx: Context) -> bool:
        """Whether it would change the game, its choices being made."""
        return True

    def completes(self, s: State, ctx: Context) -> bool:
        """Whether it would happen in full, its choices being made."""
        return self.can(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        raise NotImplementedError

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Those that it needs made, each after the ones that it depends on. Effects inside it make their own."""
        return tuple(dict.fromkeys(_choices_in(self)))

    def ways(self, s: State, ctx: Context) -> Iterator[Context]:
        """The context under each way of making the open choices."""
        choices = self.choices
        for choice in choices:
            if choice not in ctx.bound:
                for candidate in choice.candidates(s, ctx):
                    if choice is choices[-1]:
                        yield choice.bind(s, ctx, candidate)
                    else:
                        yield from self.ways(s, choice.bind(s, ctx, candidate))
                return
        yield ctx

    def possible(self, s: State, ctx: Context) -> bool:
        if not self.choices:
            return self.can(s, ctx)
        for way in self.ways(s, ctx):
            if self.can(s, way):
                return True
        return False

    def possible_in_full(self, s: State, ctx: Context) -> bool:
        return any(self.completes(s, way) for way in self.ways(s, ctx))


def _choices_in(node: Node) -> Iterator[Choice]:
    for child in node.children():
        if not isinstance(child, Effect | Ability):
            yield from _choices_in(child)
            if isinstance(child, Choice):
                yield child


class Modifier(Effect):
    """A change to the answer of a query: in force while its card is, or as an effect for a set time."""

    on_cards = True  # its subjects are cards, not players
    sets = False  # its strength is the whole value, not a part of it
    single_use = False  # it ends when a card that it covers is played
    subjects: Subjects

    @property
    def key(self) -> str:
        raise NotImplementedError

    @cached_property
    def only_raises(self) -> bool:
        """Whether it can never lower its number."""
        return False

    def covers(self, s: State, standing: Standing, subject: int, toward: int) -> bool:
        raise NotImplementedError

    def strength(self, s: State, standing: Standing) -> int:
        return 0

    def note(self, standing: Standing, w: Wording) -> str:
        """What it does to one of its subjects, without naming that subject."""
        raise NotImplementedError


class Trigger(Node):
    kind: str
    early = False  # "when" comes before "after"
    outlives = False  # the ability resolves even if its card has left play by then

    def matches(self, s: State, ctx: Context) -> bool:
        raise NotImplementedError


class Award(Node):
    """Something that a won game writes in the campaign log."""

    def entries(self, s: State, ctx: Context) -> Iterator[Earned | LogNote]:
        raise NotImplementedError


class Ability(Node):
    """One line of a card's text."""

    heading = ""
    rank = 0  # among the abilities of one trigger, lower goes first
    optional = False
    delayed = False
    unprinted = False  # a keyword stands for it
    works_from: int | None = None  # a zone out of play; None for in play
    as_revealed = False  # it works while its card is being revealed too
    anyone = False  # any player may use it
    when: Condition | None = None
    trigger: Trigger
    costs: tuple[Effect, ...] = ()
    effects: tuple[Effect, ...] = ()

    def standing(self) -> Iterator[tuple[str, Node]]:
        """What it puts in force, and under which keys of the index."""
        yield from ()

    def refusal(self, s: State, ctx: Context) -> str | None:
        """Why it cannot start now."""
        return None

    def count_use(self, s: State, ctx: Context) -> None:
        """Note a use against its limit."""

    @cached_property
    def acts_on_own_card(self) -> bool:
        """Whether it matters from which copy of its card it comes."""
        return any(node.is_own_card for effect in self.costs + self.effects for node in effect.walk())

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        raise NotImplementedError
