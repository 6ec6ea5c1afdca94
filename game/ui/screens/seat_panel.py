"""A seat's name, colour and holder."""

from __future__ import annotations

from game.storage.seats import COLOURS, MAX_NAME, Colour
from game.ui.app import App
from game.ui.scene.node import Box, Picture
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes
from game.ui.screens.seating import Place, holders
from game.ui.seat_colours import SEAT_COLOURS
from game.ui.widgets import Choice, Panel
from game.ui.widgets.controls import Action


class SeatPanel(Panel):
    """It is changed in place, so that one player's choice does not take away another's focus."""

    def __init__(self, box: Box, app: App, places: list[Place], place: Place, changed: Action) -> None:
        super().__init__(box, shade=0.86, weight=1.4)
        self.app, self.places, self.seat, self.changed = app, places, place, changed
        at = boxes("seat")
        self._flag = self.add(Picture(at["flag"], lambda art: None))
        self.name = self.add(Field(at["name"], place.name, self._rename, limit=MAX_NAME))
        colours = [(colour, colour.capitalize()) for colour in COLOURS]
        self.colour = self.add(Choice(at["colour"], colours, place.colour, self._recolour, sideways=False))
        people = list(holders(app, places).items())
        self.holder = self.add(Choice(at["holder"], people, place.holder, self._hand_over, sideways=False))
        self._band = self.add(Picture(at["band"], lambda art: None))

    def refresh(self) -> None:
        place, index, band = self.seat, self.places.index(self.seat), self._band
        paint = SEAT_COLOURS[place.colour]
        self.set_trim(paint)
        self._flag.show(lambda art: art.seat_flag(index, 46, paint))
        band.show(lambda art: art.plate(band.w, band.h, paint, radius=2))
        self.name.placeholder = f"Player {index + 1}"
        self.name.set(place.name, self.name.caret)
        taken = {other.colour for other in self.places if other is not place}
        self.colour.choices = [(colour, colour.capitalize()) for colour in COLOURS if colour not in taken]
        self.colour.set(place.colour if place.colour not in taken else self.colour.choices[0][0])
        self.colour.label.set(place.colour.capitalize(), paint)
        self.holder.choices = list(holders(self.app, self.places).items())
        self.holder.set(place.holder)

    def _rename(self, name: str) -> None:
        self.seat.name = name
        self.changed()

    def _recolour(self, colour: Colour) -> None:
        self.seat.colour = colour
        self.changed()

    def _hand_over(self, holder: str) -> None:
        self.seat.holder = holder
        self.changed()
