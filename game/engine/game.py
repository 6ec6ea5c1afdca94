"""A game, as everything outside the engine sees it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.engine import explaining, free_hand, loop, snapshot
from game.engine.decisions import NO_CARD, Change, Decision, IllegalChoice, Option
from game.engine.definitions import Scenario
from game.engine.events import Event
from game.engine.facts import CardInfo, Deck, Options
from game.engine.library import Library
from game.engine.nodes import Ability
from game.engine.rules.campaign import legacy_problems
from game.engine.rules.encounter import foreseen_engagements
from game.engine.rules.setup import SetupError, deal, lay_out, setup_problems
from game.engine.rules.stages import foreseen_progress
from game.engine.sampling import fill_hand, redeal
from game.engine.state import Setup, State
from game.engine.view import Outcome, Term, View
from game.engine.viewing import view_of
from game.engine.zones import NAMES


class Moment(NamedTuple):
    """An event, and the game as it stood then: good for views, not for playing on."""

    event: Event
    game: Game

    @property
    def zone(self) -> str:
        """Where the event's card then lies."""
        return NAMES[self.game.state.zone[self.event.card]]


class Game:
    __slots__ = ("_rested", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self._rested: tuple[State, ...] = ()

    @classmethod
    def start(cls, library: Library, scenario: str, decks: Sequence[Deck], seed: int, options: Options) -> Game:
        if scenario not in library.scenarios:
            raise SetupError(f"There is no scenario {scenario!r}. Choose from: {', '.join(library.scenarios)}.")
        if problems := setup_problems(library, decks):
            raise SetupError(" ".join(problems))
        if not 0 <= options.first_player < len(decks):
            raise SetupError(f"There is no seat {options.first_player + 1} to go first.")
        if options.legacy and (problems := legacy_problems(library, options.legacy, scenario, len(decks))):
            raise SetupError(" ".join(problems))
        state = lay_out(Setup(library, library.scenarios[scenario], tuple(decks), seed, options))
        deal(state)
        loop.run(state)
        return cls(state)

    @classmethod
    def restore(cls, library: Library, data: dict[str, Any]) -> Game:
        return cls(snapshot.restore(library, data))

    def snapshot(self) -> dict[str, Any]:
        return snapshot.snapshot(self.state)

    @property
    def decision(self) -> Decision | None:
        return self.state.decision

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def scenario(self) -> Scenario:
        return self.state.setup.scenario

    @property
    def decks(self) -> tuple[Deck, ...]:
        return self.state.setup.decks

    @property
    def seed(self) -> int:
        return self.state.setup.seed

    @property
    def options(self) -> Options:
        return self.state.setup.options

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def revelations(self) -> int:
        """Grows whenever somebody learns something that was hidden."""
        return self.state.revelations

    @property
    def at_rest(self) -> bool:
        """Whether no ability is in flight."""
        return not self.state.resolving

    @property
    def fallbacks(self) -> list[Game]:
        """Where `choose` last found no ability at work, and none in flight: for a save, should a release change one."""
        return [Game(state) for state in self._rested] if self._has_abilities_at_work else []

    @property
    def _has_abilities_at_work(self) -> bool:
        s = self.state
        waiting = s.decision is not None and s.decision.kind in ("response", "order")
        return waiting or bool(s.resolving or s.pending or s.lasting or any(group.lasting for group in s.groups))

    def advance(self, option: Option) -> None:
        """Make a choice, recording nothing."""
        decision = self.state.decision
        if decision is None or option not in decision.options:
            raise IllegalChoice(self._refusal(option))
        loop.answer(self.state, option)

    def choose(self, option: Option) -> list[Event]:
        if self.at_rest:
            earlier = self._rested[:1] if self._has_abilities_at_work else ()
            self._rested = (*earlier, self.state.copy())
        events: list[Event] = []
        self.state.log = events.append
        try:
            self.advance(option)
        finally:
            self.state.log = None
        return events

    def watch(self, option: Option) -> list[Moment]:
        return self._watching(lambda: self.advance(option))

    def change(self, change: Change) -> list[Moment]:
        """Alter the table by hand, and take up play from the result."""
        return self._watching(lambda: free_hand.make(self.state, change))

    def card_changes(self, card: int) -> list[Change]:
        return free_hand.card_changes(self.state, card)

    def deck_changes(self, player: int) -> list[Change]:
        return free_hand.deck_changes(self.state, player)

    def counters(self, card: int) -> dict[str, int]:
        return free_hand.counters(self.state, card)

    def _watching(self, act: Callable[[], None]) -> list[Moment]:
        moments: list[Moment] = []
        self.state.log = lambda event: moments.append(Moment(event, self.copy()))
        try:
            act()
        finally:
            self.state.log = None
        return moments

    def _refusal(self, option: object) -> str:
        if self.decision is None:
            return "The game is over."
        reason = self.why_not(option.card) if isinstance(option, Option) and option.card != NO_CARD else ""
        return reason or f"That is not an option of this {self.decision.kind} decision."

    def copy(self) -> Game:
        return Game(self.state.copy())

    def view(self, player: int) -> View:
        return view_of(self.state, self._seat(player))

    def sample(self, player: int, seed: int = 0) -> Game:
        """A copy, with all that a player cannot know dealt again."""
        state = self.state.copy()
        redeal(state, self._seat(player), seed)
        return Game(state)

    def with_every_card_in_hand(self, player: int) -> Game:
        """A copy, in which a player holds whatever the others might suspect."""
        state = self.state.copy()
        fill_hand(state, self._seat(player))
        return Game(state)

    def _seat(self, player: int) -> int:
        if not 0 <= player < len(self.decks):
            raise ValueError(f"There is no player {player}: seats count from 0 to {len(self.decks) - 1}.")
        return player

    def info(self, card: int) -> CardInfo:
        return self.state.printed[card].info

    def prompt(self) -> str:
        return explaining.prompt(self.state, self._asked())

    def label(self, option: Option) -> str:
        return explaining.label(self.state, self._asked(), option)

    def why_not(self, card: int) -> str:
        return explaining.why_not(self.state, self.decision, card) if self.decision else "The game is over."

    def stand_ins(self) -> dict[int, Option]:
        """The shown cards that are no option only because a copy is, each with that copy's option."""
        return explaining.stand_ins(self.state, self._asked())

    def ability(self, option: Option) -> Ability | None:
        """The definition behind a play or use option. Playing an ally has none."""
        ctx = explaining.option_context(self.state, self._asked(), option)
        return ctx.ability if ctx else None

    def exhausts(self, option: Option) -> tuple[int, ...]:
        """The cards that an option can exhaust as its cost."""
        return explaining.exhausts(self.state, self._asked(), option)

    def terms(self, name: str, card: int = NO_CARD) -> tuple[Term, ...]:
        """The parts of one of a card's numbers, or of the table's "staging_threat" or "willpower"."""
        return explaining.terms(self.state, name, card)

    def will_engage(self) -> dict[int, int]:
        return foreseen_engagements(self.state)

    def will_progress(self, margin: int) -> tuple[int, int]:
        """The progress from a quest won by so much, and the card that would turn the rest away."""
        return foreseen_progress(self.state, margin)

    def _asked(self) -> Decision:
        if self.decision is None:
            raise IllegalChoice("The game is over.")
        return self.decision
