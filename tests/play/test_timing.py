"""No idle click, and no lost chance."""

import pytest

from game.content import library
from game.engine.dsl import HERO, PHASE_END, Action, Gains, one
from game.play.purposes import Purpose, purposes

SPIDER = {"engaged": ["forest-spider"]}


def test_a_round_with_nothing_to_use_asks_only_for_the_players_own_moves(seated):
    t = seated(at="resource", heroes=["gimli"], staging=["old-forest-road", "forest-spider"], threat=30)
    assert t.stops() == ["commit", "travel", "defend", "attack"]


def test_feint_stops_once_shadows_are_dealt_and_nowhere_else(seated):
    t = seated(heroes={"gimli": 1}, hand=["feint"], **SPIDER)
    assert t.stops() == ["commit", "6.2", "defend", "attack"]


def test_feint_stops_again_before_a_second_enemy_attacks(seated):
    t = seated(at="combat", heroes={"gimli": 1}, hand=["feint"], engaged=["forest-spider", "dol-guldur-orcs"])
    assert (t.at, t.offered()) == ("enemy", ["feint"])
    t.choose("dol-guldur-orcs")
    t.press()
    assert t.at == "6.4.3"
    t.choose("feint", on="forest-spider")
    assert (t.at, t["gimli"].damage) == ("attack", 2)


def test_sneak_attack_is_at_hand_before_committing_defending_and_attacking(seated):
    t = seated(heroes={"aragorn": 1}, hand=["sneak-attack", "guard-of-the-citadel"], **SPIDER)
    for kind in ("commit", "defend", "attack"):
        assert (t.at, t.offered()) == (kind, ["sneak-attack"])
        t.press()


def test_sneak_attack_stops_for_a_defender_and_an_attacker_when_nobody_is_ready(seated):
    t = seated(at="combat", heroes={"aragorn": 1}, exhausted=["aragorn"], hand=["sneak-attack", "gandalf"], **SPIDER)
    assert t.stops()[:2] == ["6.4b", "6.4.3"]


def test_sneak_attack_stops_after_staging_when_its_ally_can_sway_the_quest(seated):
    position = {"at": "quest", "heroes": {"aragorn": 1}, "encounter": ["forest-spider"]}
    assert "3.3" in seated(hand=["sneak-attack", "gandalf"], **position).stops()
    assert "3.3" not in seated(hand=["sneak-attack", "guard-of-the-citadel"], **position).stops()


@pytest.mark.parametrize("setting", ["always", "never"])
def test_a_usable_cancel_always_asks(seated, setting):
    responses = dict.fromkeys(library().cards, setting)
    t = seated({"responses": responses}, heroes={"dunhere": 1}, hand=["a-test-of-will"], encounter=["evil-storm"])
    t.press()
    assert (t.at, t.offered()) == ("response", ["a-test-of-will"])
    assert t.session.response_mode(t.id("a-test-of-will")) is None


def test_a_shadow_cancel_asks(seated):
    t = seated(at="combat", heroes={"dunhere": 1}, hand=["hasty-stroke"], encounter=["dol-guldur-orcs"], **SPIDER)
    t.choose("dunhere")
    assert (t.at, t.offered()) == ("response", ["hasty-stroke"])


@pytest.mark.parametrize(
    "position",
    [
        {"heroes": ["eowyn"], "hand": ["feint"]},
        {"heroes": ["aragorn"], "allies": ["faramir"]},
        {"heroes": ["aragorn"], "hand": ["feint"], "attached": {"aragorn": ["protector-of-lorien"]}},
        {"heroes": {"glorfindel": 1}, "hand": ["radagasts-cunning"], "encounter": ["forest-spider"]},
        {"heroes": {"glorfindel": 1}, "hand": ["secret-paths"], "encounter": ["old-forest-road"]},
        {"heroes": {"dunhere": 0, "gimli": 1}, "hand": ["quick-strike"], "encounter": ["eastern-crows"]},
    ],
)
def test_what_sways_the_quest_stops_after_staging(seated, position):
    t = seated(**position)
    t.send(list(position["heroes"])[-1])
    assert t.at == "3.3"


def test_a_willpower_boost_for_someone_who_stayed_home_does_not_stop(seated):
    assert seated(heroes=["eowyn"], hand=["feint"]).stops() == ["commit"]


def test_another_players_card_stops_for_whoever_can_use_it(seated):
    t = seated(heroes=["eowyn"], others=[{"heroes": ["gimli"], "hand": ["feint"]}])
    t.send("eowyn")
    t.press()
    assert (t.at, t.prompt.player, t.offered(1), t.offered(0)) == ("3.3", 1, ["eowyn"], [])


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("steward-of-gondor", {"attached": {"aragorn": ["steward-of-gondor"]}}),
        ("beravor", {"heroes": ["beravor"]}),
        ("gleowine", {"allies": ["gleowine"]}),
        ("denethor", {"heroes": ["denethor"]}),
    ],
)
def test_cards_and_resources_are_offered_in_planning_and_again_before_the_use_is_lost(seated, name, position):
    t = seated(**position)
    assert (t.at, t.offered()) == ("planning", [name])
    assert t.stops() == ["planning", "commit", "6.2"]


