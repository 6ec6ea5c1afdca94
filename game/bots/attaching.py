"""What an attachment is worth on one host or another."""

from __future__ import annotations

from functools import cache
from math import sqrt

from game.bots.printed import doings, effects_in, profile, standing_gain, stat_worth, usual_amount, usual_use
from game.bots.reading import Reading
from game.bots.skirmish import wound
from game.bots.weights import W
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.decisions import NO_PLAYER
from game.engine.definitions import CardDef
from game.engine.facts import SPHERES
from game.engine.library import Library
from game.engine.nodes import Ability, Effect, evaluate
from game.engine.rules.checks import RESTRICTED_LIMIT
from game.engine.rules.payment import budget, payers

_FREE_CARD = 4.0


def demand(r: Reading, hero: int) -> float:
    """How much a hero has to pay for, in its player's hand and deck list. 1 is usual."""
    s = r.s
    player, sphere = s.controller[hero], s.printed[hero].sphere
    in_deck = _costs_by_sphere(s.setup.library, tuple(s.setup.decks[player].cards.items())).get(sphere, 0.0)
    cards = [s.printed[card] for card in r.hand(player) if s.printed[card].sphere == sphere]
    in_hand = sum(
        [card.numbers["cost"] * (0.3 if card.type == "ally" and r.allies_are_rationed else 1) for card in cards]
    )
    return (2 * in_deck + W.wanting * (in_hand - budget(s, player, sphere))) / sqrt(
        max(1, len(payers(s, player, sphere)))
    )


@cache
def _costs_by_sphere(library: Library, cards: tuple[tuple[str, int], ...]) -> dict[str | None, float]:
    costs: dict[str | None, float] = {}
    for code, count in cards:
        card = library.cards[code]
        costs[card.sphere] = costs.get(card.sphere, 0.0) + count * card.numbers["cost"]
    return {sphere: cost / max(1.0, sum(costs.values())) for sphere, cost in costs.items()}


def worth_on(r: Reading, card: int, host: int) -> float:
    s = r.s
    printed = s.printed[card]
    if s.zone[host] != z.TABLE:
        return _worth_on_encounter_card(r, card, host)
    worth = sum([_ability_worth(r, card, ability, host) for ability in _text_of(printed)])
    fellows = [s.printed[other] for other in s.hosted(z.ATTACHED, host) if other != card] if host in s.host else []
    if (
        "Restricted" in printed.keywords
        and sum(["Restricted" in other.keywords for other in fellows]) >= RESTRICTED_LIMIT
    ):
        worth -= 8.0
    if not printed.is_player_card and _is_bought_off(printed):
        worth += min(3, s.resources[host])
    if not printed.is_player_card and host in r.aimed_at("spare") and not s.exhausted[host]:
        worth -= W.hero / 2
    if worth > 0:
        worth *= 0.6 ** fellows.count(printed) * (1.0 if s.controller[host] == r.me else 0.85)
        worth *= 1.0 if r.fighter(host).frailty else 0.6
    return worth


@cache
def _text_of(card: CardDef) -> list[Ability]:
    """Without the line that says where it goes."""
    return [ability for ability in card.abilities if not isinstance(ability, dsl.GoesOn)]


@cache
def _is_bought_off(card: CardDef) -> bool:
    return any(isinstance(cost, dsl.SpendFrom) for ability in card.abilities for cost in ability.costs)


def _worth_on_encounter_card(r: Reading, card: int, host: int) -> float:
    s = r.s
    if s.printed[host].type == "enemy" and _stops_attacks(s.printed[card]):
        attack = 0 if q.forbidden(s, q.ATTACKING, host) else q.value(s, q.ATTACK, host)
        return W.snare * attack * min(1.0, r.foe(host, r.me).health / 6)
    if not s.printed[card].is_player_card:
        return -W.uses - profile(s.printed[card]).worth
    return profile(s.printed[card]).worth * (1.0 if s.zone[host] != z.ACTIVE else 0.1)


@cache
def _stops_attacks(card: CardDef) -> bool:
    return any(isinstance(effect, dsl.Cannot) and effect.act is q.ATTACKING for effect in effects_in(card.abilities))


def _questing_share(r: Reading, host: int) -> float:
    """How often a character is likely to quest rather than fight."""
    fighter = r.fighter(host)
    will = q.value(r.s, q.WILLPOWER, host)
    return min(
        1.0,
        max(
            0.1, 0.6 + 0.25 * (will - max(fighter.attack, fighter.defense)) + profile(r.s.printed[host]).questing_bonus
        ),
    )


def _ability_worth(r: Reading, card: int, ability: Ability, host: int) -> float:
    if isinstance(ability, dsl.Constant):
        holds = ability.when is None or ability.when.holds(r.s, r.context(card, ability, host))
        return sum([_modifier_worth(r, card, modifier, host) for modifier in ability.modifiers]) * (1 if holds else 0.4)
    effects = _effects_of(ability)
    if any([isinstance(effect, dsl.PlayFree) for effect in effects]):
        return _FREE_CARD * W.uses
    if isinstance(getattr(ability, "trigger", None), dsl.IsDeclaredAttacker | dsl.HasJoinedAttack):
        return W.uses * (1.1 - _questing_share(r, host)) * min(1.5, 0.5 * r.fighter(host).attack)
    if not ability.optional and not r.s.printed[card].is_player_card:
        return -W.uses * sum([_recurring_harm(r, effect, host) for effect in effects]) if _recurs(ability) else 0.0
    fit = max([_fit(r, effect, card, host) for effect in effects], default=1.0)
    if isinstance(getattr(ability, "trigger", None), dsl.IsSlain):
        fit = 1.1 - _questing_share(r, host)
    return max(0.2, usual_use(ability)) * W.uses * fit * (1.0 if isinstance(ability, dsl.Action) else 0.5)


