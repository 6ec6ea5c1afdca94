"""Dealing damage, and healing it."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import ROUND_END, Standing
from game.engine.decisions import NO_PLAYER
from game.engine.events import Event
from game.engine.machine import step
from game.engine.queries import (
    BEING_HEALED,
    HEALING_LIMIT,
    HIT_POINTS,
    SHIELDED,
    TAKING_ATTACK_DAMAGE,
    TAKING_DAMAGE,
    adjusted,
    forbidden,
    in_force,
    value,
)
from game.engine.rules.impending import unless_cancelled
from game.engine.state import State, Tally
from game.engine.zones import RESOLVING, TABLE

BY_ATTACK = "attack"


def dealt_damage(card: int) -> Tally:
    return (ROUND_END, "dealt_damage", card, NO_PLAYER)


def can_be_damaged(s: State, card: int) -> bool:
    return (s.in_play(card) or s.zone[card] == RESOLVING) and not forbidden(s, TAKING_DAMAGE, card)


def deal_damage(s: State, card: int, amount: int, cause: int, attackers: tuple[int, ...] = (), how: str = "") -> None:
    if amount > 0 and attackers and (rule := _proof_against_attacks(s, card)):
        announce(s, events.CANCELLED, card, s.player_of(card), amount, rule.context.source, detail=events.WOULD_DAMAGE)
    elif amount > 0:
        card = _shield_of(s, card) if SHIELDED in s.index else card
        blow = Event(events.WOULD_DAMAGE, card, s.player_of(card), amount, cause, attackers, how)
        unless_cancelled(s, blow, (place_damage, blow))


def _proof_against_attacks(s: State, card: int) -> Standing | None:
    return in_force(s, TAKING_DAMAGE.cannot, card) or in_force(s, TAKING_ATTACK_DAMAGE.cannot, card)


def _shield_of(s: State, card: int) -> int:
    """Who takes a card's damage: a shield can be shielded in turn, but the damage never comes round again."""
    passed = [card]
    while (rule := in_force(s, SHIELDED, passed[-1])) and s.zone[rule.amount] == TABLE and rule.amount not in passed:
        passed.append(rule.amount)
    return passed[-1]


@step
def place_damage(s: State, blow: Event) -> None:
    card = blow.card
    if not can_be_damaged(s, card):
        return
    s.damage[card] += blow.amount
    s.blows += (blow,)
    s.count(dealt_damage(blow.cause))
    s.unsettled = True
    announce(s, events.DAMAGED, *blow[1:])
    if blow.detail == BY_ATTACK and (excess := s.damage[card] - value(s, HIT_POINTS, card)) > 0:
        announce(s, events.EXCESS_DAMAGE, card, blow.player, excess, blow.cause)


def put_wounds(s: State, card: int, amount: int, cause: int) -> None:
    """Damage tokens that are placed or moved, not dealt: nothing can cancel them or respond to them."""
    s.damage[card] += amount
    s.unsettled = True
    if s.log is not None:
        s.log(Event(events.DAMAGED, card, s.player_of(card), amount, cause))


def healable(s: State, card: int) -> int:
    """How much damage one effect can take off a card."""
    if not s.damage[card] or forbidden(s, BEING_HEALED, card):
        return 0
    return min(s.damage[card], adjusted(s, HEALING_LIMIT, card, 0) or s.damage[card])


def heal(s: State, card: int, amount: int, cause: int) -> None:
    if amount := min(amount, healable(s, card)):
        s.damage[card] -= amount
        s.unsettled = True
        announce(s, events.HEALED, card, s.player_of(card), amount, cause)
