"""The card being read, large, with what its face does not say."""

from pygame import FRect, Surface

from game.engine.facts import CardInfo
from game.engine.view import CardView
from game.ui.art import Art, Live
from game.ui.scene.node import Box, Node
from game.ui.widgets.glass import Note

Readable = CardView | CardInfo


def readable(node: Node | None) -> Readable | None:
    """The card that a node stands for, if any."""
    return next((card for member in node.lineage() if (card := getattr(member, "card", None))), None) if node else None


class Zoom(Node):
    def __init__(self, box: Box, z: float = 80) -> None:
        super().__init__(box, z)
        self.shown: Readable | None = None

    def show(self, card: Readable | None) -> None:
        if card != self.shown:
            self.shown = card
            self.repaint()

    def paint(self, art: Art) -> Surface | None:
        if self.shown is None:
            return None
        info, live = (
            (self.shown.info, Live.of(self.shown)) if isinstance(self.shown, CardView) else (self.shown, Live())
        )
        live = live._replace(face_up=True) if info.type != "quest" else live
        kind = "zoom" if self.w >= 504 else "upright"
        size = min(1, self.h / art.card_size(info, kind, live.face_up)[1])
        return art.face(info, live, kind, size=round(size, 2))


class Details(Node):
    def __init__(self, box: Box) -> None:
        super().__init__(box, z=81)
        self._words = ""

    def show(self, art: Art, words: str, at: FRect | None = None) -> None:
        if at:
            self.x, self.y = at.topleft
        if words != self._words:
            self._words = words
            self.clear()
            if words:
                note = self.add(Note(art, words, self.w - 28))
                note.x = self.w - note.w
