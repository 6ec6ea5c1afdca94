"""The deck lab: a bot plays the deck many times, alone or against another deck's record on the same seeds."""

from collections.abc import Sequence
from itertools import compress
from typing import TypeVar

from pygame import FRect

from game.engine.facts import Deck, Options
from game.play.decks import check_deck, count_of, ready_made_decks, saved_decks
from game.play.decks.lab_choices import SetupError, quests
from game.play.lab import CAVEAT, Lab
from game.play.trials import Difference, Report, Trial
from game.ui.app import App
from game.ui.art.palette import BRASS, DANGER, GOLD, IVORY, MUTED, PROGRESS
from game.ui.scene.node import Node
from game.ui.screens.layout import boxes, shared
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import block, heading
from game.ui.screens.waiting import Errand
from game.ui.widgets import Choice, Label, ProgressBar, Prose

T = TypeVar("T")
_GAMES = (100, 400, 1000)
_REFRESH = 0.25  # seconds
_CAUSES = 4
_STOP = "Stop"
_INVITATION = "A bot plays this deck again and again, and tells you how often it won and what beat it."


def open_lab(app: App, deck: Deck, before: Deck | None) -> None:
    """`before` is the deck as it was when the builder opened, if that could be played."""
    drafts = [saved.draft for saved in saved_decks()]

    def checked(playable: list[bool]) -> None:
        others = (*(draft.deck for draft in compress(drafts, playable)), *ready_made_decks())
        app.push(DeckLab(app, deck, before, [other for other in others if other != deck]))

    Errand("Checking your decks", drafts, lambda draft: check_deck(draft).playable, checked).run(app)


class DeckLab(Sheet):
    def __init__(self, app: App, deck: Deck, before: Deck | None, others: Sequence[Deck]) -> None:
        super().__init__(app, "lab", "Deck lab")
        self.deck = deck
        self.lab: Lab | None = None
        self._first_seed = 0
        self._names: list[str] = []
        self._choices: list[Node] = []
        rivals: list[tuple[Deck | None, str]] = [(None, "Nothing")]
        rivals += [(before, "Before your changes")] if before and before != deck else []
        partners = [(other, other.name) for other in others if not set(other.heroes) & set(deck.heroes)]
        self.quest = self._choice("Quest", quests())
        self.easy = self._choice("Mode", [(False, "Normal"), (True, "Easy")])
        self.partner = self._choice("Partner", [(None, "None: solo"), *partners])
        self.rival = self._choice("Compare with", [*rivals, *((other, other.name) for other in others)])
        self.games = self._choice("Games", [(games, f"{games:,}") for games in _GAMES])
        self.games.set(_GAMES[1])
        self._results = self.panel.add(Node())
        self._bar = self.panel.add(ProgressBar(self.at["bar"]))
        self._progress = self.panel.add(Label(self.at["progress"], "", 23, align="right"))
        self.panel.add(Label(self.at["caveat"], CAVEAT, 24, "italic", MUTED))
        self._run, _ = self.add_buttons([("Run", self._run_or_stop), ("Close", self.close)])
        self.set_focus(self._run)
        self._say(_INVITATION, MUTED)

    def closed(self) -> None:
        if self.lab:
            self.lab.cancel()

    def _choice(self, title: str, choices: Sequence[tuple[T, str]]) -> Choice[T]:
        down = len(self._choices) * self.at["choice_step"].h
        self.panel.add(heading(self.at["choice_title"].move(0, down), title))
        choice = self.panel.add(Choice(self.at["choice"].move(0, down), choices, choices[0][0], self._forget))
        self._choices.append(choice)
        return choice

    def _forget(self, _: object) -> None:
        """Results belong to the choices that they were played with."""
        self.closed()
        self.lab = None
        self.tweens.cancel(self)
        self._run.set("Run")
        self._bar.set(0)
        self._progress.set("")
        self._say(_INVITATION, MUTED)

    def _run_or_stop(self) -> None:
        if self.lab and self._run.text == _STOP:
            self.lab.cancel()
            return
        self._first_seed = self._first_seed + self.games.value if self.lab else 0
        decks = [deck for deck in (self.rival.value, self.deck) if deck]
        partners = (self.partner.value,) if self.partner.value else ()
        trials = [Trial(self.quest.value, (deck, *partners), options=Options(easy=self.easy.value)) for deck in decks]
        try:
            self.lab = Lab(trials, self.games.value, self._first_seed)
        except SetupError as error:
            self._say(str(error), DANGER)
            return
        self._names = [self.rival.label.text] * (len(decks) - 1) + [self.deck.name]
        self._show()

    def _say(self, text: str, colour: str) -> None:
        self._results.clear()
        self._results.add(Prose(self.at["message"], text, 30, "italic", colour, markup=False))

    def _show(self) -> None:
        assert self.lab
        lab, running = self.lab, self.lab.running
        if running:
            self.tweens.after(_REFRESH, self._show, key=self)
        self._run.set(_STOP if running else "Try new seeds")
        self._bar.set(lab.played / lab.total)
        self._progress.set(f"{lab.played:,} of {lab.total:,} games")
        if lab.problem or not lab.played:
            self._say(lab.problem or ("Shuffling…" if running else _INVITATION), DANGER if lab.problem else MUTED)
            return
        self._results.clear()
        columns = shared(self.at["results"], [1] * len(self._names), 40)
        for name, report, column in zip(reversed(self._names), reversed(lab.reports), columns, strict=True):
            self._results.add(_column(column, name, report))
        if len(self._names) > 1:
            self._results.add(Prose(self.at["difference"], _compared(lab.difference), 25, "bold", markup=False))


def _column(box: FRect, name: str, report: Report) -> Node:
    at = {part: FRect(0, row.y, box.w, row.h) for part, row in boxes("lab_result").items()}
    column, (low, high) = Node(box), report.interval
    column.add(Label(at["name"], name, 28, "bold", GOLD, elide=True))
    column.add(Label(at["rate"], f"{report.win_rate:.0%}", 72, "bold"))
    column.add(
        Label(at["interval"], f"{report.wins:,} of {report.games:,} won · 95% interval {low:.0%} to {high:.0%}", 23)
    )
    scale = at["scale"]
    column.add(block(scale, BRASS, 6, 0.25))
    column.add(block((scale.w * low, scale.y, max(4, scale.w * (high - low)), scale.h), PROGRESS, 6))
    column.add(block(((scale.w - 4) * report.win_rate, scale.y - 5, 4, scale.h + 10), IVORY, 2))
    if report.defeats:
        column.add(heading(at["causes"], "Causes of defeat"))
    lost = report.games - report.wins
    for index, (cause, count) in enumerate(report.defeats[:_CAUSES]):
        row = at["cause"].move(0, index * (at["cause"].h + 4))
        column.add(block((0, row.y, max(4, row.w * count / lost), row.h), DANGER, 4, 0.22))
        column.add(Prose((10, row.y, row.w - 80, row.h), cause, 21, align="left", markup=False))
        column.add(Label((row.w - 64, row.y, 56, row.h), f"{count:,}", 24, "bold", align="right"))
    return column


def _compared(difference: Difference) -> str:
    if not difference.games:
        return ""
    low, high = (round(100 * end) for end in difference.interval)
    better = "This deck did better" if difference.gain > 0 else "This deck did worse"
    figures = f"{round(100 * difference.gain):+} points (95% interval {low:+} to {high:+})".replace("-", "−")
    seeds = count_of(difference.games, "seed")
    return f"{better if difference.is_clear else 'No clear difference'} on the same {seeds}: {figures}."
