"""Resolving an ability: its costs, its choices, then its effects."""

from collections.abc import Sequence

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.decisions import Decision, Option
from game.engine.machine import ask, step
from game.engine.nodes import Choice, Effect
from game.engine.queries import LOSING_HEART
from game.engine.rules.moving import show
from game.engine.standing import context_of
from game.engine.state import State
from game.engine.zones import DECK, DISCARD, FIRST_HIDDEN, HAND, LAST_IN_PLAY

UNPAYABLE = "Its cost cannot be paid."
USELESS = "There is nothing for it to affect now."
LOOKED_AT = "looked_at"
WATCHING = "watching"
"""The index key of abilities that wait for a condition. They hold off while their own card has one in flight."""


@step
def use_ability(s: State, ctx: Context) -> None:
    ctx.ability.count_use(s, ctx)
    announce(s, events.ABILITY_USED, ctx.source, ctx.you, ctx.number, ctx.event.card, detail=ctx.ability.heading)
    s.resolving += (ctx,)
    s.stack += ctx.ability.frames


@step
def use_printed(s: State, card: int, heading: str, player: int) -> None:
    """The ability that a rule calls on, such as When Revealed, if the card has one."""
    number = s.printed[card].by_heading.get(heading)
    if number is not None:
        use_ability(s, context_of(s, card, number, still_playing(s, player)))


@step
def finish_ability(s: State) -> None:
    s.resolving = s.resolving[:-1]
    stir(s)


def stir(s: State) -> None:
    """After a change that no rule's check reads, such as exhausting: call for the checks if some card's might."""
    s.unsettled |= WATCHING in s.index or LOSING_HEART.cannot in s.index


def rebind(s: State, ctx: Context) -> None:
    """Replace the context of the innermost ability."""
    s.resolving = (*s.resolving[:-1], ctx)


def still_playing(s: State, player: int) -> int:
    """The first player decides for one who is out."""
    return player if player in s.order else s.order[0]


def any_possible(s: State, ctx: Context, effects: tuple[Effect, ...]) -> bool:
    for effect in effects:
        if effect.possible(s, ctx):
            return True
    return False


def obstacle(s: State, ctx: Context, first_cost: int = 0) -> str | None:
    """None if the costs from one on can be paid in a way that lets the effects change something."""
    ability = ctx.ability
    for cost in ability.costs[first_cost:]:
        first_cost += 1
        if cost.choices:
            reason: str | None = UNPAYABLE
            for way in cost.ways(s, ctx):
                if cost.completes(s, way) and (reason := obstacle(s, way, first_cost)) is None:
                    break
            return reason
        if not cost.completes(s, ctx):
            return UNPAYABLE
    return None if not ability.effects or any_possible(s, ctx, ability.effects) else USELESS


@step
def run_effect(s: State, effect: Effect) -> None:
    ctx = s.resolving[-1]
    for choice in effect.choices:
        if choice in ctx.bound:
            continue
        candidates = open_candidates(s, ctx, effect, choice)
        if not candidates:
            return
        if len(candidates) > 1:
            options = tuple([choice.option(candidate) for candidate in candidates])
            answer = (_chosen, effect, choice, candidates)
            ask_within_ability(s, choice.decision_kind, options, answer, effect, choice.chooser(s, ctx))
            return
        ctx = choice.bind(s, ctx, candidates[0])
        rebind(s, ctx)
    effect.run(s, ctx)


def open_candidates(s: State, ctx: Context, effect: Effect, choice: Choice) -> list[int]:
    bindings = [(candidate, choice.bind(s, ctx, candidate)) for candidate in choice.candidates(s, ctx)]
    if effect in ctx.ability.costs:
        place = ctx.ability.costs.index(effect)
        found = [candidate for candidate, bound in bindings if obstacle(s, bound, place) is None]
    else:
        found = [candidate for candidate, bound in bindings if effect.possible(s, bound)]
    return _distinct(s, found) if choice.decision_kind == "target" else found


def _distinct(s: State, cards: Sequence[int]) -> list[int]:
    """Copies in one deck or discard pile are one choice; a deck's are listed so as not to tell their order."""
    alike: dict[object, int] = {}
    for card in sorted(cards, key=lambda card: card if s.zone[card] == DECK else -1):
        alike.setdefault(likeness(s, card), card)
    return list(alike.values())


def likeness(s: State, card: int) -> object:
    """Equal for cards that are one choice."""
    return (s.zone[card], s.holder[card], s.printed[card]) if s.zone[card] in (DECK, DISCARD) else card


def _chosen(s: State, option: Option, effect: Effect, choice: Choice, candidates: list[int]) -> None:
    candidate = next(candidate for candidate in candidates if choice.option(candidate) == option)
    rebind(s, choice.bind(s, s.resolving[-1], candidate))
    s.stack.append((run_effect, effect))


def ask_within_ability(
    s: State,
    kind: str,
    options: tuple[Option, ...],
    answer: tuple[object, ...],
    topic: Effect | str,
    player: int | None = None,
) -> None:
    """Ask a player (by default, whom the innermost ability addresses), showing the out-of-play cards concerned."""
    ctx = s.resolving[-1]
    player = still_playing(s, ctx.you if player is None else player)
    looked = [card for card in ctx.bound.get(LOOKED_AT, ())[::2] if s.known[card] >> player & 1]
    offered = [option.card for option in options if option.verb == "pick"]
    shown = tuple(
        dict.fromkeys(card for card in looked + offered if s.zone[card] > LAST_IN_PLAY and s.zone[card] != HAND)
    )
    for card in shown:
        if s.zone[card] >= FIRST_HIDDEN:
            show(s, card, 1 << player)
    ask(s, Decision(player, kind, options, ctx.source, shown=shown), answer, topic)
