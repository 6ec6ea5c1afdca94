"""Fits a row of cards into a box: at full size while they fit, then smaller, then as tiles in several lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.view import CardView
from game.ui.scene.node import Point

SIZES = {"table": (144, 200), "tile": (104, 124)}
GAPS = {"table": 8, "tile": 5}
QUEST_WIDTH = 260
TAB = 24
TILE_TURNED = 0.85
SHADOW_PEEK = 22
NAME_HEIGHT = 22
NAME_LINE = 18  # of a name in two lines
PAGER_WIDTH = 64
FAN_ANGLE, FAN_DROP = 3, 6  # of the outermost cards of a hand


class Place(NamedTuple):
    """Where and how one card lies."""

    card: CardView
    center: Point
    kind: str  # "table", "tile", or "tab" for one that is tucked behind another
    size: float
    w: float
    h: float
    angle: float = 0
    z: float = 0
    name_width: float = 0  # of the name under a tile; 0 for none
    home: str = "play"  # or "hand", "tray", "strip" (a small seat's hand)
    name_lines: int = 1


class Fit(NamedTuple):
    kind: str
    size: float
    turned: float = 0.8  # an exhausted card's share of that size, so that it turns within its own slot
    lines: int = 1


FULL = (Fit("table", 1, 1), Fit("table", 1), Fit("table", 0.85), Fit("table", 0.72))


def _tiles(height: float) -> Iterator[Fit]:
    for percent in range(100, 9, -5):
        size = percent / 100
        for lines in range(1, int((height + 4) // (SIZES["tile"][1] * size + 4)) + 1):
            yield Fit("tile", size, TILE_TURNED, lines)


def tucked(card: CardView) -> list[CardView]:
    """The cards that show as tabs behind this one."""
    if not (card.attachments or card.shadows):
        return []
    shadows = [shadow.card for shadow in card.shadows if shadow.card and shadow.face_up]
    return [below for attached in (*card.attachments, *shadows) for below in (attached, *tucked(attached))]


def hidden_shadows(card: CardView) -> int:
    return sum(not (shadow.card and shadow.face_up) for shadow in card.shadows) if card.shadows else 0


class _Shape(NamedTuple):
    """All that the width of a card's slot depends on."""

    is_quest: bool
    turns: bool
    tabs: int
    shadows: int


