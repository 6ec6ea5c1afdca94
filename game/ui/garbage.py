"""Looking for garbage among all objects takes a frame or more, so the window chooses the moment."""

import ctypes
import gc
import sys

_DUE_AFTER, _FORCED_AFTER = 10, 50  # collections of the younger objects


def hold_back() -> None:
    """What is loaded by now lives for good, and is never looked at again."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _FORCED_AFTER)


def is_due() -> bool:
    return gc.get_count()[2] >= _DUE_AFTER


def collect() -> None:
    gc.collect()
    give_back()


def give_back() -> None:
    """glibc keeps the room of freed pictures unless it is asked for it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
