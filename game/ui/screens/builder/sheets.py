"""What opens over the builder: a sample hand, a question about a card, and export."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.engine.facts import Deck
from game.play.decks import Draft, Pending, StorageError, card_pool, count_of, deck_as_text, export_deck, label
from game.play.decks.figures import OPENING_HAND, shuffled
from game.ui.app import App
from game.ui.art.palette import BRASS, MUTED
from game.ui.scene.node import Node
from game.ui.screens.builder.counters import CARD
from game.ui.screens.layout import stepped
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import Face, Zoom, block, heading
from game.ui.widgets import Dialog, Label, Prose
from game.ui.widgets.controls import Action

_HAND_SIZE, _HAND_GAP, _MOST_DRAWN = 1.25, 20, 2 * OPENING_HAND
_CAPTION = 36
_ZOOM, _CHOICE_GAP = FRect(0, 0, 360, 504), 36


class SampleHand(Sheet):
    def __init__(self, app: App, deck: Deck) -> None:
        super().__init__(app, "hand", "Sample hand")
        self.deck = deck
        places = self.panel.add(Node(self.at["cards"]))
        for index, words in ((0, "Opening hand"), (OPENING_HAND, "The next draws")):
            places.add(heading((0, _place(index).y - _CAPTION, places.w, _CAPTION - 6), words))
        for box in map(_place, range(_MOST_DRAWN)):
            places.add(block(box, BRASS, 12, 0.1))
        self.cards = self.panel.add(Node(self.at["cards"]))
        self._zoom = self.panel.add(Zoom(self.at["zoom"]))
        self._facts = self.panel.add(Label(self.at["facts"], "", 24, "italic", MUTED))
        again, self._draw, _ = self.add_buttons([("New hand", self.deal), ("Draw", self.draw), ("Close", self.close)])
        self.set_focus(again)
        self.deal()

    def deal(self) -> None:
        self._pile = shuffled(self.deck)
        self.cards.clear()
        for index in range(min(OPENING_HAND, len(self._pile))):
            self.draw(index * 0.06)

    def draw(self, delay: float = 0) -> None:
        card, held = self._pile.pop(), len(self.cards.children)
        box = _place(held)
        face = self.cards.add(Face(box.move(0, 50), card, self._zoom.show, size=_HAND_SIZE))
        face.alpha = 0
        self.tweens.to(face, 0.32, delay=delay, y=box.y, alpha=1)
        self._zoom.show(card)
        self._draw.enable(bool(self._pile) and held + 1 < _MOST_DRAWN)
        self._facts.set(f"{count_of(held + 1, 'card')} drawn, {len(self._pile)} left in the deck")
        self.app.sound("card_draw")


def _place(index: int) -> FRect:
    first = FRect(0, _CAPTION, CARD.w * _HAND_SIZE, CARD.h * _HAND_SIZE)
    row, column = divmod(index, OPENING_HAND)
    return stepped(first, column, _HAND_GAP).move(0, row * (first.h + _CAPTION + _HAND_GAP))


class Question(Sheet):
    """`answer` gets the chosen card's code, or None to strike the line out."""

    def __init__(self, app: App, pending: Pending, answer: Callable[[str | None], object]) -> None:
        pool = card_pool()
        super().__init__(app, "question", "Which card is it?" if len(pending.candidates) > 1 else "Is it this card?")
        self.answer = answer
        cause = "Several cards fit." if len(pending.candidates) > 1 else "We know no such card or printing."
        text = f"The list says “{pending.line.count}x {label(pending, pool)}”. {cause}"
        self.panel.add(Prose(self.at["text"], text, 28, markup=False))
        area, count = self.at["cards"], len(pending.candidates)
        size = min(1, int((area.w / count - _CHOICE_GAP) / _ZOOM.w * 20) / 20)
        first = FRect(0, area.y, _ZOOM.w * size, _ZOOM.h * size)
        first.x = area.centerx - (count * (first.w + _CHOICE_GAP) - _CHOICE_GAP) / 2
        for index, code in enumerate(pending.candidates):
            box, card = stepped(first, index, _CHOICE_GAP), pool.cards[code]
            self.panel.add(Face(box, card, action=partial(self._choose, code), kind="zoom", size=size))
            self.panel.add(Label((box.x, box.bottom + 14, box.w, 36), card.pack, 26, "bold"))
        yes = [("Yes", partial(self._choose, pending.candidates[0]))] if count == 1 else []
        others: list[tuple[str, Action]] = [
            ("Decide later", self.close),
            ("Strike it out", partial(self._choose, None)),
        ]
        self.add_buttons([*yes, *others], gold=0 if yes else None)

    def _choose(self, code: str | None) -> None:
        self.close()
        self.answer(code)


def offer_export(app: App, draft: Draft) -> None:
    def copy() -> None:
        try:
            pygame.scrap.put_text(deck_as_text(draft))
            app.toast("The deck list is on the clipboard.")
        except pygame.error as error:
            app.toast(f"Could not reach the clipboard: {error}.")

    def write(suffix: str) -> None:
        try:
            app.push(Dialog(app, "Exported", str(export_deck(draft, suffix))))
        except StorageError as error:
            app.push(Dialog(app, "Not exported", str(error)))

    files = [("Text file", partial(write, ".txt")), ("OCTGN file", partial(write, ".o8d"))]
    text = "Text is for RingsDB’s importer and for forums; an .o8d file is for OCTGN. Both read back here."
    app.push(Dialog(app, "Export", text, [("Copy as text", copy), *files, ("Cancel", None)]))
