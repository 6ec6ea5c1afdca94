"""The riddle of the Doors of Durin: a title's first letter opens them."""

import unicodedata
from collections.abc import Sequence

from game.engine.context import Context
from game.engine.decisions import NO_PLAYER
from game.engine.dsl import *
from game.engine.state import State, Tally
from game.engine.wording import Wording
from game.engine.zones import ACTIVE, FIRST_HIDDEN


def _initial(s: State, card: int) -> str:
    return unicodedata.normalize("NFKD", s.printed[card].name)[0].upper()


def _guess(s: State, doors: int, card: int) -> Tally:
    return (PHASE_END, f"guessed {_initial(s, card)}", doors, NO_PLAYER)


class DiscardAsGuess(Discard):
    def apply(self, s: State, ctx: Context, card: int) -> None:
        s.count(_guess(s, ctx.source, card))
        super().apply(s, ctx, card)


class LetterWasGuessed(Condition):
    def holds(self, s: State, ctx: Context) -> bool:
        return any(_guess(s, ctx.source, card) in s.tallies for card in DISCARDED.select(s, ctx))

    def describe(self, w: Wording) -> str:
        return "its title starts with the same letter as one of theirs"


class FreshGuesses(Cards):
    """For the goals: the cards in your hand whose letter is not yet guessed, and starts some unseen encounter card."""

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        unseen = [card for card, zone in enumerate(s.zone) if zone >= FIRST_HIDDEN and s.owner[card] == NO_PLAYER]
        letters = {_initial(s, card) for card in unseen}
        hopeful = [card for card in s.pile(HAND, ctx.you) if _initial(s, card) in letters]
        return [card for card in hopeful if not any(_guess(s, doors, card) in s.tallies for doors in s.pile(ACTIVE))]
