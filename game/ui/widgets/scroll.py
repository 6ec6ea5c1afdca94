"""Lists and grids that scroll."""

from collections.abc import Iterable

from pygame import Surface

from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, INK
from game.ui.input.intents import Intent
from game.ui.scene.node import Box, Node
from game.ui.widgets.controls import Action, Control

WHEEL_STEP = 90
BAR = 18


class Row(Control):
    """A plate to fill with labels and pictures, for lists."""

    def __init__(self, box: Box, action: Action | None = None, selected: bool = False) -> None:
        super().__init__(box, action)
        self.selected = selected

    def select(self, selected: bool) -> None:
        self.selected = selected
        self.repaint()

    def paint(self, art: Art) -> Surface:
        trim = GOLD if self.selected or self.hovered else BRASS
        return art.plate(self.w, self.h, "#3a3018" if self.selected else INK, 0.85, trim=trim)


class Scroll(Node):
    """Add nodes to `content`, or let `fill` flow them. The wheel, the bar and the focus all scroll it.

    Only what is in sight is painted. Set `focusable` on one that holds only text, so that up and down scroll it.
    """

    interactive = clips = True

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.content = self.add(Node())
        self._thumb = self.add(_Thumb(self))
        self.length = 0.0
        self.scroll_to(0)

    @property
    def inner_width(self) -> float:
        return self.w - BAR

    @property
    def offset(self) -> float:
        return -self.content.y

    def fill(self, nodes: Iterable[Node], gap: float = 8, margin: float = 0, keep_place: bool = False) -> None:
        """Replace the content with `nodes`, left to right and then down: a list if each is `inner_width` wide."""
        self.content.set_children(list(nodes))
        x, y, bottom, right = margin, margin, 0.0, self.inner_width - margin + 0.5
        for node in self.content.children:
            if x > margin and x + node.w > right:
                x, y = margin, bottom + gap
            node.x, node.y = x, y
            x, bottom = x + node.w + gap, max(bottom, y + node.h)
        self.length = bottom + margin
        self.scroll_to(self.offset if keep_place else 0)

    def scroll_to(self, offset: float) -> None:
        self.length = max([self.length, *(child.y + child.h for child in self.content.children)])
        room = max(0, self.length - self.h)
        self.content.y = -min(room, max(0, offset))
        self._thumb.visible = room > 0
        if room:
            h = max(48, round(self.h * self.h / self.length))
            self._thumb.place((self.w - BAR, (self.h - h) * self.offset / room, BAR, h))

    def reveal(self, node: Node) -> None:
        if node is not self:
            top = self.content.local(node.rect().topleft)[1]
            self.scroll_to(min(top - 12, max(self.offset, top + node.h + 12 - self.h)))

    def handle(self, intent: Intent) -> bool:
        before = self.offset
        if intent.kind == "scroll" or (intent.kind == "move" and self.focusable):
            self.scroll_to(before + intent.delta[1] * WHEEL_STEP)
        elif intent.kind == "press" and intent.at and self.local(intent.at)[0] > self.inner_width:
            self.scroll_to(self.local(intent.at)[1] / self.h * self.length - self.h / 2)
        return self.offset != before


class _Thumb(Node):
    interactive = draggable = True

    def __init__(self, pane: Scroll) -> None:
        super().__init__(z=1)
        self.pane, self._from = pane, 0.0

    def paint(self, art: Art) -> Surface:
        return art.plate(8, self.h, BRASS, radius=4)

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "press":
            self._from = self.pane.offset
        elif intent.kind == "drag":
            travel = max(1, self.pane.h - self.h)
            self.pane.scroll_to(self._from + intent.delta[1] * (self.pane.length - self.pane.h) / travel)
        return intent.kind in ("press", "drag")
