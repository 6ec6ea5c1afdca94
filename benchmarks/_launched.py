"""The `lotr-table` command, made to say when it has drawn the table, and then to measure one thing and leave."""

import sys
import time
from collections.abc import Callable

from game.cli import main
from game.ui.app import FRAME, App

SETTLE_SECONDS = 2  # in which the table paints zooms ahead
REST_SECONDS = 4
_loop = App.loop


def _rest(app: App) -> list[float]:
    """The share of a core that a still table takes, in percent."""
    app.art.wait(120)
    for seconds in (SETTLE_SECONDS, REST_SECONDS):
        app.step()
        app.running = True
        app.timers.after(seconds, app.quit)
        cpu, wall = time.process_time(), time.perf_counter()
        _loop(app)
    return [100 * (time.process_time() - cpu) / (time.perf_counter() - wall)]


def _pictures(app: App) -> list[float]:
    """Seconds until the pictures in sight are there, and the longest frame meanwhile in milliseconds."""
    began, longest = time.perf_counter(), 0.0
    while app.art.gallery.awaits_what_is_shown or app.unfinished:
        turn = time.perf_counter()
        app.step()
        longest = max(longest, time.perf_counter() - turn)
        app.rest(turn + FRAME)
    return [time.perf_counter() - began, 1000 * longest]


_MEASURES: dict[str, Callable[[App], list[float]]] = {"nothing": lambda app: [], "rest": _rest, "pictures": _pictures}


def _watched(app: App) -> None:
    app.step()
    while app.unfinished:
        app.step()
    assert app.session and app.session.prompt
    print("table drawn", flush=True)
    print("table", *_MEASURES[sys.argv[1]](app), flush=True)


if __name__ == "__main__":
    App.loop = _watched  # type: ignore[method-assign, assignment]
    main(sys.argv[2:])
