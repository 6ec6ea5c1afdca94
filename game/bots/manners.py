"""Whether a move spends what is another player's, so that a bot can ask first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.bots.rules import Move, best_move, scores
from game.engine import events
from game.engine import zones as z
from game.engine.decisions import PASS
from game.engine.events import Event
from game.engine.game import Game
from game.engine.wording import counted, listed

_CHOICES = ("target", "player", "mode", "number")
_FOLLOWING = (*_CHOICES, "pay", "look", "order")
_NO_LONGER_ITS_DOING = {events.REVEALED, events.SHADOW_FLIPPED, events.PHASE_ENDED, events.ENEMY_STRUCK}
_NO_LONGER_ITS_DOING |= {events.QUEST_RESOLVED, events.PLAYER_STRUCK, events.STAGE_DEFEATED}
_MOST_STEPS = 20


class Imposition(NamedTuple):
    player: int
    what: str  # "exhaust a hero and raise your threat by 2"


def imposition(game: Game, move: Move, people: Collection[int]) -> Imposition | None:
    """What the move would take from the first of `people` that it touches."""
    decision = game.decision
    assert decision is not None
    by_choice = move[0].verb in ("play", "use", "travel") and decision.kind != "order"
    if len(decision.options) == 1 or not (by_choice or decision.kind in _CHOICES):
        return None
    others = [player for player in people if player != decision.player]
    losses = _losses(game, move, others)
    if losses and PASS in decision.options:
        losses -= _losses(game, (PASS,), others)  # what was coming anyway is not the bot's doing
    for player, _ in losses:
        return Imposition(player, listed(loss for whose, loss in losses if whose == player))
    return None


def polite_move(game: Game, people: Collection[int]) -> Move | None:
    """The best move that takes nothing from them, if there is one."""
    decision = game.decision
    assert decision is not None
    while decision.options:
        scored = scores(game.state, decision)  # an urgent option keeps the others from being weighed
        best = max(scored, key=scored.__getitem__)
        if not imposition(game, (best,), people):
            return (best,)
        decision = decision._replace(options=tuple([option for option in decision.options if option != best]))
    return None


def _losses(game: Game, move: Move, players: Collection[int]) -> Counter[tuple[int, str]]:
    theirs = (event for event in _consequences(game, move) if event.player in players)
    return Counter((event.player, loss) for event in theirs if (loss := _loss(game, event)))


def _consequences(game: Game, move: Move) -> Iterator[Event]:
    assert game.decision is not None
    world, option = game.sample(game.decision.player), move[0]
    for _ in range(_MOST_STEPS):
        for event in world.choose(option):
            if event.kind in _NO_LONGER_ITS_DOING:
                return
            yield event
        if world.decision is None or world.decision.kind not in _FOLLOWING:
            return
        option = best_move(world.state)[0]


def _loss(game: Game, event: Event) -> str:
    s = game.state
    on_table = 0 <= event.card < len(s.zone) and s.zone[event.card] in (z.TABLE, z.ATTACHED)
    name = s.printed[event.card].name if on_table else ""
    match event.kind:
        case events.THREAT_CHANGED if event.amount > 0:
            return f"raise your threat by {event.amount}"
        case events.RESOURCES_CHANGED if event.amount < 0 and name:
            return f"take {counted(-event.amount, 'resource')} from {name}"
        case events.EXHAUSTED if name:
            return f"exhaust {name}"
        case events.DAMAGED if name:
            return f"put {event.amount} damage on {name}"
        case events.REMOVED_FROM_QUEST if name:
            return f"take {name} off the quest"
        case events.LEFT_PLAY if name:
            return f"cost you {name}"
        case events.DISCARDED if not name and s.printed[event.card].is_player_card:
            return "discard cards of yours"
        case events.ATTACHED if not s.printed[event.card].is_player_card and event.others:
            return f"put {s.printed[event.card].name} on {s.printed[event.others[0]].name}"
    return ""
