"""Threat dials, and tokens of the kinds that cards name."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.decisions import NO_CARD
from game.engine.facts import THREAT_LIMIT
from game.engine.state import State


def change_tokens(s: State, card: int, name: str, amount: int, cause: int = NO_CARD) -> None:
    held = s.tokens.get((card, name), 0)
    if amount := max(amount, -held):
        s.tokens = {key: count for key, count in {**s.tokens, (card, name): held + amount}.items() if count}
        s.unsettled = True
        announce(s, events.TOKENS_CHANGED, card, s.player_of(card), amount, cause, detail=name)


def change_threat(s: State, player: int, amount: int, cause: int = NO_CARD) -> None:
    amount = min(max(amount, -s.threat[player]), THREAT_LIMIT - s.threat[player])
    if amount and player in s.order:
        s.threat[player] += amount
        s.unsettled = True
        announce(s, events.THREAT_CHANGED, NO_CARD, player, amount, cause)
