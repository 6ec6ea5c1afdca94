"""Campaign logs: a file each, replaced at once, with the version before it kept as a backup."""

import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock
from pydantic import AwareDatetime, Field, NonNegativeInt, model_validator

from game.engine.facts import MAX_PLAYERS, Deck, Earned, LogNote
from game.storage.files import MB, StorageError, explained, read_limited, write_atomically
from game.storage.folders import data_folder
from game.storage.save_schema import Frozen, SittingId, now
from game.storage.sealing import Format, unsealed
from game.storage.seats import Seat

LOG = Format("lotr-table-campaign", 1, "campaign log")
SIZE_LIMIT = 4 * MB
MAX_NAME = 60
_LOCK_SECONDS = 5


def _new_id() -> str:
    return uuid.uuid4().hex


class Chapter(Frozen):
    """One quest won."""

    id: SittingId = Field(default_factory=_new_id)
    scenario: str
    score: int
    rounds: NonNegativeInt
    heroes: tuple[tuple[str, ...], ...]  # by seat, as the game began
    threat: tuple[NonNegativeInt, ...]  # by seat, the penalty that the game began with
    fallen: tuple[str, ...] = ()
    wounds: dict[str, NonNegativeInt] = Field(default_factory=dict)
    earned: tuple[Earned, ...] = ()
    notes: tuple[LogNote, ...] = ()
    finished_at: AwareDatetime = Field(default_factory=now)


class CampaignLog(Frozen):
    id: SittingId = Field(default_factory=_new_id)
    name: str = Field(min_length=1, max_length=MAX_NAME)
    campaign: str
    easy: bool = False
    expert: bool = False
    seats: tuple[Seat, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    decks: tuple[Deck, ...]  # as last played
    chapters: tuple[Chapter, ...] = ()
    saved_at: AwareDatetime = Field(default_factory=now)

    @model_validator(mode="after")
    def _all_count_the_same_players(self) -> Self:
        by_seat = [self.decks, *(part for chapter in self.chapters for part in (chapter.heroes, chapter.threat))]
        if any(len(part) != len(self.seats) for part in by_seat):
            raise ValueError("its parts differ on the number of players")
        return self

    @property
    def latest(self) -> str:
        """The id of the last chapter. Only a game that was set up after that one can add the next."""
        return self.chapters[-1].id if self.chapters else ""


class LogInfo(NamedTuple):
    id: str
    log: CampaignLog | None
    problem: str = ""  # why it cannot be opened
    has_backup: bool = False


_parsed: dict[Path, tuple[bytes, CampaignLog]] = {}  # the list is made anew each time that its screen is uncovered


def logs_folder() -> Path:
    return data_folder() / "campaigns"


def log_path(log_id: str) -> Path:
    if Path(log_id).name != log_id:
        raise StorageError(f"There is no campaign log called {log_id!r}.")
    return logs_folder() / f"{log_id}.json"


def _backup_path(log_id: str) -> Path:
    return logs_folder() / "previous" / log_path(log_id).name


def read_log(log_id: str) -> CampaignLog:
    return _read(log_path(log_id))


def _read(path: Path) -> CampaignLog:
    data = read_limited(path, SIZE_LIMIT)
    if (known := _parsed.get(path)) and known[0] == data:
        return known[1]
    with LOG.reading(path):
        log = CampaignLog.model_validate(unsealed(LOG.fields(data, path)))
        if log.id != path.stem:
            raise ValueError(f"its file should be called {log.id}.json")
    _parsed[path] = data, log
    return log


def write_new_log(log: CampaignLog) -> None:
    _write(log_path(log.id), log)


def _write(path: Path, log: CampaignLog) -> None:
    write_atomically(path, LOG.sealed(log.model_dump(mode="json")))


@contextmanager
def _locked() -> Iterator[None]:
    """Against another running copy."""
    with explained("write", logs_folder()):
        logs_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(logs_folder() / "logs.lock", timeout=_LOCK_SECONDS):
            yield


def change_log(log_id: str, after: str, change: Callable[[CampaignLog], dict[str, object]]) -> CampaignLog | None:
    """Set some fields, unless the log has a latest chapter other than `after`."""
    with _locked():
        before = read_log(log_id)
        if before.latest != after:
            return None
        with LOG.reading(log_path(log_id)):
            log = CampaignLog.model_validate({**dict(before), **change(before), "saved_at": now()})
        _write(_backup_path(log_id), before)
        _write(log_path(log_id), log)
    return log


def enter_chapter(log_id: str, after: str, chapter: Chapter) -> str:
    """Returns why the log has no place for it, if so."""
    if not os.path.lexists(log_path(log_id)):
        return "This campaign's log has been deleted, so the win is not entered."
    entered = change_log(log_id, after, lambda log: {"chapters": (*log.chapters, chapter)})
    return "" if entered else "The campaign log has moved on since this game began, so this win is not entered."


def log_ids() -> list[str]:
    with explained("read", logs_folder()):
        return sorted(path.stem for path in logs_folder().glob("*.json"))


def list_logs() -> list[LogInfo]:
    """Newest first, then those that cannot be opened."""
    found = map(describe_log, log_ids())
    return sorted(found, key=lambda info: -info.log.saved_at.timestamp() if info.log else 0)


def describe_log(log_id: str) -> LogInfo:
    try:
        return LogInfo(log_id, read_log(log_id))
    except StorageError as error:
        return LogInfo(log_id, None, str(error), _opens(_backup_path(log_id)))


def _opens(path: Path) -> bool:
    try:
        _read(path)
    except StorageError:
        return False
    return True


def restore_log(log_id: str) -> CampaignLog:
    """Go back to the backup. The file that it replaces is kept beside it."""
    with _locked():
        log, path = _read(_backup_path(log_id)), log_path(log_id)
        if path.exists():
            path.replace(path.with_suffix(".damaged"))
        _write(path, log)
    return log


def delete_log(log_id: str) -> None:
    for path in (log_path(log_id), _backup_path(log_id)):
        with explained("delete", path):
            path.unlink(missing_ok=True)
