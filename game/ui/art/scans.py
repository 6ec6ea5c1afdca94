"""The player's own card pictures, from a folder or an OCTGN image pack.

Nothing is ever unpacked: a picture is read from its pack into memory, so no name in a pack becomes a path.
"""

import hashlib
import io
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from game.storage.decks.printings import code_for
from game.storage.files import MB, StorageError, explained, read_limited
from game.ui.art.masks import as_jpeg

FILE_LIMIT = 50_000
PICTURE_LIMIT = 30 * MB
PIXEL_LIMIT = 40_000_000
_KEPT_SIZE = (1008, 1008)  # a zoom at 4K
_FORMATS = ("JPEG", "PNG", "WEBP")
PACK_SUFFIXES = (".o8c", ".zip")
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without a bound
_NAME = re.compile(
    r"(?P<id>[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{5,6})([-._ ]?(?P<side>[ab]))?([-_ ].*)?\.(jpe?g|png|webp)",
    re.IGNORECASE,
)
_BAD_PACK = (zipfile.BadZipFile, NotImplementedError, ValueError)


class Scan(NamedTuple):
    """An order to read one picture and shrink it."""

    path: Path
    member: str | None  # its name inside a pack
    stamp: tuple[int, int]  # changes when the picture does

    @property
    def name(self) -> str:
        return hashlib.sha256(ascii(self).encode()).hexdigest()[:24]

    def _bytes(self) -> bytes:
        if self.member is None:
            return read_limited(self.path, PICTURE_LIMIT)
        with zipfile.ZipFile(self.path) as pack, pack.open(self.member) as member:
            return member.read(PICTURE_LIMIT)

    def make(self) -> bytes | None:
        """A JPEG file, or None if the picture is broken or too large."""
        # Between them, zipfile and the decoders raise errors of a dozen unrelated kinds for damaged data.
        with suppress(Exception), Image.open(io.BytesIO(self._bytes()), formats=_FORMATS) as image:
            if image.width * image.height <= PIXEL_LIMIT:
                image.thumbnail(_KEPT_SIZE, Image.Resampling.LANCZOS)
                return as_jpeg(ImageOps.exif_transpose(image))
        return None


Side = tuple[str, bool]
"""A card's code, and whether this is its side B."""


def _side(file_name: str) -> Side | None:
    match = _NAME.fullmatch(file_name)
    if match is None:
        return None
    return code_for(match["id"]) or match["id"], (match["side"] or "").lower() == "b"


def _too_many(path: Path) -> StorageError:
    return StorageError(f"{path} holds more than the limit of {FILE_LIMIT:,} files. Choose one with only pictures.")


def _in_pack(path: Path) -> Iterator[tuple[Side, Scan]]:
    try:
        with explained("read", path), zipfile.ZipFile(path) as pack:
            members = pack.infolist()
    except _BAD_PACK as error:
        raise StorageError(f"{path} is not an image pack (.o8c), or it is damaged.") from error
    if len(members) > FILE_LIMIT:
        raise _too_many(path)
    for member in members:
        side = _side(re.split(r"[/\\]", member.filename)[-1])
        if side and member.file_size <= PICTURE_LIMIT and member.compress_type in _PACKINGS:
            yield side, Scan(path, member.filename, (member.CRC, member.file_size))


def _in_folder(folder: Path) -> Iterator[tuple[Side, Scan]]:
    entries = ((parent, name) for parent, folders, files in os.walk(folder) for name in folders + files)
    found = list(islice(entries, FILE_LIMIT + 1))
    if len(found) > FILE_LIMIT:
        raise _too_many(folder)
    for parent, name in sorted(found):
        with suppress(OSError, StorageError):  # one bad file does not spoil the rest
            if name.lower().endswith(PACK_SUFFIXES) and Path(parent, name).is_file():
                yield from _in_pack(Path(parent, name))
            elif side := _side(name):
                status = Path(parent, name).stat()
                yield side, Scan(Path(parent, name), None, (status.st_mtime_ns, status.st_size))


def find_scans(path: Path) -> dict[Side, Scan]:
    """The pictures in a folder (and the packs in it) or in one pack. Raises StorageError if there are none."""
    with explained("read", path):
        if not (path.is_dir() or path.is_file()):
            raise StorageError(f"There is no folder or image pack at {path}.")
        scans = dict(_in_folder(path) if path.is_dir() else _in_pack(path))
    if not scans:
        raise StorageError(f"{path} holds no picture named by a card's code (01001.jpg) or OCTGN id.")
    return scans
