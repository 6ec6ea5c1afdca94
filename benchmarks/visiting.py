"""Somebody who goes from screen to screen by mouse, with a stopwatch."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple, ParamSpec, TypeVar

import pygame

from benchmarks.sitting import choose_drivers, pixel_of, post
from game.ui.app import FRAME
from game.ui.launch import open_app
from game.ui.scene.node import Node
from game.ui.screens.waiting import Waiting

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Wait(NamedTuple):
    """In milliseconds."""

    frozen: float  # the longest turn of the window's loop, in which nothing is shown and no input is taken
    whole: float  # until the screen is complete


def in_a_new_process(
    work: Callable[_Arguments, _Result], *args: _Arguments.args, **options: _Arguments.kwargs
) -> _Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *args, **options).result()


class Visitor:
    """Begins at the menu."""

    def __init__(self, size: tuple[int, int]) -> None:
        choose_drivers()
        self.app = open_app(None, size, instant=False)
        self.watch()

    def watch(self, act: Callable[[], object] = lambda: None) -> Wait:
        """Times `act` and the turns that follow, until all that was asked for is on the screen."""
        app, frozen = self.app, 0.0
        began = turn = time.perf_counter()
        act()
        while True:
            app.step()
            now = time.perf_counter()
            frozen = max(frozen, now - turn)
            if not (app.unfinished or isinstance(app.top, Waiting)):
                return Wait(1000 * frozen, 1000 * (now - began))
            app.rest(turn + FRAME)
            turn = time.perf_counter()

    def click(self, target: str | Node) -> Wait:
        """On a node, or on the words of one. Timed from the button's release."""
        if isinstance(target, str):
            named = [node for node in self.app.top.walk() if node.text == target]
            assert named, f"{target} is not on the screen {type(self.app.top).__name__}"
            target = max(named, key=lambda node: node.focusable)
        pos = pixel_of(self.app, target)
        post([pygame.Event(pygame.MOUSEMOTION, pos=pos), pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1)])
        self.watch()
        return self.watch(lambda: post([pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=1)]))

    def press(self, key: str) -> Wait:
        code = pygame.key.key_code(key)
        events = [pygame.Event(kind, key=code, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        return self.watch(lambda: post(events))

    def type(self, text: str) -> Wait:
        return self.watch(lambda: post([pygame.Event(pygame.TEXTINPUT, text=text)]))
