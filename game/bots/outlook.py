"""A learned guess at the chance to win, from the table as questers are about to be chosen."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul

from game.bots.features import NAMES, features
from game.engine.state import State

MODEL_FILE = "outlook.json"
COLUMNS, BIAS, ANY_SCENARIO = "columns", "bias", "any scenario"
_MODESTY = 0.8  # so that a hopeless or a safe position still tells better from worse


@cache
def _model(scenario: str) -> tuple[float, list[float]]:
    """A scenario that has no weights of its own takes those fitted to all the others."""
    rows = json.loads(files("game.bots").joinpath(MODEL_FILE).read_text(encoding="utf-8"))
    weights = dict(zip(rows[COLUMNS], rows.get(scenario, rows[ANY_SCENARIO]), strict=True))
    return weights[BIAS], [weights[name] for name in NAMES]


def outlook(s: State) -> float:
    """Good for comparing positions of one game."""
    if s.outcome is not None:
        return float(s.outcome.won)
    bias, weights = _model(s.setup.scenario.slug)
    odds = bias + sum(map(mul, weights, features(s)))
    return 1 / (1 + exp(-max(-20.0, min(20.0, odds * _MODESTY))))
