"""What the forecast says is what the rules will do."""

import pytest

from game.engine.decisions import PASS, Option
from game.play.lookahead import is_fatal_undefended
from game.ui.table.forecast import contest
from tests.support.posing import find

FRIEND = [{"heroes": ["eowyn"]}]


def forecast(seat, considered=None):
    return contest(seat.board.sight, considered and seat.state(considered).id)


def test_an_enemy_that_is_stronger_when_undefended_is_forecast_both_ways(sit, table):
    seat = sit(table(at="combat", heroes=["aragorn"], engaged=["goblin-swordsman"]).game, until="defend")
    assert (forecast(seat).result, forecast(seat, "Aragorn").result) == ("Aragorn takes 5", "Aragorn takes 1")
    assert is_fatal_undefended(seat.session.game)


@pytest.mark.parametrize(("enemy", "total"), [("dol-guldur-orcs", 4), ("forest-spider", 3)])
def test_a_bonus_against_some_enemies_counts_before_the_attack_is_declared(sit, table, enemy, total):
    t = table(at="combat", heroes=["aragorn"], engaged=[enemy], attached={"aragorn": ["blade-of-gondolin"]})
    seat = sit(t.game, until="attack")
    seat.mark(seat.state("Aragorn").id)
    assert forecast(seat).left.total == total


def test_a_blow_that_has_fallen_is_not_foretold_again(sit, table, ui):
    ui.app.settings.stops = {"combat"}
    seat = sit(
        table(at="combat", heroes=["aragorn", "eowyn"], hand=["feint"], engaged=["forest-spider"]).game, until="attack"
    )
    seat.mark(seat.state("Aragorn").id)
    while not seat.state("Forest Spider").damage:
        seat.gold()
    assert (forecast(seat).result, forecast(seat).aside) == ("The blow has fallen", "")


def test_a_shared_table_has_room_for_the_forecast_of_a_defender_with_a_long_name(sit, table, ui):
    t = table(at="combat", allies=["daughter-of-the-nimrodel"], engaged=["hill-troll"], others=FRIEND)
    seat = sit(t.game, until="defend")
    ui.hover(seat.card("Daughter of the Nimrodel"))
    result = seat.board.prompt.versus.result
    assert result.text == "6 damage, fatal, before the shadow"
    assert ui.app.art.measure(result.text, 18, "bold") <= result.w
    assert seat.board.arrow.z < seat.board.prompt.z


def test_questers_picked_before_a_replay_was_taken_over_are_counted(sit, table):
    game = table(at="quest", heroes=["eowyn", "aragorn"]).game
    while game.decision.kind != "commit":
        game.advance(PASS)
    game.advance(Option("pick", find(game.state, "eowyn")))
    assert forecast(sit(game)).left.total == 4
