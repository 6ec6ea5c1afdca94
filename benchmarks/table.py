"""Frames and input at a crowded four-player table, played by mouse while four pads move their foci.

A frame is a turn of the window's loop in which anything happened, without the rest that follows it. An input is a
movement, press or release of the mouse at a random moment of that rest, timed until its answer is on the screen.
Both are taken at 1920×1080 and at 3840×2160.
"""

import random
import statistics
import threading
import time
from collections.abc import Sequence

import pygame

from benchmarks.pictures import fill_cache
from benchmarks.posing import crowded
from benchmarks.sitting import SIZES, Player, choose_drivers, post
from benchmarks.visiting import in_a_new_process
from game.play.session import Session
from game.ui.app import FRAME, NAP, App
from game.ui.input.intents import pad_name
from game.ui.launch import close_app, open_app
from game.ui.table.screen import TableScreen

FRAMES = {"1080p": 2000, "4k": 600}
SUFFIXES = {"1080p": "", "4k": "_4k"}  # others rely on the names frame_ms_p99 and input_ms_p99
PADS, PAD_EVERY = 4, 4  # frames between one pad's move and the next's: each moves about four times a second


class _Stopwatch:
    def __init__(self, app: App) -> None:
        self._app, self._rng, self._chance, self._turns = app, random.Random(1), random.Random(1), 0
        self._busy, self._next, self._posted = False, time.perf_counter(), 0.0
        self.frames: list[float] = []
        self.inputs: list[float] = []
        app.devices.seats.update({pad_name(pad): (pad,) for pad in range(PADS)})

    def turn(self, events: Sequence[pygame.Event]) -> None:
        if events:
            hand = threading.Timer(self._chance.uniform(0, self._next - time.perf_counter()), self._post, [events])
            hand.start()
            self._app.rest(self._next)
            hand.join()
        elif self._busy:
            self._app.rest(self._next)
        self._turns += 1
        if self._turns % PAD_EVERY == 0:
            self._steer(self._turns // PAD_EVERY % PADS)
        began = time.perf_counter()
        self._busy = self._app.step()
        now = time.perf_counter()
        self._next = began + FRAME if self._busy else now + NAP
        if self._busy and events:
            self.inputs.append(1000 * (now - self._posted))
        elif self._busy:
            self.frames.append(1000 * (now - began))

    def _post(self, events: Sequence[pygame.Event]) -> None:
        self._posted = time.perf_counter()
        post(events)

    def _steer(self, pad: int) -> None:
        button = self._rng.randrange(pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_RIGHT + 1)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(pygame.Event(kind, instance_id=pad, button=button))


def measure() -> dict[str, float]:
    fill_cache(for_4k_too=True)
    return {
        figure + SUFFIXES[name]: value
        for name, size in SIZES.items()
        for figure, value in in_a_new_process(_play, size, FRAMES[name]).items()
    }


def _play(size: tuple[int, int], frames: int) -> dict[str, float]:
    choose_drivers()
    session = Session.of(crowded(4), keep=True)
    app = open_app(session, size, instant=False)
    while app.step() and app.unfinished:
        pass
    watch, table = _Stopwatch(app), app.top
    assert isinstance(table, TableScreen)
    player = Player(app, FRAME, watch.turn)
    while len(watch.frames) < frames and session.prompt:
        player.move(table)
    close_app(app)
    return {
        "frame_ms_median": statistics.median(watch.frames),
        "frame_ms_p99": statistics.quantiles(watch.frames, n=100, method="inclusive")[-1],
        "input_ms_median": statistics.median(watch.inputs),
        "input_ms_p99": statistics.quantiles(watch.inputs, n=100, method="inclusive")[-1],
    }
