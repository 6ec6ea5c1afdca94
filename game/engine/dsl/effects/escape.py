"""Escape tests: characters exhaust, and their total must beat the Escape of some encounter cards."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import events
from game.engine import queries as q
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.decisions import NO_CARD, NO_PLAYER, PASS, Decision, Option
from game.engine.dsl.references import recalled, remembered
from game.engine.machine import ask, step, then
from game.engine.nodes import Amount, Effect, evaluate, quantity
from game.engine.rules.abilities import rebind, run_effect, still_playing
from game.engine.rules.exhaustion import can_exhaust, exhaust
from game.engine.rules.moving import relocate, to_discard_pile
from game.engine.rules.revealing import refill_encounter_deck, top_encounter_card
from game.engine.rules.windows import window
from game.engine.state import State
from game.engine.wording import Wording, counted
from game.engine.zones import RESOLVING, TABLE

TESTERS = "testers"


@dataclass(eq=False)
class EscapeTest(Effect):
    """Yours, or the whole party's."""

    cards: Amount | int
    failed: Effect
    passed: Effect | None = None
    party: bool = False
    stat: q.Stat = q.WILLPOWER
    changes = a.aspects(a.EXHAUSTION, a.ENCOUNTER_DECK)

    def run(self, s: State, ctx: Context) -> None:
        if self.party or ctx.you in s.order:
            rebind(s, ctx.binding(TESTERS, ()))
            announce(s, events.TEST_BEGAN, player=NO_PLAYER if self.party else ctx.you, cause=ctx.source)
            players = s.order if self.party else (ctx.you,)
            actions = [] if s.phase == "setup" else [(window,)]
            then(s, *[(choose_testers, self, player) for player in players], *actions, (deal_test_cards, self))

    def strength(self, s: State, ctx: Context) -> int:
        return sum([q.value(s, self.stat, card) for card in testers(s, ctx)])

    def describe(self, w: Wording) -> str:
        who = "the party takes" if self.party else w.verb("take")
        stat = "" if self.stat is q.WILLPOWER else f", using {self.stat.unit}"
        test = f"{who} an escape test against {quantity(self.cards, w, 'card')}{stat}."
        if w.third_person and not self.passed:
            return f"{test} Whoever fails it {self.failed.describe(w)}"
        with w.speaking_of_another(False):
            passed = f" On a pass, {self.passed.describe(w)}." if self.passed else ""
            return f"{test}{passed} On a failure, {self.failed.describe(w)}"


def testers(s: State, ctx: Context) -> list[int]:
    return recalled(s, ctx.bound[TESTERS])


def escape_test_under_way(s: State) -> tuple[EscapeTest, Context] | None:
    """The innermost test whose cards are still to be dealt."""
    tests = [frame[1] for frame in s.stack if frame[0] is deal_test_cards] if s.resolving else []
    return (tests[-1], next(ctx for ctx in reversed(s.resolving) if TESTERS in ctx.bound)) if tests else None


@step
def choose_testers(s: State, test: EscapeTest, player: int) -> None:
    ctx = s.resolving[-1]
    if options := [Option("pick", card) for card in s.pile(TABLE, player) if can_exhaust(s, card)]:
        topic = (
            f"Exhaust characters whose {test.stat.name} will beat the Escape on "
            f"{counted(evaluate(test.cards, s, ctx), 'card')}. So far: {test.strength(s, ctx)}."
        )
        decision = Decision(player, "target", (*options, PASS), ctx.source, tuple(testers(s, ctx)))
        ask(s, decision, (add_tester, test, player), topic)


def add_tester(s: State, option: Option, test: EscapeTest, player: int) -> None:
    if option != PASS:
        ctx = s.resolving[-1]
        rebind(s, ctx.binding(TESTERS, ctx.bound[TESTERS] + remembered(s, [option.card])))
        exhaust(s, option.card, ctx.source)
        then(s, (choose_testers, test, player))


@step
def deal_test_cards(s: State, test: EscapeTest) -> None:
    ctx = s.resolving[-1]
    dealt: tuple[int, ...] = ()
    escape = 0
    for _ in range(evaluate(test.cards, s, ctx)):
        if (card := top_encounter_card(s)) != NO_CARD:
            relocate(s, card, RESOLVING)
            worth = s.printed[card].keywords["Escape"] + q.adjusted(s, q.ESCAPE_BONUS, q.WHOLE_TABLE, 0)
            announce(s, events.TEST_CARD_DEALT, card, amount=worth, cause=ctx.source)
            dealt, escape = (*dealt, card), escape + worth
    strength = test.strength(s, ctx)
    player = NO_PLAYER if test.party else ctx.you
    announce(s, events.TEST_RESOLVED, NO_CARD, player, strength - escape, ctx.source, tuple(testers(s, ctx)))
    then(s, (show_test_result, test, dealt, strength, escape))


@step
def show_test_result(s: State, test: EscapeTest, dealt: tuple[int, ...], strength: int, escape: int) -> None:
    ctx, passed = s.resolving[-1], strength > escape
    topic = f"Escape test {'passed' if passed else 'failed'}: {strength} {test.stat.name} against Escape {escape}."
    decision = Decision(still_playing(s, ctx.you), "look", (PASS,), ctx.source, shown=dealt)
    ask(s, decision, (finish_test, dealt, test.passed if passed else test.failed), topic)


def finish_test(s: State, option: Option, dealt: tuple[int, ...], outcome: Effect | None) -> None:
    for card in dealt:
        to_discard_pile(s, card)
    then(s, *([(run_effect, outcome)] if outcome else []), (refill_encounter_deck,))
