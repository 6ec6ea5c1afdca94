from game.bots.playouts import chance_to_win
from game.bots.rules import best_move
from game.bots.search import Budget, Verdict, candidates, search
from game.engine.decisions import PASS
from tests.support.posing import find, pose, until


def last_quest():
    return pose(
        at="quest",
        stage="beorns-path",
        progress={"beorns-path": 6},
        heroes=["eowyn", "gimli"],
        staging=["forest-gate"],
        encounter=["blank"],
    )


def test_a_trivial_decision_costs_no_playout():
    game = pose(at="refresh")
    assert search(game, Budget()) == Verdict((PASS,), 0)


def test_it_keeps_to_its_budget_and_leaves_the_game_alone():
    game = until(pose(at="quest", heroes=["eowyn", "gimli", "legolas"], engaged=["forest-spider"]), "commit")
    before = game.snapshot()
    assert 0 < search(game, Budget(playouts=10)).playouts < 10 + 6
    assert search(game, Budget(seconds=0)) == Verdict(best_move(game.state), 0)
    assert game.snapshot() == before


def test_it_overrules_the_rules_bot_when_playing_on_shows_better():
    # The rules bot does not weigh that the only cards left punish whoever stays off the quest.
    game = pose(
        at="quest",
        heroes=["eowyn"],
        allies=["snowbourn-scout"] * 3,
        threat=46,
        stage="beorns-path",
        encounter=["pursued-by-shadow"] * 5,
        padding=0,
    )
    game = until(game, "commit")
    verdict = search(game, Budget(playouts=40))
    assert verdict.overruled == best_move(game.state)
    assert find(game.state, "snowbourn-scout") in {option.card for option in verdict.move}


def test_the_chance_to_win_tells_a_won_game_from_a_lost_one():
    lost = pose(at="combat", heroes=["eowyn"], engaged=["hill-troll"])
    assert chance_to_win(last_quest(), 0, playouts=5) == (1.0, 5)
    assert chance_to_win(lost, 0, playouts=5) == (0.0, 5)


def test_it_tries_no_party_that_the_stage_forbids():
    game = pose(
        at="quest",
        scenario="foundations-of-stone",
        stage="out-of-the-depths",
        heroes=["eowyn"],
        allies=["guard-of-the-citadel", "faramir", "wandering-took"],
        staging=["necromancers-pass", "great-forest-web"],
    )
    game = until(game, "commit")
    for move in candidates(game.state):
        world = game.copy()
        for option in move:
            assert option in world.decision.options
            world.advance(option)
