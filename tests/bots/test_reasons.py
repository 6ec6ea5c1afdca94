import pytest

from game.bots.reasons import account
from game.bots.search import Verdict
from game.engine.decisions import DONE, PASS, Option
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
