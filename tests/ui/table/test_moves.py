import pygame
import pytest

from benchmarks.posing import STARTERS, Pose
from game.engine import zones
from game.ui.table.card import Star
from game.ui.table.overlays import Chooser
from game.ui.widgets import Dialog


def holding(*names, decks=STARTERS[:1], allies=(), engaged=()):
    pose = Pose(decks)
    pose.hand(names)
    for name in allies:
        pose.put(name, zones.TABLE, 0)
    for name in engaged:
        pose.put(name, zones.ENGAGED, 0)
    game = pose.begin()
    for _ in range(8):
        pose.put("Great Forest Web", zones.DECK)
    return game


def test_a_drag_turns_the_card_with_the_pointer_and_commits_past_45_degrees(ui, sit):
    seat = sit(holding(), "commit")
    aragorn = seat.card("Aragorn")
    ui.drag(aragorn, by=(40, 0), release=False)
    assert 20 < aragorn.angle < 45
    ui.post(pygame.MOUSEBUTTONUP, pos=(ui.pixel(aragorn)[0] + 26, ui.pixel(aragorn)[1]), button=1)
    assert (aragorn.angle, seat.prompt.marked) == (0, ())
    ui.drag(aragorn, by=(-70, 0))
    assert (aragorn.angle, seat.prompt.marked) == (90, (aragorn.card.id,))


def test_a_quester_can_be_turned_back_until_confirmed(ui, sit):
    seat = sit(holding(), "commit")
    for name in ("Aragorn", "Glóin", "Aragorn"):
        ui.drag(seat.card(name), by=(90, 0))
    assert seat.board.centre.versus.result.text == "Threat rises by 1 so far"
    ui.key("space")
    assert (seat.state("Aragorn").exhausted, seat.state("Glóin").exhausted) == (False, True)


def test_a_flick_of_the_stick_turns_the_focused_card(ui, sit):
    seat = sit(holding(), "commit")
    ui.flick("rightx")
    assert seat.prompt.marked == (seat.card("Aragorn").card.id,)


def test_an_illegal_drag_springs_back_and_says_why(ui, sit):
    seat = sit(holding("Feint", "Faramir"))
    feint = seat.card("Feint")
    home = feint.center
    ui.drag(feint, to=(900, 700))
    assert feint.center == home
    assert seat.toasts() == [seat.session.why_not(feint.card.id)] != [""]


def test_a_drag_that_fits_two_moves_opens_a_chooser(ui, sit):
    seat = sit(holding(allies=["Faramir"]), "commit")
    ui.drag(seat.card("Faramir"), by=(90, 0))
    assert isinstance(ui.top, Chooser)
    assert len(ui.top.rows) == 2
    ui.click("Commit to the quest")
    assert seat.prompt.marked == (seat.card("Faramir").card.id,)


def test_a_click_commits_and_the_star_uses_the_ability(ui, sit):
    seat = sit(holding(allies=["Faramir"]), "commit")
    ui.click(next(node for node in seat.card("Faramir").walk() if isinstance(node, Star)))
    assert seat.state("Faramir").exhausted
    assert seat.state("Aragorn").number("willpower") == 3


def test_an_attachment_goes_on_the_card_that_it_is_dropped_on_and_is_exhausted_by_a_drag(ui, sit):
    seat = sit(holding("Steward of Gondor", "Faramir"))
    ui.drag(seat.card("Steward of Gondor"), to=seat.card("Glóin"))
    before = seat.state("Glóin")
    assert [card.info.name for card in before.attachments] == ["Steward of Gondor"]
    ui.drag(seat.card("Steward of Gondor"), by=(90, 0))
    assert seat.state("Glóin").resources == before.resources + 2


def test_an_attachment_dropped_on_a_card_that_cannot_bear_it_is_not_played(ui, sit):
    seat = sit(holding("Steward of Gondor"))
    ui.drag(seat.card("Steward of Gondor"), to=seat.card("Forest Spider"))
    assert seat.state("Steward of Gondor").zone == "hand"
    assert seat.toasts() == ["Steward of Gondor cannot go on Forest Spider."]


def test_a_card_dropped_back_in_the_hand_is_not_played(ui, sit):
    seat = sit(holding("Faramir"))
    ui.drag(seat.card("Faramir"), by=(200, -20))
    assert seat.state("Faramir").zone == "hand"


