"""Engaging, defending and attacking."""

from __future__ import annotations

from itertools import combinations

from game.bots.duties import fit_to_attack, inspires, shrugged, tiring
from game.bots.effects import use_gain
from game.bots.enemies import bite, boldness
from game.bots.printed import profile
from game.bots.reading import Reading
from game.bots.skirmish import NO_ATTACK, Foe, after_wound, best_shield, blow, dent, forecast
from game.bots.weights import W
from game.engine import events
from game.engine import queries as q
from game.engine import zones as z
from game.engine.decisions import DONE, NO_CARD, NO_PLAYER, PASS, Decision, Option
from game.engine.dsl import Triggered
from game.engine.rules.enemy_attack import exposed
from game.engine.rules.player_attack import able_attackers, attacked_by

Scores = dict[Option, float]
_MOST_ATTACKERS_WEIGHED = 6


def engagements(r: Reading, decision: Decision) -> Scores:
    scores = {PASS: 0.0}
    mine, ready = r.enemies(r.me), r.ready(r.me)
    for option in decision.options[1:]:
        enemy = option.card
        bound_for = r.foreseen().get(enemy, NO_PLAYER)
        if bound_for == r.me:
            scores[option] = 0.01 if len(r.s.order) > 1 and _is_best_placed(r, enemy) else -0.01
            continue
        score = r.fight(r.me, r.foes(r.me, [*mine, enemy]), ready) - r.fight(r.me, r.foes(r.me), ready)
        if bound_for == NO_PLAYER:
            score += r.waiting_cost(enemy) + triggered_gain(r, enemy, events.ENGAGED) - W.caution
        else:
            score += _relief(r, bound_for, enemy) - 0.1 + 0.2 * min(0.0, triggered_gain(r, enemy, events.ENGAGED))
        scores[option] = score - 20.0 * (enemy in r.aimed_at("avoid"))
    return scores


def _relief(r: Reading, player: int, enemy: int) -> float:
    """What a player gains by not having to fight an enemy."""
    theirs, ready = r.enemies(player), r.ready(player)
    rest = [other for other in theirs if other != enemy]
    return r.fight(player, r.foes(player, rest), ready) - r.fight(player, r.foes(player, theirs), ready)


def _is_best_placed(r: Reading, enemy: int) -> bool:
    burden = _relief(r, r.me, enemy)
    for other in r.s.order[r.s.order.index(r.me) + 1 :]:
        theirs, ready = r.enemies(other), r.ready(other)
        if (
            r.fight(other, r.foes(other, theirs), ready) - r.fight(other, r.foes(other, [*theirs, enemy]), ready)
            < burden
        ):
            return False
    return True


def triggered_gain(r: Reading, card: int, kind: str) -> float:
    """Of a card's own text, were an event of that kind to happen to it."""
    abilities = [a for a in r.s.printed[card].abilities if isinstance(a, Triggered) and a.trigger.kind == kind]
    gains = [(use_gain(r, r.context(card, ability)), ability.optional) for ability in abilities]
    return sum([max(0.0, gain) if optional else gain for gain, optional in gains])


def attack_order(r: Reading, decision: Decision) -> Scores:
    return {option: float(q.value(r.s, q.ATTACK, option.card)) for option in decision.options}


def defenses(r: Reading, decision: Decision) -> Scores:
    s = r.s
    attacked, enemy = s.attacks[-1].player, decision.source
    if decision.picked or q.allowed(s, q.SLIPPING_PAST, enemy):
        return {option: float(option == DONE) for option in decision.options}
    attack = q.value(s, q.ATTACK, enemy) + _seen_shadow_bonus(r, enemy)
    bitten, overflow = attack + bite(s.printed[enemy]), r.foe(enemy, attacked).overflow
    later = r.foes(r.me, q.foes_of(s, r.me))
    ready, heroes = r.ready(r.me), r.heroes(attacked)
    loss, shield = best_shield(heroes, attack + boldness(s.printed[enemy]))
    loss = min([loss, *[shrugged(r, hero, attack + 1) for hero in exposed(s, attacked)]])
    left = after_wound(heroes, shield, attack) if attacked == r.me else r.heroes(r.me)
    scores = {DONE: forecast(later, tuple([r.fighter(card) for card in ready]), left) - loss}
    for option in decision.options[:-1]:
        fighter = r.fighter(option.card)
        score = r.fight(r.me, later, [card for card in ready if card != option.card])
        harm = min(blow(fighter, bitten, True, overflow), shrugged(r, option.card, attack + 1 - fighter.defense))
        score += profile(s.printed[option.card]).defending_bonus - harm - tiring(r, option.card)
        scores[option] = score - 0.02 * fighter.attack - 0.3 * inspires(r, option.card, q.ATTACK, ready)
    return scores


