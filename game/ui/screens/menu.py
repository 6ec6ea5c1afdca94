"""The first screen."""

from functools import partial

from game.content import library
from game.storage.shelf import SaveInfo, describe_save, latest_autosave
from game.ui.app import App
from game.ui.art.palette import GOLD, IVORY
from game.ui.input.intents import Intent
from game.ui.scene.node import Node
from game.ui.screens import flow
from game.ui.screens.builder import take_deck
from game.ui.screens.layout import boxes, stacked
from game.ui.screens.pages import Page
from game.ui.screens.parts import Title, pill_row
from game.ui.screens.words import company_size, dotted, quest_name, round_name
from game.ui.widgets import Button, Label, Prose
from game.ui.widgets.controls import Action

NOTICE = (
    "An unofficial fan project. The Lord of the Rings and its names belong to Middle-earth Enterprises, "
    "and the card game to Fantasy Flight Games. Neither has made or endorsed this program."
)
_GAP, _MAP_DELAY = 10, 0.3


class Menu(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        at = self.at = boxes("menu")
        self.add(Title(at["over"], "Unofficial edition", 28, IVORY))
        self.add(Label(at["title"], "LotR Table", 144, "display", GOLD, outline=4))
        self.add(Label(at["under"], "The Lord of the Rings: The Card Game, for 1 to 4 players", 34, "bold", outline=2))
        self._ways = self.add(Node(at["room"]))
        self._shown: tuple[SaveInfo | None, ...] = ()
        more: dict[str, Action] = {
            "Decks": partial(flow.open_decks, app),
            "Records": partial(flow.open_records, app),
            "Rules": partial(flow.open_rules, app),
            "Settings": partial(flow.open_settings, app),
            "Quit": app.quit,
        }
        self.add(pill_row(at["more"], more))
        self.add(Prose(at["notice"], NOTICE, 22, "italic", IVORY, markup=False))
        # The map takes a while to paint the first time; it is ordered once the backdrop has been.
        app.timers.after(_MAP_DELAY, partial(app.art.map, *boxes("quests")["chart"].size))
        app.art.prefetch(library().card(code).info for deck in library().decks.values() for code in deck.heroes)

    def entered(self) -> None:
        """What can be continued may have changed under another screen."""
        path = latest_autosave()
        self._show_ways(describe_save(path) if path else None)
        self.show_hints()

    def handle(self, intent: Intent) -> bool:
        return take_deck(self.app, intent)

    def _show_ways(self, save: SaveInfo | None) -> None:
        app, at = self.app, self.at
        ways: dict[str, Action] = {"Continue": partial(flow.open_save, app, save.path)} if save else {}
        ways["New game"] = partial(flow.open_new_game, app)
        ways["Learn to play"] = partial(flow.open_lesson, app)
        ways["Campaign"] = partial(flow.open_campaigns, app)
        ways["Load"] = partial(flow.open_saves, app)
        if self._shown == (save,):
            return
        self._shown = (save,)
        self._ways.clear()
        first = at["way"].move(0, (at["room"].h + _GAP - len(ways) * (at["way"].h + _GAP)) / 2)
        for index, (words, action) in enumerate(ways.items()):
            self._ways.add(Button(stacked(first, index, _GAP), words, action, primary=index == 0))
        self.set_focus(self._ways.children[0])
        if save and not save.problem:
            facts = dotted((quest_name(save.scenario), round_name(save.round), company_size(len(save.seats))))
            self._ways.add(Label(at["resume"].move(0, first.y), facts, 26, "bold", outline=2, elide=True))
