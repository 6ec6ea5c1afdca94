"""Every deck at a glance: the player's own, then the ready-made ones."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.engine.facts import CardInfo, Deck
from game.play.decks import (
    Draft,
    SavedDeck,
    StorageError,
    card_pool,
    check_deck,
    count_of,
    deck_search,
    ready_made_decks,
    shelf,
)
from game.play.decks.figures import figures
from game.ui.app import App
from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, INK, IVORY, MUTED
from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.scene.node import Node, Picture
from game.ui.screens import flow
from game.ui.screens.builder.charts import sphere_bar
from game.ui.screens.builder.editor import DeckBuilder
from game.ui.screens.builder.importing import import_deck, take_deck
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes, shared, stepped
from game.ui.screens.long_list import LongList
from game.ui.screens.pages import BarScreen
from game.ui.screens.parts import verdict_colour
from game.ui.widgets import Button, Control, Dialog, Label, Pill
from game.ui.widgets.controls import Action

_HEADING, _GEM, _GAP, _COLUMNS = 40, 36, 12, 4
_BUTTONS = {"Delete": 1.2, "Copy": 1, "Play": 1}  # each has its width and its place, the same on every tile
_DOUBLE_CLICK = 0.5  # seconds
_IMPORT = (
    "Drop a deck file on this window, or copy a deck list and paste it with Ctrl+V. "
    "RingsDB’s text, JSON and OCTGN downloads all work, and so do forum lists."
)


_Shelved = SavedDeck | Deck  # the player's own, or ready-made
_Line = str | Sequence[_Shelved]  # a heading, or a row of decks


class DeckTile(Control):
    def __init__(self, key: str, draft: Draft, open_deck: Action, actions: dict[str, Action]) -> None:
        super().__init__(boxes("tile")["whole"], open_deck)
        self.key, self.draft, self.actions = key, draft, actions
        at, deck, verdict = boxes("tile"), draft.deck, check_deck(draft)
        heroes = [card_pool().cards[code] for code in deck.heroes[:3]]
        for hero, box in zip(heroes, shared(at["pictures"], [1] * len(heroes), 4), strict=True):
            self._portrait(hero, box)
        if not heroes:
            self.add(Picture(at["pictures"], lambda art: art.icon("cards", 72, BRASS)))
        self.add(Label(at["name"], deck.name, 28, "bold", IVORY, "left", smallest=22, elide=True))
        for part in sphere_bar(at["split"], figures(deck).spheres):
            self.add(part)
        facts = f"{verdict.summary} · {count_of(verdict.size, 'card')}"
        self.add(Label(at["facts"], facts, 23, "bold", verdict_colour(verdict), "left"))
        places = dict(zip(_BUTTONS, shared(at["actions"], list(_BUTTONS.values()), 6), strict=True))
        for words, action in actions.items():
            self.add(Pill(places[words], words, action)).focusable = False

    def _portrait(self, hero: CardInfo, box: FRect) -> None:
        self.add(Picture(box, lambda art: art.picture(hero, box.w, box.h)))
        self.add(
            Picture((box.x + 2, box.y + 2, _GEM, _GEM), lambda art: art.sphere(hero.sphere or "neutral", _GEM - 4))
        )
        band = FRect(box.x, box.bottom - 28, box.w, 28)
        self.add(Picture(band, lambda art: art.plate(band.w, band.h, INK, 0.72, 0)))
        self.add(Label(band.inflate(-8, 0), hero.name, 22, "bold"))

    def paint(self, art: Art) -> Surface:
        return art.plate(self.w, self.h, "#242418" if self.hovered else INK, 0.9, 10, GOLD if self.hovered else BRASS)

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "inspect":
            app = self.screen.app
            app.push(Dialog(app, "This deck", self.draft.deck.name, [*self.actions.items(), ("Cancel", None)]))
            return True
        if (intent.kind, intent.text) == ("key", "delete") and (delete := self.actions.get("Delete")):
            delete()
            return True
        return super().handle(intent)


class DeckShelf(BarScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Decks")
        at = boxes("shelf")
        self._undo = self.add_tools({"Undo delete": self._restore})["Undo delete"]
        self._deleted: list[SavedDeck] = []
        self._told: set[str] = set()
        self._settles_at = 0.0
        self.search = self.add(Field(at["search"], "", lambda _: self._arrange(), placeholder="Find a deck or a hero"))
        self._hint = self.add(Label(at["hint"], "", 24, "italic", IVORY, "left"))
        self.add(Button(at["import"], "Import", self._offer_import))
        self.set_focus(self.add(Button(at["new"], "New deck", lambda: app.push(DeckBuilder(app)), primary=True)))
        self.grid: LongList[_Line] = self.add(LongList(at["grid"], _height, self._line, 0))
        self._nothing = self.add(Label(at["nothing"], "", 30, "italic", MUTED))
        self._own: list[SavedDeck] = []
        self._tiles: dict[str, DeckTile] = {}  # of the last decks shown, so that a focus outlasts a change

    def entered(self) -> None:
        contents = shelf().contents()
        self._own = contents.decks
        for fault in set(contents.faults) - self._told:
            self.app.toast(fault)
        self._told.update(contents.faults)
        self._undo.enable(bool(self._deleted))
        self._arrange(keep_place=True)

    def tick(self) -> None:
        on_mouse = self.app.router.device == MOUSE
        more = "I" if self.app.router.device == KEYBOARD else "Y"
        self._hint.set("Drop or paste a deck to import it" if on_mouse else f"{more} on a deck: play, copy or delete")

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "undo":
            self._restore()
            return True
        return take_deck(self.app, intent) or super().handle(intent)

    def _arrange(self, keep_place: bool = False) -> None:
        fits = deck_search(self.search.value)
        groups: dict[str, Sequence[_Shelved]] = {
            "Your decks": [saved for saved in self._own if fits(saved.draft.deck)],
            "Ready-made": [deck for deck in ready_made_decks() if fits(deck)],
        }
        lines: list[_Line] = []
        for title, decks in groups.items():
            lines += [f"{title} · {len(decks)}"] * bool(decks)
            lines += [decks[first : first + _COLUMNS] for first in range(0, len(decks), _COLUMNS)]
        self._tiles = {tile.key: tile for tile in self.grid.walk() if isinstance(tile, DeckTile)}
        self.grid.show(lines, keep_place)
        self._nothing.set("" if lines else "No deck matches.")

    def _line(self, line: _Line) -> Node:
        row = Node((0, 0, self.grid.inner_width, _height(line)))
        if isinstance(line, str):
            row.add(Label((_GAP, _GAP, row.w - 2 * _GAP, _HEADING), line, 26, "display", GOLD, "left"))
        else:
            for column, shelved in enumerate(line):
                row.add(self._tile(shelved)).place(stepped(boxes("tile")["whole"].move(_GAP, _GAP / 2), column, _GAP))
        return row

    def _tile(self, shelved: _Shelved) -> DeckTile:
        draft, deck_id = (shelved.draft, shelved.id) if isinstance(shelved, SavedDeck) else (Draft(shelved), None)
        key = deck_id or draft.deck.name
        if (known := self._tiles.get(key)) and known.draft == draft:
            return known
        play = partial(flow.open_new_game, self.app, draft.deck)
        actions: dict[str, Action] = {"Play": play} if check_deck(draft).playable else {}
        actions["Copy"] = lambda: self._do(lambda: f"Made “{shelf().add(draft).draft.deck.name}”.")
        if isinstance(shelved, SavedDeck):
            actions["Delete"] = partial(self._delete, shelved)
        edit = partial(self._once_settled, lambda: self.app.push(DeckBuilder(self.app, draft, deck_id)))
        return DeckTile(key, draft, edit, {words: partial(self._once_settled, act) for words, act in actions.items()})

    def _once_settled(self, action: Action) -> None:
        """A change moves the tiles, so the rest of a double click was not meant for what is now under the pointer."""
        if self.app.intent.device != MOUSE or self.app.now >= self._settles_at:
            action()

    def _do(self, change: Callable[[], str]) -> None:
        try:
            self.app.toast(change())
        except StorageError as error:
            self.app.toast(str(error))
        self._settles_at = self.app.now + _DOUBLE_CLICK
        self.entered()

    def _delete(self, saved: SavedDeck) -> None:
        def delete() -> str:
            shelf().delete(saved.id)
            self._deleted.append(saved)
            return f"Deleted “{saved.draft.deck.name}”. Undo brings it back."

        self._do(delete)

    def _restore(self) -> None:
        def restore() -> str:
            shelf().restore(self._deleted[-1].id)
            return f"“{self._deleted.pop().draft.deck.name}” is back."

        if self._deleted:
            self._do(restore)

    def _offer_import(self) -> None:
        self.app.push(_ImportDialog(self.app))


def _height(line: _Line) -> float:
    return _HEADING + 1.5 * _GAP if isinstance(line, str) else boxes("tile")["whole"].h + _GAP


class _ImportDialog(Dialog):
    def __init__(self, app: App) -> None:
        paste = ("Paste", lambda: import_deck(app, pygame.scrap.get_text()))
        super().__init__(app, "Import a deck", _IMPORT, [paste, ("Cancel", None)])

    def handle(self, intent: Intent) -> bool:
        if intent.kind in ("file", "paste"):
            self.close()
        return take_deck(self.app, intent) or super().handle(intent)
