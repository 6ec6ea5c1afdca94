"""Chance as a pure function of integers in the state, so that it is the same on every machine and free to copy."""

from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack

from game.engine.state import State


def shuffled(s: State, stream: str, items: Sequence[int]) -> tuple[int, ...]:
    """Each deck has its own stream, so what one player shuffles does not change the others' cards."""
    used = s.draws.get(stream, 0)
    s.draws = {**s.draws, stream: used + 1}
    noise = shake_128(f"{s.entropy}:{stream}:{used}".encode()).digest(8 * len(items))
    keys = unpack(f"<{len(items)}Q", noise)
    return tuple(map(items.__getitem__, sorted(range(len(items)), key=keys.__getitem__)))


def at_random(s: State, items: Sequence[int], count: int = 1) -> tuple[int, ...]:
    if len(items) > count:
        s.revelations += 1
    return shuffled(s, "picks", sorted(items))[:count]
