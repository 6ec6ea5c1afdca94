"""The deck lab: many games on all cores, with progress and cancel."""

from __future__ import annotations

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from game.play.processes import LOW_PRIORITY, Worker, WorkFailed, cores
from game.play.trials import Difference, Report, Result, Trial, compare, play_trial

CAVEAT = "These are a bot's results. You may do better, or worse, with the same cards."
_CANCEL_CHECK_SECONDS = 0.1


def results(
    trials: Sequence[Trial],
    seeds: Sequence[int],
    jobs: int,
    cancelled: Callable[[], bool] = lambda: False,
    niceness: int = LOW_PRIORITY,
) -> Generator[tuple[int, Result], None, None]:
    """Every trial on every seed, in `jobs` other processes: each result as it comes, after its trial's number."""
    waiting = ((number, seed) for seed in seeds for number in range(len(trials)))
    workers: list[Worker] = []
    busy: dict[Worker, int] = {}

    def hand_out(worker: Worker) -> None:
        if task := next(waiting, None):
            worker.give(play_trial, trials[task[0]], task[1])
            busy[worker] = task[0]

    try:
        for _ in range(min(jobs, len(trials) * len(seeds))):
            workers.append(Worker(niceness))
            hand_out(workers[-1])
        while busy and not cancelled():
            for worker in Worker.finished(busy, _CANCEL_CHECK_SECONDS):
                done = busy.pop(worker), worker.take()
                hand_out(worker)
                yield done
    finally:
        for worker in workers:
            worker.stop()


class Lab:
    """Runs in the background from the moment it is made. Reading it never waits."""

    def __init__(self, trials: Sequence[Trial], games: int, first_seed: int = 0, jobs: int | None = None) -> None:
        """Raises SetupError."""
        for trial in trials:
            trial.start(first_seed)
        self.total = games * len(trials)
        self.problem = ""  # why it stopped early, unless it was cancelled
        self._found: list[list[Result]] = [[] for _ in trials]
        self._cancelled = threading.Event()
        coming = results(trials, range(first_seed, first_seed + games), jobs or cores(), self._cancelled.is_set)
        self._thread = threading.Thread(target=self._collect, args=(coming,), daemon=True)
        self._thread.start()

    def _collect(self, coming: Generator[tuple[int, Result], None, None]) -> None:
        try:
            with closing(coming):
                for number, result in coming:
                    self._found[number].append(result)
        except (WorkFailed, OSError) as error:
            self.problem = f"The lab stopped early. {error}"

    @property
    def played(self) -> int:
        return sum(len(found) for found in self._found)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def reports(self) -> list[Report]:
        """One for each trial, of the games played so far."""
        return [Report(tuple(found)) for found in self._found]

    @property
    def difference(self) -> Difference:
        """The second trial against the first."""
        first, second = self.reports
        return compare(first, second)

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self) -> None:
        self._thread.join()
