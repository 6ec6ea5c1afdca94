"""How the table marks and explains the Dwarrowdelf cycle's smaller rules."""

import pytest

from game.content import library
from game.engine.facts import DEFEAT, IMMUNITY, LAST_IN_ORDER, LOCATING, LOST
from game.ui.screens.rules import search
from game.ui.table.explain import details
from game.ui.table.glossary import KEYWORDS


def said(seat, name):
    return details(seat.board.sight, seat.state(name))


@pytest.mark.parametrize(("threat", "cost", "badge"), [(20, 1, "Saves 3"), (21, 4, None)])
def test_a_card_that_secrecy_makes_cheaper_is_marked_in_the_hand(sit, table, threat, cost, badge):
    seat = sit(table(heroes={"aragorn": 5}, hand=["resourceful"], threat=threat).game)
    node = seat.card("Resourceful")
    assert (node.card.number("cost"), node.look.badge and node.look.badge[1]) == (cost, badge)


def test_each_card_on_a_nameless_thing_shows_its_cost(sit, table):
    t = table(staging=["nameless-thing"], deck=["beorn", "feint"], threat=40, at="encounter")
    seat = sit(t.game, until="defend")
    assert [[part.text for part in seat.card(name).walk() if part.text][-1] for name in ("Beorn", "Feint")] == [
        "6",
        "1",
    ]
    assert said(seat, "Beorn").startswith("*Taken:*")


def test_a_tentacle_marks_the_character_that_it_holds(sit, table):
    seat = sit(table(attached={"aragorn": ["grasping-tentacle"]}).game)
    assert seat.card("Aragorn").look.badge[1] == "Tentacle"
    assert "Grasping Tentacle" in said(seat, "Aragorn")


@pytest.mark.parametrize(
    ("card", "name", "terms"),
    [
        ("wild-bear", "Wild Bear", ["Ambush"]),
        ("durins-bane", "Durin's Bane", ["Regenerate", "Indestructible"]),
        ("the-nameless-fear", "The Nameless Fear", ["Immunity"]),
        ("goblin-follower", "Goblin Follower", ["The last player"]),
        ("twisting-passage", "Twisting Passage", ["Locate test"]),
        ("silent-caverns", "Silent Caverns", ["Lost"]),
    ],
)
def test_a_term_is_explained_beside_its_card_and_in_the_guide(sit, table, card, name, terms):
    notes = said(sit(table(staging=[card]).game), name)
    for term in terms:
        assert f"*{term}" in notes
        assert term.lower() in f"{search(term)[0].title} {search(term)[0].words}".lower()


def test_the_last_player_is_named(sit, table):
    seat = sit(table(staging=["goblin-follower"], others=[{}, {}]).game)
    assert "now Player 3" in said(seat, "Goblin Follower")


@pytest.mark.parametrize(
    ("turned", "caption", "result"), [("silent-caverns", "PASS", "Test passed"), ("wargs", "No PASS", "Test failed")]
)
def test_a_locate_test_shows_each_card_s_mark_and_the_result(sit, table, ui, turned, caption, result):
    seat = sit(table(hand=["feint"], encounter=["foul-air", turned], at="quest").game, until="target")
    assert "A locate test" in ui.texts()
    seat.animate()
    seat.use(seat.card("Feint"))
    assert seat.watch_for(lambda: caption in ui.texts())
    assert seat.watch_for(lambda: result in ui.texts())


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(("card", "name"), [("the-watcher", "The Watcher"), ("durins-bane", "Durin's Bane")])
def test_hovering_a_card_gives_its_keywords_rules_in_every_layout(sit, table, ui, players, card, name):
    seat = sit(table(staging=[card], damage={card: 3}, others=[{}] * (players - 1)).game, until="commit")
    seat.animate()
    ui.hover(seat.card(name))
    ui.wait(0.5)
    shown = [node.text for root in ui.app.roots() for node in root.walk()]
    assert sum(KEYWORDS["Regenerate"] in text for text in shown) == 1


def test_hovering_the_zoom_gives_the_rules_of_the_keywords_on_it(sit, table, ui):
    seat = sit(table(scenario="shadow-and-flame", staging=["durins-bane"], at="combat").game, until="defend")
    ui.hover(seat.board.zoom)
    assert ui.find(KEYWORDS["Indestructible"])


def test_a_card_in_a_pile_has_its_keywords_explained(sit, table, ui):
    seat = sit(table(encounter_discard=["wild-bear"]).game)
    ui.click(seat.board.zones.encounter_discard)
    assert ui.find(KEYWORDS["Ambush"])
    assert ui.text_faults() == []


