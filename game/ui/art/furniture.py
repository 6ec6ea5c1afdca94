"""What the cards lie on and among: panels, buttons, the phase bar, glows and arrows."""

import math

import pygame
from PIL import Image, ImageChops
from pygame import Surface

from game.ui.art import svg
from game.ui.art.badges import Badges
from game.ui.art.easel import shelved, to_surface
from game.ui.art.masks import blur, level, material, spot, tinted
from game.ui.art.palette import BLACK, BRASS, GOLD, INK, IVORY, LEGAL, ON_GOLD, PARCHMENT, WHITE, mix

_GLOW_REACH = 22
_BUTTON_GLOW = 16
_CARD_RADIUS = 8
_BUTTONS = {  # by (primary, state): gradient from top to bottom, rim, ink, glow
    (True, "normal"): (("#fbe6a6", "#e0b356", "#a8762c"), "#fff4cf", ON_GOLD, 0.45),
    (True, "hover"): (("#fff6d2", "#f4ce74", "#c48f38"), WHITE, ON_GOLD, 0.85),
    (True, "pressed"): (("#b5832f", "#d4a64a", "#e8c878"), "#fff4cf", ON_GOLD, 0.3),
    (True, "disabled"): (("#4d4c42", "#3a3a33", "#292a26"), "#6a6857", "#a19f8e", 0),
    (False, "normal"): (("#2b3735", "#182021", "#0d1314"), BRASS, IVORY, 0),
    (False, "hover"): (("#41514b", "#263131", "#151d1e"), GOLD, WHITE, 0.35),
    (False, "pressed"): (("#0a0e0f", "#141b1c", "#222c2b"), GOLD, GOLD, 0),
    (False, "disabled"): (("#1a2020", "#141a1a", "#0f1414"), "#4a432f", "#7d8075", 0),
}
_CHEVRONS = {  # gradient, rim, ink
    "now": (("#fbe6a6", "#c8963c"), "#fff4cf", ON_GOLD),
    "past": (("#27352f", "#18221f"), "#55492c", "#8f9c8c"),
    "future": (("#161e1f", "#101617"), "#55492c", IVORY),
}


