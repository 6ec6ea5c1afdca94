"""The one prompt: who must do what, one gold button, and the options that no card stands for."""

from collections.abc import Sequence
from operator import methodcaller
from typing import NamedTuple

from game.engine.view import View
from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, IVORY, MUTED
from game.ui.scene.node import Box, Picture
from game.ui.table.explain import STEPS, step_index
from game.ui.table.forecast import Contest
from game.ui.table.versus import Versus
from game.ui.widgets import Button, Label, Panel, Pill, Prose, Row, Scroll
from game.ui.widgets.controls import Action

TITLES = {
    "mulligan": "keep this hand?",
    "stage": "a new stage",
    "planning": "play your cards",
    "action": "act now?",
    "response": "respond?",
    "pay": "who pays?",
    "commit": "who goes on the quest?",
    "travel": "will you travel?",
    "engage": "engage an enemy?",
    "enemy": "who attacks next?",
    "defend": "choose a defender",
    "attack": "will you attack?",
    "attackers": "who attacks?",
    "target": "choose a card",
    "player": "choose a player",
    "mode": "which effect?",
    "number": "choose a number",
    "order": "which comes first?",
    "look": "take a look",
}
MOST_EXTRAS = 2


class Entry(NamedTuple):
    words: str
    action: Action


class Question(NamedTuple):
    title: str
    text: str = ""
    seat: int | None = None  # flagged when there are several
    colour: str = GOLD
    button: Entry | None = None
    options: Sequence[Entry] = ()
    extras: Sequence[Entry] = ()
    hint: str = ""
    plain: bool = False  # the text holds players' own words, and so no markup
    wordy: bool = False  # the text matters more than the forecast, where they share a panel


def option_rows(art: Art, entries: Sequence[Entry], width: float) -> list[Row]:
    rows = []
    for entry in entries:
        words = Prose((10, 0, width - 20, 0), entry.words, 23).grow(art)
        row = Row((0, 0, width, max(42, round(words.h) + 10)), entry.action)
        words.y = (row.h - words.h) / 2
        row.add(words)
        rows.append(row)
    return rows


