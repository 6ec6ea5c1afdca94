"""Cards changing place: into play, out of it, and between piles."""

from game.engine import events, standing
from game.engine.announcing import announce, hear
from game.engine.context import GAME_END, Attack
from game.engine.decisions import NO_CARD, NO_PLAYER
from game.engine.definitions import CHARACTER_TYPES, CardDef
from game.engine.events import Event
from game.engine.queries import ATTACK, LEAVING_FOR, in_force, value
from game.engine.randomness import shuffled
from game.engine.state import EVERYONE, State
from game.engine.zones import (
    ATTACHED,
    AWAY,
    CAPTIVE,
    DECK,
    DISCARD,
    ENGAGED,
    FIRST_HIDDEN,
    GUARDED,
    HAND,
    IN_PLAY,
    LAST_IN_PLAY,
    NAMES,
    REMOVED,
    RESOLVING,
    SHADOW,
    SPARE,
    STAGING,
    TABLE,
    TAKEN,
    UNDER,
)

CLAIMS = (GAME_END, "claims", NO_CARD, NO_PLAYER)
_WHERE_TITLES_CLASH = (*IN_PLAY, CAPTIVE, AWAY)


def relocate(s: State, card: int, zone: int, holder: int = NO_PLAYER, host: int = NO_CARD, top: bool = False) -> None:
    """The bare change of pile, with no announcement."""
    if listings := standing.listings_of(s, card):
        standing.deactivate(s, card, listings)
    giver, taker = s.piles[s.holder[card]], s.piles[holder]
    pile = giver[s.zone[card]]
    place = pile.index(card)
    giver[s.zone[card]] = pile[:place] + pile[place + 1 :]
    taker[zone] = (card, *taker[zone]) if top else (*taker[zone], card)
    s.zone[card], s.holder[card], s.host[card] = zone, holder, host
    if zone < FIRST_HIDDEN:
        show(s, card, EVERYONE)
    elif zone == HAND:
        s.controller[card] = holder
        show(s, card, EVERYONE if s.setup.options.open_hands else 1 << holder)
    if listings := standing.listings_of(s, card):
        standing.activate(s, card, listings)


def show(s: State, card: int, players: int) -> None:
    if players & ~s.known[card]:
        s.known[card] |= players
        s.revelations += 1


def move(
    s: State,
    card: int,
    zone: int,
    holder: int = NO_PLAYER,
    host: int = NO_CARD,
    top: bool = False,
    cause: int = NO_CARD,
) -> None:
    """Move a card, with all that entering or leaving play entails."""
    was_in_play = s.zone[card] <= LAST_IN_PLAY or s.zone[card] == CAPTIVE
    how = "" if s.zone[card] != RESOLVING else "played" if s.printed[card].is_player_card else "revealed"
    player = s.player_of(card)
    if s.printed[card].stand_in and zone != ENGAGED:
        zone, holder = SPARE, NO_PLAYER
    if zone > LAST_IN_PLAY:
        if was_in_play:
            if LEAVING_FOR in s.index and (rule := in_force(s, LEAVING_FOR, card)):
                zone, top = rule.node.zone, True
                holder = s.owner[card] if zone == DECK else NO_PLAYER
            elif s.printed[card].facts.subtype and s.zone[card] in (ATTACHED, CAPTIVE):
                zone, holder = REMOVED, NO_PLAYER  # a boon or a burden of these kinds belongs to no deck
            _leave_play(s, card, player, cause)
        if holder != NO_PLAYER and holder not in s.living:
            zone, top = DISCARD, True
        if not s.printed[card].is_player_card:
            s.controller[card] = NO_PLAYER
        s.damage[card] = 0  # an enemy can be hurt as it is revealed
    relocate(s, card, zone, holder, host, top)
    if zone > LAST_IN_PLAY:
        s.face_up[card] = 0
    s.unsettled = True
    if s.log is not None:
        named = card if s.known[card] == EVERYONE else NO_CARD
        announce(s, events.MOVED, named, holder if holder != NO_PLAYER else player, cause=cause, detail=NAMES[zone])
    if zone <= LAST_IN_PLAY:
        if was_in_play:
            _carry_attachments(s, card)
        else:
            announce(s, events.ENTERED_PLAY, card, s.player_of(card), cause=cause, detail=how)
        if zone == STAGING and events.ADDED_TO_STAGING in s.index:
            hear(s, Event(events.ADDED_TO_STAGING, card, cause=cause))


