"""Makes pictures and sounds in another process, most wanted first. A thread would stall the frames."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.util import is_exiting
from typing import Generic, Protocol, TypeVar

from game.play import processes
from game.ui import garbage

_NICENESS = 2  # after the window, but before the bots
_log = logging.getLogger(__name__)


class Order(Protocol):
    @property
    def name(self) -> str:
        """Tells apart any two orders whose results differ."""

    def make(self) -> bytes | None: ...


_Order = TypeVar("_Order", bound=Order)


def make_safely(order: Order) -> bytes | None:
    """What cannot be made is done without; the game goes on."""
    try:
        return order.make()
    except Exception:
        _log.exception("Could not make %r", order)
        return None


def _make_and_tidy(order: Order) -> bytes | None:
    made = make_safely(order)
    garbage.give_back()
    return made


class Worker(Generic[_Order]):
    """The process lives only while there is work, and for `idle_seconds` after."""

    def __init__(self, deliver: Callable[[_Order, bytes | None], None], idle_seconds: float = 20) -> None:
        self._deliver, self._idle_seconds = deliver, idle_seconds
        self._urgent: OrderedDict[str, _Order] = OrderedDict()
        self._later: OrderedDict[str, _Order] = OrderedDict()
        self._current: _Order | None = None
        self._changed = threading.Condition()
        self._running = self._closed = False

    def order(self, job: _Order, urgent: bool) -> None:
        name = job.name
        with self._changed:
            if self._closed or name in self._urgent or job == self._current:
                return
            if urgent:
                self._later.pop(name, None)
            (self._urgent if urgent else self._later)[name] = job
            self._changed.notify_all()
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="worker", daemon=True).start()

    def wait(self, timeout: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._urgent or self._later or self._current), timeout)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._urgent.clear()
            self._later.clear()
            self._changed.notify_all()

    def _next(self) -> _Order | None:
        with self._changed:
            self._current = None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._urgent or self._later or self._closed, self._idle_seconds)
            if self._urgent or self._later:
                # The newest urgent order is the likeliest to be still in sight.
                self._current = (self._urgent.popitem() if self._urgent else self._later.popitem(last=False))[1]
            else:
                self._running = False
            return self._current

    def _run(self) -> None:
        process = _started()
        while job := self._next():
            self._deliver(job, _made_by(process, job))
        if process:
            process.stop()


def _started() -> processes.Worker | None:
    """Waits until it answers, by when the first frame has said what it wants most."""
    try:
        process = processes.Worker(_NICENESS)
        process.give(garbage.give_back)
        process.take()
    except (OSError, processes.WorkFailed):
        if not _is_quitting():
            _log.exception("Could not start the process that makes pictures and sounds")
        return None
    return process


def _made_by(process: processes.Worker | None, order: Order) -> bytes | None:
    if process:
        with suppress(processes.WorkFailed):
            process.give(_make_and_tidy, order)
            made: bytes | None = process.take()
            return made
    # With the process gone, slower frames are better than a game without pictures.
    return None if _is_quitting() else make_safely(order)


def _is_quitting() -> bool:
    """A program that multiprocessing itself started stops its processes before its main thread ends."""
    return is_exiting() or not threading.main_thread().is_alive()
