"""How much a quest's result is worth."""

from __future__ import annotations

from functools import cache
from math import erf, exp, pi, sqrt
from typing import TYPE_CHECKING

from game.bots.printed import doings, usual_amount
from game.bots.weights import RUIN, W
from game.engine import events
from game.engine import queries as q
from game.engine import zones as z
from game.engine.definitions import CardDef
from game.engine.dsl import Heal, Lose, LowerThreat, QuestFails, Triggered
from game.engine.facts import THREAT_LIMIT

if TYPE_CHECKING:
    from game.bots.reading import Reading

_HURRY = 2.0  # how much more progress counts when the goals say so
_NEAR = 8  # points of threat
_NOTICED = 4.0
_ROOT_2, _ROOT_2_PI = sqrt(2), sqrt(2 * pi)
_CURE = 8.0  # with its price, a little less than the best use of a healing event


class Stakes:
    """What each margin of willpower over threat would bring this round."""

    def __init__(self, r: Reading) -> None:
        s = r.s
        self.location = sum([r.points_left(card) for card in s.pile(z.ACTIVE)])
        stage = sum([r.points_left(card) for card in s.pile(z.QUEST) if not q.forbidden(s, q.TAKING_PROGRESS, card)])
        self.useful = self.location + stage
        if r.aimed_at("hurry") and any([s.printed[card].stand_in for card in s.pile(z.QUEST)]):
            self.useful += max([card.numbers["quest_points"] for card in s.setup.scenario.quest])  # it may be any
        waiting = sum([s.printed[card].type == "location" for card in s.pile(z.STAGING)])
        self.clearing = W.clearing * (0.5 + min(2, waiting)) if self.location else 0.0
        if any([card in r.aimed_at("stay") for card in s.pile(z.ACTIVE)]):
            self.useful, self.clearing = 0, -RUIN
        self.failing = sum([r.threat_rate(p) + notice(r, s.threat[p] + 1) - notice(r, s.threat[p]) for p in s.order])
        self.setback = sum([_setback(entry.node) for entry in s.index.get(events.QUEST_RESOLVED, ())])
        self.room = THREAT_LIMIT - 1 - max(r.threats())
        self.rate = W.progress + W.late_threat * max(0, 12 - self.room)
        self.rate += W.race * r.allies_are_rationed
        if r.aimed_at("heal"):
            self.rate *= _HURRY  # somebody's time is running out
        if r.aimed_at("bypass"):
            self.rate = 0.0
        elif r.aimed_at("hurry"):
            self.rate *= _HURRY
        self.finishing = 0.0
        if stage and not any([q.forbidden(s, q.BEING_DEFEATED, card) for card in s.pile(z.QUEST)]):
            if r.lingering() or r.aimed_at("bypass"):
                self.finishing = -RUIN if r.aimed_at("heal") else -RUIN / 6
            elif not s.pile(z.QUEST_DECK) or _is_last(r):
                self.finishing = W.victory
            elif r.aimed_at("hurry") or r.allies_are_rationed:
                self.finishing = W.hurry
            else:
                self.finishing = W.haste - W.unready * len(s.cards_in(z.ENGAGED)) / len(s.order)
                self.finishing -= (
                    W.mustering * max(0.0, W.army - len(s.cards_in(z.TABLE)) / len(s.order)) * min(1.0, self.room / 20)
                )

    def of(self, margin: int) -> float:
        if margin < 0:
            return margin * self.failing - self.setback - (RUIN if -margin >= self.room else 0.0)
        return self.of_progress(margin) if margin else 0.0

    def of_progress(self, amount: int) -> float:
        worth = self.rate * min(amount, self.useful) + (self.clearing if amount >= self.location else 0.0)
        return worth + (self.finishing if amount >= self.useful else 0.0)

    def expected(self, mean: float, spread: float) -> float:
        """Of a margin that is normally distributed."""
        gained = _beyond(mean, spread)
        worth = self.rate * (gained - _beyond(mean - self.useful, spread)) - self.failing * (gained - mean)
        worth += self.clearing * _above(mean - self.location + 0.5, spread)
        worth += self.finishing * _above(mean - self.useful + 0.5, spread)
        worth -= self.setback * _above(-0.5 - mean, spread) if self.setback else 0.0
        return worth - RUIN * _above(0.5 - mean - max(1, self.room), spread)


def notice(r: Reading, threat: int) -> float:
    """What a threat costs for being near, or past, the engagement cost of enemies to hide from."""
    enemies = r.aimed_at("hide")
    if not enemies:
        return 0.0
    gap = min([r.s.printed[enemy].numbers["engagement_cost"] for enemy in enemies]) - threat
    return W.looming * min(2 * _NEAR, max(0, _NEAR - gap)) + _NOTICED * (gap <= 0)


def needed(r: Reading, card: CardDef) -> float:
    """What a card in hand is worth because the game may turn on it; for most, nothing."""
    if card.type != "event":
        return 0.0
    if threat_relief(card):
        return 0.5 * threat_relief(card) * r.threat_rate(r.me)
    return _CURE if _heals(card) and r.aimed_at("heal") else 0.0


@cache
def threat_relief(card: CardDef) -> float:
    return max([usual_amount(e.amount) for e in doings(card) if type(e) is LowerThreat], default=0.0)


@cache
def _heals(card: CardDef) -> bool:
    return any(isinstance(effect, Heal) for effect in doings(card))


@cache
def _setback(ability: Triggered) -> float:
    """What a failed quest costs beyond threat, by one card's text."""
    if not isinstance(ability.trigger, QuestFails) or ability.optional:
        return 0.0
    return 2 * RUIN if any(isinstance(effect, Lose) for effect in ability.effects) else W.reveal


def _is_last(r: Reading) -> bool:
    """The quest deck can hold other branches of the present stage."""
    stages = [r.s.printed[card].facts.stage for card in r.s.pile(z.QUEST) + r.s.pile(z.QUEST_DECK)]
    return len(set(stages)) == 1


def _above(mean: float, spread: float) -> float:
    return 0.5 + 0.5 * erf(mean / (spread * _ROOT_2))


def _beyond(mean: float, spread: float) -> float:
    """The mean of max(0, x)."""
    return mean * _above(mean, spread) + spread * exp(-0.5 * (mean / spread) ** 2) / _ROOT_2_PI
