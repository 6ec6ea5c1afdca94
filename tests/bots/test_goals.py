"""The rules bot follows each kind of goal that a scenario can declare."""

import pytest

from game.bots.players import make_bot
from game.bots.rules import best_move
from game.engine import events

RHOSGOBEL = {"scenario": "a-journey-to-rhosgobel", "stage": "radagasts-request"}
CARROCK = {"scenario": "conflict-at-the-carrock"}
FLIGHT = {"scenario": "flight-from-moria", "staging": ["the-nameless-fear"]}
LAKE = {"scenario": "the-watcher-in-the-water", "stage": "the-seething-lake", "active": "doors-of-durin"}
BRIDGE = {"scenario": "shadow-and-flame", "staging": ["durins-bane"]}


def cards_of(t, kind):
    return [t.game.info(event.card).name for event in t.happened(kind)]


@pytest.mark.parametrize(("attached", "sought"), [({}, True), ({"eowyn": ["signs-of-gollum"]}, False)])
def test_it_seeks_a_clue_until_it_has_one(played, attached, sought):
    t = played(
        scenario="the-hunt-for-gollum",
        stage="a-new-terror-abroad",
        heroes=["eowyn"],
        attached=attached,
        encounter=["the-eaves-of-mirkwood", "signs-of-gollum"],
        at="quest",
    )
    assert (cards_of(t, events.REVEALED)[0] == "Signs of Gollum") == sought


def test_it_spends_one_card_for_each_letter_that_could_open_the_doors(played):
    t = played(**LAKE, hand=["wandering-took", "will-of-the-west", "feint"], encounter=["wargs"], at="combat")
    assert t["doors-of-durin"].zone == "victory"
    assert len(t.hand()) == 2
    assert t["feint"].zone == "hand"


def test_it_spares_a_hero_to_cut_a_friend_loose(played):
    t = played(**LAKE, heroes=["eowyn", "glorfindel"], staging=["perilous-swamp"], encounter=["wrapped"], at="quest")
    assert cards_of(t, events.COMMITTED) == ["Éowyn"]
    assert t.game.state.host[t["wrapped"].id] == t["eowyn"].id


def test_it_hides_from_the_trolls_rather_than_draw_cards(played):
    t = played(**CARROCK, heroes={"aragorn": 5}, hand=["gandalf"], set_aside=["louis"], threat=31)
    assert t.threat() == 26


def test_it_lingers_before_the_trolls_while_its_army_is_small(played):
    t = played(**CARROCK, heroes=["eowyn", "glorfindel", "aragorn"], progress={"grimbeorns-quest": 2}, at="quest")
    assert not t.happened(events.STAGE_DEFEATED)


def test_it_slays_first_the_troll_who_raises_threat(played):
    army = {"heroes": ["gimli", "legolas", "aragorn"], "allies": ["beorn", "winged-guardian", "snowbourn-scout"]}
    wounds = {"louis": 3, "rupert": 3}
    t = played(**CARROCK, **army, stage="against-the-trolls", engaged=["rupert", "louis"], damage=wounds, at="combat")
    assert (t["louis"].zone, t["rupert"].zone) == ("discard", "engaged")


def test_it_keeps_the_wounded_eagle_from_questing_and_defending(played):
    position = {**RHOSGOBEL, "heroes": ["aragorn"], "allies": ["wilyador", "snowbourn-scout"]}
    assert "Wilyador" not in cards_of(played(**position, staging=["forest-grove"], at="quest"), events.COMMITTED)
    assert played(**position, engaged=["ungoliants-spawn"], at="combat")["wilyador"].damage == 0


@pytest.mark.parametrize(("wounds", "left"), [(2, 2), (8, 3)])
def test_it_keeps_a_cure_until_the_eagle_needs_all_of_it(played, wounds, left):
    damage = {"wilyador": wounds, "beravor": 3}
    t = played(**RHOSGOBEL, heroes={"beravor": 2}, allies=["wilyador"], hand=["lore-of-imladris"], damage=damage)
    assert (t["wilyador"].damage, t["beravor"].damage) == (left, 3)


def test_it_does_not_lose_a_hero_to_heal_one_wound(played):
    t = played(**RHOSGOBEL, heroes={"glorfindel": 3, "gimli": 0}, allies=["wilyador"], damage={"wilyador": 6})
    assert t["glorfindel"].zone == "table"


def test_it_does_not_return_to_rhosgobel_without_athelas(played):
    party = {"heroes": ["eowyn", "glorfindel", "aragorn"], "allies": ["wilyador"]}
    t = played(**RHOSGOBEL, **party, damage={"wilyador": 6}, progress={"radagasts-request": 6}, at="quest")
    assert t.outcome is None


def test_it_hurries_with_one_whom_it_would_otherwise_keep_home(played):
    position = {
        "heroes": ["eowyn", "glorfindel"],
        "engaged": ["forest-spider"],
        "allies": ["snowbourn-scout"],
        "at": "quest",
    }
    unhurried = played(**position, scenario="the-long-dark")
    hurried = played(**position, scenario="road-to-rivendell")
    assert (cards_of(unhurried, events.COMMITTED), cards_of(hurried, events.COMMITTED)) == (
        ["Éowyn"],
        ["Éowyn", "Glorfindel"],
    )


@pytest.mark.parametrize(("stage", "bypassed"), [("heading-up", True), ("blocked-by-shadow", False)])
def test_it_bypasses_all_but_a_way_out(played, stage, bypassed):
    t = played(**FLIGHT, stage=stage, quest_deck=["heading-down"], at="combat")
    assert bool(t.happened(events.STAGE_BYPASSED)) == bypassed


def test_it_stays_at_the_pit_until_the_balrog_is_in_it(played):
    party = {"heroes": ["eowyn", "glorfindel", "aragorn"], "stage": "last-lord-of-moria", "threat": 0}
    t = played(**BRIDGE, **party, active="dark-pit", progress={"dark-pit": 7}, at="quest")
    assert t["dark-pit"].zone == "active"


def test_it_quests_with_everyone_where_failure_loses_the_game(played):
    party = {"heroes": ["eowyn", "gimli", "legolas"], "allies": ["gollum"], "engaged": ["forest-spider"]}
    staging = ["the-brown-lands", "old-forest-road"]
    t = played(scenario="return-to-mirkwood", stage="escape-attempt", **party, staging=staging, at="quest")
    assert t.outcome is None


def test_it_quests_in_strength_for_a_face_down_stage_that_may_be_the_way_out(table):
    party = {"heroes": ["eowyn", "glorfindel", "aragorn"]}
    t = table(**FLIGHT, **party, stage="heading-up", quest_deck=["heading-down"] * 2, at="combat")
    bot = make_bot("rules", 0)
    while t.decision.kind != "commit":
        t.choose(bot(t.game))
    assert len(best_move(t.game.state)) == len(["eowyn", "glorfindel", "aragorn", "done"])
