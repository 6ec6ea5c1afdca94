"""The player's own card pictures, from a folder or an OCTGN image pack.

Nothing is ever unpacked: a picture is read from its pack into memory, so no name in a pack becomes a path.
"""

import hashlib
import io
import os
import re
import zipfile
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from game.content import library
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
    code = code_for(match["id"]) or match["id"]
    return (code, match["side"] in ("b", "B")) if code in library().cards else None


def _too_many(path: Path) -> StorageError:
    return StorageError(f"{path} holds more than the limit of {FILE_LIMIT:,} files. Choose one with only pictures.")


def _in_pack(path: Path) -> dict[Side, Scan]:
    try:
        with explained("read", path), zipfile.ZipFile(path) as pack:
            members = pack.infolist()
    except _BAD_PACK as error:
        raise StorageError(f"{path} is not an image pack (.o8c), or it is damaged.") from error
    if len(members) > FILE_LIMIT:
        raise _too_many(path)
    usable = {
        side: member
        for member in members
        if (side := _side(member.filename.replace("\\", "/").rpartition("/")[2]))
        and member.file_size <= PICTURE_LIMIT
        and member.compress_type in _PACKINGS
    }
    return {side: Scan(path, member.filename, (member.CRC, member.file_size)) for side, member in usable.items()}


def _in_folder(folder: Path) -> dict[Side, Scan]:
    """Of several pictures of one side, the last by name counts. The disk is not asked about the others."""
    entries = ((parent, name) for parent, folders, files in os.walk(folder) for name in folders + files)
    found = list(islice(entries, FILE_LIMIT + 1))
    if len(found) > FILE_LIMIT:
        raise _too_many(folder)
    scans: dict[Side, Scan] = {}
    for parent, name in sorted(found, reverse=True):
        # One bad file does not spoil the rest.
        if name.lower().endswith(PACK_SUFFIXES):
            with suppress(OSError, StorageError):
                scans = _in_pack(Path(parent, name)) | scans if Path(parent, name).is_file() else scans
        elif (side := _side(name)) and side not in scans:
            with suppress(OSError):
                status = Path(parent, name).stat()
                scans[side] = Scan(Path(parent, name), None, (status.st_mtime_ns, status.st_size))
    return scans


def find_scans(path: Path) -> dict[Side, Scan]:
    """The pictures in a folder (and the packs in it) or in one pack. Raises StorageError if there are none."""
    with explained("read", path):
        if not (path.is_dir() or path.is_file()):
            raise StorageError(f"There is no folder or image pack at {path}.")
        scans = _in_folder(path) if path.is_dir() else _in_pack(path)
    if not scans:
        raise StorageError(f"{path} holds no picture named by the code (01001.jpg) or OCTGN id of a card in the game.")
    return scans
