"""What a prompt says, and when its gold button asks first."""

import pytest

from game.content import library
from game.engine.dsl import OneOf
from game.engine.facts import Options


def test_committing_nobody_asks_first_until_somebody_is_marked(seated):
    t = seated(at="quest", heroes=["gimli", "legolas"])
    assert "Nobody is on the quest" in t.prompt.warning
    t.session.toggle(t.id("gimli"))
    assert not t.prompt.warning


def test_a_player_may_stay_at_home_unasked_once_a_friend_has_set_out(seated):
    t = seated(at="quest", heroes=["gimli"], others=[{"heroes": ["legolas"]}])
    t.send("gimli")
    assert (t.at, t.prompt.player, t.prompt.warning) == ("commit", 1, "")


@pytest.mark.parametrize(("location", "asks"), [("old-forest-road", True), ("great-forest-web", False)])
def test_not_travelling_asks_first_if_travel_is_free(seated, location, asks):
    t = seated(at="travel", heroes=["gimli"], staging=[location])
    assert (t.at, bool(t.prompt.warning)) == ("travel", asks)


@pytest.mark.parametrize(("hero", "asks"), [("gimli", True), ("denethor", False)])
def test_ending_attacks_asks_first_if_an_enemy_could_be_wounded(seated, hero, asks):
    t = seated(at="combat", heroes=[hero], engaged=["forest-spider"])
    while t.at != "attack":
        t.press()
    assert ("Forest Spider" in t.prompt.warning) == asks


def test_a_cancel_names_the_revealed_card_and_says_what_both_cards_do(seated):
    t = seated(at="quest", heroes={"eleanor": 1}, hand=["a-test-of-will"], encounter=["the-necromancers-reach"])
    t.send("eleanor")
    assert t.prompt.text.startswith("*The Necromancer's Reach* is revealed: ") and "1 damage" in t.prompt.text
    assert t.session.label(t.option("a-test-of-will")).startswith("Play A Test of Will: cancel")


def test_a_shadow_cancel_names_the_shadow_card_and_its_effect(seated):
    position = {"engaged": ["forest-spider"], "encounter": ["dol-guldur-orcs"]}
    t = seated(at="combat", heroes={"eleanor": 1}, hand=["hasty-stroke"], **position)
    t.choose("eleanor")
    assert "Dol Guldur Orcs" in t.prompt.text and t["dol-guldur-orcs"].info.shadow in t.prompt.text


@pytest.mark.parametrize("open_hands", [True, False])
def test_a_window_names_the_card_that_it_stopped_for_unless_hands_are_hidden(seated, open_hands):
    position = {"engaged": ["forest-spider"], "others": [{"heroes": ["aragorn"]}]}
    t = seated(at="combat", heroes={"gimli": 1}, hand=["feint"], options=Options(open_hands=open_hands), **position)
    assert (t.at, "Feint" in t.prompt.text) == ("6.2", open_hands)


def test_when_planning_has_ended_by_itself_an_ally_says_why_it_could_not_be_played(seated):
    t = seated(heroes={"aragorn": 1}, hand=["guard-of-the-citadel"])
    reason = t.session.why_not(t.id("guard-of-the-citadel"))
    assert t.at == "commit" and "2" in reason and "planning" in reason


@pytest.mark.parametrize(("damage", "asks"), [(0, False), (2, True)])
def test_the_warning_of_a_fatal_attack_is_about_whoever_would_take_it(seated, damage, asks):
    position = {"allies": ["02130"], "damage": {"02130": damage}, "engaged": ["king-spider"]}
    t = seated(at="combat", heroes=["eowyn"], **position)
    assert (t.at, "kill Gollum" in t.prompt.warning, bool(t.prompt.warning)) == ("defend", asks, asks)


def test_a_choice_of_effects_does_not_repeat_its_options(seated):
    t = seated(heroes={"aragorn": 5}, hand=["gandalf"], engaged=["forest-spider"])
    t.choose("gandalf")
    if t.at == "response":
        t.choose("gandalf")
    assert (t.at, t.prompt.text, len(t.prompt.options)) == ("mode", "Choose one", 3)


def test_no_card_s_choice_of_effects_repeats_one_of_them():
    for card in library().cards.values():
        for choice in (node for ability in card.abilities for node in ability.walk() if isinstance(node, OneOf)):
            asked = choice.invitation(card.wording()).lower()
            assert not any(mode.describe(card.wording()).lower() in asked for mode in choice.modes), card.name
