"""What can be taken hold of under the free hand, besides the cards."""

from collections.abc import Callable

from pygame import Surface

from game.ui.art import Art
from game.ui.art.palette import IVORY
from game.ui.scene.node import Box, Node
from game.ui.table.pieces import Dial, Pile
from game.ui.widgets import Control


class Handle(Control):
    """Lies unseen over a piece of the table's furniture."""

    def __init__(self, over: Node, tip: str) -> None:
        super().__init__(over.rect())
        self.tip = tip

    def paint(self, art: Art) -> Surface | None:
        return art.glow(round(self.w), round(self.h), IVORY) if self.hovered else None


class DeckHandle(Handle):
    draggable = True

    def __init__(self, pile: Pile, player: Callable[[], int]) -> None:
        super().__init__(pile, "Drag its top card off, or choose it to search or shuffle")
        self.pile, self.player = pile, player


class DiscardHandle(Handle):
    draggable = True

    def __init__(self, pile: Pile) -> None:
        super().__init__(pile, "Drag its top card off, or choose it to take any card")
        self.pile = pile


class DialHandle(Handle):
    def __init__(self, dial: Dial) -> None:
        super().__init__(dial, "Set this dial")
        self.dial = dial


class Supply(Node):
    """Tokens for the mouse; a card's menu does the same for keys and pads."""

    interactive = draggable = True

    def __init__(self, box: Box, kind: str) -> None:
        super().__init__(box)
        self.kind, self.tip = kind, f"Drag a {kind} token onto a card. Drag one off a card to take it away."
