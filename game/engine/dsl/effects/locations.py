"""Effects that change the active location."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import events
from game.engine import zones as z
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.dsl.effects.base import OnCards
from game.engine.dsl.modifiers import immune
from game.engine.queries import BECOMING_ACTIVE, forbidden
from game.engine.rules.moving import discard, move
from game.engine.state import State
from game.engine.wording import Wording


@dataclass(eq=False)
class MakeActive(OnCards):
    """Without travelling. The location that was active goes back to staging with its progress, or is discarded."""

    discarding: bool = False
    words = "make {cards} the active location, {other}"
    changes = a.aspects(a.BOARD, a.PROGRESS)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        by_a_stage = s.printed[ctx.source].type == "quest"  # which can fetch it from anywhere
        within_reach = s.zone[card] in (z.STAGING, z.SHADOW, z.RESOLVING) and not forbidden(s, BECOMING_ACTIVE, card)
        stays = any(old == card or immune(s, ctx, old) for old in s.pile(z.ACTIVE))
        return (by_a_stage or within_reach) and not stays

    def apply(self, s: State, ctx: Context, card: int) -> None:
        for old in s.pile(z.ACTIVE):
            if self.discarding:
                discard(s, old, ctx.source)
            else:
                move(s, old, z.STAGING, cause=ctx.source)
        move(s, card, z.ACTIVE, cause=ctx.source)

    def blanks(self, w: Wording) -> dict[str, str]:
        other = "discarding any other" if self.discarding else "sending any other back to staging"
        return {**super().blanks(w), "other": other}


class BeginAt(MakeActive):
    """Where no other location is active."""

    words = "make {cards} the active location"


class TravelAtOnce(MakeActive):
    words = "travel to {cards} at once, free of its Travel cost, sending any active location back to staging"

    def apply(self, s: State, ctx: Context, card: int) -> None:
        super().apply(s, ctx, card)
        announce(s, events.TRAVELLED, card, s.order[0], cause=ctx.source)
