"""Locate tests: cards from hand buy looks at the encounter deck, in the hope of a PASS."""

from game.engine import aspects as a
from game.engine import events
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.decisions import NO_CARD, PASS, Option
from game.engine.dsl.effects.flow import Do
from game.engine.facts import LOCATING
from game.engine.machine import step, then
from game.engine.nodes import Effect
from game.engine.rules.abilities import ask_within_ability
from game.engine.rules.moving import discard, discard_in_sight
from game.engine.rules.revealing import refill_encounter_deck, top_encounter_card
from game.engine.state import State
from game.engine.wording import Wording
from game.engine.zones import DECK, HAND

PASS_MARK = "PASS"
_QUESTION = "Discard a card to turn up an encounter card. If that one says PASS, you pass the locate test."


class LocateTest(Do):
    """Yours. The effects happen if you fail."""

    topic = LOCATING
    changes = a.aspects(a.HAND, a.DISCARD, a.ENCOUNTER_DECK)

    def can(self, s: State, ctx: Context) -> bool:
        return True

    def run(self, s: State, ctx: Context) -> None:
        announce(s, events.LOCATE_BEGAN, player=ctx.you, cause=ctx.source)
        then(s, (refill_encounter_deck,), (search_for_the_way, self))

    def describe(self, w: Wording) -> str:
        test = f"{w.verb('take')} a locate test."
        with w.speaking_of_another(False):
            return f"{test} On a failure, {super().describe(w)}"


def locate_test_in_question(s: State) -> LocateTest | None:
    """The test that the present decision is part of."""
    return next((part for part in s.answer if isinstance(part, LocateTest)), None)


@step
def search_for_the_way(s: State, test: LocateTest) -> None:
    options = [Option("pick", card) for card in s.pile(HAND, s.resolving[-1].you)]
    if options and s.pile(DECK):
        ask_within_ability(s, "target", (*options, PASS), (_try_a_way, test), _QUESTION)
    else:
        _try_a_way(s, PASS, test)


def _try_a_way(s: State, option: Option, test: LocateTest) -> None:
    ctx = s.resolving[-1]
    if option == PASS:
        announce(s, events.LOCATE_RESOLVED, NO_CARD, ctx.you, 0, ctx.source)
        then(s, *test.frames())
        return
    discard(s, option.card, ctx.source)
    turned = top_encounter_card(s)
    passes = PASS_MARK in s.printed[turned].keywords
    discard_in_sight(s, turned, ctx.source, PASS_MARK if passes else f"No {PASS_MARK}")
    if passes:
        announce(s, events.LOCATE_RESOLVED, NO_CARD, ctx.you, 1, ctx.source)
    else:
        then(s, (refill_encounter_deck,), (search_for_the_way, test))


class TriggerLost(Effect):
    changes = a.aspects(a.BOARD)

    def run(self, s: State, ctx: Context) -> None:
        announce(s, events.WAY_LOST, cause=ctx.source)

    def describe(self, w: Wording) -> str:
        return "every Lost effect in play resolves"
