import random
from typing import get_args

import pytest
from PIL import Image

from game.content import library
from game.engine.facts import CardInfo
from game.ui.art import Art, map_place
from game.ui.art.chart import chart
from game.ui.art.fonts import emblem_codes
from game.ui.art.gallery import card_job
from game.ui.art.notation import Placing, drawings, parse
from game.ui.art.paint.figures import marks, mood_slots
from game.ui.art.paint.job import Job
from game.ui.art.recipes import Recipe, Terrain, all_packs, card_recipe, defaults

SHIPPED = [*all_packs().cards.values(), *all_packs().backdrops.values()]
RECIPES = [*SHIPPED, *(rule.recipe for rule in defaults().cards), defaults().backdrop]


def test_every_card_has_a_picture_of_its_own():
    assert set(library().cards) - set(all_packs().cards) == set()
    assert len({recipe.model_dump_json() for recipe in SHIPPED}) == len(SHIPPED)


def test_a_stand_in_for_shuffled_stages_has_the_picture_of_their_side_a():
    shuffled = [scenario for scenario in library().scenarios.values() if scenario.side_a]
    assert shuffled
    for scenario in shuffled:
        hidden = card_job(scenario.quest[-1].info, False, False)
        assert card_job(scenario.side_a.info, False, False) == card_job(scenario.side_a.info, True, False) == hidden


def test_every_scenario_has_a_backdrop_and_a_place_on_the_map():
    for slug in library().scenarios:
        assert slug in all_packs().backdrops
        assert all(0.05 < share < 0.95 for share in map_place(slug))
    assert map_place("a-quest-from-elsewhere") is None


def test_every_recipe_names_only_moods_drawings_and_colours_that_exist():
    for recipe in RECIPES:
        slots = mood_slots(defaults().moods[recipe.mood])
        assert all(list(marks(figure, slots, random.Random(1))) for figure in recipe.figures)
        assert recipe.emblem in (None, *emblem_codes())


def test_every_drawing_is_used():
    placings = [figure for recipe in RECIPES for figure in recipe.figures] + list(chart().landmarks)
    placings += [step for drawing in drawings().values() for step in drawing.steps if isinstance(step, Placing)]
    used = {placing.name for placing in placings} | {region.drawing for region in chart().regions}
    assert set(drawings()) - used == {"roundel"}  # the painter sets emblems in it


@pytest.mark.parametrize("terrain", get_args(Terrain))
def test_a_picture_is_always_painted_the_same_and_differs_by_its_seed(terrain):
    weather = ("stars", "rain", "snow", "blizzard", "embers", "mist", "leaves", "gloom")
    recipe = Recipe(mood="dawn", terrain=terrain, weather=weather, figures=["walker 0 60"], path="#c8c890")
    first, again, other = (Job.of(seed, recipe, (64, 64)).make() for seed in "aab")
    assert first == again != other


def test_a_card_from_another_pack_gets_a_picture_from_its_type_traits_and_sphere():
    dwarf = card_recipe(CardInfo(code="x1", name="Bori", type="ally", sphere="spirit", traits=("Dwarf",)))
    assert (dwarf.mood, dwarf.figures[0].name) == ("day", "veteran-axehand")
    assert card_recipe(CardInfo(code="x2", name="Fen", type="location", traits=("Marshland",))).terrain == "marsh"
    oddity = CardInfo(code="x3", name="Oddity", type="side-quest")
    assert Art(1, painter="caller").gallery.card(oddity, 1).name


def test_the_map_is_painted_on_parchment_with_a_green_forest():
    drawn = Art(0.5, painter="caller").map(1340, 992)
    image = Image.frombytes("RGBA", drawn.size, drawn.get_buffer().raw, "raw", "BGRA").reduce(16)
    forest, open_land = image.getpixel((25, 13)), image.getpixel((37, 12))
    assert forest[1] > forest[0]
    assert open_land[0] > open_land[1] > 150


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [("smudge ink 1 2 3", "no tool called smudge"), ("dot ink 1", "dot takes 4 numbers"), ("dot Red 1 2 3", "paint")],
)
def test_a_faulty_drawing_is_refused_by_name(stroke, cause):
    with pytest.raises(ValueError, match=rf"(?s)\[blot\].*{cause}"):
        parse(f"[blot]\n{stroke}\n")
