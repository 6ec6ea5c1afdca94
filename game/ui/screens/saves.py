"""Saving under a name, and opening a save."""

import io
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect, Surface

from game.content import library
from game.storage.files import MB, StorageError, read_limited
from game.storage.shelf import SaveInfo, delete_save, latest_first, named_save_path
from game.ui.app import App
from game.ui.art import Art
from game.ui.art.palette import DANGER, GOLD, IVORY, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Node, Picture
from game.ui.screens import flow
from game.ui.screens.browser import Browser
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import company_lines, cover, pill_row, portrait, rim
from game.ui.screens.words import company_size, date, dotted, quest_name, round_name
from game.ui.table.screen import TableScreen
from game.ui.widgets import Button, Dialog, Label, Prose, Row

PICTURE_LIMIT = 8 * MB
NAME_LIMIT = 60


class Snapshot(Node):
    """A picture of the table, as large as fits its box."""

    def __init__(self, box: FRect, png: bytes) -> None:
        super().__init__(box)
        self.image = pygame.image.load(io.BytesIO(png))
        self.add(rim(box))

    def paint(self, art: Art) -> Surface:
        whole = Surface(self.image.size)  # smoothscale takes no paletted picture
        whole.blit(self.image)
        size = whole.get_frect().fit(FRect(0, 0, (self.w - 4) * art.scale, (self.h - 4) * art.scale)).size
        return pygame.transform.smoothscale(whole, size)


def _picture(box: FRect, save: SaveInfo) -> Node:
    with suppress(StorageError, pygame.error):
        if save.picture:
            return Snapshot(box, read_limited(save.picture, PICTURE_LIMIT))
    if quest := library().scenarios.get(save.scenario):
        return portrait(box, cover(quest))
    return Picture(box, lambda art: art.icon("warning", box.h / 2, DANGER))


def _where(save: SaveInfo) -> str:
    phase = save.round and f"{save.phase.capitalize()} phase"
    return dotted((round_name(save.round), phase, company_size(len(save.seats))))


class LoadGame(Browser[SaveInfo]):
    def __init__(self, app: App, saves: Iterable[SaveInfo]) -> None:
        super().__init__(app, "Load a game", "saves")
        self._list(latest_first(saves), 0)

    def _list(self, saves: list[SaveInfo], index: int) -> None:
        self.show(saves, "No saves yet. A game saves itself after every move, and appears here.", index)
        self.focus_chosen()

    def fill_row(self, row: Row, save: SaveInfo) -> None:
        at = boxes("save_row")
        row.add(_picture(at["picture"], save))
        row.add(Label(at["name"], save.name, 32, "bold", IVORY, "left", smallest=26, elide=True))
        row.add(Label(at["date"], date(save.saved_at), 24, colour=MUTED, align="right"))
        if save.problem:
            row.add(Label(at["quest"], "Cannot be opened", 26, "bold", DANGER, "left"))
        else:
            row.add(Label(at["quest"], quest_name(save.scenario), 26, "bold", GOLD, "left", elide=True))
            row.add(Label(at["where"], _where(save), 24, colour=MUTED, align="left", elide=True))

    def describe(self, save: SaveInfo) -> None:
        at, about = boxes("save"), self.about
        about.add(_picture(at["picture"], save))
        about.add(Label(at["name"], save.name, 34, "bold", GOLD, smallest=26, elide=True))
        if save.problem:
            words = f"{save.problem}\nThe file has been left as it is."
            about.add(Prose(at["company"], words, 26, colour=DANGER, markup=False, smallest=14, top=True))
        else:
            about.add(Label(at["quest"], dotted((quest_name(save.scenario), _where(save))), 24, "italic", elide=True))
            about.add(company_lines(at["company"], save.seats, [(deck.name, deck.heroes) for deck in save.decks]))
        about.add(Button(at["open"], "Recover" if save.problem else "Load", partial(self.open, save), primary=True))
        about.add(pill_row(at["more"], {"Delete": partial(self._ask_to_delete, save)}))

    def open(self, save: SaveInfo) -> None:
        flow.open_save(self.app, save.path)

    def handle(self, intent: Intent) -> bool:
        if self.rows.items and self.chosen and (intent.kind, intent.text) == ("key", "delete"):
            self._ask_to_delete(self.chosen)
            return True
        return super().handle(intent)

    def _ask_to_delete(self, save: SaveInfo) -> None:
        words = f"“{save.name}”, of {date(save.saved_at)}, will be gone for good."
        answers = [("Keep it", None), ("Delete", partial(self._delete, save))]
        self.app.push(Dialog(self.app, "Delete this save?", words, answers))

    def _delete(self, save: SaveInfo) -> None:
        try:
            delete_save(save.path)
        except StorageError as error:
            self.app.toast(str(error))
        left = [other for other in self.rows.items if other is not save or os.path.lexists(save.path)]
        self._list(left, self.rows.items.index(save))


class SaveAs(Sheet):
    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.app, "save_as", "Save the game")
        self.session, self.png, game = table.session, table.thumbnail(), table.session.game
        self.panel.add(Snapshot(self.at["picture"], self.png))
        self.suggested = f"{game.scenario.name}, {round_name(game.round).lower()}"[-NAME_LIMIT:]
        self.name = self.panel.add(Field(self.at["name"], "", None, lambda _: self._ask(), self.suggested, NAME_LIMIT))
        self.add_buttons([("Save", self._ask), ("Cancel", self.close)])
        self.set_focus(self.name)

    def _ask(self) -> None:
        name = " ".join(self.name.value.split()) or self.suggested
        if os.path.exists(named_save_path(name)):  # noqa: PTH110 (it never raises; saving names the fault)
            answers = [("Replace it", partial(self._save, name)), ("Change the name", None)]
            self.app.push(Dialog(self.app, "Replace that save?", f"There is a save called “{name}” already.", answers))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        try:
            self.session.save_as(name, self.png)
        except StorageError as error:
            self.app.push(Dialog(self.app, "The game was not saved", str(error)))
        else:
            self.close()
            self.app.toast(f"Saved as “{name}”.")