class PromptPanel(Panel):
    """Tall beside a solo table; wide, with the forecast inside it, in the middle of a shared one."""

    def __init__(self, box: Box, wide: bool) -> None:
        super().__init__(box, GOLD, 0.85, 1.6)
        self.wide = wide
        self.button: Button | None = None
        self.options: list[Row] = []
        self.versus: Versus | None = None
        self._button_hint = "Space"
        self._gold = Button(box, "", lambda: None, primary=True)
        self._telling: object = None

    def show(self, art: Art, view: View, question: Question, contest: Contest | None) -> None:
        self.clear()
        self._telling = None
        self.button, self.options, self.versus = None, [], None
        self.set_trim(question.colour)
        if self.wide:
            self._show_wide(art, question, contest)
        else:
            self._show_tall(art, view, question)

    def tell(self, art: Art, view: View, waiting: Question, words: str, contest: Contest | None) -> None:
        """Like `show`, but cheap while only the words change; with none, the last ones stay."""
        shape = waiting, view.phase, step_index(view), contest is None
        if shape != self._telling:
            self.show(art, view, waiting, contest)
            self._telling, self._text.markup = shape, False
        if words:
            self._words = words
            self._text.set(words)

    def show_contest(self, shown: Contest) -> None:
        if self.versus:
            self.versus.show(shown)
            self._text.set(shown.odds or self._words, GOLD if shown.odds else IVORY)

    def room_below_text(self) -> Box:
        text = self._text
        text.h -= 48
        return text.x, text.y + text.h + 4, text.w, 44

    @property
    def how_to_skip(self) -> str:
        return f"{self._button_hint} skips ahead" if self._button_hint else ""

    def name_button(self, hint: str) -> None:
        """The gold button's key on the device in hand."""
        if hint != self._button_hint:
            self._button_hint = hint
            if self.button:
                self.button.set(self.button.text, hint)

    def _show_tall(self, art: Art, view: View, question: Question) -> None:
        w, extras = self.w, question.extras[:MOST_EXTRAS]
        top = 14.0 if question.options else self._add_steps(view)
        title = Prose((16, top, w - 32, 0), question.title, 36, "display", markup=False).grow(art)
        title.h = min(title.h, 92)
        top += self.add(title).h + 4
        bottom = self.h - 52
        self._add_extras(art, extras, (14, bottom + 6, w - 28, 32))
        if question.button:
            bottom -= 74
            self._add_button((18, bottom + 4, w - 36, 62), question.button)
        if question.hint and not question.options and bottom - top > 110:
            bottom -= 32
            self.add(Label((12, bottom, w - 24, 26), question.hint, 22, "italic", MUTED))
        self._add_body(art, (16, top, w - 32, bottom - top - 6), question, 1)

    def _show_wide(self, art: Art, question: Question, contest: Contest | None) -> None:
        w, extras = self.w, question.extras[:MOST_EXTRAS]
        if (seat := question.seat) is not None:
            self.add(Picture((40, 32, 0, 0), lambda art: art.seat_flag(seat, 42, question.colour)))
        self.add(Label((70, 10, w - 100, 42), question.title, 36, "display", smallest=22, elide=True))
        bottom = self.h - (74 if question.button or extras else 10)
        if contest and not (question.options or question.plain or question.wordy):
            self.versus = self.add(Versus((26, bottom - 88, w - 52, 84)))
            self.versus.show(contest)
        if question.hint and question.text and not (question.options or self.versus):
            question = question._replace(text=f"{question.text}\n{question.hint}.")
        self._add_body(art, (16, 52, w - 32, bottom - 52 - (84 if self.versus else 4)), question, 2)
        if question.button:
            self._add_button((22, bottom + 4, 372, 58), question.button)
        x = 408 if question.button else 16
        for index, entry in enumerate(extras):
            self._add_extras(art, [entry], (x, bottom + 18 - 17 * (len(extras) - 1) + 34 * index, w - x - 16, 31))

    def _add_steps(self, view: View) -> float:
        steps = STEPS.get(view.phase, ())
        if len(steps) < 2:
            return 36
        now = step_index(view)
        for index, (_, name) in enumerate(steps):
            x = self.w / 2 + (index - (len(steps) - 1) / 2) * 110
            size, colour = (22, GOLD) if index == now else (13, BRASS)
            self.add(Picture((x, 28, 0, 0), methodcaller("icon", "star", size, colour)))
            self.add(Label((x - 52, 42, 104, 26), name, 22, "italic", GOLD if index == now else MUTED))
            if index:
                self.add(Picture((x - 55, 28, 0, 0), lambda art: art.plate(78, 1.5, BRASS, radius=0)))
        return 80

    def _add_body(self, art: Art, box: Box, question: Question, columns: int) -> None:
        x, y, w, h = box
        text = self._text = self.add(Prose(box, question.text, 26, smallest=16, markup=not question.plain))
        self._words = question.text
        if not question.options:
            return
        brief = all(len(entry.words) <= 3 for entry in question.options)
        if self.wide and len(question.options) == 3 and all(len(entry.words) <= 16 for entry in question.options):
            columns = 3  # a second line of names would have to scroll
        columns = min(len(question.options), columns * 4 if brief else columns)
        pane = Scroll((0, 0, w + 4, h))
        self.options = option_rows(art, question.options, (pane.inner_width + 6) // columns - 6)
        needed = sum(row.h + 6 for row in self.options[::columns]) + 10
        text.h = min(text.height(art, 24), max(h * 0.45, h - needed)) if question.text else 0
        pane = self.add(Scroll((x + 4, y + text.h + 4, w + 4, h - text.h - 4)))
        pane.fill(self.options, gap=6)

    def _add_button(self, box: Box, entry: Entry) -> None:
        """Always the same node, so that another player's mark does not take it from under a press."""
        self.button = self.add(self._gold)
        self._gold.place(box)
        self._gold.set(entry.words, self._button_hint)
        self._gold.action = entry.action

    def _add_extras(self, art: Art, entries: Sequence[Entry], box: Box) -> None:
        x, y, w, h = box
        wanted = [art.measure(entry.words, 22, "bold") + 36 for entry in entries]
        share = min(1, (w - 8 * (len(entries) - 1)) / max(1, sum(wanted)))
        x += (w - sum(wanted) * share - 8 * (len(entries) - 1)) / 2
        for entry, width in zip(entries, wanted, strict=True):
            self.add(Pill((x, y, round(width * share), h), entry.words, entry.action))
            x += width * share + 8
