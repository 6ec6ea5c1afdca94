import json
from itertools import combinations

import pygame
import pytest

from game.content import library
from game.play.decks import saved_decks
from game.ui.screens.new_game.lobby import Lobby
from game.ui.table.screen import TableScreen
from tests.ui.screens.visiting import MIRKWOOD, lobby, menu, panel, pause, toasts, write_records

STRONG = next(iter(library().decks.values()))


def test_space_alone_leads_from_the_menu_to_a_game_and_then_back_into_it(ui):
    menu(ui)
    assert "unofficial fan project" in " ".join(ui.texts())
    ui.key("space", "space", "space")
    game = ui.top.session.game
    assert (game.scenario.slug, list(game.decks)) == (MIRKWOOD, [STRONG])
    ui.key("space")
    left_at = ui.top.session.view(0)
    menu(ui)
    ui.key("space")
    assert ui.top.session.view(0) == left_at


def test_the_first_quest_not_yet_won_is_offered_and_a_won_one_shows_its_best_score(ui):
    write_records(2)
    menu(ui)
    ui.click("New game")
    assert ui.top.company.scenario.slug == "journey-along-the-anduin"
    ui.key("page up")
    assert ui.find("Best score 100")


def test_a_quest_is_chosen_on_the_map_by_click_or_by_focus(ui):
    menu(ui)
    ui.click("New game")
    for quest, mark in ui.top.marks.items():
        ui.steer_to(mark, pad=0)
        assert quest.intro in ui.texts()
    ui.click(ui.top.marks[library().scenarios[MIRKWOOD]])
    ui.click(ui.top.marks[library().scenarios[MIRKWOOD]])
    assert isinstance(ui.top, Lobby) and ui.top.company.scenario.slug == MIRKWOOD


def test_no_marker_on_the_map_covers_another(ui):
    menu(ui)
    ui.click("New game")
    boxes = {quest.slug: mark.rect() for quest, mark in ui.top.marks.items()}
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])] == []


def test_quests_without_a_place_on_the_map_are_listed_along_its_edge(ui, monkeypatch):
    monkeypatch.setattr("game.ui.screens.new_game.chart.map_place", lambda slug: None)
    menu(ui)
    ui.click("New game")
    quest, mark = list(ui.top.marks.items())[-1]
    ui.click(mark)
    assert ui.top.company.scenario is quest and ui.text_faults() == []


def test_a_lone_player_is_warned_of_dol_guldur(ui):
    menu(ui)
    ui.click("New game")
    ui.key("page down", "page down", "space")
    advice = library().scenarios["escape-from-dol-guldur"].advice
    assert advice and advice in ui.texts()
    ui.click("Add a player")
    assert advice not in ui.texts()


def test_all_that_is_chosen_with_the_mouse_reaches_the_game(ui):
    ui.app.settings.score_rounds = ui.app.settings.open_hands = False
    screen = lobby(ui)
    ui.click("Add a bot")
    ui.click(panel(ui, 1).deck)
    ui.click("Find a deck")
    ui.type("elf-lords")
    ui.click("Elf-lords")
    ui.click(panel(ui, 0).heroes.children[2])
    ui.click(
        next(node for node in ui.top.focusables() if getattr(node, "card", None) and node.card.name == "Bilbo Baggins")
    )
    ui.click(panel(ui, 1).first)
    ui.click("Normal")
    ui.click(screen.seed.quill)
    for key in ("Clear", "4", "2", "Done"):
        ui.click(key)
    ui.click(panel(ui, 0).colour)
    ui.click("Begin")
    session, options = ui.top.session, ui.top.session.game.options
    assert (session.game.seed, options.easy, options.first_player) == (42, True, 1)
    assert not (options.score_rounds or options.open_hands)
    assert [deck.name for deck in session.game.decks] == [STRONG.name, "Elf-lords"]
    assert session.game.decks[0].heroes == (*STRONG.heroes[:2], "02001")
    assert [(seat.colour, seat.bot) for seat in session.seats] == [("green", None), ("blue", "rules")]


def test_the_learning_game_deals_no_shadows(ui):
    lobby(ui)
    ui.steer_to("Normal")
    ui.key("return", "return", "space")
    assert (ui.top.session.game.options.shadows, ui.top.session.game.options.easy) == (False, False)


@pytest.mark.parametrize("typed", ["", "abc", "1.5", "--1", "²"])
def test_a_seed_that_is_no_number_is_refused_by_name(ui, typed):
    screen = lobby(ui)
    ui.click(screen.seed)
    ui.key("end", "ctrl+backspace")
    ui.type(typed)
    ui.click("Begin")
    assert ui.top is screen and "seed must be a whole number" in toasts(ui)


def test_four_pads_take_seats_names_and_decks_without_a_mouse(ui):
    menu(ui)
    ui.pad("a", "x", pad=0)
    for pad in (1, 2, 3):
        ui.pad("a", pad=pad)
    ui.pad("a", pad=4)
    assert "Every seat is taken" in toasts(ui)
    ui.steer_to(panel(ui, 2).name, pad=2)
    ui.pad("a", pad=2)
    for letter in "Sam":
        ui.steer_to(letter, pad=2)
        ui.pad("a", pad=2)
    ui.pad("x", "start", pad=2)
    assert isinstance(ui.top, TableScreen)
    assert [seat.name for seat in ui.top.session.seats] == ["Player 1", "Player 2", "Sam", "Player 4"]
    assert len({seat.colour for seat in ui.top.session.seats}) == 4
    assert ui.app.devices.seats == {f"pad{seat}": (seat,) for seat in range(4)}


