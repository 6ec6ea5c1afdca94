"""The cards to choose from, under their search field and filters."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect, Surface

from game.engine.facts import SPHERES, CardInfo
from game.play.decks import PLURALS, count_of
from game.play.decks.search import COSTS, CardSearch, Query
from game.ui.app import App
from game.ui.art import Art
from game.ui.art.palette import GOLD, INK, MUTED
from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.scene.node import Box, Picture
from game.ui.screens.builder.counters import Bench, PoolCard
from game.ui.screens.builder.pickers import PackPicker, TraitPicker
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes, shared, stepped
from game.ui.widgets import Control, Label, Panel, Pill, Scroll
from game.ui.widgets.controls import Action

_HINTS = {
    MOUSE: "Click adds · right-click takes out · type to search",
    KEYBOARD: "Enter adds · Delete takes out · Ctrl+M moves to or from the sideboard",
}
_PAD_HINT = "A adds · Y takes out · LB, RB: sideboard · flick right stick to move one"


class Gem(Control):
    """A sphere's filter."""

    def __init__(self, box: FRect, sphere: str, action: Action) -> None:
        super().__init__(box, action)
        self.tip, self.on = sphere.title(), False
        self.add(Picture((0, 0, self.w, self.h), lambda art: art.sphere(sphere, 38)))

    def set(self, on: bool) -> None:
        self.on = on
        self.repaint()

    def paint(self, art: Art) -> Surface | None:
        lit = self.on or self.hovered
        return art.plate(self.w - 2, self.h - 2, GOLD if self.on else INK, 0.3, 10, GOLD) if lit else None


class SearchField(Field):
    """Once its words have found a card, the next letter starts a new search."""

    spent = False

    def handle(self, intent: Intent) -> bool:
        if self.spent and intent.kind == "text":
            self.set("")
        self.spent &= intent.kind not in ("text", "key", "press")
        return super().handle(intent)


class PoolPanel(Panel):
    def __init__(self, box: Box, app: App, bench: Bench, cards: list[CardInfo]) -> None:
        super().__init__(box, shade=0.62)
        at = boxes("pool")
        self.app, self.bench, self.index, self.query = app, bench, CardSearch(cards), Query()
        self.tiles = {card.code: PoolCard(bench, card) for card in cards}
        self.found: list[CardInfo] = []
        self._unpainted = deque(self.index.find(self.query)[: app.art.room_for_faces])
        self.search = self.add(
            SearchField(at["search"], "", self._typed, self._add_first, "Search names, traits and text")
        )
        self._switches: dict[tuple[str, str], Gem | Pill] = {}
        for index, sphere in enumerate(SPHERES):
            self._switch("spheres", sphere, partial(Gem, stepped(at["spheres"], index), sphere))
        for index, cost in enumerate(COSTS):
            self._switch("costs", cost, partial(Pill, stepped(at["costs"], index, 3.6), cost)).tip = f"Cost {cost}"
        widths: list[float] = [len(words) + 4 for words in PLURALS.values()]
        for (type_, words), place in zip(PLURALS.items(), shared(at["types"], widths), strict=True):
            self._switch("types", type_, partial(Pill, place, words))
        self._traits = self.add(Pill(at["traits"], "", self._pick_traits, "down"))
        self._packs = self.add(Pill(at["packs"], "", self._pick_packs, "down"))
        self._clear = self.add(Pill(at["clear"], "Clear", lambda: self.show(Query())))
        self.grid = self.add(Scroll(at["grid"]))
        self._nothing = self.add(Label(at["nothing"], "", 28, "italic", MUTED))
        self._count = self.add(Label(at["count"], "", 21, "italic", MUTED, "left"))
        self._hint = self.add(Label(at["hint"], "", 21, "italic", MUTED, "right"))

    def show(self, query: Query) -> None:
        self.query, owned = query, self.app.settings.owned_packs
        self.found = self.index.find(query, owned)
        # A name that the filters hide is still what the player is after.
        beyond = [] if self.found or not query.words else self.index.find(Query(words=query.words), owned)
        self.found = self.found or beyond
        self.grid.fill([self.tiles[card.code] for card in self.found], gap=10, margin=12)
        self._count.set(count_of(len(self.found), "card") + (" outside your filters" if beyond else ""))
        among = "" if owned is None else " among the packs that you own"
        self._nothing.set("" if self.found else f"No card matches{among}.")
        if self.search.value != query.words:
            self.search.set(query.words)
        for (name, value), switch in self._switches.items():
            switch.set(on=value in getattr(query, name))
        self._traits.set(_summary(query.traits, "Trait"), bool(query.traits))
        self._packs.set(count_of(len(query.packs), "pack") if query.packs else "Packs", bool(query.packs))
        self._clear.enable(query != Query())
        if query.words and self.found:
            self.bench.look_at(self.found[0])

    def show_copies(self, copies: Callable[[str], int]) -> None:
        for code, tile in self.tiles.items():
            tile.set_copies(copies(code))

    def paint_ahead(self) -> None:
        """One face a turn, as its illustration arrives, so that a new search finds its cards painted."""
        art = self.app.art
        if self._unpainted and art.has_picture(self._unpainted[0]):
            art.face(self._unpainted[0])
            self._unpainted.popleft()
        else:
            self._unpainted.rotate(-1)

    def show_hint(self, device: str) -> None:
        self._hint.set(_HINTS.get(device, _PAD_HINT))

    def toggle(self, name: str, value: str) -> None:
        chosen = getattr(self.query, name) ^ {value}
        change: dict[str, Any] = {name: chosen & {value} if name == "types" else chosen}  # types work as tabs
        self.show(replace(self.query, **change))

    def _switch(self, name: str, value: str, make: Callable[[Action], Gem | Pill]) -> Gem | Pill:
        self._switches[name, value] = switch = self.add(make(partial(self.toggle, name, value)))
        return switch

    def _typed(self, words: str) -> None:
        self.show(replace(self.query, words=words))

    def _add_first(self, words: str) -> None:
        if words.strip() and self.found:
            self.bench.add_copy(self.found[0], self.tiles[self.found[0].code].face)

    def _pick_traits(self) -> None:
        self.app.push(TraitPicker(self.app, self.index.traits, self.query.traits, partial(self.toggle, "traits")))

    def _pick_packs(self) -> None:
        self.app.push(PackPicker(self.app, self.index.packs, self.query.packs, partial(self.toggle, "packs")))


def _summary(chosen: frozenset[str], kind: str) -> str:
    return next(iter(chosen)) if len(chosen) == 1 else count_of(len(chosen), kind.lower()) if chosen else f"{kind}s"
