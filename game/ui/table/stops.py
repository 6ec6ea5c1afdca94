"""The menus that set where the table stops: in a phase, and for a card's response."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.engine.decisions import NO_PLAYER
from game.engine.facts import PHASES
from game.storage.settings import ResponseMode
from game.storage.stop_names import WINDOWS
from game.ui.table.bar import Chevron
from game.ui.table.prompt import Entry

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

_RESPONSE_MODES: dict[ResponseMode, str] = {
    "always": "Always use its response",
    "ask": "Ask me each time",
    "never": "Never use its response",
}
_STEPS = {
    phase: [step for step in WINDOWS if step.startswith(f"{number}.")] for number, phase in enumerate(PHASES, start=1)
}


class StopMenus:
    def __init__(self, table: TableScreen) -> None:
        self._table = table

    def is_set(self, phase: str) -> bool:
        session = self._table.session
        return session.stop_everywhere or not session.settings.stops.isdisjoint((phase, *_STEPS[phase]))

    def hold(self, everywhere: bool) -> None:
        self._table.session.stop_everywhere = everywhere
        self._show()

    def choose(self, chevron: Chevron) -> None:
        phase, chosen = chevron.phase, self._table.session.settings.stops
        stops = {phase: "At every chance to act"} | {step: WINDOWS[step].capitalize() for step in _STEPS[phase]}
        entries = [Entry(_ticked(stop in chosen, words), partial(self._flip, stop)) for stop, words in stops.items()]
        self._table.open_chooser(chevron, f"{phase.capitalize()}: always stop", entries)

    def response_entries(self, card: int) -> list[Entry]:
        table = self._table
        seen, now = table.board.sight.view.cards[card], table.session.response_mode(card)
        if not now or not (seen.controller == NO_PLAYER or table.app.intent.acts_for(seen.controller)):
            return []
        return [
            Entry(_ticked(mode == now, words), partial(self._set_response, seen.info.code, mode))
            for mode, words in _RESPONSE_MODES.items()
        ]

    def _flip(self, stop: str) -> None:
        settings = self._table.session.settings
        settings.stops = settings.stops ^ {stop}
        self._table.app.keep_settings()
        self._show()

    def _set_response(self, code: str, mode: ResponseMode) -> None:
        settings = self._table.session.settings
        settings.responses = settings.responses | {code: mode}
        self._table.app.keep_settings()

    def _show(self) -> None:
        self._table.board.show_bar()


def _ticked(on: bool, words: str) -> str:
    return f"[check] *{words}*" if on else words
