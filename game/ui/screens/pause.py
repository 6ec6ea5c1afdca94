"""The menu over the table."""

from functools import partial

from game.ui.art.palette import MUTED
from game.ui.input.intents import Intent
from game.ui.screens import flow
from game.ui.screens.layout import stacked
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import pill_row
from game.ui.screens.saves import SaveAs
from game.ui.screens.words import dotted, mode_name, round_name
from game.ui.table.screen import TableScreen
from game.ui.widgets import Button, Dialog, Label
from game.ui.widgets.controls import Action

_GAP = 12
_KEPT = "The game on the table stays among your saves."


class Pause(Sheet):
    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.app, "pause", "Paused")
        self.table, app, at, game = table, table.app, self.at, table.session.game
        self.panel.add(Label(at["facts"], dotted((game.scenario.name, round_name(game.round))), 26, "bold"))
        deal = dotted((mode_name(game.options), f"Seed {game.seed}"))
        self.panel.add(Label(at["deal"], deal, 22, "italic", MUTED, elide=True))
        ways: dict[str, Action] = {
            "Resume": self.close,
            "Save as…": lambda: app.push(SaveAs(table)),
            "Seats": partial(self._instead, partial(flow.open_seats, table)),
            "Retry this deal": partial(self._start_again, "Retry this deal", False),
            "New shuffle": partial(self._start_again, "New shuffle", True),
        }
        if table.session.outcome:
            ways["Result"] = partial(self._instead, table.end)
        else:
            ways["Concede"] = self._ask_to_concede
        ways["Main menu"] = partial(flow.open_menu, app)
        for index, (words, action) in enumerate(ways.items()):
            self.panel.add(Button(stacked(at["ways"], index, _GAP), words, action, primary=index == 0))
        more: dict[str, Action] = {
            "Load": partial(flow.open_saves, app),
            "Rules": partial(flow.open_rules, app),
            "Settings": partial(flow.open_settings, app),
        }
        self.panel.add(pill_row(at["more"], more))
        switch = "End free hand" if table.free_hand.on else "Free hand"
        self.panel.add(pill_row(at["last"], {switch: partial(self._instead, table.free_hand.switch), "Quit": app.quit}))

    def tick(self) -> None:
        """It steps aside for whatever it opens."""
        super().tick()
        self.visible = self.app.top is self

    def entered(self) -> None:
        self.visible = True

    def handle(self, intent: Intent) -> bool:
        return super().handle(intent._replace(kind="back") if intent.kind == "menu" else intent)

    def _instead(self, action: Action) -> None:
        self.close()
        action()

    def _start_again(self, title: str, new_shuffle: bool) -> None:
        start = partial(flow.retry, self.table, new_shuffle)
        if self.table.session.outcome:
            start()
            return
        cards = "a new shuffle" if new_shuffle else "the same cards in the same order"
        words = f"Start again with the same decks and seats, and {cards}? {_KEPT}"
        self.app.push(Dialog(self.app, title, words, [("Start again", start), ("Keep playing", None)]))

    def _ask_to_concede(self) -> None:
        words = "The game ends, and is recorded as a defeat."
        self.app.push(Dialog(self.app, "Concede?", words, [("Keep playing", None), ("Concede", self._concede)]))

    def _concede(self) -> None:
        self.close()
        self.table.session.concede()
        self.table.refresh()
