"""A screen: the root of a scene, with its own motion and one focus for each device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.ui.art import Art
from game.ui.input.focus import neighbour
from game.ui.input.intents import Intent
from game.ui.scene.node import Node, Point
from game.ui.scene.tween import Tweens

if TYPE_CHECKING:
    from game.ui.app import App

WIDTH, HEIGHT = 1920, 1080


class Backdrop(Node):
    opaque = True

    def __init__(self, name: str) -> None:
        super().__init__(z=-1000)
        self.name = name

    def paint(self, art: Art) -> Surface:
        return art.backdrop(self.name, round(self.w * art.scale), round(self.h * art.scale))


class Veil(Node):
    """Dims what lies under an overlay."""

    def paint(self, art: Art) -> Surface:
        return art.veil(round(self.w * art.scale), round(self.h * art.scale))


class Screen(Node):
    """It measures 1920×1080 and is centred in the window; `bounds` is the whole window in its units.

    With no `backdrop` it is an overlay: the screens below stay in sight, dimmed, and take no input.
    """

    fleeting = False  # it is about one position of the game, and closes when that is left
    owners: tuple[int, ...] = ()  # if an overlay is only for these seats: the others go on with the screen below

    def __init__(self, app: App, backdrop: str | None = "menu") -> None:
        super().__init__((0, 0, WIDTH, HEIGHT))
        self.app = app
        self.overlay = backdrop is None
        self.ground = self.add(Veil(z=-1000) if backdrop is None else Backdrop(backdrop))
        self.tweens = Tweens()
        self.tweens.now, self.tweens.speed = app.now, app.speed
        self.bounds = FRect(0, 0, WIDTH, HEIGHT)
        self._foci: dict[str, Node] = {}
        self._home: Node | None = None
        self._fit()

    @property
    def screen(self) -> Screen:
        return self

    def fit_window(self) -> None:
        if self._fit():
            self.resized()

    def _fit(self) -> bool:
        w, h = self.app.size
        before, self.x, self.y = self.bounds, (w - WIDTH) / 2, (h - HEIGHT) / 2
        self.bounds = FRect(-self.x, -self.y, w, h)
        self.ground.place(self.bounds)
        return before != self.bounds

    def resized(self) -> None:
        """`bounds` changed."""

    def toast_spot(self, size: Point) -> Point | None:
        """The top middle of a stack of toasts of this size, if not their usual one."""
        return None

    def entered(self) -> None:
        """It came to the top: when pushed, and when the screen above it closed."""

    def closed(self) -> None:
        """It left the stack."""

    def tick(self) -> None:
        """Called on every turn of the loop while it is in sight. Call `app.wake()` after changing the scene."""

    def idle(self) -> None:
        """Called on turns of a window's loop in which nothing happened: time to paint ahead, until OutOfTime."""

    def close(self) -> None:
        self.app.pop(self)

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "back" and len(self.app.screens) > 1:
            self.close()
            return True
        return False

    def focusables(self) -> list[Node]:
        return [node for node in self.walk() if node.focusable and node.enabled]

    def focus(self, device: str) -> Node | None:
        """What a device's focus is on. A focus on something that has gone falls back to the last one set for all."""
        if node := self._if_there(self._foci.get(device)) or self._if_there(self._home):
            return node
        self._home = next(iter(self.focusables()), None)
        return self._home

    def own_focus(self, device: str) -> Node | None:
        """Like `focus`, but None if what it was on has gone."""
        return self._if_there(self._foci.get(device, self._home))

    def _if_there(self, node: Node | None) -> Node | None:
        line = list(node.lineage()) if node and node.enabled and node.focusable else []
        return node if line and line[-1] is self and all(member.visible for member in line) else None

    def set_focus(self, node: Node | None, device: str | None = None) -> None:
        """Move one device's focus, or every device's."""
        if device is None:
            self._foci, self._home = {}, node
        elif node:
            self._foci[device] = node
        if node:
            for ancestor in node.lineage():
                ancestor.reveal(node)

    def move_focus(self, intent: Intent) -> None:
        start, nodes = self.focus(intent.device), self.focusables()
        if start is None or start not in nodes:
            return
        if intent.kind == "move":
            self.set_focus(neighbour(start, intent.delta, nodes), intent.device)
        else:
            step = 1 if intent.kind == "next" else -1
            self.set_focus(nodes[(nodes.index(start) + step) % len(nodes)], intent.device)
