"""Processor time to paint an illustration, and to put a face together at 1920×1080."""

import time
from collections.abc import Callable

from game.content import library
from game.engine.facts import CardInfo
from game.ui.art import Art, Live


def measure() -> dict[str, float]:
    cards = [card.info for card in library().cards.values()][::4]
    art = Art(1, painter="caller")

    def each(work: Callable[[CardInfo], object]) -> float:
        began = time.process_time()
        for info in cards:
            work(info)
        return 1000 * (time.process_time() - began) / len(cards)

    return {
        "illustration_ms": each(lambda info: art.gallery.card(info, 1)),
        "new_face_ms": each(art.face),
        "changed_face_ms": each(lambda info: art.face(info, Live((("attack", 7),), damage=1, progress=1))),
        "new_zoom_ms": each(lambda info: art.face(info, kind="zoom")),
    }
