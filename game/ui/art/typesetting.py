"""Where words go: their widths, and the rows of wrapped text with *bold* and [icons]. Lengths are in text sizes."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.ui.art.fonts import advance
from game.ui.art.shapes import shapes

_LEADING = 1.1
_PARAGRAPH_GAP = 0.22
LINE_HEIGHT = 1.3
ICON = "icon"
_ICON_WIDTH = 0.84
_MEASURING_SIZE = 200  # widths are taken at one large size, so that text wraps alike at every scale
ARROW = "→"  # the typefaces have none, so we draw it
_SETTABLE = {**dict.fromkeys([*range(32), 127], " "), ord("ʼ"): "’"}


class Run(NamedTuple):
    """A stretch of text in one face, or an icon's name."""

    text: str
    face: str


class Row(NamedTuple):
    runs: tuple[Run, ...]
    middle: float  # in text sizes from the top


def pieces(text: str) -> list[str]:
    """Words, spaces and arrows. Text is set a word at a time, because most words have been set before."""
    return re.findall(f"[ {ARROW}]|[^ {ARROW}]+", text.translate(_SETTABLE))


def piece_width(piece: str, face: str) -> float:
    return _ICON_WIDTH if piece == ARROW else advance(piece, face, _MEASURING_SIZE) / _MEASURING_SIZE


@lru_cache(maxsize=8192)
def run_width(run: Run) -> float:
    return _ICON_WIDTH if run.face == ICON else sum(piece_width(piece, run.face) for piece in pieces(run.text))


def _runs(paragraph: str, face: str, markup: bool) -> list[Run]:
    if not markup:
        return [Run(paragraph, face)]
    runs = []
    for i, stretch in enumerate(re.split(r"\*([^*]+)\*", paragraph)):
        for j, piece in enumerate(re.split(r"\[(\w+)\]", stretch)):
            if j % 2 and piece in shapes().icons:
                runs.append(Run(piece, ICON))
            else:
                runs.append(Run(f"[{piece}]" if j % 2 else piece, "bold" if i % 2 else face))
    return runs


def _words(runs: list[Run], room: float) -> list[list[Run]]:
    """The pieces that a line may break between. A number stays with its icon."""
    words: list[list[Run]] = [[]]
    for run in runs:
        if run.face == ICON and not words[-1] and len(words) > 1 and words[-2] and words[-2][-1].text[-1].isdigit():
            words.pop()
            words[-1].append(Run(" ", words[-1][-1].face))
        for i, text in enumerate(run.text.split(" ")):
            if i and words[-1]:
                words.append([])
            if text and run.face != ICON and run_width(Run(text, run.face)) > room:
                for letter in text:
                    if words[-1] and sum(map(run_width, words[-1])) + run_width(Run(letter, run.face)) > room:
                        words.append([])
                    words[-1].append(Run(letter, run.face))
            elif text:
                words[-1].append(Run(text, run.face))
    return [word for word in words if word]


def _joined(runs: list[Run]) -> tuple[Run, ...]:
    joined: list[Run] = []
    for face, alike in groupby(runs, key=lambda run: run.face):
        texts = [run.text for run in alike]
        joined += [Run(text, face) for text in (texts if face == ICON else ["".join(texts)])]
    return tuple(joined)


@lru_cache(maxsize=2048)
def wrapped(text: str, room: float, face: str, markup: bool) -> tuple[Row, ...]:
    rows, middle, space = [], LINE_HEIGHT / 2, Run(" ", face)
    for paragraph in text.splitlines() or [""]:
        row: list[Run] = []
        used = 0.0
        for word in _words(_runs(paragraph.replace("\t", " "), face, markup), room):
            needed = sum(map(run_width, word))
            if row and used + run_width(space) + needed > room:
                rows.append(Row(_joined(row), middle))
                row, used, middle = [], 0, middle + _LEADING
            if row:
                row.append(space if row[-1].face == ICON else Run(" ", row[-1].face))
                used += run_width(row[-1])
            row += word
            used += needed
        rows.append(Row(_joined(row), middle))
        middle += _LEADING + _PARAGRAPH_GAP
    return tuple(rows)