def _seen_shadow_bonus(r: Reading, enemy: int) -> int:
    """More than one shadow card is reason for more care."""
    return int(len(r.s.hosted(z.SHADOW, enemy)) > 1)


def attacks(r: Reading, decision: Decision) -> Scores:
    scores = {PASS: 0.0}
    for option in decision.options[:-1]:
        foe = r.foe(option.card, r.me)
        strengths = [r.fighter(card).attack for card in able_attackers(r.s, r.me, option.card, r.me)]
        strength = max(strengths) if _is_out_of_the_fray(r, option.card) else sum(strengths) + _help(r, option.card)
        damage = strength - foe.defense
        theirs = r.s.holder[option.card] not in (r.me, NO_PLAYER)
        score = dent(foe, damage) + (2.0 if damage >= foe.health else 0.0)
        scores[option] = score * (0.5 if theirs else 1.0) if damage > 0 else -1.0
    return scores


def _is_out_of_the_fray(r: Reading, enemy: int) -> bool:
    return r.s.zone[enemy] == z.STAGING and r.me not in q.engaged_players(r.s, enemy)


def _help(r: Reading, enemy: int) -> int:
    """The attack that other players' Ranged characters can spare."""
    s = r.s
    idle = [player for player in s.order if player != r.me and not _has_targets(r, player, enemy)]
    return sum([r.fighter(card).attack for player in idle for card in able_attackers(s, player, enemy, r.me)])


def _has_targets(r: Reading, player: int, but: int) -> bool:
    return any([e != but and attacked_by(player, e) not in r.s.tallies for e in r.s.pile(z.ENGAGED, player)])


def attackers(r: Reading, decision: Decision) -> list[int]:
    """The fewest who slay the enemy, or else all who can hurt it."""
    s, enemy = r.s, decision.source
    able = fit_to_attack(r, [option.card for option in decision.options if option.card != NO_CARD])
    able.sort(key=lambda card: -r.fighter(card).attack)
    joining = s.step == "6.8.1"
    foe = r.foe(enemy, r.me)
    present = (*decision.picked, *(s.attacks[-1].characters if joining else ()))
    needed = foe.defense + foe.health - sum([r.fighter(card).attack for card in present])
    if _is_out_of_the_fray(r, enemy):
        return able[:1]
    useful = [card for card in able if r.fighter(card).attack]
    if sum([r.fighter(card).attack for card in useful]) < needed:
        busy = joining and _has_targets(r, r.me, enemy)
        return [] if busy else useful or able[: DONE not in decision.options]
    if needed <= 0:
        return []
    if joining and _has_targets(r, r.me, enemy) and not _worth_joining(r, foe, useful):
        return []
    return _fewest(r, useful, needed)


def _worth_joining(r: Reading, foe: Foe, helpers: list[int]) -> bool:
    mine = tuple([own._replace(attack=NO_ATTACK) for own in r.foes(r.me, r.s.pile(z.ENGAGED, r.me))])
    ready = r.ready(r.me)
    return r.fight(r.me, mine, ready) - r.fight(r.me, mine, [c for c in ready if c not in helpers]) < foe.worth / 2


def _fewest(r: Reading, able: list[int], needed: int) -> list[int]:
    s = r.s
    if len(s.cards_in(z.ENGAGED)) == 1:
        return able
    strength = {card: r.fighter(card).attack for card in able}
    chosen = []
    while len(able) > _MOST_ATTACKERS_WEIGHED and needed > 0:
        chosen.append(able.pop(0))
        needed -= strength[chosen[-1]]
    if needed <= 0:
        return chosen
    price = {c: strength[c] + 0.1 + 0.3 * q.has(s, c, "Ranged") - profile(s.printed[c]).rewards_kills for c in able}
    parties = [party for size in range(1, len(able) + 1) for party in combinations(able, size)]
    enough = [party for party in parties if sum([strength[card] for card in party]) >= needed]
    return [*chosen, *min(enough, key=lambda party: sum([price[card] for card in party]))]
