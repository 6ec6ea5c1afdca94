"""Brings the odds and the hint to the table as they are worked out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.decisions import NO_CARD
from game.engine.game import Game
from game.play.counsel import Counsel, Hint, Odds
from game.play.session import Session
from game.ui.art.palette import LEGAL
from game.ui.widgets.glass import Note

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


class Advice:
    def __init__(self, table: TableScreen) -> None:
        self._table, self.counsel = table, Counsel(table.session, shared=table.bots.partner.background)
        self._wanted_at: Game | None = None
        self.note: Note | None = None

    def follow(self, session: Session) -> None:
        self.counsel.close()
        self.counsel = Counsel(session, shared=self._table.bots.partner.background)

    @property
    def hinting(self) -> bool:
        return self._wanted_at is not None

    def toggle_hint(self) -> None:
        table = self._table
        prompt = table.prompt
        if self.hinting:
            self._wanted_at = None
        elif prompt is None or table.director.busy or table.bots.partner.has_the_turn:
            table.refuse("A hint is given when it is a player’s turn to choose.")
        elif table.rights.may(prompt.player):
            self._wanted_at = table.session.game

    def tick(self) -> None:
        table = self._table
        if self._wanted_at is not table.session.game or table.prompt is None:
            self._wanted_at = None
        hint = self.counsel.hint() if self.hinting else None
        self._say(self._words(hint) if self.hinting else "")
        sight = table.board.sight
        if table.director.busy or table.gestures.held or not sight.prompt:
            return
        odds, hinted = self._odds(), hint.cards if hint else ()
        settings = table.session.settings
        wanted = {"commit": settings.quest_odds, "defend": settings.defense_odds}.get(sight.prompt.kind, False)
        reckoning = wanted and not odds and self.counsel.working
        if (odds, reckoning, hinted) != (sight.odds, sight.reckoning, sight.hinted):
            table.board.show(sight._replace(odds=odds, reckoning=reckoning, hinted=hinted))
            table.app.wake()

    def _odds(self) -> dict[int, Odds]:
        quest = self.counsel.quest_odds()
        return {NO_CARD: quest} if quest else self.counsel.defense_odds() or {}

    def _words(self, hint: Hint | None) -> str:
        if self._table.waiting_for in self._table.board.sight.hidden:
            return "The hint may name your cards. It shows while you look at your hand."
        return f"Hint: {hint.advice}.\n{hint.reason}\n{hint.outlook}" if hint else "Working out a hint…"

    def _say(self, words: str) -> None:
        board = self._table.board
        if self.note and (self.note.words.text != words or self.note.parent is not board):
            self.note.remove()
            self.note = None
            self._table.app.wake()
        if words and not self.note:
            prompt = FRect(board.layout.prompt)
            self.note = board.add(Note(board.art, words, prompt.w - 28, LEGAL, markup=False))
            self.note.z = 85
            self.note.stand_by(prompt, FRect(0, 0, board.w, board.h))
            self._table.app.wake()
