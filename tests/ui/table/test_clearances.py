"""What must not be covered."""

import pytest

from game.ui.table.card import TRIANGLES
from game.ui.widgets import Label


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_refusal_covers_neither_the_prompt_nor_any_place_where_a_card_is_read(sit, table, ui, players):
    seat = sit(table(heroes={"aragorn": 1}, hand=["beorn", "snowbourn-scout"], others=[{}] * (players - 1)).game)
    ui.click(seat.card("Beorn"))
    (toast,) = ui.app.roots()[-1].toasts
    layout = seat.board.layout
    kept_clear = [box for box in (layout.prompt, layout.zoom, layout.details, *layout.leaflets) if box]
    assert toast.rect().collidelist([*kept_clear, *(node.rect() for node in seat.board.cards.nodes.values())]) == -1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_triangle_keeps_clear_of_the_name_under_a_tile(sit, table, players):
    friend = {"heroes": ["beravor"], "allies": ["faramir", "beorn", "gandalf", "gleowine", "erebor-hammersmith"]}
    seat = sit(table(others=[friend, {}, {}][: players - 1], at="quest").game, until="commit")
    tile = seat.card("Beravor")
    (name,) = (part for part in tile.walk() if isinstance(part, Label))
    assert tile.look.legal
    assert tile.rect().centery + tile.triangle_drop + TRIANGLES["tile"] / 2 <= name.rect().top


def test_a_clicked_card_s_notes_do_not_cover_the_question_that_it_asks(sit, table, ui):
    seat = sit(table(active="doors-of-durin", hand=["feint"], others=[{}] * 3).game)
    ui.hover(seat.card("Doors of Durin"))
    ui.wait(0.5)
    assert ui.app.roots()[-1].tooltip
    ui.click(seat.card("Doors of Durin"))
    assert (seat.prompt.kind, ui.app.roots()[-1].tooltip) == ("target", None)
