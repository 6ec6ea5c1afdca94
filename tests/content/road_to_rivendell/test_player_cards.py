import pytest

from tests.support.table import names


def test_elladan_attacks_better_beside_his_brother_and_pays_to_stay_ready(table):
    assert table(heroes=["elladan"])["elladan"].attack == 1
    t = table(heroes={"elladan": 1, "elrohir": 0}, engaged=["king-spider"], at="combat")
    t.defend("king-spider", by="elrohir")
    t.attack("king-spider", by="elladan")
    t.respond("elladan")
    t.pass_until("6.8.3")
    assert (t["elladan"].exhausted, t["elladan"].resources, t["king-spider"].damage) == (False, 0, 2)


def test_dunedain_wanderer_comes_cheap_in_secret_and_guards_a_friend(table):
    t = table(heroes={"gloin": 2}, hand=["dunedain-wanderer"], others=[{"engaged": ["dol-guldur-orcs"]}])
    t.play("dunedain-wanderer")
    t.defend("dol-guldur-orcs", by="dunedain-wanderer")
    assert (t["gloin"].resources, t["dunedain-wanderer"].exhausted) == (0, True)


def test_lure_of_moria_readies_every_dwarf(table):
    everybody = ["aragorn", "gimli", "bombur"]
    t = table(
        heroes={"aragorn": 3},
        allies=["bombur"],
        others=[{"heroes": ["gimli"]}],
        exhausted=everybody,
        hand=["lure-of-moria"],
    )
    t.play("lure-of-moria")
    assert [t[name].exhausted for name in everybody] == [True, False, False]


def test_rivendell_blade_opens_a_guard_for_the_phase_even_from_afar(table):
    t = table(
        allies=["beorn"],
        others=[{"heroes": ["legolas"]}],
        attached={"legolas": ["rivendell-blade"]},
        engaged=["hill-troll"],
        at="combat",
    )
    t.defend("hill-troll", by="beorn")
    t.attack("hill-troll", by="aragorn")
    t.pick("legolas")
    t.pass_until("refresh")
    assert (t["hill-troll"].damage, t["hill-troll"].defense) == (6 - 1, 3)


def test_hail_of_stones_deals_one_for_each_character_exhausted(table):
    t = table(
        heroes={"gimli": 1},
        allies=["beorn", "faramir", "bombur"],
        exhausted=["bombur"],
        hand=["hail-of-stones"],
        staging=["hill-troll"],
    )
    t.play("hail-of-stones")
    assert [option.number for option in t.decision.options] == [1, 2, 3]
    t.answer(number=2, pick=["beorn", "gimli"])
    assert (t["hill-troll"].damage, t["beorn"].exhausted, t["gimli"].exhausted, t["faramir"].exhausted) == (
        2,
        True,
        True,
        False,
    )


def test_rider_of_the_mark_rides_to_a_friend_once_a_round_and_strips_a_shadow(table):
    friend = {"heroes": {"eleanor": 1}, "engaged": ["king-spider"]}
    t = table(heroes={"dunhere": 1}, allies=["rider-of-the-mark"], others=[friend], at="combat")
    t.use("rider-of-the-mark")
    t.respond("rider-of-the-mark", by=1)
    assert (t["rider-of-the-mark"].controller, t["king-spider"].shadows) == (1, ())
    assert (t.decision.player, t.offered) == (1, [])


def test_song_of_earendil_draws_a_card_and_shoulders_a_friends_threat(table):
    t = table(heroes={"eowyn": 1, "gimli": 0}, hand=["song-of-earendil"], others=[{}], encounter=["upper-hall"])
    t.play("song-of-earendil")
    t.respond("song-of-earendil")
    assert (t.hand(), names(t["eowyn"].attachments)) == (["filler"], ["song-of-earendil"])
    t.respond("song-of-earendil")
    assert (t.threat(0), t.threat(1), t.decision.kind) == (23, 21, "action")


@pytest.mark.parametrize(("location", "threat"), [("upper-hall", 0), ("gladden-fields", 2)])
def test_bombur_knows_his_way_underground(table, location, threat):
    t = table(allies=["bombur"], staging=[location])
    t.use("bombur")
    assert t.view.staging_threat == threat
    t.pass_until("quest")
    assert t.view.staging_threat == 3


def test_out_of_the_wild_banishes_a_card_worth_nothing_and_itself(table):
    deck = ["cave-torch", "hill-troll", "cave-in", "upper-hall", "gladden-fields", "goblin-scout"]
    t = table(heroes={"denethor": 1}, hand=["out-of-the-wild"], encounter=deck)
    t.play("out-of-the-wild")
    assert t.offered == ["cave-in", "upper-hall"]
    t.pick("cave-in")
    assert (names(t.view.victory_display), t["upper-hall"].zone) == (["cave-in", "out-of-the-wild"], "hidden")


def test_the_end_comes_after_a_dwarf_leaves_play(shadowed):
    t = shadowed(
        "blank", by="zigil-miner", allies=["zigil-miner"], hand=["the-end-comes"], encounter_discard=["cave-in"]
    )
    t.respond("the-end-comes")
    assert (t.view.encounter_discard, t["cave-in"].zone) == ((), "hidden")
