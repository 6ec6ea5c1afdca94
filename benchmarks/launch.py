"""Seconds from starting Python to a drawn prompt at 1920×1080, the cost of rest, and the start of the command line.

The game runs from a fresh copy, so its first launch has no pictures, no sounds and no compiled source of its own.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.posing import MIRKWOOD, STARTERS
from benchmarks.sitting import SIZE, choose_drivers

RUNS = 5
_PLAY = ("play", "--deck", STARTERS[0], "--seed", "1", "--size", "{}x{}".format(*SIZE))
_NEW_GAME = f"import game; game.new_game({MIRKWOOD!r}, [{STARTERS[0]!r}])"


def measure() -> dict[str, float]:
    choose_drivers()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it has compiled
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as copy:
        for folder in ("game", "assets", "layouts", "benchmarks"):
            source = Path(__file__).parent.parent / folder
            shutil.copytree(source, Path(copy, folder), ignore=shutil.ignore_patterns("__pycache__"))
        (cold,) = launch("nothing", MIRKWOOD, copy)
        _, idle = launch("rest", MIRKWOOD, copy)  # stays until every picture is painted
        return {
            "start_s_cold": cold,
            "start_s_warm": statistics.median(launch("nothing", MIRKWOOD, copy)[0] for _ in range(RUNS)),
            "idle_cpu_percent": idle,
            "list_scenarios_s": statistics.median(_run(copy, "-m", "game", "scenarios") for _ in range(RUNS)),
            "import_and_new_game_s": statistics.median(_run(copy, "-c", _NEW_GAME) for _ in range(RUNS)),
        }


def launch(then: str, scenario: str, folder: str | None = None) -> list[float]:
    """The seconds to the table, and what `_launched` then measures."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "benchmarks._launched", then, *_PLAY, "--scenario", scenario]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        lines = (line for line in child.stdout if line.startswith("table"))
        next(lines)
        seconds = time.perf_counter() - began
        return [seconds, *map(float, next(lines).split()[1:])]


def _run(folder: str, *arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began
