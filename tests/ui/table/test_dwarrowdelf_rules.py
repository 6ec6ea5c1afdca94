"""The scenario rules of the last Dwarrowdelf packs, played by mouse."""

import pytest

from game.engine.decisions import DONE


def test_allies_can_be_marked_before_the_heroes_that_they_need(sit, table):
    t = table(
        scenario="foundations-of-stone",
        stage="out-of-the-depths",
        heroes=["gimli"],
        allies=["faramir", "beorn"],
        at="quest",
    )
    seat = sit(t.game, until="commit")
    for name in ("Faramir", "Beorn", "Gimli"):
        seat.mark(seat.state(name).id)
    assert (seat.prompt.button_label, seat.prompt.marked_total, "stay behind" in seat.prompt.text) == (
        "Commit 2",
        4,
        True,
    )
    seat.choose(DONE)
    assert seat.state("Out of the Depths").progress == 4


def test_a_locate_test_is_paid_from_the_hand(sit, table):
    t = table(hand=["feint", "beorn"], encounter=["foul-air", "silent-caverns"], at="quest")
    seat = sit(t.game, until="target")
    assert ("locate test" in seat.prompt.text, seat.prompt.button_label) == (True, "Fail the test")
    seat.use(seat.card("Feint"))
    assert (seat.state("Feint").zone, seat.state("Aragorn").damage) == ("discard", 0)


def test_a_defender_is_warned_off_an_attack_that_counts_as_undefended(sit, table):
    t = table(engaged=["striking-tentacle"], encounter=["blank", "stair-falls"], at="combat")
    assert "counts as undefended" in sit(t.game, until="defend").prompt.text


def test_the_game_stops_for_a_wrapped_hero_and_for_a_refresh_action(sit, table):
    t = table(heroes=["gimli", "dunhere"], attached={"gimli": ["wrapped"]}, active="mithril-lode", at="combat")
    seat = sit(t.game)
    assert (seat.prompt.kind, seat.session.view(0).step) == ("action", "6.2")
    seat.gold()
    assert (seat.prompt.kind, seat.session.view(0).step) == ("action", "7.4")


def test_the_balrog_is_fought_where_it_stands(sit, table):
    t = table(
        scenario="shadow-and-flame", staging=["durins-bane"], heroes=["aragorn", "gimli"], allies=["beorn"], at="combat"
    )
    seat = sit(t.game, until="defend")
    seat.use(seat.card("Beorn"))
    seat.pass_until("attack")
    for name in ("Aragorn", "Gimli"):
        seat.mark(seat.state(name).id)
    seat.gold()
    assert any("takes 2 damage" in "".join(map(str, line.parts)) for line in seat.session.log)


@pytest.mark.parametrize(
    ("card", "name"), [("doors-of-durin", "Doors of Durin"), ("zigil-mineshaft", "Zigil Mineshaft")]
)
def test_an_action_that_is_the_same_whoever_takes_it_needs_one_click(sit, table, ui, card, name):
    seat = sit(table(active=card, hand=["feint"], others=[{"hand": ["beorn"]}, {}]).game)
    ui.click(seat.card(name), button=3)
    assert len(ui.top.rows) == 1
    ui.key("escape")
    ui.click(seat.card(name))
    assert any(f"uses {name}" in line.text for line in seat.session.log)


def test_an_action_that_differs_by_who_takes_it_is_listed_under_each_name(sit, table, ui):
    seat = sit(table(heroes=["eowyn"], hand=["feint"], others=[{"hand": ["beorn"]}], at="quest").game, until="commit")
    ui.click(seat.card("Éowyn"), button=3)
    assert [text[:19] for text in ui.texts() if "discard" in text] == ["Player 1: discard a", "Player 2: discard a"]
