"""What an ability is for, read from its definition. No card is named, so a new pack needs no code here."""

from enum import Flag, auto
from functools import cache

from game.engine import aspects as a
from game.engine import queries as q
from game.engine.context import ROUND_END
from game.engine.dsl import (
    AddProgress,
    AddResources,
    Attach,
    Damage,
    Exhaust,
    GiveControl,
    Heal,
    Later,
    LowerThreat,
    MakeProgress,
    PutIntoPlay,
    Ready,
    ReturnToHand,
)
from game.engine.dsl.abilities import Resolves
from game.engine.dsl.effects.decks import Draw, Look, Reorder, Shuffle
from game.engine.dsl.kinds import Kind
from game.engine.dsl.modifiers import Alters
from game.engine.dsl.references import AttackingEnemy, ThatCard
from game.engine.facts import SPHERES
from game.engine.nodes import Ability, Effect, Node


class Purpose(Flag):
    NONE = 0
    SUPPLY = auto()  # cards and resources to play with
    SCOUT = auto()  # a look at what is to come
    QUEST = auto()  # willpower, staging threat, progress
    STAGING = auto()  # how many cards are revealed
    SETTING_OUT = auto()  # of use only before characters commit
    MUSTER = auto()  # one more character in play
    READY = auto()
    HEAL = auto()
    CALM = auto()  # a player's threat, or who engages
    FORESTALL = auto()  # an enemy does not attack
    GUARD = auto()  # how defenders are declared
    COMBAT_NUMBERS = auto()
    STRIKE = auto()  # damage outside the usual attack
    CLAIM = auto()
    UNKNOWN = auto()  # something that this file has never heard of


_BY_WORD: dict[type[Effect], Purpose] = {
    Heal: Purpose.HEAL,
    Ready: Purpose.READY,
    PutIntoPlay: Purpose.MUSTER,
    GiveControl: Purpose.MUSTER,
    Attach: Purpose.CLAIM,
}
_BY_ASPECT = {
    **dict.fromkeys((a.HAND, a.DECK, a.DISCARD, a.RESOURCES, q.COST.name, *SPHERES), Purpose.SUPPLY),
    **dict.fromkeys((a.KNOWLEDGE, a.ENCOUNTER_DECK), Purpose.SCOUT),
    **dict.fromkeys((q.WILLPOWER.name, q.THREAT.name, q.STAGING_THREAT.name, q.ADDING_THREAT.cannot), Purpose.QUEST),
    **dict.fromkeys((a.PROGRESS, a.COMMITMENT), Purpose.QUEST),
    **dict.fromkeys((q.CARDS_TO_REVEAL.name, q.STAGING_CARDS.cannot), Purpose.STAGING),
    **dict.fromkeys((q.FEWER_TO_REVEAL.name, q.QUESTING_READY.may), Purpose.SETTING_OUT),
    **dict.fromkeys((a.PLAYER_THREAT, q.ENGAGEMENT_COST.name, q.MAKING_ENGAGEMENT_CHECKS.cannot), Purpose.CALM),
    **dict.fromkeys((q.ATTACKING.cannot, a.ENGAGEMENT), Purpose.FORESTALL),
    **dict.fromkeys((q.ATTACK.name, q.DEFENSE.name, q.HIT_POINTS.name), Purpose.COMBAT_NUMBERS),
    **dict.fromkeys((a.DAMAGE, a.COMBAT), Purpose.STRIKE),
    **dict.fromkeys((q.DEFENDING_TOGETHER.may, q.SHIELDED), Purpose.GUARD),
    **dict.fromkeys((a.BOARD, a.EXHAUSTION), Purpose.NONE),  # too broad to tell anything
}
_ALWAYS_GOOD = (AddResources, AddProgress, MakeProgress, Draw, Heal, Ready, LowerThreat, Look, Reorder, Shuffle)


@cache
def purposes(ability: Ability) -> Purpose:
    found = Purpose.NONE
    for effect in _immediate(ability.effects):
        word = next((word for word in type(effect).__mro__ if word in _BY_WORD), None)
        for purpose in [_BY_WORD[word]] if word else [_BY_ASPECT.get(name, Purpose.UNKNOWN) for name in effect.changes]:
            found |= purpose
    return found or Purpose.UNKNOWN


@cache
def is_fleeting(ability: Ability) -> bool:
    """Whether some of what it does is undone later, so that it matters in which phase it is used."""
    return any(isinstance(node, Later) or (isinstance(node, Alters) and node.until) for node in ability.walk())


@cache
def comes_back(ability: Ability) -> bool:
    """Whether it can be used afresh each round, so that a round without it is a use lost."""
    limited = isinstance(ability, Resolves) and ability.limit is not None
    return limited or any(isinstance(cost, Exhaust) for cost in ability.costs)


@cache
def is_rationed_supply(ability: Ability) -> bool:
    """Whether it only brings cards or resources, so many times a round, with no need of readying."""
    rationed = isinstance(ability, Resolves) and ability.limit is not None and ability.limit.period == ROUND_END
    exhausts = any(isinstance(cost, Exhaust) for cost in ability.costs)
    return purposes(ability) == Purpose.SUPPLY and rationed and not (exhausts or is_fleeting(ability))


@cache
def is_cancel(ability: Ability) -> bool:
    return any(a.PENDING in effect.changes for effect in _immediate(ability.effects))


@cache
def is_free_gain(ability: Ability) -> bool:
    """Whether using it costs nothing and can only help."""
    if ability.costs or comes_back(ability) or is_fleeting(ability):
        return False
    return all(_helps(effect) for effect in _immediate(ability.effects) if effect.changes)


def _helps(effect: Effect) -> bool:
    if isinstance(effect, Damage):
        return any(_is_enemy(node) for node in effect.cards.walk())
    if isinstance(effect, ReturnToHand):
        return any(node.reads & {a.DISCARD, a.DECK, a.KNOWLEDGE} for node in effect.cards.walk())
    return isinstance(effect, _ALWAYS_GOOD)


def _is_enemy(node: Node) -> bool:
    return isinstance(node, AttackingEnemy) or (isinstance(node, Kind | ThatCard) and node.noun == "enemy")


def _immediate(nodes: tuple[Node, ...]) -> list[Effect]:
    """The effects under these nodes, without those that are put off."""
    effects = [node for node in nodes if isinstance(node, Effect) and not isinstance(node, Later)]
    return [*effects, *(inner for effect in effects for inner in _immediate(tuple(effect.children())))]
