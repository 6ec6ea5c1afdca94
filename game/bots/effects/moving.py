"""Words that move cards."""

from __future__ import annotations

from functools import cache

from game.bots import attaching
from game.bots.effects.decks import arrival
from game.bots.effects.judging import (
    entry_gain,
    judges_each,
)
from game.bots.printed import BEFORE_QUEST, menace, profile
from game.bots.reading import Reading
from game.bots.weights import W
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD, NO_PLAYER
from game.engine.nodes import Ability


def holding(r: Reading, card: int) -> float:
    """What it is worth to the players that a card stays where it is."""
    s = r.s
    printed, zone = s.printed[card], s.zone[card]
    if zone == z.HAND:
        return r.keeping(card) if s.holder[card] == r.me else W.card
    if zone == z.TABLE:
        return r.fighter(card).worth
    if zone == z.ATTACHED:
        needed = 6.0 if printed.type == "objective" else 0.0
        return needed or (attaching.worth_on(r, card, s.host[card]) if s.host[card] != NO_CARD else -1.0)
    if zone == z.ENGAGED:
        return -r.foe(card, s.holder[card]).worth
    if zone in (z.STAGING, z.GUARDED, z.ACTIVE):
        return 5.0 if printed.type.startswith("objective") else -menace(printed)
    return 0.0


def _wanted_in_hand(r: Reading, card: int) -> float:
    return r.keeping(card) if r.s.owner[card] == r.me else W.card


@judges_each(dsl.Discard, dsl.Destroy)
def _discard(r: Reading, effect: dsl.Discard, ctx: Context, card: int) -> float:
    return -holding(r, card)


@judges_each(dsl.ReturnToHand, dsl.AddToHand)
def _to_hand(r: Reading, effect: dsl.ReturnToHand, ctx: Context, card: int) -> float:
    return _wanted_in_hand(r, card) - holding(r, card)


@judges_each(dsl.ShuffleIntoDeck, dsl.PutOnTop, dsl.PutOnBottom, dsl.SetAside)
def _put_away(r: Reading, effect: dsl.SendsTo, ctx: Context, card: int) -> float:
    s = r.s
    if s.zone[card] == z.DECK and s.owner[card] == NO_PLAYER:
        return menace(s.printed[card]) - W.usual_menace
    return 0.1 * (s.zone[card] == z.DISCARD and not s.pile(z.DECK, s.owner[card])) - holding(r, card)


@judges_each(dsl.AddToStaging)
def _to_staging(r: Reading, effect: dsl.AddToStaging, ctx: Context, card: int) -> float:
    s = r.s
    if s.zone[card] != z.ENGAGED:
        return (W.fetch * W.quarry if s.printed[card].name in r.quarries() else 0.0) + arrival(r, card)
    player = s.holder[card]
    rest = [enemy for enemy in r.enemies(player) if enemy != card]
    ready = r.ready(player)
    relief = r.fight(player, r.foes(player, rest), ready) - r.fight(player, r.foes(player), ready)
    return relief - r.foe(card, player).worth - W.progress * q.value(s, q.THREAT, card)


@judges_each(dsl.PutIntoPlay)
def _put_into_play(r: Reading, effect: dsl.PutIntoPlay, ctx: Context, card: int) -> float:
    s = r.s
    liking = profile(s.printed[card])
    if s.printed[card].type == "hero":
        return W.hero
    if not liking.fleeting and not _is_brief(ctx.ability):
        return liking.worth + entry_gain(r, card)
    if s.phase == "combat":
        visit = r.help_of(card, ctx.you)
    else:
        visit = W.visit * s.printed[card].numbers["willpower"] * (s.step == BEFORE_QUEST and not r.enemies(ctx.you))
    return entry_gain(r, card) + visit - W.sneak - (W.sneak if s.phase != "combat" and r.enemies(ctx.you) else 0.0)


@cache
def _is_brief(ability: Ability) -> bool:
    return any(isinstance(effect, dsl.Later) for effect in ability.effects)


@judges_each(dsl.GiveControl)
def _give_control(r: Reading, effect: dsl.GiveControl, ctx: Context, card: int) -> float:
    s = r.s
    if s.printed[card].is_player_card or s.controller[card] == NO_PLAYER:
        return -3.0
    # A charge that the quest lays on a player is best left with the one who has least to fear.
    takers = effect.to.select(s, ctx)[:1]
    return sum([_peril(r, s.controller[card]) - _peril(r, taker) for taker in takers])


def _peril(r: Reading, player: int) -> float:
    s = r.s
    table = s.pile(z.TABLE, player)
    grounded = sum([q.value(s, q.WILLPOWER, card) for card in table]) if _grounds_a_player(r) else 0
    return 0.5 * s.threat[player] - 0.3 * r.prospects(player, table) + 2.0 * grounded


def _grounds_a_player(r: Reading) -> bool:
    """Whether the stage keeps somebody's characters off the quest."""
    return any([r.s.zone[entry.context.source] == z.QUEST for entry in r.s.index.get(q.COMMITTING.cannot, ())])


@judges_each(dsl.Attach)
def _attach(r: Reading, effect: dsl.Attach, ctx: Context, card: int) -> float:
    where_it_is = holding(r, card) + W.resource if isinstance(ctx.ability, dsl.Movable) else 0.0
    return sum([attaching.worth_on(r, card, host) for host in effect.host.select(r.s, ctx)[:1]]) - where_it_is
