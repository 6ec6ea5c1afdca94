"""One card on the table, with its tokens and marks."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.engine.view import CardView
from game.ui.art import Art, Live
from game.ui.art.numbers import STATS
from game.ui.art.palette import GOLD, INK, IVORY, LEGAL, MUTED
from game.ui.scene.node import Node, Painter, Picture, Point
from game.ui.table.rows import NAME_HEIGHT, NAME_LINE, SHADOW_PEEK, TAB, TILE_TURNED, Place, hidden_shadows
from game.ui.widgets import Control, Label

MOST_DROPS = 3
TRIANGLES = {"table": 22, "tile": 16, "tab": 12}
NAMED_FROM = 60
CORNERS_TO, STATS_FROM = 0.24, 0.78  # shares of a face's height
_TAB_ICONS = {"guarded": "lock", "shadow": "shadow"}
ENCOUNTER_TYPES = ("enemy", "location", "treachery", "objective", "objective-ally", "quest")


class Badge(NamedTuple):
    icon: str
    words: str
    trim: str


class Look(NamedTuple):
    """What the present prompt makes of a card."""

    glow: str = ""
    legal: bool = False  # a triangle as well as the glow
    badge: Badge | None = None
    star: bool = False  # it has an ability besides the move that a click makes


class Star(Control):
    tip = "Use an ability of this card"

    def paint(self, art: Art) -> Surface:
        return art.icon("star", self.w * 0.62, INK)


class CardNode(Node):
    """The node's own rectangle is what the pointer hits; the face and glow below it turn with it."""

    interactive = focusable = draggable = True

    def __init__(self, place: Place, use_star: Callable[["CardNode"], object]) -> None:
        self._turning: list[Node] = []
        self.tokens: list[tuple[str, Node]] = []  # each with its kind
        self._painted_sideways: bool | None = None
        super().__init__()
        self.lies, self.look, self._use_star = place, Look(), use_star
        self._shadow = self.add(Picture((0, 0, 0, 0), self._paint_shadow, -3))
        self._glow = self.add(Picture((0, 0, 0, 0), self._paint_glow, -1))
        self.face = self.add(Picture((0, 0, 0, 0), self._paint_face))
        self._behind, self._marks = self.add(Node(z=-2)), self.add(Node(z=1))
        self._turning = [self._shadow, self._glow, self.face]
        self._dress()
        self.center, self.angle = place.center, place.angle

    @property
    def card(self) -> CardView:
        return self.lies.card

    @property
    def angle(self) -> float:
        return self._angle

    @angle.setter
    def angle(self, angle: float) -> None:
        self._angle = angle
        if self._turning:
            self._pose()

    def _pose(self) -> None:
        """At rest at 90° it shows the turned face, whose numbers are upright."""
        for part in self._turning:
            part.angle = 0 if self._sideways else self.angle
        if self._sideways != self._painted_sideways:
            self.face.patient = self.face.picture is None
            for part in self._turning:
                part.repaint()
        self._shadow.visible = self.lies.kind == "table" and self.angle % 90 == 0

    @property
    def _sideways(self) -> bool:
        return self.angle == 90 and self.lies.kind != "tab"

    def update(self, place: Place, look: Look) -> None:
        """Show this state; moving there is left to the caller."""
        was, looked = self.lies, self.look
        self.lies, self.look = place, look
        if place.card != was.card or place[2:] != was[2:]:
            center = self.center
            self._dress()
            self.center = center
        elif look != looked:
            self._show_look()

    def hit(self, point: Point) -> Node | None:
        near = abs(point[0] - self.x - self.w / 2) < max(self.w, self.h)
        return super().hit(point) if near and abs(point[1] - self.y - self.h / 2) < max(self.w, self.h) else None

    def number_at(self, point: Point) -> str:
        """The name of the number that is printed at this point of the window, if any."""
        rect, info = self.rect(), self.card.info
        across, down = (point[0] - rect.left) / rect.w, (point[1] - rect.top) / rect.h
        if self.lies.angle == 90:
            across, down = down, 1 - across
        if self.lies.kind == "tab" or not self.card.face_up:
            return ""
        if down > STATS_FROM and (names := STATS.get(info.type)):
            return names[max(0, min(int(across * len(names)), len(names) - 1))]
        if down < CORNERS_TO and abs(across - 0.5) > 0.18:
            return "hit_points" if across > 0.5 else "engagement_cost" if info.type == "enemy" else "cost"
        return ""

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        self._glow.visible = hovered or bool(self.look.glow)
        self._glow.repaint()

    def _dress(self) -> None:
        self.w, self.h = self.lies.w, self.lies.h
        self.text = self.face.text = self.card.info.name
        for part in self._turning:
            part.place((0, 0, self.w, self.h))
            part.repaint()
        self._pose()
        self._behind.clear()
        self._marks.clear()
        self.tokens = []
        self.face.clear()
        if self.lies.kind != "tab":
            self._add_shadow_cards()
            self._add_tokens()
            self._add_name()
        self._behind.visible = bool(self._behind.children)
        self._lasting_marks = len(self._marks.children)
        self._show_look()

    def _show_look(self) -> None:
        for mark in self._marks.children[self._lasting_marks :]:
            mark.remove()
        if self.lies.kind != "tab":
            self._add_marks()
        elif self.look.legal:
            self._mark((0, self.h / 2 - 1), lambda art: art.marker(LEGAL, TRIANGLES["tab"]))
        elif icon := _TAB_ICONS.get(self.card.zone):
            self._mark(self._tab_end, lambda art: art.icon(icon, 18 * self.lies.size, GOLD))
        elif self.card.zone == "taken":
            cost = str(self.card.number("cost") or 0)
            self._mark(self._tab_end, lambda art: art.badge(cost, round(28 * max(0.7, self.lies.size)))).text = cost
        self._glow.visible = self.hovered or bool(self.look.glow)
        self._glow.repaint()
        self._marks.visible = bool(self._marks.children)

    @property
    def _tab_end(self) -> Point:
        end = self.w / 2 - 12 * self.lies.size
        return (0, end) if self.lies.angle else (end, 0)

    def _extent(self, sideways: bool) -> Point:
        return (self.h, self.w) if sideways else (self.w, self.h)

    def _paint_shadow(self, art: Art) -> Surface:
        return art.shadow(*map(round, self._extent(self._sideways)))

    def _paint_glow(self, art: Art) -> Surface | None:
        colour = (GOLD if self.look.legal else self.look.glow or IVORY) if self.hovered else self.look.glow
        w, h = self._extent(self._sideways)
        return art.glow(round(w), round(h), colour) if colour else None

    def _paint_face(self, art: Art) -> Surface:
        card, place = self.card, self.lies
        self._painted_sideways, self.face.patient = self._sideways, True
        if place.kind == "tab":
            with art.magnified(place.size):
                tab = art.tab(card.info, round(self.w / place.size), exhausted=card.exhausted)
                return tab.subsurface(0, 0, tab.width, round(TAB * art.scale))
        return art.face(card.info, Live.of(card), place.kind, self._sideways, place.size)

    def _mark(self, offset: Point, painter: Painter) -> Picture:
        """A picture at an offset from the card's centre."""
        return self._marks.add(Picture((self.w / 2 + offset[0], self.h / 2 + offset[1], 0, 0), painter))

    def _add_shadow_cards(self) -> None:
        count = hidden_shadows(self.card)
        w, h = round(self.w * 0.94), round(self.h * 0.94)
        peek = SHADOW_PEEK * self.lies.size * (0.7 if self.lies.kind == "tile" else 1)
        for index in range(min(2, count), 0, -1):
            box = (self.w - w + peek * index, (self.h - h) / 2, w, h)
            self._behind.add(Picture(box, lambda art: art.back("encounter", w, h)))
        if count > 2:
            self._mark((self.w / 2 + peek, 0), lambda art: art.badge(str(count), 28))

    def _add_tokens(self) -> None:
        card, turned, tile = self.card, self.lies.angle == 90, self.lies.kind == "tile"
        w, h = self._extent(turned)
        size = max(0.6, self.lies.size) * (0.78 if tile else 1)

        def token(kind: str, label: object, across: float, offset: Point) -> None:
            self.tokens.append(
                (kind, self._mark(offset, lambda art: art.token(kind, str(label), round(across * size))))
            )

        if card.resources:
            at = (0, 22 * size - h / 2) if turned else (20 * size - w / 2, 22 * size - h / 2 if tile else -10 * size)
            token("resource", card.resources, 46, at)
        right, top = w / 2 - 17 * size, 0 if turned else 60 * size - h / 2
        if card.damage > MOST_DROPS or (card.damage and tile):
            token("damage", card.damage, 44, (right, top + (-4 if turned else 8) * size))
        else:
            for drop in range(card.damage):
                token("damage", "", 32, (right, top + (14 - 16 * drop if turned else 15 * drop) * size))
        if card.progress:
            token("progress", card.progress, 54, (w / 2 - 28 * size, 28 * size - h / 2))
        counters = [*card.tokens, *([("cards", card.cards_under)] if card.cards_under else [])]
        for index, (kind, count) in enumerate(counters):
            token(kind, count, 38, (-w / 2 + (58 + 34 * index) * size, -10 * size))

    def _add_marks(self) -> None:
        look, place = self.look, self.lies
        (w, h), tile = self._extent(place.angle == 90), place.kind == "tile"
        if look.legal:
            self._mark((0, self.triangle_drop), lambda art: art.marker(LEGAL, TRIANGLES[place.kind]))
        if look.badge:
            icon, words, trim = look.badge
            under = place.angle == 90
            at = (0, h / 2 + 12) if under else (0, h * (0.11 if self.card.info.type == "hero" else 0.04))
            if tile:
                at = (round(w / 2 - 8) if under else 0, 4 - h / 2)  # clear of the resources
                self._mark(at, lambda art: art.badge("", 26, INK))
                self._mark(at, lambda art: art.icon(icon, 18, trim))
            else:
                self._mark(at, lambda art: art.pill(words, 24 if under else 18, icon, trim))
        if look.star:
            across = 28 if tile else 38
            star = Star((0, 0, across, across), lambda: self._use_star(self))
            rise = h / 2 - across / 2 - 4
            star.center = self.w / 2, self.h / 2 + (rise if place.angle == 90 else -rise)
            self._marks.add(Picture((star.x, star.y, across, across), lambda art: art.badge("", across, LEGAL)))
            self._marks.add(star)

    @property
    def triangle_drop(self) -> float:
        """From the centre to the card's foot, unless that is off the screen or has a name right under it."""
        place, h = self.lies, self._extent(self.lies.angle == 90)[1]
        if place.home == "hand":
            return 4 - h / 2
        if place.name_width and place.angle != 90:
            return h * (STATS_FROM - 0.5) - 9
        return h / 2 + (-2 if place.kind == "tile" else 3)

    def _add_name(self) -> None:
        """A tile's face has no name: it stands below the tile, or with no room there over its picture."""
        place, name = self.lies, self.card.info.name
        if place.name_width:
            drop = self.h / (TILE_TURNED if place.angle == 90 else 1) / 2
            colour = MUTED if place.angle == 90 else IVORY
            lines = _in_halves(name) if place.name_lines > 1 and len(name) * 8 > place.name_width else [name]
            size, pitch = (17, NAME_LINE) if lines[1:] else (20, NAME_HEIGHT)
            for index, line in enumerate(lines):
                box = ((self.w - place.name_width) / 2, self.h / 2 + drop + 2 + index * pitch, place.name_width, pitch)
                self._marks.add(Label(box, line, size, "bold", colour, smallest=14, elide=True)).z = 1
        elif place.kind == "tile" and place.angle == 0 and self.w >= NAMED_FROM:
            lines = _in_halves(name) if len(name) * 6.5 > self.w else [name]
            for index, line in enumerate(lines):
                box = (1, self.h * 0.77 - 15 * (len(lines) - index), self.w - 2, 15)
                self.face.add(Label(box, line, 15, "bold", smallest=11, outline=1.4, elide=True))


def _in_halves(name: str) -> list[str]:
    spaces = [index for index, letter in enumerate(name) if letter == " "]
    cut = min(spaces, key=lambda index: abs(2 * index + 1 - len(name)), default=None)
    return [name] if cut is None else [name[:cut], name[cut + 1 :]]
