"""The most memory that the game and its worker processes hold together in an hour's play at 1920×1080. Linux only.

Two people and two bots play one scenario after another, with hints, from an empty picture cache. The table's clock runs
fast: five frames are drawn for each of its seconds. Memory is resident memory, with a page that processes share divided
among them. The search bot thinks once in each game, which starts its process; then the rules bot takes its seat.
"""

import os
import re
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from benchmarks.posing import STARTERS
from benchmarks.sitting import SIZES, Player, choose_drivers, post
from game import new_game
from game.content import library
from game.play.session import Session
from game.storage.seats import Seat, default_seats
from game.ui.launch import close_app, open_app
from game.ui.table.screen import TableScreen

HOUR, FRAME = 3600, 0.2
MOVES_A_HINT = 25


def measure() -> dict[str, float]:
    return peak_memory("1080p", HOUR)


def peak_memory(size: str, seconds: float) -> dict[str, float]:
    if not Path("/proc/self/smaps_rollup").exists():
        return {}
    choose_drivers()
    app = open_app(None, SIZES[size], instant=False)
    player = Player(app, FRAME, lambda events: (post(events), app.step()))
    scenarios, end, moves, peak = cycle(library().scenarios), player.now + seconds, 0, 0.0
    while player.now < end:
        game = new_game(next(scenarios), STARTERS, seed=moves)
        table = TableScreen(app, Session.of(game, _seats("search"), keep=True))
        app.reset(table)
        player.step()
        while table.session.prompt and player.now < end:
            if table.bots.partner.thinking:
                while table.bots.partner.thinking:  # in real time, so the table's clock waits
                    time.sleep(0.02)
                    app.step()
                table.session.set_seats(_seats("rules"))
            elif table.bots.partner.has_the_turn and not table.bots.asking:
                player.step()
            else:
                moves += 1
                if moves % MOVES_A_HINT == 0:
                    table.advice.toggle_hint()
                player.move(table)
                peak = max(peak, _held())
    close_app(app)
    return {f"memory_{size}_mb": peak}


def _seats(last: str) -> list[Seat]:
    bots = (None, "rules", None, last)
    return [seat.model_copy(update={"bot": bot}) for seat, bot in zip(default_seats(4), bots, strict=True)]


def _held() -> float:
    """The lesser of two looks: for the instant in which a worker starts, it shows as a second game."""
    return min(sum(map(megabytes, _family(os.getpid()))) for _ in range(2))


def megabytes(process: int) -> float:
    with suppress(OSError):  # it may have just ended
        if share := re.search(r"^Pss: +(\d+) kB", Path(f"/proc/{process}/smaps_rollup").read_text(), re.MULTILINE):
            return int(share[1]) * 1024 / 1e6
    return 0


def _family(process: int) -> list[int]:
    """A process and all that it has started."""
    found = [process]
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == process:
                found += _family(int(status.parent.name))
    return found
