"""The rules bot: a fast policy that knows the game, and no card by name."""

from __future__ import annotations

from collections.abc import Callable

from game.bots import acting, buying, fighting
from game.bots.fighting import Scores
from game.bots.questing import questers
from game.bots.reading import Reading
from game.bots.trying import tried
from game.engine.decisions import DONE, PASS, Decision, Option, picks
from game.engine.state import State

Move = tuple[Option, ...]
"""One choice; or, for a subset, each member and then done."""

_WINDOWS = ("planning", "action")
_FIRST_IS_FINE = ("pay", "order")
_SCORERS: dict[str, Callable[[Reading, Decision], Scores]] = {
    "mulligan": buying.mulligan,
    "travel": acting.journeys,
    "engage": fighting.engagements,
    "enemy": fighting.attack_order,
    "defend": fighting.defenses,
    "attack": fighting.attacks,
    **dict.fromkeys(("target", "player", "mode", "number"), acting.answers),
}


def best_move(s: State) -> Move:
    decision = s.decision
    assert decision is not None
    if len(decision.options) == 1 or decision.kind in _FIRST_IS_FINE:
        return decision.options[:1]
    if decision.kind == "commit":
        return party(questers(Reading(s, decision.player), decision.picked))
    if decision.kind == "attackers":
        return party(fighting.attackers(Reading(s, decision.player), decision))
    scored = scores(s, decision)
    return (max(scored, key=scored.__getitem__),)


def party(cards: list[int]) -> Move:
    return (*picks(cards), DONE)


def scores(s: State, decision: Decision) -> Scores:
    """Points for each option that deserves a thought, at any decision but a subset."""
    if decision.kind in _WINDOWS:
        options = acting.timely(s, decision.options)
        return acting.actions(Reading(s, decision.player), decision, options) if options else {PASS: 0.0}
    r = Reading(s, decision.player)
    if decision.kind == "response":
        return acting.actions(r, decision, [option for option in decision.options if option != PASS])
    if decision.kind in _SCORERS:
        return _SCORERS[decision.kind](r, decision)
    return {option: tried(r, option) for option in decision.options}
