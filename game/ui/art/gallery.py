"""Which illustrations there are yet, and their pixels."""

import io
import math
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from PIL import Image, ImageOps
from pygame import Surface

from game.engine.facts import CardInfo
from game.ui.art import recipes
from game.ui.art.chart import ChartJob
from game.ui.art.easel import MEGABYTE, Shelf, to_surface
from game.ui.art.masks import level, ramp, spot
from game.ui.art.numbers import is_shared_side
from game.ui.art.paint.job import Job
from game.ui.art.palette import mix
from game.ui.art.scans import Scan, Side
from game.ui.art.store import Store
from game.ui.art.worker import Order, Worker, make_safely

ART_ARRIVED = pygame.event.custom_type()
"""Posted when a picture is ready, to wake a window that is waiting for input."""

Painter = Literal["worker", "caller", "nobody"]
"""Who makes a picture that is not in the cache: another process, or whoever asks for it. A placeholder stands in."""

_HEIGHTS = (480, 880)  # of a card's picture, for ordinary screens and for dense ones
_DENSE_SCALE = 1.2
_QUEST_ASPECT = 1.75
_BACKDROPS = ((1600, 900), (2560, 1440))
_DENSE_WIDTH = 1920 * _DENSE_SCALE
# Where the illustration lies on a printed card, as shares of its sides: upright, and lengthwise.
_PRINTED_PICTURE = ((0.24, 0.1, 0.93, 0.55), (0.2, 0.17, 0.8, 0.6))


class Picture(NamedTuple):
    """Names what to show now. It changes when something better arrives, so it can key a cache."""

    name: str | None  # None for a placeholder
    mood: str = "dust"
    focus: float = 0.5
    scanned: bool = False  # the player's own picture of a whole card


def _subject(info: CardInfo, face_up: bool) -> str:
    """Stages that share a side A share its picture."""
    stands_in = info.type == "quest" and info.back_text is None
    return info.name if stands_in or is_shared_side(info, face_up) else info.code


def card_job(info: CardInfo, face_up: bool, dense: bool) -> Job:
    subject, height = _subject(info, face_up), _HEIGHTS[dense]
    width = round(height * (_QUEST_ASPECT if info.type == "quest" else 1))
    return Job.of(subject, recipes.card_recipe(replace(info, code=subject)), (width, height))


def backdrop_job(name: str, dense: bool) -> Job:
    return Job.of(name, recipes.backdrop_recipe(name), _BACKDROPS[dense], True)


