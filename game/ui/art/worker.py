"""Makes pictures and sounds in another process, most wanted first. A thread would stall the frames."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Generic, Protocol, TypeVar

from game.ui import garbage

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


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
    try:
        pipe.send(None)
        while True:
            pipe.send(make_safely(pipe.recv()))
            garbage.give_back()
    except (EOFError, OSError):
        return  # the window has closed its end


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
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        with pipe:
            with far_end:
                try:
                    context.Process(target=_serve, args=(far_end,), daemon=True).start()
                except OSError:
                    _log.exception("Could not start the process that makes pictures and sounds")
            # By the time that the process has started, the first frame has said what it wants most.
            with suppress(EOFError, OSError):
                pipe.recv()
            while job := self._next():
                try:
                    pipe.send(job)
                    made = pipe.recv()
                except (EOFError, OSError):
                    # With the process gone, slower frames are better than a game without pictures.
                    made = make_safely(job) if threading.main_thread().is_alive() else None
                self._deliver(job, made)
