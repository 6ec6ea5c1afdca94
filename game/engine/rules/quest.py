"""3. The quest phase: commit, stage, resolve."""

from game.engine import events
from game.engine.announcing import announce, hear
from game.engine.context import ROUND_END
from game.engine.decisions import DONE, NO_CARD, NO_PLAYER, Decision, Option, picks
from game.engine.events import Event
from game.engine.machine import ask, step, then
from game.engine.queries import (
    CARDS_TO_REVEAL,
    COMMITTING,
    FEWER_TO_REVEAL,
    OUTNUMBERING_HEROES,
    QUESTING_READY,
    STAGING_CARDS,
    STAYING_BEHIND,
    SUFFERING_FAILURE,
    WHOLE_TABLE,
    adjusted,
    allowed,
    ban,
    committed_willpower,
    exhaust_refusal,
    forbidden,
    staging_threat,
)
from game.engine.rules.abilities import stir
from game.engine.rules.exhaustion import exhaust
from game.engine.rules.impending import unless_cancelled
from game.engine.rules.revealing import reveal_next
from game.engine.rules.stages import advance_quest
from game.engine.rules.tokens import change_threat
from game.engine.rules.windows import window
from game.engine.state import State

A_HERO_QUESTED = (ROUND_END, "hero_quested", NO_CARD, NO_PLAYER)


@step
def commit_in_order(s: State) -> None:
    s.step = "3.2"
    then(s, *[(choose_questers, player, ()) for player in s.order])


def commit_refusal(s: State, card: int, picked: tuple[int, ...] = ()) -> str | None:
    if reason := exhaust_refusal(s, card, QUESTING_READY):
        return reason
    if OUTNUMBERING_HEROES.cannot in s.index and (reason := _escort_refusal(s, card, picked)):
        return reason
    return "Already on the quest." if card in s.committed else ban(s, COMMITTING, card)


def _escort_refusal(s: State, card: int, picked: tuple[int, ...]) -> str | None:
    player = s.controller[card]
    going = [s.printed[other].type for other in (*s.committed, *picked, card) if s.controller[other] == player]
    too_many = going[-1] != "hero" and len(going) > 2 * going.count("hero")
    return ban(s, OUTNUMBERING_HEROES, player) if too_many else None


@step
def choose_questers(s: State, player: int, picked: tuple[int, ...]) -> None:
    if player in s.order:
        able = [card for card in s.ready(player) if card not in picked and not commit_refusal(s, card, picked)]
        if STAYING_BEHIND.cannot in s.index:
            picked += tuple([card for card in able if forbidden(s, STAYING_BEHIND, card)])
            able = [card for card in able if card not in picked]
        options = (DONE, *picks(able))
        ask(s, Decision(player, "commit", options, picked=picked), (_pick_quester, player, picked))


def _pick_quester(s: State, option: Option, player: int, picked: tuple[int, ...]) -> None:
    if option.verb == "pick":
        s.stack.append((choose_questers, player, (*picked, option.card)))
        return
    for card in picked:
        if not allowed(s, QUESTING_READY, card):
            exhaust(s, card)
    commit(s, picked)


def commit(s: State, cards: tuple[int, ...], cause: int = NO_CARD) -> None:
    s.committed += cards
    if any(s.printed[card].type == "hero" for card in cards):
        s.count(A_HERO_QUESTED)
    stir(s)
    for card in cards:
        announce(s, events.COMMITTED, card, s.controller[card], cause=cause)


def remove_from_quest(s: State, card: int, cause: int) -> None:
    s.committed = tuple([other for other in s.committed if other != card])
    stir(s)
    announce(s, events.REMOVED_FROM_QUEST, card, s.controller[card], cause=cause)


def cards_to_stage(s: State) -> int:
    if forbidden(s, STAGING_CARDS, WHOLE_TABLE):
        return 0
    return max(
        1, adjusted(s, CARDS_TO_REVEAL, WHOLE_TABLE, len(s.order)) - adjusted(s, FEWER_TO_REVEAL, WHOLE_TABLE, 0)
    )


@step
def staging(s: State) -> None:
    s.step = "3.3"
    s.to_reveal = cards_to_stage(s)
    s.stack += [(stage_one_card,)] * s.to_reveal
    reach_moment(s, events.STAGING_BEGINS)


@step
def reach_moment(s: State, moment: str) -> None:
    if events.MOMENT in s.index:
        hear(s, Event(events.MOMENT, detail=moment))


@step
def stage_one_card(s: State) -> None:
    s.to_reveal -= 1
    reveal_next(s)


@step
def quest_resolution(s: State) -> None:
    s.step = "3.4"
    margin = committed_willpower(s) - staging_threat(s)
    result = "success" if margin > 0 else "failure" if margin < 0 else "tie"
    announce(s, events.QUEST_RESOLVED, amount=margin, detail=result)
    if margin > 0:
        then(s, (place_quest_progress, margin))
    elif margin < 0:
        unless_cancelled(s, Event(events.WOULD_SUFFER_FAILURE, amount=-margin), (suffer_failure, -margin))


@step
def suffer_failure(s: State, amount: int) -> None:
    for player in s.order:
        if not forbidden(s, SUFFERING_FAILURE, player):
            change_threat(s, player, amount)


@step
def place_quest_progress(s: State, amount: int) -> None:
    advance_quest(s, amount)


QUEST_PHASE = (
    *((window,), (commit_in_order,), (window,)),
    *((staging,), (reach_moment, events.STAGING_ENDS), (window,)),
    *((reach_moment, events.RESOLUTION_BEGINS), (quest_resolution,), (window,)),
)
