"""How time and memory grow: each job is done at its usual size and at ten times that.

A job gives three figures: its processor time at the larger size, and the factors by which its time and its peak of
allocated memory have grown. A job that is linear grows by ten or less. Commands run in this process, so Python's
start-up is not counted.
"""

import io
import os
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache, partial
from pathlib import Path

from benchmarks.hoards import write_decks, write_records
from benchmarks.posing import MIRKWOOD, STARTERS
from benchmarks.saves import long_game
from game import load_game
from game.cli import main
from game.content import library
from game.play.decks import card_pool
from game.play.session import Session
from game.storage.decks.pool import Pool
from game.storage.decks.reading import read_pasted
from game.storage.decks.shelf import Shelf
from game.storage.folders import HOME_VARIABLE, data_folder
from game.storage.shelf import list_saves

Work = Callable[[], object]
FACTOR, PASSES = 10, 3
ROUNDS = 4  # of a four-player game
MOVES = 30

_game = cache(partial(long_game, STARTERS))


def _saved(rounds: int) -> Path:
    return _game(rounds).save_as("Long")


def _command(*arguments: object) -> None:
    with suppress(SystemExit), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        main([str(argument) for argument in arguments])


def shelf_of_decks(decks: int) -> Work:
    """Read as by a game that has just started."""
    write_decks(decks)
    return lambda: Shelf(data_folder() / "decks", card_pool()).contents()


def misspelt_deck(lines: int) -> Work:
    """The dearest kind of line: each is compared with every card's name."""
    cards = list(card_pool().cards.values())
    names = [card.name for card in random.Random(1).choices(cards, k=lines - 1)]
    text = "\n".join(["1x Gimli", *(f"1x {name[:-1]}{'qz'[n % 2]}{chr(97 + n % 26)}" for n, name in enumerate(names))])
    return lambda: read_pasted(text, Pool(cards))


def records_as_json(records: int) -> Work:
    write_records(records)
    return partial(_command, "records", "--json")


def list_of_saves(saves: int) -> Work:
    first = _saved(ROUNDS)
    for number in range(saves - 1):
        first.with_stem(str(number)).hardlink_to(first)
    return list_saves


def save(rounds: int) -> Work:
    _saved(rounds)  # an autosave has worked out the differences by the time that a player saves
    return partial(_saved, rounds)


def load(rounds: int) -> Work:
    return partial(load_game, _saved(rounds))


def undo(rounds: int) -> Work:
    """The same number of moves at either size, so only a fuller table should make it dearer."""
    session = Session.load(library(), _saved(rounds), keep=False)
    return lambda: [(move(), session.prompt) for move in (session.undo, session.redo) for _ in range(MOVES)]


def replay(rounds: int) -> Work:
    """As for undo."""
    session = Session.load(library(), _saved(rounds), keep=False)
    return lambda: [(session.seek(session.length - back), session.position) for back in range(MOVES, 0, -1)]


def simulate(games: int) -> Work:
    game = ("--scenario", MIRKWOOD, "--deck", "core-spirit")
    return partial(_command, "simulate", *game, "--bot", "random", "--games", games, "--jobs", 1)


USUAL_SIZES: dict[Callable[[int], Work], int] = {
    shelf_of_decks: 100,
    misspelt_deck: 50,
    records_as_json: 1000,
    list_of_saves: 20,
    save: ROUNDS,
    load: ROUNDS,
    undo: ROUNDS,
    replay: ROUNDS,
    simulate: 20,
}


def _cost(job: Callable[[int], Work], size: int) -> tuple[float, int]:
    """The least of some passes' seconds, and the peak in bytes. Each job has a data folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        work, times = job(size), []
        for _ in range(PASSES):
            began = time.process_time()
            work()
            times.append(time.process_time() - began)
        tracemalloc.start()
        work()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return min(times), peak


def measure() -> dict[str, float]:
    figures = {}
    for job, size in USUAL_SIZES.items():
        (seconds, peak), (large_seconds, large_peak) = _cost(job, size), _cost(job, FACTOR * size)
        figures[f"{job.__name__}_{FACTOR * size}_ms"] = 1000 * large_seconds
        figures[f"{job.__name__}_time_growth"] = large_seconds / seconds
        figures[f"{job.__name__}_memory_growth"] = large_peak / peak
    return figures
