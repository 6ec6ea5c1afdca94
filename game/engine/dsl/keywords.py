"""The abilities that keywords stand for. Those that are part of a rule, like Surge, are in `rules`."""

from collections.abc import Iterable, Iterator

from game.engine.dsl.abilities import Constant, Passive
from game.engine.dsl.conditions import Not, YourThreatAtLeast
from game.engine.dsl.effects.engaging import SpringAmbush
from game.engine.dsl.modifiers import Gets
from game.engine.dsl.references import SELF
from game.engine.dsl.triggers.cards import EntersPlay
from game.engine.nodes import Ability
from game.engine.queries import COST, REGENERATION
from game.engine.zones import HAND

SECRECY_LIMIT = 20


class Secrecy(Constant):
    unprinted = True

    def __init__(self, discount: int) -> None:
        super().__init__(Gets(SELF, COST, -discount), when=Not(YourThreatAtLeast(SECRECY_LIMIT + 1)), works_from=HAND)


class Regenerate(Constant):
    unprinted = True

    def __init__(self, amount: int) -> None:
        super().__init__(Gets(SELF, REGENERATION, amount))


class Ambush(Passive):
    unprinted = True

    def __init__(self) -> None:
        super().__init__(EntersPlay(SELF), SpringAmbush(SELF))


def keyword_abilities(keywords: Iterable[str]) -> Iterator[Ability]:
    for keyword in keywords:
        match keyword.split():
            case ["Secrecy", number]:
                yield Secrecy(int(number))
            case ["Regenerate", number]:
                yield Regenerate(int(number))
            case ["Ambush"]:
                yield Ambush()
