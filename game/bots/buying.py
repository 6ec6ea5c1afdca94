"""Which allies and attachments to pay for, and which opening hands to keep."""

from __future__ import annotations

from functools import cache

from game.bots.effects import entry_gain, use_gain
from game.bots.fighting import Scores
from game.bots.printed import is_a_gift, profile, usual_use
from game.bots.reading import Reading
from game.bots.reserves import hush_money, reserve_lost
from game.bots.weights import W
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import Decision
from game.engine.definitions import CardDef
from game.engine.rules.payment import budget

_WITHIN_REACH = 2  # resources short of a card that is worth saving for


def purchase(r: Reading, card: int, attaching: Context | None) -> float:
    """Any card that is worth its price scores above passing; the best bargain scores highest."""
    s = r.s
    printed = s.printed[card]
    cost = max(0, q.value(s, q.COST, card) - _refund(printed))
    if attaching:
        worth = use_gain(r, attaching) + W.income * _refund(printed)
        worth += _heartening(printed) and _heartening(printed) * r.willpower_need
    else:
        worth = _ally_gain(r, card)
    worth -= _price(r, printed.sphere, cost)
    if printed.type == "ally" and r.allies_are_rationed:
        return worth if worth >= _best_ally_of_others(r) - W.deference else -0.1
    return worth / (1.0 + cost) ** W.thrift if worth > 0 else worth


@cache
def _refund(card: CardDef) -> int:
    """The resources that a card gives back as soon as it is played."""
    return int(sum(usual_use(a) for a in card.abilities if isinstance(a, dsl.Action) and is_a_gift(a, card)))


@cache
def _heartening(card: CardDef) -> int:
    """The willpower that an attachment always gives."""
    modifiers = [m for a in card.abilities if isinstance(a, dsl.Constant) and not a.when for m in a.modifiers]
    amounts = [m.amount for m in modifiers if isinstance(m, dsl.Gets) and m.stat is q.WILLPOWER]
    return sum(amount for amount in amounts if isinstance(amount, int))


def _ally_gain(r: Reading, card: int) -> float:
    printed = r.s.printed[card]
    liking, will = profile(printed), printed.numbers["willpower"]
    fighting = r.help_of(card, r.me)
    if liking.fleeting:
        return max(fighting, (W.quester + W.rally * r.willpower_need) * will) + entry_gain(r, card) - W.fleeting
    questing = sum([max(0.0, use_gain(r, r.context(card, ability))) for ability in liking.on_commit])
    return (
        liking.worth + entry_gain(r, card) + W.occasion * questing + max(W.relief * fighting, r.willpower_need * will)
    )


def _price(r: Reading, sphere: str | None, cost: int) -> float:
    """What the resources could otherwise do."""
    each = W.spare_resource + W.saving * _saving_for(r, sphere) + hush_money(r, sphere)
    return 0.2 + cost * each + reserve_lost(r, sphere, cost)


def _saving_for(r: Reading, sphere: str | None) -> float:
    """The best worth for each resource among the cards of a sphere that I can nearly afford."""
    s = r.s
    has = budget(s, r.me, sphere)
    unwanted = ("event", "ally") if r.allies_are_rationed and q.forbidden(s, q.PLAYING_ALLIES, r.me) else ("event",)
    dear = [s.printed[card] for card in s.pile(z.HAND, r.me) if s.printed[card].sphere == sphere != "neutral"]
    dear = [c for c in dear if c.type not in unwanted and 0 <= has < c.numbers["cost"] <= has + _WITHIN_REACH]
    return max([profile(card).worth / card.numbers["cost"] for card in dear if not r.is_in_play(card)], default=0.0)


def _best_ally_of_others(r: Reading) -> float:
    """Where allies are rationed, a later player may have a better one to play."""
    s = r.s
    worths = [0.0]
    for player in s.order[s.order.index(r.me) + 1 :]:
        theirs = Reading(s, player)
        for ally, card in {s.printed[card]: card for card in r.hand(player)}.items():
            cost = ally.numbers["cost"]
            if ally.type == "ally" and cost <= budget(s, player, ally.sphere) and not r.is_in_play(ally):
                worths.append(_ally_gain(theirs, card) - _price(theirs, ally.sphere, cost))
    return max(worths)


def mulligan(r: Reading, decision: Decision) -> Scores:
    s = r.s
    cards = {s.printed[card] if s.printed[card].unique else card: s.printed[card] for card in s.pile(z.HAND, r.me)}
    early = [
        profile(card).worth * min(1.0, 2 / max(1, card.numbers["cost"])) ** 2 + W.income * _refund(card)
        for card in cards.values()
        if card.type != "event" and budget(s, r.me, card.sphere) >= 0
    ]
    keep, again = decision.options
    return {keep: sum(sorted(early)[-3:]), again: W.good_hand}