class Gallery:
    def __init__(self, cache: Path | None, painter: Painter) -> None:
        self._store = Store(cache)
        self._paints = painter == "caller"
        self._worker: Worker[Order] | None = Worker(self._deliver) if painter == "worker" else None
        # Pictures are kept as JPEG, a twentieth of their pixels, which also decodes quickly at a small size.
        self._files: Shelf[bytes] = Shelf(12 * MEGABYTE, len)
        self._orders: dict[str, Order] = {}
        self._shown: dict[Hashable, Picture] = {}
        self._awaited: dict[Hashable, str] = {}
        self._arrivals: deque[tuple[str, bytes]] = deque()
        self.scans: dict[Side, Scan] = {}
        self.on_painted: Callable[[], object] = lambda: None  # after each picture that this process paints

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def wait(self, timeout: float) -> None:
        if self._worker:
            self._worker.wait(timeout)

    @property
    def awaits_what_is_shown(self) -> bool:
        return not self._shown.keys().isdisjoint(self._awaited)

    def card(self, info: CardInfo, scale: float, face_up: bool = True, urgent: bool = True) -> Picture:
        if scan := self.scans.get((info.code, info.type == "quest" and face_up)):
            own = self._shown.get(scan) or self._ask(scan, scan, Picture(None, scanned=True), urgent)
            if own.name:
                return own
        dense = scale > _DENSE_SCALE
        key = _subject(info, face_up), dense
        return self._shown.get(key) or self._illustration(key, partial(card_job, info, face_up), dense, urgent)

    def backdrop(self, name: str, width: int) -> Picture:
        dense = width > _DENSE_WIDTH
        key = "backdrop", name, dense
        return self._shown.get(key) or self._illustration(key, partial(backdrop_job, name), dense, True)

    def _illustration(self, key: Hashable, job_for: Callable[[bool], Job], dense: bool, urgent: bool) -> Picture:
        """Until it is painted, the one for the other kind of screen stands in, if there is that."""
        job = job_for(dense)
        picture = self._ask(key, job, Picture(None, job.recipe.mood, job.recipe.focus), urgent)
        if urgent and not picture.name and self._file((other := job_for(not dense)).name):
            self._orders[other.name] = other
            picture = self._shown[key] = picture._replace(name=other.name)
        return picture

    def chart(self, scale: float) -> Picture:
        job = ChartJob(2 if scale > 1 else 1)
        return self._shown.get(job) or self._ask(job, job, Picture(None), True)

    def _ask(self, key: Hashable, order: Order, placeholder: Picture, urgent: bool) -> Picture:
        """Find a picture, or order it. What is not urgent is not shown yet, so its arrival changes nothing."""
        name = order.name
        self._orders[name] = order
        if self._file(name) is None:
            if self._worker:
                self._awaited[key] = name
                self._worker.order(order, urgent)
            elif self._paints and urgent and (made := make_safely(order)):
                self._store.write(name, self._files.put(name, made))
                self.on_painted()
        picture = placeholder._replace(name=name) if self._files.get(name) else placeholder
        if urgent:
            self._shown[key] = picture
        return picture

    def _file(self, name: str) -> bytes | None:
        file = self._files.get(name) or self._store.read(name)
        return file and self._files.put(name, file)

    def _deliver(self, order: Order, made: bytes | None) -> None:
        """Runs on the worker's thread."""
        if made:
            name = order.name
            self._store.write(name, made)
            self._arrivals.append((name, made))
            with suppress(pygame.error):  # there may be no window
                pygame.event.post(pygame.Event(ART_ARRIVED))

    def collect(self) -> bool:
        """Take in what has been painted. True if any of it replaces something that was shown."""
        changed = False
        while self._arrivals:
            name, made = self._arrivals.popleft()
            self._files.put(name, made)
            for key in [key for key, awaited in self._awaited.items() if awaited == name]:
                del self._awaited[key]
                changed |= self._shown.pop(key, None) is not None
        return changed

    def _open(self, picture: Picture) -> Image.Image:
        file = picture.name and self._file(picture.name)
        if picture.name and not file:  # dropped from memory, and the disk did not keep it
            file = make_safely(self._orders[picture.name])
            file = file and self._files.put(picture.name, file)
        return Image.open(io.BytesIO(file)) if file else _placeholder(picture.mood)

    def whole(self, picture: Picture, size: tuple[int, int]) -> Surface:
        image = self._open(picture)
        image.draft("RGB", size)
        return to_surface(image.resize(size, Image.Resampling.BICUBIC))

    def cropped(self, picture: Picture, size: tuple[int, int], close: float = 1) -> Surface:
        """The illustration filling `size`, taken `close` times nearer than it need be."""
        image = self._open(picture)
        part = _PRINTED_PICTURE[image.width > image.height] if picture.scanned else (0, 0, 1, 1)
        return to_surface(_crop(image, size, picture.focus, close, part))

    def dimmed(self, picture: Picture, aspect: float, brightness: float) -> Surface:
        """The largest crop of an aspect, darkened."""
        image = self._open(picture)
        height = min(image.height, round(image.width / aspect))
        image = _crop(image, (max(1, round(height * aspect)), max(1, height)), 0.5, 1, (0, 0, 1, 1))
        return to_surface(image.point([min(255, round(value * brightness)) for value in range(256)] * 3))


def _crop(
    image: Image.Image, size: tuple[int, int], focus: float, close: float, part: tuple[float, ...]
) -> Image.Image:
    """Fill `size` from a part of the image, given as shares of its sides."""
    left, top, right, bottom = part
    enlargement = close * max(size[0] / image.width / (right - left), size[1] / image.height / (bottom - top))
    across, down = size[0] / enlargement / image.width, size[1] / enlargement / image.height
    x, y = (left + right - across) / 2, min(max(top, top + (bottom - top) * focus - down / 2), bottom - down)
    image.draft("RGB", (math.ceil(image.width * enlargement), math.ceil(image.height * enlargement)))
    w, h = image.size
    box = (max(0, x * w), max(0, y * h), min(w, (x + across) * w), min(h, (y + down) * h))
    # Hamming shrinks as sharply as bicubic in less time, but enlarges badly.
    return image.resize(size, Image.Resampling.HAMMING if box[2] - box[0] > size[0] else Image.Resampling.BICUBIC, box)


def _placeholder(mood_name: str) -> Image.Image:
    """The picture's light and air, with nothing in them yet."""
    mood, size = recipes.defaults().moods[mood_name], (64, 64)
    image = ImageOps.colorize(ramp(size, 0, 0.6), mood.sky, mix(mood.haze, mood.sky, 0.4))
    image.paste(mix(mood.light, mood.haze, 0.3), mask=level(spot(size, 32, 26, 36), 0.8))
    image.paste(mood.shadow, mask=ramp(size, 0.5, 1.05))
    return image
