"""How to answer a prompt, in the terms of the device in hand."""

from operator import methodcaller

from pygame import FRect

from game.ui.art import Art
from game.ui.input.devices import Devices
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.scene.node import Box, Node, Picture
from game.ui.widgets import Label

# Where the title says what is asked, the text says how to answer.
_HOW_TO = {
    "planning": "{play}",
    "commit": "{turn} to commit it.",
    "defend": "{turn} to defend against {source}.",
    "attack": "{turn} to attack with it, and then choose the enemy.",
    "attackers": "{turn} to attack {source}.",
    "travel": "{use} a glowing location to make it the active one.",
    "engage": "{use} a glowing enemy to engage it by choice. One marked *Engages* comes anyway.",
    "enemy": "{use} the glowing enemy that is to attack first.",
    "stage": "Read on, and then turn the card over.",
}
_LEGEND = {"inspect": "Look closer", "ping": "Ping", "peek": "My hand", "page_on": "Seats", "hint": "Hint"}
_KEY_WIDTH = 44


class HowTo:
    def __init__(self, devices: Devices, device: str) -> None:
        self.use = "Click" if device == MOUSE else f"Press {devices.name_for('use', device)} on"
        self.again = "Click again" if device == MOUSE else f"Press {devices.name_for('use', device)} again"
        key = devices.name_for("turn", device)
        turn = f", or {key}," if key else "" if device == KEYBOARD else ", or flick the right stick,"
        self._turn = f"{self.use} a glowing character{turn}"
        self._play = f"{self.use} a glowing card to play it."
        if device == MOUSE:
            self._turn = "Drag a glowing character sideways, or click it,"
            self._play = "Drag a glowing card to the table or onto its target, or click it."
        key = devices.name_for("peek", device)
        self.look = f"Hold {key}" if key and device != MOUSE else "Hold the right mouse button below"

    def answer(self, kind: str, source: str) -> str:
        return _HOW_TO.get(kind, "").format(source=source, use=self.use, turn=self._turn, play=self._play)


class Legend(Node):
    """The buttons that every player has at any time."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.keys: dict[str, str] = {}

    def show(self, art: Art, devices: Devices, device: str) -> bool:
        """Says whether anything changed."""
        names = {words: devices.name_for(action, device) for action, words in _LEGEND.items()}
        keys = {words: key for words, key in names.items() if key}
        if keys == self.keys:
            return False
        self.keys, pitch = keys, self.h / len(_LEGEND)
        self.clear()
        for index, (words, key) in enumerate(keys.items()):
            width = max(_KEY_WIDTH, art.key(key, 28).width / art.scale)
            line = FRect(0, (index + (len(_LEGEND) - len(keys)) / 2) * pitch, width, pitch)
            self.add(Picture(line, methodcaller("key", key, 28)))
            self.add(Label((width + 4, line.y + 4, self.w - width - 4, pitch - 8), words, 22, align="left", elide=True))
        return True
