"""The player's saves: where each kind lies, and what there is."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from game.engine.facts import Deck
from game.storage.files import StorageError, explained, write_atomically
from game.storage.folders import data_folder
from game.storage.save_schema import Save
from game.storage.saves import JOURNAL_SUFFIX, read_head, write_save
from game.storage.seats import Seat

_STEM_LENGTH = 40


@dataclass(frozen=True, slots=True)
class SaveInfo:
    path: Path
    name: str
    auto: bool
    saved_at: datetime
    scenario: str = ""
    round: int = 0
    phase: str = ""
    seats: tuple[Seat, ...] = ()
    decks: tuple[Deck, ...] = ()
    picture: Path | None = None
    problem: str = ""  # why it cannot be opened


def saves_folder() -> Path:
    return data_folder() / "saves"


def autosaves_folder() -> Path:
    return data_folder() / "autosaves"


def named_save_path(name: str) -> Path:
    """A file name that every system accepts. Names that differ only in case or spacing share it."""
    plain = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    stem = re.sub(r"\W+", "-", plain).strip("-")[:_STEM_LENGTH] or "save"
    return saves_folder() / f"{stem}-{zlib.crc32(plain.encode(errors='replace')):08x}.json"


def find_save(file_or_name: str) -> Path:
    path, named = Path(file_or_name), named_save_path(file_or_name)
    return named if os.path.exists(named) and not os.path.exists(path) else path  # noqa: PTH110 - never raises


def autosave_path(sitting: str) -> Path:
    """Each sitting has a file of its own, so that two running copies never write to the same one."""
    return autosaves_folder() / f"{sitting}{JOURNAL_SUFFIX}"


def backup_path(autosave: Path) -> Path:
    """Where the autosave of the same game's previous sitting is kept."""
    return autosaves_folder() / "previous" / autosave.name


def picture_path(save: Path) -> Path:
    return save.with_suffix(".png")


def autosaves() -> list[Path]:
    """Of unfinished games, newest first."""
    return _newest_first(autosaves_folder(), JOURNAL_SUFFIX)


def latest_autosave() -> Path | None:
    return next(iter(autosaves()), None)


def list_saves() -> list[SaveInfo]:
    return latest_first(map(describe_save, save_paths()))


def save_paths() -> list[Path]:
    return autosaves() + _newest_first(saves_folder(), ".json")


def latest_first(saves: Iterable[SaveInfo]) -> list[SaveInfo]:
    return sorted(saves, key=lambda save: save.saved_at, reverse=True)


def write_named_save(save: Save, picture_png: bytes | None) -> Path:
    path = named_save_path(save.status.name)
    write_save(path, save)
    with suppress(StorageError, OSError):  # the save stands without its picture
        picture_path(path).unlink(missing_ok=True)
        if picture_png:
            write_atomically(picture_path(path), picture_png)
    return path


def delete_save(path: Path) -> None:
    with explained("delete", path):
        path.unlink(missing_ok=True)
        picture_path(path).unlink(missing_ok=True)
        if path.parent == autosaves_folder():
            backup_path(path).unlink(missing_ok=True)


def describe_save(path: Path) -> SaveInfo:
    auto = path.suffix == JOURNAL_SUFFIX
    name = "Autosave" if auto else path.stem
    try:
        head = read_head(path)
    except StorageError as error:
        return SaveInfo(path, name, auto, datetime.fromtimestamp(_changed_at(path), UTC), problem=str(error))
    status, picture = head.status, picture_path(path)
    return SaveInfo(
        path,
        status.name or name,
        auto,
        status.saved_at,
        head.setup.scenario,
        status.round,
        status.phase,
        status.seats,
        head.setup.decks,
        picture if picture.is_file() else None,
    )


def _newest_first(folder: Path, suffix: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(f"*{suffix}"), key=_changed_at, reverse=True)
    return []


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0  # another running copy has just moved it
