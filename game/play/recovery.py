"""What to offer in place of a save that does not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.library import Library
from game.play.saving import open_save
from game.storage.files import StorageError, in_bulk
from game.storage.saves import read_save, write_save
from game.storage.shelf import autosaves, backup_path

Attempt = Callable[[], Path | None]


def last_good_autosave(library: Library) -> Path | None:
    return next(filter(None, (attempt() for attempt in attempts(library))), None)


def attempts(library: Library) -> list[Attempt]:
    """Each autosave, newest first: as it is, then a copy of its sound part, then its game's sitting before."""
    return [
        attempt
        for path in autosaves()
        for attempt in (
            partial(_if_it_opens, library, path),
            partial(_sound_part, library, path),
            partial(_if_it_opens, library, backup_path(path)),
        )
    ]


def _if_it_opens(library: Library, path: Path) -> Path | None:
    try:
        open_save(library, path)
    except StorageError:
        return None
    return path


@in_bulk()
def _sound_part(library: Library, path: Path) -> Path | None:
    copy = backup_path(path).with_stem(f"{path.stem}-mended")
    try:
        write_save(copy, read_save(path, salvage=True))
    except StorageError:
        return None
    return _if_it_opens(library, copy)
