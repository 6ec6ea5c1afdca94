"""A game being played. The table, the bots and the command line all drive one of these."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

from game import new_seed
from game.engine.decisions import PASS, Change, IllegalChoice, Option
from game.engine.facts import Deck, Options
from game.engine.game import Game, Moment
from game.engine.library import Library
from game.engine.view import Outcome, View
from game.play import lookahead
from game.play.asking import ask, with_marks
from game.play.autosave import Autosave
from game.play.entering import enter_change, enter_move
from game.play.history import History, Step
from game.play.offers import ACTION_VERBS, WINDOW_KINDS, Offers, Origin, when, why_not
from game.play.prompt import Prompt, Skipped
from game.play.saving import new_record, new_setup, open_save, whole_save
from game.play.stops import Stops, Wishes, card_response_mode
from game.storage.save_schema import Line, Setup, Status
from game.storage.seats import Seat, default_seats
from game.storage.settings import ResponseMode, Settings
from game.storage.shelf import write_named_save

UNDONE = "undone"
TAKEN_OVER = "taken over"
FREE_HAND = "free hand"
_CONCEDED = Outcome(won=False, reason="The players conceded", score=None)


class Session:
    """Start one with `start`, `load` or `of`."""

    def __init__(
        self, library: Library, history: History, seats: Sequence[Seat], settings: Settings | None = None
    ) -> None:
        self.library = library
        self.seats = tuple(seats)
        self.settings = settings or Settings()
        self.marks: set[str] = set()  # what the record must own up to
        self.stop_everywhere = False
        self._history = history
        self._marked: tuple[int, ...] = ()
        self._conceded = False
        self._notices: list[str] = []
        self._autosave: Autosave | None = None
        self._wishes = Wishes()

    @classmethod
    def start(
        cls,
        library: Library,
        scenario: str,
        decks: Sequence[Deck],
        seed: int,
        options: Options,
        seats: Sequence[Seat] | None = None,
        settings: Settings | None = None,
        keep: bool = True,
    ) -> Session:
        """With `keep`, the game is autosaved and its result recorded."""
        return cls.of(Game.start(library, scenario, decks, seed, options), seats, settings, keep)

    @classmethod
    def of(
        cls, game: Game, seats: Sequence[Seat] | None = None, settings: Settings | None = None, keep: bool = False
    ) -> Session:
        session = cls(game.state.setup.library, History(), default_seats(len(game.decks)), settings)
        session.seats = session._checked(seats, len(game.decks)) if seats else session.seats
        enter_move(session._history, Origin(game, 0), [], session._stops())
        if keep:
            session._autosave = Autosave(session._setup)
        session._changed()
        return session

    @classmethod
    def load(cls, library: Library, path: Path, settings: Settings | None = None, keep: bool = True) -> Session:
        history, status, notice = open_save(library, path)
        session = cls(library, history, status.seats, settings)
        session.marks, session._marked, session._conceded = set(status.marks), status.marked, status.conceded
        session._notices += [notice] if notice else []
        if keep:
            session._autosave = Autosave(session._setup, resumed=path)
        return session

    # What stands on the table

    @property
    def game(self) -> Game:
        """To read, never to change: history holds it."""
        return self._history.current.game

    def view(self, player: int) -> View:
        return self.game.view(player)

    @property
    def outcome(self) -> Outcome | None:
        return _CONCEDED if self._conceded else self.game.outcome

    @property
    def log(self) -> list[Line]:
        return self._history.log

    @cached_property
    def prompt(self) -> Prompt | None:
        return None if self.outcome else ask(self.game, self._offers.origins, self._marked, self.seats)

    def label(self, option: Option, player: int | None = None) -> str:
        if option.verb == "player":
            return self.seats[option.number].name
        return self._offers.origin(option, player).game.label(option)

    def exhausts(self, option: Option, player: int | None = None) -> tuple[int, ...]:
        return self._offers.origin(option, player).game.exhausts(option)

    def targets(self, option: Option, player: int | None = None) -> tuple[int, ...]:
        if option.verb not in ACTION_VERBS:
            return ()
        return lookahead.targets(self._offers.origin(option, player).game, option)

    def is_alike_for(self, action: Option, players: Collection[int]) -> bool:
        """Whether it makes no difference which of these players takes an action that is open to them all."""
        courses = [lookahead.course(self._offers.origin(action, player).game, action) for player in players]
        return all(other == first for first, *others in zip(*courses, strict=False) for other in others)

    def borrowed_windows(self, player: int) -> dict[Game, list[Option]]:
        return self._offers.borrowed(player)

    def why_not(self, card: int) -> str:
        """Empty if the card can be chosen."""
        offered = self.prompt and (card in self.prompt.markable or self._offers.has(card))
        return "" if offered else why_not(self.game, card)

    def response_mode(self, card: int) -> ResponseMode | None:
        """None if the card has no response that can be set."""
        return card_response_mode(self.game.state.printed[card], self.settings)

    # Moves

    def choose(self, option: Option, player: int | None = None, *, target: int | None = None) -> list[Moment]:
        """Make a choice, and all that then needs no asking. `player` tells apart an action that several may take."""
        if self.prompt is None:
            raise IllegalChoice("The game is over.")
        origin, attacking = self._offers.origin(option, player), self.prompt.kind == "attack"
        if self.prompt.kind != "pay":
            self._wishes.aim = None if target is None else (option.card, target)
        if option == PASS:
            self._wishes.held = None
        choices = with_marks(origin.game, option, self.prompt.marked)
        moments = enter_move(self._history, origin, choices, self._stops())
        # Other players' questers stay marked until their turn, and a half-declared attack keeps its attackers.
        sent = {choice.card for choice in choices if choice.verb == "pick"}
        going_on = when(self.game)[:2] == when(origin.game)[:2] and not (attacking and option == PASS)
        self._marked = tuple(card for card in self._marked if card not in sent) if going_on else ()
        self._changed()
        return moments

    def toggle(self, card: int) -> None:
        """Mark or unmark a quester or an attacker. The engine hears of it when the player confirms."""
        if self.prompt is None or card not in self.prompt.markable:
            raise IllegalChoice(self.why_not(card) or "No characters are being chosen now.")
        marked = self._marked
        self._marked = tuple(other for other in marked if other != card) if card in marked else (*marked, card)
        self._changed()

    def pass_phase(self, players: Collection[int] | None = None) -> list[Moment]:
        """Pass the action windows left in this phase, for some players or for all. Real prompts are still asked."""
        players = range(len(self.seats)) if players is None else players
        self._wishes.passing |= {(*when(self.game)[:2], player) for player in players}
        prompt = self.prompt
        return self.choose(PASS) if prompt and prompt.kind in WINDOW_KINDS and prompt.player in players else []

    def change(self, change: Change) -> list[Moment]:
        """Alter the table by hand."""
        if self.outcome:
            raise IllegalChoice("The game is over.")
        moments = enter_change(self._history, change, self.seats, self._marked)
        self.marks.add(FREE_HAND)
        self._changed()
        return moments

    def concede(self) -> None:
        if not self.outcome:
            self._conceded = True
            self._changed()

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self.seats = self._checked(seats, len(self.seats))
        self._changed()

    # Going back

    @property
    def can_cancel(self) -> bool:
        return not self.outcome and self._history.current.note.half_made and self.can_undo

    def cancel(self) -> None:
        """Take back a play or an attack that is still being made."""
        if self.can_cancel and (start := self._history.earlier()):
            self._go_back(start, redo=False)

    @property
    def can_undo(self) -> bool:
        return self._conceded or self._history.earlier() is not None

    @property
    def undo_player(self) -> int | None:
        """Who was asked at the point to which undo leads."""
        step = None if self._conceded else self._history.earlier()
        return step.game.decision.player if step and step.game.decision else None

    @property
    def undo_reveals(self) -> bool:
        """Whether undo would be this game's first to go back past a revealed or drawn card."""
        return not self._conceded and self._first_to_unsee(self._history.earlier())

    def undo(self) -> None:
        if self._conceded:
            self._conceded = False
            self._changed()
        elif step := self._history.earlier():
            self._go_back(step)

    @property
    def can_redo(self) -> bool:
        return not self._conceded and self._history.later() is not None

    def redo(self) -> None:
        if self.can_redo and (step := self._history.later()):
            self._go_to(step)

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """What was answered for the players since one of them last chose, oldest first."""
        steps = () if self._conceded else self._history.skipped()
        return tuple(Skipped(step.note.label, step.note.kind, step.index, self._first_to_unsee(step)) for step in steps)

    def reopen(self, skipped: Skipped) -> None:
        self._go_back(self._history.steps[skipped.position])
        self._wishes.held = when(self.game) if skipped.kind in WINDOW_KINDS else None

    # Replays and further games

    @property
    def length(self) -> int:
        """How many positions a replay has."""
        return len(self._history.stations)

    @property
    def position(self) -> int:
        return self._history.station

    def round_starts(self) -> list[tuple[int, Game]]:
        return self._history.round_starts()

    def seek(self, position: int) -> None:
        if step := self._history.at_station(position):
            self._conceded = False
            self._go_to(step)

    def take_over(self, at: int | None = None) -> Session:
        """A game of its own from here, or from that position. Its record is marked: the cards to come were seen."""
        step = None if at is None else self._history.at_station(at)
        position = step.index if step else self._history.position
        session = Session(
            self.library, History(self._history.steps[: position + 1], position), self.seats, self.settings
        )
        session.marks = self.marks | {TAKEN_OVER}
        session._autosave = Autosave(session._setup)
        if not session.outcome:
            session._changed()
        return session

    def retry(self, new_shuffle: bool) -> Session:
        game, keep = self.game, self._autosave is not None
        seed = new_seed() if new_shuffle else game.seed
        return self.start(
            self.library, game.scenario.slug, game.decks, seed, game.options, self.seats, self.settings, keep
        )

    # The disk

    def save_as(self, name: str, picture_png: bytes | None = None) -> Path:
        return write_named_save(whole_save(self._setup, self._status(name), self._history.steps[-1]), picture_png)

    def take_notices(self) -> list[str]:
        """What the players should be told, once."""
        notices, self._notices = self._notices, []
        return notices + (self._autosave.take_problems() if self._autosave else [])

    def close(self) -> None:
        """Wait until all is on disk."""
        if self._autosave:
            self._autosave.wait()

    @cached_property
    def _setup(self) -> Setup:
        return new_setup(self.game)

    @cached_property
    def _offers(self) -> Offers:
        return Offers(self._history.current)

    def _stops(self) -> Stops:
        return Stops(self.seats, self.settings, self.stop_everywhere, self._wishes)

    def _first_to_unsee(self, step: Step | None) -> bool:
        return step is not None and UNDONE not in self.marks and step.note.revelations < self.game.revelations

    def _go_back(self, step: Step, redo: bool = True) -> None:
        if self._first_to_unsee(step):
            self.marks.add(UNDONE)
        self._go_to(step, self._history.steps[step.index + 1].note.sent, redo)

    def _go_to(self, step: Step, marked: tuple[int, ...] = (), redo: bool = True) -> None:
        self._history.go_to(step.index)
        if not redo:
            self._history.forget_redo()
        self._marked, self._wishes = marked, Wishes()
        self._changed()

    def _changed(self) -> None:
        for cached in ("prompt", "_offers"):
            self.__dict__.pop(cached, None)
        if self._autosave:
            status, outcome = self._status(), self.outcome
            record = new_record(self._setup, status, outcome) if outcome else None
            self._autosave.keep(self._history.steps[-1], status, record)

    def _status(self, name: str = "") -> Status:
        return Status(
            position=self._history.position,
            round=self.game.round,
            phase=self.game.state.phase,
            seats=self.seats,
            marks=tuple(sorted(self.marks)),
            marked=self._marked,
            conceded=self._conceded,
            name=name,
        )

    @staticmethod
    def _checked(seats: Sequence[Seat], players: int) -> tuple[Seat, ...]:
        if len(seats) != players:
            raise ValueError(f"This game has {players} seats, not {len(seats)}.")
        return tuple(seats)
