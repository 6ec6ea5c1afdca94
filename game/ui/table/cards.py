"""The layer that holds every card, and moves each to where the latest view puts it."""

from collections.abc import Callable

from pygame import FRect

from game.engine.view import CardView
from game.ui.scene.node import Node, Point
from game.ui.scene.tween import ease_in_out, ease_out_back
from game.ui.table.card import ENCOUNTER_TYPES, CardNode, Look
from game.ui.table.layout import Layout
from game.ui.table.motion import Motion
from game.ui.table.rows import Place
from game.ui.table.sight import Sight
from game.ui.table.spread import inside, own_piles

TRAVEL, TURN, FLIP = 0.32, 0.2, 0.26
IN_FLIGHT = 60
MOST_GROWING = 4  # each card that changes size costs a rescale for every frame


class CardLayer(Node):
    def __init__(self, motion: Motion, layout: Layout, use_star: Callable[[CardNode], object]) -> None:
        super().__init__(z=10)
        self.motion, self.layout, self._use_star = motion, layout, use_star
        self.nodes: dict[int, CardNode] = {}
        self._before: Sight | None = None

    def show(self, sight: Sight, places: dict[int, Place], looks: dict[int, Look]) -> None:
        before, self._before = self._before, sight
        for card in [card for card in self.nodes if card not in places]:
            self._send_away(self.nodes.pop(card), sight)
        resized = sum(card in self.nodes and self.nodes[card].lies.h != place.h for card, place in places.items())
        for card, place in places.items():
            node = self.nodes.get(card)
            if node is None:
                node = self.nodes[card] = self.add(CardNode(place, self._use_star))
                node.update(place, looks[card])
                node.z = place.z
                if before:
                    self._bring_in(node, before, sight)
                continue
            was = node.lies
            node.update(place, looks[card])
            if was.h != place.h and resized <= MOST_GROWING and "tab" not in (was.kind, place.kind):
                node.scale = was.h / place.h
            if was.card.face_up != place.card.face_up:
                self._flip(node)
            if was[1:] != place[1:]:
                self.settle(node)

    def settle(self, node: CardNode) -> None:
        """Send a card to its place, from wherever it is."""
        place = node.lies
        x, y = place.center[0] - node.w / 2, place.center[1] - node.h / 2
        far = abs(node.x - x) + abs(node.y - y) > 220
        node.z = IN_FLIGHT + place.z if far else place.z
        self.motion.to(node, TRAVEL, x=x, y=y, done=lambda: setattr(node, "z", node.lies.z))
        if place.kind == "tab" or abs(place.angle - node.angle) < 5:
            self.motion.snap(node, angle=place.angle)
        self.motion.to(node, TURN, ease=ease_out_back, angle=place.angle)
        self.motion.to(node, TURN, scale=1)

    def _bring_in(self, node: CardNode, before: Sight, sight: Sight) -> None:
        known = before.view.cards.get(node.card.id)
        was_in_hand = known.zone == "hand" if known else before.game is sight.game
        if node.card.zone == "hand" and was_in_hand:
            node.alpha = 0
            self.motion.to(node, TURN, alpha=1)
            return
        node.center = self._pile_of(known or node.card, before, seen=known is not None)
        if not known:
            self._flip(node)
        self.settle(node)

    def _flip(self, node: CardNode) -> None:
        node.face.squeeze = 0.05
        self.motion.to(node.face, FLIP, ease=ease_in_out, squeeze=1)

    def _send_away(self, node: CardNode, sight: Sight) -> None:
        node.interactive = node.focusable = False
        node.update(node.lies, Look())
        now = sight.view.cards.get(node.card.id)
        if now.zone == node.card.zone if now else node.card.zone in ("hand", "deck") and sight.hidden:
            node.remove()
            return
        x, y = self._pile_of(now or node.card, sight, seen=now is not None)
        node.z = IN_FLIGHT
        self.motion.to(node, TRAVEL, x=x - node.w / 2, y=y - node.h / 2)
        self.motion.to(node, TRAVEL / 2, delay=TRAVEL * 0.7, alpha=0, done=node.remove)

    def _pile_of(self, card: CardView, sight: Sight, seen: bool) -> Point:
        """Where a card is while it is not on the table: one that is not `seen` is in its deck."""
        view, layout = sight.view, self.layout
        if any(card.id == other.id for other in (*view.victory_display, *view.set_aside, *view.removed)):
            return FRect(layout.stage).center
        if card.info.type == "quest":
            return inside(layout.quest).center
        if card.info.type in ENCOUNTER_TYPES:
            return inside(layout.discard if "discard" in card.zone and seen else layout.deck).center
        if card.controller in sight.small_seats:
            return FRect(layout.seats[sight.small_seats.index(card.controller)]).center
        return FRect(layout.hand).center if card.zone == "hand" and seen else own_piles(layout)[seen]

    def where(self, card: int) -> Point | None:
        """The centre of a card, or of the pile that holds it."""
        if card in self.nodes:
            return self.nodes[card].lies.center
        known = self._before.view.cards.get(card) if self._before else None
        return self._pile_of(known, self._before, seen=True) if known and self._before else None
