"""Progress, and the passage from one stage of the quest to the next."""

from game.engine import events, standing
from game.engine.announcing import announce
from game.engine.context import GAME_END, ROUND_END
from game.engine.decisions import NO_CARD, NO_PLAYER, PASS, Decision, Option
from game.engine.definitions import SETUP, WHEN_REVEALED
from game.engine.events import Event
from game.engine.machine import ask, step, then
from game.engine.queries import (
    BEING_AFFECTED,
    BEING_DEFEATED,
    KEEPING_PROGRESS,
    PROGRESS_LIMIT,
    QUEST_POINTS,
    TAKING_PROGRESS,
    adjusted,
    forbidden,
    value,
)
from game.engine.rules.abilities import use_printed
from game.engine.rules.ending import end_game
from game.engine.rules.impending import unless_cancelled
from game.engine.rules.moving import move, relocate, spare
from game.engine.state import State, Tally
from game.engine.zones import ACTIVE, QUEST, QUEST_DECK, REMOVED, VICTORY


def _placed_on(card: int) -> Tally:
    return (ROUND_END, "progress_placed", card, NO_PLAYER)


def _allowance(s: State, card: int, amount: int) -> int:
    limit = adjusted(s, PROGRESS_LIMIT, card, 0) if PROGRESS_LIMIT.name in s.index else 0
    return min(amount, max(0, limit - s.tallies.get(_placed_on(card), 0))) if limit else amount


def takes_progress(s: State, card: int, cause: int, amount: int = 1) -> bool:
    return (cause == card or not forbidden(s, TAKING_PROGRESS, card)) and _allowance(s, card, amount) == amount


def change_progress(s: State, card: int, amount: int, cause: int = NO_CARD, spill: int = 0) -> None:
    """`spill` goes on to the stage, if this fills the card."""
    if amount <= 0:
        land_progress(s, card, amount, cause, spill)
    elif forbidden(s, KEEPING_PROGRESS, card):
        _reach_stage(s, amount + spill, cause)
    elif takes_progress(s, card, cause):
        amount = _allowance(s, card, amount)
        if s.zone[card] == QUEST:
            land_progress(s, card, amount, cause, spill)
        else:
            impending = Event(events.WOULD_PROGRESS, card, amount=amount, cause=cause)
            unless_cancelled(s, impending, (land_progress, card, amount, cause, spill))


@step
def land_progress(s: State, card: int, amount: int, cause: int, spill: int) -> None:
    if (amount := max(amount, -s.progress[card])) and s.in_play(card):
        s.progress[card] += amount
        s.unsettled = True
        s.count(_placed_on(card), max(0, amount))
        announce(s, events.PROGRESS_CHANGED, card, amount=amount, cause=cause)
    if spill and s.progress[card] >= value(s, QUEST_POINTS, card):
        _reach_stage(s, spill, cause)


def _reach_stage(s: State, amount: int, cause: int) -> None:
    for stage in s.pile(QUEST):
        change_progress(s, stage, amount, cause)


def way_is_barred(s: State, cause: int) -> bool:
    """A player card's progress lands nowhere while the active location is immune."""
    from_a_player = cause != NO_CARD and s.printed[cause].is_player_card
    return from_a_player and any(forbidden(s, BEING_AFFECTED, location) for location in s.pile(ACTIVE))


def advance_quest(s: State, amount: int, cause: int = NO_CARD) -> None:
    """Progress fills the active location first; the rest reaches the stage."""
    if way_is_barred(s, cause):
        return
    for location in s.pile(ACTIVE):
        share = min(amount, max(0, value(s, QUEST_POINTS, location) - s.progress[location]))
        change_progress(s, location, share, cause, spill=amount - share)
        return
    _reach_stage(s, amount, cause)