def test_a_used_steward_stops_nothing(seated):
    t = seated(attached={"aragorn": ["steward-of-gondor"]})
    t.choose("steward-of-gondor")
    assert t.stops() == ["commit"]


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("glorfindel", {"heroes": {"glorfindel": 1}}),
        ("daughter-of-the-nimrodel", {"heroes": ["glorfindel"], "allies": ["daughter-of-the-nimrodel"]}),
        ("self-preservation", {"heroes": ["glorfindel"], "attached": {"glorfindel": ["self-preservation"]}}),
    ],
)
def test_healing_is_at_hand_before_the_quest_and_stops_before_the_use_is_lost(seated, name, position):
    t = seated(damage={"glorfindel": 2}, **position)
    assert t.offered() == [name]
    assert t.stops() == ["commit", "6.2"]


@pytest.mark.parametrize(("damage", "stops"), [(4, True), (3, False)])
def test_healing_stops_before_a_blow_only_if_it_saves_a_life(seated, damage, stops):
    t = seated(at="combat", heroes={"glorfindel": 1}, damage={"glorfindel": damage}, **SPIDER)
    t.choose("glorfindel")
    assert (t.at == "6.4.2") == stops


def test_unexpected_courage_stops_to_defend_and_to_attack_and_not_without_enemies(seated):
    position = {"heroes": ["gimli"], "attached": {"gimli": ["unexpected-courage"]}}
    t = seated(**position, **SPIDER)
    t.send("gimli")
    assert t.stops() == ["6.4b", "6.4.3"]
    t = seated(**position)
    t.send("gimli")
    assert t.round == 2


def test_unexpected_courage_does_not_stop_once_every_enemy_has_been_attacked(seated):
    t = seated(at="combat", heroes=["gimli", "thalin"], attached={"gimli": ["unexpected-courage"]}, **SPIDER)
    t.choose("thalin")
    t.send("gimli")
    assert t.round == 2


def test_unexpected_courage_stops_when_it_frees_an_ability_or_pays_for_travel(seated):
    t = seated(heroes=["denethor"], attached={"denethor": ["unexpected-courage"]}, at="quest")
    t.send("denethor")
    assert t.stops() == ["6.2"]
    t = seated(heroes=["gimli"], attached={"gimli": ["unexpected-courage"]}, staging=["great-forest-web"])
    t.send("gimli")
    assert t.offered() == ["unexpected-courage"]
    t.choose("unexpected-courage")
    assert t.at == "travel"


def test_quick_strike_is_at_hand_before_the_enemy_strikes(seated):
    t = seated(at="combat", heroes={"gimli": 1}, hand=["quick-strike"], engaged=["eastern-crows"])
    assert (t.at, t.offered()) == ("defend", ["quick-strike"])
    t.choose("quick-strike")
    assert (t.round, t["gimli"].damage, t.session.view(0).players[0].engaged) == (2, 0, ())


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("stand-together", {"heroes": ["gimli", "thalin"]}),
        ("rain-of-arrows", {"heroes": {"legolas": 1}}),
        ("stand-and-fight", {"heroes": {"dunhere": 2}, "discard": ["guard-of-the-citadel"]}),
        ("ever-vigilant", {"heroes": {"aragorn": 1}, "allies": ["beorn"], "exhausted": ["beorn"]}),
        ("grim-resolve", {"heroes": {"aragorn": 5}, "exhausted": ["aragorn"]}),
        ("common-cause", {"heroes": ["aragorn", "gimli"], "exhausted": ["gimli"]}),
        ("a-light-in-the-dark", {"heroes": {"dunhere": 2}}),
        ("thicket-of-spears", {"heroes": {"gimli": 1, "legolas": 1, "thalin": 1}}),
    ],
)
def test_what_meets_an_attack_is_offered_before_the_defender_is_declared(seated, name, position):
    t = seated(at="combat", hand=[name], **position, **SPIDER)
    assert name in t.offered()
    assert t.at in ("6.2", "6.4b", "defend")


def test_a_combat_boost_stops_only_where_it_changes_the_damage(seated):
    t = seated(at="combat", heroes={"gimli": 1, "legolas": 0}, hand=["blade-mastery"], **SPIDER)
    t.choose("gimli")  # his defense holds
    assert t.at == "attack"
    t.send("legolas")  # and the spider would live
    assert t.at == "6.8.2"

    t = seated(at="combat", heroes={"legolas": 1}, hand=["blade-mastery"], **SPIDER)
    t.choose("legolas")
    assert t.at == "6.4.2"


def test_lowering_threat_stops_before_engagement_checks_if_it_keeps_an_enemy_off(seated):
    position = {"at": "encounter", "heroes": {"dunhere": 3}, "hand": ["the-galadhrims-greeting"]}
    assert "5.2" in seated(threat=30, staging=["hill-troll"], **position).stops()
    assert "5.2" not in seated(threat=40, staging=["hill-troll"], **position).stops()


