"""Effects that put cards into play, hand them on, and discard them."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.dsl.effects.base import OnCards
from game.engine.dsl.players import YOU
from game.engine.dsl.selections import kind_of
from game.engine.dsl.triggers.cards import IsPlayedFromAnywhere
from game.engine.nodes import Players
from game.engine.queries import CHANGING_HANDS, PLAYING_ALLIES, forbidden
from game.engine.rules import moving
from game.engine.rules.checks import destroy
from game.engine.rules.playing import bring_in_ally, entry_refusal, play_at_price, played_context, playing_ban
from game.engine.state import State
from game.engine.wording import Wording


class Discard(OnCards):
    words = "discard {cards}"
    changes = a.aspects(a.DISCARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.zone[card] not in (z.DISCARD, z.REMOVED, z.SPARE) and "Permanent" not in s.printed[card].keywords

    def apply(self, s: State, ctx: Context, card: int) -> None:
        moving.discard(s, card, ctx.source)


@dataclass(eq=False)
class PutIntoPlay(OnCards):
    """A character, under your control or else its owner's."""

    for_owner: bool = False
    words = "put {cards} into play{where}"
    changes = a.aspects(a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        player = s.owner[card] if self.for_owner else ctx.you
        return player in s.living and not s.in_play(card) and not moving.twin_in_play(s, card)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        moving.put_under_control(s, card, s.owner[card] if self.for_owner else ctx.you, ctx.source)

    def blanks(self, w: Wording) -> dict[str, str]:
        kind = kind_of(self.cards)
        anyones = kind is not None and kind.place is not None and kind.place.players is not YOU
        where = " for its owner" if self.for_owner else f" under {w.your} control" if anyones else ""
        return {**super().blanks(w), "where": where}


class Destroy(OnCards):
    words = "destroy {cards}"
    changes = a.aspects(a.BOARD, a.DISCARD)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        destroy(s, card)


@dataclass(eq=False)
class GiveControl(OnCards):
    to: Players
    words = "hand {cards} to {player}"
    changes = a.aspects(a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        free = s.in_play(card) and not forbidden(s, CHANGING_HANDS, card)
        return free and not self.to.has(s, ctx, s.controller[card])

    def apply(self, s: State, ctx: Context, card: int) -> None:
        for player in self.to.select(s, ctx)[:1]:
            moving.put_under_control(s, card, player, ctx.source)

    def blanks(self, w: Wording) -> dict[str, str]:
        return {**super().blanks(w), "player": self.to.describe(w)}


def _rewards_playing(s: State, card: int) -> bool:
    return any(isinstance(node, IsPlayedFromAnywhere) for text in s.printed[card].abilities for node in text.walk())


class PlayFree(OnCards):
    """From your deck, in any phase and with no need of a sphere. An X in its cost is 0.

    An ally is put into play, which no ban stops, unless its own text rewards playing it.
    """

    words = "play {cards} for nothing"
    changes = a.aspects(a.BOARD, a.DECK)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        printed = s.printed[card]
        if (
            printed.type == "hero"
            or printed.facts.cost == "X"
            or (printed.type == "event" and printed.played_by is None)
        ):
            return False
        barred = printed.type == "event" and playing_ban(s, ctx.you, card)
        return not barred and entry_refusal(s, ctx.you, card) is None

    def apply(self, s: State, ctx: Context, card: int) -> None:
        if played := played_context(s, ctx.you, card):
            play_at_price(s, ctx.you, card, played)
        elif _rewards_playing(s, card) and not (playing_ban(s, ctx.you, card) or forbidden(s, PLAYING_ALLIES, ctx.you)):
            moving.move(s, card, z.RESOLVING, cause=ctx.source)
            bring_in_ally(s, ctx.you, card)
        else:
            moving.put_under_control(s, card, ctx.you, ctx.source)
