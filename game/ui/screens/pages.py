"""The kinds of screen: a bare page, one under a title bar, and a sheet over another."""

from collections.abc import Sequence

from game.ui.app import App
from game.ui.art.palette import GOLD
from game.ui.input.intents import Intent
from game.ui.scene.node import Picture
from game.ui.scene.screen import Screen
from game.ui.screens.layout import boxes, shared
from game.ui.widgets import Button, Label, Panel, Pill
from game.ui.widgets.controls import Action

_WIDEST_BUTTON, _BUTTON_GAP = 300, 20


class Page(Screen):
    """Its gold button names the key or pad button that presses it."""

    _gold_key: str | None = None

    def tick(self) -> None:
        if self._gold_key != self.app.devices.name_for("primary", self.app.router.device):
            self.show_hints()
            self.app.wake()

    def show_hints(self) -> None:
        self._gold_key = self.app.devices.name_for("primary", self.app.router.device)
        for node in self.walk():
            if isinstance(node, Button) and node.primary and node.w > _WIDEST_BUTTON:
                node.set(node.text, self._gold_key)


class BarScreen(Page):
    """A screen under a title bar with a way back."""

    def __init__(self, app: App, title: str, backdrop: str = "menu") -> None:
        super().__init__(app, backdrop)
        at = boxes("bar")
        self._bar = self.add(Picture((0, 0, 0, 0), lambda art: art.top_bar(round(self.bounds.w)), z=-1))
        self.add(Pill(at["back"], "Back", self.close, "left"))
        self.add(Label(at["title"], title, 30, "display", GOLD, "left"))
        self.resized()

    def resized(self) -> None:
        self._bar.place((self.bounds.x, 0, self.bounds.w, boxes("bar")["title"].h))

    def add_tools(self, tools: dict[str, Action]) -> dict[str, Pill]:
        """Pills at the bar's right end."""
        row = boxes("bar")["tools"].copy()
        widths = [self.app.art.measure(words, 26, "bold") + 34 for words in tools]
        row.w, row.right = min(row.w, sum(widths) + 8 * (len(tools) - 1)), row.right
        places = zip(tools.items(), shared(row, widths), strict=True)
        return {words: self.add(Pill(box, words, action)) for (words, action), box in places}


class Sheet(Page):
    """A titled panel over another screen, laid out by a group of the layout file."""

    def __init__(self, app: App, group: str, title: str) -> None:
        super().__init__(app, None)
        self.at = boxes(group)
        self.panel = self.add(Panel(self.at["panel"], GOLD, 0.96, 1.6))
        self.title = self.panel.add(Label(self.at["title"], title, 36, "display", GOLD, elide=True))

    def handle(self, intent: Intent) -> bool:
        if intent.kind not in ("file", "paste"):
            return super().handle(intent)
        self.close()
        return self.app.top.handle(intent)

    def add_buttons(self, buttons: Sequence[tuple[str, Action]], gold: int | None = 0) -> list[Button]:
        row = self.at["buttons"]
        row = row.inflate(min(0, len(buttons) * (_WIDEST_BUTTON + _BUTTON_GAP) - _BUTTON_GAP - row.w), 0)
        places = enumerate(zip(buttons, shared(row, [1] * len(buttons), _BUTTON_GAP), strict=True))
        return [self.panel.add(Button(box, words, action, index == gold)) for index, ((words, action), box) in places]
