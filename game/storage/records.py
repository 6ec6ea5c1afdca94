"""Finished games: a line each in one file, which only ever grows."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from pydantic import AwareDatetime, Field, ValidationError

from game.engine.facts import Options
from game.storage.files import MB, explained, in_bulk, read_limited
from game.storage.folders import data_folder
from game.storage.save_schema import Frozen, SittingId, now
from game.storage.seats import Seat

SIZE_LIMIT = 256 * MB
_LOCK_SECONDS = 5


class RecordedDeck(Frozen):
    """The replay holds the full list."""

    name: str
    heroes: tuple[str, ...]


class Record(Frozen):
    id: SittingId
    scenario: str
    won: bool
    score: int | None
    rounds: int
    seed: int
    reason: str = ""
    decks: tuple[RecordedDeck, ...]
    seats: tuple[Seat, ...]
    options: Options
    marks: tuple[str, ...] = ()
    finished_at: AwareDatetime = Field(default_factory=now)

    @property
    def by_bots(self) -> bool:
        """No person had a seat, so the result is not the player's own."""
        return all(seat.bot for seat in self.seats)

    @property
    def notes(self) -> tuple[str, ...]:
        return ("bots only",) * self.by_bots + self.marks

    @property
    def replay(self) -> Path:
        return data_folder() / "replays" / f"{self.id}.json"


def records_path() -> Path:
    return data_folder() / "records.jsonl"


def add_record(record: Record) -> None:
    path = records_path()
    with explained("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS), path.open("ab") as file:
            # The line end comes first, so that a write that was cut short spoils no record but its own.
            file.write(b"\n" + record.model_dump_json().encode())
            file.flush()
            os.fsync(file.fileno())


@in_bulk()
def read_records_and_damage() -> tuple[list[Record], int]:
    """Newest first, and how many lines could not be read. A game that was undone and ended again counts once."""
    path = records_path()
    with explained("read", path):
        if not path.exists():
            return [], 0
    lines = lines_of(read_limited(path, SIZE_LIMIT))
    records = [record for line in reversed(lines) if (record := parse_record(line))]
    latest: dict[str, Record] = {}
    for record in records:
        latest.setdefault(record.id, record)
    return list(latest.values()), len(lines) - len(records)


def lines_of(data: bytes) -> list[str]:
    return [line for line in data.decode("utf-8-sig", "replace").split("\n") if line.strip()]


def parse_record(line: str) -> Record | None:
    with suppress(ValidationError):
        return Record.model_validate_json(line)
    return None
