"""What the forecast says is what the rules will do."""

import pytest

from game.engine.decisions import NO_CARD, PASS, Option
from game.engine.events import PROGRESS_CHANGED
from game.engine.rules.moving import move
from game.engine.rules.stages import begin_next_stage, takes_progress
from game.engine.zones import QUEST, REMOVED
from game.play.lookahead import is_fatal_undefended
from game.ui.table.forecast import contest
from tests.play.playing import play_to, start
from tests.support.posing import find

ESCAPE = {"scenario": "flight-from-moria", "stage": "03076"}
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


@pytest.mark.parametrize(
    ("position", "result", "aside"),
    [
        ({}, "+6 progress", "Revealed"),
        ({"active": "old-forest-road"}, "+6 progress", "Revealed"),
        ({"active": "doors-of-durin"}, "+6 progress", "Revealed"),
        ({"active": "perilous-swamp"}, "Only +1 progress", "Perilous Swamp takes no more"),
        ({"active": "perilous-swamp", "progress": {"perilous-swamp": 1}}, "+6 progress", "Revealed"),
        (ESCAPE, "Succeeds, but no progress", "Escape from Darkness takes none"),
        ({**ESCAPE, "active": "old-forest-road"}, "Only +3 progress", "Escape from Darkness takes no more"),
    ],
)
def test_the_quest_forecast_counts_only_the_progress_that_will_be_placed(sit, table, position, result, aside):
    seat = sit(table(at="quest", heroes=["eowyn", "aragorn"], **position).game, until="commit")
    for name in ("Éowyn", "Aragorn"):
        seat.mark(seat.state(name).id)
    shown, foreseen = forecast(seat), seat.session.game.will_progress(6)[0]
    assert shown.result.startswith(result) and shown.aside.startswith(aside)
    moments = seat.session.choose(seat.prompt.button)
    assert sum(event.amount for event, _ in moments if event.kind == PROGRESS_CHANGED) == foreseen


def test_a_stage_that_flips_before_the_quest_resolves_is_not_said_to_take_no_progress():
    game = play_to(start(scenario="flight-from-moria"), "commit").game.copy()
    s = game.state
    move(s, s.pile(QUEST)[0], REMOVED)
    begin_next_stage(s)
    assert not takes_progress(s, s.pile(QUEST)[0], NO_CARD) and game.will_progress(3) == (3, NO_CARD)
