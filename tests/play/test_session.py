import pytest

from game.engine.decisions import PASS, IllegalChoice
from game.engine.facts import Options
from game.storage.seats import Seat
from game.storage.stop_names import WINDOWS
from tests.support.posing import definition

SPIDER = {"engaged": ["forest-spider"]}
EOWYN = {"heroes": ["eowyn"], "hand": ["feint"]}


def test_questers_are_held_until_confirmed_and_can_be_turned_back(seated):
    t = seated(heroes=["eowyn", "aragorn"])
    for name in ("eowyn", "aragorn", "aragorn"):
        t.session.toggle(t.id(name))
    assert (t.prompt.marked_total, t.prompt.button_label, t["eowyn"].exhausted) == (4, "Commit 1", False)
    t.press()
    assert t["flies-and-spiders"].progress == 4


def test_players_mark_questers_together_and_confirm_in_turn(seated):
    t = seated(heroes=["gimli"], others=[{"heroes": ["eowyn"]}])
    t.session.toggle(t.id("eowyn"))
    t.send("gimli")
    assert (t.prompt.player, t.names(t.prompt.marked), t["gimli"].committed) == (1, ["eowyn"], True)
    t.press()
    assert t["flies-and-spiders"].progress == 6


def test_marking_attackers_and_one_press_make_an_attack(seated):
    t = seated(at="combat", heroes=["gimli", "legolas", "thalin"], **SPIDER)
    t.choose("thalin")
    t.send("gimli", "legolas")
    assert t["forest-spider"].zone == "discard"


def test_with_two_enemies_the_marked_attackers_wait_for_a_target(seated):
    t = seated(at="combat", heroes=["gimli", "legolas"], engaged=["eastern-crows", "eastern-crows"])
    t.choose("eastern-crows")
    while t.at != "attack":
        t.session.choose(t.prompt.button or t.prompt.options[0])
    t.session.toggle(t.id("gimli"))
    assert t.prompt.button is None
    t.choose("eastern-crows#2")
    assert (t.at, t.prompt.marked, t["gimli"].exhausted, t["legolas"].exhausted) == ("attack", (), True, False)


def test_a_prompt_accepts_the_action_of_the_window_before_it_and_undo_returns_to_the_prompt(seated):
    t = seated(heroes={"aragorn": 1}, hand=["sneak-attack", "faramir"])
    t.session.toggle(t.id("aragorn"))
    t.choose("sneak-attack")
    assert (t.at, t.names(t.prompt.markable), t.names(t.prompt.marked)) == (
        "commit",
        ["aragorn", "faramir"],
        ["aragorn"],
    )
    t.session.undo()
    assert (t.at, t.offered()) == ("commit", ["sneak-attack"])


def test_an_action_borrowed_from_the_phase_before_does_not_repeat_the_log(seated):
    t = seated(at="quest", attached={"aragorn": ["steward-of-gondor"]}, staging=["forest-spider"])
    t.press()
    assert t.at == "engage"
    t.choose("steward-of-gondor")
    assert (t.at, t["aragorn"].resources) == ("engage", 2)
    assert [line.text for line in t.session.log].count("Encounter phase") == 1


def test_a_boost_that_would_lapse_at_once_is_not_borrowed_from_the_phase_before(seated):
    t = seated(staging=["forest-spider"], **EOWYN)
    t.press()
    assert (t.at, t.offered()) == ("engage", [])


def test_a_friend_can_act_at_my_prompt_and_only_with_their_own_cards(seated):
    t = seated(heroes={"gimli": 2}, hand=["veteran-axehand"], others=[{"heroes": ["beravor"]}])
    assert (t.at, t.prompt.player, t.offered(1)) == ("planning", 0, ["beravor"])
    with pytest.raises(IllegalChoice):
        t.session.choose(t.option("beravor", 1), player=0)
    t.choose("beravor", player=1)
    t.session.choose(t.prompt.options[0])
    assert (t.at, t.prompt.player, len(t.session.view(0).players[0].hand.cards)) == ("planning", 0, 3)


def test_an_action_open_to_all_is_the_asked_players_unless_another_is_named(seated):
    t = seated(others=[{"heroes": ["gimli"], "hand": ["quick-strike"]}], **EOWYN)
    t.session.choose(t.option("eowyn", player=1))
    assert (t["feint"].zone, t["quick-strike"].zone) == ("discard", "hand")


