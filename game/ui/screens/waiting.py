"""Work that may be long is done between frames, behind a progress bar."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Generic, TypeVar

from game.play.decks import shelf
from game.storage.campaign_log import describe_log, log_ids
from game.storage.files import MB, StorageError
from game.storage.ledger import ledger
from game.ui.app import App
from game.ui.screens.pages import Sheet
from game.ui.widgets import ProgressBar
from game.ui.widgets.controls import Action

Job = TypeVar("Job")
Result = TypeVar("Result")
_LONG_FILE = MB  # a save of this size takes about a tenth of a second
_UNNOTICED, _SLICE = 0.08, 0.03  # seconds of work before the bar is shown, and between its frames


class Errand(Generic[Job, Result]):
    """Calls `work` with each job, or until a result is `enough`, and `then` with the results."""

    def __init__(
        self,
        title: str,
        jobs: Sequence[Job],
        work: Callable[[Job], Result],
        then: Callable[[list[Result]], object],
        enough: Callable[[Result], bool] = lambda _: False,
    ) -> None:
        self.title, self._jobs, self._work, self._then, self._enough = title, jobs, work, then, enough
        self._results: list[Result] = []

    @property
    def share_done(self) -> float:
        return len(self._results) / len(self._jobs)

    def run(self, app: App, known_to_be_long: bool = False) -> None:
        """Little work is simply done. If the player cancels the wait for more, `then` is never called."""
        if self.work_until(app.deadline(0 if known_to_be_long else _UNNOTICED)):
            self.finish()
        else:
            app.push(Waiting(app, self))

    def work_until(self, deadline: float) -> bool:
        """Says whether all was done in time."""
        while len(self._results) < len(self._jobs):
            if perf_counter() >= deadline:
                return False
            self._results.append(self._work(self._jobs[len(self._results)]))
            if self._enough(self._results[-1]):
                self._jobs = self._jobs[: len(self._results)]
        return True

    def finish(self) -> None:
        self._then(self._results)


class Waiting(Sheet, Generic[Job, Result]):
    def __init__(self, app: App, errand: Errand[Job, Result]) -> None:
        super().__init__(app, "waiting", errand.title)
        self._errand = errand
        self._bar = self.panel.add(ProgressBar(self.at["bar"], errand.share_done))
        self.add_buttons([("Cancel", self.close)], gold=None)
        self.tweens.after(0, self._work)

    def _work(self) -> None:
        done = self._errand.work_until(self.app.deadline(_SLICE))
        self._bar.set(self._errand.share_done)
        self.tweens.after(0, self._finish if done else self._work)

    def _finish(self) -> None:
        self.close()
        self._errand.finish()


def is_long(path: str | Path | None) -> bool:
    """A large file is read in one go, so the player is told of the wait before it begins."""
    with suppress(OSError, ValueError):
        return path is not None and Path(path).stat().st_size > _LONG_FILE
    return False


def with_decks(app: App, then: Action) -> None:
    """Once the player's decks are in memory."""
    Errand("Reading your decks", shelf().unread(), shelf().read_ahead, lambda _: then()).run(app)


def with_records(app: App, then: Action) -> None:
    """Once the records are in memory."""
    Errand("Reading your records", ledger().unread(), lambda _: ledger().read_on(), lambda _: then()).run(app)


def with_logs(app: App, then: Action) -> None:
    """Once the campaign logs are in memory."""
    ids = []
    with suppress(StorageError):  # the list of campaigns tells of it
        ids = log_ids()
    Errand("Reading your campaigns", ids, describe_log, lambda _: then()).run(app)
