"""Effects that arrange other effects."""

from dataclasses import replace

from game.engine.context import Bindings, Context, Frame
from game.engine.dsl.amounts import AnyNumber
from game.engine.dsl.kinds import Kind
from game.engine.dsl.modifiers import describe_all
from game.engine.machine import step, then
from game.engine.nodes import Amount, Condition, Effect, Players, evaluate, quantity
from game.engine.rules.abilities import any_possible, rebind, run_effect
from game.engine.state import State
from game.engine.wording import Wording


class Do(Effect):
    """Several effects as one."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def can(self, s: State, ctx: Context) -> bool:
        return any_possible(s, ctx, self.effects)

    def completes(self, s: State, ctx: Context) -> bool:
        return all(effect.possible_in_full(s, ctx) for effect in self.effects)

    def frames(self) -> list[Frame]:
        return [(run_effect, effect) for effect in self.effects]

    def run(self, s: State, ctx: Context) -> None:
        then(s, *self.frames())

    def describe(self, w: Wording) -> str:
        return describe_all(self.effects, w, joined=True)


class AsRevealed(Do):
    """In a shadow effect: the same effects as the card's When Revealed."""

    def describe(self, w: Wording) -> str:
        return "its When Revealed effect happens"


class For(Do):
    """Each of some players in turn does these, as "you", and makes their own choices."""

    def __init__(self, players: Players, *effects: Effect) -> None:
        self.players = players
        super().__init__(*effects)

    def _each(self, s: State, ctx: Context) -> list[Context]:
        return [ctx.scoped(player, ctx.bound) for player in self.players.select(s, ctx)]

    def can(self, s: State, ctx: Context) -> bool:
        for scoped in self._each(s, ctx):
            if any_possible(s, scoped, self.effects):
                return True
        return False

    def completes(self, s: State, ctx: Context) -> bool:
        return all(Do.completes(self, s, scoped) for scoped in self._each(s, ctx))

    def run(self, s: State, ctx: Context) -> None:
        frames: list[Frame] = []
        for player in self.players.select(s, ctx):
            frames += [(set_scope, player, ctx.bound), *self.frames()]
        then(s, *frames, (set_scope, ctx.you, ctx.bound))

    def describe(self, w: Wording) -> str:
        who = self.players.describe(w)
        with w.speaking_of_another():
            return f"{who} {super().describe(w)}"


@step
def set_scope(s: State, you: int, bound: Bindings) -> None:
    rebind(s, s.resolving[-1].scoped(you, bound))


class Repeat(Do):
    """Each time counts as an effect of its own, and makes its choices anew."""

    def __init__(self, times: Amount | int, *effects: Effect) -> None:
        self.times = times
        super().__init__(*effects)

    def can(self, s: State, ctx: Context) -> bool:
        return evaluate(self.times, s, ctx) > 0 and super().can(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        then(s, *[*self.frames(), (set_scope, ctx.you, ctx.bound)] * evaluate(self.times, s, ctx))

    def describe(self, w: Wording) -> str:
        times = quantity(self.times, w, "time").replace("1 time", "once").replace("2 times", "twice")
        return f"{super().describe(w)}, {times}"


class Several(Repeat):
    """One effect on so many different cards, chosen one by one. As a cost, it needs them all."""

    def __init__(self, times: Amount | int, effect: Effect) -> None:
        super().__init__(times, effect)

    def completes(self, s: State, ctx: Context) -> bool:
        (effect,) = self.effects
        return sum([effect.can(s, way) for way in effect.ways(s, ctx)]) >= evaluate(self.times, s, ctx)

    def describe(self, w: Wording) -> str:
        (effect,) = self.effects
        kind = next(node for node in effect.walk() if isinstance(node, Kind))
        most = self.times.most if isinstance(self.times, AnyNumber) else None
        cards = f"{quantity(self.times, w, '')} {kind.plural(w)}{f' ({most} at most)' * isinstance(most, int)}"
        return effect.describe(w).replace(kind.describe_any(w), cards)


class Until(Do):
    """Again and again, for as long as it can happen."""

    def __init__(self, condition: Condition, *effects: Effect) -> None:
        self.condition = condition
        super().__init__(*effects)

    def can(self, s: State, ctx: Context) -> bool:
        return not self.condition.holds(s, ctx) and super().can(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        if self.can(s, ctx):
            then(s, *self.frames(), (run_effect, self))

    def describe(self, w: Wording) -> str:
        return f"{super().describe(w)} at a time, until {self.condition.describe(w)}"


class If(Do):
    def __init__(self, condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> None:
        self.condition = condition
        super().__init__(*effects)
        self.otherwise = otherwise

    def can(self, s: State, ctx: Context) -> bool:
        if self.condition.holds(s, ctx):
            return super().can(s, ctx)
        return self.otherwise is not None and self.otherwise.possible(s, ctx)

    def completes(self, s: State, ctx: Context) -> bool:
        if self.condition.holds(s, ctx):
            return super().completes(s, ctx)
        return self.otherwise is None or self.otherwise.possible_in_full(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        if self.condition.holds(s, ctx):
            super().run(s, ctx)
        elif self.otherwise:
            then(s, (run_effect, self.otherwise))

    def describe(self, w: Wording) -> str:
        sentence = f"if {self.condition.describe(w)}, {super().describe(w)}"
        return f"{sentence}; otherwise, {self.otherwise.describe(w)}" if self.otherwise else sentence


class Then(Effect):
    """The rest happens only if the first effect did, in full."""

    def __init__(self, first: Effect, *rest: Effect) -> None:
        self.first = first
        self.rest = Do(*rest)

    def can(self, s: State, ctx: Context) -> bool:
        return self.first.possible(s, ctx)

    def completes(self, s: State, ctx: Context) -> bool:
        return self.first.possible_in_full(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        rebind(s, replace(ctx, thwarted=not self.completes(s, ctx)))
        then(s, (run_effect, self.first), (run_unless_thwarted, self.rest))

    def describe(self, w: Wording) -> str:
        return f"{self.first.describe(w)}{' to' if self.first.is_a_price else ', then'} {self.rest.describe(w)}"


@step
def run_unless_thwarted(s: State, effect: Effect) -> None:
    if not s.resolving[-1].thwarted:
        then(s, (run_effect, effect))


class Failing(Effect):
    """ "Must X or Y": the fallback happens only if the first effect is impossible."""

    def __init__(self, first: Effect, fallback: Effect) -> None:
        self.first = first
        self.fallback = fallback

    def can(self, s: State, ctx: Context) -> bool:
        return self.first.possible(s, ctx) or self.fallback.possible(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        then(s, (run_effect, self.first if self.first.possible_in_full(s, ctx) else self.fallback))

    def describe(self, w: Wording) -> str:
        return f"{self.first.describe(w)} or, failing that, {self.fallback.describe(w)}"
