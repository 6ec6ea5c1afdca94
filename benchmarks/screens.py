"""Opening every screen and overlay by mouse or key, and going back from it, at 1920×1080 and at 3840×2160.

The figure of each is the longest that the window stands still, in milliseconds, from the input until the screen is
complete. Cold is the first time in a run of the game, with the illustrations on disk; warm is the second time.
`complete` is the longest whole wait, cold. `resize` makes the window a fifth smaller, at the table.
`python -m benchmarks.screens` lists the screens one by one.
"""

import os
import statistics
import tempfile
from collections.abc import Callable, Iterator

from benchmarks.pictures import fill_cache
from benchmarks.posing import MIRKWOOD, STARTERS
from benchmarks.sitting import SIZES
from benchmarks.visiting import Visitor, Wait, in_a_new_process
from game import new_game
from game.content import library
from game.play import campaigns
from game.play.session import Session
from game.storage.folders import HOME_VARIABLE
from game.storage.seats import default_seats
from game.ui.launch import close_app
from game.ui.screens import flow
from game.ui.screens.new_game.lobby import Lobby
from game.ui.table.screen import TableScreen

Tour = Iterator[tuple[str, Wait]]


def measure() -> dict[str, float]:
    figures = {}
    for name, (cold, warm) in _tours():
        for state, waits in (("cold", cold), ("warm", warm)):
            frozen = [wait.frozen for wait in waits.values()]
            figures[f"screen_{name}_{state}_ms_median"] = statistics.median(frozen)
            figures[f"screen_{name}_{state}_ms_max"] = max(frozen)
        figures[f"screen_{name}_complete_ms_max"] = max(wait.whole for wait in cold.values())
        figures[f"resize_{name}_ms"] = cold["resize"].frozen
    return figures


def _tours() -> Iterator[tuple[str, list[dict[str, Wait]]]]:
    fill_cache(for_4k_too=True)
    _leave_traces()
    for name, size in SIZES.items():
        yield name, in_a_new_process(_tour_twice, size)


def _leave_traces() -> None:
    """A save, a record and a campaign, for the screens that list them."""
    session = Session.of(new_game(MIRKWOOD, STARTERS[:1], seed=1), keep=True)
    session.save_as("Kept")
    session.concede()
    session.close()
    campaign = next(iter(library().campaigns))
    campaigns.new_log(library(), campaign, "Ours", session.game.decks, default_seats(1), easy=False, expert=False)


def _tour_twice(size: tuple[int, int]) -> list[dict[str, Wait]]:
    visitor = Visitor(size)
    tours = [dict(_tour(visitor)) for _ in range(2)]
    close_app(visitor.app)
    return tours


def _tour(visitor: Visitor) -> Tour:
    for part in (_lists, _settings, _decks, _new_game, _table):
        yield from part(visitor)


def _look_into(visitor: Visitor, name: str, opening: Callable[[], Wait]) -> Tour:
    yield name, opening()
    yield f"back from {name}", visitor.press("escape")


def _look_at(visitor: Visitor, *buttons: str) -> Tour:
    for words in buttons:
        yield words, visitor.click(words)
        yield f"back from {words}", visitor.press("escape")


def _lists(visitor: Visitor) -> Tour:
    yield from _look_at(visitor, "Rules", "Load")
    yield "Records", visitor.click("Records")
    yield "Replay", visitor.click("Replay")
    yield "back from Replay", visitor.press("escape")
    visitor.press("escape")
    yield "Campaign", visitor.click("Campaign")
    yield "campaign log", visitor.click("Open the log")
    yield from _look_at(visitor, "Set out")
    visitor.press("escape")
    visitor.press("escape")


def _settings(visitor: Visitor) -> Tour:
    yield "Settings", visitor.click("Settings")
    yield from _look_at(visitor, "Choose a folder")
    for page in ("Play", "Packs", "Controls"):
        yield f"Settings: {page}", visitor.click(page)
    yield "new binding", visitor.click("Space")
    visitor.click("Cancel")
    visitor.press("escape")


def _decks(visitor: Visitor) -> Tour:
    yield "Decks", visitor.click("Decks")
    yield from _look_at(visitor, "Import")
    yield "builder", visitor.click(next(iter(library().decks.values())).name)
    yield from _look_at(visitor, "Sample hand", "Deck lab", "Export", "Traits", "Packs")
    yield "back from builder", visitor.press("escape")
    visitor.press("escape")


def _new_game(visitor: Visitor) -> Tour:
    yield "New game", visitor.click("New game")
    yield "lobby", visitor.click("Gather the company")
    lobby = visitor.app.top
    assert isinstance(lobby, Lobby)
    lobby.company.seed = 1
    (seat,) = lobby.panels.values()
    yield from _look_into(visitor, "deck picker", lambda: visitor.click(seat.deck))
    yield from _look_into(visitor, "hero picker", lambda: visitor.click(seat.heroes.children[0]))
    yield from _look_into(visitor, "on-screen keys", lambda: visitor.click(seat.name.quill))
    yield "table", visitor.click("Begin")


def _table(visitor: Visitor) -> Tour:
    app, table = visitor.app, visitor.app.top
    assert isinstance(table, TableScreen)
    yield from _look_at(visitor, "Log")
    hand = table.board.sight.hand(0)
    yield from _look_into(visitor, "pile", lambda: visitor.watch(lambda: table.browse("Hand", hand)))
    w, h = app.surface.size
    yield "resize", visitor.watch(lambda: app.resize((w * 4 // 5, h * 4 // 5)))
    yield "resize back", visitor.watch(lambda: app.resize((w, h)))
    yield "pause", visitor.click("Menu")
    yield from _look_at(visitor, "Save as…", "Seats")
    visitor.click("Menu")
    yield "Concede", visitor.click("Concede")
    yield "defeat", visitor.click("Concede")
    yield "end", visitor.watch()
    yield "menu", visitor.click("Main menu")
    yield "lesson", visitor.click("Learn to play")
    visitor.watch(lambda: flow.open_menu(app))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ[HOME_VARIABLE] = home
        print(f"{'':<32}{'cold':>7}{'whole':>7}{'warm':>7}{'whole':>7}")
        for size_name, (cold, warm) in _tours():
            for screen in cold:
                print(f"{size_name:<6}{screen:<26}", *(f"{ms:6.0f}" for ms in (*cold[screen], *warm[screen])))
