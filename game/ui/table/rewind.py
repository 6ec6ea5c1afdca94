"""Undo, redo and the other ways through a game's history."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.play.prompt import Skipped
from game.ui.table.moves import Move
from game.ui.widgets import Dialog

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

_SEEN = "A card has been revealed or drawn since then. It will come again, and the result will be marked."


class Rewind:
    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self.mover: int | None = None  # whose move was the last, if it is known

    def undo(self) -> None:
        """A device takes back only the marks and moves of its own seats."""
        table = self._table
        session, cards = table.session, table.board.sight.view.cards
        marked = table.prompt.marked if table.prompt and not table.director.busy else ()
        if own := [card for card in marked if table.app.intent.acts_for(cards[card].controller)]:
            table.make(Move(cards[own[-1]].controller, mark=own[-1]))
        elif session.can_undo:
            mover = session.undo_player if self.mover is None else self.mover
            if mover is None or session.seats[mover].bot or table.rights.may(mover):
                self._go_back(session.undo, session.undo_reveals)

    def redo(self) -> None:
        table, asked = self._table, self._table.waiting_for
        if table.session.can_redo and (asked is None or table.rights.steers() or table.rights.may(asked)):
            self._go(table.session.redo)

    def cancel(self) -> None:
        self._go(self._table.session.cancel)

    def reopen(self, skipped: Skipped) -> None:
        self._go_back(partial(self._table.session.reopen, skipped), skipped.reveals)

    def _go_back(self, step: Callable[[], object], reveals: bool) -> None:
        app = self._table.app
        if reveals:
            ways = [("Go back", partial(self._go, step)), ("Stay", None)]
            app.push_owned(Dialog(app, "Go back past a seen card?", _SEEN, ways))
        else:
            self._go(step)

    def _go(self, step: Callable[[], object]) -> None:
        step()
        self.mover = None
        self._table.app.close_owned()
        self._table.app.sound("undo")
        self._table.refresh()
