"""A line of text that the player types."""

from collections.abc import Callable

from pygame import Surface

from game.ui.art import Art
from game.ui.art.palette import GOLD, IVORY, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Box, Node, Picture
from game.ui.widgets.controls import Plate
from game.ui.widgets.plain import Label

SIZE, MARGIN = 26, 14


class TextField(Plate):
    typing = True

    def __init__(
        self,
        box: Box,
        value: str = "",
        changed: Callable[[str], object] | None = None,
        submitted: Callable[[str], object] | None = None,
        placeholder: str = "",
        limit: int = 60,
    ) -> None:
        super().__init__(box)
        self.changed, self.submitted, self.placeholder, self.limit = changed, submitted, placeholder, limit
        self._window = self.add(Node((MARGIN - 2, 0, self.w - 2 * MARGIN + 4, self.h)))
        self._window.clips = True
        self._line = self._window.add(Label((2, self.h / 2 - 15, 0, 30), "", SIZE, align="left"))
        self._caret = self._window.add(
            Picture((0, self.h / 2 - 14, 2, 28), lambda art: art.plate(2, 28, GOLD, radius=0))
        )
        self._caret.visible = False
        self.furnish()
        self.set(value)

    def furnish(self) -> None:
        """For a subclass to add its own parts."""

    def take_keys(self, taken: bool) -> None:
        self._caret.visible = taken

    def set(self, value: str, caret: int | None = None) -> None:
        self.value, self.caret = value, len(value) if caret is None else caret
        self._line.set(value or self.placeholder, IVORY if value else MUTED)
        self.repaint()

    def arrange(self, art: Art) -> None:
        """Slide the line so that the caret is in sight."""
        before = art.measure(self.value[: self.caret], SIZE)
        self._line.w = art.measure(self._line.text, SIZE) + 4
        self._line.x = 2 - max(0, before - self._window.w + 6)
        self._caret.x = self._line.x + before - 1

    def paint(self, art: Art) -> Surface:
        self.arrange(art)
        return super().paint(art)

    def handle(self, intent: Intent) -> bool:
        head, tail = self.value[: self.caret], self.value[self.caret :]
        match intent.kind, intent.text:
            case "text" | "paste", text:
                typed = "".join(c if c.isprintable() else " " for c in text[: self.limit].strip("\r\n"))
                head += typed[: max(0, self.limit - len(self.value))]
            case "key", "backspace":
                head = head[:-1]
            case "key", "ctrl+backspace":
                head = head[: head.rstrip().rfind(" ") + 1]
            case "key", "delete":
                tail = tail[1:]
            case "key", "left" if head:
                head, tail = head[:-1], head[-1] + tail
            case "key", "right" if tail:
                head, tail = head + tail[0], tail[1:]
            case "key", "left" | "right" as way:
                self.screen.move_focus(intent._replace(kind="move", delta=(1 if way == "right" else -1, 0)))
            case "key", "home":
                head, tail = "", self.value
            case "key", "end":
                head, tail = self.value, ""
            case "use", _ if intent.at:
                x, art = self._line.local(intent.at)[0], self.screen.app.art
                at = min(range(len(self.value) + 1), key=lambda i: abs(art.measure(self.value[:i], SIZE) - x))
                head, tail = self.value[:at], self.value[at:]
            case "use", _ if self.submitted:
                self.submitted(self.value)
                return True
            case _:
                return False
        edited = head + tail != self.value
        self.set(head + tail, len(head))
        if edited and self.changed:
            self.changed(self.value)
        return True
