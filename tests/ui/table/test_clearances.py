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
    within_its_margin = seat.board.prompt.rect().inflate(0, -24)
    kept_clear = [box for box in (within_its_margin, layout.zoom, layout.details, *layout.leaflets) if box]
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


@pytest.mark.parametrize("others", [[], [{"heroes": ["eowyn"]}]])
def test_a_toast_leaves_the_tab_of_an_attachment_in_sight(sit, table, ui, others):
    seat = sit(table(heroes=["aragorn"], attached={"aragorn": ["steward-of-gondor"]}, others=others).game)
    seat.table.refuse("Allies and attachments are played in your planning turn.")
    ui.step()
    assert not ui.app.roots()[-1].toasts[0].rect().colliderect(seat.card("Steward of Gondor").rect().inflate(0, -4))


def test_the_mark_of_a_quester_on_a_tile_leaves_its_resources_in_sight(sit, table):
    seat = sit(table(heroes={"aragorn": 3}, allies=["guard-of-the-citadel"] * 11).game, until="commit")
    seat.mark(seat.state("Aragorn").id)
    node = seat.card("Aragorn")
    token = dict(node.tokens)["resource"]
    marks = [mark for mark in token.parent.children if mark is not token and not mark.w]
    assert node.lies.kind == "tile" and marks and all(abs(mark.x - token.x) > 24 for mark in marks)


def test_a_long_name_under_a_tile_takes_two_lines_where_there_is_room(sit, table):
    node = sit(table(allies=["guard-of-the-citadel"] * 9).game).card("Guard of the Citadel")
    assert {"Guard of", "the Citadel"} <= {part.text for part in node.walk()}


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("lines", [["Many words. " * 12], ["One.", "Two."], ["Many words. " * n for n in (10, 11, 12)]])
def test_long_or_stacked_toasts_cover_no_tab_and_no_prompt(sit, table, ui, players, lines):
    attached = {"aragorn": ["steward-of-gondor"], "forest-spider": ["forest-snare"]}
    seat = sit(table(engaged=["forest-spider"], attached=attached, others=[{}] * (players - 1)).game)
    for line in lines:
        ui.app.toast(line)
    kept_clear = [seat.card(name).rect().inflate(0, -4) for name in ("Steward of Gondor", "Forest Snare")]
    kept_clear.append(seat.board.prompt.rect().inflate(0, -24))
    assert [toast.rect().collidelist(kept_clear) for toast in ui.app.roots()[-1].toasts] == [-1] * len(lines)
