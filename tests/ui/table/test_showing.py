from itertools import combinations

import pygame
import pytest

from benchmarks.posing import MIRKWOOD, STARTERS, Pose, crowded
from game import new_game
from game.content import library
from game.engine import zones
from game.storage.files import StorageError, parse
from game.ui.scene.screen import Screen
from game.ui.table.effects import Arrow
from game.ui.table.layout import Layout, layout_for
from game.ui.table.leaflet import Leaflet
from game.ui.table.overlays import LogScreen, PileBrowser
from game.ui.table.replay import ReplayScreen
from game.ui.table.screen import TableScreen
from game.ui.widgets import Prose
from tests.support.posing import pose as position
from tests.ui.driver import SIZES

DOL_GULDUR = "escape-from-dol-guldur"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_crowded_table_is_readable_and_clickable_at_every_size(ui, sit, players):
    seat = sit(crowded(players), "commit")
    for size in SIZES if players in (1, 4) else SIZES[:1]:
        ui.resize(size)
        assert ui.text_faults() == []
        nodes = seat.board.cards.nodes.values()
        assert [
            node.text
            for node in nodes
            if seat.table.hit(node.rect().midbottom - pygame.Vector2(0, 6)) not in node.walk()
        ] == []
    for one, other in combinations(nodes, 2):
        assert not one.rect().inflate(-2, -2).colliderect(other.rect())


@pytest.mark.parametrize("players", [1, 4])
def test_the_largest_text_size_clips_nothing(ui, sit, players):
    ui.app.settings.text_size = 1.5
    ui.app.apply_settings()
    seat = sit(new_game(DOL_GULDUR, STARTERS[:players], seed=2))
    for kind in ("mulligan", "stage", "commit", "defend"):
        seat.pass_until(kind)
        assert ui.text_faults() == []


def test_a_layout_must_lie_on_the_screen(tmp_path):
    text = layout_for(1).model_copy(update={"hand": (1800, 0, 400, 100)}).model_dump_json(warnings=False)
    with pytest.raises(StorageError, match="hand"):
        parse(Layout, text.encode(), tmp_path / "table.json")


def test_side_a_tells_its_story_before_it_flips(ui, sit):
    seat = sit(Pose().game)
    assert seat.session.view(0).quest.info.story in ui.texts()
    ui.key("space")
    assert seat.board.story is None


def test_dol_guldur_shows_its_prisoner_guards_nazgul_and_what_holds_the_stage(ui, sit):
    seat = sit(new_game(DOL_GULDUR, STARTERS[:1], seed=5), "commit")
    badges = [node.look.badge[1] for node in seat.board.cards.nodes.values() if node.look.badge]
    assert {"Prisoner", "Guards"} <= set(badges)
    assert "*Held back* while there is no claimed objective in play." in seat.board.stage.rule.text
    ui.click("Set aside: Nazgûl of Dol Guldur")
    assert isinstance(ui.top, PileBrowser)
    assert "Nazgûl of Dol Guldur" in ui.texts()


def test_a_card_on_a_players_deck_lies_on_it(sit):
    pose = Pose()
    game = pose.begin()
    pose.put("Iron Shackles", zones.ATTACHED, 0)
    seat = sit(game)
    assert seat.board.zones.deck.rect().collidepoint(seat.card("Iron Shackles").center)


def test_enemies_that_will_engage_are_marked(sit):
    pose = Pose()
    pose.put("Hummerhorns", zones.STAGING)
    seat = sit(pose.begin(), "commit")
    assert seat.card("Forest Spider").look.badge[1] == "Engages"
    assert seat.card("Hummerhorns").look.badge is None


def test_hovering_explains_a_number_a_keyword_and_an_unplayable_card(ui, sit):
    pose = Pose()
    pose.hand(["Feint", "Faramir"])
    pose.put("Dwarven Axe", zones.ATTACHED, 0, pose.heroes()[0])
    seat = sit(pose.begin())
    ui.hover(seat.card("Aragorn"))
    assert seat.board.zoom.shown.info.name == "Aragorn"
    said = ui.find("*Attack 4:*").text
    assert "+1 Dwarven Axe" in said
    assert "*Sentinel:*" in said
    assert "+2  Forest Spider" in seat.board.zones.total.tip
    ui.hover(seat.card("Feint"))
    assert seat.card("Feint").tip == seat.session.why_not(seat.card("Feint").card.id) != ""


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_zoom_of_a_shared_table_covers_neither_the_prompt_nor_a_character_or_enemy(ui, sit, players):
    seat = sit(new_game(MIRKWOOD, STARTERS[:players], seed=1), "commit")
    for name in ("Aragorn", "Gimli"):
        ui.hover(seat.card(name))
        ui.wait(0.5)
        zoom = seat.board.leaflets.get("mouse", seat.board.zoom)
        assert zoom.shown.info.name == name
        cards = [node for node in seat.board.cards.children if node.card.info.type != "quest"]
        assert zoom.rect().collidelist([node.rect() for node in (seat.board.prompt, *cards)]) == -1


