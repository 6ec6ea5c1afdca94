import pytest

from game.bots.players import make_bot


@pytest.fixture
def played(table):
    """Poses a table, and has the rules bot play that phase out."""

    def play(**position):
        t, bot = table(**position), make_bot("rules", 0)
        phase = t.view.phase
        while t.decision and t.view.phase == phase:
            t.choose(bot(t.game))
        return t

    return play
