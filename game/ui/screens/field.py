"""A text field for every device, and the keyboard that it draws for those without one."""

from functools import partial

from game.ui.app import App
from game.ui.art.palette import GOLD, MUTED
from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.scene.node import Picture
from game.ui.screens.layout import stacked, stepped
from game.ui.screens.pages import Sheet
from game.ui.widgets import Control, Pill, TextField
from game.ui.widgets.controls import Action

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
_SIGNS = ("áàâäãåæçéè", "êëíìîïñóòô", "öõøúùûüýþð", "!?&()/\\:_+")
_QUILL = 40


class Field(TextField):
    """A pasted deck passes to the screen. A pad's press, or a click on the quill, opens the keys."""

    def furnish(self) -> None:
        self._window.w -= _QUILL - 10
        self.quill = self.add(Control((self.w - _QUILL, 0, _QUILL, self.h), self._open_keys))
        self.quill.focusable, self.quill.tip = False, "On-screen keyboard"
        self.quill.add(Picture((0, 0, _QUILL, self.h), lambda art: art.icon("quill-ink", 24, MUTED)))

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "paste" and ("\n" in intent.text.strip() or len(intent.text) > self.limit):
            return False
        if intent.kind == "use" and intent.device not in (MOUSE, KEYBOARD):
            self._open_keys()
            return True
        return super().handle(intent)

    def _open_keys(self) -> None:
        self.screen.app.push(ScreenKeys(self.screen.app, self))


class ScreenKeys(Sheet):
    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app, "keys", "")
        self.field, self.ground.visible, self.title.face = field, False, "bold"
        self.panel.shade = 1
        if field.rect().colliderect(self.panel.rect()):
            self.panel.y = self.h - self.panel.y - self.panel.h
        self._keys = {}
        for row, letters in enumerate(_LETTERS):
            for column in range(len(letters)):
                box = stacked(stepped(self.at["keys"], column, 6), row, 8)
                self._keys[row, column] = self.panel.add(Pill(box, "", partial(self._press, row, column)))
        tools: dict[str, Action] = {
            "Shift": self._shift,
            "Áé?": self._turn_page,
            "Space": partial(self._send, "text", " "),
            "Erase": partial(self._send, "key", "backspace"),
            "Clear": self._clear,
        }
        self._tools = {
            words: self.panel.add(Pill(stepped(self.at["tools"], index, 6), words, action))
            for index, (words, action) in enumerate(tools.items())
        }
        self.add_buttons([("Done", self.close)])
        self._rows, self._capitals = _LETTERS, False
        self._send("key", "end")
        self.set_focus(self._keys[1, 0])

    def handle(self, intent: Intent) -> bool:
        match intent.kind:
            case "inspect":
                self._send("key", "backspace")
            case "page":
                self._shift() if intent.delta[0] < 0 else self._send("text", " ")
            case "menu":
                self.close()
            case _:
                return super().handle(intent)
        return True

    def _press(self, row: int, column: int) -> None:
        self._send("text", self._keys[row, column].text)

    def _shift(self) -> None:
        self._capitals = not self._capitals
        self._label()

    def _turn_page(self) -> None:
        self._rows = _SIGNS if self._rows == _LETTERS else _LETTERS
        self._label()

    def _clear(self) -> None:
        while self.field.value:
            self._send("key", "backspace")

    def _send(self, kind: str, text: str) -> None:
        self.field.handle(Intent(kind, KEYBOARD, text=text))
        self._capitals = self.field.value[-1:] in ("", " ")
        self._label()

    def _label(self) -> None:
        self.title.set(self.field.value or self.field.placeholder, GOLD if self.field.value else MUTED)
        self._tools["Shift"].set(on=self._capitals)
        for (row, column), key in self._keys.items():
            letter = self._rows[row][column]
            key.set(letter.upper() if self._capitals else letter)
