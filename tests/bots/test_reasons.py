import pytest

from game.bots.reasons import account
from game.bots.search import Verdict
from game.engine.decisions import DONE, PASS, Option
from game.engine.facts import Options
from tests.support.posing import find, pose


def told(game, option):
    return account(game, Verdict((option,)), ["Sam", "Ann"])


def use(game, name):
    while not (uses := [o for o in game.decision.options if o.verb == "use" and o.card == find(game.state, name)]):
        game.advance(PASS)
    game.advance(uses[0])


@pytest.mark.parametrize(
    ("ally", "why"),
    [("gleowine", "its ability"), ("erebor-hammersmith", "willpower"), ("miner-of-the-iron-hills", "defender")],
)
def test_an_ally_is_played_for_what_the_bot_will_do_with_it(ally, why):
    game = pose(heroes={"beravor": 2}, hand=[ally])
    assert why in told(game, Option("play", find(game.state, ally))).why


def test_a_bot_that_sends_too_few_says_why():
    game = pose(at="quest", heroes=["eowyn"], staging=["old-forest-road"])
    while game.decision.kind != "commit":
        game.advance(PASS)
    assert told(game, DONE).why.endswith("but the rest are worth more ready")


def test_choosing_another_player_is_worth_a_line_and_choosing_itself_is_not():
    game = pose(heroes=["beravor"], deck=["feint"], others=[{"heroes": ["gimli"], "deck": ["feint"]}])
    use(game, "beravor")
    assert [told(game, option).routine for option in game.decision.options] == [True, False]


def test_a_card_given_up_gets_no_line_and_an_icon_is_told_as_its_word():
    game = pose(heroes=["eleanor"], hand=["feint", "beorn"], attached={"eleanor": ["protector-of-lorien"]})
    use(game, "protector-of-lorien")
    assert told(game, game.decision.options[0]).routine
    game.advance(game.decision.options[0])
    assert any("+1 willpower this phase" in told(game, option).rest for option in game.decision.options)


def play(game, name):
    game.advance(next(o for o in game.decision.options if o.card == find(game.state, name)))
    while game.decision.kind in ("pay", "response"):
        game.advance(next(o for o in game.decision.options if o != PASS))


def reason_for(game, name):
    return told(game, Option("pick", find(game.state, name))).why


def test_gandalf_s_modes_and_his_target_each_have_their_own_reason():
    game = pose(heroes={"aragorn": 5}, hand=["gandalf"], staging=["forest-spider", "hill-troll"], threat=34)
    play(game, "gandalf")
    draw, damage, calm = (told(game, option).why for option in game.decision.options)
    assert "0 cards" in draw and "destroy an enemy" in damage and "threat is at 34" in calm
    game.advance(game.decision.options[1])
    assert reason_for(game, "forest-spider") == "that destroys it"
    assert reason_for(game, "hill-troll") == "that leaves it 5 hit points"


@pytest.mark.parametrize(
    ("card", "target", "why"),
    [
        ("lore-of-imladris", "aragorn", "Aragorn is down to 2 of 5 hit points"),
        ("ever-vigilant", "faramir", "Faramir is then free to act again"),
        ("steward-of-gondor", "beravor", "its resources will pay for Lore cards"),
        ("celebrians-stone", "aragorn", "it adds to Aragorn’s willpower, now 2"),
        ("unexpected-courage", "beravor", "Beravor can then act more than once a round"),
        ("snowbourn-scout", "old-forest-road", "that is enough to explore it"),
        ("snowbourn-scout", "forest-gate", "that leaves it 3 short of explored"),
    ],
)
def test_a_target_s_reason_tells_what_the_effect_does_to_it(card, target, why):
    game = pose(
        heroes={"aragorn": 2, "beravor": 2, "eleanor": 2},
        allies=["faramir", "beorn"],
        exhausted=["faramir", "beorn"],
        staging=["old-forest-road", "forest-gate"],
        progress={"old-forest-road": 2},
        damage={"aragorn": 3, "beravor": 1},
        hand=[card],
    )
    play(game, card)
    assert reason_for(game, target) == why


def test_the_player_who_draws_is_told_by_the_size_of_the_hand():
    game = pose(heroes=["beravor"], hand=["feint", "beorn"], others=[{"heroes": ["gimli"], "hand": ["feint"]}])
    use(game, "beravor")
    assert [told(game, o).why for o in game.decision.options] == ["Sam holds 2 cards", "Ann holds 1 card, the fewest"]


def test_a_discard_from_a_closed_hand_has_a_reason_that_names_no_card():
    game = pose(heroes=["eowyn"], hand=["feint", "northern-tracker"], options=Options(open_hands=False))
    use(game, "eowyn")
    lines = [told(game, option).told_of("Sam") for option in game.decision.options]
    assert "least needed" in lines[0] and "least needed" not in lines[1]
    assert not any(name in line for name in ("Feint", "Tracker") for line in lines)


def test_an_enemy_that_is_kept_from_attacking_is_told_by_its_attack():
    game = pose(at="combat", heroes={"gimli": 1}, hand=["feint"], engaged=["hill-troll", "forest-spider"])
    play(game, "feint")
    assert reason_for(game, "hill-troll") == "that stops an attack of 6"
