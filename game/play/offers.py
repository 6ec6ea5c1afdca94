"""The actions that a prompt borrows from the windows next to it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import explaining
from game.engine.decisions import NO_PLAYER, PASS, Decision, IllegalChoice, Option
from game.engine.game import Game
from game.engine.rules.playing import price_refusal
from game.engine.zones import ATTACHED, HAND
from game.play.history import Step
from game.play.purposes import is_fleeting

WINDOW_KINDS = ("action", "planning")
LENDS_TO = (*WINDOW_KINDS, "commit", "travel", "engage", "enemy", "defend", "attack")
ACTION_VERBS = ("play", "use")


class Origin(NamedTuple):
    """The position in which an option is legal, and the length of the log there."""

    game: Game
    log_length: int


def when(game: Game) -> tuple[int, str, str]:
    """Round, phase and step."""
    return game.round, game.state.phase, game.state.step


class Offers:
    """All that can be chosen at a step: its own options, then the actions of the nearest window that has them."""

    def __init__(self, step: Step) -> None:
        self._here = here = Origin(step.game, step.log_length)
        self.origins: dict[tuple[int, Option], Origin] = {}  # by player and option
        if decision := step.game.decision:
            self.origins = {(decision.player, option): here for option in decision.options}
        for origin in _windows_beside(step):
            window = origin.game.decision
            assert window is not None
            same_phase = when(origin.game)[:2] == when(step.game)[:2]
            for option in window.options:
                if is_action(origin.game, option) and (same_phase or outlasts_phase(origin.game, option)):
                    self.origins.setdefault((window.player, option), origin)

    def has(self, card: int) -> bool:
        return any(option.card == card for _, option in self.origins)

    def origin(self, option: Option, player: int | None) -> Origin:
        """An option that nobody is offered belongs to the present position, where the engine says what is wrong."""
        takers = [who for who, offered in self.origins if offered == option]
        decision = self._here.game.decision
        if not (takers and decision):
            return self._here
        if player is None or option.verb not in ACTION_VERBS or decision.kind == "order":
            player = decision.player if decision.player in takers else takers[0]
        if player not in takers:
            raise IllegalChoice("That is another player's move.")
        return self.origins[player, option]

    def borrowed(self, player: int) -> dict[Game, list[Option]]:
        """The positions beside this one whose actions a player is also offered, with those actions."""
        found: dict[Game, list[Option]] = {}
        for (taker, option), origin in self.origins.items():
            if taker == player and origin.game is not self._here.game:
                found.setdefault(origin.game, []).append(option)
        return found


def _windows_beside(step: Step) -> Iterator[Origin]:
    decision = step.game.decision
    if decision is None or decision.kind not in LENDS_TO or decision.picked:
        return
    if decision.kind in WINDOW_KINDS:
        yield from (Origin(game, step.log_length) for game in _later_turns(step.game))
    while step.note.after_window and step.previous and step.previous.opens:
        step = step.previous
        yield Origin(step.game, step.log_length)


def _later_turns(game: Game) -> Iterator[Game]:
    """The same window as it comes round to the other players."""
    for _ in game.decks[1:]:
        game = game.copy()
        if game.choose(PASS) or game.decision is None or game.decision.kind != "action":
            return
        yield game


def why_not(game: Game, card: int) -> str:
    """At a prompt that borrows actions, an event or an attachment is refused for the reason that a window gives."""
    decision, s = game.decision, game.state
    is_tool = s.printed[card].type == "event" if s.zone[card] == HAND else s.zone[card] == ATTACHED
    if decision and decision.kind in LENDS_TO and is_tool and (player := s.player_of(card)) != NO_PLAYER:
        return explaining.why_not(s, Decision(player, "action", (PASS,)), card)
    reason = game.why_not(card)
    if decision and decision.kind == "commit" and s.zone[card] == HAND and s.holder[card] == decision.player:
        # Planning has just ended, perhaps by itself because this card could not be paid for.
        return f"{price_refusal(s, decision.player, card) or ''} {reason}".strip()
    return reason


def is_action(game: Game, option: Option) -> bool:
    """Allies and attachments are not actions: they belong to their player's own turn at planning."""
    return option.verb == "use" or (option.verb == "play" and game.info(option.card).type == "event")


def outlasts_phase(game: Game, option: Option) -> bool:
    ability = game.ability(option)
    return is_action(game, option) and ability is not None and not is_fleeting(ability)
