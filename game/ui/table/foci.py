"""Each player's focus: where it lands, where it waits while another decides, and its pings."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.scene.node import Node
from game.ui.table.questions import OF_ACTIONS

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


class Foci:
    def __init__(self, table: TableScreen) -> None:
        self._table, self._devices = table, table.app.devices
        self._committing = False
        self._asked: int | None = None

    @property
    def lead(self) -> str:
        """The device in the hand of the player who is asked; while events play out, of the one who was."""
        if not self._table.director.busy:  # the next prompt is slow to find, and the director gives it a frame
            self._asked = self._table.waiting_for
        router, asked = self._table.app.router, self._asked
        theirs = [device for device, seats in self._devices.seats.items() if asked in seats]
        return next((device for device in router.recent if device in theirs), next(iter(theirs), router.device))

    def seat_of(self, device: str) -> int:
        big, seats = self._table.big_seat, self._devices.seats.get(device)
        return big if not seats or big in seats else seats[0]

    def first_choice(self) -> Node | None:
        board, prompt = self._table.board, self._table.prompt
        moves, button = board.sight.moves, board.prompt.button
        if prompt and button and not moves.answers and prompt.kind not in OF_ACTIONS:
            return button
        nodes = [board.cards.nodes[card] for card in moves.answers or moves.actions if card in board.cards.nodes]
        nodes.sort(key=lambda node: (node.card.controller != self._table.big_seat, node.lies.center[0]))
        return next(iter((*nodes, *board.prompt.options)), button)

    def land(self, first: Node | None) -> None:
        """On a new prompt, whoever has something to answer is taken to it, and the others stay where they are."""
        table = self._table
        staying = {device: table.own_focus(device) for device in self._devices.seats}
        was_committing, self._committing = self._committing, bool(table.prompt and table.prompt.kind == "commit")
        table.set_focus(first)
        for device, was_on in staying.items():
            node = None if was_on and table.board.prompt in was_on.lineage() else was_on
            if self._committing and was_committing and node:
                table.set_focus(node, device)
            elif table.waiting_for in self._devices.seats[device]:
                table.set_focus(first, device)
            else:
                quester = self._quester(device) if self._committing else None
                table.set_focus(quester or node or self.resting_place(device), device)

    def _quester(self, device: str) -> Node | None:
        board, seats = self._table.board, self._devices.seats[device]
        cards = board.sight.prompt.markable if board.sight.prompt else ()
        nodes = (board.cards.nodes[card] for card in cards if card in board.cards.nodes)
        return next((node for node in nodes if node.card.controller in seats), None)

    def resting_place(self, device: str) -> Node | None:
        return self._place_of(self.seat_of(device))

    def _place_of(self, seat: int) -> Node | None:
        board = self._table.board
        characters = (board.cards.nodes.get(card.id) for card in board.sight.view.players[seat].characters)
        plates = (small.plate for small in board.zones.seats if small.seat == seat)
        return next(filter(None, (*characters, *plates)), None)

    def hop(self, device: str, way: int) -> None:
        """To the next seat, leaving the table as it lies for the others."""
        table, node = self._table, self._table.focus(device)
        ring = [table.big_seat, *table.board.sight.small_seats]
        within = (small.seat for small in table.board.zones.seats if node and small.rect().colliderect(node.rect()))
        at = ring.index(next(within, table.big_seat))
        table.set_focus(self._place_of(ring[(at + way) % len(ring)]), device)

    @contextmanager
    def kept_on_the_prompt(self) -> Iterator[None]:
        """While its controls are made anew."""
        table = self._table

        def controls() -> list[Node]:
            return [node for node in table.board.prompt.walk() if node.focusable]

        before = controls()
        foci = {device: table.own_focus(device) for device in (KEYBOARD, *table.app.router.steering)}
        yield
        after = controls()
        for device, node in foci.items():
            if node in before and after:
                table.set_focus(after[min(before.index(node), len(after) - 1)], device)

    def ping(self, intent: Intent) -> None:
        table, router = self._table, self._table.app.router
        pointing = intent.device == KEYBOARD and router.device == MOUSE and KEYBOARD not in self._devices.seats
        node = router.under_pointer(table) if pointing else intent.on
        if node and node is not table:
            seat = self.seat_of(intent.device)
            table.board.effects.ping(node, seat, table.board.sight.colour(seat))
            table.app.sound("ability")
