"""Work done in other processes, so that it takes nothing from the table."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any

LOW_PRIORITY = 10


class WorkFailed(RuntimeError):
    """The work raised, or its process is gone."""


class Worker:
    """One process that calls a function at a time. It is spawned, since forking a process with a window is unsafe."""

    def __init__(self, niceness: int = LOW_PRIORITY) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with _ctrl_c_held_back():
            self._process.start()
        far_end.close()

    def give(self, function: Callable[..., Any], *arguments: Any) -> None:
        try:
            self._line.send((function, arguments))
        except OSError as error:
            raise WorkFailed("The bot's process has stopped.") from error

    def take(self) -> Any:
        """Waits for what the function returned."""
        try:
            failure, answer = self._line.recv()
        except (EOFError, OSError) as error:
            raise WorkFailed("The bot's process has stopped.") from error
        if failure:
            raise WorkFailed(failure)
        return answer

    def interrupt(self) -> None:
        """From any thread: whoever is waiting to take gets WorkFailed."""
        self._process.kill()

    def stop(self) -> None:
        self.interrupt()
        self._process.join()
        self._line.close()

    @staticmethod
    def finished(workers: Iterable[Worker], timeout: float | None) -> list[Worker]:
        """Those with an answer to take, waiting so long for the first."""
        busy = list(workers)
        ready = wait([worker._line for worker in busy], timeout)
        return [worker for worker in busy if worker._line in ready]


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new process inherits this, so Ctrl+C cannot end it in a traceback before it has come to `_serve`."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would lift the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(line: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which stops its workers
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        while True:
            function, arguments = line.recv()
            line.send(_attempt(function, arguments))
    except (EOFError, OSError):
        return


def _attempt(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "", function(*arguments)
    except Exception as error:
        return f"{type(error).__name__}: {error}", None


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
