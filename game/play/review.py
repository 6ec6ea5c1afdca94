"""After a game: the chance to win at the start of each round, and where it turned."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from game.bots.playouts import chance_to_win
from game.play.background import Background
from game.play.processes import cores
from game.play.session import Session

GAMES_A_ROUND = 40
CAVEAT = "Each point is the share of games that a bot won from there, with the unseen cards dealt again."
_MOST_WORKERS = 4


class Point(NamedTuple):
    round: int
    position: int  # for Session.seek
    chance: float


class Review:
    """Runs in the background from the moment it is made. Reading it never waits."""

    def __init__(self, session: Session, games: int = GAMES_A_ROUND) -> None:
        starts, outcome = session.round_starts(), session.outcome
        self.total = len(starts) + (outcome is not None)
        self._won = bool(outcome and outcome.won)
        self._end = [Point(session.game.round + 1, session.position, float(self._won))] if outcome else []
        self._workers = [Background() for _ in range(min(cores(), _MOST_WORKERS))]
        self._asked = []
        for number, (position, game) in enumerate(starts):
            assert game.decision is not None
            worker = self._workers[number % len(self._workers)]
            self._asked.append((game.round, position, worker.ask(chance_to_win, game, game.decision.player, games)))
        for worker in self._workers:
            worker.finish()

    @property
    def running(self) -> bool:
        return any(not future.done() for _, _, future in self._asked)

    @property
    def points(self) -> list[Point]:
        """Those known so far, in order. Once all are, the last is the result itself, a round after the last one."""
        found: list[Point] = []
        for round_, position, future in self._asked:
            if not future.done() or future.cancelled():
                return found
            if not future.exception():
                found.append(Point(round_, position, future.result()[0]))
        return found + self._end

    @property
    def turning_point(self) -> int | None:
        """The index of the point after which the chance moved furthest towards the result, if it ever did."""
        points = self.points
        if self.running or len(points) < 2:
            return None
        sign = 1 if self._won else -1
        steps = [sign * (after.chance - before.chance) for before, after in pairwise(points)]
        return steps.index(max(steps)) if max(steps) > 0 else None

    def cancel(self) -> None:
        for worker in self._workers:
            worker.close()
