"""Words that look into a deck, or turn up its top card."""

from __future__ import annotations

from functools import cache

from game.bots.effects.judging import best_way, entry_gain, in_sight, judges, judges_each, printed_gain, unknown_gain
from game.bots.printed import effects_in, menace, profile
from game.bots.reading import Reading
from game.bots.unseen import unseen_cards
from game.bots.weights import W
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.definitions import ACTION, WHEN_REVEALED, CardDef
from game.engine.nodes import Effect, Node

FOUND = 12.0  # a card that the goals seek


@judges(dsl.Look)
def _look(r: Reading, effect: dsl.Look, ctx: Context) -> float:
    s = r.s
    cards = effect.cards.select(s, ctx)
    if not cards:
        return 0.0
    seen = len(in_sight(r, cards)) == len(cards)
    if _does(effect, dsl.PlayFree) or _does(effect, dsl.PutIntoPlay):
        best = max([_free_worth(r, s.printed[card]) for card in cards]) if seen else _best_of(r, ctx.you, len(cards))
        return best - _too_soon(r, ctx)
    if _does(effect, dsl.RevealOneOf):
        unseen = unseen_cards(s, r.me)
        missing = 1 - sum([_is_sought(r, card) for card in unseen]) / max(1, len(unseen))
        return FOUND * (1 - missing ** len(cards)) - 0.5 * W.reveal
    if _does(effect, dsl.Reorder) and s.owner[cards[0]] == ctx.you and free_plays(r, ctx.you):
        return 0.0 if seen else _best_of(r, ctx.you, len(cards)) + 1
    if seen:
        return 0.0
    if _does(effect, dsl.AddToVictory):
        return W.usual_menace
    return (W.peek if s.phase == "planning" else 0.4) + 0.5 * len(effect.effects)


def _too_soon(r: Reading, ctx: Context) -> float:
    """An attachment that exhausts its bearer can as well wait until the bearer has quested."""
    s = r.s
    if s.phase != "planning" or s.zone[ctx.source] != z.ATTACHED:
        return 0.0
    bearer = s.host[ctx.source]
    return q.value(s, q.WILLPOWER, bearer) * (W.hero if q.allowed(s, q.QUESTING_READY, bearer) else W.progress)


@cache
def _does(node: Node, word: type[Effect]) -> bool:
    return any(isinstance(effect, word) for effect in effects_in([node]))


def free_plays(r: Reading, player: int) -> list[int]:
    """A player's ready cards that play from the top of the deck."""
    s = r.s
    sources = [entry.context.source for entry in s.index.get(ACTION, ()) if _does(entry.node, dsl.PlayFree)]
    return [card for card in sources if s.controller[card] == player and not s.exhausted[card]]


def _free_worth(r: Reading, card: CardDef) -> float:
    if card.type == "event" or r.is_in_play(card):
        return 0.3
    return profile(card).worth * (0.6 if profile(card).fleeting else 1.0)


def _best_of(r: Reading, player: int, count: int) -> float:
    """The likely worth of the best of so many cards from a player's deck list."""
    setup = r.s.setup
    listed = setup.decks[player].cards.items()
    worths = sorted([worth for code, n in listed for worth in [_free_worth(r, setup.library.cards[code])] * n])
    if not worths:
        return W.card
    size = len(worths)
    return sum([worth * ((place + 1) ** count - place**count) for place, worth in enumerate(worths)]) / int(size**count)


def wanted_on_top(r: Reading, card: int) -> float:
    """Of a card in sight, as the next of its deck."""
    s = r.s
    if not s.printed[card].is_player_card:
        return FOUND if _is_sought(r, card) else -menace(s.printed[card])
    return _free_worth(r, s.printed[card]) if free_plays(r, s.owner[card]) else r.keeping(card)


@judges_each(dsl.PlayFree)
def _play_free(r: Reading, effect: dsl.PlayFree, ctx: Context, card: int) -> float:
    return _free_worth(r, r.s.printed[card]) + entry_gain(r, card)


def _is_sought(r: Reading, card: int) -> bool:
    s = r.s
    goals = [goal for goal in s.setup.goals if goal.aim == "seek"]
    contexts = [r.context(stage) for stage in s.pile(z.QUEST)]
    return any(
        goal.cards and goal.cards.fits(s, ctx, card) and (goal.when is None or goal.when.holds(s, ctx))
        for goal in goals
        for ctx in contexts
    )


def arrival(r: Reading, card: int) -> float:
    """Of an encounter card joining the staging area."""
    return FOUND * _is_sought(r, card) - menace(r.s.printed[card])


@judges_each(dsl.AddToVictory)
def _add_to_victory(r: Reading, effect: dsl.AddToVictory, ctx: Context, card: int) -> float:
    """Out of the encounter deck for good."""
    return 0.0 if r.s.printed[card].is_player_card else -arrival(r, card)


@judges(dsl.RevealOneOf)
def _reveal_one_of(r: Reading, effect: dsl.RevealOneOf, ctx: Context) -> float:
    total = 0.0
    for card in in_sight(r, effect.pick.select(r.s, ctx)):
        printed = r.s.printed[card]
        total += printed_gain(r, card, WHEN_REVEALED, r.s.order[0])
        total -= W.usual_menace * ("Surge" in printed.keywords or "Guarded" in printed.keywords)
        total -= r.stakes.failing * printed.keywords["Doomed"]
        if printed.type != "treachery":
            total += arrival(r, card) - printed.numbers["threat"] - W.usual_menace * (printed.facts.threat == "X")
    return total


@judges(dsl.DiscardTop)
def _discard_top(r: Reading, effect: dsl.DiscardTop, ctx: Context) -> float:
    s, total = r.s, 0.0
    for part in effect.effects:
        if effect.of or not isinstance(part, dsl.If) or not isinstance(part.condition, dsl.TurnsUp):
            total += unknown_gain(r, part, ctx)
            continue
        unseen = unseen_cards(s, r.me)
        chance = sum([part.condition.kind.fits(s, ctx, card) for card in unseen]) / max(1, len(unseen))
        total += chance * (best_way(r, part.effects, ctx) - W.usual_menace * _does(part, dsl.AddToStaging))
    return total
