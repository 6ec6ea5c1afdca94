"""Sorts a move's events into beats: those of one beat are shown at once."""

from collections import deque
from collections.abc import Iterable

from game.engine import events as kinds
from game.engine.decisions import NO_CARD
from game.engine.game import Moment
from game.ui.table.flourishes import BEATS, is_fallen_hero, is_turned_up

Beat = list[Moment]

_IN_BULK = {
    kinds.DREW,
    kinds.EXHAUSTED,
    kinds.READIED,
    kinds.DAMAGED,
    kinds.HEALED,
    kinds.RESOURCES_CHANGED,
    kinds.PROGRESS_CHANGED,
    kinds.TOKENS_CHANGED,
    kinds.THREAT_CHANGED,
    kinds.SHADOW_DEALT,
    kinds.SHUFFLED,
    kinds.GROUP_BECAME_PRESENT,
}
_OF_MOVING = {kinds.MOVED, kinds.DISCARDED, kinds.DESTROYED, kinds.EXPLORED, kinds.ATTACHED, kinds.CONTROL_CHANGED}


def queue(beats: deque[Beat], moments: Iterable[Moment]) -> None:
    for moment in moments:
        if moment.event.kind not in BEATS:
            continue
        if beats and _joins(beats[-1], moment):
            beats[-1].append(moment)
        else:
            beats.append([moment])


def _joins(beat: Beat, moment: Moment) -> bool:
    event = moment.event
    if event.kind in _IN_BULK:
        return beat[0].event.kind == event.kind
    if not (_is_plain_move(beat[0]) and _is_plain_move(moment)):
        return False
    if event.card == NO_CARD or event.kind in (kinds.ATTACHED, kinds.CONTROL_CHANGED):
        return True
    # A card is seen at each place where it stops, and stays until what it causes has been seen.
    return not any(
        earlier.cause == event.card != earlier.card or (earlier.kind, earlier.card) == (kinds.MOVED, event.card)
        for earlier, _ in beat
    )


def _is_plain_move(moment: Moment) -> bool:
    return moment.event.kind in _OF_MOVING and not (is_fallen_hero(moment) or is_turned_up(moment))
