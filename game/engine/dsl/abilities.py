"""The kinds of line that a card's text is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.engine import definitions as headings
from game.engine.context import GAME_END, Context, Frame
from game.engine.decisions import NO_CARD, NO_PLAYER
from game.engine.dsl.conditions import Is, Not
from game.engine.dsl.effects.attaching import Attach
from game.engine.dsl.effects.moving import GiveControl
from game.engine.dsl.effects.tokens import SpendFrom
from game.engine.dsl.kinds import CARD, HERO
from game.engine.dsl.modifiers import Gets, describe_all
from game.engine.dsl.players import FIRST_PLAYER
from game.engine.dsl.references import BEARER, SELF, Chosen
from game.engine.dsl.triggers.questing import WayIsLost
from game.engine.facts import LOST
from game.engine.nodes import Ability, Amount, Cards, Condition, Effect, Modifier, Node, Trigger, quantity
from game.engine.queries import HAVING_TEXT, USING_ABILITIES, Stat, ban
from game.engine.rules.abilities import WATCHING, finish_ability, obstacle, run_effect
from game.engine.state import State, Tally
from game.engine.wording import Wording, capitalised, listed
from game.engine.zones import HAND


@dataclass(eq=False)
class Limit(Node):
    """A limit per phase or round belongs to the copy of the card; one per game, to its title."""

    period: str
    times: int = 1
    each_player: bool = False
    all_copies: bool = False

    def tally(self, s: State, ctx: Context) -> Tally:
        player = ctx.you if self.each_player else NO_PLAYER
        if self.period == GAME_END or self.all_copies:
            return (self.period, f"{s.printed[ctx.source].name} {ctx.number}", NO_CARD, player)
        return (self.period, f"use {ctx.number}", ctx.source, player)

    def describe(self, w: Wording) -> str:
        times = {1: "once", 2: "twice"}.get(self.times, f"{self.times} times")
        return f"{times} a {self.period}{' per player' * self.each_player}{' among all its copies' * self.all_copies}"


class Resolves(Ability):
    """An ability with effects, and perhaps costs, a condition and a limit."""

    def __init__(
        self,
        *effects: Effect,
        cost: Effect | tuple[Effect, ...] = (),
        when: Condition | None = None,
        limit: Limit | None = None,
        anyone: bool = False,
        works_from: int | None = None,
    ) -> None:
        self.costs = cost if isinstance(cost, tuple) else (cost,)
        self.effects = effects
        self.when = when
        self.limit = limit
        self.anyone = anyone
        self.works_from = works_from

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        return ((finish_ability,), *[(run_effect, effect) for effect in reversed(self.costs + self.effects)])

    def refusal(self, s: State, ctx: Context) -> str | None:
        if HAVING_TEXT.cannot in s.index and not self.delayed and (reason := ban(s, HAVING_TEXT, ctx.source)):
            return reason
        if USING_ABILITIES.cannot in s.index and self.optional and (reason := ban(s, USING_ABILITIES, ctx.source)):
            return reason
        if self.limit and s.tallies.get(self.limit.tally(s, ctx), 0) >= self.limit.times:
            return f"Already used as often as it may be this {self.limit.period}."
        if self.when and not self.when.holds(s, ctx):
            return "Its condition is not met."
        return obstacle(s, ctx)

    def count_use(self, s: State, ctx: Context) -> None:
        if self.limit:
            s.count(self.limit.tally(s, ctx))

    def title(self) -> str:
        return self.heading

    def occasion(self, w: Wording) -> list[str]:
        return []

    def body(self, w: Wording) -> str:
        condition = f"if {self.when.describe(w)}, " if self.when else ""
        costs = listed([cost.describe(w) for cost in self.costs]) + " → " if self.costs else ""
        return f"{condition}{costs}{describe_all(self.effects, w, joined=bool(self.when))}."

    def describe(self, w: Wording) -> str:
        notes = [*self.occasion(w), *(["any player"] if self.anyone else [])]
        notes += ["used from your hand"] if self.works_from == HAND else []
        notes += [self.limit.describe(w)] if self.limit else []
        title = f"*{self.title()}* ({', '.join(notes)}):" if notes else f"*{self.title()}:*"
        return f"{title} {self.body(w)}"


class Action(Resolves):
    heading = headings.ACTION
    optional = True
    phase: str | None = None

    def standing(self) -> Iterator[tuple[str, Node]]:
        yield headings.ACTION, self

    def title(self) -> str:
        return f"{self.phase.title()} Action" if self.phase else "Action"

    def refusal(self, s: State, ctx: Context) -> str | None:
        if self.phase and self.phase != s.phase:
            return f"Only in the {self.phase} phase."
        return Resolves.refusal(self, s, ctx)


class QuestAction(Action):
    phase = "quest"


class CombatAction(Action):
    phase = "combat"


class RefreshAction(Action):
    phase = "refresh"


class Triggered(Resolves):
    tier = 0

    def __init__(
        self,
        trigger: Trigger,
        *effects: Effect,
        cost: Effect | tuple[Effect, ...] = (),
        when: Condition | None = None,
        limit: Limit | None = None,
        anyone: bool = False,
        works_from: int | None = None,
    ) -> None:
        self.trigger = trigger
        self.rank = 2 * self.tier + (not trigger.early)
        super().__init__(*effects, cost=cost, when=when, limit=limit, anyone=anyone, works_from=works_from)

    def standing(self) -> Iterator[tuple[str, Node]]:
        yield self.trigger.kind, self

    def occasion(self, w: Wording) -> list[str]:
        return [self.trigger.describe(w)]


class Passive(Triggered):
    heading = "Passive"

    def describe(self, w: Wording) -> str:
        return f"When {self.trigger.describe(w)}, {self.body(w)}"


class Forced(Triggered):
    heading = "Forced"
    tier = 1


class Lost(Forced):
    """It waits for TriggerLost."""

    heading = "Lost"
    topic = LOST

    def __init__(self, *effects: Effect) -> None:
        super().__init__(WayIsLost(), *effects)

    def occasion(self, w: Wording) -> list[str]:
        return []


class Response(Triggered):
    heading = "Response"
    tier = 2
    optional = True


class Whenever(Resolves):
    """A passive that resolves as soon as a condition holds. Its effects must end the condition, or the game."""

    heading = "Passive"

    def __init__(self, condition: Condition, *effects: Effect) -> None:
        super().__init__(*effects, when=condition)

    def standing(self) -> Iterator[tuple[str, Node]]:
        yield WATCHING, self

    def describe(self, w: Wording) -> str:
        return "As soon as" + self.body(w).removeprefix("if")


class FollowsFirstPlayer(Whenever):
    """Of an objective ally."""

    def __init__(self) -> None:
        super().__init__(Not(Is(SELF, CARD.of(FIRST_PLAYER))), GiveControl(SELF, FIRST_PLAYER))

    def describe(self, w: Wording) -> str:
        return f"{SELF.describe(w)} is the ally of whoever is first player."


class WhenRevealed(Resolves):
    heading = headings.WHEN_REVEALED


class Setup(Resolves):
    heading = headings.SETUP


class Shadow(Resolves):
    """ "You" is the attacked player."""

    heading = headings.SHADOW

    def describe(self, w: Wording) -> str:
        return capitalised(self.body(w))


class Travel(Resolves):
    heading = headings.TRAVEL

    def __init__(self, *costs: Effect) -> None:
        super().__init__(cost=costs)

    def body(self, w: Wording) -> str:
        return f"to set out, {describe_all(self.costs, w)}."


class OnSettingOut(Resolves):
    """Travel text that asks nothing of the players, so that they can always travel."""

    heading = headings.TRAVEL

    def refusal(self, s: State, ctx: Context) -> str | None:
        return None


class GoesOn(Resolves):
    """Where an attachment is played."""

    heading = headings.ATTACH

    def __init__(self, hosts: Cards) -> None:
        self.hosts = hosts
        super().__init__(Attach(SELF, Chosen(hosts)))

    def refusal(self, s: State, ctx: Context) -> str | None:
        return super().refusal(s, ctx) and "There is nothing in play for it to go on."

    def describe(self, w: Wording) -> str:
        return f"Goes on {self.hosts.describe_any(w)}."


class Constant(Ability):
    heading = "Constant"

    def __init__(self, *modifiers: Modifier, when: Condition | None = None, works_from: int | None = None) -> None:
        self.modifiers = modifiers
        self.when = when
        self.works_from = works_from

    def standing(self) -> Iterator[tuple[str, Node]]:
        return ((modifier.key, modifier) for modifier in self.modifiers)

    def describe(self, w: Wording) -> str:
        effect = describe_all(self.modifiers, w)
        return capitalised(f"{effect} {self.when.conjunction} {self.when.describe(w)}." if self.when else f"{effect}.")


class DefinesX(Constant):
    """What a printed X stands for."""

    as_revealed = True

    def __init__(self, stats: Stat | tuple[Stat, ...], amount: Amount) -> None:
        super().__init__(*[Gets(SELF, stat, amount) for stat in (stats if isinstance(stats, tuple) else (stats,))])

    def describe(self, w: Wording) -> str:
        gets = self.modifiers[0]
        assert isinstance(gets, Gets)
        return f"X = {quantity(gets.amount, w, '')}."


class Movable(Action):
    """Of an attachment that heroes pass among themselves, for a resource."""

    def __init__(self) -> None:
        super().__init__(Attach(SELF, Chosen(HERO.other_than(BEARER))), cost=SpendFrom(BEARER, 1))
