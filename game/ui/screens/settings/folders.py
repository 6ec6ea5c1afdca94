"""The choice of a folder or an image pack, with any device."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.ui.app import App
from game.ui.art.palette import IVORY
from game.ui.art.scans import PACK_SUFFIXES
from game.ui.screens.field import Field
from game.ui.screens.long_list import LongList
from game.ui.screens.pages import Sheet
from game.ui.widgets import Label, Pill, Row

_LONGEST_PATH = 1000

is_folder = os.path.isdir  # unlike Path.is_dir, it never raises


class FolderPicker(Sheet):
    def __init__(self, app: App, start: str | None, picked: Callable[[str], object]) -> None:
        super().__init__(app, "folders", "The folder of your pictures")
        self.picked, at = picked, self.at
        self.path = self.panel.add(Field(at["path"], "", None, self._open, limit=_LONGEST_PATH))
        self._up = self.panel.add(Pill(at["up"], "Up", lambda: self._enter(str(self.folder.parent)), "up"))
        self.rows = self.panel.add(LongList(at["list"], at["row"].h, self._row))
        self.add_buttons([("Use this folder", self._use), ("Cancel", self.close)])
        self.folder = Path.home()
        self._enter(start if start and is_folder(start) else str(self.folder))

    def _row(self, folder: Path) -> Row:
        row = Row(self.at["row"], partial(self._open, str(folder)))
        row.add(Label(self.at["row"].inflate(-32, 0), _shown(folder.name), 26, "bold", IVORY, "left", elide=True))
        return row

    def _enter(self, typed: str) -> bool:
        try:
            folder = Path(typed.strip().strip('"')).expanduser().absolute()
            inside = _offered_in(folder)
            str(folder).encode()  # the settings can hold only a name that is text
        except (OSError, RuntimeError, ValueError) as error:
            self.app.toast(f"“{_shown(typed)}” cannot be opened: {getattr(error, 'strerror', None) or 'a bad name'}.")
            return False
        self.folder = folder
        self.path.set(str(folder))
        self.rows.show(sorted(inside, key=lambda path: path.name.casefold()))
        self.set_focus(self.rows.row(0) if inside else self._up)
        return True

    def _open(self, typed: str) -> None:
        if typed.lower().endswith(PACK_SUFFIXES) and not is_folder(typed):
            self.close()
            self.picked(_shown(typed))
        else:
            self._enter(typed)

    def _use(self) -> None:
        if self._enter(self.path.value):
            self.close()
            self.picked(str(self.folder))


def _offered_in(folder: Path) -> list[Path]:
    with os.scandir(folder) as entries:
        return [Path(entry) for entry in entries if _is_offered(entry)]


def _is_offered(entry: os.DirEntry[str]) -> bool:
    """The listing itself tells folders from files, so only a link costs a further look at the disk."""
    leads_on = is_folder(entry) if entry.is_symlink() else entry.is_dir()
    return not entry.name.startswith(".") and (leads_on or entry.name.lower().endswith(PACK_SUFFIXES))


def _shown(name: str) -> str:
    return name.encode(errors="replace").decode()