def test_lowering_threat_stops_before_a_player_is_eliminated(seated):
    position = {"heroes": {"dunhere": 3}, "hand": ["the-galadhrims-greeting"]}
    assert seated(at="quest", threat=48, encounter=["necromancers-pass"], **position).stops() == ["commit", "3.3"]
    assert seated(at="combat", threat=49, **position).stops() == ["6.2"]


def test_a_free_objective_can_be_claimed_in_planning_and_before_the_quest_resolves(seated):
    t = seated(scenario="escape-from-dol-guldur", staging=["shadow-key"])
    assert t.offered() == ["shadow-key"]
    assert t.stops()[:3] == ["planning", "commit", "3.3"]


def test_a_stop_tells_nothing_of_hidden_cards(seated):
    position = {"at": "combat", "heroes": {"gimli": 1}, "hand": ["quick-strike"], "engaged": ["hill-troll"]}
    tables = [seated(encounter=[shadow], **position) for shadow in ("dol-guldur-orcs", "old-forest-road")]
    assert len({(t.at, tuple(t.offered())) for t in tables}) == 1


def test_every_action_has_a_known_purpose():
    actions = [(card.name, a) for card in library().cards.values() for a in card.abilities if isinstance(a, Action)]
    assert [name for name, action in actions if Purpose.UNKNOWN in purposes(action)] == []


def test_an_action_of_a_kind_never_seen_is_not_taken_for_useless():
    assert Purpose.UNKNOWN in purposes(Action(Gains(one(HERO), "Winged", until=PHASE_END)))


def test_a_lone_enemy_that_engages_anyway_is_not_offered(seated):
    position = {"at": "encounter", "heroes": ["gimli"], "staging": ["forest-spider"]}
    assert seated(threat=24, **position).at == "engage"
    t = seated(threat=25, **position)
    assert (t.at, [skipped.kind for skipped in t.session.skipped]) == ("defend", ["engage"])


@pytest.mark.parametrize(("friend", "asked"), [("beravor", True), ("gimli", False)])
def test_an_empty_planning_turn_waits_while_a_friend_could_draw_for_it(seated, friend, asked):
    t = seated(at="resource", heroes=["aragorn"], others=[{"heroes": [friend]}])
    assert ((t.at, t.prompt.player) == ("planning", 0)) == asked
    if asked:
        assert t.offered(1) == ["beravor"]


def after_the_blow(seated, hand, heroes=None, **position):
    """The stops that follow a lone defender's."""
    t = seated(at="combat", heroes=heroes or {"aragorn": 2}, hand=hand, **SPIDER | position)
    t.choose("aragorn")
    return [stop for stop in t.stops() if stop != "6.4.2"] if t.round == 1 else []


@pytest.mark.parametrize(
    ("hand", "stops"),
    [
        (["guard-of-the-citadel"], []),  # 1 attack against 1 defense
        (["snowbourn-scout"], []),
        (["veteran-axehand"], ["6.4.3"]),
        (["guard-of-the-citadel", "for-gondor"], ["6.4.3"]),
        (["guard-of-the-citadel", "guard-of-the-citadel", "sneak-attack"], ["6.4.3"]),
    ],
)
def test_sneak_attack_stops_after_the_blow_only_if_its_ally_could_hurt_the_enemy(seated, hand, stops):
    assert after_the_blow(seated, ["sneak-attack", *hand]) == stops


@pytest.mark.parametrize(("ally", "stops"), [("veteran-axehand", False), ("gandalf", True)])
def test_sneak_attack_stops_after_the_last_attack_only_for_what_its_ally_does_on_entering(seated, ally, stops):
    t = seated(at="combat", heroes={"aragorn": 1, "thalin": 0}, hand=["sneak-attack", ally], **SPIDER)
    t.choose("aragorn")
    t.send("thalin")
    assert (t.at == "6.8.3") == stops


def test_sneak_attack_stops_when_its_ally_could_put_off_elimination(seated):
    position = {"at": "combat", "heroes": {"aragorn": 1}, "threat": 49}
    assert seated(hand=["sneak-attack", "gandalf"], **position).stops() == ["6.2"]


def test_a_once_a_round_supply_waits_for_the_last_window_of_the_round(seated):
    t = seated(at="combat", heroes={"aragorn": 2, "bifur": 0}, exhausted=["bifur"], **SPIDER)
    t.choose("aragorn")
    assert t.at == "7.4"
    t.choose("bifur")
    t.choose("bifur")
    assert (t.round, t["bifur"].resources) == (2, 3)


def test_a_supply_stops_after_the_blow_if_it_would_pay_for_a_timely_action(seated):
    heroes = {"aragorn": 1, "bifur": 0}
    position = {"exhausted": ["bifur"], "engaged": ["forest-spider"], "staging": ["hill-troll"]}
    assert after_the_blow(seated, ["infighting"], heroes, damage={"hill-troll": 4}, **position)[0] == "6.4.3"
