"""Words for threat, progress, cards, resources, damage and readiness."""

from __future__ import annotations

from functools import cache

from game.bots import attaching
from game.bots.duties import inspires, tiring
from game.bots.effects.decks import free_plays
from game.bots.effects.judging import (
    best_way,
    judges,
    judges_each,
)
from game.bots.effects.moving import holding
from game.bots.enemies import strongest_first
from game.bots.printed import BEFORE_QUEST, STAGED, effects_in, profile
from game.bots.reading import Reading
from game.bots.reserves import reserve_lost
from game.bots.skirmish import dent, wound
from game.bots.stakes import needed, notice
from game.bots.weights import W
from game.engine import dsl, events
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_PLAYER
from game.engine.nodes import Ability, Effect, evaluate
from game.engine.rules.payment import budget
from game.engine.rules.player_attack import reach_refusal

_USUAL_NUMBER = 2  # on a card that is yet to be looked at
_HALF_DONE = 0.3  # how much progress on a location in staging counts before it clears the place


@judges(dsl.RaiseThreat, dsl.LowerThreat, dsl.RaiseThreatTo, dsl.LowerThreatTo)
def _threat(r: Reading, effect: dsl.RaiseThreat | dsl.LowerThreat, ctx: Context) -> float:
    amount = effect.count(r.s, ctx) or _USUAL_NUMBER * _turns_on_a_look(effect)
    change = amount if isinstance(effect, dsl.RaiseThreat) else -amount
    now = r.s.threat[ctx.you]
    return notice(r, now) - notice(r, max(0, now + change)) - r.threat_cost(ctx.you, change)


@cache
def _turns_on_a_look(effect: Effect) -> bool:
    return any(isinstance(node, dsl.LookedAt) for node in effect.walk())


@judges(dsl.Reveal)
def _reveal(r: Reading, effect: dsl.Reveal, ctx: Context) -> float:
    return -W.reveal * evaluate(effect.amount, r.s, ctx)


@judges(dsl.Draw)
def _draw(r: Reading, effect: dsl.Draw, ctx: Context) -> float:
    s = r.s
    if not effect.can(s, ctx):
        return 0.0
    return W.card * evaluate(effect.amount, s, ctx) * min(1.3, W.full_hand / (1 + len(s.pile(z.HAND, ctx.you))))


@judges(dsl.DiscardAtRandom)
def _discard_at_random(r: Reading, effect: dsl.DiscardAtRandom, ctx: Context) -> float:
    return -W.card * effect.count


@judges(dsl.Pay)
def _pay(r: Reading, effect: dsl.Pay, ctx: Context) -> float:
    return -effect.price(r.s, ctx) * r.resource_price(ctx.you, r.s.printed[ctx.source].sphere)


@judges_each(dsl.AddResources, dsl.SpendFrom)
def _resources(r: Reading, effect: dsl.Tokens, ctx: Context, card: int) -> float:
    s = r.s
    amount = s.resources[card] if effect.amount is dsl.ALL else effect.count(s, ctx)
    if s.controller[card] == NO_PLAYER:
        return -amount
    price = r.resource_price(s.controller[card], s.printed[card].sphere)
    if _is_a_transfer(ctx.ability):
        change = -amount if isinstance(effect, dsl.SpendFrom) else amount
        return 0.3 * (_best_buy(r, card, change) - _best_buy(r, card, 0)) + 0.1 * change * attaching.demand(r, card)
    if isinstance(effect, dsl.SpendFrom):
        return -amount * price - (reserve_lost(r, s.printed[card].sphere, amount) if s.controller[card] == r.me else 0)
    return amount * (price + 0.1 * attaching.demand(r, card) + 0.2 / (1 + s.resources[card]))


@cache
def _is_a_transfer(ability: Ability) -> bool:
    return [type(step) for step in ability.costs + ability.effects] == [dsl.SpendFrom, dsl.AddResources]


def _best_buy(r: Reading, hero: int, change: int) -> float:
    """The best card in hand that a hero could help pay for, with so many more resources."""
    s = r.s
    player, sphere = s.controller[hero], s.printed[hero].sphere
    cards = [s.printed[card] for card in r.hand(player) if s.printed[card].sphere == sphere]
    has = budget(s, player, sphere) + change
    affordable = [card for card in cards if card.type != "event" and card.numbers["cost"] <= has]
    return max([profile(card).worth for card in affordable if not r.is_in_play(card)], default=0.0)


@judges(dsl.MakeProgress)
def _make_progress(r: Reading, effect: dsl.MakeProgress, ctx: Context) -> float:
    return r.stakes.of_progress(evaluate(effect.amount, r.s, ctx)) + 0.01


@judges_each(dsl.AddProgress)
def _add_progress(r: Reading, effect: dsl.AddProgress, ctx: Context, card: int) -> float:
    amount, left = effect.count(r.s, ctx), r.points_left(card)
    if card in r.aimed_at("stay"):
        return -amount
    if r.s.zone[card] != z.STAGING:
        return W.progress * min(amount, left)
    share = 1.0 if amount >= left else _HALF_DONE * amount / left
    lure = W.staged_threat * q.value(r.s, q.THREAT, card) + W.guard * (card in r.aimed_at("explore"))
    return 0.8 * W.progress * min(amount, left) + share * lure


