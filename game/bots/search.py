"""The search bot: it plays its likeliest moves out in sampled worlds, and takes the one that ends best."""

from __future__ import annotations

import time
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.bots.outlook import outlook
from game.bots.playouts import Luck, play_until
from game.bots.questing import questers
from game.bots.reading import Reading
from game.bots.rules import Move, best_move, party, scores
from game.engine import queries as q
from game.engine.decisions import NO_CARD, PASS, Decision, Option
from game.engine.game import Game
from game.engine.rules.quest import commit_refusal
from game.engine.state import State

USUAL_PLAYOUTS = {1: 480, 2: 60, 3: 36, 4: 28}  # by seats: more seats make more decisions, and slower playouts
MOST_MOVES = 5
_WEIGHTY_KINDS = ("commit", "defend", "planning", "attack", "mulligan")  # the others get half of a budget
_DOUBT = 3.0  # points within which the rules bot may have two options the wrong way round
_OBVIOUS = 9.0  # points from which a move needs no second thought
_SETTLED_KINDS = ("pay", "order", "attackers", "enemy")
_WORLDS_BEFORE_DROPPING = 4
_DROP, _SWITCH = 1.6, 0.4  # in standard errors
_NEGLIGIBLE = 0.002
_OTHER_PARTY = 0.5
_TRUST = 0.005  # the chance to win that one of the rules bot's points stands for, beside what playouts show


@dataclass(frozen=True)
class Budget:
    """For one decision. With playouts alone, the same game and seed always give the same move."""

    playouts: int | None = None  # None: as USUAL_PLAYOUTS
    seconds: float | None = None


class Verdict(NamedTuple):
    move: Move
    playouts: int = 0
    overruled: Move = ()  # the rules bot's move, if this is another


def candidates(s: State) -> dict[Move, float]:
    """The moves worth playing out, each with the points by which the rules bot thinks it worse than its own.

    That one comes first. A trivial decision has no other.
    """
    decision = s.decision
    assert decision is not None
    if len(decision.options) == 1 or decision.kind in _SETTLED_KINDS:
        return {best_move(s): 0.0}
    if decision.kind == "commit":
        return {
            move: _OTHER_PARTY * bool(place)
            for place, move in enumerate(_parties(Reading(s, decision.player), decision))
        }
    scored = scores(s, decision)
    ranked = sorted(scored, key=lambda option: -scored[option])
    if decision.kind == "travel" and ranked[0] != PASS:  # putting a journey off looks good only from close by
        ranked = [option for option in ranked if option != PASS]
    best = scored[ranked[0]]
    if best >= _OBVIOUS and decision.kind != "mulligan":
        return {(ranked[0],): 0.0}
    distinct = {_likeness(s, option): option for option in reversed(ranked) if scored[option] >= best - _DOUBT}
    return {(option,): best - scored[option] for option in [o for o in ranked if o in distinct.values()][:MOST_MOVES]}


def _likeness(s: State, option: Option) -> object:
    """Equal for options that differ only in which of two untouched copies they name."""
    card = option.card
    if card == NO_CARD or card in s.host:
        return option
    marks = (s.zone[card], s.holder[card], s.host[card], s.damage[card], s.progress[card], s.exhausted[card])
    return option.verb, option.number, s.printed[card], marks, s.resources[card]


def _parties(r: Reading, decision: Decision) -> list[Move]:
    s = r.s
    usual = questers(r, decision.picked)
    able = [o.card for o in decision.options if o.card != NO_CARD]
    able.sort(key=lambda card: _interest(r, card), reverse=True)
    parties = [usual, *[questers(r, decision.picked, eagerness) for eagerness in (2.0, 0.5)]]
    parties += [[c for c in usual if c != card] if card in usual else [*usual, card] for card in able]
    distinct: dict[object, list[int]] = {}
    for cards in [usual, *[cards for cards in parties if _may_go(s, decision.picked, cards)]]:
        distinct.setdefault(tuple(sorted([(s.printed[card].code, s.damage[card]) for card in cards])), cards)
    return [party(cards) for cards in distinct.values()][:MOST_MOVES]


def _may_go(s: State, picked: tuple[int, ...], cards: list[int]) -> bool:
    """A card in play can limit who joins a party, by who is in it already."""
    return not any([commit_refusal(s, card, (*picked, *cards[:place])) for place, card in enumerate(cards)])


def _interest(r: Reading, card: int) -> tuple[bool, float]:
    """Those who are good both on the quest and at home are the hardest to place."""
    fighter = r.fighter(card)
    return q.value(r.s, q.WILLPOWER, card) > 0, fighter.attack + fighter.defense + 3 * fighter.frailty


def search(game: Game, budget: Budget, seed: int = 0) -> Verdict:
    """Every move meets the same worlds, so that luck cancels out, and those that fall behind are dropped."""
    moves = candidates(game.state)
    assert game.decision is not None
    share = 1.0 if game.decision.kind in _WEIGHTY_KINDS else 0.5
    playouts = share * (budget.playouts or USUAL_PLAYOUTS[len(game.decks)])
    deadline = None if budget.seconds is None else time.monotonic() + share * budget.seconds
    usual, player, spent = next(iter(moves)), game.decision.player, 0
    results: dict[Move, list[float]] = {move: [] for move in moves}
    while len(results) > 1 and spent < playouts and (deadline is None or time.monotonic() < deadline):
        worlds = len(next(iter(results.values())))
        world_seed = (seed * 101 + game.round) * 100_003 + worlds
        world, luck = game.sample(player, world_seed), Luck(world_seed)
        for move, found in results.items():
            found.append(_play_out(world.copy(), move, luck) - _TRUST * moves[move])
        spent += len(results)
        if worlds + 1 >= _WORLDS_BEFORE_DROPPING:
            results = _contenders(results, usual)
    best = max(results, key=lambda move: sum(results[move]))
    if best != usual and usual in results and not _beats(results[best], results[usual], _SWITCH):
        best = usual
    return Verdict(best, spent, usual if best != usual else ())


def _play_out(world: Game, move: Move, luck: Luck) -> float:
    """The outlook one round on has least luck in it; two rounds on, it sees what a move has only put off."""
    round_, total = max(1, world.round), 0.0
    for option in move:
        world.advance(option)
    for ahead in (1, 2):
        play_until(world, round_ + ahead, luck)
        total += outlook(world.state)
    return total / 2


def _contenders(results: dict[Move, list[float]], usual: Move) -> dict[Move, list[float]]:
    """A move goes if it is clearly worse than the best, or if it has made no difference from an earlier one."""
    best = max(results.values(), key=sum)
    kept: dict[Move, list[float]] = {}
    for move, found in results.items():
        twin = any(
            [sum([abs(a - b) for a, b in zip(found, other, strict=True)]) < _NEGLIGIBLE for other in kept.values()]
        )
        if not twin and not _beats(best, found, _DROP + (move == usual)):
            kept[move] = found
    return kept


def _beats(first: list[float], second: list[float], errors: float) -> bool:
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    if len(gaps) < 2:
        return False
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1) / len(gaps))
    return mean > errors * error + _NEGLIGIBLE / len(gaps)
