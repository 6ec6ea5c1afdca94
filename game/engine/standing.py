"""The index of what is in force: cards' abilities and lasting effects, by event or query."""

from dataclasses import replace

from game.engine.context import ATTACK_END, NO_BINDINGS, NO_EVENT, Context, Standing
from game.engine.decisions import NO_CARD
from game.engine.definitions import Listing
from game.engine.nodes import Modifier
from game.engine.state import State
from game.engine.zones import ATTACHED, DECK, QUEST


def context_of(s: State, card: int, number: int, you: int) -> Context:
    """A fresh use of one of a card's abilities."""
    ability = s.printed[card].abilities[number]
    host = s.host[card] if s.zone[card] == ATTACHED else NO_CARD
    return Context(ability, number, card, s.incarnation[card], you, host, NO_EVENT, NO_BINDINGS)


def listings_of(s: State, card: int) -> tuple[Listing, ...]:
    zone, printed = s.zone[card], s.printed[card]
    if zone == DECK and s.setup.secret_hands:  # for all that the others know, it is in the hand
        return printed.listings[DECK] + printed.responses_in_hand
    return () if zone == QUEST and not s.face_up[card] and not printed.stand_in else printed.listings[zone]


def activate(s: State, card: int, listings: tuple[Listing, ...]) -> None:
    for key, node, number in listings:
        ctx = context_of(s, card, number, s.player_of(card))
        _insert(s, key, Standing(node, ctx, "", node.subjects.pinned(ctx) if isinstance(node, Modifier) else None))


def deactivate(s: State, card: int, listings: tuple[Listing, ...]) -> None:
    for listing in listings:
        _keep(s, listing.key, [e for e in s.index.get(listing.key, ()) if e.until or e.context.source != card])


def refresh(s: State, card: int) -> None:
    """Index a card again, since who it means by "you" has changed."""
    listings = listings_of(s, card)
    deactivate(s, card, listings)
    activate(s, card, listings)


def begin_lasting(s: State, standing: Standing) -> None:
    s.lasting += (standing,)
    _insert(s, _key(standing), standing)
    s.unsettled = True


def end_lasting(s: State, standing: Standing) -> None:
    s.lasting = tuple([other for other in s.lasting if other is not standing])
    key = _key(standing)
    _keep(s, key, [other for other in s.index[key] if other is not standing])
    s.unsettled = True


def expire(s: State, period: str) -> None:
    for standing in s.lasting:
        if standing.until == period and (period != ATTACK_END or standing.depth >= len(s.attacks)):
            end_lasting(s, standing)


def forget(s: State, card: int) -> None:
    """A card that leaves play returns as a new one: no lasting effect or limit follows it."""
    for standing in s.lasting:
        if standing.subjects and card in standing.subjects and standing.node.on_cards:
            rest = tuple(other for other in standing.subjects if other != card)
            end_lasting(s, standing)
            if rest:
                begin_lasting(s, replace(standing, subjects=rest))
    if s.tallies:
        s.tallies = {tally: count for tally, count in s.tallies.items() if tally[2] != card}


def rebuild(s: State) -> None:
    s.index = {}
    for card in range(len(s.printed)):
        activate(s, card, listings_of(s, card))
    for standing in s.lasting:
        _insert(s, _key(standing), standing)


def _key(standing: Standing) -> str:
    node = standing.node
    return node.key if isinstance(node, Modifier) else str(node.trigger.kind)


def _insert(s: State, key: str, standing: Standing) -> None:
    # Cards in id order, then lasting effects as they began: an order that a rebuilt index shares.
    others = s.index.get(key)
    s.index[key] = tuple(sorted((*others, standing), key=_place)) if others else (standing,)


def _place(standing: Standing) -> tuple[bool, int]:
    return (True, 0) if standing.until else (False, standing.context.source)


def _keep(s: State, key: str, entries: list[Standing]) -> None:
    if entries:
        s.index[key] = tuple(entries)
    else:
        s.index.pop(key, None)
