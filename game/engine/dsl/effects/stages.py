"""Effects on the quest deck. While a shuffled one shows side A, the scenario's `side_a` stands in for its top card."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import events
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.decisions import NO_PLAYER, Option, picks
from game.engine.dsl.effects.base import OnCards, conjugated
from game.engine.machine import step, then
from game.engine.nodes import Effect
from game.engine.randomness import at_random, shuffled
from game.engine.rules.abilities import ask_within_ability
from game.engine.rules.moving import move, relocate
from game.engine.rules.stages import begin_next_stage, begin_stage, defeat_stage, next_branches, reset_to_stage
from game.engine.state import State
from game.engine.wording import Wording
from game.engine.zones import QUEST, QUEST_DECK, REMOVED, RESOLVING, SPARE, VICTORY


def _shuffle(s: State) -> None:
    deck = s.pile(QUEST_DECK)
    in_play = sum([s.printed[stage].stand_in for stage in s.pile(QUEST)])  # the top card is then the present stage
    s.set_pile(QUEST_DECK, NO_PLAYER, deck[:in_play] + shuffled(s, "quest", deck[in_play:]))
    for card in deck[in_play:]:
        s.known[card] = 0


class MovesTheQuest(Effect):
    changes = a.aspects(a.BOARD, a.PROGRESS)
    words: str

    def describe(self, w: Wording) -> str:
        return conjugated(w, self.words)


class ShuffleQuestDeck(MovesTheQuest):
    words = "shuffle the quest deck"

    def run(self, s: State, ctx: Context) -> None:
        _shuffle(s)


class ShuffleIntoQuestDeck(OnCards):
    words = "shuffle {cards} into the quest deck"
    changes = a.aspects(a.BOARD)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return True

    def apply(self, s: State, ctx: Context, card: int) -> None:
        move(s, card, QUEST_DECK, cause=ctx.source)
        _shuffle(s)


class FlipStage(MovesTheQuest):
    """For the stand-in."""

    words = "flip this stage to find out where you are"

    def run(self, s: State, ctx: Context) -> None:
        move(s, ctx.source, SPARE)
        begin_stage(s, s.pile(QUEST_DECK)[0])


class DefeatStage(MovesTheQuest):
    words = "move on from this stage, which counts as defeated"

    def can(self, s: State, ctx: Context) -> bool:
        return s.zone[ctx.source] == QUEST

    def run(self, s: State, ctx: Context) -> None:
        if self.can(s, ctx):
            defeat_stage(s, ctx.source)


@dataclass(eq=False)
class Bypass(MovesTheQuest):
    shuffles: bool = False

    def __post_init__(self) -> None:
        self.words = (
            "shuffle the stage into the quest deck and turn up a new one"
            if self.shuffles
            else "bypass this stage (it goes under the quest deck, its progress lost)"
        )

    def run(self, s: State, ctx: Context) -> None:
        for stage in s.pile(QUEST):
            announce(s, events.STAGE_BYPASSED, stage, cause=ctx.source, detail="shuffled" * self.shuffles)
            move(s, stage, QUEST_DECK, cause=ctx.source)
            if self.shuffles:
                _shuffle(s)
            then(s, (begin_next_stage,))


class ChooseNextStage(MovesTheQuest):
    """Its own stage is scored once the chosen one's When Revealed is over."""

    words = "go on to side B of one of the quest deck's top 2 cards, put the other under the deck, and score this stage"

    def run(self, s: State, ctx: Context) -> None:
        for card in s.pile(QUEST_DECK)[:2]:
            move(s, card, RESOLVING)
        then(s, (offer_stages,), (score_stage, ctx.source))


def _on_offer(s: State) -> list[int]:
    return [card for card in s.pile(RESOLVING) if s.printed[card].type == "quest"]


@step
def offer_stages(s: State) -> None:
    ask_within_ability(s, "target", picks(_on_offer(s)), (_take_stage,), "Which way do you go?")


def _take_stage(s: State, option: Option) -> None:
    for card in _on_offer(s):
        move(s, card, QUEST_DECK)
    for stage in s.pile(QUEST):
        relocate(s, stage, RESOLVING)
    begin_stage(s, option.card)


@step
def score_stage(s: State, stage: int) -> None:
    move(s, stage, VICTORY)


class BranchAtRandom(Effect):
    """Of the cards for the next stage, one stays in the quest deck."""

    changes = a.aspects(a.BOARD)

    def run(self, s: State, ctx: Context) -> None:
        branches = next_branches(s)
        taken = at_random(s, branches)
        for card in branches:
            if card not in taken:
                relocate(s, card, REMOVED)

    def describe(self, w: Wording) -> str:
        return "chance decides which of the next stage's cards follows"


@dataclass(eq=False)
class ResetToStage(Effect):
    number: int
    changes = a.aspects(a.BOARD, a.PROGRESS)

    def run(self, s: State, ctx: Context) -> None:
        reset_to_stage(s, self.number, ctx.source)

    def describe(self, w: Wording) -> str:
        return f"the quest goes back to the start of stage {self.number}B"
