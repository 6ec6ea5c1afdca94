"""Seats change hands in the middle of a game."""

from game.ui.art.palette import GOLD, MUTED
from game.ui.input.intents import Intent
from game.ui.screens.joinable import Joinable
from game.ui.screens.layout import stacked, stepped
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import hero_strip
from game.ui.screens.seat_panel import SeatPanel
from game.ui.screens.seating import BOTS, DESK, hand_out, holder_for, is_pad, name_of, places_for, seats_of
from game.ui.table.screen import TableScreen
from game.ui.widgets import Prose

_WORDS = "Press A on a gamepad to take a seat, or say below who holds each.\nOne device may hold several."
_GAP = 16


class Seats(Joinable, Sheet):
    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.app, "seats", "Who sits where?")
        self.table, at = table, self.at
        self.places = places_for(table.app, table.session.seats, table.session.game.decks)
        self._words = self.panel.add(Prose(at["words"], "", 24, "italic", markup=False, smallest=14))
        rows, spare = (len(self.places) + 1) // 2, at["seat"].h + _GAP
        self.panels = []
        for index, place in enumerate(self.places):
            alone = index == len(self.places) - 1 and index % 2 == 0
            box = stacked(stepped(at["seat"], index % 2, _GAP), index // 2, _GAP)
            box.x += alone * (box.w + _GAP) / 2
            panel = self.panel.add(SeatPanel(box, self.app, self.places, place, self._changed))
            panel.add(hero_strip(at["heroes"], place.deck.heroes, at["heroes"].w // 3))
            self.panels.append(panel)
        (play,) = self.add_buttons([("Play on", self.close)])
        if rows == 1:
            play.y -= spare
            self.panel.place(at["panel"].inflate(0, -spare))
        self.set_focus(play)
        self._changed()

    def join(self, device: str) -> None:
        """Takes the seat that is most likely free: an unplugged pad's, one of several in one hand, then any other."""
        held = [place.holder for place in self.places]

        def freedom(index: int) -> tuple[bool, bool, bool, bool]:
            holder = held[index]
            gone = self.places[index] in self.deserted()
            person = holder not in BOTS
            return gone, person and holder in held[:index], person and not is_pad(holder), not person

        index = max(range(len(held)), key=freedom)
        if any(freedom(index)):
            self.places[index].holder = holder_for(device)
            self._changed()
        else:
            self.app.toast("Every seat has a gamepad of its own.")

    def handle(self, intent: Intent) -> bool:
        if intent.kind in ("plugged", "unplugged"):
            self._changed()
        return super().handle(intent)

    def closed(self) -> None:
        for place in self.deserted():
            place.holder = DESK
        hand_out(self.app, self.places)
        session, seats = self.table.session, tuple(seats_of(self.places))
        if seats != session.seats:
            session.set_seats(seats)
        if self.table in self.app.screens:
            self.table.refresh()

    def _changed(self) -> None:
        hand_out(self.app, self.places)
        gone = [name_of(self.places, place) for place in self.deserted()]
        unplugged = gone and f"The gamepad of {gone[0]} is unplugged. Plug it back, or take up another, and press A."
        self._words.set(unplugged or _WORDS, GOLD if gone else MUTED)
        for panel in self.panels:
            panel.refresh()
