"""Plays sounds by name. With no audio device it stays silent."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.ui.art.store import Store
from game.ui.art.worker import Worker
from game.ui.sound.scores import Score, scores
from game.ui.sound.voices import RATE

_CHANNELS = 16
_SOONEST_REPEAT = 0.05  # seconds; ten cards readied at once are one sound, not a loud one


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to the descriptor of standard error."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Sounds:
    """The first launch synthesises them in another process; until one is ready, it is skipped."""

    def __init__(self, cache: Path | None = None) -> None:
        self._store = Store(cache)
        self._worker = Worker(self._deliver, idle_seconds=0)  # all are ordered at once
        self._samples: dict[Score, bytes] = {}
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        try:
            with _hushed():
                pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        for score in scores().values():
            if samples := self._store.read(score.name):
                self._samples[score] = samples
            else:
                self._worker.order(score, urgent=False)

    def _deliver(self, score: Score, samples: bytes | None) -> None:
        if samples:
            self._store.write(score.name, samples)
            self._samples[score] = samples

    def play(self, name: str, volume: float = 1) -> bool:
        """Whether it was heard. `volume` runs from 0 to 1."""
        samples, now = self._samples.get(scores()[name]), time.monotonic()
        too_soon = now - self._last_played.get(name, -1) < _SOONEST_REPEAT
        if not samples or volume <= 0 or too_soon or not pygame.mixer.get_init():
            return False
        self._last_played[name] = now
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=samples)
        self._sounds[name].set_volume(volume**2)  # nearer to how loudness is heard
        self._sounds[name].play()
        return True
