"""A first launch on each scenario at 1920×1080: a new player's folder, so no picture and no sound is made yet.

`table_s` is from starting Python to a drawn prompt, which can be answered at once. `pictures_s` is from then until
every picture in sight has arrived, and `frame_ms` is the longest frame meanwhile. Each is given as the median and the
worst of the scenarios.
"""

import os
import statistics
import tempfile

from benchmarks.launch import launch
from benchmarks.sitting import choose_drivers
from game.content import library
from game.storage.folders import HOME_VARIABLE


def measure() -> dict[str, float]:
    choose_drivers()
    launches = []
    for scenario in library().scenarios:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ[HOME_VARIABLE] = home
            launches.append(launch("pictures", scenario))
    return {
        f"first_{name}_{summary.__name__}": summary(figures)
        for name, figures in zip(("table_s", "pictures_s", "frame_ms"), zip(*launches, strict=True), strict=True)
        for summary in (statistics.median, max)
    }