@pytest.mark.parametrize(
    ("card", "name", "words"),
    [
        ("the-nameless-fear", "The Nameless Fear", "Immune"),
        ("durins-bane", "Durin's Bane", "Indestructible"),
        ("the-watcher", "The Watcher", "Regenerate 2"),
    ],
)
def test_an_enemy_that_is_hard_to_be_rid_of_says_so(sit, table, card, name, words):
    assert sit(table(staging=[card]).game).card(name).look.badge.words == words


def test_the_forecast_does_not_promise_to_destroy_the_indestructible(sit, table, ui):
    position = {"staging": ["durins-bane"], "damage": {"durins-bane": 26}, "heroes": ["aragorn", "gimli"]}
    seat = sit(table(scenario="shadow-and-flame", allies=["beorn"], at="combat", **position).game, until="defend")
    seat.use(seat.card("Beorn"))
    seat.pass_until("attack")
    for name in ("Aragorn", "Gimli"):
        seat.mark(seat.state(name).id)
    assert {"2 damage", "No damage destroys it"} <= set(ui.texts())


@pytest.mark.parametrize(
    ("scenario", "players", "marked"),
    [("into-the-pit", 3, True), ("into-the-pit", 1, False), ("passage-through-mirkwood", 3, False)],
)
def test_the_last_player_is_marked_where_cards_ask_for_one(sit, table, scenario, players, marked):
    zones = sit(table(scenario=scenario, others=[{}] * (players - 1)).game).board.zones
    assert zones.last.visible == marked
    assert not marked or zones.seats[-1].rect().collidepoint(zones.last.rect().center)


def test_an_ambusher_s_attack_is_not_taken_for_a_step_of_the_quest(sit, table):
    seat = sit(table(encounter=["wild-bear"], threat=40, at="quest").game, until="defend")
    assert [chevron.words for chevron in seat.board.bar.chevrons if chevron.time == "now"] == ["Quest · Attack"]


def test_a_shared_prompt_gives_a_locate_test_the_forecast_s_room(sit, table):
    t = table(hand=["feint"], encounter=["foul-air"], others=[{}], at="quest")
    assert sit(t.game, until="target").board.prompt.versus is None


def test_the_notes_on_a_card_do_not_repeat_its_own_text(sit, table):
    assert "Doors of Durin" not in said(sit(table(active="doors-of-durin").game), "Doors of Durin")


def test_the_rules_that_are_pointed_out_on_a_card_are_those_that_its_text_names():
    phrases = {IMMUNITY: "cannot be affected by player cards", LOCATING: "locate test", LOST: "*Lost:*"}
    phrases |= {LAST_IN_ORDER: "last player", DEFEAT: "players lose"}
    for info in (card.info for card in library().cards.values()):
        text = f"{info.text} {info.back_text} {info.shadow}"
        assert info.topics & phrases.keys() == {topic for topic, words in phrases.items() if words in text}, info.name


def test_a_stage_that_can_never_be_defeated_says_just_that(sit, table):
    seat = sit(table(scenario="shadow-and-flame", stage="last-lord-of-moria", staging=["durins-bane"]).game)
    assert seat.board.stage.rule.text.startswith("This stage cannot be defeated. When Durin's Bane")


def test_guessing_at_the_doors_ends_with_done(sit, table):
    seat = sit(table(active="doors-of-durin", hand=["feint", "beorn"]).game)
    for name in ("Doors of Durin", "Feint"):
        seat.use(seat.card(name))
    assert seat.board.prompt.button.text == "Done"


def test_the_card_that_vilya_turns_up_is_in_the_zoom(sit, table):
    seat = sit(table(heroes=["elrond"], attached={"elrond": ["vilya"]}, deck=["beorn"]).game)
    seat.use(seat.card("Vilya"))
    assert seat.board.zoom.shown.info.name == "Beorn"


def test_at_three_seats_a_key_opens_the_notes_that_the_zoom_has_no_room_for(sit, table, ui):
    seat = sit(table(staging=["durins-bane"], others=[{"heroes": ["eowyn"]}, {"heroes": ["gimli"]}]).game, by="keys")
    ui.steer_to(seat.card("Durin's Bane"))
    ui.wait(1)
    assert ui.app.roots()[-1].tooltip is None
    ui.key("i")
    ui.wait(1)
    assert "no amount of damage" in ui.app.roots()[-1].tooltip.words.text
    ui.key("escape")
    assert ui.top is seat.table and not seat.card("Durin's Bane").tip
