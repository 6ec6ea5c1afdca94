"""What a newcomer must be able to see, and what a hasty press must not cost them."""

import pytest

from game.content import library
from game.engine import zones
from game.engine.facts import Legacy, Options
from game.engine.game import Game
from game.ui.screens.end import End
from game.ui.table.glossary import KEYWORDS
from game.ui.table.replay import ReplayScreen
from game.ui.widgets import Dialog
from tests.play.playing import play_to, start
from tests.support.posing import pose


def test_space_from_habit_never_commits_nobody(ui, sit):
    seat = sit(pose(at="quest", heroes=["gimli"]))
    ui.key("space")
    assert isinstance(ui.top, Dialog)
    ui.key("space")
    assert (ui.top, seat.prompt.kind) == (seat.table, "commit")


def test_a_press_meant_to_skip_does_not_leave_an_attack_undefended(ui, sit):
    seat = sit(pose(at="encounter", heroes=["gimli"], staging=["forest-spider"], threat=20))
    seat.animate()
    ui.click(seat.card("Forest Spider"))
    seat.watch_for(lambda: not seat.table.director.busy)
    ui.key("space")
    assert seat.prompt.kind == "defend"
    ui.wait(0.5)
    ui.key("space")
    assert seat.prompt.kind != "defend"


def test_a_press_meant_to_skip_does_not_leave_the_result(ui, sit):
    seat = sit(pose(at="quest", heroes=["gimli"]))
    seat.animate()
    seat.session.concede()
    seat.table.refresh()
    ui.wait(0.1)
    ui.key("space")
    assert isinstance(ui.top, End)


def test_a_prompt_about_a_card_takes_the_zoom_from_a_pointer_left_lying(ui, sit):
    seat = sit(pose(at="quest", heroes={"eleanor": 1}, hand=["a-test-of-will"], encounter=["the-necromancers-reach"]))
    ui.click(seat.card("Eleanor"))
    ui.key("space")
    ui.hover(seat.card("Eleanor"))
    assert seat.board.zoom.shown.info.name == "The Necromancer's Reach"
    assert ui.text_faults() == []
    ui.hover(seat.card("A Test of Will"))
    assert seat.board.zoom.shown.info.name == "A Test of Will"


@pytest.mark.parametrize(("exhausted", "across", "down"), [((), 0.2, 0.9), (("aragorn",), 0.1, 0.2)])
def test_hovering_a_number_gives_its_terms(ui, sit, exhausted, across, down):
    position = {"attached": {"aragorn": ["celebrians-stone"]}, "exhausted": exhausted}
    node = sit(pose(at="quest", heroes=["aragorn", "gimli"], **position)).card("Aragorn")
    rect = node.rect()
    ui.hover((rect.x + rect.w * across, rect.y + rect.h * down))
    assert node.tip.startswith("*Willpower: 4*") and "+2  Celebrían's Stone" in node.tip
    ui.hover(node)
    assert node.tip == ""


def test_every_printed_keyword_has_its_rule():
    assert {word.split()[0].capitalize() for card in library().cards.values() for word in card.info.keywords} <= set(
        KEYWORDS
    )


def test_a_character_who_cannot_defend_shows_a_star_for_her_ability_and_no_glow(sit):
    position = {"exhausted": ["eowyn"], "hand": ["gandalf"], "engaged": ["forest-spider"]}
    look = sit(pose(at="combat", heroes=["eowyn", "gimli"], **position), "defend").card("Éowyn").look
    assert (look.glow, look.star) == ("", True)


def test_the_hand_is_fanned(sit):
    seat = sit(pose(at="quest", heroes=["gimli"], hand=["gandalf"] * 7))
    hand = sorted((n.lies.center, n.angle) for n in seat.board.cards.nodes.values() if n.lies.home == "hand")
    assert [angle for _, angle in hand] == [-3, -2, -1, 0, 1, 2, 3]
    assert hand[3][0][1] < hand[0][0][1]


def test_a_change_of_threat_floats_clear_of_the_zones_title(ui, sit):
    seat = sit(pose(at="quest", heroes=["gimli"], staging=["mountains-of-mirkwood"] * 3))
    seat.animate()
    ui.click(seat.card("Gimli"))
    ui.key("space")
    rising = seat.watch_for(lambda: next((n for n in seat.board.effects.children if n.text == "+4"), None))
    ui.wait(0.9)
    assert rising.rect().top > ui.find("Your threat").rect().bottom


