"""The bots' seats: each says what it does and why, at a pace that a person can follow, and asks before it imposes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.engine.game import Moment
from game.play.partner import Partner, Proposal
from game.ui.table.prompt import Entry, Question

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


class BotSeats:
    def __init__(self, table: TableScreen) -> None:
        self._table, self.partner = table, Partner(table.session)
        self.asking: Proposal | None = None
        self.said: dict[int, str] = {}  # by seat, the last line

    def tick(self) -> None:
        table = self._table
        if table.director.busy or not table.in_play or not table.prompt:
            return
        proposal = self.partner.poll()
        asking = proposal if proposal and proposal.question else None
        if asking != self.asking:
            self.asking = asking
            table.refresh()
        if proposal and not asking:
            self._play(proposal)

    def _play(self, proposal: Proposal) -> None:
        table, speech = self._table, None
        if proposal.line:
            self.said[proposal.player] = proposal.line
            speech = self._of(proposal.player, "{name}’s turn", proposal.line)
            if not table.tweens.speed:
                table.app.toast(proposal.line)
        table.play(self.partner.play(), speech)

    def routine(self) -> list[Moment] | None:
        """Make the next move if it is a bot's and not worth a word, so that the table need not stop for it."""
        proposal = self.partner.poll() if self._table.prompt else None
        return self.partner.play() if proposal and not (proposal.line or proposal.question) else None

    def question(self, bot: int) -> Question:
        """What the prompt says while the turn is this bot's."""
        if not (asking := self.asking) or asking != self.partner.poll():
            return self._of(bot, "{name}’s turn", "Thinking…")
        yes, no = (
            self._table.rights.only_for(asking.asked, partial(self._answer, allowed)) for allowed in (True, False)
        )
        asked = self._of(asking.asked, "{name}, do you agree?", asking.question)
        return asked._replace(button=Entry("Go ahead", yes), extras=[Entry("No, do not", no)])

    def _of(self, seat: int, title: str, text: str) -> Question:
        sight = self._table.board.sight
        return Question(title.format(name=sight.seats[seat].name), text, seat, sight.colour(seat), plain=True)

    def _answer(self, allowed: bool) -> None:
        self.partner.answer(allowed)
        self.tick()