def test_a_card_is_dropped_on_its_target(seated):
    t = seated(heroes={"gimli": 2, "legolas": 0}, hand=["dwarven-axe"])
    assert t.names(t.session.targets(t.option("dwarven-axe"))) == ["gimli", "legolas"]
    t.choose("dwarven-axe", on="legolas")
    assert t.names(card.id for card in t["legolas"].attachments) == ["dwarven-axe"]


def test_a_sole_target_is_known_beforehand(seated):
    t = seated(heroes={"gimli": 2}, hand=["dwarven-axe"])
    assert t.names(t.session.targets(t.option("dwarven-axe"))) == ["gimli"]


def test_looking_ahead_stops_at_hidden_cards(seated):
    t = seated(heroes={"glorfindel": 3}, hand=["gandalfs-search"], deck=["gandalf", "feint", "beorn"])
    assert t.session.targets(t.option("gandalfs-search")) == ()


def test_a_half_made_play_can_be_taken_back(seated):
    t = seated(heroes={"gimli": 2, "legolas": 0}, hand=["dwarven-axe"])
    assert not t.session.can_cancel
    t.choose("dwarven-axe")
    assert (t.at, t["gimli"].resources) == ("target", 0)
    t.session.cancel()
    assert (t.at, t["gimli"].resources, t.session.log, t.session.can_redo) == ("planning", 2, [], False)


def test_a_play_that_has_shown_a_card_cannot_be_taken_back_for_free(seated):
    t = seated(heroes=["denethor"], encounter=["hill-troll"])
    t.choose("denethor")
    assert (t.names(t.prompt.shown), t.session.can_cancel, t.session.undo_reveals) == (["hill-troll"], False, True)


def test_payment_is_proposed_and_can_be_changed(seated):
    t = seated(heroes={"gimli": 2, "legolas": 2}, hand=["veteran-axehand"])
    t.choose("veteran-axehand")
    assert (t.at, t["gimli"].resources + t["legolas"].resources) == ("commit", 2)
    t.session.reopen(next(skipped for skipped in t.session.skipped if skipped.kind == "pay"))
    t.mode("2 from legolas")
    assert (t.at, t["gimli"].resources, t["legolas"].resources) == ("commit", 2, 0)


def test_a_confirmed_payment_keeps_the_target(seated):
    t = seated({"confirm_payment": True}, heroes={"gimli": 2, "legolas": 2}, hand=["dwarven-axe"])
    t.choose("dwarven-axe", on="legolas")
    assert t.at == "pay"
    t.press()
    assert len(t["legolas"].attachments) == 1


def test_copies_of_one_card_in_hand_are_one_answer(seated):
    t = seated(heroes=["eowyn"], hand=["feint", "feint"])
    t.choose("eowyn", player=0)
    assert (t.at, t["eowyn"].number("willpower")) == ("commit", 5)


def test_a_response_with_no_downside_is_made_by_itself_and_one_with_a_cost_asks(seated):
    t = seated(heroes={"theodred": 0, "aragorn": 1})
    assert [t.session.response_mode(t.id(name)) for name in ("theodred", "aragorn")] == ["always", "ask"]
    t.send("theodred")
    assert t["theodred"].resources == 2  # and one from the new round
    t.send("aragorn")
    assert (t.at, t.offered()) == ("response", ["aragorn"])


@pytest.mark.parametrize(
    ("mode", "at", "resources"), [("always", "commit", 1), ("ask", "response", 1), ("never", "commit", 2)]
)
def test_a_response_can_be_set_for_each_card(seated, mode, at, resources):
    t = seated({"responses": {"01001": mode}}, heroes={"aragorn": 1})
    t.send("aragorn")
    assert (t.at, t["aragorn"].resources) == (at, resources)


def test_an_order_that_cannot_matter_is_not_asked(seated):
    t = seated(at="combat", heroes={"aragorn": 2}, hand=["sneak-attack", "sneak-attack", "faramir", "beorn"], **SPIDER)
    t.choose("sneak-attack", on="faramir")
    t.choose("sneak-attack")
    assert "order" not in t.stops()
    assert (t["faramir"].zone, t["beorn"].zone) == ("hand", "hand")


def test_an_order_that_matters_is_asked(seated):
    t = seated(at="refresh", heroes={"aragorn": 1}, hand=["sneak-attack", "beorn"], settings={"stops": {"7.4"}})
    t.choose("sneak-attack")
    t.choose("beorn")
    assert "order" in t.stops()  # back to the hand, or into the deck