def test_a_play_can_be_cancelled_midway(ui, sit):
    seat = sit(holding("Steward of Gondor"))
    before = seat.session.view(0)
    ui.click(seat.card("Steward of Gondor"))
    assert seat.prompt.kind == "target"
    ui.key("escape")
    assert seat.session.view(0) == before


def test_the_proposed_payment_can_be_moved_to_another_hero(ui, sit):
    seat = sit(holding("Guard of the Citadel", "Faramir"))
    ui.click(seat.card("Guard of the Citadel"))
    ui.click("Change payment")
    while seat.card("Glóin").look.badge is None or seat.card("Glóin").look.badge[1] != "Pays 2":
        ui.click(seat.card("Glóin"))
    ui.key("space")
    assert [seat.state(name).resources for name in ("Aragorn", "Théodred", "Glóin")] == [6, 6, 4]


def test_turning_a_character_declares_the_attack_and_shows_its_sum(ui, sit):
    seat = sit(holding(), "attack")
    ui.drag(seat.card("Glóin"), by=(90, 0))
    assert (seat.prompt.kind, seat.board.centre.versus.result.text) == ("attack", "1 damage")
    ui.key("space")
    assert seat.card("Forest Spider").card.damage == 1


def test_an_undefended_attack_that_must_kill_a_hero_asks_first(ui, sit):
    seat = sit(holding(engaged=["Hill Troll"]), "enemy")
    ui.click(seat.card("Hill Troll"))
    ui.key("space")
    assert isinstance(ui.top, Dialog)
    ui.key("space")
    assert (ui.top, seat.prompt.kind) == (seat.table, "defend")


def test_undo_past_a_revealed_card_asks_once_and_redo_returns(ui, sit):
    seat = sit(holding(), "travel")
    later = seat.session.view(0)
    ui.click("Undo")
    ui.click("Go back")
    assert seat.prompt.kind == "commit"
    ui.click("Redo")
    assert seat.session.view(0) == later
    ui.key("ctrl+z")
    assert (ui.top, seat.prompt.kind) == (seat.table, "commit")


def test_a_new_prompt_puts_the_focus_on_a_legal_choice(ui, sit):
    seat = sit(holding(), "travel")
    place = ui.focused().card.id
    ui.key("return")
    assert seat.session.view(0).active_location.id == place


def test_a_stop_set_on_the_phase_bar_holds_the_window(ui, sit):
    seat = sit(holding("For Gondor!"), "travel")
    ui.click(seat.board.bar.chevrons[3])
    ui.click("After travel")
    assert seat.board.bar.chevrons[3].stop.visible
    seat.gold()
    assert (seat.prompt.kind, seat.session.view(0).step) == ("action", "4.2")


def test_holding_the_key_stops_everywhere_and_end_phase_passes_on(ui, sit):
    seat = sit(holding("For Gondor!"), "commit")
    ui.key("s", release=False)
    seat.gold()
    assert (seat.prompt.kind, seat.session.view(0).step) == ("action", "3.2")
    ui.click("End phase")
    assert seat.prompt.kind == "travel"


def test_a_response_can_be_set_to_never(ui, sit):
    seat = sit(holding(), "commit")
    ui.click(seat.card("Aragorn"), button=3)
    ui.click("Never use its response")
    ui.click(seat.card("Aragorn"))
    ui.key("space")
    assert seat.prompt.kind == "travel"


def test_a_device_acts_only_for_its_own_seats(ui, sit):
    seat = sit(holding(decks=STARTERS[:2]), "commit")
    ui.app.devices.seats = {"mouse": (1,)}
    ui.click(seat.card("Aragorn"))
    ui.click(seat.card("Gimli"))
    assert seat.prompt.marked == (seat.card("Gimli").card.id,)
    assert seat.toasts() == ["That is Player 1’s move."]


@pytest.mark.parametrize("which", [0, 1])
def test_either_of_two_copies_in_the_tray_can_be_chosen(sit, table, ui, which):
    deck = ["feint", "beorn", "feint", "gandalf", "faramir"]
    seat = sit(table(heroes={"beravor": 1}, hand=["gandalfs-search"], deck=deck, resources={"beravor": 3}).game)
    ui.click(seat.card("Gandalf's Search"))
    seat.choose(next(option for option in seat.prompt.options if option.number == 3))
    copies = [node for node in seat.board.cards.nodes.values() if node.card.info.name == "Feint"]
    assert [node.look.legal for node in copies] == [True, True]
    ui.click(copies[which])
    assert [card.info.name for card in seat.board.sight.hand(0)] == ["Feint"] and seat.toasts() == []
