"""What the device that was just used may do, when players have devices of their own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.decisions import NO_PLAYER
from game.ui.input.intents import Intent
from game.ui.table.moves import Move
from game.ui.widgets.controls import Action

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


class Rights:
    def __init__(self, table: TableScreen) -> None:
        self._table = table

    def steers(self) -> bool:
        """Whether it may rearrange the table: not while another person is choosing."""
        table, asked = self._table, self._table.waiting_for
        return asked is None or bool(table.session.seats[asked].bot) or table.app.intent.acts_for(asked)

    def may(self, seat: int) -> bool:
        """Whether it holds this seat. If not, it is told so."""
        table = self._table
        if not (holds := table.app.intent.acts_for(seat)):
            table.refuse(f"That is {table.session.seats[seat].name}’s move.")
        return holds

    def only_for(self, seat: int, action: Action) -> Action:
        return lambda: self.may(seat) and action()

    def own_moves(self, moves: Sequence[Move], intent: Intent) -> list[Move]:
        """An action that is the same whoever takes it counts once, though the device holds several seats."""
        takers: dict[Move, list[int]] = {}
        for move in moves:
            if intent.acts_for(move.player):
                takers.setdefault(move._replace(player=NO_PLAYER), []).append(move.player)
        own: list[Move] = []
        for move, players in takers.items():
            alike = players[1:] and move.option and self._table.session.is_alike_for(move.option, players)
            own += [move._replace(player=player) for player in (players[:1] if alike else players)]
        return own
