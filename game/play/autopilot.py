"""Answers the decisions that nobody need be asked, and finds where the table stops next.

A window with a useful action need not stop the table if the player's next prompt follows with nothing happening in
between, since that prompt offers the window's actions too. So such a window is passed on trial, and becomes the stop
only when going further would lose the chance.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine import events as ev
from game.engine.decisions import PASS, Decision, Option
from game.engine.game import Game, Moment
from game.play.offers import LENDS_TO, WINDOW_KINDS
from game.play.stops import Stops, Verdict

# Marks of time, which change nothing by themselves. Any ability that they trigger makes events of its own.
_QUIET = frozenset({ev.PHASE_ENDED, ev.PHASE_BEGAN, ev.ENEMY_ATTACK_ENDED, ev.PLAYER_ATTACK_ENDED})


class Leg(NamedTuple):
    """A position that history keeps, and how the game came to it."""

    game: Game
    moments: list[Moment]
    after_window: bool
    answer: Option | None  # the table's; None where it stops


def play_on(game: Game, choices: Sequence[Option], stops: Stops) -> list[Leg]:
    """Make the choices on a copy of `game`, and go on. The last leg is the stop, or the game's end."""
    game = game.copy()
    after_window = game.decision is not None and game.decision.kind in WINDOW_KINDS and list(choices) == [PASS]
    moments = [moment for choice in choices for moment in game.watch(choice)]
    after_window &= _quiet(moments)
    legs: list[Leg] = []
    chance: _Chance | None = None
    while decision := game.decision:
        verdict = stops.judge(game)
        if chance and chance.ends_at(decision, verdict):
            return chance.stop(legs)
        if verdict.answer is None or (after_window and stops.waits_for_a_friend(decision, _windows_before(legs))):
            break
        if verdict.had_choice:
            legs.append(Leg(game.copy(), moments, after_window, verdict.answer))
            moments, after_window = [], decision.kind in WINDOW_KINDS
        if verdict.useful:
            lasting = verdict.outlasts_phase and (chance is None or chance.outlasts_phase)
            chance = _Chance(len(legs) - 1, decision.player, lasting)
        passed = game.watch(verdict.answer)
        moments += passed
        after_window &= _quiet(passed)
        if chance and (not after_window or chance.ends_with(passed)):
            return chance.stop(legs)
    return [*legs, Leg(game, moments, after_window, None)]


def _windows_before(legs: list[Leg]) -> Iterator[Game]:
    """The windows that were just passed, with nothing happening since."""
    for leg in reversed(legs):
        yield leg.game
        if not leg.after_window:
            return


class _Chance(NamedTuple):
    """The latest window passed on trial."""

    leg: int
    player: int
    outlasts_phase: bool

    def ends_at(self, decision: Decision, verdict: Verdict) -> bool:
        asks = verdict.answer is None or verdict.useful
        return asks and (decision.player != self.player or decision.kind not in LENDS_TO)

    def ends_with(self, moments: list[Moment]) -> bool:
        return not self.outlasts_phase and any(moment.event.kind == ev.PHASE_ENDED for moment in moments)

    def stop(self, legs: list[Leg]) -> list[Leg]:
        return [*legs[: self.leg], legs[self.leg]._replace(answer=None)]


def _quiet(moments: list[Moment]) -> bool:
    return all(moment.event.kind in _QUIET for moment in moments)
