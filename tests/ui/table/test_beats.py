"""Which of a move's events are shown at once."""

from collections import deque

from game import new_game
from game.engine import events
from game.engine.decisions import DONE, PASS
from game.ui.table.beats import queue


def beats_until(game, kind):
    beats, kinds = deque(), set()
    while kind not in kinds:
        options = game.decision.options
        moments = game.watch(next((option for option in (PASS, DONE) if option in options), options[0]))
        kinds = {event.kind for event, _ in moments}
        queue(beats, moments)
    return beats


def moved(beats, to):
    """How many cards go to a zone in each beat that takes any there."""
    counts = (sum((event.kind, event.detail) == (events.MOVED, to) for event, _ in beat) for beat in beats)
    return [count for count in counts if count]


def test_the_cards_that_a_set_up_puts_aside_go_at_once():
    game = new_game("foundations-of-stone", ["core-lore"], seed=1)
    assert moved(beats_until(game, events.ROUND_BEGAN), "set_aside") == [24]


def test_allies_that_die_of_one_blow_leave_together_and_then_the_treachery_does(table):
    scouts = ["snowbourn-scout"] * 4
    t = table(allies=scouts, exhausted=[f"snowbourn-scout#{n}" for n in (1, 2, 3, 4)], at="quest",
              encounter=["the-necromancers-reach"])  # fmt: skip
    assert moved(beats_until(t.game, events.QUEST_RESOLVED), "discard") == [4, 1]


def test_a_discarded_hand_goes_in_one_beat_before_the_card_that_caused_it(table):
    t = table(hand=["feint", "quick-strike", "swift-strike"], encounter=["eyes-of-the-forest"], at="quest")
    beats = beats_until(t.game, events.QUEST_RESOLVED)
    assert moved(beats, "discard") == [3, 1]


def test_a_fallen_hero_has_a_beat_of_their_own(table):
    t = table(heroes=["eowyn", "gimli"], allies=["snowbourn-scout"], exhausted=["eowyn", "snowbourn-scout"],
              damage={"eowyn": 2}, encounter=["the-necromancers-reach"], at="quest")  # fmt: skip
    fall = next(beat for beat in beats_until(t.game, events.QUEST_RESOLVED) if beat[0].event.kind == events.DESTROYED)
    assert [game.info(event.card).name for event, game in fall] == ["Éowyn"]
