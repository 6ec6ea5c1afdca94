"""All that the table shows at one instant."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.game import Game
from game.engine.view import AttackView, CardView, View
from game.play.counsel import Odds
from game.play.prompt import Prompt
from game.storage.seats import Seat
from game.ui.art.numbers import title
from game.ui.seat_colours import SEAT_COLOURS
from game.ui.table.moves import Moves


class Sight(NamedTuple):
    game: Game
    view: View
    seats: tuple[Seat, ...]
    big_seat: int
    prompt: Prompt | None  # None while events play out, and once the game is over
    moves: Moves
    said: Mapping[int, str] = {}  # each bot's last line
    hidden: tuple[int, ...] = ()  # the seats whose hands are out of sight
    marks_last_player: bool = False
    odds: Mapping[int, Odds] = {}  # by defender; under NO_CARD for the quest, or for an undefended attack
    reckoning: bool = False  # odds are on their way
    hinted: tuple[int, ...] = ()

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def small_seats(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat != self.big_seat]

    @property
    def marked(self) -> tuple[int, ...]:
        return self.prompt.marked if self.prompt else ()

    @property
    def picked(self) -> tuple[int, ...]:
        """The members of a subset that the engine already has."""
        return self.view.decision.picked if self.prompt and self.view.decision else ()

    @property
    def attack(self) -> AttackView | None:
        return self.view.attacks[-1] if self.view.attacks else None

    def colour(self, seat: int) -> str:
        return SEAT_COLOURS[self.seats[seat].colour]

    def hand(self, seat: int) -> list[CardView]:
        return [card for card in self.view.players[seat].hand.cards if card]

    def name(self, card: int) -> str:
        seen = self.view.cards.get(card)
        return title(seen.info, seen.face_up) if seen else self.game.info(card).name