class _Slot:
    """The room for a card with all that is tucked behind it, at one fit."""

    def __init__(self, shape: _Shape, fit: Fit, height: float) -> None:
        self.fit = fit
        w, h = SIZES[fit.kind]
        self.w = (QUEST_WIDTH if shape.is_quest and fit.kind == "table" else w) * fit.size
        self.h = h * fit.size
        self.tab_size = fit.size if fit.kind == "table" else fit.size * 0.7
        headroom = fit.kind == "table" and height >= self.h + TAB * fit.size - 4
        self.on_top = int((height - self.h + 4) // (TAB * fit.size)) if headroom else 0
        self.body = max(self.w, self.h * fit.turned) if shape.turns else self.w
        self.peek = SHADOW_PEEK * self.tab_size * min(2, shape.shadows)
        self.width = self.body + self.peek + max(0, shape.tabs - self.on_top) * TAB * self.tab_size

    def places(
        self, card: CardView, left: float, y: float, turned: bool, name_width: float, name_lines: int
    ) -> Iterator[Place]:
        share = self.fit.turned if turned else 1
        w, h, x = self.w * share, self.h * share, left + self.body / 2
        size = round(self.fit.size * share, 3)
        yield Place(card, (x, y), self.fit.kind, size, w, h, 90 * turned, 1, name_width, name_lines=name_lines)
        across, down = (h, w) if turned else (w, h)
        thick = TAB * self.tab_size
        for index, below in enumerate(tucked(card)):
            if index < self.on_top:
                at, length, angle = (x, y - down / 2 - (index + 0.5) * thick), min(across, 168 * self.fit.size), 0
            else:
                at, length, angle = (x + across / 2 + self.peek + (index - self.on_top + 0.5) * thick, y), down, 90
            yield Place(below, at, "tab", self.tab_size, length, thick, angle, z=2)


def _lines(slots: list[_Slot], width: float, gap: float, lines: int) -> list[list[_Slot]] | None:
    """The slots shared about evenly among that many lines, or None if they do not fit."""
    even = sum(slot.width + gap for slot in slots) / lines
    filled: list[list[_Slot]] = [[]]
    used = 0.0
    for slot in slots:
        if filled[-1] and (used + slot.width > width or (used >= even and len(filled) < lines)):
            filled.append([])
            used = 0
        filled[-1].append(slot)
        used += slot.width + gap
    return filled if len(filled) <= lines and all(slot.width <= width for slot in slots) else None


@lru_cache(maxsize=500)  # most rows are as they were at the last event, and the search is slow
def _fitted(shapes: tuple[_Shape, ...], width: float, height: float, clear: float, small: bool) -> list[list[_Slot]]:
    """The lines of slots at the largest fit."""
    room = height - clear
    for fit in (*FULL, *_tiles(room)):
        w, h = (length * fit.size for length in SIZES[fit.kind])
        if len(shapes) * w > width * fit.lines or h > room:
            continue
        if small and fit.kind == "tile" and fit.size > 0.7 and h + NAME_HEIGHT > room / fit.lines:
            continue
        if lines := _lines([_Slot(shape, fit, height) for shape in shapes], width, GAPS[fit.kind], fit.lines):
            return lines
    raise ValueError(f"{len(shapes)} cards do not fit {width}×{height}")


def row(
    cards: Sequence[CardView],
    box: FRect,
    *,
    turns: bool = False,
    marked: Sequence[int] = (),
    small: bool = False,
    left: bool = False,
    clear: float = 0,
) -> list[Place]:
    """With `turns`, each card keeps room to turn, so that none shifts when another is exhausted.

    In a `small` seat, tiles shrink to leave room for their names. Only tabs may rise into the top `clear` of the box.
    """
    if not cards:
        return []
    shapes = [
        _Shape(card.info.type == "quest", turns or card.exhausted, len(tucked(card)), hidden_shadows(card))
        for card in cards
    ]
    lines, waiting = _fitted(tuple(shapes), box.w, box.h, clear, small), iter(cards)
    fit, box = lines[0][0].fit, FRect(box.x, box.y + clear, box.w, box.h - clear)
    pitch = box.h / len(lines)
    places: list[Place] = []
    for number, line in enumerate(lines):
        used = sum(slot.width for slot in line)
        roomy = 8 if left else 44 if fit.kind == "tile" else 22
        spacing = max(GAPS[fit.kind], min(roomy, (box.w - used) / len(line)))
        x = box.left + (0 if left else (box.w - used - spacing * (len(line) - 1)) / 2)
        named = fit.kind == "tile" and pitch >= line[0].h + NAME_HEIGHT and line[0].body + spacing >= 80
        name_lines = 2 if pitch >= line[0].h + 2 * NAME_LINE + 4 else 1
        y = box.top + pitch * (number + 0.5) - max(NAME_HEIGHT, name_lines * NAME_LINE) / 2 * named
        if line[0].on_top:
            y = min(box.bottom + 3 - line[0].h / 2, y + TAB * fit.size * line[0].on_top)
        for slot in line:
            card = next(waiting)
            turned = card.exhausted or card.id in marked
            places += slot.places(card, x, y, turned, (slot.body + spacing - 6) * named, name_lines)
            x += slot.width + spacing
    return places


def strip(cards: Sequence[CardView], box: FRect) -> list[Place]:
    """Names in lines, squeezed if need be. Those that still do not fit are left out."""
    pitch = TAB + 2
    places: list[Place] = []
    for squeeze in (1, 0.9, 0.8, 0.72):
        places, x, y = [], box.left, box.top
        for card in cards:
            w = round(18 + 8 * squeeze * min(len(card.info.name), 22))
            if x + w > box.right:
                x, y = box.left, y + pitch
            if y + TAB <= box.bottom:
                places.append(Place(card, (x + w / 2, y + TAB / 2), "tab", 1, w, TAB, z=2, home="strip"))
            x += w + 4
        if len(places) == len(cards):
            break
    return places


class Page(NamedTuple):
    places: list[Place]
    before: Sequence[CardView] = ()
    after: Sequence[CardView] = ()
    number: int = 0


def paged(cards: Sequence[CardView], box: FRect, number: int, home: str) -> Page:
    """Cards that must be read, not just seen: they shrink only a little, and then go on pages."""
    w, h = SIZES["table"]
    w = QUEST_WIDTH if any(card.info.type == "quest" for card in cards) else w
    size = next((size for size in (1, 0.85) if len(cards) * (w * size + 8) <= box.w + 8), 0.78)
    pitch = w * size + 8
    room = len(cards) if len(cards) * pitch <= box.w + 8 else int((box.w - 2 * PAGER_WIDTH) // pitch)
    number = max(0, min(number, (len(cards) - 1) // max(1, room)))
    start = min(number * room, len(cards) - room)
    places = []
    for index, card in enumerate(cards[start : start + room]):
        out = index - (room - 1) / 2
        fan = out / max(3, (room - 1) / 2) if home == "hand" else 0
        at = box.centerx + out * pitch, box.centery + (FAN_DROP * (fan * fan - 1.7) if home == "hand" else 0)
        places.append(Place(card, at, "table", size, w * size, h * size, round(FAN_ANGLE * fan * 2) / 2, 40, home=home))
    return Page(places, cards[:start], cards[start + room :], number)
