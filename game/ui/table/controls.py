"""What each intent does at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.play.prompt import Prompt
from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.table import questions
from game.ui.table.card import CardNode
from game.ui.table.pieces import HandNote

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

_SKIPS = ("press", "use", "primary", "back", "turn")


class Controls:
    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self.answered: Prompt | None = None  # the prompt whose answer is playing out

    def handle(self, intent: Intent) -> bool:
        table = self._table
        if intent.kind in ("hold", "unhold"):
            table.stops.hold(intent.kind == "hold")
            return True
        if intent.kind == "release":  # a drop follows at once, unless the drag was broken off
            table.tweens.after(0, table.gestures.let_go, key="let go")
            table.tweens.after(0, table.free_hand.dragging.let_go, key="let go of a loose piece")
        commands = {"undo": table.undo, "redo": table.redo, "log": table.open_log, "menu": table.open_menu}
        commands["free_hand"] = table.free_hand.switch
        commands["hint"] = table.advice.toggle_hint
        if intent.kind in commands:
            commands[intent.kind]()
            return True
        if self._handle_looking(intent):
            return True
        if table.director.busy:
            if intent.kind in _SKIPS:
                self._skip(intent)
            return intent.kind in _SKIPS
        return self._handle_at_rest(intent)

    def _handle_looking(self, intent: Intent) -> bool:
        """What changes nothing, and so is open to anyone at any time."""
        table = self._table
        device, reading = intent.device, table.reading
        match intent.kind:
            case "ping":
                table.foci.ping(intent)
            case "peek":
                table.hands.look(intent, table.foci.seat_of(device))
            case "press" | "inspect" if isinstance(intent.on, HandNote):
                table.hands.look(intent, intent.on.seat)
            case "inspect" if device not in (MOUSE, *reading.open) and reading.has_more_for(device):
                reading.open.add(device)
            case "back" if device in reading.open and reading.has_more_for(device):
                reading.open.remove(device)
            case "page" if intent.seats:
                table.foci.hop(device, int(intent.delta[0]))
            case _:
                return False
        return True

    def _skip(self, intent: Intent) -> None:
        """A press that skips is spent, unless the same question is back: one card is played after another."""
        table = self._table
        asked, prompt = self.answered, table.prompt
        table.director.skip()
        again = asked and prompt and asked.kind == prompt.kind == "planning" and asked.player == prompt.player
        if intent.kind == "press" and (table.director.busy or not again):
            table.app.router.let_go()

    def _handle_at_rest(self, intent: Intent) -> bool:
        table = self._table
        node = self._card_of(intent)
        if table.free_hand.handle(intent, node) if table.free_hand.on else node and table.gestures.handle(node, intent):
            return True
        match intent.kind:
            case "back" if table.gestures.held:
                table.app.router.let_go()
            case "back" if table.advice.hinting and table.rights.steers():
                table.advice.toggle_hint()
            case "back" if table.session.can_cancel and table.rights.steers():
                table.cancel()
            case "back" if intent.device == KEYBOARD:
                table.open_menu()
            case "inspect":
                self._inspect(node, intent)
            case "end_phase":
                table.end_phase()
            case "page":
                table.enlarge((table.big_seat + int(intent.delta[0])) % len(table.session.seats))
            case "scroll" if table.rights.steers():
                over_tray = intent.at and FRect(table.board.layout.tray).collidepoint(intent.at)
                table.board.turn_page("tray" if over_tray else "hand", 1 if sum(intent.delta) > 0 else -1)
            case "primary" if not table.board.prompt.button and table.prompt and not table.bots.partner.has_the_turn:
                table.refuse(table.prompt.text)
            case _:
                return False
        return True

    def _card_of(self, intent: Intent) -> CardNode | None:
        table = self._table
        node = intent.on
        return node if isinstance(node, CardNode) and table.board.cards.nodes.get(node.card.id) is node else None

    def _inspect(self, node: CardNode | None, intent: Intent) -> None:
        table = self._table
        moves = table.board.sight.moves.of(node.card.id) if node else ()
        entries = questions.card_entries(table, table.rights.own_moves(moves, intent))
        if node and (entries := entries + table.stops.response_entries(node.card.id)):
            table.open_chooser(node, table.board.sight.name(node.card.id), entries)
        elif intent.device != MOUSE:
            table.reading.open.discard(intent.device)
