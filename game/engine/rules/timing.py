"""Triggered abilities in their order: cancels, passives, Forced, then Responses."""

from game.engine.context import Context
from game.engine.decisions import NO_CARD, PASS, Decision, Option
from game.engine.events import IMPENDING, LEAVING, Event
from game.engine.machine import ask, step
from game.engine.rules.abilities import use_ability
from game.engine.rules.playing import play_card, price_refusal
from game.engine.state import State
from game.engine.zones import DECK, HAND


def schedule_triggered(s: State) -> None:
    """All that has been heard since the last call shares one round of abilities."""
    triggered, heard = s.triggered, s.heard
    s.triggered = s.heard = ()
    optional = tuple([ctx for ctx in triggered if ctx.ability.optional])
    if optional or heard:
        s.stack.append((offer_responses, optional, heard, s.order))
    if len(optional) < len(triggered):
        s.stack.append((resolve_mandatory, tuple([ctx for ctx in triggered if not ctx.ability.optional])))


def _still_open(s: State, event: Event) -> bool:
    return event.kind not in IMPENDING or s.pending[-1] is not None


def _still_triggered(s: State, ctx: Context) -> bool:
    if not _still_open(s, ctx.event):
        return False
    own_departure = ctx.event.kind in LEAVING and ctx.event.card in (ctx.source, ctx.host)
    present = (
        ctx.ability.delayed
        or ctx.ability.trigger.outlives
        or own_departure
        or s.incarnation[ctx.source] == ctx.incarnation
    )
    return present and ctx.ability.refusal(s, ctx) is None


def _option(ctx: Context, verb: str = "use") -> Option:
    return Option(verb, ctx.source, ctx.number, about=ctx.event.card)


@step
def resolve_mandatory(s: State, triggered: tuple[Context, ...]) -> None:
    live = [ctx for ctx in triggered if _still_triggered(s, ctx)]
    if not live:
        return
    first = min(ctx.ability.rank for ctx in live)
    offered = {_option(ctx): ctx for ctx in live if ctx.ability.rank == first}
    answer = (_resolve_next, offered, tuple([ctx for ctx in triggered if ctx.ability.rank >= first]))
    if len(offered) > 1 and not _identical(*offered.values()):
        ask(s, Decision(s.order[0], "order", tuple(offered)), answer, "Which happens first?")
    else:
        _resolve_next(s, next(iter(offered)), *answer[1:])


def _identical(first: Context, *others: Context) -> bool:
    """Copies of one card that would do just the same leave nothing to put in order."""
    return not first.ability.acts_on_own_card and all(
        (ctx.ability, ctx.you, ctx.host, ctx.event, ctx.bound)
        == (first.ability, first.you, first.host, first.event, first.bound)
        for ctx in others
    )


def _resolve_next(s: State, option: Option, offered: dict[Option, Context], triggered: tuple[Context, ...]) -> None:
    ctx = offered[option]
    if rest := _others(triggered, ctx):
        s.stack.append((resolve_mandatory, rest))
    use_ability(s, ctx)


def _others(triggered: tuple[Context, ...], used: Context) -> tuple[Context, ...]:
    return tuple([ctx for ctx in triggered if ctx is not used])


@step
def offer_responses(
    s: State, triggered: tuple[Context, ...], heard: tuple[Event, ...], waiting: tuple[int, ...]
) -> None:
    """Each waiting player who has a response is asked; using one puts everybody back in line.

    So that being asked tells nothing of a secret hand, so is one who could be holding a response. The first such
    response stands behind the option to pass.
    """
    for place, player in enumerate(waiting):
        if player in s.order and (offered := _responses(s, player, triggered, heard)):
            options = (*[option for option in offered if option != PASS], PASS)
            subjects = {ctx.event.card for ctx in offered.values()}
            decision = Decision(player, "response", options, subjects.pop() if len(subjects) == 1 else NO_CARD)
            ask(s, decision, (_respond, player, offered, triggered, heard, waiting[place + 1 :]))
            return


def _responses(
    s: State, player: int, triggered: tuple[Context, ...], heard: tuple[Event, ...]
) -> dict[Option, Context]:
    offered = {_option(ctx): ctx for ctx in triggered if ctx.you == player and _still_triggered(s, ctx)}
    for event in heard if s.pile(HAND, player) else ():
        for standing in s.index.get(event.kind, ()) if _still_open(s, event) else ():
            card = standing.context.source
            if s.zone[card] not in (HAND, DECK) or s.holder[card] != player or standing.until:
                continue
            ctx = standing.context.hearing(event, player)
            is_event = s.printed[card].type == "event"
            if (
                ctx.ability.trigger.matches(s, ctx)
                and not (is_event and price_refusal(s, player, card))
                and ctx.ability.refusal(s, ctx) is None
            ):
                if s.zone[card] == HAND:
                    offered[_option(ctx, "play" if is_event else "use")] = ctx
                if s.setup.secret_hands:
                    offered.setdefault(PASS, ctx)
    return offered


def _respond(
    s: State,
    option: Option,
    player: int,
    offered: dict[Option, Context],
    triggered: tuple[Context, ...],
    heard: tuple[Event, ...],
    waiting: tuple[int, ...],
) -> None:
    if option == PASS:
        if waiting:
            s.stack.append((offer_responses, triggered, heard, waiting))
        return
    ctx = offered[option]
    s.stack.append((offer_responses, _others(triggered, ctx), heard, s.players_from(player + 1)))
    if option.verb == "play":
        play_card(s, player, ctx.source, ctx)
    else:
        use_ability(s, ctx)


def offered_context(s: State, option: Option) -> Context | None:
    """The triggered ability behind an option of the present decision."""
    offered = next((part for part in s.answer if isinstance(part, dict)), {})
    found: Context | None = offered.get(option)
    return found
