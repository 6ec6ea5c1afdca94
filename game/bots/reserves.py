"""Keeping resources back for the cards in hand that will be needed."""

from __future__ import annotations

from game.bots.printed import doings, profile, usual_use
from game.bots.reading import Reading
from game.bots.stakes import needed, notice, threat_relief
from game.bots.weights import W
from game.engine import zones as z
from game.engine.definitions import CardDef
from game.engine.dsl import Cancel, PutIntoPlay
from game.engine.rules.payment import budget

_WORRYING_THREAT = 32


def reserve_lost(r: Reading, sphere: str | None, spent: int) -> float:
    """The cost of spending so much that a cancel or a trick in my hand could no longer be paid for."""
    s = r.s
    hand = [s.printed[card] for card in s.pile(z.HAND, r.me)]
    lost = 0.0
    for held in hand:
        if profile(held).answers and sphere in (held.sphere, "neutral"):
            has = budget(s, r.me, held.sphere)
            left = has - spent if sphere != "neutral" else min(has, budget(s, r.me, None) - spent)
            if left < held.numbers["cost"] <= has:
                lost = max(lost, _readiness_to_answer(r, held, hand))
    return lost


def _readiness_to_answer(r: Reading, held: CardDef, hand: list[CardDef]) -> float:
    effects = {type(effect) for effect in doings(held)}
    if Cancel in effects:
        return W.reserve
    fighting = W.combat_reserve * min(8, sum([foe.attack for foe in r.foes(r.me)]))
    if PutIntoPlay not in effects:
        return fighting
    guests = [usual_use(ability) for card in hand if card.type == "ally" for ability in profile(card).on_entry]
    return max(guests, default=0.0) * (0.3 + fighting)


def hush_money(r: Reading, sphere: str | None) -> float:
    """What a resource gains by being saved for a card in hand that lowers threat, or cures one who must be cured."""
    s = r.s
    if max(r.threats()) <= _WORRYING_THREAT and not r.aimed_at("hide") and not r.aimed_at("heal"):
        return 0.0
    best = 0.0
    for held in [s.printed[card] for card in s.pile(z.HAND, r.me)]:
        if held.sphere not in (sphere, "neutral") or not (held.type == "event" or threat_relief(held)):
            continue
        relief, cost, has = threat_relief(held), held.numbers["cost"], budget(s, r.me, held.sphere)
        if relief and 0 <= has < cost:
            threat = max(r.threats()) if held.type == "event" else s.threat[r.me]
            urgency = W.late_threat * max(0, threat - _WORRYING_THREAT) + notice(r, threat + 2) - notice(r, threat + 1)
            best = max(best, relief * min(1.5, urgency) / cost)
        elif not relief and 0 <= has <= cost:
            best = max(best, needed(r, held) / max(1, cost))
    return best
