import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.art import Art
from game.ui.art.typesetting import wrapped


@pytest.mark.parametrize("scale", [2 / 3, 1, 2])
def test_text_is_as_wide_as_it_measures_at_every_scale(scale):
    art, words = Art(scale, painter="nobody"), "The Galadhrim's Greeting"
    inked = art.text(words, 20, "bold").get_bounding_rect(64).width
    assert inked == pytest.approx(art.measure(words, 20, "bold") * scale, abs=3 * scale)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("aW é-*[]1→\n\t\0", max_size=80), st.integers(60, 300))
def test_wrapped_lines_fit_and_lose_no_letter(text, width):
    art = Art(1, painter="nobody")
    lines = ["".join(run.text for run in row.runs) for row in wrapped(text, width / 22, "body", False)]
    assert max(art.measure(line, 22) for line in lines) <= width + 1
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert art.prose(text, width, 22).width == width


def test_text_shrinks_before_it_is_cut_short(art):
    name, size = art.fit("Longbeard Orc Slayer", 150, 20, "bold", 14)
    assert name == "Longbeard Orc Slayer"
    assert 14 <= size < 20
    name, size = art.fit("Longbeard Orc Slayer", 80, 20, "bold", 14)
    assert name.endswith("…")
    assert art.measure(name, size, "bold") <= 80


def test_a_players_own_stars_and_brackets_are_not_markup(art):
    def inked(**options):
        return art.prose("*my* [attack]", 300, 22, **options).get_bounding_rect(64).width

    assert inked(markup=False) == pytest.approx(art.measure("*my* [attack]", 22), abs=4)
    assert inked() < art.measure("my attack", 22)


def test_a_number_is_not_parted_from_its_icon(art):
    width = art.measure("gets +1", 22) + 2
    second_line = art.prose("gets +1 [attack]", width, 22).subsurface((0, 28, round(width), 20))
    assert second_line.get_bounding_rect(64).width > art.icon("attack", 22).width


def test_an_arrow_is_drawn_though_the_typefaces_have_none(art):
    arrow = art.text("→", 40).get_bounding_rect(64)
    assert arrow.width > 1.5 * arrow.height > 0
