from game.bots import manners
from game.bots.rules import best_move
from game.engine.decisions import Option
from tests.support.posing import find, pose


def test_a_bot_that_is_refused_its_first_wish_still_does_its_shopping(monkeypatch):
    game = pose(heroes={"aragorn": 2}, hand=["guard-of-the-citadel"], attached={"aragorn": ["steward-of-gondor"]})
    wish = best_move(game.state)
    refusal = manners.Imposition(1, "cost you something")
    monkeypatch.setattr(manners, "imposition", lambda game, move, people: refusal if move == wish else None)
    assert wish[0].verb == "use"
    assert manners.polite_move(game, [1]) == (Option("play", find(game.state, "guard-of-the-citadel")),)


def test_a_bot_does_not_ask_leave_for_what_would_happen_without_its_move():
    """Glóin's response comes as the combat phase ends, just before every threat rises."""
    game = pose(at="combat", heroes=["gloin"], others=[{"heroes": ["eowyn"]}], staging=["goblin-sniper"])
    while game.decision.kind != "response":
        game.advance(game.decision.options[0])
    use = next(option for option in game.decision.options if option.verb == "use")
    assert manners.imposition(game, (use,), [1]) is None
