"""Whether a decision is worth a player's attention."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.decisions import PASS, Decision, Option
from game.engine.definitions import CardDef
from game.engine.dsl.abilities import Response
from game.engine.game import Game
from game.engine.nodes import Ability
from game.engine.rules.timing import offered_context
from game.engine.zones import HAND
from game.play.lookahead import order_matters
from game.play.offers import WINDOW_KINDS, is_action, outlasts_phase, when
from game.play.purposes import is_cancel, is_free_gain
from game.play.timing import Window
from game.storage.seats import Seat
from game.storage.settings import ResponseMode, Settings


class Verdict(NamedTuple):
    answer: Option | None  # None: ask
    useful: bool = False  # the window has an action that must not be lost by passing it
    outlasts_phase: bool = False  # that action would do as well in the next phase
    had_choice: bool = True  # so it is worth going back to


ASK = Verdict(None)


@dataclass
class Wishes:
    """What players have asked for in passing. Going to another position forgets it."""

    held: tuple[int, str, str] | None = None  # round, phase and step of a window that a player went back into
    passing: set[tuple[int, str, int]] = field(default_factory=set)  # round, phase and player, to be passed to its end
    aim: tuple[int, int] | None = None  # the card that is played or used, and the one that it was dropped on


@dataclass
class Stops:
    """What the players want to be asked, for the length of one move."""

    seats: Sequence[Seat]
    settings: Settings
    everywhere: bool = False
    wishes: Wishes = field(default_factory=Wishes)

    def judge(self, game: Game) -> Verdict:
        suspected = self._as_others_suspect(game)
        verdict = self._judge(suspected)
        if suspected is game or verdict.answer is None or verdict.useful:
            return verdict
        # A fuller hand hardly ever has less to do, but a chance must not be lost if it does.
        real = self._judge(game)
        return real if real.had_choice else verdict

    def _as_others_suspect(self, game: Game) -> Game:
        """A window is judged by all that a hidden hand could hold, so that a stop tells nothing of what it does."""
        decision = game.decision
        if decision is None or decision.kind not in WINDOW_KINDS or self.seats[decision.player].bot:
            return game
        in_doubt = self._keeps_secrets(game) and game.state.pile(HAND, decision.player)
        return game.with_every_card_in_hand(decision.player) if in_doubt else game

    def _keeps_secrets(self, game: Game) -> bool:
        return game.state.setup.secret_hands and sum(not seat.bot for seat in self.seats) > 1

    def _judge(self, game: Game) -> Verdict:
        decision = game.decision
        assert decision is not None
        bot = self.seats[decision.player].bot
        if decision.kind == "stage" or (decision.kind == "look" and not bot):
            return ASK
        if len(decision.options) == 1 and (bot or not (decision.shown or self._passing_would_tell(game))):
            return Verdict(decision.options[0], had_choice=False)
        if bot:
            return ASK
        match decision.kind:
            case kind if kind in WINDOW_KINDS:
                return self._window(game, decision)
            case "response":
                return self._response(game, decision)
            case "pay" if not (self.settings.confirm_payment or self.everywhere):
                return Verdict(decision.options[0])
            case "order" if not (self.everywhere or order_matters(game)):
                return Verdict(decision.options[0])
            case "engage" if self._engages_anyway(game, decision):
                return Verdict(PASS)
            case "target":
                return self._target(game, decision)
        return ASK

    def waits_for_a_friend(self, decision: Decision, windows: Iterable[Game]) -> bool:
        """A planning turn does not pass by itself while another person could bring it something to play."""
        if decision.kind != "planning" or self.seats[decision.player].bot:
            return False
        return any(
            Window(game, turn).can_supply(decision.player)
            for game in map(self._as_others_suspect, windows)
            if (turn := game.decision) and turn.kind == "action" and turn.player != decision.player
        )

    def _engages_anyway(self, game: Game, decision: Decision) -> bool:
        """The one enemy on offer comes to this player whichever they answer."""
        if self.everywhere or self.settings.stops & {"encounter", "5.2"} or len(self.seats) > 1:
            return False
        enemies = [option.card for option in decision.options if option != PASS]
        return len(enemies) == 1 and enemies[0] in game.will_engage()

    def _window(self, game: Game, decision: Decision) -> Verdict:
        now = round_, phase, step = when(game)
        if (round_, phase, decision.player) in self.wishes.passing and decision.kind == "action":
            return Verdict(PASS)
        if self.everywhere or self.wishes.held == now or self.settings.stops & {phase, step}:
            return ASK
        moves = [option for option in decision.options if option != PASS]
        if not all(is_action(game, option) for option in moves):
            return ASK
        useful = Window(game, decision).most_urgent()
        if useful is None:
            return Verdict(PASS)
        return ASK if decision.kind == "planning" else Verdict(PASS, True, outlasts_phase(game, useful))

    def _response(self, game: Game, decision: Decision) -> Verdict:
        abilities = {option: ability for option in decision.options if (ability := game.ability(option))}
        if self.everywhere or any(map(is_cancel, abilities.values())):
            return ASK
        printed = game.state.printed
        modes = {option: _mode(printed[option.card], ability, self.settings) for option, ability in abilities.items()}
        always = next((option for option, mode in modes.items() if mode == "always"), None)
        unwanted = set(modes.values()) == {"never"}
        return Verdict(always or (PASS if unwanted and not self._passing_would_tell(game) else None))

    def _passing_would_tell(self, game: Game) -> bool:
        """The player could be holding a response, and another person must not learn whether they are."""
        return offered_context(game.state, PASS) is not None and self._keeps_secrets(game)

    def _target(self, game: Game, decision: Decision) -> Verdict:
        aim, self.wishes.aim = self.wishes.aim, None
        if aim and aim[0] == decision.source and Option("pick", aim[1]) in decision.options:
            return Verdict(Option("pick", aim[1]))
        if PASS in decision.options or decision.shown or self._keeps_secrets(game):
            return ASK
        # Copies of one card in a hand are one answer.
        s = game.state
        faces = {s.printed[option.card] if s.zone[option.card] == HAND else None for option in decision.options}
        return Verdict(decision.options[0]) if len(faces) == 1 and None not in faces else ASK


def card_response_mode(card: CardDef, settings: Settings) -> ResponseMode | None:
    """None if the card has no response that can be set. A cancel cannot: it always asks."""
    responses = (ability for ability in card.abilities if isinstance(ability, Response) and not is_cancel(ability))
    return next((_mode(card, response, settings) for response in responses), None)


def _mode(card: CardDef, response: Ability, settings: Settings) -> ResponseMode:
    costs_a_card = card.type == "event" or response.works_from == HAND
    return settings.responses.get(card.code, "always" if is_free_gain(response) and not costs_a_card else "ask")
