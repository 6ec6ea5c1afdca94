"""Keeps a game on disk as it is played, on a thread of its own."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.play.courtesy import give_way, waive
from game.play.history import Step
from game.play.saving import enter_in_campaign_log, steps_after, whole_save
from game.storage.files import StorageError
from game.storage.records import Record, add_record
from game.storage.save_schema import Addition, Setup, Status
from game.storage.saves import append, write_save
from game.storage.shelf import autosave_path, autosaves_folder, backup_path, delete_save


class Autosave:
    def __init__(self, setup: Setup, resumed: Path | None = None) -> None:
        self.path = autosave_path(setup.id)
        self._setup = setup
        self._resumed = resumed if resumed and resumed.resolve().parent == autosaves_folder().resolve() else None
        self._resumed_size = _size(self._resumed)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._jobs: deque[Future[str]] = deque()
        self._written: Step | None = None  # the last step in the file; None if the file must be written anew
        self._size = 0
        self._unsaved: tuple[Step, Status, Record | None] | None = None  # what the disk last refused

    def keep(self, last: Step, status: Status, record: Record | None) -> None:
        """Returns at once. With a record, the game is over and its autosave becomes its replay."""
        self._jobs.append(self._thread.submit(self._keep, last, status, record))

    def take_problems(self) -> list[str]:
        problems = []
        while self._jobs and self._jobs[0].done():
            problems.append(self._jobs.popleft().result())
        return [problem for problem in problems if problem]

    def wait(self) -> None:
        """What the disk has refused is tried once more: the player may have made room since their last move."""
        if self._jobs:
            waive()
            self._jobs[-1].result()
        if self._unsaved:
            self.keep(*self._unsaved)
            self._jobs[-1].result()

    def _keep(self, last: Step, status: Status, record: Record | None) -> str:
        notice = ""
        for step in steps_after(last, self._written):
            give_way()
            _ = step.stored
        give_way()
        try:
            if record:
                notice = self._finish(last, status, record)
            else:
                self._write(last, status)
        except StorageError as error:
            before, self._unsaved = self._unsaved, (last, status, record)
            if before and bool(before[2]) == bool(record):
                return ""
            what = "This game could not be recorded." if record else "The game is not being saved, but you can play on."
            return f"{what} {error}"
        recovered, self._unsaved = self._unsaved, None
        return notice or ("The game is being saved again." if recovered else "")

    def _write(self, last: Step, status: Status) -> None:
        written, self._written = self._written, None
        if written is None or not self._appended(written, last, status):
            self._size = write_save(self.path, whole_save(self._setup, status, last))
            self._retire_resumed()
        self._written = last

    def _appended(self, written: Step, last: Step, status: Status) -> bool:
        steps = [step.stored for step in steps_after(last, written)]
        addition = Addition(kept=last.index + 1 - len(steps), steps=steps, status=status)
        try:
            self._size = append(self.path, self._size, addition)
        except StorageError:  # the file was moved, changed or has grown too large
            return False
        return True

    def _finish(self, last: Step, status: Status, record: Record) -> str:
        write_save(record.replay, whole_save(self._setup, status, last))
        add_record(record)
        # Should this fail, the autosave stays, and the last move can be made again.
        notice = enter_in_campaign_log(last.game) if record.won else ""
        self._written = None
        self._retire_resumed()
        delete_save(self.path)
        return notice

    def _retire_resumed(self) -> None:
        """The previous sitting's file becomes this one's backup, unless another running copy has played on in it."""
        resumed, self._resumed = self._resumed, None
        if resumed and _size(resumed) == self._resumed_size:
            with suppress(OSError):
                backup_path(self.path).parent.mkdir(parents=True, exist_ok=True)
                resumed.replace(backup_path(self.path))
                backup_path(resumed).unlink(missing_ok=True)


def _size(path: Path | None) -> int | None:
    with suppress(OSError):
        return path.stat().st_size if path else None
    return None
