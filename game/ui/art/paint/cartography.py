"""Paints the map: ink and washes on parchment."""

import random
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.ui.art import svg
from game.ui.art.chart import Chart, Line, Name
from game.ui.art.fonts import font
from game.ui.art.masks import as_jpeg, blur, level, noise, spot, tinted
from game.ui.art.notation import Placing
from game.ui.art.paint.figures import Ink, plain_svg
from game.ui.art.palette import WHITE

_INK, _PAPER, _STAIN, _WATER, _RED = "#3a2a18", "#ead9ac", "#b99a5c", "#6f9ea6", "#7a2a18"


def _wandering(line: Line, rng: random.Random, rough: float) -> list[svg.Point]:
    """A line through a few points, bent by chance and then rounded."""
    points = list(line)
    for step in range(4):
        finer = [points[0]]
        for (x, y), (u, v) in pairwise(points):
            if step < 2:
                bend = rng.uniform(-rough, rough)
                finer += [((x + u) / 2 + (v - y) * bend, (y + v) / 2 - (u - x) * bend), (u, v)]
            else:
                finer += [((3 * x + u) / 4, (3 * y + v) / 4), ((x + 3 * u) / 4, (y + 3 * v) / 4)]
        points = [*finer, points[-1]]
    return points


class _Sheet:
    def __init__(self, chart: Chart, scale: int) -> None:
        self.chart, self.scale, self.rng = chart, scale, random.Random(3)
        self.size = (round(chart.size[0] * scale), round(chart.size[1] * scale))
        self.image = ImageOps.colorize(noise(self.size, self.rng, 7, 5, 6), "#d6bf88", _PAPER).convert("RGBA")
        self.rivers = [(river.width, _wandering(river.course, self.rng, 0.16)) for river in chart.rivers]
        self.roads = [_wandering(road, self.rng, 0.06) for road in chart.roads]

    def _rasterised(self, body: str) -> Image.Image:
        return svg.rasterise(body, self.size, (0, 0, *self.chart.size))

    def _drawn(self, placings: list[Placing]) -> str:
        slots = {"ink": Ink(_INK), "light": Ink(_PAPER)}
        return "".join(plain_svg(placing, slots, self.rng) for placing in sorted(placings, key=lambda p: p.y))

    def _lettering(self, name: Name) -> Image.Image:
        mask = Image.new("L", self.size)
        face = font("display" if name.size >= 24 else "italic", name.size * self.scale)
        w, h = round(face.getlength(name.text)) + 8, round(face.size * 1.5)
        words = Image.new("L", (w, h))
        ImageDraw.Draw(words).text((w / 2, h / 2), name.text, 255, face, anchor="mm")
        words = words.rotate(-name.turn, Image.Resampling.BICUBIC, expand=True)
        x, y = (round(at * self.scale - side / 2) for at, side in zip(name.at, words.size, strict=True))
        mask.paste(words, (x, y))
        return mask

    def _regions(self, clear: Image.Image) -> list[Placing]:
        """Wash each region, and say what stands in it. Nothing stands where `clear` is bright."""
        strewn, rng, (w, h) = [], self.rng, map(int, self.chart.size)
        for region in self.chart.regions:
            inside = Image.new("L", (w, h))
            ImageDraw.Draw(inside).polygon(_wandering((*region.outline, region.outline[0]), rng, 0.12), 255)
            self.image.paste(region.wash, mask=level(blur(inside, 9), 0.6).resize(self.size))
            free, step = ImageChops.subtract(inside, clear).tobytes(), region.spacing
            for row in range(int(h / step / 0.7)):
                for column in range(int(w / step)):
                    x = (column + row % 2 / 2 + rng.uniform(-0.25, 0.25)) * step
                    y = (row + rng.uniform(-0.25, 0.25)) * step * 0.7
                    if 0 <= x < w and 0 <= y < h and free[int(y) * w + int(x)] > 200:
                        size = region.size * rng.uniform(0.75, 1.25)
                        strewn.append(Placing(name=region.drawing, x=x, y=y + 6 * size, size=size))
        return strewn

    def finished(self) -> Image.Image:
        chart, (w, h) = self.chart, self.chart.size
        names = Image.new("L", self.size)
        for name in chart.names:
            names = ImageChops.lighter(names, self._lettering(name))
        ways = "".join(svg.line(svg.polyline(way), WHITE, 24) for way in [*self.roads, *(c for _, c in self.rivers)])
        ways += "".join(svg.fill(svg.oval(mark.x, mark.y - 8, 30), WHITE) for mark in chart.landmarks)
        round_names = level(blur(names, 6 * self.scale), 7)
        clear = ImageChops.lighter(self._rasterised(ways).getchannel("A"), round_names).resize((int(w), int(h)))
        strewn = self._regions(clear)
        body = "".join(svg.line(svg.polyline(course), _INK, width + 2.4) for width, course in self.rivers)
        body += "".join(svg.line(svg.polyline(course), _WATER, width) for width, course in self.rivers)
        body += "".join(
            svg.line(svg.polyline(road[i : i + 2]), _RED, 2.2)
            for road in self.roads
            for i in range(0, len(road) - 1, 2)
        )
        self.image.alpha_composite(self._rasterised(body + self._drawn([*strewn, *chart.landmarks])))
        self.image.paste(_PAPER, mask=level(level(blur(names, 3 * self.scale), 5), 0.9))
        self.image.alpha_composite(tinted(names, _RED))
        side = self.size[1]
        middle = level(spot((side, side), side / 2, side / 2, side * 0.8, 1), 2.6).resize(self.size)
        self.image.paste("#5a3c18", mask=level(ImageOps.invert(middle), 0.6))
        self.image.paste(_STAIN, mask=level(noise(self.size, self.rng, 40, 30, 3), 0.12))
        border = svg.line(svg.box(10, 10, w - 20, h - 20, 4), _INK, 3)
        border += svg.line(svg.box(17, 17, w - 34, h - 34, 2), _INK)
        self.image.alpha_composite(self._rasterised(border))
        return self.image.convert("RGB")


def paint_chart(chart: Chart, scale: int) -> bytes:
    return as_jpeg(_Sheet(chart, scale).finished())