@cache
def _effects_of(ability: Ability) -> list[Effect]:
    return effects_in(ability.effects)


def _recurs(ability: Ability) -> bool:
    return isinstance(getattr(ability, "trigger", None), dsl.At | dsl.AtStartOf)


def _recurring_harm(r: Reading, effect: Effect, host: int) -> float:
    if isinstance(effect, dsl.Damage):
        return wound(r.fighter(host), 3 * int(usual_amount(effect.amount))) / 3
    if isinstance(effect, dsl.RaiseThreat):
        return usual_amount(effect.amount) * r.threat_rate(r.s.controller[host])
    if isinstance(effect, dsl.Reveal):  # it is put off by keeping the host idle
        return 0.5 * max(q.value(r.s, q.WILLPOWER, host), r.fighter(host).attack, r.fighter(host).defense)
    return 1.0


def _fit(r: Reading, effect: Effect, card: int, host: int) -> float:
    """How well a host suits an effect that it will have every round; 1 is usual."""
    fighter = r.fighter(host)
    if isinstance(effect, dsl.AddResources):
        return 1.0 + 0.3 * demand(r, host) if r.s.controller[host] != NO_PLAYER else 0.0
    if isinstance(effect, dsl.Ready):
        return _second_job(r, host)
    if isinstance(effect, dsl.AddProgress):
        return 1.5 * evaluate(effect.amount, r.s, r.context(card, host=host)) / usual_amount(effect.amount)
    if isinstance(effect, dsl.Heal):
        return 0.3 + 0.2 * max(0, fighter.defense) + 0.2 * r.s.damage[host]
    if isinstance(effect, dsl.Gets):
        return 1.0 + (_questing_share(r, host) if effect.stat is q.WILLPOWER else 0.3 * fighter.defense)
    return 1.0


def _second_job(r: Reading, host: int) -> float:
    """How well a character would use a second action in each round; 1 is usual."""
    s, fighter = r.s, r.fighter(host)
    attached = [effect for card in s.hosted(z.ATTACHED, host) for effect in doings(s.printed[card])]
    own = _FREE_CARD * any([isinstance(effect, dsl.PlayFree) for effect in attached])
    own = max(own, profile(s.printed[host]).exhaust_gain)
    jobs = sorted([q.value(s, q.WILLPOWER, host), fighter.attack, fighter.defense + 0.2 * fighter.health, 1.5 * own])
    return 0.25 * jobs[-2] + 0.15 * jobs[-1]


def _new_sphere(r: Reading, host: int, sphere: str) -> float:
    """Of a hero's being able to pay for another sphere."""
    s = r.s
    player = s.controller[host]
    waiting = sum([s.printed[card].numbers["cost"] for card in r.hand(player) if s.printed[card].sphere == sphere])
    return 0.3 + 0.4 * min(8, max(0, waiting - budget(s, player, sphere))) / (1 + len(payers(s, player, sphere)))


def _loss(r: Reading, host: int, act: q.Act) -> float:
    """Of a character's being barred from something."""
    s, fighter, questing = r.s, r.fighter(host), _questing_share(r, host)
    attack, defense = fighter.attack * (1.1 - questing), max(0, fighter.defense) * (1.1 - questing)
    will = W.willpower * questing * q.value(s, q.WILLPOWER, host) + profile(s.printed[host]).questing_bonus
    losses = {q.ATTACKING: attack, q.DEFENDING: defense, q.COMMITTING: will, q.EXHAUSTING: will + attack + defense}
    if act is q.COLLECTING:
        return 2.0 + sum([standing_gain(s.printed[card]) for card in s.hosted(z.ATTACHED, host)])
    return losses.get(act, 1.0)


def _modifier_worth(r: Reading, card: int, modifier: Effect, host: int) -> float:
    fighter, questing = r.fighter(host), _questing_share(r, host)
    if isinstance(modifier, dsl.Cannot):
        return -_loss(r, host, modifier.act) if isinstance(modifier.subjects, dsl.Host) else 0.3
    if isinstance(modifier, dsl.Can) and modifier.act is q.QUESTING_READY:
        return W.uses * 2 * _second_job(r, host)
    if isinstance(modifier, dsl.Gains) and modifier.word in SPHERES and not q.has(r.s, host, modifier.word):
        return _new_sphere(r, host, modifier.word)
    if not isinstance(modifier, dsl.Gets):
        return 0.3
    if modifier.stat is q.RESOURCES_TO_COLLECT:
        return W.uses * (1.0 + 0.3 * demand(r, host))
    if isinstance(modifier.subjects, dsl.Kind):
        crowd = len(modifier.subjects.select(r.s, r.context(card, host=host)))
        return 0.7 * crowd * usual_amount(modifier.amount) * stat_worth(modifier.stat.name)
    amount = evaluate(modifier.amount, r.s, r.context(card, host=host))
    if modifier.stat is q.READY_COST:
        return -1.0 - 0.25 * fighter.worth - q.value(r.s, q.WILLPOWER, host)
    fits = {
        q.WILLPOWER.name: 1.3 * questing,
        q.ATTACK.name: (1.2 - questing) * min(1.3, 0.5 * fighter.attack),
        q.DEFENSE.name: 0.4 * max(0, fighter.defense),
        q.HIT_POINTS.name: 0.35 * max(0, fighter.defense) + 0.6 * profile(r.s.printed[host]).thrives_on_wounds,
    }
    return amount * stat_worth(modifier.stat.name) * fits.get(modifier.stat.name, 1.0)
