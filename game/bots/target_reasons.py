"""Why a card, player or mode was chosen: what the effect does there, in facts that the whole table can see."""

from collections.abc import Sequence

from game.bots.printed import doings, effects_in, readies_its_host
from game.bots.reading import Reading
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD, Decision, Option
from game.engine.dsl.effects.base import OnCards
from game.engine.game import Game
from game.engine.nodes import Effect, evaluate
from game.engine.rules.attacks import attack_totals
from game.engine.wording import counted

_NUMBERS = {q.WILLPOWER: "willpower", q.ATTACK: "attack", q.DEFENSE: "defense", q.THREAT: "threat"}
_BUILT_ON = {**_NUMBERS, q.HIT_POINTS: "hit points"}


def why_chosen(r: Reading, decision: Decision, option: Option, names: Sequence[str]) -> str:
    """Empty if there is nothing particular to say."""
    s, topic = r.s, r.s.topic
    if not isinstance(topic, Effect):
        undefended = decision.kind == "target" and s.step == "6.4.3" and s.attacks and not s.resolving
        if undefended and s.zone[option.card] == z.TABLE:
            strength, defense = attack_totals(s, s.attacks[-1])
            return _of_damage(r, option.card, strength - defense)
        return ""
    ctx = s.resolving[-1]
    if isinstance(topic, dsl.OneOf) and option.verb == "mode":
        return _of_mode(r, topic.modes[option.number], ctx)
    effect = topic.price if isinstance(topic, dsl.Unless) else topic
    choice = next((choice for choice in effect.choices if choice not in ctx.bound), None)
    if option.verb == "player":
        return _of_player(r, effect, option.number, names[option.number])
    if option.verb != "pick" or choice is None:
        return ""
    ctx = choice.bind(s, ctx, option.card)
    is_subject = isinstance(effect, OnCards) and option.card in effect.cards.select(s, ctx)
    if not s.in_play(option.card):
        return _of_card_out_of_play(r, effect, decision, option.card) if is_subject else ""
    if isinstance(effect, dsl.Cannot) and effect.subjects.has(s, ctx, option.card):
        return _of_ban(r, effect, option.card)
    if any(choice not in ctx.bound for choice in effect.choices):  # the amount is not known yet
        return _of_state(r, effect, option.card) if is_subject else ""
    if isinstance(effect, dsl.Attach) and not is_subject:
        return _of_host(r, next(iter(effect.cards.select(s, ctx)), NO_CARD), option.card)
    if isinstance(effect, dsl.Gets) and effect.stat in _NUMBERS and effect.subjects.has(s, ctx, option.card):
        now, change = q.value(s, effect.stat, option.card), evaluate(effect.amount, s, ctx)
        return f"that takes {_NUMBERS[effect.stat]} from {now} to {max(0, now + change)}" if change else ""
    return (_of_amount(r, effect, ctx, option.card) or _of_state(r, effect, option.card)) if is_subject else ""


def _fatal_damage(r: Reading, card: int) -> int | None:
    return Game(r.s).view(r.me).cards[card].fatal_damage


def _of_damage(r: Reading, card: int, damage: int) -> str:
    fatal, printed = _fatal_damage(r, card), r.s.printed[card]
    if fatal is None:
        return ""
    if damage >= fatal:
        return "that destroys it" if printed.type == "enemy" else ""
    left = counted(fatal - damage, "hit point")
    return f"that leaves it {left}" if printed.type == "enemy" else f"{printed.name} can take it, with {left} left"


def _of_ban(r: Reading, ban: dsl.Cannot, card: int) -> str:
    if ban.act is q.ATTACKING:
        return f"that stops an attack of {q.value(r.s, q.ATTACK, card)}"
    return f"that keeps {q.value(r.s, q.THREAT, card)} threat out of the count" if ban.act is q.ADDING_THREAT else ""


def _of_amount(r: Reading, effect: Effect, ctx: Context, card: int) -> str:
    s = r.s
    if isinstance(effect, dsl.Damage):
        return _of_damage(r, card, effect.count(s, ctx))
    if isinstance(effect, dsl.AddProgress) and s.printed[card].type == "location":
        left = r.points_left(card) - effect.count(s, ctx)
        return f"that leaves it {left} short of explored" if left > 0 else "that is enough to explore it"
    if isinstance(effect, dsl.AddResources) and (sphere := s.printed[card].sphere):
        total = counted(s.resources[card] + effect.count(s, ctx), "resource")
        return f"{s.printed[card].name} then has {total} for {sphere.title()} cards"
    return ""


