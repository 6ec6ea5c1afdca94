from game.engine import zones as z
from game.engine.rules.moving import move
from tests.bots.playing import play_phase, zone
from tests.support.posing import find, pose

DUNGEON = "escape-from-dol-guldur"


def test_the_one_ally_of_the_round_is_left_to_whoever_holds_the_best():
    game = pose(
        scenario=DUNGEON,
        heroes={"aragorn": 2},
        hand=["guard-of-the-citadel"],
        others=[{"heroes": {"eleanor": 4}, "hand": ["northern-tracker"]}],
        staging=["great-forest-web", "necromancers-pass"],
    )
    s = play_phase(game)
    assert (zone(s, "guard-of-the-citadel"), zone(s, "northern-tracker")) == (z.HAND, z.TABLE)


def test_a_burden_that_raises_threat_goes_to_the_player_with_the_lowest():
    game = pose(
        scenario=DUNGEON,
        heroes=["aragorn"],
        threat=40,
        others=[{"heroes": ["beravor"], "threat": 25}],
        staging=["dungeon-torch"],
        progress={"the-necromancers-tower": 9},
    )
    s = play_phase(game)
    assert s.host[find(s, "dungeon-torch")] == find(s, "beravor")


def test_an_archer_stays_home_for_another_players_fight():
    game = pose(
        at="quest",
        heroes=["eowyn", "legolas"],
        others=[{"heroes": ["denethor"], "engaged": ["forest-spider"]}],
    )
    s = play_phase(game)
    assert (s.exhausted[find(s, "eowyn")], s.exhausted[find(s, "legolas")]) == (1, 0)


def test_the_quester_goes_when_another_player_can_take_the_coming_enemy():
    game = pose(at="quest", heroes=["eowyn"], staging=["dol-guldur-orcs"], others=[{"heroes": ["gimli", "denethor"]}])
    s = play_phase(game)
    assert s.exhausted[find(s, "eowyn")]


def test_a_card_that_pays_for_itself_is_bought_first():
    game = pose(heroes={"aragorn": 2}, hand=["guard-of-the-citadel", "steward-of-gondor"])
    s = play_phase(game)
    assert (zone(s, "steward-of-gondor"), zone(s, "guard-of-the-citadel")) == (z.ATTACHED, z.TABLE)


def test_a_hero_is_kept_ready_for_the_journey_to_a_guarded_objective():
    game = pose(
        at="quest", scenario=DUNGEON, heroes=["eowyn", "theodred"], staging=["great-forest-web", "dungeon-torch"]
    )
    s = game.state
    move(s, find(s, "dungeon-torch"), z.GUARDED, host=find(s, "great-forest-web"))
    play_phase(game)
    assert (s.exhausted[find(s, "eowyn")], s.exhausted[find(s, "theodred")]) == (1, 0)


def test_a_captain_stays_to_cheer_a_large_party_on():
    allies = ["faramir", *["guard-of-the-citadel"] * 3]
    game = pose(at="quest", heroes=["eowyn"], allies=allies, staging=["necromancers-pass", "great-forest-web"])
    s = play_phase(game)
    assert s.progress[s.pile(z.QUEST)[0]] == (4 + 1 + 1 + 1) + 4 - (3 + 2)


def test_a_dropped_burden_is_left_lying_once_it_is_not_needed():
    game = pose(
        scenario=DUNGEON,
        stage="out-of-the-dungeons",
        staging=["dungeon-torch", "nazgul-of-dol-guldur"],
        progress={"out-of-the-dungeons": 7},
    )
    assert zone(play_phase(game), "dungeon-torch") == z.STAGING