def foreseen_progress(s: State, margin: int) -> tuple[int, int]:
    """How much of a quest won by so much would be placed, and the card that turns the rest away, if one does."""
    placed = 0
    for card in (*s.pile(ACTIVE)[:1], *s.pile(QUEST)):
        if forbidden(s, KEEPING_PROGRESS, card):
            continue
        share = margin - placed
        if s.zone[card] == ACTIVE:
            share = min(share, max(0, value(s, QUEST_POINTS, card) - s.progress[card]))
        flips_first = s.zone[card] == QUEST and not s.face_up[card] and s.step < "3.3"
        taken = _allowance(s, card, share) if flips_first or takes_progress(s, card, NO_CARD) else 0
        placed += taken
        if taken < share:
            return placed, card
    return placed, NO_CARD


def has_enough_progress(s: State, stage: int) -> bool:
    """A stage without quest points ends only by its text."""
    return bool(s.progress[stage] and s.face_up[stage]) and 0 < value(s, QUEST_POINTS, stage) <= s.progress[stage]


def finished(stage: int) -> Tally:
    """Of a group's stage: it has had enough progress, even if some has been taken off since."""
    return (GAME_END, "finished", stage, NO_PLAYER)


def is_complete(s: State, stage: int) -> bool:
    """One group of a split party cannot move on by itself."""
    return has_enough_progress(s, stage) and not s.groups and not forbidden(s, BEING_DEFEATED, stage)


def next_branches(s: State) -> list[int]:
    """The cards that the next stage could be."""
    deck = s.pile(QUEST_DECK)
    return [card for card in deck if s.printed[card].facts.stage == s.printed[deck[0]].facts.stage]


def defeat_stage(s: State, stage: int) -> None:
    announce(s, events.STAGE_DEFEATED, stage)
    move(s, stage, VICTORY if s.printed[stage].numbers["victory"] else REMOVED)
    then(s, (begin_next_stage,))


@step
def begin_next_stage(s: State) -> None:
    if s.pile(QUEST):  # the quest was reset as its stage was defeated
        return
    if not s.pile(QUEST_DECK):
        end_game(s, True, "The quest is complete.")
        return
    stage, side_a = s.pile(QUEST_DECK)[0], s.setup.scenario.side_a
    if side_a and side_a.facts.stage == s.printed[stage].facts.stage:
        stand_in = spare(s, side_a)  # the card itself waits on top of the quest deck, where nobody learns its id
        relocate(s, stand_in, QUEST)
        announce(s, events.STAGE_BEGAN, stand_in)
    else:
        begin_stage(s, stage)


@step
def begin_stage(s: State, stage: int) -> None:
    relocate(s, stage, QUEST)
    announce(s, events.STAGE_BEGAN, stage)
    then(
        s,
        (show_side_a, stage),
        (use_printed, stage, SETUP, NO_PLAYER),
        (flip_stage, stage),
    )


def reset_to_stage(s: State, number: int, cause: int) -> None:
    """The stages from that one on go back to the quest deck, and it starts again on side B."""
    passed = [card for zone in (QUEST, VICTORY, REMOVED) for card in s.pile(zone) if s.printed[card].type == "quest"]
    stages = sorted(((s.printed[card].facts.stage or 0, card) for card in passed), reverse=True)
    for its_number, card in stages:
        if its_number >= number:
            move(s, card, QUEST_DECK, top=True, cause=cause)
    stage = s.pile(QUEST_DECK)[0]
    relocate(s, stage, QUEST)
    announce(s, events.STAGE_BEGAN, stage, cause=cause)
    then(s, (flip_stage, stage))


@step
def show_side_a(s: State, stage: int) -> None:
    ask(s, Decision(s.order[0], "stage", (PASS,), stage), (carry_on,))


def carry_on(s: State, option: Option) -> None:
    """The answer to a decision that only shows something."""


@step
def flip_stage(s: State, stage: int) -> None:
    s.face_up[stage] = 1
    standing.refresh(s, stage)
    announce(s, events.FLIPPED, stage, amount=1)
    use_printed(s, stage, WHEN_REVEALED, NO_PLAYER)
    s.unsettled = True
