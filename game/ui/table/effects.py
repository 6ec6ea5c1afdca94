"""What flies, flashes and is announced over the cards."""

import math

import pygame
from pygame import FRect, Surface

from game.engine.facts import CardInfo
from game.ui.art import Art
from game.ui.art.palette import GOLD, INK, IVORY
from game.ui.scene.node import Node, Painter, Picture, Point
from game.ui.scene.tween import ease_in_out, linear
from game.ui.table.motion import Motion
from game.ui.table.zoom import Zoom
from game.ui.widgets import Label
from game.ui.widgets.glass import flag

FLIGHT, APART, SHAKE = 0.38, 0.07, 0.18
PING = 3
MOST_TOKENS = 5
BANNER_AT = 0.42  # of the window's height


class Arrow(Node):
    def __init__(self, z: float = 0) -> None:
        super().__init__(z=z)
        self._course: tuple[Point, Point, str] | None = None

    def point(self, start: FRect | None, end: FRect | None, colour: str = GOLD) -> None:
        """From the edge of one rectangle to the edge of another; with either missing, nowhere."""
        course = None
        if start and end:
            line = start.center, end.center
            leaving, arriving = start.clipline(line), end.inflate(16, 16).clipline(line)
            if leaving and arriving and not start.colliderect(end.inflate(24, 24)):
                course = leaving[1], arriving[0], colour
        if course != self._course:
            self._course = course
            if course:
                (x0, y0), (x1, y1), _ = course
                margin = 40 + 0.12 * math.dist(course[0], course[1])
                self.place(FRect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)).inflate(2 * margin, 2 * margin))
            self.repaint()

    def paint(self, art: Art) -> Surface | None:
        if not self._course:
            return None
        sheet = Surface((round(self.w * art.scale), round(self.h * art.scale)), pygame.SRCALPHA)
        start, end = (((x - self.x) * art.scale, (y - self.y) * art.scale) for x, y in self._course[:2])
        art.draw_arrow(sheet, start, end, self._course[2], 0.12)
        return sheet


class Effects(Node):
    def __init__(self, motion: Motion, window: FRect, spotlight: FRect) -> None:
        super().__init__((0, 0, window.w, window.h), z=90)
        self.motion, self.tweens, self._stand = motion, motion.tweens, spotlight
        self.spotlight: Zoom | None = None
        self.lit: int | None = None  # the card in the spotlight
        self.pings: dict[int, Node] = {}
        self._banner: Node | None = None

    def _for_a_while(self, node: Node, seconds: float) -> None:
        self.add(node)
        self.tweens.run(seconds, None, done=node.remove)

    def fly(self, painter: Painter, start: Point, end: Point, count: int = 1, delay: float = 0) -> float:
        """Tokens arc from one place to another. Returns when the first one lands."""
        if not self.motion.on:
            return 0
        for index in range(min(count, MOST_TOKENS)):
            token = self.add(Picture((*start, 0, 0), painter))
            token.visible = False

            def step(t: float, token: Node = token) -> None:
                token.visible = True
                token.x = start[0] + (end[0] - start[0]) * t
                token.y = start[1] + (end[1] - start[1]) * t - 280 * t * (1 - t)

            self.tweens.run(FLIGHT, step, ease=ease_in_out, delay=delay + index * APART, done=token.remove)
        return delay + FLIGHT

    def say(self, words: str, at: Point, colour: str, size: float = 44) -> None:
        """Words that rise from a card and fade."""
        label = Label((0, 0, 520, size * 1.15), words, size, "bold", colour, outline=2.5)
        label.center = at
        self._for_a_while(label, 1)
        if self.motion.on:
            self.tweens.to(label, 1, y=label.y - 44)
            self.tweens.to(label, 0.35, delay=0.6, alpha=0)

    def shake(self, node: Node) -> None:
        def step(t: float) -> None:
            for part in node.children:
                part.x = 9 * (1 - t) * math.sin(t * 22)

        if self.motion.on:
            self.tweens.run(SHAKE, step, ease=linear, key=(node, "shake"))

    def flash(self, at: Point, colour: str, size: int = 240) -> None:
        if self.motion.on:
            spark = self.add(Picture((*at, 0, 0), lambda art: art.spark(size, colour)))
            self.tweens.to(spark, 0.45, alpha=0, done=spark.remove)

    def ping(self, node: Node, seat: int, colour: str) -> None:
        """A player's flag on a node, for a while."""
        rect = node.rect()
        mark = Picture(rect, lambda art: art.glow(round(rect.w), round(rect.h), colour))
        mark.add(Picture((0, 0, rect.w, rect.h), lambda art: art.plate(rect.w, rect.h, colour, 0.25, trim=colour)))
        mark.add(flag((rect.w / 2, -20), seat, 56, colour))
        if seat in self.pings:
            self.pings[seat].remove()
        self.pings[seat] = self.add(mark)
        self.tweens.after(PING, mark.remove)
        self.flash(rect.center, colour)

    def line(self, start: FRect, end: FRect, colour: str, seconds: float) -> None:
        arrow = Arrow()
        arrow.point(start, end, colour)
        self._for_a_while(arrow, seconds)

    def light(self, card: int, info: CardInfo, origin: Point, caption: str) -> None:
        """Show a card large until `dim`."""
        self.dim()
        self.lit, self.spotlight = card, self.add(Zoom(self._stand, z=-1))
        self.spotlight.show(info)
        self.spotlight.add(
            Picture((self._stand.w / 2, self._stand.h + 22, 0, 0), lambda art: art.pill(caption, 26, trim=GOLD))
        ).text = caption
        self.spotlight.center, self.spotlight.alpha = origin, 0.2
        self.motion.to(self.spotlight, 0.26, x=self._stand.x, y=self._stand.y, alpha=1)

    def dim(self) -> None:
        if self.spotlight:
            self.motion.to(self.spotlight, 0.15, alpha=0, done=self.spotlight.remove)
        self.lit = self.spotlight = None

    def darken(self, seconds: float, about: CardInfo | None = None) -> None:
        """Set a great moment's banner off from the table, with the card that it is about standing on it."""
        w, h = round(self.w), round(self.h)
        veil = Picture((0, 0, w, h), lambda art: art.plate(w, h, INK, 0.6, 0), 4)
        if about:
            veil.add(Picture((w / 2, h * BANNER_AT - 200, 0, 0), lambda art: art.face(about, size=1.3)))
        self._for_a_while(veil, seconds)

    def banner(self, title: str, words: str, colour: str, seconds: float) -> None:
        if self._banner:
            self._banner.remove()
        w, h = 1100, 170 if words else 120
        banner = self._banner = Picture((0, 0, w, h), lambda art: art.plate(w, h, INK, 0.95, 10, colour), 5)
        banner.center = self.w / 2, self.h * BANNER_AT
        banner.add(Label((150, 20, w - 300, 80), title, 64, "display", colour, smallest=28, elide=True))
        banner.add(Label((30, 108, w - 60, 40), words, 30, "italic", IVORY, elide=True))
        banner.add(Picture((90, 62, 0, 0), lambda art: art.vine(-100, colour)))
        banner.add(Picture((w - 90, 62, 0, 0), lambda art: art.vine(100, colour)))
        banner.alpha = 0
        self._for_a_while(banner, seconds)
        self.motion.to(banner, 0.25, alpha=1)
