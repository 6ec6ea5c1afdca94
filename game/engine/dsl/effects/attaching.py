"""Effects that lay a card on another, or under it."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import events
from game.engine import zones as z
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.dsl.effects.base import OnCards
from game.engine.dsl.effects.tokens import Tokens
from game.engine.dsl.modifiers import immune
from game.engine.nodes import Cards, Players
from game.engine.queries import TAKING_ATTACHMENTS, TAKING_RESTRICTED, forbidden, has
from game.engine.rules import moving
from game.engine.rules.playing import played_context
from game.engine.state import State
from game.engine.wording import Wording


@dataclass(eq=False)
class Attach(OnCards):
    host: Cards
    words = "attach {cards} to {host}"
    changes = a.aspects(a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        hosts = self.host.select(s, ctx)
        if not hosts or not s.in_play(host := hosts[0]) or (s.zone[card] == z.ATTACHED and s.host[card] == host):
            return False
        return not (
            immune(s, ctx, host)
            or (forbidden(s, TAKING_RESTRICTED, host) and has(s, card, "Restricted"))
            or (s.printed[card].is_player_card and forbidden(s, TAKING_ATTACHMENTS, host))
        )

    def apply(self, s: State, ctx: Context, card: int) -> None:
        moving.attach(s, card, self.host.select(s, ctx)[0], ctx.you, ctx.source)

    def blanks(self, w: Wording) -> dict[str, str]:
        return {**super().blanks(w), "host": self.host.describe(w)}


class Equip(Attach):
    """A player's attachment from out of play, unpaid, on a card that it could be played on."""

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        played = played_context(s, ctx.you, card)
        if played is None or moving.twin_in_play(s, card) or not super().affects(s, ctx, card):
            return False
        hosts = played.ability.effects[0].choices[0].candidates(s, played)
        return self.host.select(s, ctx)[0] in hosts


class Cling(Attach):
    """An enemy stops being one: it leaves the fight, its damage and all that it carries."""

    words = "turn {cards} into an attachment on {host}"
    changes = a.aspects(a.BOARD, a.COMBAT)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        moving.shed(s, card)
        s.damage[card] = 0
        super().apply(s, ctx, card)
        moving.withdraw(s, card)


class Claim(Attach):
    words = "claim {cards}, attaching it to {host}"

    def apply(self, s: State, ctx: Context, card: int) -> None:
        s.count(moving.CLAIMS)
        super().apply(s, ctx, card)


@dataclass(eq=False)
class AttachToDeck(OnCards):
    player: Players
    words = "lay {cards} on {whose} deck"
    changes = a.aspects(a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return True

    def apply(self, s: State, ctx: Context, card: int) -> None:
        for player in self.player.select(s, ctx)[:1]:
            moving.move(s, card, z.ATTACHED, player, cause=ctx.source)
            announce(s, events.ATTACHED, card, player, cause=ctx.source)

    def blanks(self, w: Wording) -> dict[str, str]:
        return {**super().blanks(w), "whose": self.player.possessive(w)}


@dataclass(eq=False)
class PutUnder(OnCards):
    """Face down, from out of play."""

    host: Cards
    words = "put {cards} face down under {host}"
    changes = a.aspects(a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        free = s.zone[card] in (z.HAND, z.DECK, z.DISCARD)
        return free and any(s.in_play(host) for host in self.host.select(s, ctx))

    def apply(self, s: State, ctx: Context, card: int) -> None:
        host = self.host.select(s, ctx)[0]
        moving.move(s, card, z.UNDER, host=host, cause=ctx.source)
        s.controller[card] = s.controller[host]

    def blanks(self, w: Wording) -> dict[str, str]:
        return {**super().blanks(w), "host": self.host.describe(w)}


class TakeFromDeck(Tokens):
    """Enemies take the top cards of your deck, and keep them face up."""

    words, unit = "lay {amount} from the top of {your} deck on {cards}", "card"
    changes = a.aspects(a.BOARD, a.DECK)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.in_play(card) and bool(s.pile(z.DECK, ctx.you))

    def apply(self, s: State, ctx: Context, card: int) -> None:
        for taken in s.pile(z.DECK, ctx.you)[: self.count(s, ctx)]:
            moving.move(s, taken, z.TAKEN, host=card, cause=ctx.source)
            announce(s, events.ATTACHED, taken, ctx.you, cause=ctx.source, others=(card,))
