"""Words for players."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import aspects as a
from game.engine.context import Context
from game.engine.facts import LAST_IN_ORDER
from game.engine.nodes import Cards, Choice, Players, Subjects
from game.engine.queries import WHOLE_TABLE, engaged_players
from game.engine.state import State
from game.engine.wording import Wording


class You(Players):
    """The ability's user; on an encounter card, the player whom it is engaged with, attacks or lies with."""

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.you,) if ctx.you in s.order else ()

    def describe(self, w: Wording) -> str:
        return "them" if w.third_person else "you"

    def possessive(self, w: Wording) -> str:
        return w.your


@dataclass(eq=False)
class EachPlayer(Players):
    words: str = "each player"

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return s.order

    def describe(self, w: Wording) -> str:
        return self.words


class FirstPlayer(Players):
    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return s.order[:1]

    def describe(self, w: Wording) -> str:
        return "the first player"


class LastPlayer(Players):
    topic = LAST_IN_ORDER

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return s.order[-1:]

    def describe(self, w: Wording) -> str:
        return "the last player"


class NextPlayer(Players):
    """Nobody, for one who plays alone."""

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [player for player in s.players_from(ctx.you) if player != ctx.you][:1]

    def describe(self, w: Wording) -> str:
        return "the next player"


@dataclass(eq=False)
class OtherPlayers(Players):
    words: str = "another player"

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [player for player in s.order if player != ctx.you]

    def describe(self, w: Wording) -> str:
        return self.words


@dataclass(eq=False)
class ThatPlayer(Players):
    """The player of the triggering event: for a card that left play, its last controller."""

    words: str = "that player"

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.event.player,) if ctx.event.player in s.order else ()

    def describe(self, w: Wording) -> str:
        return self.words


class AttackedPlayer(Players):
    """Whom the enemy attacks, even if another's Sentinel defends."""

    reads = a.aspects(a.COMBAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [attack.player for attack in s.attacks[-1:] if attack.by_enemy and attack.player in s.order]

    def describe(self, w: Wording) -> str:
        return "the attacked player"


class HighestThreat(Players):
    reads = a.aspects(a.PLAYER_THREAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        highest = max(s.threat[player] for player in s.order)
        return [player for player in s.order if s.threat[player] == highest]

    def describe(self, w: Wording) -> str:
        return "the player whose threat is highest"


@dataclass(eq=False)
class AtThreat(Players):
    least: int
    reads = a.aspects(a.PLAYER_THREAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [player for player in s.order if s.threat[player] >= self.least]

    def describe(self, w: Wording) -> str:
        return f"each player at threat {self.least} or more"


@dataclass(eq=False)
class PlayerOf(Players):
    """Who controls a card, or is engaged with it."""

    cards: Cards
    role: str = "player"
    reads = a.aspects(a.ENGAGEMENT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        found = {p for card in self.cards.select(s, ctx) for p in engaged_players(s, card) or [s.player_of(card)]}
        return [player for player in s.order if player in found]

    def describe(self, w: Wording) -> str:
        return f"{self.cards.describe(w)}'s {self.role}" if w.first_mention(self) else f"that {self.role}"


@dataclass(eq=False)
class PlayersWithout(Players):
    cards: Cards
    words: str = "every player"

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        owners = [s.controller[card] for card in self.cards.select(s, ctx)]
        return [player for player in s.order if player not in owners]

    def describe(self, w: Wording) -> str:
        return f"{self.words} who lacks {self.cards.describe_any(w)}"


YOU = You()
EACH_PLAYER = EachPlayer()
EVERYBODY = EachPlayer("everybody")
ANY_PLAYER = EachPlayer("any player")
FIRST_PLAYER = FirstPlayer()
NEXT_PLAYER = NextPlayer()
LAST_PLAYER = LastPlayer()
OTHER_PLAYERS = OtherPlayers()
EACH_OTHER_PLAYER = OtherPlayers("each other player")
THAT_PLAYER = ThatPlayer()
ITS_CONTROLLER = ThatPlayer("its controller")
ATTACKED_PLAYER = AttackedPlayer()
HIGHEST_THREAT = HighestThreat()


@dataclass(eq=False)
class ChosenPlayer(Players, Choice):
    among: Players = ANY_PLAYER
    decision_kind = "player"

    def candidates(self, s: State, ctx: Context) -> Sequence[int]:
        return self.among.select(s, ctx)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        bound = ctx.bound.get(self, ())
        return bound if bound and bound[0] in s.order else ()

    def describe(self, w: Wording) -> str:
        if not w.first_mention(self):
            return "that player"
        return "a chosen player" if self.among is ANY_PLAYER else self.among.describe(w)


class WholeTable(Subjects):
    open_ended = True

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (WHOLE_TABLE,)

    def describe(self, w: Wording) -> str:
        return "the players"


THE_TABLE = WholeTable()
