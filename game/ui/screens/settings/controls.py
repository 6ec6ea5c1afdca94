"""Remapping keys and buttons."""

from collections.abc import Iterator
from functools import partial

from game.ui.app import App
from game.ui.art.palette import GOLD, IVORY
from game.ui.input.bindings import bound, controls_for, key_label, rebound
from game.ui.input.devices import BUTTONS, KEYS
from game.ui.input.intents import KEYBOARD, Intent
from game.ui.scene.node import Node
from game.ui.screens.layout import boxes
from game.ui.screens.pages import Sheet
from game.ui.widgets import Label, Pill, Prose
from game.ui.widgets.controls import Action

ACTIONS = {
    "use": "Use what has the focus",
    "primary": "The gold button",
    "back": "Cancel or close",
    "inspect": "Look closer",
    "turn": "Turn a card",
    "menu": "Menu",
    "undo": "Undo",
    "redo": "Redo",
    "log": "Log",
    "hint": "Hint",
    "ping": "Ping a card",
    "peek": "Hold to look at your hand",
    "end_phase": "Pass to the end of the phase",
    "free_hand": "Free hand on or off",
    "hold": "Hold to stop at every window",
    "page_back": "Previous seat or page",
    "page_on": "Next seat or page",
    "left": "Focus left",
    "right": "Focus right",
    "up": "Focus up",
    "down": "Focus down",
    "next": "Next focus",
    "previous": "Previous focus",
    "fullscreen": "Full screen",
}
_KINDS = {"key": ("key_bindings", KEYS), "button": ("button_bindings", BUTTONS)}
_PATIENCE = 6  # seconds; a pad alone has no other way out, since each of its buttons is an answer


def control_rows(app: App, changed: Action) -> Iterator[Node]:
    at = boxes("binding")
    head = Node(at["whole"])
    reset = head.add(Pill(at["reset"], "Back to the defaults", partial(_reset, app, changed)))
    reset.enable(bool(app.settings.key_bindings or app.settings.button_bindings))
    head.add(Label(at["key"], "Keyboard", 24, "display", GOLD))
    head.add(Label(at["button"], "Gamepad", 24, "display", GOLD))
    yield head
    for action in dict.fromkeys((*ACTIONS, *KEYS.values(), *BUTTONS.values())):
        row = Node(at["whole"])
        row.add(Label(at["title"], _words(action), 28, "bold", IVORY, "left"))
        for kind, (setting, defaults) in _KINDS.items():
            controls = controls_for(bound(defaults, getattr(app.settings, setting)), action)[:2]
            names = ", ".join(map(key_label, controls) if kind == "key" else controls)
            otherwise = "Flick the right stick" if (kind, action) == ("button", "turn") else "None"
            row.add(Pill(at[kind], names or otherwise, partial(_listen, app, kind, action, changed)))
        yield row


def _words(action: str) -> str:
    return ACTIONS.get(action, action.replace("_", " ").capitalize())


def _reset(app: App, changed: Action) -> None:
    app.settings.key_bindings, app.settings.button_bindings = {}, {}
    app.keep_settings()
    changed()


def _listen(app: App, kind: str, action: str, changed: Action) -> None:
    app.push(Listening(app, kind, action, changed))


class Listening(Sheet):
    def __init__(self, app: App, kind: str, action: str, changed: Action) -> None:
        super().__init__(app, "listening", _words(action))
        self.kind, self.action, self.changed = kind, action, changed
        what = "a key" if kind == "key" else "a gamepad button"
        self.panel.add(Prose(self.at["words"], f"Press {what} for this, or wait a moment to leave it as it is.", 28))
        self.add_buttons([("Cancel", self.close)], gold=None)
        app.timers.after(_PATIENCE, self.close)

    def entered(self) -> None:
        self.app.devices.listening = True

    def closed(self) -> None:
        self.app.devices.listening = False

    def handle(self, intent: Intent) -> bool:
        if intent.kind != "pressed":
            return False
        self.close()
        if (intent.device == KEYBOARD) == (self.kind == "key"):
            self._bind(intent.text)
        return True

    def _bind(self, control: str) -> None:
        setting, defaults = _KINDS[self.kind]
        changes = getattr(self.app.settings, setting)
        loser = bound(defaults, changes).get(control, self.action)
        try:
            setattr(self.app.settings, setting, rebound(defaults, changes, self.action, control))
        except ValueError:
            self.app.toast(f"That is the only way to “{_words(loser)}”. Give that another first.")
            return
        self.app.keep_settings()
        self.changed()
        if loser != self.action:
            self.app.toast(f"That was “{_words(loser)}”, which has changed too.")
