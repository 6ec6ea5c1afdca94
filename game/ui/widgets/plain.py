"""Widgets that only show something."""

from typing import Literal

from pygame import Surface

from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, INK, IVORY
from game.ui.scene.node import Box, Node, Picture

Align = Literal["left", "center", "right"]
_ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}


class Words(Node):
    def __init__(self, box: Box, text: str, size: float, face: str, colour: str, smallest: float | None) -> None:
        super().__init__(box)
        self.text, self.size, self.face, self.colour = text, size, face, colour
        self.smallest = min(size, max(16, size * 0.7)) if smallest is None else smallest

    def set(self, text: str, colour: str | None = None) -> None:
        if (text, colour or self.colour) != (self.text, self.colour):
            self.text, self.colour = text, colour or self.colour
            self.repaint()


class Label(Words):
    """One line. It grows with the text-size setting as far as its box allows, and shrinks to fit.

    With `elide`, for players' own words, it may end in an ellipsis without counting as clipped.
    """

    def __init__(
        self,
        box: Box,
        text: str,
        size: float = 26,
        face: str = "body",
        colour: str = IVORY,
        align: Align = "center",
        *,
        smallest: float | None = None,
        outline: float = 0,
        elide: bool = False,
    ) -> None:
        super().__init__(box, text, size, face, colour, smallest)
        self.anchor, self.outline, self.elide = (_ANCHORS[align], 0.5), outline, elide

    def fitted(self, art: Art) -> tuple[str, float]:
        size = min(round(self.size * art.text_scale), max(self.size, int(self.h / 1.15)))
        return art.fit(self.text, self.w, size, self.face, min(size, self.smallest))

    def paint(self, art: Art) -> Surface | None:
        text, size = self.fitted(art)
        return art.text(text, size, self.face, self.colour, self.outline) if text else None


class Prose(Words):
    """Wrapped text with *bold* and [icons], at the largest size that fits its box."""

    def __init__(
        self,
        box: Box,
        text: str,
        size: float = 26,
        face: str = "body",
        colour: str = IVORY,
        align: Literal["left", "center"] = "center",
        *,
        smallest: float | None = None,
        markup: bool = True,
        top: bool = False,
    ) -> None:
        super().__init__(box, text, size, face, colour, smallest)
        self.align, self.markup, self.anchor = align, markup, (0.5, 0 if top else 0.5)

    def height(self, art: Art, size: float | None = None) -> float:
        return art.prose_height(self.text, self.w, size or round(self.size * art.text_scale), self.face, self.markup)

    def grow(self, art: Art) -> "Prose":
        """Take the height that the text needs."""
        self.h = self.height(art)
        return self

    def fitted_size(self, art: Art) -> float:
        size = round(self.size * art.text_scale)
        while size > self.smallest and self.height(art, size) > self.h:
            size -= 1
        return size

    def paint(self, art: Art) -> Surface | None:
        if not self.text:
            return None
        return art.prose(self.text, self.w, self.fitted_size(art), self.colour, self.face, self.align, self.markup)


class Panel(Node):
    """A dark pane with gilt corners."""

    def __init__(self, box: Box, trim: str = BRASS, shade: float = 0.8, weight: float = 1) -> None:
        super().__init__(box)
        self.trim, self.shade, self.weight = trim, shade, weight

    def set_trim(self, trim: str) -> None:
        self.trim = trim
        self.repaint()

    def paint(self, art: Art) -> Surface:
        return art.panel(round(self.w), round(self.h), self.trim, self.shade, self.weight)


class ProgressBar(Node):
    def __init__(self, box: Box, value: float = 0, colour: str = GOLD) -> None:
        super().__init__(box)
        self.colour = colour
        self._fill = self.add(Picture((0, 0, 0, 0), lambda art: None))
        self.set(value)

    def set(self, value: float) -> None:
        """From 0 to 1."""
        self.value = min(1, max(0, value))
        w, h = round((self.w - 4) * self.value), self.h - 4
        self._fill.place((2, 2, w, h))
        self._fill.show(lambda art: art.plate(w, h, self.colour, radius=min(w, h) / 2) if w > 1 else None)

    def paint(self, art: Art) -> Surface:
        return art.plate(self.w, self.h, INK, 0.9, self.h / 2, BRASS)
