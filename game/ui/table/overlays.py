"""What opens over the table: a chooser on a card, a pile to browse, and the log."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.facts import CardInfo
from game.engine.view import CardView
from game.storage.save_schema import CardRef, Line
from game.ui.art.palette import GOLD, IVORY, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Box, Node
from game.ui.scene.screen import Screen
from game.ui.table.card import CardNode
from game.ui.table.explain import plural
from game.ui.table.glossary import meanings
from game.ui.table.prompt import Entry, option_rows
from game.ui.table.rows import Place
from game.ui.table.zoom import Readable, Zoom, readable
from game.ui.widgets import Button, Control, Label, Panel, Prose, Scroll

if TYPE_CHECKING:
    from game.ui.app import App

CHOOSER_WIDTH = 440
LOG_SIZE, LOG_LINE = 24, 32


class Chooser(Screen):
    """A short list beside a node. A click anywhere else closes it."""

    def __init__(self, app: App, beside: Node, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(app, None)
        self.ground.visible, self._beside = False, beside
        self.panel = self.add(Panel((0, 0, CHOOSER_WIDTH, 0), GOLD, 0.98, 1.6))
        self.panel.interactive = True
        self.panel.add(Label((16, 12, CHOOSER_WIDTH - 32, 30), title, 22, "display", GOLD, elide=True))
        closing = [entry._replace(action=partial(self._pick, entry)) for entry in entries]
        self.rows = option_rows(app.art, closing, CHOOSER_WIDTH - 36)
        pane = self.panel.add(Scroll((18, 50, CHOOSER_WIDTH - 18, min(640, sum(row.h + 6 for row in self.rows)))))
        pane.fill(self.rows, gap=6)
        self.panel.h = pane.h + 62
        self.resized()

    def resized(self) -> None:
        near, box = self._beside.rect().move(self.bounds.topleft), FRect(0, 0, self.panel.w, self.panel.h)
        box.midbottom = near.centerx, near.top - 10
        if box.top < self.bounds.top:
            box.top = near.bottom + 10
        self.panel.x, self.panel.y = box.clamp(self.bounds.inflate(-16, -16)).topleft

    def _pick(self, entry: Entry) -> None:
        self.close()
        entry.action()

    def handle(self, intent: Intent) -> bool:
        outside = intent.kind in ("press", "inspect") and intent.at and not self.hit(intent.at)
        return super().handle(intent._replace(kind="back") if outside else intent)


class Reader(Screen):
    """A scrolling pane, with a zoom beside it for whichever card is looked at."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, None)
        panel = self.add(Panel((210, 70, 1500, 940), GOLD, 0.97, 1.6))
        panel.interactive = True
        panel.add(Label((40, 20, 1420, 48), title, 36, "display", GOLD, elide=True))
        self.pane = panel.add(Scroll((32, 84, 1000, 828)))
        self.zoom = panel.add(Zoom((1090, 84, 372, 528)))
        self._terms = panel.add(Prose((1096, 620, 360, 216), "", 22, align="left", smallest=14, top=True))
        self.close_button = panel.add(Button((1110, 846, 332, 62), "Close", self.close, primary=True))

    def tick(self) -> None:
        card = readable(self.app.router.attention)
        if card and card != self.zoom.shown:
            self.read(card)
            self.app.wake()

    def read(self, card: Readable) -> None:
        self.zoom.show(card)
        terms = meanings(card.info, card.keywords, card.face_up) if isinstance(card, CardView) else meanings(card)
        self._terms.set("\n".join(terms))

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "scroll":
            return self.pane.handle(intent)
        outside = intent.kind == "press" and intent.at and not self.hit(intent.at)
        return super().handle(intent._replace(kind="back") if outside else intent)


class _Shown(Control):
    def __init__(self, box: Box, card: Readable) -> None:
        super().__init__(box)
        self.card = card


class PileBrowser(Reader):
    def __init__(self, app: App, title: str, cards: Sequence[CardView]) -> None:
        super().__init__(app, f"{title}: {plural(len(cards), 'card')}")
        self.faces = [self._face(card) for card in cards]
        self.pane.fill(self.faces, gap=16, margin=12)
        if cards:
            self.read(cards[0])

    def _face(self, card: CardView) -> Node:
        """As it would lie on the table, with its tokens."""
        w, h = self.app.art.card_size(card.info)
        shown = _Shown((0, 0, w, h), card)
        face = shown.add(CardNode(Place(card, (w / 2, h / 2), "table", 1, w, h), lambda node: None))
        face.interactive = face.focusable = False
        return shown


class LogScreen(Reader):
    def __init__(self, app: App, lines: Sequence[Line], info: Callable[[str], CardInfo]) -> None:
        super().__init__(app, "Log")
        self._info = info
        self.pane.fill([self._line(line) for line in lines], gap=0, margin=6)
        self.pane.scroll_to(self.pane.length)
        self.set_focus(self.close_button)

    def _line(self, line: Line) -> Node:
        width = self.pane.inner_width - 12
        if line.kind == "round":
            return Label((0, 0, width, 56), line.text, 28, "display", GOLD, "left")
        if line.kind == "phase":
            return Label((0, 0, width, 38), line.text, 20, "display", MUTED, "left")
        node, x = Node((0, 0, width, LOG_LINE)), 24.0
        for part in line.parts:
            for words, face in self._pieces(part, width - x):
                length = self.app.art.measure(words, LOG_SIZE, face)
                if x + length > width:
                    x, node.h = 48, node.h + LOG_LINE
                    words = words.lstrip()
                    length = min(self.app.art.measure(words, LOG_SIZE, face), width - x)
                box = (x, node.h - LOG_LINE, length + 0.5, LOG_LINE)
                if isinstance(part, CardRef):
                    holder, box = node.add(_Shown(box, self._info(part.code))), (0, 0, *box[2:])
                    holder.add(Label(box, words, LOG_SIZE, face, GOLD, smallest=LOG_SIZE, elide=True))
                elif words.strip():
                    node.add(Label(box, words, LOG_SIZE, face, IVORY, smallest=LOG_SIZE, elide=True))
                x += length
        return node

    def _pieces(self, part: str | CardRef, room: float) -> list[tuple[str, str]]:
        """A part whole if it fits the rest of its line, and otherwise word by word."""
        if isinstance(part, CardRef):
            return [(part.name, "bold")]
        if self.app.art.measure(part, LOG_SIZE) <= room:
            return [(part, "body")]
        first, *rest = part.split(" ")
        return [(first, "body"), *((f" {word}", "body") for word in rest)]

    def handle(self, intent: Intent) -> bool:
        return super().handle(intent._replace(kind="back") if intent.kind == "log" else intent)
