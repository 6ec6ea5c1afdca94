"""Paints a drawing. Each solid is rounded by the picture's one light and casts a shadow on those behind it."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from game.ui.art import svg
from game.ui.art.masks import Size, above, blur, edge, level, moved, noise, ramp, tinted
from game.ui.art.notation import PAINT, SOLIDS, Placing, Stroke, drawings
from game.ui.art.paint.brushes import DARKEST, LIGHTEST, mark, outline
from game.ui.art.palette import mix
from game.ui.art.recipes import Mood

_SHINING = ("light", "fire", "gleam")  # slots that stay bright in a silhouette


class Ink(NamedTuple):
    colour: str
    alpha: float = 1
    shines: bool = False


class Mark(NamedTuple):
    stroke: Stroke
    ink: Ink
    transform: str
    size: float
    layer: int
    inside: bool


@dataclass
class _Sheet:
    """A solid with what is drawn inside it, or a run of loose strokes."""

    body: str
    solid: Mark | None = None
    detail: str = ""
    shines: bool = False


def _ink(paint: str, slots: Mapping[str, Ink]) -> Ink:
    match = PAINT.match(paint)
    assert match  # the notation has checked it
    name, tenths, alpha = match.groups()
    base = Ink(name) if name.startswith("#") else slots[name]
    shift = int(tenths or 0) / 10
    colour = mix(base.colour, LIGHTEST if shift > 0 else DARKEST, abs(shift))
    return Ink(colour, base.alpha * float(alpha or 1), base.shines or name in _SHINING)


def _copies(placing: Placing, rng: random.Random) -> Iterator[tuple[str, float]]:
    count, w, h = placing.scatter or (1, 0, 0)
    for i in range(count):
        x, y, size, turn = placing.x, placing.y, placing.size, placing.turn
        if placing.scatter:
            # Steps of the golden ratio spread the copies evenly without lining them up.
            x += w * ((i * 0.618 + rng.uniform(0, 0.12)) % 1 - 0.5)
            y += h * ((i + 0.5) / count - 0.5)
            size, turn = size * rng.uniform(0.6, 1.15), turn + rng.uniform(-12, 12)
        transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({-size if placing.flip else size} {size})"
        yield transform, size
        if placing.both:
            yield f"scale(-1 1) {transform}", size


def marks(placing: Placing, slots: Mapping[str, Ink], rng: random.Random) -> Iterator[Mark]:
    """Every stroke of a drawing and of those that it uses. The outermost choice of a slot's colour wins."""
    drawing = drawings()[placing.name]
    slots = {**slots, **{slot: _ink(paint, slots) for slot, paint in placing.colours.items()}}
    for slot, paint in drawing.colours.items():
        slots[slot] = slots.get(slot) or _ink(paint, slots)
    for transform, size in _copies(placing, rng):
        for step in drawing.steps:
            if isinstance(step, Stroke):
                yield Mark(step, _ink(step.paint, slots), transform, size, step.layer, step.inside)
                continue
            for part in marks(step, slots, rng):
                placed = f"{transform} {part.transform}"
                yield Mark(
                    part.stroke, part.ink, placed, size * part.size, step.layer + part.layer, step.inside or part.inside
                )


def plain_svg(placing: Placing, slots: Mapping[str, Ink], rng: random.Random) -> str:
    """A drawing with no shading at all."""
    strokes = marks(placing, slots, rng)
    return "".join(
        svg.group(item.transform, mark(item.stroke, item.ink.colour, item.ink.alpha, rng)) for item in strokes
    )


def mood_slots(mood: Mood) -> dict[str, Ink]:
    return {"ink": Ink("#140d10"), **{slot: Ink(colour) for slot, colour in mood.model_dump().items()}}


def _wash(image: Image.Image, colour: str, mask: Image.Image, at: tuple[int, int] = (0, 0)) -> None:
    """Tint through a mask without changing what is transparent."""
    patch = image.crop((*at, at[0] + mask.width, at[1] + mask.height))
    alpha = patch.getchannel("A")
    patch.paste(colour, mask=mask)
    patch.putalpha(alpha)
    image.paste(patch, at)


