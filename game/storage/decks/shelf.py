"""The player's decks: one small file each. A deck's name is inside its file and never part of a path."""

import os
import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path

from game.storage.decks.draft import DeckError, Draft
from game.storage.decks.json_format import write_json
from game.storage.decks.names import MAX_NAME, fold
from game.storage.decks.pool import Pool
from game.storage.decks.reading import read_file
from game.storage.files import explained, write_atomically

_SUFFIX = ".json"


@dataclass(frozen=True, slots=True)
class SavedDeck:
    id: str
    draft: Draft


@dataclass(frozen=True, slots=True)
class Contents:
    decks: list[SavedDeck]  # newest first
    faults: list[str]  # one sentence for each file that could not be read; the file is left as it is


class Shelf:
    def __init__(self, folder: Path, pool: Pool) -> None:
        self.folder = folder
        self._pool = pool
        self._read: dict[str, tuple[tuple[int, int, int], SavedDeck]] = {}

    def contents(self) -> Contents:
        dated: list[tuple[int, SavedDeck]] = []
        faults = []
        for file in self._files():
            try:
                dated.append(self._dated(file))
            except DeckError as error:
                faults.append(str(error))
            except OSError as error:
                faults.append(f"Could not read {file.name}: {error.strerror}.")
        return Contents([saved for _, saved in sorted(dated, key=lambda pair: -pair[0])], faults)

    def unread(self) -> list[os.DirEntry[str]]:
        """The files that `contents` would be slow over, unless each is first given to `read_ahead`."""
        return [file for file in self._files() if file.name.removesuffix(_SUFFIX) not in self._read]

    def read_ahead(self, file: os.DirEntry[str]) -> None:
        with suppress(DeckError, OSError):  # `contents` names the fault
            self._dated(file)

    def _files(self) -> list[os.DirEntry[str]]:
        """Not Paths, ten thousand of which take a tenth of a second to make and sort."""
        with suppress(OSError), os.scandir(self.folder) as files:
            return sorted((file for file in files if file.name.endswith(_SUFFIX)), key=attrgetter("name"))
        return []

    def _dated(self, file: os.DirEntry[str]) -> tuple[int, SavedDeck]:
        status, deck_id = file.stat(), file.name.removesuffix(_SUFFIX)
        stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
        if deck_id not in self._read or self._read[deck_id][0] != stamp:
            self._read[deck_id] = stamp, SavedDeck(deck_id, read_file(Path(file), self._pool))
        return status.st_mtime_ns, self._read[deck_id][1]

    def add(self, draft: Draft) -> SavedDeck:
        """Keeps a new deck, numbering its name if another deck has it."""
        deck = replace(draft.deck, name=self.free_name(draft.deck.name))
        saved = SavedDeck(uuid.uuid4().hex, replace(draft, deck=deck))
        self.save(saved)
        return saved

    def save(self, saved: SavedDeck) -> None:
        write_atomically(self._path(saved.id), write_json(saved.draft).encode())
        self._read.pop(saved.id, None)

    def delete(self, deck_id: str) -> None:
        """Moves the deck aside, from where `restore` brings it back."""
        self._move(self._path(deck_id), self._deleted(deck_id))

    def restore(self, deck_id: str) -> None:
        self._move(self._deleted(deck_id), self._path(deck_id))

    def free_name(self, name: str, own_id: str = "") -> str:
        taken = {name_key(saved.draft.deck.name) for saved in self.contents().decks if saved.id != own_id}
        free, number = name, 1
        while name_key(free) in taken:
            number += 1
            suffix = f" ({number})"
            free = name[: MAX_NAME - len(suffix)].rstrip() + suffix
        return free

    def _path(self, deck_id: str) -> Path:
        return self.folder / f"{deck_id}{_SUFFIX}"

    def _deleted(self, deck_id: str) -> Path:
        return self.folder / "deleted" / f"{deck_id}{_SUFFIX}"

    def _move(self, source: Path, target: Path) -> None:
        with explained("move", source):
            target.parent.mkdir(exist_ok=True)
            source.replace(target)


def name_key(name: str) -> str:
    """What two spellings of a deck's name share. A name may hold no letter at all."""
    return fold(name) or name