class Furniture(Badges):
    @shelved
    def panel(self, w: float, h: float, trim: str = BRASS, alpha: float = 0.5, weight: float = 1) -> Surface:
        """Padded by 4."""
        across, down = min(w, 56), min(h, 56)
        outline = svg.box(0, 0, across, down, 8)
        corner = svg.line("M0 22V8Q0 0 8 0H22", trim, weight + 1.2) + svg.fill(svg.star(8, 8, 3.5, 1.4, 4), trim)
        body = svg.fill(outline, "#070c0d", alpha) + svg.line(outline, trim, weight, 0.65)
        body += svg.four_corners(across, down, corner) if min(w, h) >= 50 else ""
        return self.stretched(to_surface(self.drawn(body, across, down, 4)), w + 8, h + 8)

    @shelved
    def plate(
        self, w: float, h: float, colour: str = INK, alpha: float = 1, radius: float = 6, trim: str | None = None
    ) -> Surface:
        radius = min(radius, w / 2, h / 2)
        across, down = min(w, 2 * radius + 10), min(h, 2 * radius + 10)
        body = svg.fill(svg.box(0, 0, across, down, radius), colour, alpha)
        if trim:
            body += svg.line(svg.box(0.8, 0.8, across - 1.6, down - 1.6, max(0, radius - 0.8)), trim, 1.5)
        return self.stretched(to_surface(self.drawn(body, across, down)), w, h)

    def rounded(self, surface: Surface, radius: float) -> Surface:
        """Trims a surface's corners, in place."""
        w, h = (side / self.scale for side in surface.get_size())
        surface.blit(self.plate(w, h, WHITE, 1, radius), special_flags=pygame.BLEND_RGBA_MIN)
        return surface

    @shelved
    def parchment(self, w: float, h: float) -> Surface:
        return self.rounded(to_surface(material(self.pixels(w, h), "#d8c69c", PARCHMENT)), 6)

    @shelved
    def _plaque(self, w: float, h: float, state: str, primary: bool) -> Surface:
        tones, rim, _, glow = _BUTTONS[primary, state]
        across, tip = min(w, 2 * h + 40), h * 0.3
        outline = svg.plaque(2, 2, across - 4, h - 4, tip)
        inlay = svg.line(svg.plaque(8, 7, across - 16, h - 14, tip * 0.82), "#6e4f1f", 1, 0.7)
        body = svg.shade(outline, *tones, axis=(0, 0, 0, h)) + svg.line(outline, rim, 1.5) + inlay
        plaque = self.drawn(body, across, h, _BUTTON_GLOW)
        image = tinted(level(blur(plaque.getchannel("A"), 6 * self.scale), glow or 0.5), GOLD if glow else BLACK)
        image.alpha_composite(plaque)
        return self.stretched(to_surface(image), w + 2 * _BUTTON_GLOW, h + 2 * _BUTTON_GLOW)

    @shelved
    def button(
        self, label: str, w: float, h: float = 60, hint: str = "", state: str = "normal", primary: bool = True
    ) -> Surface:
        """States: normal, hover, pressed, disabled."""
        surface = self._plaque(w, h, state, primary).copy()
        room, middle = w - h * 0.8, _BUTTON_GLOW + h / 2 + (state == "pressed")
        if hint:
            key = self.key(hint, min(34, h * 0.64))
            taken = key.get_width() / self.scale
            self.put(surface, key, _BUTTON_GLOW + h * 0.4 + room - taken / 2, middle)
            room -= taken + 4
        size = min(24, h * 0.46) if h < 76 else h * 0.36
        face = "display" if self.measure(label, size * 0.8, "display") <= room else "bold"
        label, size = self.fit(label, room, size, face, size * 0.7)
        ink = _BUTTONS[primary, state][2]
        self.put(surface, self.text(label, size, face, ink), _BUTTON_GLOW + h * 0.4 + room / 2, middle)
        return surface

    @shelved
    def top_bar(self, w: float, h: float = 58) -> Surface:
        body = svg.shade(f"M-2 0H14V{h}H-2Z", "#182223", "#090e0f", axis=(0, 0, 0, h))
        body += svg.line(f"M-2 {h - 0.75}H14", BRASS, 1.5)
        return self.stretched(to_surface(self.drawn(body, 12, h)), w, h)

    @shelved
    def chevron(self, label: str, state: str, w: float = 196, h: float = 40) -> Surface:
        """States: past, now, future."""
        tones, rim, ink = _CHEVRONS[state]
        tip = h * 0.4
        outline = svg.poly([(0, 0), (w - tip, 0), (w, h / 2), (w - tip, h), (0, h), (tip, h / 2)])
        surface = to_surface(
            self.drawn(svg.shade(outline, *tones, axis=(0, 0, 0, h)) + svg.line(outline, rim), w, h, 2)
        )
        label, size = self.fit(label, w - 2 * tip - 6, 21, "display", 14)
        self.put(surface, self.text(label, size, "display", ink), w / 2 + 4, h / 2 + 2)
        return surface

    @shelved
    def versus(self, w: float, left: int, right: int, left_colour: str, right_colour: str) -> Surface:
        """Two totals pulling on one bar."""
        left, right = max(0, left), max(0, right)
        split = min(w - 10, max(10, w * (left / (left + right) if left + right else 0.5)))
        body = svg.line(svg.box(0, 12, w, 20, 3), BRASS, 4)
        for start, end, colour in ((0, split, left_colour), (split, w, right_colour)):
            body += svg.shade(f"M{start} 12H{end}v20H{start}Z", colour, mix(colour, INK, 0.5), axis=(0, 12, 0, 32))
        star = svg.star(split, 22, 20, 8, 4)
        body += svg.line(f"M{w / 2} 6v32", INK, 2) + svg.line(star, INK, 3) + svg.fill(star, IVORY)
        return to_surface(svg.rasterise(body, self.pixels(w + 24, 44), (-12, 0, w + 24, 44)))

    @shelved
    def vine(self, length: float, colour: str = BRASS) -> Surface:
        w = abs(length)
        return to_surface(self.drawn(svg.vine(w if length < 0 else 0, w * 0.15, length, colour), w, w * 0.3, 2))

    def _silhouette(self, w: float, h: float, pad: float) -> Image.Image:
        card = svg.box(0, 0, w, h, min(_CARD_RADIUS, w / 2, h / 2))
        return self.drawn(svg.fill(card, WHITE), w, h, pad).getchannel("A")

    @shelved
    def glow(self, w: float, h: float, colour: str = LEGAL) -> Surface:
        """A halo round a box, hollow within."""
        card = self._silhouette(min(w, 64), min(h, 64), _GLOW_REACH)
        light = ImageChops.screen(level(blur(card, 8 * self.scale), 1.3), level(blur(card, 1.6 * self.scale), 7))
        hollow = ImageChops.subtract(light, card.point([255 * (value == 255) for value in range(256)]))
        return self.stretched(to_surface(tinted(hollow, colour)), w + 2 * _GLOW_REACH, h + 2 * _GLOW_REACH)

    @shelved
    def shadow(self, w: float, h: float, lift: float = 3) -> Surface:
        pad = 2.5 * (lift + 1)
        card = self._silhouette(min(w, 2 * pad + 24), min(h, 2 * pad + 24), pad)
        shade = tinted(level(blur(card, (lift + 1) * self.scale), 0.85), BLACK)
        return self.stretched(to_surface(shade), w + 2 * pad, h + 2 * pad)

    @shelved
    def brackets(self, w: float, h: float, colour: str = WHITE) -> Surface:
        across, down = min(w, 56), min(h, 56)
        arm = min(across, down) / 4
        path = f"M-7 {arm}V-7H{arm}"
        corners = svg.four_corners(across, down, svg.line(path, INK, 8, 0.7) + svg.line(path, colour, 5))
        return self.stretched(to_surface(self.drawn(corners, across, down, 12)), w + 24, h + 24)

    @shelved
    def spark(self, size: float, colour: str = GOLD) -> Surface:
        side = self.pixels(size, size)[0]
        return to_surface(tinted(level(spot((side, side), side / 2, side / 2, side / 2), 1.5), colour))

    def draw_arrow(
        self, target: Surface, start: svg.Point, end: svg.Point, colour: str = GOLD, bend: float = 0.2
    ) -> None:
        """A curved arrow between two points in pixels."""
        (x, y), (u, v) = start, end
        length = math.hypot(u - x, v - y)
        head = min(30 * self.scale, length / 2)
        if head < 2:
            return
        bow = ((x + u) / 2 + (v - y) * bend, (y + v) / 2 - (u - x) * bend)
        bearing = math.degrees(math.atan2(u - bow[0], bow[1] - v))
        neck = svg.polar(u, v, -head * 0.9, bearing)
        curve = (x, y, (x + 2 * bow[0]) / 3, (y + 2 * bow[1]) / 3, *svg.polar(*neck, -length / 3.5, bearing), *neck)
        shaft = svg.ribbon_outline(curve, head * 0.47, lambda t: 0.2 + 0.8 * t)
        half = len(shaft) // 2
        barbs = [svg.polar(u, v, -head * 1.2, bearing + turn) for turn in (30, -30)]
        outline = [*shaft[:half], barbs[0], (u, v), barbs[1], *shaft[half:]]
        pygame.draw.lines(target, INK, True, outline, max(2, round(4 * self.scale)))
        pygame.draw.polygon(target, colour, outline)
        pygame.draw.aalines(target, colour, True, outline)
