"""Somebody at the table, for the benchmarks that need a window."""

import os
import random
from collections.abc import Callable, Sequence

import pygame

from game.ui.app import App
from game.ui.scene.node import Node
from game.ui.table.screen import TableScreen
from game.ui.window import NoDisplay, start_display

SIZE = (1920, 1080)
SIZES = {"1080p": SIZE, "4k": (3840, 2160)}
LOOK_SECONDS = 0.4


def choose_drivers() -> None:
    """A real window if there is a display. Sounds are mixed, but not heard."""
    try:
        start_display()
    except NoDisplay:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.quit()
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


def post(events: Sequence[pygame.Event]) -> None:
    for event in events:
        pygame.event.post(event)


def pixel_of(app: App, node: Node) -> tuple[float, float]:
    x, y = node.rect().center
    return x * app.art.scale, y * app.art.scale


class Player:
    """Plays at random by mouse. Each `turn` posts the events, `frame` seconds later on the table’s clock."""

    def __init__(self, app: App, frame: float, turn: Callable[[Sequence[pygame.Event]], object]) -> None:
        self._app, self._frame, self._turn, self._rng = app, frame, turn, random.Random(1)
        self.now = app.now
        app.clock = lambda: self.now

    def step(self, *events: pygame.Event) -> None:
        self.now += self._frame
        self._turn(events)

    def point(self, node: Node, click: bool) -> None:
        pos = pixel_of(self._app, node)
        self.step(pygame.Event(pygame.MOUSEMOTION, pos=pos))
        for _ in range(round(LOOK_SECONDS / self._frame)):
            self.step()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * click:
            self.step(pygame.Event(kind, pos=pos, button=1))

    def move(self, table: TableScreen) -> None:
        """Read a card, click a choice, and watch what follows."""
        board, rng = table.board, self._rng
        self.point(rng.choice(list(board.cards.nodes.values())), click=False)
        legal = {card: node for card, node in board.cards.nodes.items() if node.look.legal}
        asked: list[Node] = [node for card, node in legal.items() if card in board.sight.moves.answers]
        choices = asked or board.prompt.options or list(legal.values())
        eager = rng.random() < (0.9 if asked else 0.3)
        if chosen := rng.choice(choices) if choices and (eager or not board.prompt.button) else board.prompt.button:
            self.point(chosen, click=True)
        while self._app.top is not table and table.prompt:
            self.point(self._app.top.focusables()[-1], click=True)
        while table.tweens.moving:
            self.step()
