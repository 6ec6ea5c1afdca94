"""The coach: a page that says what to do, and points at where."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.art.palette import GOLD, SEPIA
from game.ui.scene.node import Node, Picture
from game.ui.table.effects import Arrow
from game.ui.widgets import Button, Label, Pill, Prose
from game.ui.widgets.controls import Action

_HEADING, _DO = "#7a4a12", "#0d5a50"
_NEAR = 60  # what lies right beside the page needs no arrow


class Coaching(NamedTuple):
    title: str
    progress: str
    say: str
    how: str
    next_key: str
    back: Action | None
    next: Action | None
    leave: Action


class Coach(Node):
    def __init__(self) -> None:
        super().__init__(z=75)
        self.page = Node()
        self.next: Button | None = None

    def show(self, coaching: Coaching, box: FRect, rings: Sequence[FRect], aim: FRect | None) -> None:
        self.clear()
        for ring in rings:
            self._add_ring(ring)
        w, h = round(box.w), round(box.h)
        page = self.page = self.add(Picture(box, lambda art: art.parchment(w, h)))
        page.interactive = True
        page.add(Picture((0, 0, w, h), lambda art: art.glow(w, h, GOLD), -1))
        page.add(Label((24, 12, w - 140, 36), coaching.title, 30, "display", _HEADING, "left"))
        page.add(Label((w - 114, 16, 90, 28), coaching.progress, 22, "italic", _HEADING, "right"))
        page.add(Prose((24, 50, w - 48, h - 116), coaching.say, 29, colour=SEPIA, align="left", smallest=20, top=True))
        self._add_footer(coaching, w, h - 62)
        if aim and not aim.colliderect(box.inflate(_NEAR, _NEAR)):
            self.add(Arrow(z=1)).point(box, aim)

    def _add_ring(self, ring: FRect) -> None:
        w, h = round(ring.w), round(ring.h)
        self.add(Picture(ring, lambda art: art.glow(w, h, GOLD)))
        self.add(Picture(ring, lambda art: art.plate(w, h, alpha=0, radius=8, trim=GOLD)))

    def _add_footer(self, coaching: Coaching, w: float, top: float) -> None:
        page, self.next = self.page, None
        page.add(Pill((18, top + 10, 74, 34), "Leave", coaching.leave))
        if coaching.back:
            page.add(Pill((98, top + 10, 70, 34), "Back", coaching.back))
        right = w - 18
        if coaching.next:
            self.next = page.add(Button((right - 270, top, 270, 52), "Next", coaching.next, True, coaching.next_key))
        else:
            page.add(Prose((180, top - 4, right - 180, 60), coaching.how, 25, "bold", _DO, smallest=19))
