"""The records as the window lists them: read a stretch at a time, once, and kept small."""

import math
import sys
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from game.storage.files import KB, StorageError, explained, read_limited
from game.storage.records import SIZE_LIMIT, Record, lines_of, parse_record, records_path

_STRETCH = 128 * KB  # a few milliseconds' work
_WITHOUT_ROUNDS = 1 << 40  # puts a score that leaves out the rounds after every score that counts them


class Entry(NamedTuple):
    """What a record is sorted and sifted by. A whole one takes five times the memory."""

    scenario: str
    won: bool
    rank: float  # lower is better; infinite without a score of the player's own
    in_campaign: bool
    by_bots: bool
    line: str

    @classmethod
    def of(cls, record: Record, line: str) -> "Entry":
        options, score, by_bots = record.options, record.score, record.by_bots
        rank = math.inf if score is None or by_bots else score + _WITHOUT_ROUNDS * (not options.score_rounds)
        return cls(sys.intern(record.scenario), record.won, rank, bool(options.legacy), by_bots, line)

    @property
    def record(self) -> Record:
        return Record.model_validate_json(self.line)


class Ledger:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._start_again()

    def _start_again(self) -> None:
        self._entries: dict[str, Entry] = {}  # by id, oldest first
        self._best: dict[str, Entry] | None = None
        self._stamp: tuple[int, int] | None = None
        self._data = self._last_stretch = b""
        self._read = self._damaged = 0
        self._fault = ""

    def unread(self) -> range:
        """Looks at the file. Calling `read_on` once for each of these does the work that any question would."""
        try:
            self._look()
        except StorageError as error:
            self._start_again()
            self._fault = str(error)
        return range(self._read, len(self._data), _STRETCH)

    def _look(self) -> None:
        with explained("read", self._path):
            status = self._path.stat() if self._path.exists() else None
        if status is None:
            self._start_again()
        elif (stamp := (status.st_mtime_ns, status.st_size)) != self._stamp:
            data, last = read_limited(self._path, SIZE_LIMIT), self._last_stretch
            if not data.startswith(last + b"\n", self._read - len(last)):  # it has not merely grown
                self._start_again()
            self._data, self._stamp, self._fault = data, stamp, ""

    def read_on(self) -> None:
        data = self._data
        if not data:
            return
        end = data.find(b"\n", self._read + _STRETCH)
        self._last_stretch = data[self._read : None if end < 0 else end]
        self._read += len(self._last_stretch)
        self._data, self._best = b"" if end < 0 else data, None
        for line in lines_of(self._last_stretch):
            if record := parse_record(line):
                self._entries.pop(record.id, None)  # a game that was undone and ended again counts once
                self._entries[record.id] = Entry.of(record, line)
            else:
                self._damaged += 1

    def _read_all(self) -> None:
        for _ in self.unread():
            self.read_on()

    def entries(self) -> list[Entry]:
        """Newest first."""
        self._read_all()
        return list(reversed(self._entries.values()))

    def best(self) -> dict[str, Entry]:
        """The player's lowest winning score of each scenario, outside campaigns; of equal ones, the earliest."""
        self._read_all()
        if self._best is None:
            wins = [entry for entry in self.entries() if entry.rank < math.inf and not entry.in_campaign]
            self._best = {entry.scenario: entry for entry in sorted(wins, key=attrgetter("rank"), reverse=True)}
        return self._best

    def problem(self) -> str:
        """What the player should be told of the file, or ""."""
        self._read_all()
        damage = f"{self._damaged} of the lines in {self._path} could not be read, and are left as they are."
        return damage if self._damaged else self._fault


_ledger_of = cache(Ledger)


def ledger() -> Ledger:
    return _ledger_of(records_path())


def best_score(scenario: str) -> Record | None:
    entry = ledger().best().get(scenario)
    return entry.record if entry else None