def _leave_play(s: State, card: int, player: int, cause: int) -> None:
    announce(s, events.LEFT_PLAY, card, player, value(s, ATTACK, card), cause)
    shed(s, card)
    if s.pile(GUARDED):
        for objective in s.hosted(GUARDED, card):
            move(s, objective, STAGING, cause=card)
    s.resources[card] = s.progress[card] = s.exhausted[card] = 0
    s.incarnation[card] += 1
    if s.tokens:
        s.tokens = {key: count for key, count in s.tokens.items() if key[0] != card}
    if card in s.committed:
        s.committed = tuple([other for other in s.committed if other != card])
    if s.attacks:
        withdraw(s, card)
    standing.forget(s, card)


def shed(s: State, card: int) -> None:
    """Discard all that lies on a card or under it."""
    for zone in (ATTACHED, SHADOW, UNDER, CAPTIVE, TAKEN):
        if s.piles[NO_PLAYER][zone]:
            for other in s.hosted(zone, card):
                discard(s, other, card)


def withdraw(s: State, card: int) -> None:
    """From every attack under way."""
    s.attacks = tuple([_without(attack, card) for attack in s.attacks])


def _without(attack: Attack, card: int) -> Attack:
    characters = tuple([other for other in attack.characters if other != card])
    return attack._replace(enemy=NO_CARD if attack.enemy == card else attack.enemy, characters=characters)


def _carry_attachments(s: State, host: int) -> None:
    for card in s.hosted(ATTACHED, host):
        s.controller[card] = _attachment_controller(s, card, host, s.controller[card])
        standing.refresh(s, card)


def _attachment_controller(s: State, card: int, host: int, player: int) -> int:
    printed = s.printed[card]
    if not printed.is_player_card and printed.type != "objective":
        return NO_PLAYER
    return s.controller[host] if s.printed[host].type in CHARACTER_TYPES else player


def discard(s: State, card: int, cause: int = NO_CARD) -> None:
    if (s.zone[card] <= LAST_IN_PLAY or s.zone[card] == HAND) and "Permanent" not in s.printed[card].keywords:
        announce(s, events.DISCARDED, card, s.player_of(card), cause=cause)
    to_discard_pile(s, card, cause)


def discard_in_sight(s: State, card: int, cause: int, meaning: str = "") -> None:
    """From out of play, by way of the middle of the table, so that everybody sees what it was."""
    relocate(s, card, RESOLVING)
    announce(s, events.DISCARDED, card, s.owner[card], cause=cause, detail=meaning)
    to_discard_pile(s, card, cause)


def to_discard_pile(s: State, card: int, cause: int = NO_CARD) -> None:
    move(s, card, DISCARD, s.owner[card], top=True, cause=cause)


def put_under_control(s: State, card: int, player: int, cause: int = NO_CARD) -> None:
    """A character joins a player, from out of play or from another player."""
    changes_hands = s.in_play(card)
    s.controller[card] = player
    move(s, card, TABLE, player, cause=cause)
    if changes_hands:
        announce(s, events.CONTROL_CHANGED, card, player, cause=cause)


def attach(s: State, card: int, host: int, player: int, cause: int = NO_CARD) -> None:
    s.controller[card] = _attachment_controller(s, card, host, player)
    move(s, card, ATTACHED, host=host, cause=cause)
    announce(s, events.ATTACHED, card, s.player_of(card), cause=cause, others=(host,))


def spare(s: State, stand_in: CardDef) -> int:
    """A copy of a stand-in that is not in use."""
    spares = [card for card in s.pile(SPARE) if s.printed[card] is stand_in]
    return spares[0] if spares else s.add_card(stand_in, SPARE)


def twin_in_play(s: State, card: int) -> bool:
    printed = s.printed[card]
    if printed.unique:
        for held in s.piles:
            for zone in _WHERE_TITLES_CLASH:
                for other in held[zone]:
                    if other != card and s.printed[other].name == printed.name:
                        return True
    return False


def shuffle_deck(s: State, player: int = NO_PLAYER) -> None:
    """A player's deck, or with no player the encounter deck."""
    deck = shuffled(s, f"deck{player}", s.pile(DECK, player))
    s.set_pile(DECK, player, deck)
    known = s.known
    for card in deck:
        known[card] = 0
    announce(s, events.SHUFFLED, player=player)