def _of_state(r: Reading, effect: Effect, card: int) -> str:
    s, name = r.s, r.s.printed[card].name
    if isinstance(effect, dsl.AddProgress) and s.printed[card].type == "location":
        return f"it is {r.points_left(card)} short of explored"
    if s.zone[card] != z.TABLE:
        return ""
    if isinstance(effect, dsl.Heal):
        whole = q.value(s, q.HIT_POINTS, card)
        return f"{name} is down to {whole - s.damage[card]} of {whole} hit points"
    if isinstance(effect, dsl.Ready):
        if card in s.committed:
            return f"{name} stays on the quest and is free to act again"
        fighting = s.phase in ("encounter", "combat") and q.foes_of(s, s.controller[card])
        return f"{name} is then free to {'fight' if fighting else 'act again'}"
    if isinstance(effect, dsl.SpendFrom):
        return f"{name} has {counted(s.resources[card], 'resource')} to give from"
    return ""


def _of_host(r: Reading, attachment: int, host: int) -> str:
    s, bearer = r.s, r.s.printed[host]
    if attachment == NO_CARD or s.zone[attachment] >= z.FIRST_HIDDEN or not s.printed[attachment].is_player_card:
        return ""
    if bearer.type == "enemy":
        return f"it attacks for {q.value(s, q.ATTACK, host)}"
    if bearer.type == "location":
        return f"it has {q.value(s, q.THREAT, host)} threat and is {r.points_left(host)} short of explored"
    if readies_its_host(s.printed[attachment]):
        return f"{bearer.name} can then act more than once a round"
    for effect in doings(s.printed[attachment]):
        if isinstance(effect, dsl.AddResources) and effect.cards is dsl.BEARER and bearer.sphere:
            return f"its resources will pay for {bearer.sphere.title()} cards"
        if isinstance(effect, dsl.Gets) and effect.subjects is dsl.BEARER and effect.stat in _BUILT_ON:
            return f"it adds to {bearer.name}’s {_BUILT_ON[effect.stat]}, now {q.value(s, effect.stat, host)}"
        if isinstance(effect, dsl.Heal) and effect.cards is dsl.BEARER:
            return f"{bearer.name} has {s.damage[host]} damage to heal" if s.damage[host] else ""
    return ""


def _of_card_out_of_play(r: Reading, effect: Effect, decision: Decision, card: int) -> str:
    """Tells nothing of what the card is."""
    hand = r.s.pile(z.HAND, r.me)
    if isinstance(effect, dsl.Discard) and card in hand:
        least = min(r.keeping(option.card) for option in decision.options if option.card in hand)
        return "of the cards that could go, it is the least needed" if r.keeping(card) <= least else ""
    if isinstance(effect, dsl.PutIntoPlay) and r.s.printed[card].type == "ally":
        return "that brings in an ally without paying its cost" if card in hand else ""
    return "it is worth having in hand" if isinstance(effect, dsl.ReturnToHand) else ""


def _of_player(r: Reading, effect: Effect, player: int, name: str) -> str:
    s = r.s
    questers = sum(s.controller[card] == player for card in s.committed)
    for inner in effects_in([effect]):
        if isinstance(inner, dsl.Draw):
            held = len(s.pile(z.HAND, player))
            fewest = all(held < len(s.pile(z.HAND, other)) for other in s.order if other != player)
            return f"{name} holds {counted(held, 'card')}{', the fewest' * fewest}"
        if isinstance(inner, dsl.Gets) and inner.stat is q.WILLPOWER and questers:
            return f"{name} has {questers} on the quest to gain from it"
        if isinstance(inner, dsl.LowerThreat):
            highest = all(s.threat[player] > s.threat[other] for other in s.order if other != player)
            return f"{name} is at {s.threat[player]} threat{', the highest' * highest}"
    return ""


def _of_mode(r: Reading, mode: Effect, ctx: Context) -> str:
    s = r.s
    if isinstance(mode, dsl.Draw):
        return f"the hand has {counted(len(s.pile(z.HAND, ctx.you)), 'card')}, and more mean more choices"
    if isinstance(mode, dsl.PutOnBottom):
        return "the next card is likely to be a better one"
    if isinstance(mode, dsl.LowerThreat):
        return f"threat is at {s.threat[ctx.you]}, and lowering it buys time"
    if isinstance(mode, dsl.Damage) and ctx.ability.optional:
        for way in mode.ways(s, ctx):
            for card in mode.targets(s, way):
                if s.printed[card].type == "enemy" and 0 < (_fatal_damage(r, card) or 0) <= mode.count(s, way):
                    return "that is enough to destroy an enemy"
    return ""
