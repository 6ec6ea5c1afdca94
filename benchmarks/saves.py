"""A 40-round four-player game on its way to disk and back: in Python, and through the window at 1920×1080.

In the window, a new run of the game loads it from the list of saves, undoes its last move, opens its log and saves
it again. Each figure there is from the input to the complete screen; `frozen` is the longest that the window stands
still in all that.
"""

import random
import statistics
from collections.abc import Callable, Sequence
from time import perf_counter, process_time

from benchmarks.pictures import fill_cache
from benchmarks.posing import MIRKWOOD, STARTERS
from benchmarks.sitting import SIZE
from benchmarks.visiting import Visitor, in_a_new_process
from game import new_game
from game.content import library
from game.engine import loop, zones
from game.engine.decisions import DONE
from game.engine.rules.moving import put_under_control, relocate
from game.play.session import Session
from game.storage.shelf import latest_autosave
from game.ui.launch import close_app
from game.ui.widgets import Dialog

ROUNDS = 40
AUTOSAVES = 30


def measure() -> dict[str, float]:
    session = long_game()
    path = session.save_as("Warm")  # an autosave has worked out these differences by the time that a player saves
    figures = {
        "long_save_mb": path.stat().st_size / 1e6,
        "long_save_ms": _milliseconds(lambda: session.save_as("Long")),
        "long_load_ms": _milliseconds(lambda: Session.load(library(), path, keep=False).prompt),
    }
    loaded = Session.load(library(), path, keep=False)
    figures["long_undo_ms"] = _milliseconds(loaded.undo)
    for name, position in (("first", 0), ("last", loaded.length - 2 * AUTOSAVES)):
        loaded.seek(position)
        figures[f"autosave_cpu_ms_{name}_rounds"] = _autosave_cost(loaded.take_over())
    fill_cache()
    return figures | in_a_new_process(_through_the_window)


def _through_the_window() -> dict[str, float]:
    visitor = Visitor(SIZE)
    visitor.click("Load")
    visitor.click("Long")
    waits = {"load": visitor.click("Load")}
    visitor.click("Play on")
    waits["undo"] = visitor.click("Undo")
    if isinstance(visitor.app.top, Dialog):
        waits["undo"] = visitor.click("Go back")
    waits["log"] = visitor.click("Log")
    for words in ("Close", "Menu", "Save as…"):
        visitor.click(words)
    visitor.type("Again")
    waits["save"] = visitor.click("Save")
    close_app(visitor.app)
    figures = {f"long_{name}_in_window_ms": wait.whole for name, wait in waits.items()}
    return figures | {"long_frozen_ms": max(wait.frozen for wait in waits.values())}


def long_game(decks: Sequence[str] = STARTERS, rounds: int = ROUNDS) -> Session:
    """Played at random, and kept from ending by sweeping the table each round."""
    session, chance = Session.of(new_game(MIRKWOOD, decks, seed=1)), random.Random(1)
    swept = 0
    while session.game.round < rounds:
        if session.prompt and session.prompt.kind == "commit" and swept < session.game.round:
            swept = session.game.round
            _sweep(session)
        _move(session, chance)
    return session


def _sweep(session: Session) -> None:
    s = session.game.state
    s.threat = [20] * len(s.threat)
    s.damage, s.progress = [0] * len(s.damage), [0] * len(s.progress)
    for card in (*s.cards_in(zones.ENGAGED), *s.cards_in(zones.STAGING)):
        if not s.hosted(zones.ATTACHED, card):
            relocate(s, card, zones.DISCARD)
    for player in s.order:
        for card in s.pile(zones.DISCARD, player):
            if s.printed[card].type == "hero":
                put_under_control(s, card, player)
    loop.ask_again(s)


def _move(session: Session, chance: random.Random) -> None:
    decision = session.game.decision
    assert decision is not None, session.outcome
    defenders = [option for option in decision.options if decision.kind == "defend" and option.verb == "pick"]
    if decision.kind == "commit" and decision.picked:  # more would win the game
        session.choose(DONE)
    else:
        session.choose(defenders[-1] if defenders else chance.choice(decision.options))


def _autosave_cost(session: Session) -> float:
    """The median time that the autosave's thread works after a move."""
    chance, costs = random.Random(1), []
    while len(costs) < AUTOSAVES and session.prompt:
        session.close()
        _move(session, chance)
        began = process_time()
        session.close()
        costs.append(1000 * (process_time() - began))
    assert latest_autosave()
    return statistics.median(costs)


def _milliseconds(work: Callable[[], object]) -> float:
    def once() -> float:
        began = perf_counter()
        work()
        return 1000 * (perf_counter() - began)

    return statistics.median(once() for _ in range(5))
