"""Where toasts lie on the table."""

from collections.abc import Iterable

from pygame import FRect

from game.ui.scene.node import Point
from game.ui.table.layout import Layout
from game.ui.table.rows import Place

_RISE = 24  # so that one line ends above the tabs of the characters' attachments
_PROMPT_MARGIN, _TAB_MARGIN = 12, 2


def clear_spot(layout: Layout, places: Iterable[Place], size: Point) -> Point:
    """Over the top edge of the characters; above it or at the foot of the hand, if that spares a tab or the prompt."""
    (w, h), characters = size, FRect(layout.characters)
    kept_clear = [FRect(layout.prompt).inflate(0, -2 * _PROMPT_MARGIN)]
    for tab in (place for place in places if place.kind == "tab"):
        kept_clear.append(FRect(tab.center, (0, 0)).inflate(tab.w, tab.h - 2 * _TAB_MARGIN))
    tops = (characters.top - _RISE, characters.top + _RISE - h, FRect(layout.hand).bottom - h)
    stacks = [FRect(characters.centerx - w / 2, top, w, h) for top in tops]
    return min(stacks, key=lambda stack: len(stack.collidelistall(kept_clear))).midtop
