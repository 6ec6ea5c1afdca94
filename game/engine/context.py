"""The immutable records that tie a card's definition to one game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.events import Event

if TYPE_CHECKING:
    from game.engine.nodes import Ability, Node

Bindings = dict["Node | str", tuple[int, ...]]
Frame = tuple[Any, ...]
"""A step and its arguments."""

NO_EVENT = Event("")
NO_BINDINGS: Bindings = {}

# How long a lasting effect or a tally lasts
ATTACK_END = "attack"
PHASE_END = "phase"
ROUND_END = "round"
GAME_END = "game"


@dataclass(slots=True)
class Context:
    """One use of an ability. Never changed in place: copies of a game share it. (Frozen would be thrice as slow.)"""

    ability: Ability
    number: int  # of the ability on its card
    source: int
    incarnation: int
    you: int
    host: int
    event: Event
    bound: Bindings
    thwarted: bool = False  # some part was cancelled

    def binding(self, key: Node | str, value: tuple[int, ...]) -> Context:
        return self.scoped(self.you, {**self.bound, key: value})

    def scoped(self, you: int, bound: Bindings) -> Context:
        return Context(
            self.ability, self.number, self.source, self.incarnation, you, self.host, self.event, bound, self.thwarted
        )

    def hearing(self, event: Event, you: int) -> Context:
        return Context(self.ability, self.number, self.source, self.incarnation, you, self.host, event, self.bound)


@dataclass(slots=True)
class Standing:
    """A modifier or an ability that is in force. Never changed in place."""

    node: Any  # a Modifier or an Ability, as its key in the index tells
    context: Context
    until: str = ""  # empty: for as long as its card stays where it is
    subjects: tuple[int, ...] | None = None  # all that it can cover, if that was fixed when it began
    amount: int = 0  # of a lasting effect: fixed with the subjects
    depth: int = 0  # the attack that it ends with

    @property
    def is_fixed(self) -> bool:
        return bool(self.until) and self.subjects is not None


class Attack(NamedTuple):
    enemy: int  # NO_CARD once the attack has been stopped
    player: int
    by_enemy: bool
    characters: tuple[int, ...] = ()  # defenders or attackers


class Group(NamedTuple):
    """Part of a split party. While it is not the present group, it holds what it will come back to."""

    players: tuple[int, ...]
    places: tuple[tuple[int, int, int], ...] = ()  # card, zone, holder
    committed: tuple[int, ...] = ()
    lasting: tuple[Standing, ...] = ()
