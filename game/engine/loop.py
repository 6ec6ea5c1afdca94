"""Running steps until somebody must decide."""

from game.engine.decisions import Option
from game.engine.rules.checks import settle
from game.engine.state import State


def run(s: State) -> None:
    stack = s.stack
    while True:
        while s.unsettled and s.outcome is None:
            settle(s)
        if s.outcome is not None:
            _wind_up(s)
            return
        frame = stack.pop()
        size = len(frame)
        if size == 1:  # most frames are short, and twice as quick to call without a star
            frame[0](s)
        elif size == 2:
            frame[0](s, frame[1])
        else:
            frame[0](s, *frame[1:])
        if s.decision is not None:
            stack.append(frame)
            return


def answer(s: State, option: Option) -> None:
    handler = s.answer
    s.decision = None
    s.stack.pop()
    handler[0](s, option, *handler[1:])
    run(s)


def ask_again(s: State) -> None:
    """Find the present question afresh, after the state was loaded or changed from outside."""
    s.decision = None
    run(s)


def _wind_up(s: State) -> None:
    s.stack.clear()
    s.resolving = s.pending = s.triggered = s.heard = s.blows = s.attacks = s.answer = ()
    s.unsettled = False
