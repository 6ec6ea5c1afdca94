"""What lies over every screen: each device's focus, the tooltip and toasts."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, INK
from game.ui.scene.node import Node, Picture, Point
from game.ui.widgets.plain import Prose

TEXT_SIZE, PADDING, TOAST_GAP = 24, 14, 8


class Note(Picture):
    """A few words on a plate of their own size."""

    def __init__(self, art: Art, text: str, widest: float, trim: str = BRASS, markup: bool = True) -> None:
        super().__init__((0, 0, 0, 0), lambda art: art.plate(self.w, self.h, INK, 0.97, 8, trim))
        size = round(TEXT_SIZE * art.text_scale)
        width = round(min(widest, max(art.measure(line, size, "bold") for line in text.split("\n")) + 8))
        self.words = self.add(Prose((PADDING, 10, width, 0), text, TEXT_SIZE, align="left", markup=markup).grow(art))
        self.w, self.h = width + 2 * PADDING, round(self.words.h) + 20

    def stand_by(self, rect: FRect, window: FRect) -> None:
        """Above the rectangle if there is room, else below it, and within the window."""
        y = rect.top - self.h - 12 if rect.top - self.h > window.top + 70 else rect.bottom + 12
        self.x, self.y = FRect(rect.centerx - self.w / 2, y, self.w, self.h).clamp(window.inflate(-12, -12)).topleft


class Ring(NamedTuple):
    rect: FRect
    colour: str
    seat: int | None


class Glass(Node):
    def __init__(self) -> None:
        super().__init__()
        self._rings = self.add(Node())
        self._ringed: list[Ring] = []
        self.tooltip: Note | None = None
        self.toasts: list[Note] = []

    def show_foci(self, foci: list[Ring]) -> None:
        if foci == self._ringed:
            return
        self._ringed = foci
        self._rings.clear()
        for index, (rect, colour, seat) in enumerate(foci):
            sharing = sum(other.rect == rect for other in foci[:index])
            self._rings.add(_ring(rect.inflate(12 * sharing, 12 * sharing), colour))
            if seat is not None:
                self._rings.add(flag((rect.left - 8 + 28 * sharing, rect.bottom + 4), seat, 26, colour))

    def show_tip(self, art: Art, node: Node | None) -> None:
        text = node.tip if node and all(toast.words.text != node.tip for toast in self.toasts) else ""
        if self.tooltip and self.tooltip.words.text != text:
            self.tooltip.remove()
            self.tooltip = None
        if node and text:
            self.tooltip = self.tooltip or self.add(Note(art, text, 460))
            self.tooltip.stand_by(node.rect(), FRect(0, 0, self.w, self.h))

    def add_toast(self, art: Art, text: str) -> Note:
        for old in [toast for toast in self.toasts if toast.words.text == text] + self.toasts[:-2]:
            self.drop_toast(old)
        self.toasts.append(self.add(Note(art, text, 900, GOLD, markup=False)))
        return self.toasts[-1]

    def drop_toast(self, toast: Note) -> None:
        if toast in self.toasts:
            self.toasts.remove(toast)
            toast.remove()

    def stack_toasts(self, spot_for: Callable[[Point], Point | None]) -> None:
        if not self.toasts:
            return
        size = max(toast.w for toast in self.toasts), sum(toast.h + TOAST_GAP for toast in self.toasts) - TOAST_GAP
        x, y = spot_for(size) or (self.w / 2, 70)
        for toast in self.toasts:
            toast.x, toast.y = x - toast.w / 2, y
            y += toast.h + TOAST_GAP


def flag(at: Point, seat: int, size: float, colour: str) -> Picture:
    return Picture((*at, 0, 0), lambda art: art.seat_flag(seat, size, colour))


def _ring(rect: FRect, colour: str) -> Picture:
    # Sizes are rounded, so that a focus on a moving card does not paint new brackets for every frame.
    return Picture(rect, lambda art: art.brackets(round(rect.w / 4) * 4, round(rect.h / 4) * 4, colour))
