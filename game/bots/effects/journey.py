"""Words that change the active location or the stage."""

from __future__ import annotations

from game.bots.effects.judging import judges, judges_each
from game.bots.reading import Reading
from game.bots.weights import RUIN, W
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context


@judges_each(dsl.MakeActive)
def _make_active(r: Reading, effect: dsl.MakeActive, ctx: Context, card: int) -> float:
    return _as_active(r, card) - sum([_as_active(r, old) for old in r.s.pile(z.ACTIVE)]) - 0.1


def _as_active(r: Reading, card: int) -> float:
    wanted = (card in r.aimed_at("explore")) - (card in r.aimed_at("avoid"))
    return W.staged_threat * q.value(r.s, q.THREAT, card) - W.detour * r.points_left(card) + 10.0 * wanted


@judges(dsl.Bypass)
def _bypass(r: Reading, effect: dsl.Bypass, ctx: Context) -> float:
    """A stage that the goals do not say to bypass is a way to win."""
    return W.progress if r.aimed_at("bypass") else -2 * RUIN


@judges(dsl.Eliminate)
def _eliminate(r: Reading, effect: dsl.Eliminate, ctx: Context) -> float:
    return -RUIN
