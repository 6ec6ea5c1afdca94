import json
from importlib.resources import files

import pytest

from game.bots import outlook as model
from game.bots.features import NAMES
from game.bots.outlook import outlook
from game.bots.playouts import play_until
from game.content import library
from game.engine import zones as z
from game.engine.rules.moving import relocate
from game.play.trials import Trial
from tests.support.posing import find, pose
from tools.win_rates import decks_for


def test_the_model_was_fitted_to_todays_features():
    rows = json.loads(files("game.bots").joinpath(model.MODEL_FILE).read_text(encoding="utf-8"))
    assert rows[model.COLUMNS] == [*NAMES, model.BIAS]


@pytest.mark.parametrize("scenario", library().scenarios)
def test_every_round_of_a_game_has_an_outlook(scenario):
    game = Trial(scenario, tuple(library().decks[slug] for slug in decks_for(scenario, 0))).start(0)
    while game.outcome is None and game.round < 12:
        assert 0 < outlook(game.state) < 1
        play_until(game, game.round + 1)


def test_a_seat_whose_only_hero_is_a_captive_has_a_worse_outlook():
    s = pose(at="quest", others=[{"heroes": ["gimli"]}]).state
    before = outlook(s)
    relocate(s, find(s, "gimli"), z.CAPTIVE, 1)
    assert outlook(s) < before


def test_more_threat_and_more_enemies_look_worse():
    calm, pressed = pose(at="quest"), pose(at="quest", threat=45, engaged=["forest-spider"])
    assert outlook(pressed.state) < outlook(calm.state)
