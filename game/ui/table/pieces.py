"""The pieces of furniture that zones and seats are made of."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.facts import THREAT_LIMIT
from game.engine.view import CardView
from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, IVORY, MUTED
from game.ui.scene.node import Box, Node, Picture, Point
from game.ui.scene.tween import ease_in_out
from game.ui.table.afar import Browse
from game.ui.table.explain import plural
from game.ui.table.motion import Motion
from game.ui.table.rows import SIZES
from game.ui.table.sight import Sight
from game.ui.widgets import Control, Label, Panel, Prose


class Zone(Panel):
    def __init__(self, box: Box, number: int, title: str, trim: str = BRASS, title_room: float = 60) -> None:
        super().__init__(box, trim, 0.5)
        self.add(Picture((28, 21, 0, 0), lambda art: art.badge(str(number), 32)))
        box = (50, 9, self.w - title_room, 22)
        self.title = self.add(Label(box, title, 18, "display", GOLD, "left", smallest=16, elide=True))


class Pile(Control):
    """A deck or a discard pile; using it browses the cards of it that are known."""

    def __init__(self, center: Point, side: str, size: float, browse: Browse) -> None:
        w, h = (round(length * size) for length in SIZES["table"])
        super().__init__((center[0] - w / 2, center[1] - h / 2, w, h), lambda: browse(self.title, self.known))
        self.side, self.size, self.title = side, size, ""
        self.cards: Sequence[CardView | None] = ()
        self._edges = [self.add(Picture((n * 1.5, n * 2.5, w, h), lambda art: art.pile_edge(w, h), -n)) for n in (1, 2)]
        self._top = self.add(Picture((0, 0, w, h), self._paint_top))
        self._count = self.add(Picture((w - 29, 18, 0, 0), lambda art: art.pill(str(len(self.cards)))))
        self._count.visible = size == 1

    @property
    def known(self) -> list[CardView]:
        return [card for card in self.cards if card]

    @property
    def card(self) -> CardView | None:
        return self.cards[0] if self.cards else None

    def show(self, title: str, cards: Sequence[CardView | None]) -> None:
        self.title, self.cards = title, cards
        self.focusable = bool(self.known)
        self.tip = f"{title}: {plural(len(cards), 'card')}"
        for index, edge in enumerate(self._edges):
            edge.visible = len(cards) > 4 + 8 * index
        self._top.repaint()
        self._count.repaint()

    def _paint_top(self, art: Art) -> Surface:
        if self.card:
            return art.face(self.card.info, size=self.size)
        return art.back(self.side, self.w, self.h) if self.cards else art.plate(self.w, self.h, alpha=0, trim=BRASS)


class Dial(Node):
    interactive = True

    def __init__(self, center: Point, radius: float) -> None:
        super().__init__((center[0] - radius, center[1] - radius, 2 * radius, 2 * radius))
        self.seat, self._threat = -1, 0.0

    @property
    def threat(self) -> float:
        return self._threat

    @threat.setter
    def threat(self, threat: float) -> None:
        self._threat = threat
        self.repaint()

    def show(self, sight: Sight, seat: int, motion: Motion) -> None:
        threat = sight.view.players[seat].threat
        if seat != self.seat:
            motion.snap(self, threat=threat)
        self.seat, self.tip = seat, f"Threat {threat}. A player is out of the game at {THREAT_LIMIT}."
        motion.to(self, 0.5, ease=ease_in_out, threat=threat)

    def paint(self, art: Art) -> Surface:
        return art.dial(round(self.threat), self.w / 2)


class HandNote(Label):
    """In the place of a hand that is empty or hidden."""

    seat = 0

    def show(self, sight: Sight, seat: int) -> None:
        count = len(sight.view.players[seat].hand.cards)
        self.seat, self.interactive = seat, seat in sight.hidden
        hidden = f"{plural(count, 'card')} in hand, hidden" if count else "No cards in hand"
        self.set("" if sight.hand(seat) else hidden)


class Total(Node):
    """The threat in the staging area."""

    interactive = True

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.add(Picture((0, 0, 30, self.h), lambda art: art.icon("threat", 26)))
        self.number = self.add(Label((32, 0, self.w - 32, self.h), "", 34, "bold", IVORY, "left"))


class EmptySlot(Picture):
    def __init__(self, box: Box, words: str) -> None:
        super().__init__(box, lambda art: art.plate(self.w, self.h, alpha=0, trim="#4b534d"))
        self.words = self.add(Prose((14, 0, self.w - 28, self.h), words, 22, colour=MUTED))