def test_every_card_fits_the_smallest_leaflet(ui):
    screen = ui.show(Screen(ui.app))
    leaflet, art = screen.add(Leaflet()), ui.app.art
    for card in library().cards.values():
        leaflet.show(layout_for(4).leaflets[0], card.info)
        cut = [
            node.text for node in leaflet.walk() if isinstance(node, Prose) and node.height(art, node.smallest) > node.h
        ]
        assert cut == []


def test_a_cards_name_in_the_log_can_be_hovered(ui, sit):
    sit(Pose().game, "commit")
    ui.click("Log")
    assert isinstance(ui.top, LogScreen)
    ui.hover("Forest Spider")
    assert ui.top.zoom.shown.name == "Forest Spider"
    assert ui.text_faults() == []


def _reach_revealed(ui, sit):
    pose = Pose()
    pose.hand([])
    game = pose.begin()
    pose.put("The Necromancer's Reach", zones.DECK)
    seat = sit(game, "commit")
    ui.click(seat.card("Glóin"))
    seat.animate()
    ui.key("space")
    return seat


def test_a_revealed_card_is_shown_large_before_its_damage_flies_to_what_it_hits(ui, sit):
    seat = _reach_revealed(ui, sit)
    effects, gloin = seat.board.effects, seat.card("Glóin")
    assert seat.watch_for(lambda: effects.spotlight).shown.name == "The Necromancer's Reach"
    seat.watch_for(lambda: any(isinstance(node, Arrow) for node in effects.children))
    assert gloin.card.damage == 0
    seat.watch_for(lambda: any(gloin.rect().collidepoint(node.center) and node.w == 0 for node in effects.children))
    assert gloin.card.damage == 0
    seat.watch_for(lambda: gloin.card.damage == 1)
    assert "damage" in ui.sounds


def test_input_skips_animation_but_not_past_a_revealed_card_nor_into_the_next_prompt(ui, sit):
    seat = _reach_revealed(ui, sit)
    game = seat.session.game
    ui.key("space")
    seat.watch_for(lambda: seat.board.effects.spotlight)
    ui.click(seat.card("Old Forest Road"))
    assert not seat.table.director.busy
    assert seat.session.game is game


def test_with_reduced_motion_nothing_travels_but_a_revealed_card_is_still_shown(ui, sit):
    ui.app.settings.reduced_motion = True
    seat = _reach_revealed(ui, sit)
    lit = False
    while seat.table.director.busy:
        ui.step(1 / 20)
        lit |= seat.board.effects.spotlight is not None
        assert all(node.center == pytest.approx(node.lies.center) for node in seat.board.cards.nodes.values())
    assert lit


def test_a_resize_in_the_middle_of_an_animation_leaves_the_next_prompt(ui, sit):
    seat = _reach_revealed(ui, sit)
    ui.wait(0.6)
    ui.resize((2560, 1080))
    assert seat.board.sight.prompt == seat.prompt


def test_a_finished_game_is_replayed_step_by_step_and_taken_over(ui, sit):
    seat = sit(new_game(MIRKWOOD, STARTERS[:1], seed=1), "travel")
    session = seat.session
    session.concede()
    session.seek(0)
    replay = ui.show(ReplayScreen(ui.app, session))
    ui.key("space", "space", "space")
    ui.click("Previous")
    assert (session.position, replay.board.sight.view, ui.text_faults()) == (2, session.view(0), [])
    ui.click("Take over from here")
    assert type(ui.top) is TableScreen
    assert ui.top.session.view(0) == session.view(0)


def test_a_card_discarded_from_the_top_of_a_deck_is_held_in_sight(ui, sit):
    game = position(heroes=["gimli"], allies=["zigil-miner"], deck=["gandalf", "feint"])
    seat = sit(game)
    ui.click(seat.card("Zigil Miner"))
    seat.animate()
    ui.click(seat.board.prompt.options[0])
    assert seat.watch_for(lambda: seat.board.effects.spotlight).shown.name == "Gandalf"


def test_the_next_prompt_is_not_worked_out_in_the_frame_of_a_move(ui, sit):
    assert "prompt" not in vars(_reach_revealed(ui, sit).session)
