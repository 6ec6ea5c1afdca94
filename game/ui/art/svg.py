"""Builds SVG and turns it into pixels.

pygame's rasteriser knows paths, gradients and transforms, but no clips, filters, text, `<use>` or colour names.
"""

import io
import math
import zlib
from collections.abc import Callable, Iterable, Sequence

import pygame
from PIL import Image

Point = tuple[float, float]
Curve = Sequence[float]
"""The eight coordinates of a cubic Bézier curve."""
Box = tuple[float, float, float, float]


def rasterise(body: str, size: tuple[int, int], view: Box) -> Image.Image:
    """Stretch the part of a drawing that `view` frames over `size` pixels."""
    (width, height), (x, y, w, h) = size, view
    framed = group(f"scale({width / w:.6f} {height / h:.6f}) translate({-x:.3f} {-y:.3f})", body)
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{framed}</svg>'
    surface = pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def fill(path: str, colour: str, alpha: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{alpha:.3f}"/>'


def cut_out(path: str, colour: str) -> str:
    """A filled path whose inner outlines are holes."""
    return f'<path d="{path}" fill="{colour}" fill-rule="evenodd"/>'


def line(path: str, colour: str, width: float = 1, alpha: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" opacity="{alpha:.3f}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _gradient(path: str, kind: str, geometry: str, stops: Sequence[tuple[str, float]], alpha: float = 1) -> str:
    marks = "".join(
        f'<stop offset="{i / (len(stops) - 1):.3f}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for i, (colour, opacity) in enumerate(stops)
    )
    name = f"g{zlib.crc32((geometry + marks).encode())}"
    return (
        f'<defs><{kind} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{marks}</{kind}></defs>'
        f'<path d="{path}" fill="url(#{name})" opacity="{alpha:.3f}"/>'
    )


def shade(path: str, *colours: str, axis: Sequence[float] = (0, 0, 0, 100), alpha: float = 1) -> str:
    """A path filled with a gradient that runs along `axis`."""
    ends = 'x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}"'.format(*axis)
    return _gradient(path, "linearGradient", ends, [(colour, 1) for colour in colours], alpha)


def haze(x: float, y: float, rx: float, ry: float, colour: str, alpha: float = 1) -> str:
    """An airbrushed oval that fades to nothing at its rim."""
    stops = [(colour, opacity) for opacity in (1, 0.8, 0.42, 0.13, 0)]
    disc = _gradient(oval(0, 0, 50), "radialGradient", 'cx="0" cy="0" r="50"', stops, alpha)
    return group(f"translate({x:.2f} {y:.2f}) scale({rx / 50:.4f} {ry / 50:.4f})", disc)


def group(transform: str, body: str) -> str:
    return f'<g transform="{transform}">{body}</g>'


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def poly(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def oval(x: float, y: float, r: float, ry: float | None = None) -> str:
    arc = f"a{r:.2f} {ry or r:.2f} 0 1 0"
    return f"M{x - r:.2f} {y:.2f}{arc} {2 * r:.2f} 0{arc} {-2 * r:.2f} 0Z"


def box(x: float, y: float, w: float, h: float, r: float) -> str:
    arc = f"a{r} {r} 0 0 1"
    across, down = w - 2 * r, h - 2 * r
    return f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"


def plaque(x: float, y: float, w: float, h: float, tip: float) -> str:
    middle, right = y + h / 2, x + w
    return poly([(x, middle), (x + tip, y), (right - tip, y), (right, middle), (right - tip, y + h), (x + tip, y + h)])


def polar(x: float, y: float, r: float, degrees: float) -> Point:
    """The point at a bearing from (x, y): 0 is up, 90 is right."""
    return x + r * math.sin(math.radians(degrees)), y - r * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = 0) -> str:
    return poly(polar(x, y, inner if i % 2 else outer, turn + i * 180 / points) for i in range(2 * points))


def bezier(c: Curve, t: float) -> Point:
    p, q, r, s = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return p * c[0] + q * c[2] + r * c[4] + s * c[6], p * c[1] + q * c[3] + r * c[5] + s * c[7]


def swell(t: float) -> float:
    return math.sin(math.pi * t)


def ribbon_outline(
    curve: Curve, width: float, profile: Callable[[float], float] = swell, wave: float = 0, phase: float = 0
) -> list[Point]:
    left, right = [], []
    for t in (i / 20 for i in range(21)):
        (x, y), (u, v) = bezier(curve, t), bezier(curve, t + 0.01)
        reach = width * profile(t) / 2 / (math.hypot(u - x, v - y) or 1)
        dx, dy = (v - y) * reach, (x - u) * reach
        x += wave * t * math.sin(t * 13 + phase)
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]


def ribbon(
    curve: Curve, width: float, profile: Callable[[float], float] = swell, wave: float = 0, phase: float = 0
) -> str:
    """The outline of a tapered brush stroke: hair, folds, leaves, legs."""
    return poly(ribbon_outline(curve, width, profile, wave, phase))


def vine(x: float, y: float, length: float, colour: str) -> str:
    """A leafy flourish that runs right from (x, y), or left if its length is negative."""
    stem = (0, 0, 30, -10, 60, 10, 100, 0)
    body = fill(ribbon(stem, 2.4), colour)
    for i in range(1, 7):
        (u, v), s = bezier(stem, i / 8), (-1) ** i * (1.15 - i / 10)
        body += fill(ribbon((u, v, u + 3, v + 6 * s, u + 9, v + 10 * s, u + 16, v + 10 * s), 5 * abs(s)), colour)
    return group(f"translate({x} {y}) scale({length / 100} {abs(length) / 100})", body)


def four_corners(w: float, h: float, corner: str) -> str:
    """A drawing of a box's top left corner, mirrored into all four."""
    places = ((0, 0, 1, 1), (w, 0, -1, 1), (0, h, 1, -1), (w, h, -1, -1))
    return "".join(group(f"translate({x} {y}) scale({sx} {sy})", corner) for x, y, sx, sy in places)
