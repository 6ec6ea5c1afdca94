"""Every position that a game has stood in, for undo, replay and saving."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from game.engine.game import Game
from game.engine.library import Library
from game.engine.snapshot import SnapshotError
from game.storage.differences import difference, patched
from game.storage.save_schema import Line, Note, StoredStep


class Step:
    """One position. It never changes, so the autosave's thread may read it."""

    def __init__(self, previous: Step | None, note: Note) -> None:
        self.previous = previous
        self.note = note
        self.index: int = previous.index + 1 if previous else 0

    @property
    def game(self) -> Game:
        raise NotImplementedError

    def state(self) -> Any:
        raise NotImplementedError

    @property
    def round(self) -> int:
        return self.game.round

    @cached_property
    def opens(self) -> bool:
        """False if it was saved inside an ability that a later release has changed."""
        try:
            return self.game is not None
        except SnapshotError:
            return False

    @cached_property
    def stored(self) -> StoredStep:
        return StoredStep(note=self.note, change=difference(self.previous and self.previous.state(), self.state()))

    @property
    def log_length(self) -> int:
        return self.note.log_kept + len(self.note.lines)


class PlayedStep(Step):
    def __init__(self, previous: Step | None, note: Note, game: Game) -> None:
        super().__init__(previous, note)
        self._game = game

    @property
    def game(self) -> Game:
        return self._game

    def state(self) -> Any:
        return self._game.snapshot()


class LoadedStep(Step):
    """Becomes a game only if it is visited, so that a long history opens quickly."""

    def __init__(self, previous: Step | None, stored: StoredStep, library: Library) -> None:
        super().__init__(previous, stored.note)
        self.stored = stored
        self._library = library
        self._state = patched(previous and previous.state(), stored.change)

    @property
    def round(self) -> int:
        return int(self._state["round"])

    @cached_property
    def game(self) -> Game:
        game = Game.restore(self._library, self._state)
        # A state that cannot be shown is refused here, where the player can be told, and not at the table.
        try:
            for player in range(len(game.decks)):
                game.view(player)
            if not game.outcome:
                game.prompt()
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise SnapshotError("The game's state is damaged.") from error
        return game

    def state(self) -> Any:
        return self._state


class History:
    """The steps so far, the one on the table, and the log up to it."""

    def __init__(self, steps: Iterable[Step] = (), position: int = -1) -> None:
        self.steps = list(steps)
        self.log: list[Line] = []
        self.position = -1
        self._stations: list[Step] = []
        self._entered(self.steps)
        self.go_to(position)

    @property
    def current(self) -> Step:
        return self.steps[self.position]

    def add(self, note: Note, game: Game) -> None:
        self.forget_redo()
        self.steps.append(PlayedStep(self.current if self.steps else None, note, game))
        self._entered(self.steps[-1:])
        self.go_to(self.position + 1)

    def claim(self) -> None:
        """A person answers the current step, which the table once answered for them: undo now leads to it."""
        step = self.current
        self._forget_from(step.index)
        self.steps.append(PlayedStep(step.previous, step.note.model_copy(update={"answerer": "player"}), step.game))
        self._entered(self.steps[-1:])

    def forget_redo(self) -> None:
        self._forget_from(self.position + 1)

    def _forget_from(self, index: int) -> None:
        del self.steps[index:]
        del self._stations[_count_up_to(self._stations, index - 1) :]

    def _entered(self, steps: list[Step]) -> None:
        self._stations += [step for step in steps if step.note.answerer != "table" and not step.note.half_made]

    def go_to(self, position: int) -> None:
        """Only the part of the log that differs is written again, so an undo costs the same in every round."""
        start = self.position + 1
        if position < self.position:
            intact = min(step.note.log_kept for step in self.steps[position + 1 : start])
            start = next((index for index in range(position, 0, -1) if self.steps[index].note.log_kept <= intact), 0)
        for step in self.steps[start : position + 1]:
            self.log[step.note.log_kept :] = step.note.lines
        self.position = position

    def earlier(self) -> Step | None:
        """Where undo leads: to the start of a person's last move."""
        return _first_move(self.steps[index] for index in reversed(range(self.position)))

    def later(self) -> Step | None:
        """Where redo leads."""
        ahead = range(self.position + 1, len(self.steps))
        if not ahead:
            return None
        return _first_move(self.steps[index] for index in ahead) or (self.steps[-1] if self.steps[-1].opens else None)

    def skipped(self) -> list[Step]:
        """What the table has answered since a person last chose, oldest first: the last step of each label."""
        found: dict[str, Step] = {}
        step = self.current.previous
        while step and step.note.answerer != "player":
            if step.note.label and step.opens:
                found.setdefault(step.note.label, step)
            step = step.previous
        return list(reversed(found.values()))

    def nearest_open(self, position: int) -> Step | None:
        return next((self.steps[index] for index in range(position, -1, -1) if self.steps[index].opens), None)

    @property
    def stations(self) -> list[Step]:
        """Where a replay stops: wherever a person or a bot began a move, and the end."""
        return self._stations or self.steps

    @property
    def station(self) -> int:
        """The number of the last one reached."""
        return max(_count_up_to(self.stations, self.position) - 1, 0)

    def at_station(self, number: int) -> Step | None:
        return self.nearest_open(self.stations[min(max(number, 0), len(self.stations) - 1)].index)

    def round_starts(self) -> list[tuple[int, Game]]:
        """The first station of each round so far, with the game there."""
        starts: dict[int, tuple[int, Game]] = {}
        for number, step in enumerate(self.stations[: self.station + 1]):
            if (round_ := step.round) and round_ not in starts and step.opens and step.game.decision:
                starts[round_] = (number, step.game)
        return list(starts.values())


def _count_up_to(steps: list[Step], index: int) -> int:
    return bisect_right(steps, index, key=lambda step: step.index)


def _first_move(steps: Iterable[Step]) -> Step | None:
    return next((s for s in steps if s.note.answerer == "player" and not s.note.half_made and s.opens), None)
