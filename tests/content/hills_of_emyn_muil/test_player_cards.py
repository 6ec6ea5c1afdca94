import pytest

from game.engine import events
from game.engine.queries import TAKING_RESTRICTED, forbidden
from tests.support.table import names


def test_brand_readies_a_character_of_the_player_whose_enemy_he_kills(table):
    t = table(heroes=["brand-son-of-bain"], others=[{"engaged": ["dol-guldur-orcs"]}], at="combat")
    t.defend("dol-guldur-orcs", by="beravor")
    t.attack("dol-guldur-orcs", by="brand-son-of-bain")
    t.respond("brand-son-of-bain")
    assert (t["beravor"].exhausted, t["brand-son-of-bain"].exhausted) == (False, True)


def test_brand_gains_nothing_from_his_own_players_enemy(table):
    t = table(heroes=["brand-son-of-bain", "gimli"], engaged=["dol-guldur-orcs"], at="combat")
    t.defend("dol-guldur-orcs", by="gimli")
    t.attack("dol-guldur-orcs", by="brand-son-of-bain")
    t.pass_until("6.8.3")
    assert (t["dol-guldur-orcs"].zone, t.decision.kind) == ("discard", "action")


def test_keen_eyed_took_shows_the_top_cards_and_leaves_to_discard_them(table):
    t = table(heroes={"aragorn": 2}, hand=["keen-eyed-took"], deck=["feint"], others=[{"deck": ["gandalf"]}])
    t.play("keen-eyed-took")
    t.respond("keen-eyed-took")
    assert [seat.deck.cards[0].info.name for seat in t.game.view(1).players] == ["Feint", "Gandalf"]
    t.use("keen-eyed-took")
    assert (t.hand(), t.discard(0), t.discard(1)) == (["keen-eyed-took"], ["feint"], ["gandalf"])


def test_rear_guard_discards_a_leadership_ally_for_each_questing_heros_willpower(table):
    t = table(
        heroes={"aragorn": 1, "gimli": 0},
        allies=["snowbourn-scout", "gandalf"],
        hand=["rear-guard"],
        others=[{}],
        at="quest",
    )
    t.commit("aragorn", "gandalf")
    t.commit("beravor")
    t.play("rear-guard")
    assert (t.view.willpower, t["gimli"].willpower, t["snowbourn-scout"].zone) == (10, 2, "discard")


def test_descendant_of_thorondor_strikes_on_arriving_and_on_meneldors_flight(table):
    t = table(
        heroes={"gimli": 4},
        hand=["descendant-of-thorondor", "meneldors-flight"],
        staging=["hill-troll"],
        engaged=["wargs"],
    )
    t.play("descendant-of-thorondor")
    t.respond("descendant-of-thorondor")
    t.play("meneldors-flight")
    t.respond("descendant-of-thorondor")
    assert (t["hill-troll"].damage, t["wargs"].damage, t.hand()) == (4, 0, ["descendant-of-thorondor"])


@pytest.mark.parametrize(
    "eagle",
    [
        "winged-guardian",
        "landroval",
        "descendant-of-thorondor",
        "vassal-of-the-windlord",
        "eagles-of-the-misty-mountains",
    ],
)
def test_an_eagle_takes_a_plain_attachment_and_is_barred_from_restricted_ones(table, eagle):
    t = table(heroes=["gimli"], allies=[eagle], hand=["born-aloft"])
    t.play("born-aloft")
    assert len(t[eagle].attachments) == 1
    assert forbidden(t.game.state, TAKING_RESTRICTED, t[eagle].id)


def test_the_riddermarks_finest_must_be_ready_to_be_spent_on_a_location(table):
    t = table(allies=["the-riddermarks-finest"] * 2, exhausted=["the-riddermarks-finest#2"], staging=["forest-gate"])
    t.use("the-riddermarks-finest")
    assert (t["forest-gate"].progress, t.discard(), t.offered) == (2, ["the-riddermarks-finest"], [])


def test_ride_to_ruin_spends_a_rohan_ally_for_three_progress(table):
    t = table(
        heroes={"dunhere": 1}, allies=["snowbourn-scout", "faramir"], hand=["ride-to-ruin"], staging=["forest-gate"]
    )
    t.play("ride-to-ruin")
    assert (t["forest-gate"].progress, t.discard()) == (3, ["ride-to-ruin", "snowbourn-scout"])


def test_gildor_swaps_one_of_the_top_three_with_a_card_in_hand_and_orders_them(table):
    t = table(allies=["gildor-inglorion"], hand=["feint", "beorn"], deck=["gandalf", "faramir", "gleowine"])
    t.use("gildor-inglorion", pick=["faramir", "beorn", "gleowine", "beorn"])
    assert (t.hand(), t["gildor-inglorion"].exhausted) == (["feint", "faramir"], True)
    assert names(t.view.players[0].deck.cards[:3]) == ["gleowine", "beorn", "gandalf"]


@pytest.mark.parametrize(("others", "revealed"), [(2, 2), (0, 1)])
def test_gildors_counsel_reveals_one_card_less_but_at_least_one(table, others, revealed):
    t = table(heroes={"glorfindel": 3}, hand=["gildors-counsel"], others=[{}] * others, at="quest")
    t.play("gildors-counsel")
    t.pass_until("3.3")
    assert len(t.happened(events.REVEALED)) == revealed


def test_gildors_counsel_comes_too_late_after_committing(table):
    t = table(heroes={"glorfindel": 3}, hand=["gildors-counsel"], others=[{}], at="quest")
    t.commit()
    t.commit()
    assert t.offered == []


def test_song_of_travel_lets_its_bearer_pay_for_spirit(table):
    t = table(heroes={"gimli": 3}, hand=["song-of-travel", "wandering-took"])
    t.play("song-of-travel")
    t.play("wandering-took")
    assert t["wandering-took"].zone == "table"
