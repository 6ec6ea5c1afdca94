"""Enamel gems: costs, hit points, tokens, seat flags and pad buttons."""

import pygame
from PIL import Image
from pygame import Surface

from game.ui.art import svg
from game.ui.art.easel import shelved, to_surface
from game.ui.art.lettering import Lettering
from game.ui.art.masks import blur, level, tinted
from game.ui.art.palette import BLACK, BRASS, FRAME_COLOURS, GOLD, INK, IVORY, LEGAL, SEPIA, WHITE, mix
from game.ui.art.shapes import shapes

_PAD_LETTERS = {"A": "#3f9b48", "B": "#c0392f", "X": "#2d7fba", "Y": "#c9961f"}
_PAD_SYMBOLS = {
    "cross": "#9cc0f5",
    "circle": "#f58a80",
    "square": "#eea0d8",
    "triangle": "#7fe0c0",
    "dpad": IVORY,
    "stick": IVORY,
}
_NUMERAL_DROP = {"heart": -0.03, "drop": 0.09}
_NUMERAL_SIZE = {1: 0.62, 2: 0.52, 3: 0.42}


class Badges(Lettering):
    @shelved
    def _setting(self, shape: str, colour: str, size: float) -> Surface:
        """An empty gem over its own small shadow."""
        path = shapes().badges[shape]
        enamel = svg.shade(path, mix(colour, WHITE, 0.3), colour, mix(colour, BLACK, 0.55))
        body = svg.line(path, INK, 6) + svg.shade(path, "#fff2c4", "#cfa455", "#6e4f1f")
        body += svg.group("translate(8 8) scale(.84)", svg.line(path, INK, 4, 0.8) + enamel)
        gem = svg.rasterise(body, self.pixels(size, size), (-6, -6, 112, 112))
        shadow = Image.new("L", gem.size)
        shadow.paste(gem.getchannel("A"), (0, round(gem.height / 36)))
        image = tinted(level(blur(shadow, gem.height / 50), 0.6), BLACK)
        image.alpha_composite(gem)
        return to_surface(image)

    @shelved
    def gem(self, shape: str, colour: str, size: float, label: str = "", glyph: str = "", ink: str = WHITE) -> Surface:
        surface = self._setting(shape, colour, size).copy()
        if glyph:
            self.put(surface, self.icon(glyph, size * 0.44, INK), size / 2, size * 0.525)
            self.put(surface, self.icon(glyph, size * 0.44, ink if ink != WHITE else IVORY), size / 2, size / 2)
        if label:
            numeral = size * _NUMERAL_SIZE.get(len(label), 1.3 / len(label))
            letters = self.text(label, numeral, "bold", ink, 0 if ink == SEPIA else 1.2)
            self.put(surface, letters, size / 2, size * (0.5 + _NUMERAL_DROP.get(shape, 0)))
        return surface

    def token(self, kind: str, label: str | int = "", size: float = 46) -> Surface:
        token = shapes().tokens.get(kind) or shapes().tokens["counter"]
        label = str(label) or ("1st" if kind == "first_player" else "")
        return self.gem(token.badge, token.enamel, size, label, ink=token.numeral)

    def sphere(self, sphere: str, size: float = 46, label: str | int = "") -> Surface:
        """The gem of a sphere or of a kind of encounter card, bearing its glyph or a number."""
        return self.gem(sphere, FRAME_COLOURS[sphere], size, str(label), "" if str(label) else sphere)

    def badge(self, label: str | int, size: float = 32, colour: str = "#33403c") -> Surface:
        return self.gem("round", colour, size, str(label))

    def seat_flag(self, seat: int, size: float, colour: str) -> Surface:
        return self.gem("flag", mix(colour, INK, 0.12), size, f"P{seat + 1}", ink=SEPIA)

    def key(self, label: str, size: float = 34) -> Surface:
        """A pad's button, or a key cap."""
        if label in _PAD_LETTERS:
            return self.gem("round", _PAD_LETTERS[label], size, label)
        if label in _PAD_SYMBOLS:
            return self.gem("round", "#2a3234", size, glyph=label, ink=_PAD_SYMBOLS[label])
        return self.pill(label, size * 0.59)

    @shelved
    def pips(self, lit: int, count: int, pitch: float = 22) -> Surface:
        """A row of diamonds, of which the first are gold."""
        body = ""
        for index in range(count):
            diamond = svg.star((index + 0.5) * pitch, pitch / 2, 8.4, 8.4, 2)
            body += svg.fill(diamond, GOLD) if index < lit else svg.fill(diamond, INK, 0.6)
            body += svg.line(diamond, GOLD if index < lit else BRASS, 1.5)
        return to_surface(self.drawn(body, count * pitch, pitch))

    @shelved
    def marker(self, colour: str = LEGAL, size: float = 24) -> Surface:
        path = "M50 18L94 80H6Z"
        return to_surface(
            svg.rasterise(svg.line(path, INK, 12) + svg.fill(path, colour), self.pixels(size, size), (0, 0, 100, 100))
        )

    @shelved
    def pill(
        self,
        label: str,
        size: float = 24,
        icon: str | None = None,
        trim: str = BRASS,
        state: str = "normal",
        w: float | None = None,
    ) -> Surface:
        """States: normal, hover, pressed, disabled, on."""
        ground, trim, ink = {
            "normal": (INK, trim, IVORY),
            "hover": ("#2b3430", mix(trim, GOLD, 0.8), WHITE),
            "pressed": (BLACK, mix(trim, GOLD, 0.8), GOLD),
            "disabled": (INK, mix(trim, INK, 0.55), mix(IVORY, INK, 0.55)),
            "on": (GOLD, "#fff4cf", SEPIA),
        }[state]
        glyph = size * 0.88 if icon else 0
        lead = glyph + size * 0.2 * bool(icon and label)
        if w is not None:
            label, lettering = self.fit(label, w - lead - size * 0.7, size, "bold", size * 0.75)
        else:
            lettering = size
        content, h = lead + self.measure(label, lettering, "bold"), size + 8
        w = w or max(h, content + size + 2)
        outline = svg.box(0, 0, w, h, min(w, h) / 2)
        surface = to_surface(self.drawn(svg.fill(outline, ground, 0.94) + svg.line(outline, trim, 1.6), w, h, 2))
        left = 2 + (w - content) / 2
        if icon:
            tint = ink if state in ("on", "disabled") else None
            self.put(surface, self.icon(icon, glyph, tint), left + glyph / 2, 2 + h / 2)
        self.put(surface, self.text(label, lettering, "bold", ink), left + (lead + content) / 2, 2 + h / 2)
        return surface

    @shelved
    def dial(self, value: int, radius: float = 98, limit: int = 50) -> Surface:
        """A notch for each point of threat up to the limit; the lit ones are the player's."""
        lit = min(max(value, 0), limit)
        surface = self._dial_ring(radius, limit, True).copy()
        # The unlit ring shows through a wedge, so that a turning dial rasterises nothing large.
        unlit, centre = self._dial_ring(radius, limit, False).copy(), surface.get_width() / 2
        reach = -150 + lit * 300 / limit
        wedge = [svg.polar(centre, centre, 2 * centre, -170 + (reach + 170) * i / 12) for i in range(13)]
        pygame.draw.polygon(unlit, (0, 0, 0, 0), [(centre, centre), *wedge])
        surface.blit(unlit)
        needle = svg.group(f"rotate({reach})", svg.fill("M0 -10L8 10H-8Z", IVORY))
        pointer = to_surface(svg.rasterise(needle, self.pixels(radius * 0.28, radius * 0.28), (-14, -14, 28, 28)))
        self.put(surface, pointer, *svg.polar(radius, radius, radius * 0.68, reach))
        large = radius >= 50
        numeral = self.text(str(value), radius * (0.8 if large else 0.95), "bold", WHITE)
        self.put(surface, numeral, radius, radius * (0.98 if large else 1))
        if large:
            self.put(surface, self.icon("threat", radius * 0.26), radius, radius * 0.56)
            self.put(surface, self.text(f"of {limit}", radius * 0.205, "body", "#b4b7a6"), radius, radius * 1.4)
        return surface

    @shelved
    def _dial_ring(self, radius: float, limit: int, lit: bool) -> Surface:
        body = svg.shade(svg.oval(100, 100, 98), "#f3dc9e", BRASS, "#4a3617", axis=(0, 0, 0, 200))
        body += svg.fill(svg.oval(100, 100, 92), INK)
        step = 300 / limit
        for i in range(limit):
            inner = 68 if i % 10 == 9 else 73
            corners = ((87, 0.12), (87, 0.88), (inner, 0.88), (inner, 0.12))
            notch = svg.poly(svg.polar(100, 100, r, -150 + (i + along) * step) for r, along in corners)
            body += svg.fill(notch, mix("#f2c14e", "#e8382a", min(1, i / limit * 1.3)) if lit else "#2b3233")
        face = svg.oval(100, 100, 62)
        body += svg.shade(face, "#3a1d18", "#0f0c0c", axis=(0, 40, 0, 160)) + svg.line(face, BRASS, 2)
        return to_surface(svg.rasterise(body, self.pixels(2 * radius, 2 * radius), (0, 0, 200, 200)))