@pytest.mark.parametrize(
    ("heroes", "asks"), [(["eowyn"], True), (["eowyn", "eleanor"], True), (["eowyn", "gimli"], False)]
)
def test_an_undefended_attack_that_must_kill_a_hero_asks_first(seated, heroes, asks):
    t = seated(at="combat", heroes=heroes, engaged=["king-spider"])
    assert (t.at, "kill a hero" in t.prompt.warning) == ("defend", asks)


def test_the_question_is_left_to_the_last_player_who_could_defend(seated):
    t = seated(at="combat", heroes=["eowyn"], engaged=["king-spider"], others=[{"heroes": ["aragorn"]}])
    assert not t.prompt.warning
    t.press()
    assert (t.prompt.player, "kill a hero" in t.prompt.warning) == (1, True)


def test_a_player_can_stop_at_a_step_or_through_a_phase(seated):
    assert seated({"stops": {"4.2"}}, **EOWYN).stops() == ["commit", "4.2"]
    assert seated({"stops": {"quest"}}, **EOWYN).stops() == ["3.1", "commit", "3.2", "3.3", "3.4"]


def test_a_held_key_stops_at_every_window(seated):
    t = seated(at="quest", heroes=["eowyn", "aragorn"], hand=["feint"], **SPIDER)
    t.session.stop_everywhere = True
    seen = t.stops()
    t.session.choose(PASS)
    seen += t.stops()[:2]
    assert set(WINDOWS) - set(seen) == {"1.3", "2.2", "6.8.1", "6.8.2", "6.8.3"}
    assert "planning" in seen


def test_passing_to_the_end_of_the_phase_skips_its_windows_but_not_its_prompts(seated):
    t = seated({"stops": {"quest", "travel"}}, **EOWYN)
    t.session.pass_phase()
    assert t.stops() == ["commit", "4.2"]


def test_a_skipped_window_can_be_gone_back_into_and_stays_open(seated):
    t = seated(heroes=["aragorn"], hand=["feint", "beorn"], attached={"aragorn": ["protector-of-lorien"]})
    t.press()
    skipped = next(skipped for skipped in t.session.skipped if "after staging" in skipped.label)
    assert skipped.reveals  # the next round's card has been drawn
    t.session.reopen(skipped)
    t.choose("protector-of-lorien", on="feint")
    t.mode("willpower")
    assert (t.round, t.at, t.session.marks) == (1, "3.3", {"undone"})
    t.session.undo()
    assert (t.at, t["feint"].zone) == ("3.3", "hand")
    t.session.choose(PASS)
    assert t.round == 2


def test_a_window_that_a_card_opens_has_a_name(seated):
    t = seated({"stops": {"quest"}}, scenario="the-dead-marshes", staging=["02107"], **EOWYN)
    texts = []
    while t.round == 1:
        texts.append(t.prompt.text)
        t.press()
    assert "Take an action during the escape test, or pass." in texts


def test_an_unplayable_event_gives_the_reason_of_its_window(seated):
    t = seated(heroes=["aragorn"], hand=["sneak-attack", "gandalf"])
    assert t.session.why_not(t.id("sneak-attack")).startswith("Costs 1")


def test_the_card_that_a_play_was_dropped_on_answers_no_other_cards_question(seated):
    heroes, hurt = {"glorfindel": 0, "beravor": 2}, {"damage": {"beravor": 1}, "hand": ["lore-of-imladris"]}
    t = seated({"stops": {"combat"}}, at="combat", heroes=heroes, exhausted=list(heroes), **hurt, **SPIDER)
    t.choose("lore-of-imladris", on="beravor")
    assert (t.at, t.prompt.source, t["beravor"].damage) == ("target", t.id("forest-spider"), 0)


@pytest.mark.parametrize(("open_hands", "named"), [(True, True), (False, False)])
def test_a_skipped_response_is_named_only_if_its_card_can_be_seen(seated, open_hands, named):
    t = seated(
        {"responses": {definition("valiant-sacrifice").code: "never"}},
        at="combat",
        heroes={"aragorn": 1},
        allies=["snowbourn-scout"],
        hand=["valiant-sacrifice"],
        others=[{"heroes": ["gimli"]}],
        options=Options(open_hands=open_hands),
        **SPIDER,
    )
    t.session.set_seats([Seat(name="Ann"), Seat(name="Sam", bot="rules")])
    t.choose("snowbourn-scout")
    (label,) = [skipped.label for skipped in t.session.skipped if skipped.kind == "response"]
    assert ("Valiant Sacrifice" in label) == named
