import pytest

from game.ui.art import Art, app_icon


@pytest.mark.parametrize("scale", [2 / 3, 0.83, 2])
@pytest.mark.parametrize(("w", "h"), [(3, 2), (51, 300), (1172, 256)])
def test_a_plate_of_any_size_is_whole_and_exactly_that_size(scale, w, h):
    plate = Art(scale, painter="nobody").plate(w, h, "#102030", radius=0)
    assert plate.size == (round(w * scale), round(h * scale))
    assert {plate.get_at((x, plate.height // 2)).a for x in range(plate.width)} == {255}


def test_a_glow_is_hollow_and_bright_at_its_rim(art):
    glow = art.glow(144, 200)
    x, y = glow.get_rect().center
    assert glow.get_at((x, y)).a == 0
    assert glow.get_at((x + 73, y)).a > 200


def test_the_dial_lights_a_notch_for_each_point_of_threat(art):
    def lit(value):
        dial = art.dial(value)
        ring = [(x, y) for x in range(196) for y in range(196) if 80**2 < (x - 98) ** 2 + (y - 98) ** 2 < 84**2]
        return sum(dial.get_at(point).r > 150 for point in ring)

    assert lit(0) == 0
    assert lit(25) == pytest.approx(lit(50) / 2, rel=0.08)


def test_each_state_of_a_button_looks_different(art, pixels):
    states = ("normal", "hover", "pressed", "disabled")
    assert len({pixels(art.button("Confirm", 300, state=state)) for state in states}) == 4


def test_the_icon_needs_no_window_and_has_round_corners():
    icon = app_icon(64)
    assert (icon.size, icon.get_at((0, 0)).a, icon.get_at((32, 32)).a) == ((64, 64), 0, 255)
