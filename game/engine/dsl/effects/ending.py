"""Effects that end the game, for one player or for all."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine.context import Context
from game.engine.facts import DEFEAT
from game.engine.nodes import Effect
from game.engine.rules.ending import eliminate, end_game
from game.engine.state import State
from game.engine.wording import Wording


@dataclass(eq=False)
class Eliminate(Effect):
    reason: str
    changes = a.aspects(a.OUTCOME)

    def run(self, s: State, ctx: Context) -> None:
        if ctx.you in s.order:
            eliminate(s, ctx.you, self.reason)

    def describe(self, w: Wording) -> str:
        return f"{w.you} are eliminated"


@dataclass(eq=False)
class Win(Effect):
    reason: str
    changes = a.aspects(a.OUTCOME)

    def run(self, s: State, ctx: Context) -> None:
        end_game(s, True, self.reason)

    def describe(self, w: Wording) -> str:
        return "the players win"


@dataclass(eq=False)
class Lose(Effect):
    reason: str
    topic = DEFEAT
    changes = a.aspects(a.OUTCOME)

    def run(self, s: State, ctx: Context) -> None:
        end_game(s, False, self.reason)

    def describe(self, w: Wording) -> str:
        return "the players lose"
