"""Effects that exhaust and ready cards, and send characters on the quest or call them back."""

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.dsl.effects.base import OnCards
from game.engine.rules.exhaustion import can_exhaust, can_ready, exhaust, ready
from game.engine.rules.quest import commit, commit_refusal, remove_from_quest
from game.engine.state import State


class Exhaust(OnCards):
    words = "exhaust {cards}"
    reads = changes = a.aspects(a.EXHAUSTION)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return can_exhaust(s, card) and s.in_play(card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        exhaust(s, card, ctx.source)


class Ready(OnCards):
    words = "ready {cards}"
    reads = changes = a.aspects(a.EXHAUSTION)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return can_ready(s, card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        ready(s, card, ctx.source)


class SendOnQuest(OnCards):
    words = "exhaust {cards} and, in the quest phase, commit it to the quest"
    changes = a.aspects(a.COMMITMENT, a.EXHAUSTION)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.zone[card] == z.TABLE and can_exhaust(s, card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        joins = s.phase == "quest" and commit_refusal(s, card) is None
        exhaust(s, card, ctx.source)
        if joins:
            commit(s, (card,), ctx.source)


class RemoveFromQuest(OnCards):
    words = "withdraw {cards} from the quest without readying it"
    reads = changes = a.aspects(a.COMMITMENT)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return card in s.committed

    def apply(self, s: State, ctx: Context, card: int) -> None:
        remove_from_quest(s, card, ctx.source)
