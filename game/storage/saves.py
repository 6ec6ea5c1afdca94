"""Save files. A save is one JSON object; an autosave is a save on one line, then an addition on each further line."""

import os
import re
from pathlib import Path

from pydantic_core import to_jsonable_python

from game.storage.files import MB, StorageError, explained, in_bulk, read_limited, write_atomically
from game.storage.save_schema import Addition, Head, Save
from game.storage.sealing import Format, fields_of, sealed, unsealed

SAVE = Format("lotr-table-save", 1, "saved game")
SIZE_LIMIT = 64 * MB
JOURNAL_SUFFIX = ".jsonl"

_SEAL = re.compile(rb'"checksum": ?[0-9]+\}\s*$')
_SEAL_REACH = 64


@in_bulk()
def write_save(path: Path, save: Save) -> int:
    """Replace the file at once. Returns its size."""
    data = SAVE.sealed(save.model_dump(mode="json"))
    _refuse_past_the_limit(path, len(data))
    write_atomically(path, data)
    return len(data)


def append(path: Path, size: int, addition: Addition) -> int:
    """Add a line to an autosave that was `size` bytes long. Returns its new size."""
    data = sealed(to_jsonable_python(addition))
    _refuse_past_the_limit(path, size + len(data))
    with explained("write", path), path.open("r+b") as file:
        if file.seek(0, os.SEEK_END) != size:
            raise StorageError(f"{path} was changed by something else.")
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return size + len(data)


def _refuse_past_the_limit(path: Path, size: int) -> None:
    """The file would never open again."""
    if size > SIZE_LIMIT:
        raise StorageError(f"Could not write {path}: it would be larger than the limit of {SIZE_LIMIT / MB:g} MB.")


def read_save(path: Path, *, salvage: bool = False) -> Save:
    """With `salvage`, an autosave is read as far as its first damaged line."""
    first, later = _lines(path)
    with SAVE.reading(path):
        save = Save.model_validate(unsealed(SAVE.fields(first, path)))
    steps, status = save.steps, save.status
    for line in later:
        try:
            with SAVE.reading(path):
                addition = Addition.model_validate(unsealed(fields_of(line)))
                if addition.kept > len(steps) or addition.status.position >= addition.kept + len(addition.steps):
                    raise ValueError("a line is missing")
        except StorageError:
            if salvage:
                break
            raise
        steps[addition.kept :] = addition.steps
        status = addition.status
    with SAVE.reading(path):
        return Save(setup=save.setup, status=status, steps=steps)


@in_bulk()
def read_head(path: Path) -> Head:
    """A quick look, which neither parses nor checks the steps."""
    first, later = _lines(path)
    head, found, _ = first.partition(b',"steps":[')
    as_written = found and head.startswith(b'{"format"') and _is_whole(first)
    with SAVE.reading(path):
        fields = SAVE.fields(head + b"}" if as_written else first, path)
        return Head.model_validate(fields | fields_of(later[-1]) if later else fields)


def _lines(path: Path) -> tuple[bytes, list[bytes]]:
    """The save, and any additions. The content decides, since an autosave that is sent to a friend may be renamed."""
    data = read_limited(path, SIZE_LIMIT).lstrip()
    first, _, rest = data.partition(b"\n")
    if not first.rstrip().endswith(b"}"):  # one object, laid out over many lines
        return data, []
    *later, last = rest.split(b"\n")
    # What follows the last line end may be a write that was cut short: at most the last click.
    return first, [line for line in later if line.strip()] + [last] * _is_whole(last)


def _is_whole(line: bytes) -> bool:
    return _SEAL.search(line[-_SEAL_REACH:]) is not None
