"""Elimination, winning, losing and the score."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.decisions import NO_CARD
from game.engine.facts import THREAT_LIMIT
from game.engine.rules import party
from game.engine.rules.moving import discard, move, relocate
from game.engine.state import State
from game.engine.view import Outcome, Term
from game.engine.zones import (
    ATTACHED,
    ATTACKING,
    CAPTIVE,
    DECK,
    DISCARD,
    ENGAGED,
    HAND,
    SHADOW,
    STAGING,
    TABLE,
    TAKEN,
    VICTORY,
)

POINTS_PER_ROUND = 10


def elimination_reason(s: State, player: int) -> str | None:
    if s.threat[player] >= THREAT_LIMIT:
        return f"Threat reached {THREAT_LIMIT}."
    for card in s.piles[player][TABLE]:
        if s.printed[card].type == "hero":
            return None
    astray = s.pile(DECK, player) + s.pile(HAND, player) + s.pile(TAKEN)  # a hero among these is not dead
    if any(s.printed[card].type == "hero" and s.owner[card] == player for card in astray):
        return None
    return "No hero is left standing."


def eliminate(s: State, player: int, reason: str) -> None:
    announce(s, events.ELIMINATED, player=player, detail=reason)
    if s.living == (player,):
        end_game(s, False, reason)
        return
    was_first = s.order[0] == player
    s.party = tuple(other for other in s.party if other != player)
    s.order = tuple(other for other in s.order if other != player) or s.party
    s.attacks = tuple(attack._replace(enemy=NO_CARD) if attack.player == player else attack for attack in s.attacks)
    for enemy in s.pile(ENGAGED, player):
        for shadow in s.hosted(SHADOW, enemy):
            discard(s, shadow)
        move(s, enemy, STAGING)
    for zone in (TABLE, CAPTIVE, ATTACHED, ATTACKING):
        for card in s.pile(zone, player):
            discard(s, card)
    for card in s.pile(ATTACHED):
        if s.controller[card] == player:
            discard(s, card)
    for card in s.pile(HAND, player) + tuple(sorted(s.pile(DECK, player))):
        relocate(s, card, DISCARD, player, top=True)
    if s.groups:
        party.lose_player(s, player)
    elif was_first:
        announce(s, events.FIRST_PLAYER_CHANGED, player=s.order[0])


def end_game(s: State, won: bool, reason: str) -> None:
    if s.outcome is None:
        terms = score_terms(s) if won else ()
        s.outcome = Outcome(won, reason, sum(term.amount for term in terms) if won else None, terms)
        announce(s, events.GAME_ENDED, amount=int(won), detail=reason)


def score_terms(s: State) -> tuple[Term, ...]:
    heroes = [card for card, printed in enumerate(s.printed) if printed.type == "hero"]
    dead = [hero for hero in heroes if s.zone[hero] == DISCARD]
    threats = [threat if player in s.living else THREAT_LIMIT for player, threat in enumerate(s.threat)]
    label = f"Rounds completed: {s.rounds_scored} × {POINTS_PER_ROUND}"
    rounds = [Term(label, POINTS_PER_ROUND * s.rounds_scored)] if s.setup.options.score_rounds else []
    return (
        Term("Final threat", sum(threats)),
        Term("Fallen heroes", sum(s.printed[hero].numbers["threat_cost"] for hero in dead)),
        Term("Damage on heroes", sum(s.damage[hero] for hero in heroes)),
        *rounds,
        Term("Victory points", -victory_points(s)),
    )


def victory_points(s: State) -> int:
    return sum(s.printed[card].numbers["victory"] for card in s.pile(VICTORY))
