"""Exhausting and readying cards."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.decisions import NO_CARD, PASS, Decision, Option
from game.engine.machine import ask, step, then
from game.engine.queries import (
    EXHAUSTING,
    READY_COST,
    READYING,
    adjusted,
    forbidden,
)
from game.engine.rules.abilities import stir
from game.engine.rules.payment import change_resources
from game.engine.state import State
from game.engine.wording import counted


def can_exhaust(s: State, card: int) -> bool:
    return not s.exhausted[card] and not forbidden(s, EXHAUSTING, card)


def exhaust(s: State, card: int, cause: int = NO_CARD) -> None:
    if not s.exhausted[card]:
        s.exhausted[card] = 1
        stir(s)
        announce(s, events.EXHAUSTED, card, s.controller[card], cause=cause)


def ready_cost(s: State, card: int) -> int:
    return adjusted(s, READY_COST, card, 0) if READY_COST.name in s.index and s.phase == "refresh" else 0


def can_ready(s: State, card: int) -> bool:
    return bool(s.exhausted[card]) and ready_cost(s, card) <= s.resources[card] and not forbidden(s, READYING, card)


def ready(s: State, card: int, cause: int = NO_CARD) -> None:
    if not can_ready(s, card):
        return
    if ready_cost(s, card):
        then(s, (offer_to_pay_and_ready, card, cause))
    else:
        _turn_upright(s, card, cause)


@step
def offer_to_pay_and_ready(s: State, card: int, cause: int) -> None:
    if can_ready(s, card):
        price = ready_cost(s, card)
        decision = Decision(s.controller[card], "target", (Option("pick", card), PASS), card)
        topic = f"Pay {counted(price, 'resource')} to ready {s.printed[card].name}?"
        ask(s, decision, (_pay_and_ready, price, cause), topic)


def _pay_and_ready(s: State, option: Option, price: int, cause: int) -> None:
    if option != PASS:
        change_resources(s, option.card, -price)
        _turn_upright(s, option.card, cause)


def _turn_upright(s: State, card: int, cause: int) -> None:
    s.exhausted[card] = 0
    stir(s)
    announce(s, events.READIED, card, s.controller[card], cause=cause)
