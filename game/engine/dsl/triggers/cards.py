"""Triggers of what befalls a card or a player, in any phase."""

from game.engine import events
from game.engine.context import Context
from game.engine.dsl.triggers.base import Happens, IsCaused
from game.engine.state import State
from game.engine.zones import ATTACHED


class EntersPlay(Happens):
    kind, words = events.ENTERED_PLAY, "{card} enters play"


class IsPlayed(Happens):
    kind, words, detail = events.ENTERED_PLAY, "you play {card} from hand", "played"


class IsPlayedFromAnywhere(IsPlayed):
    words = "you play {card}"


class HasBeenPlayed(Happens):
    """An event too."""

    kind, words = events.PLAY_RESOLVED, "{card} is played by {player}"


class IsAddedToStaging(Happens):
    kind, words = events.ADDED_TO_STAGING, "{card} arrives in staging"


class LeavesPlay(Happens):
    kind, words = events.LEFT_PLAY, "{card} leaves play"


class IsDetached(Happens):
    kind, words = events.LEFT_PLAY, "{card} is detached"

    def matches(self, s: State, ctx: Context) -> bool:
        return s.zone[ctx.event.card] == ATTACHED and super().matches(s, ctx)


class IsDestroyed(IsCaused):
    kind, words, fuller_words = events.DESTROYED, "{card} is destroyed", "{by} destroys {card}"


class TakesDamage(IsCaused):
    kind, words, fuller_words = events.DAMAGED, "{card} takes damage", "{by} damages {card}"


class IsHealed(IsCaused):
    kind, words, fuller_words = events.HEALED, "{card} is healed", "{by} heals {card}"


class Readies(Happens):
    kind, words = events.READIED, "{card} readies"


class Exhausts(Happens):
    kind, words = events.EXHAUSTED, "{card} exhausts"


class ChangesHands(Happens):
    kind, words = events.CONTROL_CHANGED, "{card} changes hands"


class RaisesThreat(Happens):
    kind, words = events.THREAT_CHANGED, "the threat of {player} rises"

    def matches(self, s: State, ctx: Context) -> bool:
        return ctx.event.amount > 0 and super().matches(s, ctx)


class IsEliminated(Happens):
    kind, words = events.ELIMINATED, "{player} is eliminated"
