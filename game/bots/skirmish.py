"""A quick forecast of one player's combat phase, from numbers alone."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.bots.weights import W

CANNOT_DEFEND = -99
NO_ATTACK = -99
UNDEFENDED = -1


class Fighter(NamedTuple):
    attack: int
    defense: int
    health: int  # hit points left
    worth: float
    frailty: float  # how much its wounds count, for a hero; 0 for an ally


class Foe(NamedTuple):
    attack: int
    defense: int
    health: int
    worth: float  # of being rid of it
    overflow: float = 0.0  # what each point of damage past a defender's last costs


def wound(fighter: Fighter, damage: int) -> float:
    """What so much damage costs; for a negative amount, less what healing gains."""
    _, _, health, worth, frailty = fighter
    if not frailty:
        return worth if damage >= health else worth * W.ally_wounds * damage / max(health, health - damage)
    danger = W.last_hit_point * W.health ** (health - 1)
    if damage >= health:
        return worth - danger
    return frailty * (W.last_hit_point * W.health ** (health - damage - 1) - danger + frailty * W.scratch * damage)


@lru_cache(maxsize=1 << 12)
def blow(fighter: Fighter, attack: int, defended: bool, overflow: float = 0.0) -> float:
    """The likely cost of an attack whose shadow card is unknown."""
    damage = attack - fighter.defense if defended else attack
    chances: tuple[float, ...]
    if defended:
        chances = (1 - W.shadow, W.shadow * 0.75, W.shadow * 0.25, 0.0)
    else:
        chances = (1 - W.undefended_shadow, *[W.undefended_shadow * share for share in (0.45, 0.2, 0.35)])
    loss = sum(chance * wound(fighter, max(0, damage + more)) for more, chance in enumerate(chances))
    loss += overflow * max(0.0, damage + 0.3 - fighter.health)
    return loss if defended else loss + W.undefended


@lru_cache(maxsize=1 << 11)
def best_shield(heroes: tuple[Fighter, ...], attack: int) -> tuple[float, int]:
    """The cost of leaving an attack undefended, and which hero should take it."""
    return min([(blow(hero, attack, False), place) for place, hero in enumerate(heroes)], default=(W.hero, 0))


def after_wound(heroes: tuple[Fighter, ...], place: int, damage: int) -> tuple[Fighter, ...]:
    if not heroes or damage <= 0:
        return heroes
    attack, defense, health, worth, frailty = heroes[place]
    survivor = (Fighter(attack, defense, health - damage, worth, frailty),) if damage < health else ()
    return heroes[:place] + survivor + heroes[place + 1 :]


@lru_cache(maxsize=1 << 11)
def forecast(foes: tuple[Foe, ...], ready: tuple[Fighter, ...], heroes: tuple[Fighter, ...]) -> float:
    """Less what the attacks will cost, and less the enemies that will be left. `foes` come strongest first."""
    free, score = list(ready), 0.0
    for foe in foes:
        attack, overflow = foe.attack, foe.overflow
        if attack == NO_ATTACK:
            break
        loss, shield = best_shield(heroes, attack)
        least, defender = loss, UNDEFENDED
        for place, fighter in enumerate(free):
            missed = W.striker * fighter.attack
            if missed < least and fighter.defense != CANNOT_DEFEND:
                cost = blow(fighter, attack, True, overflow)
                if cost + missed < least:
                    least, loss, defender = cost + missed, cost, place
        score -= loss
        if defender == UNDEFENDED:
            heroes = after_wound(heroes, shield, attack)
        else:
            del free[defender]
    return score - survivors(foes, tuple(sorted([fighter.attack for fighter in free if fighter.attack], reverse=True)))


@lru_cache(maxsize=1 << 11)
def survivors(foes: tuple[Foe, ...], strengths: tuple[int, ...]) -> float:
    """The worth of the enemies that these attackers, strongest first, leave standing."""
    attacks, strength, left = list(strengths), sum(strengths), []
    for foe in foes if len(foes) == 1 else sorted(foes, key=lambda foe: -foe.worth):
        needed = foe.defense + foe.health
        if strength < needed:
            left.append(foe)
            continue
        while needed > 0:
            spent = next((attack for attack in reversed(attacks) if attack >= needed), attacks[0])
            attacks.remove(spent)
            needed, strength = needed - spent, strength - spent
    return sum([foe.worth for foe in left]) - max([dent(foe, strength - foe.defense) for foe in left], default=0.0)


def dent(foe: Foe, damage: int) -> float:
    """What damage to an enemy gains."""
    if damage >= foe.health:
        return foe.worth
    return foe.worth * W.wounding * damage / foe.health if damage > 0 else 0.0
