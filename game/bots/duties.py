"""What characters owe to the scenario and to each other, beyond their printed numbers."""

from __future__ import annotations

from functools import cache
from math import inf

from game.bots.printed import effects_in, profile
from game.bots.reading import Reading
from game.bots.weights import W
from game.engine import aspects, dsl, events
from game.engine import queries as q
from game.engine import zones as z
from game.engine.definitions import CardDef
from game.engine.nodes import Ability, evaluate
from game.engine.rules.payment import payers


def questing_willpower(r: Reading, cards: list[int]) -> dict[int, int]:
    """What each would add once committed, which some cards raise or lower."""
    s = r.s
    if any([_follows_commitment(entry.context.ability) for entry in s.index.get(q.WILLPOWER.name, ())]):
        s = s.copy()
        s.committed += tuple(cards)
    return {card: q.value(s, q.WILLPOWER, card) for card in cards}


@cache
def _follows_commitment(ability: Ability) -> bool:
    return any(aspects.COMMITMENT in node.reads for node in ability.walk())


def kept_home(r: Reading, will: dict[int, int]) -> list[int]:
    """Those who stay off the quest whatever it needs."""
    s = r.s
    kept = [card for card in will if _while_ready(s.printed[card]) and inspires(r, card, q.WILLPOWER, list(will))]
    kept = [card for card in kept if not q.allowed(s, q.QUESTING_READY, card)] + r.aimed_at("heal")
    kept += [card for card in _watched(r) if not q.allowed(s, q.QUESTING_READY, card)]
    if q.LOSING_HEART.cannot in s.index:  # one more point off their willpower would be the end of them
        kept += [card for card in will if will[card] <= r.fighter(card).frailty]
    spare = r.aimed_at("spare")
    if spare and all([will.get(card) and card not in kept for card in spare]):
        kept.append(min(spare, key=lambda card: will[card] - 0.1 * r.fighter(card).defense))
    return kept


def _watched(r: Reading) -> list[int]:
    """Those who bring on an encounter card by being exhausted when combat ends."""
    s = r.s
    return [s.host[entry.context.source] for entry in s.index.get(events.PHASE_ENDED, ()) if _punishes_toil(entry.node)]


def tiring(r: Reading, card: int) -> float:
    """What exhausting a character costs beyond the use of it."""
    return W.usual_menace if events.PHASE_ENDED in r.s.index and card in _watched(r) else 0.0


@cache
def _punishes_toil(ability: Ability) -> bool:
    """Whether it reveals a card when the character that it is on has exhausted."""
    if ability.when is None or not any(isinstance(effect, dsl.Reveal) for effect in ability.effects):
        return False
    return any(aspects.EXHAUSTION in node.reads for node in ability.when.walk())


def kept_for_the_road(r: Reading, going: list[int], will: dict[int, int]) -> list[int]:
    """A hero for each player, where a location that must be explored asks that of those who travel there."""
    s = r.s
    wearying = [card for card in s.pile(z.STAGING) if _tires_heroes(s.printed[card])]
    if not any([r.guards(card) or card in r.aimed_at("explore") for card in wearying]):
        return []
    companies = [[hero for hero in payers(s, player, None) if not s.exhausted[hero]] for player in s.order]
    if not all(companies):
        return []
    return [min(heroes, key=will.__getitem__) for heroes in companies if all([hero in going for hero in heroes])]


@cache
def _tires_heroes(location: CardDef) -> bool:
    travel = [ability for ability in location.abilities if isinstance(ability, dsl.Travel)]
    return any(isinstance(effect, dsl.Exhaust) for effect in effects_in(travel))


def rally(r: Reading, going: list[int], will: dict[int, int]) -> tuple[list[int], dict[int, int]]:
    """Who does better to cheer the largest party on than to quest, and what that adds to each of its members."""
    s = r.s
    for leader in will:
        if each := _rallies(s.printed[leader]):
            questers = [card for card in (*s.committed, *going) if card != leader]
            party = max([[card for card in questers if s.controller[card] == player] for player in s.order], key=len)
            if each * len(party) > will[leader]:
                return [leader], dict.fromkeys(party, each)
    return [], {}


@cache
def _rallies(card: CardDef) -> int:
    """The willpower that exhausting a character gives to each of many."""
    boosts = [effect for effect in effects_in(profile(card).exhausts_for) if isinstance(effect, dsl.Gets)]
    amounts = [b.amount for b in boosts if b.stat is q.WILLPOWER and isinstance(b.subjects, dsl.Kind)]
    return sum(amount for amount in amounts if isinstance(amount, int))


def inspires(r: Reading, card: int, stat: q.Stat, party: list[int]) -> int:
    """How much of a number the rest of a party has only while this character is ready."""
    s, total = r.s, 0
    for bonus in _while_ready(s.printed[card]):
        if bonus.stat is stat:
            ctx = r.context(card)
            others = [other for other in party if other != card and bonus.subjects.has(s, ctx, other)]
            total += evaluate(bonus.amount, s, ctx) * len(others)
    return total


def fit_to_attack(r: Reading, able: list[int]) -> list[int]:
    """Without those who do more good by staying ready."""
    idle = [card for card in able if _while_ready(r.s.printed[card]) and inspires(r, card, q.ATTACK, able)]
    return [card for card in able if card not in idle and not tiring(r, card)] or able


@cache
def _while_ready(card: CardDef) -> list[dsl.Gets]:
    constants = [ability for ability in card.abilities if isinstance(ability, dsl.Constant)]
    return [
        modifier
        for constant in constants
        if constant.when and any(aspects.EXHAUSTION in node.reads for node in constant.when.walk())
        for modifier in constant.modifiers
        if isinstance(modifier, dsl.Gets)
    ]


def shrugged(r: Reading, card: int, damage: int) -> float:
    """What so much damage costs one who can still take it as threat instead. For anyone else, more than any wound."""
    s = r.s
    for entry in s.index.get(events.WOULD_DAMAGE, ()):
        ability, ctx = entry.node, entry.context
        spent = ability.limit and ability.limit.tally(s, ctx) in s.tallies
        if ctx.source == card and not spent and any([isinstance(e, dsl.RaiseThreat) for e in ability.effects]):
            return r.threat_cost(s.controller[card], max(0, damage))
    return inf
