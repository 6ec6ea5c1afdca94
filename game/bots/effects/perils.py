"""Words by which encounter cards bring on attacks, or spend the party's strength out of turn."""

from __future__ import annotations

from game.bots.effects.judging import judges, judges_each, use_gain
from game.bots.effects.tokens import readiness
from game.bots.reading import Reading
from game.bots.skirmish import CANNOT_DEFEND, best_shield, blow
from game.bots.weights import W
from game.engine import dsl, events
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context

_USUAL_ATTACK = 2.5  # the least that an extra attack costs, since it tires a defender


def _extra_attack(r: Reading, enemy: int, player: int) -> float:
    attack = q.value(r.s, q.ATTACK, enemy)
    defenders = [fighter for fighter in map(r.fighter, r.ready(player)) if fighter.defense != CANNOT_DEFEND]
    losses = [best_shield(r.heroes(player), attack)[0], *[blow(fighter, attack, True) for fighter in defenders]]
    return -max(_USUAL_ATTACK, min(losses))


@judges_each(dsl.AttacksPlayer)
def _attacks_player(r: Reading, effect: dsl.AttacksPlayer, ctx: Context, enemy: int) -> float:
    return sum([_extra_attack(r, enemy, player) for player in effect.player.select(r.s, ctx)[:1]])


@judges_each(dsl.AttackTheirPlayers)
def _attack_their_players(r: Reading, effect: dsl.AttackTheirPlayers, ctx: Context, enemy: int) -> float:
    return _extra_attack(r, enemy, r.s.holder[enemy])


@judges(dsl.AttacksAgain)
def _attacks_again(r: Reading, effect: dsl.AttacksAgain, ctx: Context) -> float:
    return sum([_extra_attack(r, attack.enemy, attack.player) for attack in r.s.attacks[-1:]])


@judges_each(dsl.Engage)
def _engage(r: Reading, effect: dsl.Engage, ctx: Context, enemy: int) -> float:
    s, player = r.s, ctx.you
    if s.printed[ctx.source].is_player_card or player not in s.order or enemy in r.enemies(player):
        return -0.5
    more = r.fight(player, r.foes(player, [*r.enemies(player), enemy]), r.ready(player))
    change = more - r.fight(player, r.foes(player), r.ready(player))
    return min(-0.5, change + (r.waiting_cost(enemy) if s.zone[enemy] == z.STAGING else 0.0))


@judges(dsl.SendOnQuest)
def _send_on_quest(r: Reading, effect: dsl.SendOnQuest, ctx: Context) -> float:
    s = r.s
    if s.zone[ctx.source] == z.HAND:  # it comes for this very quest, so it need not wait for a better moment
        return W.sneak + W.resource * s.printed[ctx.source].numbers["willpower"] * (s.step < "3.4")
    cards = effect.targets(s, ctx)
    defenseless = sum([r.prospects(p, []) - r.prospects(p, r.ready(p)) for p in s.order]) if len(cards) > 1 else 0.0
    return min(defenseless, -sum([readiness(r, card) for card in cards]))


@judges(dsl.TriggerLost)
def _trigger_lost(r: Reading, effect: dsl.TriggerLost, ctx: Context) -> float:
    return sum([use_gain(r, entry.context.scoped(r.me, {})) for entry in r.s.index.get(events.WAY_LOST, ())])
