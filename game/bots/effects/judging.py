"""Adding up what effects would gain or cost, with their choices made as well as they can be."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from game.bots.printed import effects_in, profile
from game.bots.reading import Reading
from game.engine import dsl
from game.engine import zones as z
from game.engine.context import Context
from game.engine.dsl.effects.base import OnCards
from game.engine.nodes import Ability, Effect

Judge = Callable[[Reading, Any, Context], float]
_JUDGES: dict[type, Judge] = {}
_UNKNOWN_HARM = -1.5


def judges(*words: type) -> Callable[[Judge], Judge]:
    def register(judge: Judge) -> Judge:
        _JUDGES.update(dict.fromkeys(words, judge))
        return judge

    return register


def judges_each(*words: type) -> Callable[[Callable[[Reading, Any, Context, int], float]], Judge]:
    """For a word that does the same to each of some cards."""

    def register(judge: Callable[[Reading, Any, Context, int], float]) -> Judge:
        def total(r: Reading, effect: OnCards, ctx: Context) -> float:
            worth = 0.0
            for card in in_sight(r, effect.targets(r.s, ctx)):  # quicker than a sum, for the usual single card
                worth += judge(r, effect, ctx, card)
            return worth

        return judges(*words)(total)

    return register


def in_sight(r: Reading, cards: Iterable[int]) -> list[int]:
    s = r.s
    return [card for card in cards if s.zone[card] < z.FIRST_HIDDEN or s.known[card] >> r.me & 1]


@cache
def _judge_of(effect: Effect) -> Judge:
    """A word that refines a known one is judged like it."""
    return next((_JUDGES[kind] for kind in type(effect).__mro__ if kind in _JUDGES), unknown_gain)


@cache
def is_understood(node: Ability | Effect) -> bool:
    return all(_judge_of(effect) is not unknown_gain for effect in effects_in([node]))


def gain(r: Reading, effect: Effect, ctx: Context) -> float:
    """With its open choices made as well as they can be."""
    return best_way(r, (effect,), ctx)


def best_way(r: Reading, effects: tuple[Effect, ...], ctx: Context) -> float:
    """Of effects in a row. Choices that they share are made for all of them together."""
    total = 0.0
    for place, effect in enumerate(effects):
        judge, choices = _judge_of(effect), effect.choices
        if choices and (choices[-1] not in ctx.bound or any([choice not in ctx.bound for choice in choices])):
            if _chooses_unseen(r, effect, ctx):
                total += unknown_gain(r, effect, ctx)
                continue
            rest = effects[place + 1 :]
            ways = [way for way in effect.ways(r.s, ctx) if effect.can(r.s, way)]
            if ways and _shares_choices(effect, rest):
                return total + max([judge(r, effect, way) + best_way(r, rest, way) for way in ways])
            total += max([judge(r, effect, way) for way in ways], default=0.0)
        else:
            total += judge(r, effect, ctx)
    return total


def _chooses_unseen(r: Reading, effect: Effect, ctx: Context) -> bool:
    zones = _hidden_zones(effect)
    return bool(zones) and (zones != {z.HAND} or not (ctx.you == r.me or r.s.setup.options.open_hands))


@cache
def _hidden_zones(effect: Effect) -> set[int]:
    places = [node for choice in effect.choices for node in choice.walk() if isinstance(node, dsl.Place)]
    return {zone for place in places for zone in place.zones if zone >= z.FIRST_HIDDEN}


@cache
def _shares_choices(effect: Effect, rest: tuple[Effect, ...]) -> bool:
    return any(node in effect.choices for other in rest for node in other.walk())


@cache
def _costs_shape_effects(ability: Ability) -> bool:
    return any(_shares_choices(cost, ability.effects) for cost in ability.costs)


def use_gain(r: Reading, ctx: Context) -> float:
    """Of an ability, less its costs. Those of one that would gain nothing are not worked out."""
    costs, effects = ctx.ability.costs, ctx.ability.effects
    if _costs_shape_effects(ctx.ability):
        return best_way(r, costs + effects, ctx)
    worth = best_way(r, effects, ctx)
    return worth if effects and worth <= 0 else worth + best_way(r, costs, ctx)


def printed_gain(r: Reading, card: int, heading: str, player: int) -> float:
    """Of the ability that a rule calls on, such as When Revealed."""
    printed = r.s.printed[card]
    if heading not in printed.by_heading:
        return 0.0
    ctx = r.context(card, printed.abilities[printed.by_heading[heading]])
    return use_gain(r, ctx.scoped(player, ctx.bound))


def entry_gain(r: Reading, card: int) -> float:
    return sum([max(0.0, use_gain(r, r.context(card, ability))) for ability in profile(r.s.printed[card]).on_entry])


def unknown_gain(r: Reading, effect: Effect, ctx: Context) -> float:
    return 0.5 if r.s.printed[ctx.source].is_player_card else _UNKNOWN_HARM
