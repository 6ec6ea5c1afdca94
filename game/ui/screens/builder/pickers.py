"""Filters with too many values for the filter bar: traits, and packs."""

from collections.abc import Callable, Sequence, Set
from functools import partial

from game.ui.app import App
from game.ui.art.palette import MUTED
from game.ui.scene.node import Node
from game.ui.screens.packs import owns, switch_pack
from game.ui.screens.pages import Sheet
from game.ui.widgets import Label, Pill, Scroll, Toggle

_PILL, _ONLY, _PACK_ROW = (166, 40), 200, 48


class _Picker(Sheet):
    def __init__(self, app: App, title: str, text: str, toggled: Callable[[str], object]) -> None:
        super().__init__(app, "picker", title)
        self.toggled = toggled
        self.panel.add(Label(self.at["text"], text, 24, "italic", MUTED))
        self.list = self.panel.add(Scroll(self.at["list"]))
        (self._done,) = self.add_buttons([("Done", self.close)])

    def fill(self, nodes: Sequence[Node]) -> None:
        """The panel is only as tall as they need."""
        self.list.fill(nodes, gap=10, margin=8)
        spare = max(0, self.list.h - self.list.length)
        self.list.h -= spare
        self._done.y -= spare
        self.panel.place(self.at["panel"].inflate(0, -spare))

    def switch(self, size: tuple[float, float], words: str, value: str, on: bool) -> Pill:
        def flip() -> None:
            pill.set(on=not pill.on)
            self.toggled(value)

        pill = Pill((0, 0, *size), words, flip, on=on)
        return pill


class TraitPicker(_Picker):
    def __init__(self, app: App, traits: list[str], chosen: Set[str], toggled: Callable[[str], object]) -> None:
        super().__init__(app, "Traits", "Show cards with any of these.", toggled)
        self.fill([self.switch(_PILL, trait, trait, trait in chosen) for trait in traits])


class PackPicker(_Picker):
    def __init__(self, app: App, packs: list[str], chosen: Set[str], toggled: Callable[[str], object]) -> None:
        super().__init__(app, "Packs", "Tick the packs that you own. The builder offers only their cards.", toggled)
        box = (0, 0, self.list.inner_width - _ONLY - 28, _PACK_ROW)
        self._ticks = {pack: Toggle(box, pack, owns(app.settings, pack), partial(self._own, pack)) for pack in packs}
        nodes: list[Node] = []
        for pack, tick in self._ticks.items():
            nodes += [tick, self.switch((_ONLY, _PACK_ROW), "Filter by it", pack, pack in chosen)]
        self.fill(nodes)

    def _own(self, pack: str, on: bool) -> None:
        if not switch_pack(self.app, pack, on):
            self._ticks[pack].set(not on)
