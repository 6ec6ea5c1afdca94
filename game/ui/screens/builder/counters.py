"""The controls that add and take out copies: a card in the pool, a hero in its place, a row in the list."""

from typing import Protocol

from pygame import FRect, Surface

from game.engine.facts import CardInfo
from game.play.decks.editor import copy_limit
from game.ui.art import Art
from game.ui.art.palette import BRASS, DANGER, GOLD, INK, IVORY, MUTED, mix, sphere_colour
from game.ui.input.intents import MOUSE, Intent
from game.ui.scene.node import Node, Picture
from game.ui.screens.layout import stepped
from game.ui.screens.parts import Face
from game.ui.widgets import Control, Label
from game.ui.widgets.controls import Action

CARD = FRect(0, 0, 144, 200)
STRIP, ROW, KNOB = 28, 32, 32


class Bench(Protocol):
    """What these controls ask of the builder."""

    def add_copy(self, card: CardInfo, source: Node | None = None) -> None: ...
    def take_out(self, card: CardInfo, sideboard: bool | None = None) -> None: ...
    def move_copy(self, card: CardInfo) -> None: ...
    def look_at(self, card: CardInfo) -> None: ...


def _count(bench: Bench, card: CardInfo, source: Node | None, intent: Intent) -> bool:
    """The same keys and buttons work on a card wherever it is."""
    match intent.kind, intent.text:
        case ("use", _) | ("text", "+" | "="):
            bench.add_copy(card, source)
        case ("inspect", _) | ("text", "-") | ("key", "delete"):
            bench.take_out(card)
        case ("turn", _) | ("key", "ctrl+m"):
            bench.move_copy(card)
        case _:
            return False
    return True


class Knob(Control):
    """A small icon for the mouse. Keys and pads do the same on its parent."""

    focusable = False

    def __init__(self, box: FRect, icon: str, action: Action, tip: str = "") -> None:
        super().__init__(box, action)
        self.icon, self.tip = icon, tip

    def paint(self, art: Art) -> Surface:
        return art.icon(self.icon, 20 if self.hovered else 15, GOLD if self.hovered else MUTED)


class PoolCard(Control):
    typing = True  # letters go to the search

    def __init__(self, bench: Bench, card: CardInfo) -> None:
        super().__init__((0, 0, CARD.w, CARD.h + STRIP))
        self.bench, self.card = bench, card
        self.copies = 0
        self.face: Face | None = None

    def paint(self, art: Art) -> None:
        """Its parts are made when it first comes into sight, so that a large pool costs nothing."""
        if self.face is None:
            self.face = self.add(Face(CARD, self.card))
            self.face.interactive = self.face.focusable = False
            self._strip = self.add(Node((0, CARD.h + 2, CARD.w, STRIP)))
            self._show_copies()
        self.face.hover(self.hovered)

    def set_copies(self, copies: int) -> None:
        if copies != self.copies:
            self.copies = copies
            if self.face:
                self._show_copies()

    def _show_copies(self) -> None:
        self._strip.clear()
        copies, limit = self.copies, copy_limit(self.card)
        self._strip.add(Picture((0, 0, CARD.w, STRIP), lambda art: art.pips(copies, limit)))
        if self.card.threat_cost is not None:
            self._strip.add(Picture((CARD.w - 56, 0, 24, STRIP), lambda art: art.icon("threat", 20)))
            self._strip.add(Label((CARD.w - 30, 0, 30, STRIP), str(self.card.threat_cost), 24, "bold", align="left"))
        if self.copies:
            self._strip.add(Knob(FRect(0, 0, KNOB, STRIP), "minus", lambda: self.bench.take_out(self.card)))

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        if hovered:
            self.bench.look_at(self.card)

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "use" and self.card.type == "hero" and self.copies:
            intent = intent._replace(kind="inspect")
        return _count(self.bench, self.card, self.face, intent)


class HeroPlace(Control):
    """One of the three places: a hero to take out, a hero that we lack, or an invitation to choose."""

    def __init__(self, box: FRect, bench: Bench, choose: Action) -> None:
        super().__init__(box)
        self.bench, self.choose = bench, choose
        self.card: CardInfo | None = None

    def show(self, card: CardInfo | None, waiting: str = "", settle: Action | None = None) -> None:
        self.clear()
        self.card, self.action, self.tip = card, settle or self.choose, ""
        if card:
            self.add(Picture(CARD, lambda art: art.face(card)))
            self.action, self.tip = lambda: self.bench.take_out(card, sideboard=False), f"Take out {card.name}"
        else:
            icon, colour = ("warning", DANGER) if waiting else ("plus", BRASS)
            self.add(Picture((0, 52, self.w, 44), lambda art: art.icon(icon, 36, colour)))
            self.add(Label((8, 108, self.w - 16, 30), waiting or "Hero", 22, "italic", MUTED, elide=True))
        self.repaint()

    def paint(self, art: Art) -> Surface:
        if self.card:
            return art.glow(self.w, self.h, GOLD) if self.hovered else art.shadow(self.w, self.h)
        return art.plate(self.w, self.h, INK, 0.5, 10, GOLD if self.hovered else BRASS)

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        if hovered and self.card:
            self.bench.look_at(self.card)

    def handle(self, intent: Intent) -> bool:
        takes_out = self.card and (intent.kind == "inspect" or intent.text == "delete")
        return super().handle(intent._replace(kind="use") if takes_out else intent)


class CardRow(Control):
    typing = True

    def __init__(self, width: float, bench: Bench, card: CardInfo, sideboard: bool) -> None:
        super().__init__((0, 0, width, ROW))
        self.bench, self.card = bench, card
        cost = "" if card.cost is None else str(card.cost)
        self.add(Picture((2, 0, ROW + 4, ROW), lambda art: art.sphere(card.sphere or "neutral", ROW, cost)))
        knobs = FRect(width - 4 * KNOB - 2, 0, KNOB, ROW)
        self.add(Label((ROW + 14, 0, knobs.x - ROW - 40, ROW), card.name, 23, "bold", align="left"))
        self._warning = self.add(Picture(knobs.move(-KNOB + 6, 0), lambda art: art.icon("warning", 19, GOLD)))
        self.add(Knob(knobs, "minus", lambda: bench.take_out(card)))
        self._copies = self.add(Label(stepped(knobs, 1), "", 25, "bold", GOLD))
        self.add(Knob(stepped(knobs, 2), "plus", lambda: bench.add_copy(card)))
        tip = "Move one to the deck" if sideboard else "Move one to the sideboard"
        self.add(Knob(stepped(knobs, 3), "left" if sideboard else "right", lambda: bench.move_copy(card), tip))

    def set(self, copies: int, warning: str) -> None:
        self._copies.set(str(copies), DANGER if copies > copy_limit(self.card) else IVORY)
        self._warning.visible, self.tip = bool(warning), warning

    def paint(self, art: Art) -> Surface:
        colour = mix(sphere_colour(self.card.sphere), INK, 0.45 if self.hovered else 0.68)
        return art.plate(self.w, self.h, colour, 0.95, 5, GOLD if self.hovered else None)

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        if hovered:
            self.bench.look_at(self.card)

    def handle(self, intent: Intent) -> bool:
        # The mouse has the row's own minus and plus; a click that misses them must not change the deck.
        return (intent.kind, intent.device) != ("use", MOUSE) and _count(self.bench, self.card, None, intent)
