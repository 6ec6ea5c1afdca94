"""Why the table has stopped for a response or an action, in words."""

from collections.abc import Sequence

from game.engine import events as ev
from game.engine.decisions import PASS, Decision
from game.engine.dsl.effects.escape import escape_test_under_way
from game.engine.events import Event
from game.engine.game import Game, Moment
from game.engine.rules.timing import offered_context
from game.play.log import narrate
from game.play.timing import Window
from game.storage.seats import Seat
from game.storage.stop_names import WINDOWS

_WHEN_REVEALED = "*When Revealed"


def response_text(game: Game, decision: Decision, seats: Sequence[Seat]) -> str:
    """What has happened, or what will unless it is cancelled."""
    events = [ctx.event for option in (PASS, *decision.options) if (ctx := offered_context(game.state, option))]
    return _impending(game, events[0]) or _happened(game, events[0], seats) or f"{game.prompt()}."


def _impending(game: Game, event: Event) -> str:
    match event.kind:
        case ev.WOULD_RESOLVE_REVEALED:
            info = game.info(event.card)
            effects = [line.partition("* ")[2] for line in info.text.split("\n") if line.startswith(_WHEN_REVEALED)]
            return f"*{info.name}* is revealed: {' '.join(effects)}" if effects else f"*{info.name}* is revealed."
        case ev.WOULD_RESOLVE_SHADOW:
            info = game.info(event.card)
            return f"The shadow card is *{info.name}*. {info.shadow}"
        case ev.WOULD_DAMAGE:
            return f"*{game.info(event.card).name}* is about to take {event.amount} damage."
        case ev.WOULD_SUFFER_FAILURE:
            return f"The quest fails, and threat is about to rise by {event.amount}."
        case ev.LEFT_PLAY:
            return f"*{game.info(event.card).name}* leaves play."
    return ""


def _happened(game: Game, event: Event, seats: Sequence[Seat]) -> str:
    return " ".join(line.text for line in narrate([Moment(event, game)], seats) if line.kind == "event")


def action_text(game: Game, decision: Decision, seats: Sequence[Seat]) -> str:
    """Names the card for whose sake the table has stopped, unless hands are hidden."""
    window = Window(game, decision)
    between_attacks = game.state.step == "6.4.3" and window.attack_to_come
    now = "before the next enemy attacks" if between_attacks else window_name(game)
    useful = None if game.state.setup.secret_hands or seats[decision.player].bot else window.most_urgent()
    return f"*{game.info(useful.card).name}* could help now, {now}." if useful else f"Take an action {now}, or pass."


def window_name(game: Game) -> str:
    s = game.state
    if escape_test_under_way(s):
        return "during the escape test"
    if s.step == "2.2" and game.decision and game.decision.kind == "action":
        return "between plays"
    return WINDOWS.get(s.step, f"in the {s.phase} phase")  # a card can open a window anywhere