def test_clues_sacks_and_wards_are_badged(sit):
    borne = {"gimli": ["signs-of-gollum"], "legolas": ["sacked"]}
    seat = sit(pose(at="quest", heroes=["gimli", "legolas"], allies=["wilyador"], attached=borne))
    assert [seat.card(name).look.badge[1] for name in ("Gimli", "Legolas", "Wilyador")] == [
        "Clue",
        "Sacked!",
        "Objective",
    ]
    assert "When Wilyador leaves play, the players lose." in seat.board.stage.rule.text


def test_an_escape_test_is_named_and_forecast(ui, sit):
    game = pose(at="quest", scenario="the-dead-marshes", heroes=["gimli", "eowyn"], staging=["gollum"])
    seat = sit(game, "target")
    ui.drag(seat.card("Éowyn"), by=(110, 0))
    assert {"An escape test", "Take the test", "Passes if Escape is below 4"} <= set(ui.texts())
    assert seat.card("Éowyn").look.badge[1] == "+4"
    assert ui.text_faults() == []


def test_a_stage_that_counts_victory_points_shows_them_from_the_start(ui, sit):
    seat = sit(pose(at="quest", scenario="the-hills-of-emyn-muil", heroes=["gimli"], staging=["amon-hen"]))
    assert "Victory 0" in ui.texts()
    assert seat.board.stage.rule.text.count("Held back") == 1


def test_the_campaign_card_is_read_first_and_its_way_to_lose_stays_in_sight(ui, sit):
    lib, options = library(), Options(legacy=Legacy(campaign="mirkwood-paths"))
    seat = sit(Game.start(lib, "passage-through-mirkwood", [lib.decks["core-spirit"]], 1, options))
    assert seat.board.zoom.shown.info.type == "campaign"
    seat.pass_until("commit")
    assert "When Mendor leaves play, the players lose." in seat.board.stage.rule.text
    assert "Campaign" in ui.texts() and not any(text.startswith("Set aside") for text in ui.texts())


def test_finished_stages_are_not_offered_as_a_pile(ui, sit):
    game = pose(at="quest", stage="a-fork-in-the-road", heroes=["gimli"], removed=["flies-and-spiders"])
    sit(game)
    assert game.state.pile(zones.REMOVED) and not any(text.startswith("Removed") for text in ui.texts())


def test_the_forecast_warns_when_failure_would_end_the_game(ui, sit):
    sit(pose(at="quest", heroes=["gimli"], staging=["mountains-of-mirkwood"], threat=48))
    assert "That reaches 50: you lose" in ui.texts()


def test_the_forecast_names_who_would_take_an_undefended_attack(ui, sit):
    sit(pose(at="combat", heroes=["gimli", "legolas"], allies=["02130"], engaged=["king-spider"]), "defend")
    assert "Gollum takes 3" in ui.texts()


def test_a_search_of_two_piles_says_which_cards_lie_in_the_discard_pile(sit):
    position = {
        "stage": "a-fork-in-the-road",
        "quest_deck": ["dont-leave-the-path"],
        "progress": {"a-fork-in-the-road": 1},
    }
    piles = {"encounter": ["blank", "king-spider"], "encounter_discard": ["forest-spider"]}
    seat = sit(pose(at="quest", heroes=["eowyn"], **position, **piles))
    seat.ui.click(seat.card("Éowyn"))
    seat.pass_until("target")
    assert (seat.card("Forest Spider").look.badge[1], seat.card("King Spider").look.badge) == ("Discarded", None)


def test_a_fallen_hero_is_shown_over_a_darkened_table(ui, sit):
    seat = sit(pose(at="combat", heroes=["eowyn", "gimli"], engaged=["king-spider"], damage={"eowyn": 2}), "defend")
    seat.animate()
    ui.click(seat.card("Éowyn"))
    seat.watch_for(lambda: "Éowyn has fallen" in ui.texts())
    assert any(node.rect().size == seat.board.rect().size for node in seat.board.effects.children)
    ui.wait(3)
    assert all(node.rect().size != seat.board.rect().size for node in seat.board.effects.children)


def test_a_replay_says_what_has_just_happened(ui):
    session = play_to(start(), "commit")
    told = [line.text for line in session.log if line.kind == "event"]
    replay = ui.show(ReplayScreen(ui.app, session))
    assert told[-1] in [node.text for node in replay.board.prompt.walk()]
