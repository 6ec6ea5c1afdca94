"""Effects of which a player picks one, or none."""

from game.engine.context import Context
from game.engine.decisions import PASS, Option
from game.engine.dsl.modifiers import Alters, clauses_of
from game.engine.machine import step, then
from game.engine.nodes import Effect
from game.engine.rules.abilities import ask_within_ability, run_effect
from game.engine.state import State
from game.engine.wording import Wording, listed


class OneOf(Effect):
    """The player picks a mode: one that can happen in full, if the ability is mandatory and there is one."""

    optional = False

    def __init__(self, *modes: Effect) -> None:
        self.modes = modes

    def can(self, s: State, ctx: Context) -> bool:
        return any(mode.possible(s, ctx) for mode in self.modes)

    def completes(self, s: State, ctx: Context) -> bool:
        return self.optional or any(mode.possible_in_full(s, ctx) for mode in self.modes)

    def run(self, s: State, ctx: Context) -> None:
        open_modes = [number for number, mode in enumerate(self.modes) if mode.possible(s, ctx)]
        if not ctx.ability.optional and not self.optional:
            open_modes = [number for number in open_modes if self.modes[number].possible_in_full(s, ctx)] or open_modes
        options = (*[Option("mode", number=number) for number in open_modes], *[PASS] * self.optional)
        if len(options) > 1:
            ask_within_ability(s, "mode", options, (_take_mode, self), self)
        elif options:
            _take_mode(s, options[0], self)

    def describe(self, w: Wording) -> str:
        if len(clauses := clauses_of(self.modes)) == 1 and isinstance(first := self.modes[0], Alters):
            return first.sentence(w, clauses[0], "or")
        modes = [mode.describe(w) for mode in self.modes]
        if len(modes) > 1 and w.noun in ("treachery", "quest") and not w.third_person:  # "either" names nobody
            return f"the first player picks one: {'; or '.join(modes)}"
        return f"either {modes[0]}, or {modes[1]}" if len(modes) == 2 else listed(modes, "or")

    def invitation(self, w: Wording) -> str:
        """What is asked. The options say what each mode does."""
        return "You may do this, or decline" if self.optional else "Choose one"


def _take_mode(s: State, option: Option, effect: OneOf) -> None:
    if option != PASS:
        then(s, (run_effect, effect.modes[option.number]))


class May(OneOf):
    optional = True

    def describe(self, w: Wording) -> str:
        opening = "may" if w.third_person else "you may"
        with w.speaking_of_another(False):
            return f"{opening} {super().describe(w)}"


class TwoOf(OneOf):
    """Two different modes, each resolved as it is picked."""

    def run(self, s: State, ctx: Context) -> None:
        then(s, (offer_unused_modes, self, ()))

    def describe(self, w: Wording) -> str:
        return f"{w.verb('pick')} two: {'; '.join([mode.describe(w) for mode in self.modes])}"

    def invitation(self, w: Wording) -> str:
        return "Choose one at a time, two in all"


@step
def offer_unused_modes(s: State, effect: TwoOf, used: tuple[int, ...]) -> None:
    ctx = s.resolving[-1]
    modes = [number for number, mode in enumerate(effect.modes) if number not in used and mode.possible(s, ctx)]
    if modes and len(used) < 2:
        options = tuple([Option("mode", number=number) for number in modes])
        ask_within_ability(s, "mode", options, (_take_unused_mode, effect, used), effect)


def _take_unused_mode(s: State, option: Option, effect: TwoOf, used: tuple[int, ...]) -> None:
    then(s, (run_effect, effect.modes[option.number]), (offer_unused_modes, effect, (*used, option.number)))
