"""A card's text on a small pane, for tables that have no room for a zoom to each player."""

from pygame import FRect

from game.engine.view import CardView
from game.ui.art import Art, Live, numbers
from game.ui.art.palette import BRASS, GOLD, INK, MUTED, SEPIA
from game.ui.art.zoom import rules_of, shadow_of
from game.ui.scene.node import Box, Node, Picture
from game.ui.table.zoom import Readable
from game.ui.widgets import Label, Panel, Prose
from game.ui.widgets.glass import flag

TEXT, SMALL_TEXT, HEAD, PICTURE, PICTURED_FROM = 22, 18, 66, 150, 560


class Leaflet(Node):
    def __init__(self) -> None:
        super().__init__(z=80)
        self.shown: Readable | None = None
        self._showing: object = None

    @staticmethod
    def holds(art: Art, box: Box, card: Readable, notes: str) -> bool:
        """Whether the text fits that box without shrinking far."""
        page = _page(box)
        return art.prose_height(_text(card, notes), page.w - 16, SMALL_TEXT) <= page.h - 6

    def show(self, box: Box, card: Readable | None, notes: str = "", reader: tuple[int, str] | None = None) -> None:
        """`reader` is a seat and its colour."""
        if (box, card, notes, reader) == self._showing:
            return
        self._showing, self.shown = (box, card, notes, reader), card
        self.place(box)
        self.clear()
        if card is None:
            return
        info, live = (card.info, Live.of(card)) if isinstance(card, CardView) else (card, Live())
        page, (seat, colour) = _page(box), reader or (0, BRASS)
        self.add(Picture((0, 0, self.w, self.h), lambda art: art.plate(self.w, self.h, INK, radius=8)))
        self.add(Panel((0, 0, self.w, self.h), colour, 0.3, 1.6))
        if self.w >= PICTURED_FROM:
            self.add(Picture((10, 10, PICTURE, self.h - 20), lambda art: art.picture(info, PICTURE, self.h - 20)))
        if reader:
            self.add(flag((self.w - 28, 22), seat, 28, colour))
        name = numbers.title(info, live.face_up)
        self.add(Label((page.x + 4, 7, page.w - 42, 30), name, 24, "display", GOLD, "left", smallest=16, elide=True))
        kind = info.type.capitalize()
        stats = " ".join(f"[{stat.icon}]{stat.text}" for stat in numbers.stats(info, live))
        cost, life = f"Cost {info.cost}" * (info.cost is not None), numbers.life_left(info, live)
        stats = " ".join(filter(None, (cost, stats, life and f"[hit_points]{life}")))
        room = 20 + 40 * stats.count("[") + 60 * bool(cost)
        self.add(Label((page.x + 4, 38, page.w - room - 4, 24), kind, 20, "italic", MUTED, "left", elide=True))
        if stats:
            self.add(Prose((page.right - room, 36, room, 28), stats, 20, "bold", smallest=14))
        self.add(Picture(page, lambda art: art.parchment(page.w, page.h)))
        self.add(Prose(page.inflate(-16, -6), _text(card, notes), TEXT, colour=SEPIA, align="left", smallest=12))


def _page(box: Box) -> FRect:
    left = 10 + (PICTURE + 10) * (box[2] >= PICTURED_FROM)
    return FRect(left, HEAD, box[2] - left - 10, box[3] - HEAD - 10)


def _text(card: Readable, notes: str) -> str:
    info, face_up = (card.info, card.face_up) if isinstance(card, CardView) else (card, True)
    return "\n".join(filter(None, (" · ".join(info.traits), rules_of(info, face_up), shadow_of(info), notes)))
