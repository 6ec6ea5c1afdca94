"""The rules bot with the words that the packs' cards bring."""

import pytest

from game.engine import events

DWARVES = {"heroes": ["dain-ironfoot", "gimli"], "allies": ["erebor-hammersmith", "veteran-axehand"]}


def host_of(t, name):
    return t.game.info(t.game.state.host[t[name].id]).name


def test_dain_stays_ready_while_his_folk_quest(played):
    t = played(**DWARVES, staging=["the-brown-lands"], at="quest")
    assert (t["dain-ironfoot"].exhausted, t["gimli"].exhausted) == (False, True)


def test_dain_stays_ready_while_his_folk_attack(played):
    t = played(**DWARVES, engaged=["hummerhorns"], at="combat")
    assert (t["dain-ironfoot"].exhausted, t["hummerhorns"].zone) == (False, "victory")


def test_frodo_takes_a_great_blow_as_threat(played):
    t = played(heroes=["frodo-baggins", "eowyn"], allies=["faramir"], engaged=["ungoliants-spawn"], at="combat")
    assert not t.happened(events.DESTROYED)
    assert t.threat() > 20


def test_the_stargazer_sets_up_vilya(played):
    deck = ["feint", "feint", "gildor-inglorion", "feint", "snowbourn-scout"]
    t = played(heroes=["elrond"], allies=["imladris-stargazer"], attached={"elrond": ["vilya"]}, deck=deck)
    assert t["gildor-inglorion"].zone == "table"


def test_vilya_waits_until_a_tireless_elrond_has_quested(played):
    t = played(heroes=["elrond"], attached={"elrond": ["vilya", "light-of-valinor"]}, deck=["gildor-inglorion"])
    assert not t["elrond"].exhausted


def test_it_plays_secrecy_cards_while_they_are_cheap(played):
    t = played(heroes={"theodred": 1, "eowyn": 1}, hand=["resourceful"], threat=20)
    assert t["resourceful"].zone == "attached"


def test_it_takes_the_worst_card_out_of_the_wild(played):
    t = played(heroes={"beravor": 1}, hand=["out-of-the-wild"], encounter=["old-forest-road", "ungoliants-spawn"])
    assert t["ungoliants-spawn"].zone == "victory"


def test_it_looks_ahead_to_lower_its_threat_while_that_is_free(played):
    assert played(heroes=["beravor"], hand=["needful-to-know"], encounter=["the-brown-lands"]).threat() == 16


def test_a_signal_is_not_passed_back_and_forth(played):
    t = played(heroes={"aragorn": 3, "gimli": 3}, attached={"aragorn": ["dunedain-warning"]})
    assert not t.happened(events.ATTACHED)


def test_the_traveller_swaps_a_great_threat_out_of_staging(played):
    t = played(heroes={"eowyn": 2}, hand=["west-road-traveller"], active="old-forest-road", staging=["the-brown-lands"])
    assert t["the-brown-lands"].zone == "active"


def test_a_sack_goes_on_the_hero_who_is_missed_least(played):
    heroes = {"heroes": ["eowyn", "eleanor"], "attached": {"eowyn": ["steward-of-gondor"]}, "exhausted": ["eleanor"]}
    assert host_of(played(**heroes, encounter=["sacked"], at="quest"), "sacked") == "Eleanor"


def test_a_watched_hero_stays_home(played):
    t = played(heroes=["eowyn", "theodred"], attached={"theodred": ["watchful-eyes"]}, at="quest")
    assert not t["theodred"].exhausted


def test_nobody_quests_whom_the_mountain_would_leave_without_heart(played):
    peaks = {"scenario": "the-redhorn-gate", "stage": "the-mountains-peaks", "active": "caradhras"}
    t = played(**peaks, heroes=["eowyn", "theodred"], allies=["guard-of-the-citadel"], at="quest")
    assert [t[name].zone for name in ("theodred", "guard-of-the-citadel")] == ["table", "table"]


@pytest.mark.parametrize(("threat", "bought"), [(20, True), (44, False)])
def test_it_saves_for_lowering_a_high_threat(played, threat, bought):
    t = played(heroes={"eowyn": 2}, hand=["the-galadhrims-greeting", "escort-from-edoras"], threat=threat)
    assert (t["escort-from-edoras"].zone == "table") == bought


@pytest.mark.parametrize("treachery", ["fiery-sword", "leaping-flame"])
def test_it_cancels_what_makes_a_balrog_worse(played, treachery):
    bridge = {"scenario": "shadow-and-flame", "staging": ["durins-bane"], "encounter": [treachery]}
    t = played(**bridge, heroes={"eowyn": 1}, hand=["a-test-of-will"], at="quest")
    assert t["a-test-of-will"].zone == "discard"
