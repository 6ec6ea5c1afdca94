"""Draws text: single lines, icons and wrapped paragraphs."""

import math
from functools import partial

from PIL import Image, ImageDraw
from pygame import Surface

from game.ui.art import svg
from game.ui.art.easel import MEGABYTE, Easel, Shelf, shelved, to_surface
from game.ui.art.fonts import advance, emblem, font
from game.ui.art.masks import tinted
from game.ui.art.palette import ICON_COLOURS, INK, IVORY
from game.ui.art.shapes import shapes
from game.ui.art.typesetting import ARROW, ICON, LINE_HEIGHT, Run, piece_width, pieces, run_width, wrapped

_WORDS: Shelf[Image.Image] = Shelf(6 * MEGABYTE, lambda mask: mask.width * mask.height + 512)


def _overhang(pixels: float) -> int:
    return math.ceil(pixels * 0.08)


def _word(word: str, face: str, pixels: float) -> Image.Image:
    margin, h = _overhang(pixels), math.ceil(pixels * LINE_HEIGHT)
    w = round(piece_width(word, face) * pixels) + 2 * margin
    if word == ARROW:
        return svg.rasterise(svg.fill(shapes().icons["arrow"], IVORY), (w, h), (-14, -36, 128, 160)).getchannel("A")
    # Small type is set large and reduced: letters placed on whole pixels would be unevenly spaced.
    fine = 3 if pixels < 24 else 2 if pixels < 48 else 1
    large = Image.new("L", (math.ceil(advance(word, face, pixels * fine)) + 2 * margin * fine, h * fine))
    baseline = round(h / 2 + pixels * _cap_middle(face)) * fine
    ImageDraw.Draw(large).text((margin * fine, baseline), word, 255, font(face, pixels * fine), anchor="ls")
    return large.resize((w, h), Image.Resampling.BICUBIC)


def _cap_middle(face: str) -> float:
    """How far the baseline lies under the middle of the capitals."""
    return 0.35 if face == "display" else 0.29


class Lettering(Easel):
    def measure(self, text: str, size: float, face: str = "body") -> float:
        return run_width(Run(text, face)) * size

    def fit(
        self, text: str, width: float, size: float, face: str = "body", smallest: float | None = None
    ) -> tuple[str, float]:
        """The text and size that fit a width: smaller down to `smallest`, then cut short."""
        if self.measure(text, size, face) <= width:
            return text, size
        size = max(smallest or size, math.floor(2 * width / self.measure(text, 1, face)) / 2)
        if self.measure(text, size, face) <= width:
            return text, size
        kept = text[: int(width / size * 6)]
        while kept and self.measure(kept + "…", size, face) > width:
            kept = kept[:-1]
        return kept.rstrip() + "…", size

    def prose_height(self, text: str, width: float, size: float, face: str = "body", markup: bool = True) -> float:
        return (wrapped(text, width / size, face, markup)[-1].middle + LINE_HEIGHT / 2) * size

    def _lettered(self, text: str, size: float, face: str, stroke: int = 0) -> Image.Image:
        """A line's mask, as wide as it was measured, with room for overhangs and an outline."""
        pixels = size * self.scale
        w = round(self.measure(text, pixels, face)) + 2 * (_overhang(pixels) + stroke)
        mask, x = Image.new("L", (w, math.ceil(pixels * LINE_HEIGHT))), float(stroke)
        for piece in pieces(text):
            if piece != " ":
                key = piece, face, pixels
                mask.paste(255, (round(x), 0), _WORDS.get(key) or self.make(_WORDS, key, partial(_word, *key)))
            x += piece_width(piece, face) * pixels
        return mask

    @shelved
    def text(self, text: str, size: float, face: str = "body", colour: str = IVORY, outline: float = 0) -> Surface:
        """One line, with the middle of its capitals at the surface's centre."""
        stroke = max(1, round(outline * self.scale)) if outline else 0
        mask = self._lettered(text, size, face, stroke)
        if not stroke:
            return to_surface(tinted(mask, colour))
        # Stamping the mask round itself is several times quicker than FreeType's stroker.
        rim = Image.new("L", (mask.width, mask.height + 2 * stroke))
        for bearing in range(0, 360, 45):
            x, y = svg.polar(0, stroke, stroke, bearing)
            rim.paste(255, (round(x), round(y)), mask)
        image = tinted(rim, INK)
        image.alpha_composite(tinted(mask, colour), (0, stroke))
        return to_surface(image)

    @shelved
    def icon(self, name: str, size: float, colour: str | None = None) -> Surface:
        """One of our own icons, or a glyph of the emblem font."""
        colour, pixels = colour or ICON_COLOURS.get(name, IVORY), self.pixels(size, size)
        if name in shapes().icons:
            return to_surface(svg.rasterise(svg.cut_out(shapes().icons[name], colour), pixels, (-1, -1, 102, 102)))
        return to_surface(tinted(emblem(name, pixels[0]), colour))

    @shelved
    def prose(
        self,
        text: str,
        width: float,
        size: float,
        colour: str = IVORY,
        face: str = "body",
        align: str = "center",
        markup: bool = True,
    ) -> Surface:
        """Wrapped text. Icons keep their own colours in light text, and take the ink's in dark text."""
        surface = self.blank(width, self.prose_height(text, width, size, face, markup))
        icon_colour = colour if int(colour[3:5], 16) < 128 else None
        for row in wrapped(text, width / size, face, markup):
            widths = [run_width(run) * size for run in row.runs]
            x = (width - sum(widths)) / 2 if align == "center" else 0.0
            for run, step in zip(row.runs, widths, strict=True):
                if run.face == ICON:
                    image = self.icon(run.text, size * 0.76, icon_colour)
                else:
                    image = to_surface(tinted(self._lettered(run.text, size, run.face), colour))
                self.put(surface, image, x + step / 2, row.middle * size)
                x += step
        return surface
