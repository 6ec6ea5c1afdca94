import re
from dataclasses import replace

import pytest

from game.content import library
from game.ui.art import Art, Live
from game.ui.art.fonts import font
from game.ui.art.numbers import Stat, is_shared_side, life_left, stats, title
from game.ui.art.recipes import all_packs
from game.ui.art.shapes import shapes
from game.ui.art.zoom import RULES_SIZE, ZOOM

GIMLI, FOREST_ROAD, FIRST_STAGE, BEORNS_PATH = "01004", "01099", "01119", "01122"
LOWEST_ZOOM_BOX = 516  # in any layout; a taller zoom would be shrunk there
EVERY_CARD = [card.info for card in library().cards.values()]


def sides(info):
    return (True, False) if info.type == "quest" else (True,)


@pytest.fixture
def written(art, monkeypatch):
    """Every line and paragraph that `art` sets, with its size."""
    seen = []
    text, prose = art.text, art.prose
    monkeypatch.setattr(art, "text", lambda words, size, *rest: seen.append((words, size)) or text(words, size, *rest))
    monkeypatch.setattr(
        art, "prose", lambda words, w, size, *rest: seen.append((words, size)) or prose(words, w, size, *rest)
    )
    return seen


def test_every_zoom_shows_its_whole_name_and_rules_at_full_size(art, written):
    for info in EVERY_CARD:
        for face_up in sides(info):
            written.clear()
            w, h = art.face(info, Live(face_up=face_up), "upright").size
            assert w == ZOOM[0] and ZOOM[1] <= h <= LOWEST_ZOOM_BOX, info.name
            assert title(info, face_up) in [words for words, _ in written]
            rules = info.back_text if info.type == "quest" and face_up else info.text
            for text in filter(None, (rules, info.shadow)):
                assert [size for words, size in written if text in words] == [RULES_SIZE], info.name


def test_stages_that_share_a_side_a_cannot_be_told_apart_by_it(pixels):
    art, seen = Art(0.25, painter="caller"), {}
    for info in (info for info in EVERY_CARD if info.type == "quest" and is_shared_side(info, False)):
        faces = [pixels(art.face(info, Live(face_up=False), kind)) for kind in ("table", "upright")]
        assert seen.setdefault(info.name, faces) == faces, info.code
    assert {"A Chosen Path", "Search for an Exit", "Below the Mines"} <= set(seen) <= set(all_packs().cards)


def test_no_name_is_cut_short_on_the_table_or_on_a_tab(art, written):
    for info in EVERY_CARD:
        art.face(info)
        if info.type in ("attachment", "objective", "treachery"):
            art.tab(info)
            art.tab(info, exhausted=True)
    assert [words for words, _ in written if "…" in words] == []


def test_every_letter_and_icon_on_a_card_can_be_drawn():
    text = " ".join(f"{info.name} {info.text} {info.back_text} {info.shadow} {info.story}" for info in EVERY_CARD)
    assert set(re.findall(r"\[(\w+)\]", text)) <= set(shapes().icons)
    typeface = font("body", 20)
    missing = bytes(typeface.getmask("\uffff"))
    assert [letter for letter in set(text) - set("→\n") if bytes(typeface.getmask(letter)) == missing] == []


def test_long_text_raises_the_plate_and_then_lengthens_the_card(art, card):
    short, long, longest = (replace(card(GIMLI), text="Many words here. " * n) for n in (1, 8, 40))
    plans = [art.plan(info, True, ZOOM, 1) for info in (short, long, longest)]
    assert plans[0].plate > plans[1].plate > plans[2].plate
    assert plans[0].h == plans[1].h == ZOOM[1] < plans[2].h
    assert art.face(longest, kind="zoom").size == art.card_size(longest, "zoom")


@pytest.mark.parametrize("scale", [1, 2])
def test_as_many_zooms_as_there_is_room_for_push_nothing_off_the_shelf(scale):
    art = Art(scale, painter="nobody")
    panel = art.panel(1000, 260)
    for info in EVERY_CARD[: art.room_for_zooms]:
        art.face(info, kind="upright")
    assert art.room_for_zooms > 5 and art.panel(1000, 260) is panel


def test_the_heart_shows_what_is_left(card):
    assert life_left(card(GIMLI), Live(damage=2)) == "3"
    assert life_left(card(GIMLI), Live((("hit_points", 9),), damage=2)) == "7"
    assert life_left(card(GIMLI), Live(damage=8)) == "0"
    assert life_left(card(FOREST_ROAD), Live()) == ""


def test_a_changed_stat_is_marked_up_or_down(card):
    shown = stats(card(GIMLI), Live((("willpower", 2), ("attack", 6), ("defense", 0))))
    assert shown == (Stat("willpower", "2"), Stat("attack", "6", 1), Stat("defense", "0", -1))


def test_a_location_shows_its_progress_out_of_its_quest_points(card):
    assert stats(card(FOREST_ROAD), Live(progress=1))[1].text == "1/3"


def test_side_a_does_not_give_away_which_stage_it_is(card, pixels):
    art = Art(1, painter="caller")
    for kind in ("table", "zoom"):
        one, other = (art.face(card(code), Live(face_up=False), kind) for code in ("01121", BEORNS_PATH))
        assert pixels(one) == pixels(other)
    assert pixels(art.face(card("01121"))) != pixels(art.face(card(BEORNS_PATH)))


@pytest.mark.parametrize("scale", [2 / 3, 1, 2])
def test_faces_are_drawn_at_the_windows_scale(card, scale):
    art = Art(scale, painter="nobody")
    for code, options, size in (
        (GIMLI, {}, (144, 200)),
        (GIMLI, {"turned": True}, (200, 144)),
        (GIMLI, {"kind": "tile"}, (104, 124)),
        (GIMLI, {"size": 1.5}, (216, 300)),
        (GIMLI, {"live": Live(face_up=False)}, (144, 200)),
        (FIRST_STAGE, {}, (260, 200)),
        (FIRST_STAGE, {"kind": "zoom"}, (504, 360)),
    ):
        assert art.face(card(code), **options).size == tuple(round(side * scale) for side in size)


def test_a_face_is_drawn_once_until_its_numbers_or_the_scale_change(art, card, pixels):
    first = art.face(card(GIMLI))
    assert art.face(card(GIMLI)) is first
    assert pixels(art.face(card(GIMLI), Live(damage=1))) != pixels(first)
    art.rescale(2)
    assert art.shelf.weight == 0


def test_the_shelf_keeps_to_its_limit(art, card):
    art.shelf.limit = 2_000_000
    for damage in range(60):
        art.face(card(GIMLI), Live((("attack", damage),), damage))
    assert 1_000_000 < art.shelf.weight <= 2_000_000
