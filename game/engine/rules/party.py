"""A party split over separate staging areas.

One group at a time is present: `order` holds only its players, and only its cards are in play. The others' cards wait
in the zone AWAY. So every rule and card sees one group, and needs to know nothing of the split.
"""

from game.engine import events, standing
from game.engine.announcing import announce
from game.engine.context import Frame, Group
from game.engine.decisions import NO_PLAYER
from game.engine.machine import step
from game.engine.rules.moving import discard, move, relocate
from game.engine.state import State
from game.engine.zones import ACTIVE, AWAY, IN_PLAY, QUEST, REMOVED, RESOLVING, STAGING


def group_of(s: State, player: int) -> Group:
    return next(group for group in s.groups if player in group.players)


def leaders(s: State) -> list[int]:
    """The earliest member of each group, in player order."""
    earliest: dict[tuple[int, ...], int] = {}
    for player in s.party:
        earliest.setdefault(group_of(s, player).players, player)
    return list(earliest.values())


def split(s: State) -> None:
    """Every player becomes a group. The first is present, and keeps whatever was nobody's."""
    s.party = s.order
    s.groups = (Group(s.order[:1]), *[_send_away(s, (player,), everything=False) for player in s.order[1:]])
    s.order = s.order[:1]
    announce(s, events.PARTY_SPLIT)


def _send_away(s: State, players: tuple[int, ...], everything: bool) -> Group:
    cards = [card for zone in IN_PLAY for card in s.cards_in(zone) if everything or s.player_of(card) in players]
    places = tuple([(card, s.zone[card], s.holder[card]) for card in cards])
    committed = tuple([card for card in s.committed if card in cards])
    lasting = tuple([entry for entry in s.lasting if everything or entry.context.you in players])
    for card in cards:
        relocate(s, card, AWAY, host=s.host[card])
    for entry in lasting:
        standing.end_lasting(s, entry)
    s.committed = tuple([card for card in s.committed if card not in committed])
    return Group(players, places, committed, lasting)


def _bring_back(s: State, group: Group) -> None:
    for card, zone, holder in group.places:
        relocate(s, card, zone, holder, s.host[card])
    for card, _, _ in group.places:  # an attachment may have returned before its host
        standing.refresh(s, card)
    for entry in group.lasting:
        standing.begin_lasting(s, entry)
    s.committed += group.committed


def _regroup(s: State, players: tuple[int, ...], others: list[Group]) -> None:
    s.groups = (Group(players), *others)
    s.order = tuple([player for player in s.party if player in players])
    s.unsettled = True


def _make_present(s: State, players: tuple[int, ...], others: list[Group]) -> None:
    _regroup(s, players, others)
    announce(s, events.GROUP_BECAME_PRESENT, player=s.order[0])


def turn_to(s: State, player: int) -> None:
    """The present group is always the first of `groups`."""
    present, coming = s.groups[0], group_of(s, player)
    if coming is present:
        s.order = tuple([other for other in s.party if other in present.players])
        return
    others = [_send_away(s, present.players, everything=True), *[g for g in s.groups[1:] if g is not coming]]
    _bring_back(s, coming)
    _make_present(s, coming.players, others)


def for_each_group(s: State, *frames: Frame, but_first: bool = False) -> list[Frame]:
    return [(group_turn, group_of(s, leader).players, frames) for leader in leaders(s)[but_first:]]


@step
def group_turn(s: State, players: tuple[int, ...], frames: tuple[Frame, ...]) -> None:
    living = [player for player in players if player in s.living]
    if living and s.groups:
        turn_to(s, living[0])
        s.stack += [(end_group_turn, len(s.resolving), len(s.pending), len(s.attacks)), *reversed(frames)]


@step
def end_group_turn(s: State, resolving: int, pending: int, attacks: int) -> None:
    """Marks where one group's turn began on the stack, and how much was in flight before it."""


def drop_group_turn(s: State) -> None:
    while (frame := s.stack.pop())[0] is not end_group_turn:
        pass
    _, resolving, pending, attacks = frame
    s.resolving, s.pending, s.attacks = s.resolving[:resolving], s.pending[:pending], s.attacks[:attacks]
    s.triggered = s.heard = ()
    s.to_reveal = 0


def join(s: State, player: int) -> None:
    """The present group gives up its stage and its active location, and brings all else to a player's group."""
    comer, present, joined = s.order[0], s.groups[0], group_of(s, player)
    _abandon_stage(s)
    _bring_back(s, joined)
    _regroup(s, joined.players + present.players, [group for group in s.groups[1:] if group is not joined])
    announce(s, events.GROUPS_JOINED, player=comer, amount=player)


def _abandon_stage(s: State) -> None:
    for location in s.pile(ACTIVE):
        discard(s, location)
    for stage in s.pile(QUEST):
        move(s, stage, REMOVED)


def reunite(s: State) -> None:
    s.order, s.groups, s.party = s.party, (), ()


def lose_player(s: State, player: int) -> None:
    """If a group's last player is out, its area is cleared and the rest of its turn is dropped."""
    remaining = tuple([other for other in s.groups[0].players if other != player])
    if remaining:
        s.groups = (Group(remaining), *s.groups[1:])
        return
    _abandon_stage(s)
    for card in s.pile(STAGING) + s.pile(RESOLVING, NO_PLAYER):
        discard(s, card)
    for entry in s.lasting:
        standing.end_lasting(s, entry)
    drop_group_turn(s)
    coming = group_of(s, s.party[0])
    _bring_back(s, coming)
    _make_present(s, coming.players, [group for group in s.groups[1:] if group is not coming])