class FigurePainter:
    def __init__(self, size: Size, mood: Mood, sun: tuple[float, float], rng: random.Random) -> None:
        self._size, self._mood, self._rng = size, mood, rng
        self._unit = size[1] / 200
        self._side = 1 if sun[0] >= 0.5 else -1

    def _rasterised(self, body: str, area: tuple[int, int, int, int] | None = None) -> Image.Image:
        (w, h), unit = self._size, self._unit
        left, top, right, bottom = area or (0, 0, w, h)
        view = ((left - w / 2) / unit, (top - h / 2) / unit, (right - left) / unit, (bottom - top) / unit)
        return svg.rasterise(body, (right - left, bottom - top), view)

    def _sheets(self, placing: Placing, tone: str) -> list[_Sheet]:
        sheets: list[_Sheet] = []
        for item in sorted(marks(placing, mood_slots(self._mood), self._rng), key=lambda item: item.layer):
            colour, alpha, shines = item.ink
            if placing.style == "dark" and not shines:
                if item.inside or item.stroke.tool == "glow":
                    continue
                colour = mix(tone, colour, 0.07)
            body = mark(item.stroke, colour, alpha, self._rng)
            solid = item.stroke.tool in SOLIDS and not item.inside
            if solid and placing.style != "dark":
                weight = min(1.6, 1.1 / math.sqrt(item.size))
                body = svg.line(outline(item.stroke), mix(colour, DARKEST, 0.72), weight, alpha) + body
            body = svg.group(item.transform, body)
            if placing.style == "flat" and item.inside:
                continue
            if solid and placing.style == "lit":
                sheets.append(_Sheet(body, item))
            elif item.inside and sheets and sheets[-1].solid:
                sheets[-1].detail += body
            elif sheets and not sheets[-1].solid and sheets[-1].shines == shines:
                sheets[-1].body += body
            else:
                sheets.append(_Sheet(body, shines=shines))
        return sheets

    def _area(self, body: str) -> tuple[int, int, int, int] | None:
        """Roughly where a solid lies, with room for its shadow; found on a thumbnail because that is quick."""
        (w, h), step = self._size, 8
        view = (-w / 2 / self._unit, -100, w / self._unit, 200)
        bounds = svg.rasterise(body, (w // step, h // step), view).getbbox()
        if bounds is None:
            return None
        left, top, right, bottom = (side * step for side in bounds)
        pad = step + round(7 * self._unit)
        return max(0, left - pad), max(0, top - pad), min(w, right + pad), min(h, bottom + pad)

    def _lay_solid(self, figure: Image.Image, lights: Image.Image, sheet: _Sheet, solid: Mark) -> None:
        area = self._area(sheet.body)
        if area is None:
            return
        shape = self._rasterised(sheet.body, area)
        mask = shape.getchannel("A")
        if sheet.detail:
            shape.alpha_composite(self._rasterised(sheet.detail, area))
        filled = sum(mask.histogram()[128:])
        rim = sum(edge(mask, 1, 0).histogram()[64:]) + sum(edge(mask, 0, 1).histogram()[64:])
        girth = min(filled / max(1, rim), 30 * self._unit)
        soft, side, metal = blur(mask, girth * 0.3), self._side, solid.stroke.tool == "metal"
        core = above(ImageOps.invert(moved(soft, side * girth * 0.42, -girth * 0.26)), 45, 2.6 if metal else 1.7)
        shape.paste(mix(self._mood.shadow, solid.ink.colour, 0.14), mask=level(core, 0.62 if metal else 0.5))
        lit = above(ImageOps.invert(moved(soft, -side * girth * 0.25, girth * 0.25)), 70, 3 if metal else 1.3)
        shape.paste(
            mix(self._mood.light, solid.ink.colour, 0.2 if metal else 0.45), mask=level(lit, 0.5 if metal else 0.4)
        )
        if solid.stroke.tool == "joint":  # its root melts into whatever it grows from
            width, _, x, y = solid.stroke.numbers[:4]
            root = self._rasterised(
                svg.group(solid.transform, svg.haze(x, y, width * 1.25, width * 1.25, LIGHTEST)), area
            )
            behind = ImageChops.multiply(level(root.getchannel("A"), 1.7), figure.crop(area).getchannel("A"))
            mask = ImageChops.subtract(mask, behind)
        shape.putalpha(mask)
        reach = min(2.4 * self._unit, girth * 0.3)
        cast = moved(blur(mask, reach * 0.7), -side * reach * 0.5, reach)
        _wash(figure, self._mood.shadow, level(cast, 0.42), area[:2])
        figure.alpha_composite(shape, area[:2])
        lights.paste(0, area, mask)

    def paint(self, image: Image.Image, placing: Placing, tone: str, mist: str) -> None:
        """`tone` is the colour of a silhouette at the figure's depth, and `mist` that of the air before it."""
        size, unit, mood = self._size, self._unit, self._mood
        figure, lights = Image.new("RGBA", size), Image.new("L", size)
        for sheet in self._sheets(placing, tone):
            if sheet.solid:
                self._lay_solid(figure, lights, sheet, sheet.solid)
            else:
                strokes = self._rasterised(sheet.body)
                figure.alpha_composite(strokes)
                lights.paste(255 * sheet.shines, mask=strokes.getchannel("A"))
        # Flames and stars take no shade and no outline.
        unshaded = figure.copy()
        body = above(figure.getchannel("A"), 215, 6.4)
        if placing.style != "dark":
            away = ImageOps.invert(moved(blur(body, unit * 9), self._side * unit * 17, -unit * 5))
            _wash(figure, mood.shadow, level(away, 0.36))
            _wash(figure, mist, level(body, 0.035 + 0.6 * (1 - placing.depth)))
            _wash(figure, mood.shadow, ImageChops.multiply(body, level(noise(size, self._rng, 14, 14, 3), 0.1)))
            _wash(figure, mood.shadow, ImageChops.multiply(body, level(ramp(size, 0.7, 1.08), 0.5 * placing.depth)))
        rim = edge(blur(body, unit / 3), self._side * max(1, unit * 1.1), -max(1, unit * 0.6))
        _wash(figure, mood.light, level(rim, (0.45 if placing.style == "dark" else 0.85) * placing.depth))
        if placing.style == "lit" and placing.depth == 1:
            inked = blur(ImageChops.subtract(body, level(lights, 2)), unit * 0.45)
            image.alpha_composite(tinted(level(inked, 1.9), mood.shadow))
        figure.paste(unshaded, mask=level(lights, 1.5))
        image.alpha_composite(figure)
