"""Light, grain and metal, made from Pillow's grey-scale masks."""

import io
import random
from functools import cache

from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.ui.art.palette import BLACK, WHITE, mix

Size = tuple[int, int]


def level(mask: Image.Image, gain: float) -> Image.Image:
    return mask.point([min(255, int(value * gain)) for value in range(256)])


def above(mask: Image.Image, floor: int, gain: float = 1) -> Image.Image:
    """Only what is brighter than `floor`."""
    return mask.point([min(255, int(max(0, value - floor) * gain)) for value in range(256)])


def blur(image: Image.Image, radius: float) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(radius))


def ramp(size: Size, start: float = 0, end: float = 1) -> Image.Image:
    """Rises from 0 to 255 between two fractions of the height."""
    column = bytes(int(255 * min(1, max(0, (y / size[1] - start) / (end - start)))) for y in range(size[1]))
    return Image.frombytes("L", (1, size[1]), column).resize(size, Image.Resampling.NEAREST)


@cache
def _disc(power: float) -> Image.Image:
    return Image.radial_gradient("L").point([int(255 * max(0, 1 - value / 180) ** power) for value in range(256)])


def spot(size: Size, x: float, y: float, radius: float, power: float = 2) -> Image.Image:
    """A pool of light that fades out at `radius`."""
    step = 128 / radius
    coarse = max(1, int(radius / 128))
    small = (size[0] // coarse + 1, size[1] // coarse + 1)
    transform = (step * coarse, 0, 128 - x * step, 0, step * coarse, 128 - y * step)
    pool = _disc(power).transform(small, Image.Transform.AFFINE, transform, Image.Resampling.BILINEAR)
    return pool.resize(size, Image.Resampling.BILINEAR, (0, 0, size[0] / coarse, size[1] / coarse))


def noise(size: Size, rng: random.Random, across: int, down: int, octaves: int = 4) -> Image.Image:
    """Fractal noise: small random images, enlarged and blended."""
    work = (min(size[0], 256), min(size[1], 256))

    def octave(n: int) -> Image.Image:
        cells = (across << n, down << n)
        return Image.frombytes("L", cells, rng.randbytes(cells[0] * cells[1])).resize(work, Image.Resampling.BICUBIC)

    total = octave(0)
    for n in range(1, octaves):
        total = Image.blend(total, octave(n), 0.7 / (n + 1))
    return ImageOps.autocontrast(total).resize(size, Image.Resampling.BILINEAR)


def tinted(mask: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def moved(mask: Image.Image, dx: float, dy: float) -> Image.Image:
    result = mask.copy()  # not a blank, which would draw a band along the edge of the picture
    result.paste(mask, (round(dx), round(dy)))
    return result


def edge(mask: Image.Image, dx: float, dy: float) -> Image.Image:
    """The strip of a shape that faces direction (dx, dy): rim light and bevels."""
    return ImageChops.subtract(mask, moved(mask, -dx, -dy))


def gild(mask: Image.Image, light: str = "#fff3cd", dark: str = "#a9762c") -> Image.Image:
    """Turn a shape into bevelled metal."""
    bevel = max(1, mask.height / 160)
    metal = ImageOps.colorize(ramp(mask.size, 0.15, 0.9), light, dark).convert("RGBA")
    metal.paste(WHITE, mask=level(blur(edge(mask, -bevel, -bevel), bevel / 2), 0.8))
    metal.paste(mix(dark, BLACK, 0.7), mask=blur(edge(mask, bevel, 1.4 * bevel), bevel / 2))
    metal.putalpha(mask)
    return metal


@cache
def _grain() -> Image.Image:
    return noise((256, 256), random.Random(7), 5, 5, 5)


def material(size: Size, dark: str, light: str) -> Image.Image:
    """A mottled surface: enamel, leather or parchment."""
    grain = _grain().resize(size, Image.Resampling.BILINEAR)
    image = Image.new("RGBA", size, dark)
    image.paste(light, mask=grain)
    return image


def as_jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
