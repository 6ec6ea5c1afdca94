"""A list that opens as fast with ten thousand rows as with ten."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from game.ui.input.intents import Intent
from game.ui.scene.node import Box, Node
from game.ui.widgets import Scroll

T = TypeVar("T")
_SPARE = 2  # rows beyond each edge, for the focus to move on to


class LongList(Scroll, Generic[T]):
    """Only the rows in sight exist. `make` builds one, of the height that is given for all or for each item."""

    def __init__(
        self, box: Box, height: float | Callable[[T], float], make: Callable[[T], Node], gap: float = 8
    ) -> None:
        self.items: Sequence[T] = ()
        self._height, self._make, self._gap = height, make, gap
        self._tops = [0.0]  # of each row, and of the one that would come next
        self._rows: dict[int, Node] = {}
        super().__init__(box)

    def show(self, items: Sequence[T], keep_place: bool = False) -> None:
        self.items, self._rows = items, {}
        self.content.clear()
        heights = map(self._height, items) if callable(self._height) else [self._height] * len(items)
        self._tops = list(accumulate((height + self._gap for height in heights), initial=0.0))
        self.length = self._tops[-1] - self._gap
        self.scroll_to(self.offset if keep_place else 0)

    def row(self, index: int) -> Node:
        """Scrolls to a row, so that it exists."""
        if index not in self._rows:
            self.scroll_to(self._tops[index])
        return self._rows[index]

    def _index_at(self, y: float) -> int:
        return max(0, min(bisect_right(self._tops, y), len(self.items)) - 1)

    def scroll_to(self, offset: float) -> None:
        super().scroll_to(offset)
        first, last = self._index_at(self.offset), self._index_at(self.offset + self.h)
        wanted = range(max(0, first - _SPARE), min(len(self.items), last + 1 + _SPARE))
        self._rows = {index: self._rows.get(index) or self._make(self.items[index]) for index in wanted}
        self.content.set_children(list(self._rows.values()))
        for index, row in self._rows.items():
            row.y = self._tops[index]

    def handle(self, intent: Intent) -> bool:
        """A page turn moves the focus by a screenful."""
        row = next((row for row in self._rows.values() if row is intent.on and row.focusable), None)
        if intent.kind != "page" or row is None:
            return super().handle(intent)
        rows_in_sight = self.h // (row.h + self._gap)
        index = self._index_at(row.y) + int(intent.delta[0] * rows_in_sight)
        self.screen.set_focus(self.row(min(max(index, 0), len(self.items) - 1)), intent.device)
        return True
