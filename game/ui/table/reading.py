"""Follows what each player is looking at: zooms it, says why it cannot be played, and forecasts with it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.facts import CardInfo
from game.engine.view import CardView
from game.play.offers import LENDS_TO
from game.play.prompt import Prompt
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.scene.node import Node, Point
from game.ui.table.card import CardNode
from game.ui.table.explain import details, number_tip
from game.ui.table.leaflet import Leaflet
from game.ui.table.spread import STRIP
from game.ui.table.stage import campaign_card
from game.ui.table.zoom import Readable, readable

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

_ABOUT_A_CARD = ("response", "target", "mode", "player", "look")
DWELL = 0.25  # before the pointer opens a leaflet
DIAL_WIDTH = 94  # of a small seat: a leaflet leaves it in sight


class Reading:
    """The player who is asked has the zoom, if the layout has one. Anyone else opens a leaflet."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self.open: set[str] = set()  # the devices that are looking closer
        self._seen: object = None
        self._cramped = False  # the zoom has no room for the notes on its card
        self._pointed: Node | None = None
        self._prompted: tuple[Prompt | None, Point | None] = None, None  # and where the pointer then was
        self._ahead: list[CardInfo] = []
        self._ahead_of: object = None
        self._painted: dict[str, int] = {}

    def needs_leaflet(self, device: str) -> bool:
        table = self._table
        return not table.board.layout.zoom or (bool(table.app.devices.seats) and device != table.foci.lead)

    def has_more_for(self, device: str) -> bool:
        """Whether looking closer would show it anything: a leaflet, or the notes that the zoom has no room for."""
        return self.needs_leaflet(device) or (self._cramped and device == self._table.foci.lead)

    def follow(self) -> None:
        table, board, app = self._table, self._table.board, self._table.app
        lead = table.foci.lead
        looks = {
            device: app.router.looked_at(device, table) if app.screen_for(device) is table else None
            for device in (lead, *self._readers())
        }
        self._dwell(looks.get(MOUSE))
        pointed, at, left_lying = looks.get(MOUSE), self._pointer(), self._left_lying()
        number = pointed.number_at(at) if isinstance(pointed, CardNode) and at else ""
        seen = looks, board.sight.moves, self.open & looks.keys(), number, left_lying
        if seen == self._seen:
            return
        self._seen, node = seen, looks[lead]
        card = self._by_default() if node is board.zoom else None if left_lying and lead == MOUSE else readable(node)
        fitted = board.read(card or self._by_default(), node.rect() if node and card else None)
        left_out = details(board.sight, card) if isinstance(card, CardView) and not fitted else ""
        self._cramped = bool(left_out)
        wanted = [device for device in looks if device in self.open and self.needs_leaflet(device)]
        unsaid = self._show_leaflets({device: looks[device] for device in wanted})
        if node and left_out and lead in (MOUSE, *self.open) and not self.needs_leaflet(lead):
            unsaid[node] = left_out
        if pointed and left_lying:  # a tip would cover the new prompt
            unsaid.pop(pointed, None)
        if not table.director.busy:
            board.consider(node.card.id if isinstance(node, CardNode) else None)
        board.zoom.tip = unsaid.get(board.zoom, "")
        for node in looks.values():
            if isinstance(node, CardNode):
                terms = number_tip(board.sight, node.card, number) if number and node is pointed else ""
                node.tip = "\n".join(filter(None, (self._reason(node) or terms, unsaid.get(node))))
        app.wake()

    def _readers(self) -> list[str]:
        """The mouse and the keyboard are one reader, unless they hold different seats."""
        router, seats = self._table.app.router, self._table.app.devices.seats
        if not seats:
            return []
        idle = KEYBOARD in router.steering and seats.get(MOUSE) == seats.get(KEYBOARD)
        return [*router.steering] if idle else [*router.steering, MOUSE]

    def _dwell(self, node: Node | None) -> None:
        table = self._table
        tweens, node = table.tweens, None if table.gestures.held or table.free_hand.dragging.held else node
        if node is self._pointed:
            return
        self._pointed = node
        tweens.cancel(self)
        if readable(node) is None:
            self.open.discard(MOUSE)
        elif MOUSE not in self.open:
            tweens.after(DWELL, lambda: self.open.add(MOUSE), key=self)

    def _show_leaflets(self, looks: dict[str, Node | None]) -> dict[Node, str]:
        """Returns the notes for which a leaflet had no room, by the node that they are about."""
        table, board, unsaid = self._table, self._table.board, {}
        cards = {device: (node, card) for device, node in looks.items() if node and (card := readable(node))}
        for device in board.leaflets.keys() - cards.keys():
            board.leaflets.pop(device).remove()
        for device, (node, card) in cards.items():
            seat = table.foci.seat_of(device)
            notes = details(board.sight, card) if isinstance(card, CardView) else ""
            places = self._free_places(device, node.rect())
            ways = [(box, said) for said in (notes, "") for box in places]
            if table.app.devices.seats:  # leave room for the others
                ways.sort(key=lambda way: way[0].w)
            roomy = (way for way in ways if Leaflet.holds(board.art, way[0], card, way[1]))
            box, said = next(roomy, (next(iter(places), self._own_place(seat, node.rect())), ""))
            leaflet = board.leaflets[device] = board.leaflets.get(device) or board.add(Leaflet())
            leaflet.show(box, card, said, (seat, board.sight.colour(seat)) if table.app.devices.seats else None)
            unsaid[node] = "" if said else notes
        return unsaid

    def _free_places(self, device: str, near: FRect) -> list[FRect]:
        board = self._table.board
        taken = [near, *(leaflet.rect() for reader, leaflet in board.leaflets.items() if reader != device)]
        taken += [node.rect() for node in board.cards.nodes.values() if node.lies.home == "tray"]
        taken += [board.story.rect()] if board.story else []
        return [box for box in map(FRect, board.layout.leaflets) if box.collidelist(taken) < 0]

    def _own_place(self, seat: int, near: FRect) -> FRect:
        """With no other room, a reader covers only what is their own."""
        board = self._table.board
        if seat in board.sight.small_seats:
            x, y, w, h = board.layout.seats[board.sight.small_seats.index(seat)]
            return FRect(x + DIAL_WIDTH, y, w - DIAL_WIDTH, h - STRIP - 8)
        x, y, w, h = board.layout.hand
        return FRect(x + w / 2 * (near.centerx < x + w / 2), y, w / 2, h)

    def _pointer(self) -> Point | None:
        router = self._table.app.router
        return router.pointer if router.device == MOUSE else None

    def _left_lying(self) -> bool:
        """The pointer has not moved since a prompt about some card came up, so that card is the one to read."""
        prompt, at = self._table.board.sight.prompt, self._pointer()
        if prompt is not self._prompted[0]:
            self._prompted = prompt, at
        then = self._prompted[1]
        return bool(prompt and prompt.kind in _ABOUT_A_CARD and at and then and math.dist(at, then) < 8)

    def paint_ahead(self) -> None:
        """Use a quiet turn of the loop on one zoom that may soon be wanted: painting it takes most of a frame."""
        table, art = self._table, self._table.app.art
        if self._ahead_of != (table.session.game, art.version):
            self._ahead_of, library = (table.session.game, art.version), table.session.library
            self._ahead = [library.card(code).info for code, *_ in table.session.game.scenario.encounter_cards]
            zoomed = table.board.cards.nodes.values() if table.board.layout.details else ()
            self._ahead += {node.card.info.code: node.card.info for node in zoomed}.values()
            self._ahead = self._ahead[-art.room_for_zooms :]
        elif self._ahead:
            info = self._ahead[-1]
            if self._painted.get(info.code) != art.version and art.has_picture(info):
                art.face(info)
                art.face(info, kind="upright")
                self._painted[info.code] = art.version
            self._ahead.pop()

    def _by_default(self) -> Readable | None:
        """The card that the prompt is about, or else the stage."""
        board = self._table.board
        view, prompt = board.sight.view, board.sight.prompt
        source = view.cards.get(prompt.source) if prompt and prompt.kind != "stage" else None
        hero = next(iter(view.players[board.sight.big_seat].characters), None)
        resolving = view.resolving[-1] if prompt and view.resolving else None
        shown = view.cards.get(prompt.shown[0]) if prompt and len(prompt.shown) == 1 else None
        return shown or source or resolving or view.quest or campaign_card(view) or hero

    def _reason(self, node: CardNode) -> str:
        sight = self._table.board.sight
        unplayable = node.lies.home == "hand" == node.card.zone and node.card.id not in sight.moves.cards
        if unplayable and sight.prompt and sight.prompt.kind in (*LENDS_TO, "response"):
            return self._table.session.why_not(node.card.id)
        return ""
