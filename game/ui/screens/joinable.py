"""Screens on which anyone can press a button to take a seat."""

from __future__ import annotations

from functools import cached_property

from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.scene.node import Node
from game.ui.scene.screen import Screen
from game.ui.screens.seating import Place, held_by, is_pad

_JOINING = ("use", "primary", "menu", "inspect")


class Joinable(Screen):
    """A pad or keyboard without a seat has no focus here: its first press takes a seat."""

    places: list[Place]

    @cached_property
    def _known(self) -> set[str]:
        return set()

    def join(self, device: str) -> None:
        raise NotImplementedError

    def waits_to_join(self, device: str) -> bool:
        """A device that has given its seat to another is arranging things, and keeps its focus."""
        if held_by(self.places, device) or (device, self.app.router.device) == (KEYBOARD, MOUSE):
            self._known.add(device)
        return device != MOUSE and device not in self._known

    def forget(self, device: str) -> None:
        """It left its seat, and may take one again."""
        self._known.discard(device)

    def deserted(self) -> list[Place]:
        """The seats whose pads have been unplugged."""
        here = (*self.app.devices.pads, *self.app.router.steering)
        return [place for place in self.places if is_pad(place.holder) and place.holder not in here]

    def focus(self, device: str) -> Node | None:
        return None if self.waits_to_join(device) else super().focus(device)

    def handle(self, intent: Intent) -> bool:
        if intent.kind in _JOINING and self.waits_to_join(intent.device):
            self.app.sound("click")
            self.join(intent.device)
            return True
        return super().handle(intent)