def test_one_pad_choosing_does_not_move_another_s_focus(ui):
    lobby(ui)
    ui.pad("a", pad=1)
    ui.pad("a", pad=2)
    ui.steer_to(panel(ui, 1).colour, pad=1)
    ui.pad("rightshoulder", pad=2)
    assert ui.focused(1) is panel(ui, 1).colour
    assert ui.top.places[2].deck == list(library().decks.values())[3]


def test_one_device_may_hold_several_seats(ui):
    lobby(ui)
    ui.click("Add a player")
    assert ui.app.devices.seats == {}
    ui.pad("a", pad=5)
    ui.steer_to("Add a player", pad=5)
    ui.pad("a", pad=5)
    assert ui.app.devices.seats == {"mouse": (0, 1), "keyboard": (0, 1), "pad5": (2, 3)}


def test_the_keyboard_joins_a_table_that_a_pad_began(ui):
    menu(ui)
    ui.pad("a", "x")
    ui.key("return")
    assert isinstance(ui.top, Lobby)
    assert ui.app.devices.seats == {"pad0": (0,), "mouse": (1,), "keyboard": (1,)}


def test_a_pad_leaves_its_seat_with_back_and_keeps_its_choices_when_unplugged(ui):
    screen = lobby(ui)
    ui.pad("a", "b", pad=1)
    assert ui.top is screen and len(screen.places) == 1
    ui.pad("a", "rightshoulder", pad=1)
    deck = screen.places[1].deck
    ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    ui.pad("a", pad=2)
    assert [(place.holder, place.deck) for place in screen.places[1:]] == [("pad2", deck)]


def test_clashing_heroes_are_explained_hold_the_game_back_and_are_mended(ui):
    screen = lobby(ui)
    ui.click("Add a player")
    ui.click(panel(ui, 1).deck)
    ui.click("Find a deck")
    ui.type("SPIRIT eowyn")
    ui.click("Spirit starter")
    assert ui.find("Player 1 has Éowyn too")
    ui.key("space")
    assert ui.top is screen
    ui.click(panel(ui, 1).mend)
    ui.key("space")
    first, second = ui.top.session.game.decks
    assert first == STRONG and not set(first.heroes) & set(second.heroes)


def test_a_hero_at_the_table_cannot_be_swapped_in(ui):
    lobby(ui)
    ui.click(panel(ui, 0).heroes.children[0])
    picker = ui.top
    ui.click(
        next(node for node in picker.focusables() if getattr(node, "card", None) and node.card.code == STRONG.heroes[1])
    )
    assert ui.top is picker and "already goes with Player 1" in toasts(ui)


def test_a_dropped_deck_takes_the_seat_and_is_offered_from_then_on(ui, tmp_path):
    path = tmp_path / "deck.json"
    path.write_text(json.dumps({"name": "Dropped", "heroes": {"01001": 1}, "slots": {"01001": 1, "01013": 3}}))
    screen = lobby(ui)
    ui.drop_file(path)
    assert screen.places[0].deck == saved_decks()[0].draft.deck
    lobby(ui)
    ui.click(panel(ui, 0).deck)
    ui.click("Dropped")
    ui.key("space")
    assert ui.top.session.game.decks[0].heroes == ("01001",)


def test_a_deck_edited_from_the_lobby_comes_back_to_its_seat(ui):
    screen = lobby(ui)
    ui.click(panel(ui, 0).deck)
    ui.click("Edit this deck")
    ui.click(ui.top.pool.tiles["01018"])
    ui.click("Back")
    assert ui.top is screen and screen.places[0].deck.cards == STRONG.cards | {
        "01018": STRONG.cards.get("01018", 0) + 1
    }


def test_a_seat_changes_hands_in_the_middle_of_a_game(ui):
    table = pause(ui, 3)
    ui.click("Seats")
    ui.pad("a", pad=1)
    ui.click(ui.top.panels[2].name)
    ui.type("ie")
    while ui.top.places[0].holder != "search":
        ui.click(ui.top.panels[0].holder)
    ui.click("Play on")
    assert [(seat.name, seat.bot) for seat in table.session.seats] == [
        ("Ann", "search"),
        ("Ann", None),
        ("Annie", None),
    ]
    assert ui.app.devices.seats == {"pad1": (1,), "mouse": (2,), "keyboard": (2,)}


def two_pads_at_the_table(ui):
    menu(ui)
    ui.pad("a", "x")
    ui.pad("a", "x", pad=1)
    return ui.top


def test_an_unplugged_pad_pauses_the_game_and_any_other_takes_over(ui):
    table = two_pads_at_the_table(ui)
    before = table.session.view(0)
    ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    assert ui.find("The gamepad of Player 2 is unplugged")
    ui.pad("a", "x", pad=2)
    assert ui.top is table and table.session.view(0) == before
    assert ui.app.devices.seats == {"pad0": (0,), "pad2": (1,)}


def test_a_seat_left_without_its_pad_falls_to_the_mouse_and_keys(ui):
    two_pads_at_the_table(ui)
    ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    ui.click("Play on")
    assert ui.app.devices.seats == {"mouse": (0,), "keyboard": (0,), "pad1": (1,)}


def test_a_pad_without_a_seat_makes_no_move(ui):
    table = two_pads_at_the_table(ui)
    before = table.session.view(0)
    ui.pad("x", "x", pad=7)
    assert table.session.view(0) == before and "Every seat has a gamepad" in toasts(ui)
