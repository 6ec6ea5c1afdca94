"""Plays a choice's events out on the board, one beat after another."""

from collections import deque
from collections.abc import Callable, Sequence

from game.engine.game import Game, Moment
from game.play.log import narrate
from game.ui.art.palette import BRASS
from game.ui.table.beats import Beat, queue
from game.ui.table.board import Board
from game.ui.table.flourishes import HELD, Flourishes
from game.ui.table.prompt import Question
from game.ui.table.sight import Sight

GLANCE, LETTERS_A_SECOND = 0.7, 45


class Director:
    """`further` makes a move that follows with no stop, if there is one, and gives its moments."""

    def __init__(
        self,
        board: Board,
        sight_of: Callable[[Game], Sight],
        sound: Callable[[str], object],
        further: Callable[[], Sequence[Moment] | None],
    ) -> None:
        self._board, self._sight_of, self._tweens, self._further = board, sight_of, board.motion.tweens, further
        self._flourishes = Flourishes(board, sound)
        self._beats: deque[Beat] = deque()
        self._done: Callable[[], object] | None = None
        self._chores: deque[Callable[[], object]] = deque()

    @property
    def busy(self) -> bool:
        return self._done is not None

    def play(
        self,
        moments: Sequence[Moment],
        done: Callable[[], object],
        chores: Sequence[Callable[[], object]],
        speech: Question | None = None,
    ) -> None:
        """`chores` prepare for `done`; each gets a frame of its own, so that none is felt. A `speech` is read first."""
        self._done, self._chores = done, deque(chores if self._tweens.speed else ())
        self._queue(moments)
        while not self._tweens.speed and self._go_further():
            pass
        self._tweens.run(GLANCE + len(speech.text) / LETTERS_A_SECOND if speech else 0, None, done=self._next, key=self)
        if self.busy and speech:
            self._board.ask(speech)
        elif self.busy:
            self._tell([])

    def _queue(self, moments: Sequence[Moment]) -> None:
        if self._tweens.speed:
            queue(self._beats, moments)

    def _go_further(self) -> bool:
        moments = self._further()
        self._queue(moments or ())
        return moments is not None

    def _tell(self, lines: list[str]) -> None:
        phase = self._board.sight.view.phase
        title = "Setting up" if phase == "setup" else f"{phase.capitalize()} phase"
        self._board.tell(lines, Question(title, colour=BRASS, hint=self._board.prompt.how_to_skip))

    def skip(self) -> None:
        """On to the next thing that must be seen, or to the end."""
        self._tweens.cancel(self)
        self._tweens.finish()
        self._chores.clear()
        passed = None
        while self._beats or self._go_further():
            if self._beats and self._beats[0][0].event.kind in HELD:
                break
            passed = self._beats.popleft()[-1] if self._beats else passed
        if passed and self._beats:
            self._board.show(self._sight_of(passed.game))
        self._next()

    def stop(self) -> None:
        self._tweens.cancel(self)
        self._beats.clear()
        self._board.effects.dim()
        self._done = None

    def _next(self) -> None:
        if not self._beats and self._go_further():
            self._tweens.run(0, None, done=self._next, key=self)
            return
        if not self._beats and self._chores:
            self._chores.popleft()()
            self._tweens.run(0, None, done=self._next, key=self)
            return
        if not self._beats:
            done = self._done
            self.stop()
            if done:
                done()
            return
        beat = self._beats.popleft()
        lead = self._flourishes.before(beat)
        sight = self._sight_of(beat[-1].game)
        self._tweens.run(lead, None, done=lambda: self._land(sight, beat), key=self)

    def _land(self, sight: Sight, beat: Beat) -> None:
        self._board.show(sight)
        self._tweens.run(self._flourishes.after(beat), None, done=self._next, key=self)
        self._tell([line.text for line in narrate(beat, sight.seats) if line.kind == "event"])
