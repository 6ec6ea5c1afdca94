"""The choice of a quest."""

from functools import partial

from pygame import Surface

from game.engine.definitions import Scenario
from game.engine.facts import Deck
from game.play.decks import count_of
from game.storage.ledger import best_score
from game.ui.app import App
from game.ui.art import Art
from game.ui.art.palette import DANGER, GOLD, IVORY, MUTED, PROGRESS
from game.ui.input.intents import Intent
from game.ui.scene.node import Node, Picture
from game.ui.screens.builder import take_deck
from game.ui.screens.layout import boxes, stepped
from game.ui.screens.new_game.chart import Chart
from game.ui.screens.new_game.company import Company
from game.ui.screens.new_game.lobby import Lobby
from game.ui.screens.packs import open_quests
from game.ui.screens.pages import BarScreen
from game.ui.screens.parts import cover, portrait
from game.ui.screens.words import best_words, dotted
from game.ui.widgets import Button, Label, Panel, Prose

HARDEST = 10


class QuestPicker(BarScreen):
    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app, "Choose a quest")
        self.company, at = company, boxes("quests")
        quests = list(dict.fromkeys((*open_quests(app.settings), company.scenario)))
        self.marks = self.add(Chart(at["chart"], app.art, quests, self._use)).marks
        app.art.prefetch(map(cover, quests))
        panel = self.add(Panel(at["panel"], GOLD, 0.88, 1.4))
        self._about = panel.add(Node())
        panel.add(Button(boxes("quest")["go"], "Gather the company", self._go, primary=True))
        self._select(company.scenario)
        self.set_focus(self.marks[company.scenario])

    def entered(self) -> None:
        self.app.devices.seats.clear()

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "page":
            quests = list(self.marks)
            self._select(quests[(quests.index(self.company.scenario) + int(intent.delta[0])) % len(quests)])
            self.set_focus(self.marks[self.company.scenario])
            return True
        return take_deck(self.app, intent, self._go_with) or super().handle(intent)

    def move_focus(self, intent: Intent) -> None:
        super().move_focus(intent)
        for quest, mark in self.marks.items():
            if mark is self.focus(intent.device):
                self._select(quest)

    def _use(self, quest: Scenario) -> None:
        if quest is self.company.scenario:
            self._go()
        else:
            self._select(quest)

    def _go_with(self, deck: Deck) -> None:
        self.company.places[0].deck = deck
        self.app.toast(f"“{deck.name}” takes the first seat.")

    def _go(self) -> None:
        self.app.push(Lobby(self.app, self.company))

    def _select(self, quest: Scenario) -> None:
        self.company.scenario = quest
        for other, mark in self.marks.items():
            mark.select(other is quest)
        about, at = self._about, boxes("quest")
        about.clear()
        about.add(portrait(at["picture"], cover(quest)))
        about.add(Label(at["name"], quest.name, 34, "display", GOLD, smallest=20))
        origin = dotted((quest.pack != quest.name and quest.pack, count_of(len(quest.stages), "stage")))
        about.add(Label(at["pack"], origin, 22, "italic", MUTED))
        about.add(Label(at["difficulty"], f"Difficulty {quest.difficulty}", 28, "bold", IVORY, "left"))
        for pip in range(HARDEST):
            colour = DANGER if pip < quest.difficulty else "#3a4240"
            about.add(Picture(stepped(at["pips"], pip), partial(_pip, colour)))
        about.add(Prose(at["intro"], quest.intro, 28, align="left", top=True))
        about.add(Prose(at["advice"], quest.advice, 25, "italic", GOLD, "left", top=True))
        about.add(Label(at["best"], best_words(quest), 26, "bold", PROGRESS if best_score(quest.slug) else MUTED))


def _pip(colour: str, art: Art) -> Surface:
    return art.icon("threat", 24, colour)
