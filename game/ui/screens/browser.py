"""A long list beside a panel about the row that is chosen."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from game.ui.app import App
from game.ui.art.palette import GOLD, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Node
from game.ui.screens.layout import boxes
from game.ui.screens.long_list import LongList
from game.ui.screens.pages import BarScreen
from game.ui.widgets import Panel, Prose, Row

T = TypeVar("T")


class _Line(Row, Generic[T]):
    item: T


class Browser(BarScreen, Generic[T]):
    """A click or the focus chooses a row, and using the chosen row opens it. `group` names the layout."""

    def __init__(self, app: App, title: str, group: str) -> None:
        super().__init__(app, title)
        self.at = boxes(group)
        self.chosen: T | None = None
        self.rows: LongList[T] = self.add(LongList(self.at["list"], self.at["row"].h, self._line))
        self.panel = self.add(Panel(self.at["panel"], GOLD, 0.88, 1.4))
        self.about = self.panel.add(Node())
        self._nothing = self.add(Prose(self.at["list"].inflate(-40, 0), "", 32, "italic", MUTED, markup=False))

    def fill_row(self, row: Row, item: T) -> None:
        raise NotImplementedError

    def describe(self, item: T) -> None:
        """Fill `about`."""
        raise NotImplementedError

    def open(self, item: T) -> None:
        raise NotImplementedError

    def show(self, items: Sequence[T], nothing: str, index: int = 0) -> None:
        self._nothing.set("" if items else nothing)
        self.panel.visible = bool(items)
        self.rows.show(items)
        if items:
            index = min(index, len(items) - 1)
            self.rows.row(index)
            self.choose(items[index])

    def focus_chosen(self) -> None:
        index = next((index for index, item in enumerate(self.rows.items) if item is self.chosen), None)
        self.set_focus(None if index is None else self.rows.row(index))

    def choose(self, item: T) -> None:
        self.chosen = item
        for line in self.rows.content.children:
            assert isinstance(line, _Line)
            line.select(line.item is item)
        self.about.clear()
        self.describe(item)
        self.show_hints()

    def set_focus(self, node: Node | None, device: str | None = None) -> None:
        super().set_focus(node, device)
        if isinstance(node, _Line) and node.item is not self.chosen and not self.app.router.pressed:
            self.choose(node.item)

    def move_focus(self, intent: Intent) -> None:
        """Coming back into the list lands on the chosen row, and does not choose another."""
        outside, chosen = not isinstance(self.focus(intent.device), _Line), self.chosen
        super().move_focus(intent)
        if outside and chosen is not None and chosen is not self.chosen:
            self.choose(chosen)
            self.focus_chosen()

    def _line(self, item: T) -> Row:
        line: _Line[T] = _Line(self.at["row"], partial(self._use, item), item is self.chosen)
        line.item = item
        self.fill_row(line, item)
        return line

    def _use(self, item: T) -> None:
        if item is self.chosen:
            self.open(item)
        else:
            self.choose(item)
