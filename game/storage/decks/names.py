"""Names as players type them, and a deck's name as plain text."""

import re
import unicodedata

MAX_NAME = 100
UNNAMED = "Unnamed deck"

_APOSTROPHES = re.compile("['‘’`´ʼ]")
_WORD = re.compile(r"[^\W_]+")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_MAX_FILE_NAME_BYTES = 200


def fold(text: str) -> str:
    """The words of `text` without case, accents or punctuation: "Celebrían’s Stone!" gives "celebrians stone"."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text))
    bare = letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(_WORD.findall(bare.casefold()))


def key(name: str) -> str:
    """What two spellings of one name share, wherever they put their spaces and hyphens."""
    return fold(name).replace(" ", "")


def one_line(text: str, limit: int = MAX_NAME) -> str:
    """`text` as one printable line of at most `limit` characters."""
    printable = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text[: limit * 8]))
    return " ".join(printable.split())[:limit].rstrip()


def deck_name(text: str) -> str:
    return one_line(text) or UNNAMED


def file_stem(name: str) -> str:
    """A deck's name as a file name that no system takes for a path or a device."""
    stem = _NOT_IN_FILE_NAMES.sub(" ", one_line(name)).encode()[:_MAX_FILE_NAME_BYTES].decode(errors="ignore")
    stem = " ".join(stem.split()).strip(". ") or UNNAMED
    return f"Deck {stem}" if _WINDOWS_DEVICES.match(stem) else stem


def count_of(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"
