"""Words that arrange or cancel other effects, and those whose worth hardly varies."""

from __future__ import annotations

from game.bots.effects.judging import (
    best_way,
    gain,
    judges,
    printed_gain,
)
from game.bots.effects.tokens import damage_gain
from game.bots.reading import Reading
from game.bots.weights import RUIN
from game.engine import dsl, events
from game.engine.context import Context
from game.engine.definitions import SHADOW, WHEN_REVEALED
from game.engine.nodes import Effect, evaluate


@judges(dsl.Do)
def _in_a_row(r: Reading, effect: dsl.Do, ctx: Context) -> float:
    return best_way(r, effect.effects, ctx)


@judges(dsl.Repeat)
def _repeat(r: Reading, effect: dsl.Repeat, ctx: Context) -> float:
    return evaluate(effect.times, r.s, ctx) * best_way(r, effect.effects, ctx)


@judges(dsl.For)
def _for_players(r: Reading, effect: dsl.For, ctx: Context) -> float:
    return sum([best_way(r, effect.effects, ctx.scoped(you, ctx.bound)) for you in effect.players.select(r.s, ctx)])


@judges(dsl.If)
def _if(r: Reading, effect: dsl.If, ctx: Context) -> float:
    if effect.condition.holds(r.s, ctx):
        return best_way(r, effect.effects, ctx)
    return gain(r, effect.otherwise, ctx) if effect.otherwise else 0.0


@judges(dsl.Then)
def _then(r: Reading, effect: dsl.Then, ctx: Context) -> float:
    return best_way(r, (effect.first, effect.rest), ctx)


@judges(dsl.OneOf, dsl.May)
def _one_of(r: Reading, effect: dsl.OneOf, ctx: Context) -> float:
    gains = [gain(r, mode, ctx) for mode in effect.modes if mode.possible(r.s, ctx)]
    return max(gains + [0.0] * effect.optional, default=0.0)


@judges(dsl.Later)
def _later(r: Reading, effect: dsl.Later, ctx: Context) -> float:
    return best_way(r, effect.ability.effects, ctx)


@judges(dsl.Cancel)
def _cancel(r: Reading, effect: dsl.Cancel, ctx: Context) -> float:
    event = ctx.event
    if event.kind == events.WOULD_RESOLVE_REVEALED:
        return -printed_gain(r, event.card, WHEN_REVEALED, r.s.order[0])
    if event.kind == events.WOULD_RESOLVE_SHADOW:
        feeds_attacker = any(
            isinstance(a, dsl.Forced) and a.trigger.kind == events.SHADOW_RESOLVED
            for a in r.s.printed[event.others[0]].abilities
        )
        return 3.0 * feeds_attacker - printed_gain(r, event.card, SHADOW, event.player)
    return -damage_gain(r, event.card, event.amount) if event.kind == events.WOULD_DAMAGE else 0.0


_FIXED = {dsl.Shuffle: 0.0, dsl.Reorder: 0.0, dsl.RemoveFromGame: 0.0, dsl.BranchAtRandom: 0.0}
_FIXED |= {dsl.Win: RUIN, dsl.Lose: -RUIN, dsl.Rescue: 10.0, dsl.GainSurge: -3.0, dsl.ReplaceRevealed: -3.0}
_FIXED |= {dsl.EngageFaceDown: -3.0, dsl.DealShadows: -1.0, dsl.AttachToDeck: -1.0}
_FIXED |= {dsl.Gains: 0.0, dsl.Can: 0.0}


@judges(*_FIXED)
def _fixed(r: Reading, effect: Effect, ctx: Context) -> float:
    return next(_FIXED[word] for word in type(effect).__mro__ if word in _FIXED)


@judges(dsl.Failing)
def _failing(r: Reading, effect: dsl.Failing, ctx: Context) -> float:
    return gain(r, effect.first if effect.first.possible_in_full(r.s, ctx) else effect.fallback, ctx)


@judges(dsl.OneByOne)
def _one_by_one(r: Reading, effect: dsl.OneByOne, ctx: Context) -> float:
    return max(0.0, gain(r, effect.effect, ctx))
