"""5. The encounter phase: optional engagement, then engagement checks."""

from collections.abc import Iterable

from game.engine import events
from game.engine.announcing import announce
from game.engine.decisions import NO_CARD, PASS, Decision, Option, picks
from game.engine.machine import ask, step, then
from game.engine.queries import (
    BEING_CHECKED,
    BEING_ENGAGED_BY_CHOICE,
    ENGAGEMENT_COST,
    ENGAGING,
    MAKING_ENGAGEMENT_CHECKS,
    WHOLE_TABLE,
    ban,
    forbidden,
    value,
)
from game.engine.rules.moving import move
from game.engine.rules.windows import window
from game.engine.state import State
from game.engine.zones import ENGAGED, STAGING


def engage(s: State, enemy: int, player: int, cause: int = NO_CARD) -> None:
    move(s, enemy, ENGAGED, player, cause=cause)
    announce(s, events.ENGAGED, enemy, player, cause=cause)


def staging_enemies(s: State) -> list[int]:
    return [card for card in s.pile(STAGING) if s.printed[card].type == "enemy"]


def engage_refusal(s: State, enemy: int, player: int) -> str | None:
    """Why a player cannot engage an enemy by choice."""
    return ban(s, ENGAGING, enemy) or ban(s, BEING_ENGAGED_BY_CHOICE, enemy, player)


@step
def optional_engagements(s: State) -> None:
    s.step = "5.2"
    then(s, *[(optional_engagement, player) for player in s.order])


@step
def optional_engagement(s: State, player: int) -> None:
    enemies = [enemy for enemy in staging_enemies(s) if engage_refusal(s, enemy, player) is None]
    if enemies and player in s.order:
        options = (PASS, *[Option("engage", enemy) for enemy in enemies])
        ask(s, Decision(player, "engage", options), (_engage_by_choice, player))


def _engage_by_choice(s: State, option: Option, player: int) -> None:
    if option != PASS:
        engage(s, option.card, player)


@step
def engagement_checks(s: State) -> None:
    s.step = "5.3"
    s.stack.append((engagement_check, s.order[0]))


def next_check(s: State, enemies: Iterable[int], seat: int) -> tuple[int, list[int]] | None:
    """The next player from a seat who draws an enemy, and the enemies tied for it."""
    if forbidden(s, MAKING_ENGAGEMENT_CHECKS, WHOLE_TABLE):
        return None
    costs = {}
    for enemy in enemies:
        if not forbidden(s, ENGAGING, enemy) and not forbidden(s, BEING_CHECKED, enemy):
            costs[enemy] = value(s, ENGAGEMENT_COST, enemy)
    for player in s.players_from(seat) if costs else ():
        if reached := [cost for cost in costs.values() if cost <= s.threat[player]]:
            highest = max(reached)
            return player, [enemy for enemy, cost in costs.items() if cost == highest]
    return None


@step
def engagement_check(s: State, seat: int) -> None:
    if found := next_check(s, staging_enemies(s), seat):
        player, tied = found
        options = picks(tied)
        if len(tied) > 1 and not _order_is_idle(s, tied):
            topic = f"These enemies are tied: which engages {'you' if player == s.order[0] else f'P{player + 1}'}?"
            ask(s, Decision(s.order[0], "target", options), (_engage_by_check, player), topic)
        else:
            _engage_by_check(s, options[0], player)


def _order_is_idle(s: State, tied: list[int]) -> bool:
    """A lone player gets them all; and untouched copies of one enemy are alike."""
    if len(s.order) == 1:
        return True
    alike = len({(s.printed[enemy], s.damage[enemy], s.resources[enemy]) for enemy in tied}) == 1
    return alike and not any(enemy in s.host for enemy in tied)


def _engage_by_check(s: State, option: Option, player: int) -> None:
    s.stack.append((engagement_check, player + 1))
    engage(s, option.card, player)


def foreseen_engagements(s: State) -> dict[int, int]:
    """Which player each enemy would engage, were the checks made now."""
    enemies, seat, foreseen = staging_enemies(s), s.order[0], {}
    while found := next_check(s, enemies, seat):
        player, (enemy, *_) = found
        foreseen[enemy] = player
        enemies.remove(enemy)
        seat = player + 1
    return foreseen


ENCOUNTER_PHASE = ((optional_engagements,), (window,), (engagement_checks,), (window,))
