"""Words that change a number or a permission for a time."""

from __future__ import annotations

from game.bots.effects.judging import (
    judges,
    unknown_gain,
)
from game.bots.enemies import strongest_first
from game.bots.printed import BEFORE_BLOW, STAGED
from game.bots.reading import Reading
from game.bots.skirmish import NO_ATTACK, dent, wound
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD
from game.engine.nodes import evaluate
from game.engine.rules.attacks import attack_totals


def _margin_gain(r: Reading, change: int) -> float:
    if r.s.phase != "quest" or r.s.step > STAGED or not change:
        return 0.0
    stakes, margin = r.stakes, r.margin
    return stakes.of(margin + change) - stakes.of(margin)


def _blow_gain(r: Reading, stronger: int) -> float:
    """Of the attack under way being so much stronger."""
    s = r.s
    attack = s.attacks[-1]
    strength, defense = attack_totals(s, attack)
    now, then = max(0, strength - defense), max(0, strength - defense + stronger)
    if not attack.by_enemy:
        foe = r.foe(attack.enemy, attack.player)
        return dent(foe, then) - dent(foe, now) if s.step <= BEFORE_BLOW else 0.0
    struck = [r.fighter(card) for card in attack.characters] or r.heroes(attack.player)
    before, after = (min([wound(fighter, damage) for fighter in struck], default=0.0) for damage in (now, then))
    return before - after


def _loses_heart(r: Reading, card: int, change: int) -> bool:
    return q.forbidden(r.s, q.LOSING_HEART, card) and q.value(r.s, q.WILLPOWER, card) + change <= 0


@judges(dsl.Gets)
def _gets(r: Reading, effect: dsl.Gets, ctx: Context) -> float:
    s, stat = r.s, effect.stat
    amount, subjects = evaluate(effect.amount, s, ctx), effect.subjects.select(s, ctx)
    if stat is q.WILLPOWER:
        return _margin_gain(r, amount * len([card for card in subjects if card in s.committed])) - sum(
            [r.fighter(card).worth for card in subjects if _loses_heart(r, card, amount)]
        )
    if stat is q.THREAT or stat is q.STAGING_THREAT:
        return _margin_gain(r, -amount * len([c for c in subjects if c == q.WHOLE_TABLE or s.zone[c] == z.STAGING]))
    if stat is not q.ATTACK and stat is not q.DEFENSE:
        return unknown_gain(r, effect, ctx)
    if not s.attacks or s.attacks[-1].enemy == NO_CARD:
        return 0.0
    attack = s.attacks[-1]
    side = (attack.enemy,) if attack.by_enemy == (stat is q.ATTACK) else attack.characters
    change = amount * len([card for card in side if card in subjects])
    return _blow_gain(r, change if stat is q.ATTACK else -change) if change else 0.0


@judges(dsl.Cannot)
def _cannot(r: Reading, effect: dsl.Cannot, ctx: Context) -> float:
    s = r.s
    subjects = effect.subjects.select(s, ctx)
    if effect.act is q.ADDING_THREAT:
        return _margin_gain(
            r, sum([q.value(s, q.THREAT, card) for card in q.threat_contributors(s) if card in subjects])
        )
    if effect.act is q.USING_DEFENSE and s.attacks:
        return _blow_gain(r, attack_totals(s, s.attacks[-1])[1])
    if effect.act is not q.ATTACKING:
        return unknown_gain(r, effect, ctx)
    total = 0.0
    for player in s.order:
        engaged = q.foes_of(s, player)
        if any([enemy in subjects for enemy in engaged]):
            foes = [r.foe(enemy, player) for enemy in engaged]
            calmed = [
                foe._replace(attack=NO_ATTACK) if e in subjects else foe for e, foe in zip(engaged, foes, strict=True)
            ]
            ready = r.ready(player)
            total += r.fight(player, strongest_first(calmed), ready) - r.fight(player, strongest_first(foes), ready)
    return total
