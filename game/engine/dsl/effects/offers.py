"""Effects whose targets a player may pick or decline."""

from game.engine.context import Bindings, Context
from game.engine.decisions import PASS, Option
from game.engine.dsl.effects.flow import Do, set_scope
from game.engine.dsl.effects.modes import May
from game.engine.machine import step, then
from game.engine.nodes import Effect, Players
from game.engine.rules.abilities import ask_within_ability, open_candidates, rebind, run_effect
from game.engine.state import State
from game.engine.wording import Wording

NO_END = -1


def _picks(s: State, effect: Effect) -> tuple[Option, ...]:
    """The cards for an effect's own choice, which comes after any that it depends on."""
    return tuple([Option("pick", card) for card in open_candidates(s, s.resolving[-1], effect, effect.choices[-1])])


def _run_on(s: State, effect: Effect, option: Option) -> None:
    rebind(s, effect.choices[-1].bind(s, s.resolving[-1], option.card))
    then(s, (run_effect, effect))


class OneByOne(Effect):
    """An effect on one chosen card, for as long as the player goes on choosing."""

    times = NO_END

    def __init__(self, effect: Effect) -> None:
        self.effect = effect

    def can(self, s: State, ctx: Context) -> bool:
        return self.effect.possible(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        then(s, (offer_pick, self, self.times))

    def describe(self, w: Wording) -> str:
        return f"{self.effect.describe(w)}, as often as {w.you} like"


class MayPick(OneByOne):
    """Like May, with one question in place of two."""

    times = 1

    def describe(self, w: Wording) -> str:
        if not w.third_person:
            return f"you may {self.effect.describe(w)}"
        with w.after_may():
            return f"may {self.effect.describe(w)}"


def is_picking_at_will(s: State) -> bool:
    """Whether the present decision comes again after each pick."""
    return any(isinstance(part, OneByOne) and part.times != 1 for part in s.answer)


@step
def offer_pick(s: State, offer: OneByOne, left: int) -> None:
    if left and (options := _picks(s, offer.effect)):
        topic = offer.effect.choices[-1].question or offer.effect
        ask_within_ability(s, "target", (*options, PASS), (_take_pick, offer, left), topic)


def _take_pick(s: State, option: Option, offer: OneByOne, left: int) -> None:
    if option != PASS:
        ctx = s.resolving[-1]
        then(s, (set_scope, ctx.you, ctx.bound), (offer_pick, offer, left - 1))
        _run_on(s, offer.effect, option)


class Unless(Do):
    """Each of some players in turn may pay a price, on one chosen card, for `instead` in place of the effects."""

    def __init__(self, payers: Players, price: Effect, *effects: Effect, instead: Effect | None = None) -> None:
        self.payers = payers
        self.price = price
        super().__init__(*effects)
        self.instead = instead

    def run(self, s: State, ctx: Context) -> None:
        if self.can(s, ctx):
            _offer_to_next(s, self, tuple(self.payers.select(s, ctx)), ctx.you, ctx.bound)

    def describe(self, w: Wording) -> str:
        threat = super().describe(w)
        with w.speaking_of_another():
            price = self.price.describe(w)
        if self.instead:
            return f"{threat}; if {self.payers.describe(w)} {price}, {self.instead.describe(w)} instead"
        return f"{threat}, unless {self.payers.describe(w)} {price}"


def _offer_to_next(s: State, effect: Unless, waiting: tuple[int, ...], you: int, bound: Bindings) -> None:
    if waiting:
        then(s, (set_scope, waiting[0], bound), (offer_way_out, effect, waiting[1:], you, bound))
    else:
        then(s, (set_scope, you, bound), *effect.frames())


@step
def offer_way_out(s: State, effect: Unless, waiting: tuple[int, ...], you: int, bound: Bindings) -> None:
    if options := _picks(s, effect.price):
        ask_within_ability(s, "target", (*options, PASS), (_take_way_out, effect, waiting, you, bound), effect)
    else:
        _offer_to_next(s, effect, waiting, you, bound)


def _take_way_out(
    s: State, option: Option, effect: Unless, waiting: tuple[int, ...], you: int, bound: Bindings
) -> None:
    if option == PASS:
        _offer_to_next(s, effect, waiting, you, bound)
        return
    then(s, (set_scope, you, bound), *([(run_effect, effect.instead)] if effect.instead else []))
    _run_on(s, effect.price, option)


class UnlessEveryone(May):
    """Each player in turn may pay a price. If one does not, the effect happens."""

    def __init__(self, price: Effect, effect: Effect) -> None:
        super().__init__(price)
        self.effect = effect

    def can(self, s: State, ctx: Context) -> bool:
        return True

    def run(self, s: State, ctx: Context) -> None:
        then(s, (ask_next_to_pay, self, s.order, 0), (set_scope, ctx.you, ctx.bound))

    def describe(self, w: Wording) -> str:
        return f"each player may {self.modes[0].describe(w)}; unless they all do, {self.effect.describe(w)}"

    def invitation(self, w: Wording) -> str:
        return f"Unless every player does this, {self.effect.describe(w)}"


@step
def ask_next_to_pay(s: State, effect: UnlessEveryone, waiting: tuple[int, ...], refused: int) -> None:
    if waiting:
        then(s, (set_scope, waiting[0], s.resolving[-1].bound), (offer_share, effect, waiting[1:], refused))
    elif refused:
        then(s, (run_effect, effect.effect))


@step
def offer_share(s: State, effect: UnlessEveryone, waiting: tuple[int, ...], refused: int) -> None:
    if effect.modes[0].possible_in_full(s, s.resolving[-1]):
        ask_within_ability(s, "mode", (Option("mode"), PASS), (_take_share, effect, waiting, refused), effect)
    else:
        _take_share(s, PASS, effect, waiting, refused)


def _take_share(s: State, option: Option, effect: UnlessEveryone, waiting: tuple[int, ...], refused: int) -> None:
    payment = [] if option == PASS else [(run_effect, effect.modes[0])]
    then(s, *payment, (ask_next_to_pay, effect, waiting, refused + (option == PASS)))
