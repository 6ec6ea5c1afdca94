"""Small pieces that the screens share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from pygame import FRect, Surface

from game.content import library
from game.engine.definitions import Scenario
from game.engine.facts import CardInfo
from game.play.decks import Verdict
from game.storage.seats import Seat
from game.ui.art import Art
from game.ui.art.palette import BRASS, DANGER, GOLD, MUTED, PROGRESS
from game.ui.scene.node import Box, Node, Picture
from game.ui.screens.layout import shared, stacked, stepped
from game.ui.screens.words import bot_name, dotted
from game.ui.seat_colours import SEAT_COLOURS
from game.ui.widgets import Control, Label, Pill
from game.ui.widgets.controls import Action

_STRIP_GAP, _VINE = 4, 110


def verdict_colour(verdict: Verdict) -> str:
    return DANGER if verdict.problems else GOLD if verdict.casual else PROGRESS


def block(box: Box, colour: str, radius: float = 3, alpha: float = 1) -> Picture:
    return Picture(box, lambda art: art.plate(round(box[2]), round(box[3]), colour, alpha, radius))


def heading(box: Box, text: str) -> Label:
    return Label(box, text, 19, "display", GOLD, "left")


class Zoom(Node):
    """The card last looked at, large enough to read."""

    def __init__(self, box: Box, kind: str = "zoom") -> None:
        super().__init__(box)
        self.kind = kind
        self.card: CardInfo | None = None

    def show(self, card: CardInfo) -> None:
        self.card = card
        self.repaint()

    def paint(self, art: Art) -> Surface:
        if self.card is None:
            return art.back("player", 360, 504)
        face = art.face(self.card, kind=self.kind)
        fit = int(self.h * art.scale / face.height * 20) / 20
        return face if fit >= 1 else art.face(self.card, kind=self.kind, size=fit)


class Face(Control):
    """A card that lights up, and reports, when it is looked at."""

    def __init__(
        self,
        box: FRect,
        card: CardInfo,
        looked: Callable[[CardInfo], object] | None = None,
        action: Action | None = None,
        kind: str = "table",
        size: float = 1,
    ) -> None:
        super().__init__(box, action)
        self.card, self.looked = card, looked
        self.face = self.add(Picture((0, 0, box.w, box.h), lambda art: art.face(card, kind=kind, size=size)))

    def paint(self, art: Art) -> Surface:
        return art.glow(self.w, self.h, GOLD) if self.hovered else art.shadow(self.w, self.h)

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        if hovered and self.looked:
            self.looked(self.card)


class Title(Label):
    """A heading between two vines."""

    def __init__(self, box: FRect, text: str, size: float, colour: str = GOLD) -> None:
        super().__init__(box, text, size, "display", colour, outline=size // 40)
        self._vines = {side: self.add(Picture((0, 0, _VINE, box.h), partial(_vine, side))) for side in (-1, 1)}

    def paint(self, art: Art) -> Surface | None:
        words = super().paint(art)
        reach = (words.width / art.scale if words else 0) / 2 + 16 + _VINE / 2
        for side, vine in self._vines.items():
            vine.center, vine.visible = (self.w / 2 + side * reach, self.h / 2), 2 * reach + _VINE <= self.w
        return words


def _vine(side: int, art: Art) -> Surface:
    return art.vine(side * _VINE)


def rim(box: FRect) -> Picture:
    return Picture((0, 0, box.w, box.h), lambda art: art.plate(box.w, box.h, alpha=0, trim=BRASS))


def portrait(box: FRect, card: CardInfo) -> Picture:
    """A card's bare illustration in a brass rim."""
    picture = Picture(box, lambda art: art.picture(card, box.w, box.h))
    picture.add(rim(box))
    return picture


def cover(quest: Scenario) -> CardInfo:
    """The card whose picture stands for a quest."""
    return library().card(quest.stages[0][0]).info


def company_lines(box: FRect, seats: Sequence[Seat], decks: Sequence[tuple[str, Sequence[str]]]) -> Node:
    """Each player with their deck's name and heroes. The fewer they are, the larger the pictures."""
    lines, count = Node(box), max(1, len(seats))
    first = FRect(0, 0, box.w, min(140, (box.h + 8) // count - 8))
    for index, (seat, (name, heroes)) in enumerate(zip(seats, decks, strict=False)):
        line = lines.add(Node(stacked(first, index, 8)))
        strip = line.add(hero_strip(FRect(0, 0, min(box.w * 0.56, 3 * first.h + 8), first.h), heroes, first.h))
        words = FRect(strip.w + 18, first.h / 2 - 34, box.w - strip.w - 18, 36)
        line.add(Label(words, seat.name, 28, "bold", SEAT_COLOURS[seat.colour], "left", smallest=22, elide=True))
        line.add(
            Label(
                words.move(0, 34),
                dotted((bot_name(seat), name)),
                24,
                colour=MUTED,
                align="left",
                smallest=20,
                elide=True,
            )
        )
    return lines


def hero_strip(box: FRect, heroes: Iterable[str], side: float) -> Node:
    """Small portraits in a row, as many as fit."""
    strip, cards = Node(box), library().cards
    known = [cards[code].info for code in heroes if code in cards]
    width = min(side, (box.w + _STRIP_GAP) // max(1, len(known)) - _STRIP_GAP)
    for index, hero in enumerate(known):
        strip.add(portrait(stepped(FRect(0, 0, width, box.h), index, _STRIP_GAP), hero))
    return strip


def pill_row(box: FRect, actions: Mapping[str, Action]) -> Node:
    """Pills side by side, each as wide as its words deserve."""
    row = Node(box)
    places = shared(FRect(0, 0, box.w, box.h), [len(words) + 5 for words in actions], 12)
    for (words, action), place in zip(actions.items(), places, strict=True):
        row.add(Pill(place, words, action))
    return row
