"""What enemies are usually worth being rid of, read from their numbers and definitions alone."""

from __future__ import annotations

from functools import cache

from game.bots.printed import effects_in, usual_amount
from game.bots.skirmish import Foe
from game.bots.weights import W
from game.engine import dsl
from game.engine.definitions import CardDef

GREAT_ATTACK = 5


def enemy_worth(attack: int, health: int) -> float:
    return W.enemy + W.enemy_attack * attack + W.enemy_might * max(0, attack - 3) + W.enemy_bulk * health


def strongest_first(foes: list[Foe]) -> tuple[Foe, ...]:
    return tuple(sorted(foes, reverse=True))


@cache
def mischief(enemy: CardDef, waiting: bool) -> float:
    """What its text adds to the worth of being rid of an enemy."""
    return W.sniping * _stirs_others(enemy) + W.restless * _is_restless(enemy) + W.dread * _greeting(enemy) * waiting


@cache
def staged_harm(enemy: CardDef) -> float:
    """Text that keeps working on the players from the staging area."""
    return sum(
        not ability.optional and ability.when is not None and bool(ability.effects) for ability in enemy.abilities
    )


@cache
def punishes_overflow(enemy: CardDef) -> bool:
    return any(isinstance(node, dsl.DealsExcessDamage) for ability in enemy.abilities for node in ability.walk())


@cache
def is_dreadful(enemy: CardDef) -> bool:
    """Whether it is worth keeping one's threat down to avoid it."""
    return enemy.numbers["attack"] >= GREAT_ATTACK or _greeting(enemy) > 0


@cache
def _greeting(enemy: CardDef) -> float:
    """The damage that it deals on engaging."""
    engaging = [a for a in enemy.abilities if isinstance(getattr(a, "trigger", None), dsl.Engages)]
    return sum(usual_amount(effect.amount) for effect in effects_in(engaging) if isinstance(effect, dsl.Damage))


def _is_restless(enemy: CardDef) -> bool:
    return any(
        isinstance(ability, dsl.Forced) and not isinstance(ability.trigger, dsl.Engages) for ability in enemy.abilities
    )


def _stirs_others(enemy: CardDef) -> bool:
    """Whether its text works on or through other enemies."""
    constant = [modifier for ability in enemy.abilities for modifier in getattr(ability, "modifiers", ())]
    about = [getattr(modifier, "subjects", None) for modifier in constant]
    about += [getattr(getattr(ability, "trigger", None), "cards", None) for ability in enemy.abilities]
    return any(isinstance(cards, dsl.Kind) and "enemy" in cards.types for cards in about)


@cache
def boldness(enemy: CardDef) -> int:
    """The attack that an enemy gains when nobody defends."""
    bold = [a for a in enemy.abilities if isinstance(a, dsl.Constant) and isinstance(a.when, dsl.GoesUndefended)]
    bonuses = [modifier.amount for a in bold for modifier in a.modifiers if isinstance(modifier, dsl.Gets)]
    return sum([amount for amount in bonuses if isinstance(amount, int)])


@cache
def bite(enemy: CardDef) -> int:
    """The damage that an enemy deals to whoever steps up to defend."""
    bites = [ability for ability in enemy.abilities if isinstance(getattr(ability, "trigger", None), dsl.Defends)]
    return round(sum([usual_amount(effect.amount) for effect in effects_in(bites) if isinstance(effect, dsl.Damage)]))
