"""Telling the log and the listening abilities that something happened."""

from game.engine.decisions import NO_CARD, NO_PLAYER
from game.engine.events import Event
from game.engine.standing import end_lasting
from game.engine.state import State
from game.engine.zones import DECK, HAND


def announce(
    s: State,
    kind: str,
    card: int = NO_CARD,
    player: int = NO_PLAYER,
    amount: int = 0,
    cause: int = NO_CARD,
    others: tuple[int, ...] = (),
    detail: str = "",
) -> None:
    if s.log is not None or kind in s.index:
        event = Event(kind, card, player, amount, cause, others, detail)
        if s.log is not None:
            s.log(event)
        hear(s, event)


def hear(s: State, event: Event, only_delayed: bool = False) -> None:
    """Note the abilities that an event triggers, as things stand now. They resolve once the current step is over."""
    for standing in s.index.get(event.kind, ()):
        ability, ctx = standing.node, standing.context
        if only_delayed and not ability.delayed:
            continue
        if s.zone[ctx.source] in (HAND, DECK) and ability.works_from != DECK and not ability.delayed:
            # Hands are read when a response is offered, so a card drawn meanwhile gets its chance.
            if not (s.heard and s.heard[-1] is event):
                s.heard += (event,)
                s.unsettled = True
            continue
        for player in s.order if ability.anyone else (ctx.you,):
            heard = ctx.hearing(event, player if player != NO_PLAYER else s.order[0])
            if ability.trigger.matches(s, heard):
                s.triggered += (heard,)
                s.unsettled = True
                if ability.delayed:
                    end_lasting(s, standing)
