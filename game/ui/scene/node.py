"""A node: a rectangle with a picture, children and a transform."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

import pygame
from pygame import FRect, Surface

if TYPE_CHECKING:
    from game.ui.art import Art
    from game.ui.input.intents import Intent
    from game.ui.scene.screen import Screen

Point = tuple[float, float]
Box = tuple[float, float, float, float] | FRect
Painter = Callable[["Art"], Surface | None]
N = TypeVar("N", bound="Node")
_depth = attrgetter("z")


class Node:
    """Lengths are design units: pixels of a 1920×1080 window.

    `x` and `y` place the top left corner in the parent. `scale` and `alpha` pass on to children; `angle` (clockwise,
    about the centre) turns only the node's own picture, so that tokens stay upright on a turned card.
    """

    interactive = False  # the pointer can hit it
    focusable = False
    draggable = False
    typing = False  # while it has the focus, keys are text
    clips = False  # children are cut off at its edge
    opaque = False  # it hides whatever is drawn before it
    patient: bool | None = None  # a picture that must be painted anew may come a few frames late; None: as its parent
    settled = False  # it seldom changes, nor does anything drawn before it
    anchor: Point = (0.5, 0.5)  # where in the rectangle a picture of another size sits
    text = ""  # the words that its picture shows
    tip = ""  # shown while it is hovered or focused

    def __init__(self, box: Box = (0, 0, 0, 0), z: float = 0) -> None:
        self.x, self.y, self.w, self.h = box
        self.z = z
        self.angle = 0.0
        self.scale = 1.0
        self.squeeze = 1.0  # of the picture's width, for flips
        self.alpha = 1.0
        self.visible = True
        self.enabled = True
        self.hovered = False
        self.parent: Node | None = None
        self.children: list[Node] = []
        self.picture: Surface | None = None
        self.painted_for: int | None = None  # the version of the art that `picture` came from
        self._posed: tuple[object, Surface] | None = None

    def add(self, child: N) -> N:
        child.remove()
        child.parent = self
        self.children.append(child)
        return child

    def remove(self) -> None:
        if self.parent:
            self.parent.children.remove(self)
            self.parent = None
            self.drop_pictures()

    def clear(self) -> None:
        self.set_children([])

    def set_children(self, children: list[Node]) -> None:
        """Those that are its children already keep their pictures."""
        for child in set(self.children).difference(children):
            child.parent = None
            child.drop_pictures()
        for child in children:
            if child.parent is not self:
                child.remove()
                child.parent = self
        self.children = children

    def drop_pictures(self) -> None:
        """Nodes refer to one another, so one that has gone would keep its pictures until the collector next runs."""
        self.picture = self.painted_for = self._posed = None
        for child in self.children:
            child.drop_pictures()

    def walk(self) -> Iterator[Node]:
        """This node and all below it that are visible, back to front."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.visible:
                yield node
                if node.children:
                    waiting += node.in_order()[::-1]

    def in_order(self) -> list[Node]:
        return sorted(self.children, key=_depth)

    def lineage(self) -> Iterator[Node]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    @property
    def screen(self) -> Screen:
        assert self.parent, "the node is on no screen"
        return self.parent.screen

    def place(self, box: Box) -> None:
        if (box[2], box[3]) != (self.w, self.h):
            self.repaint()
        self.x, self.y, self.w, self.h = box

    @property
    def center(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @center.setter
    def center(self, point: Point) -> None:
        self.x, self.y = point[0] - self.w / 2, point[1] - self.h / 2

    def frame(self) -> tuple[float, float, float]:
        """The window position of the top left corner, and the scale in force."""
        x, y, scale = self.parent.frame() if self.parent else (0.0, 0.0, 1.0)
        inset = (1 - self.scale) / 2
        return x + (self.x + self.w * inset) * scale, y + (self.y + self.h * inset) * scale, scale * self.scale

    def rect(self) -> FRect:
        """The upright rectangle around it, in the window's design units."""
        x, y, scale = self.frame()
        if not self.angle:
            return FRect(x, y, self.w * scale, self.h * scale)
        cos, sin = abs(math.cos(math.radians(self.angle))), abs(math.sin(math.radians(self.angle)))
        w, h = (self.w * cos + self.h * sin) * scale, (self.w * sin + self.h * cos) * scale
        return FRect(x + (self.w * scale - w) / 2, y + (self.h * scale - h) / 2, w, h)

    def local(self, point: Point) -> Point:
        x, y, scale = self.frame()
        return (point[0] - x) / scale, (point[1] - y) / scale

    def hit(self, point: Point) -> Node | None:
        """The frontmost interactive node under a point that is given in the parent's units."""
        if not (self.visible and (self.interactive or self.children)) or self.alpha <= 0 or self.scale <= 0:
            return None
        u, v = (point[0] - self.x - self.w / 2) / self.scale, (point[1] - self.y - self.h / 2) / self.scale
        across, down = pygame.Vector2(u, v).rotate(-self.angle) if self.angle else (u, v)
        inside = abs(across) <= self.w / 2 and abs(down) <= self.h / 2
        if self.children and (inside or not self.clips):
            for child in reversed(self.in_order()):
                if found := child.hit((u + self.w / 2, v + self.h / 2)):
                    return found
        return self if inside and self.interactive else None

    def paint(self, art: Art) -> Surface | None:
        """Its picture, kept until `repaint`, a resize or the arrival of an illustration."""
        return None

    def repaint(self) -> None:
        self.painted_for = None

    def posed(self, picture: Surface, scale: float) -> Surface:
        """The picture turned, scaled and squeezed."""
        angle = round(self.angle, 1) % 360
        pose = picture, angle, round(scale, 3), round(self.squeeze, 2)
        if self._posed is None or self._posed[0] != pose:
            w, h = picture.size
            if angle % 90 == 0 or self.squeeze != 1:
                size = max(1, round(w * scale * self.squeeze)), max(1, round(h * scale))
                picture = pygame.transform.smoothscale(picture, size) if size != (w, h) else picture
                picture = pygame.transform.rotate(picture, -angle) if angle else picture
            else:
                # rotozoom smooths only between the picture's own pixels, so a clear margin softens its outline.
                framed = Surface((w + 4, h + 4), pygame.SRCALPHA)
                framed.blit(picture, (2, 2))
                picture = pygame.transform.rotozoom(framed, -angle, scale)
            self._posed = pose, picture
        return self._posed[1]

    def handle(self, intent: Intent) -> bool:
        """Answer an intent, or return False to pass it to the parent."""
        return False

    def hover(self, hovered: bool) -> None:
        """A pointer or a focus came or went."""
        self.hovered = hovered

    def take_keys(self, taken: bool) -> None:
        """The keyboard's focus came or went, whether or not its brackets are shown."""

    def reveal(self, node: Node) -> None:
        """A node below this one took the focus; a scrolling node brings it into sight."""


class Picture(Node):
    """A node that shows what `painter(art)` returns."""

    def __init__(self, box: Box, painter: Painter, z: float = 0) -> None:
        super().__init__(box, z)
        self.painter = painter

    def paint(self, art: Art) -> Surface | None:
        return self.painter(art)

    def show(self, painter: Painter) -> None:
        self.painter = painter
        self.repaint()
