"""Makes a move, and enters the positions that it leads through in the game's history."""

from collections.abc import Sequence

from game.engine.decisions import Change, Option
from game.engine.game import Game, Moment
from game.play.asking import skipped_label
from game.play.autopilot import play_on
from game.play.history import History, Step
from game.play.log import narrate
from game.play.offers import ACTION_VERBS, Origin, when
from game.play.stops import Stops
from game.storage.save_schema import Answerer, Note
from game.storage.seats import Seat

_PARTS_OF_A_MOVE = ("pay", "target", "player", "mode", "number", "attackers")


def enter_move(history: History, origin: Origin, choices: Sequence[Option], stops: Stops) -> list[Moment]:
    """The choices, and all that then needs no asking. With no choices, this begins a history."""
    legs, log_kept = play_on(origin.game, choices, stops), origin.log_length
    making = bool(choices) and _is_making_a_move(history.current, choices)
    if choices and history.current.note.answerer == "table":
        history.claim()
    sent = tuple(choice.card for choice in choices[:-1] if choice.verb == "pick")
    for game, moments, after_window, answer in legs:
        making &= _can_be_taken_back(origin.game, game)
        note = Note(
            answerer="table" if answer else _answerer(game, stops.seats),
            kind=_kind(game),
            label=skipped_label(game, answer) if answer else "",
            revelations=game.revelations,
            after_window=after_window,
            half_made=making,
            sent=sent,
            log_kept=log_kept,
            lines=narrate(moments, stops.seats),
        )
        history.add(note, game)
        log_kept, sent = len(history.log), ()
    return [moment for leg in legs for moment in leg.moments]


def enter_change(history: History, change: Change, seats: Sequence[Seat], marked: tuple[int, ...]) -> list[Moment]:
    """A change by hand. Nothing is then answered for the players, since more changes may follow."""
    game = history.current.game.copy()
    moments = game.change(change)
    if history.current.note.answerer != "player":
        history.claim()
    lines = narrate(moments, seats)
    note = Note(kind=_kind(game), revelations=game.revelations, sent=marked, log_kept=len(history.log), lines=lines)
    history.add(note, game)
    return moments


def _kind(game: Game) -> str:
    return game.decision.kind if game.decision else ""


def _answerer(game: Game, seats: Sequence[Seat]) -> Answerer:
    decision = game.decision
    return "bot" if decision and decision.kind != "stage" and seats[decision.player].bot else "player"


def _is_making_a_move(step: Step, choices: Sequence[Option]) -> bool:
    begun = len(choices) == 1 and choices[0].verb in (*ACTION_VERBS, "attack") and step.note.kind != "order"
    return begun or (step.note.half_made and step.note.kind != "attackers")


def _can_be_taken_back(start: Game, now: Game) -> bool:
    """The move is still being asked about, and has shown no card and begun no attack."""
    return (
        _kind(now) in _PARTS_OF_A_MOVE
        and now.revelations == start.revelations
        and when(now)[:2] == when(start)[:2]
        and now.state.attacks == start.state.attacks
    )