@judges_each(dsl.RemoveProgress)
def _remove_progress(r: Reading, effect: dsl.RemoveProgress, ctx: Context, card: int) -> float:
    return -W.progress * min(effect.count(r.s, ctx), r.s.progress[card])


def damage_gain(r: Reading, card: int, amount: int) -> float:
    s = r.s
    if s.printed[card].type != "enemy":
        return -wound(r.fighter(card), amount)
    player = s.holder[card] if s.zone[card] == z.ENGAGED else r.foreseen().get(card, NO_PLAYER)
    foe = r.foe(card, r.me if player == NO_PLAYER else player)
    staged = s.zone[card] == z.STAGING and amount >= foe.health
    cleared = W.progress * q.value(s, q.THREAT, card) if staged else 0.0
    if player == NO_PLAYER:
        return cleared + dent(foe, amount)
    others = r.foes(player, [enemy for enemy in r.enemies(player) if enemy != card])
    hurt = [foe._replace(health=foe.health - amount, worth=foe.worth - dent(foe, amount))] * (amount < foe.health)
    ready = r.ready(player)
    before, after = (r.fight(player, strongest_first([*others, *state]), ready) for state in ([foe], hurt))
    return cleared + max(after - before, 0.3 * dent(foe, amount))


@judges_each(dsl.Damage)
def _damage(r: Reading, effect: dsl.Damage, ctx: Context, card: int) -> float:
    return damage_gain(r, card, effect.count(r.s, ctx))


@judges_each(dsl.AttackAtOnce)
def _attack_at_once(r: Reading, effect: dsl.AttackAtOnce, ctx: Context, enemy: int) -> float:
    s = r.s
    strength = sum([r.fighter(card).attack for card in effect.by.select(s, ctx) if not reach_refusal(s, card, enemy)])
    foe = r.foe(enemy, r.me)
    return damage_gain(r, enemy, foe.health) if strength - foe.defense >= foe.health else 0.0


@judges_each(dsl.Heal)
def _heal(r: Reading, effect: dsl.Heal, ctx: Context, card: int) -> float:
    s = r.s
    amount = min(s.damage[card], effect.count(s, ctx))
    if s.printed[card].type == "enemy":
        return -0.5 * amount
    patients = r.aimed_at("heal")
    if card in patients:
        amount = min(amount, q.adjusted(s, q.HEALING_LIMIT, card, 0) or amount)
    worth = -wound(r.fighter(card), -amount) - (_healers_fate(r, ctx.source) if card in patients else 0.0)
    if patients:
        return worth - needed(r, s.printed[ctx.source])  # it waits until it can do the most for them
    return worth


def _healers_fate(r: Reading, healer: int) -> float:
    """What is lost where healing removes its cause from the game."""
    s = r.s
    answers = effects_in([entry.node for entry in s.index.get(events.HEALED, ())])
    removed = s.in_play(healer) and any([isinstance(effect, dsl.RemoveFromGame) for effect in answers])
    return holding(r, healer) if removed else 0.0


def readiness(r: Reading, card: int) -> float:
    """What a character's being ready is worth for the rest of this round."""
    s = r.s
    player = s.controller[card]
    if player == NO_PLAYER or (s.zone[card] == z.ATTACHED and s.printed[card].facts.hit_points is None):
        return 0.05
    fighting = r.help_of(card, player)
    if s.phase != "combat" and s.step <= STAGED:
        fighting += W.quester * inspires(r, card, q.WILLPOWER, list(s.cards_in(z.TABLE)))
    if s.phase in ("resource", "planning", "refresh") or s.step == BEFORE_QUEST:
        return max(fighting, W.quester * q.value(s, q.WILLPOWER, card))
    return max(0.0, fighting)


@judges_each(dsl.Exhaust)
def _exhaust(r: Reading, effect: dsl.Exhaust, ctx: Context, card: int) -> float:
    answers = [entry.context for entry in r.s.index.get(events.EXHAUSTED, ()) if entry.context.source == card]
    return (
        sum([best_way(r, answer.ability.effects, answer) for answer in answers]) - readiness(r, card) - tiring(r, card)
    )


@judges_each(dsl.Ready)
def _ready(r: Reading, effect: dsl.Ready, ctx: Context, card: int) -> float:
    s = r.s
    bears = any([s.host[other] == card for other in free_plays(r, s.controller[card])])
    return readiness(r, card) + 0.3 * profile(s.printed[card]).exhaust_gain + W.uses * bears


@judges_each(dsl.RemoveFromQuest)
def _withdraw(r: Reading, effect: dsl.RemoveFromQuest, ctx: Context, card: int) -> float:
    return -W.progress * q.value(r.s, q.WILLPOWER, card)
