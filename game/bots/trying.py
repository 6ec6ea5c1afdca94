"""Judging a choice that the bot has no words for, by making it in a sampled world and looking at the result."""

from __future__ import annotations

from game.bots.effects import holding
from game.bots.printed import STAGED
from game.bots.reading import Reading
from game.bots.skirmish import dent, wound
from game.bots.weights import RUIN, W
from game.engine import queries as q
from game.engine import zones as z
from game.engine.decisions import DONE, PASS, Decision, Option
from game.engine.game import Game
from game.engine.state import State

_MOST_STEPS = 12
_OWN_QUESTIONS = ("target", "player", "mode", "number", "pay", "look", "order")


def tried(r: Reading, option: Option) -> float:
    """What the option gains, when the first question that follows is answered as well as it can be."""
    world = Game(r.s).sample(r.me)
    return _after(world, option, r.me, branching=True) - position(r)


def all_in(r: Reading, decision: Decision) -> dict[Option, float]:
    """For what the goals say to use: the highest number, and every card that they say to spend."""
    choosy = any([goal.aim == "spend" for goal in r.s.setup.goals])
    scores = {option: option.number + 1.0 for option in decision.options}
    scores |= {o: -1.0 for o in decision.options if choosy and o.verb == "pick" and o.card not in r.aimed_at("spend")}
    return scores | {PASS: 0.0} if PASS in scores else scores


def _after(world: Game, option: Option, me: int, branching: bool) -> float:
    world.advance(option)
    for _ in range(_MOST_STEPS):
        decision = world.decision
        if decision is None or (world.at_rest and decision.kind not in _OWN_QUESTIONS):
            break
        if branching and decision.player == me and decision.kind in _OWN_QUESTIONS[:4]:
            return max([_after(world.copy(), answer, me, branching=False) for answer in decision.options[:8]])
        world.advance(next((idle for idle in (PASS, DONE) if idle in decision.options), decision.options[0]))
    return position(Reading(world.state, me))


def position(r: Reading) -> float:
    """The whole table in points. Only the difference between two nearby positions means anything."""
    s = r.s
    if s.outcome is not None:
        return 10 * RUIN * (1 if s.outcome.won else -1)
    points = sum([_seat(r, player) for player in s.order]) - 8.0 * len(s.pile(z.QUEST_DECK))
    points -= W.progress * sum([r.points_left(card) for card in s.pile(z.ACTIVE)])
    points += W.progress * sum([min(s.progress[c], q.value(s, q.QUEST_POINTS, c)) for c in s.pile(z.QUEST)])
    points += sum([holding(r, card) for card in s.pile(z.ATTACHED)]) + 0.5 * len(s.pile(z.VICTORY))
    for card in s.pile(z.STAGING):
        points -= W.staged_threat * q.value(s, q.THREAT, card) - 0.3 * s.progress[card]
        if s.printed[card].type == "enemy":
            foe = r.foe(card, r.me)
            points -= foe.worth - dent(foe._replace(health=foe.health + s.damage[card]), s.damage[card])
    return points + (r.stakes.of(r.margin) if s.step == STAGED else 0.0)


def _seat(r: Reading, player: int) -> float:
    s: State = r.s
    points = RUIN - W.threat * s.threat[player] + W.card * len(s.pile(z.HAND, player))
    for card in s.pile(z.TABLE, player):
        fighter = r.fighter(card)
        points += fighter.worth + wound(fighter, -s.damage[card]) + W.resource * 0.8 * s.resources[card]
        if not s.exhausted[card] and s.phase in ("refresh", "resource", "planning"):
            points += W.quester * max(q.value(s, q.WILLPOWER, card), fighter.attack) + 0.3 * max(0, fighter.defense)
    return points + r.prospects(player, r.ready(player)) + 0.3 * sum([s.damage[e] for e in s.pile(z.ENGAGED, player)])
