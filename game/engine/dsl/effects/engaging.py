"""Effects that engage enemies."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import events
from game.engine import zones as z
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.definitions import CardDef
from game.engine.dsl.effects.base import OnCards, conjugated
from game.engine.nodes import Effect
from game.engine.queries import AMBUSHING, ENGAGING, WHOLE_TABLE, forbidden
from game.engine.rules.encounter import engage, next_check
from game.engine.rules.moving import relocate, spare
from game.engine.state import State
from game.engine.wording import Wording, indefinite


class Engage(OnCards):
    """An enemy that is out of play comes in."""

    words = "engage {cards}"
    reads = changes = a.aspects(a.ENGAGEMENT)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        within_reach = s.zone[card] in (z.STAGING, z.ENGAGED, z.RESOLVING, z.SHADOW, z.DISCARD)
        return within_reach and not forbidden(s, ENGAGING, card) and ctx.you in s.order and s.holder[card] != ctx.you

    def apply(self, s: State, ctx: Context, card: int) -> None:
        engage(s, card, ctx.you, ctx.source)


class SpringAmbush(OnCards):
    """Each player in turn makes an engagement check against one enemy."""

    reads = changes = a.aspects(a.ENGAGEMENT)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        lurking = s.zone[card] == z.STAGING and not forbidden(s, AMBUSHING, WHOLE_TABLE)
        return lurking and next_check(s, (card,), s.order[0]) is not None

    def apply(self, s: State, ctx: Context, card: int) -> None:
        if found := next_check(s, (card,), s.order[0]):
            announce(s, events.KEYWORD_RESOLVED, card, detail="Ambush")
            engage(s, card, found[0], ctx.source)

    def describe(self, w: Wording) -> str:
        return f"{self.cards.describe(w)} makes an Ambush"


@dataclass(eq=False)
class EngageFaceDown(Effect):
    """The top card of your deck engages you, face down under a stand-in."""

    stand_in: CardDef
    changes = a.aspects(a.ENGAGEMENT, a.DECK, a.BOARD)

    def can(self, s: State, ctx: Context) -> bool:
        return bool(s.pile(z.DECK, ctx.you))

    def run(self, s: State, ctx: Context) -> None:
        for card in s.pile(z.DECK, ctx.you)[:1]:
            enemy = spare(s, self.stand_in)
            relocate(s, card, z.UNDER, host=enemy)
            engage(s, enemy, ctx.you, ctx.source)

    def describe(self, w: Wording) -> str:
        facts = self.stand_in.facts
        numbers = f"{facts.attack} [attack], {facts.defense} [defense], {facts.hit_points} hit point"
        return conjugated(w, f"engage {w.your} deck's top card, face down, as {indefinite(facts.name)} ({numbers})")
