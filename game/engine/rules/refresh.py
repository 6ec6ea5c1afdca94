"""7. The refresh phase."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.machine import step
from game.engine.queries import REFRESH_THREAT, REGENERATION, adjusted, modifier_terms
from game.engine.rules.damage import heal
from game.engine.rules.exhaustion import ready
from game.engine.rules.tokens import change_threat
from game.engine.rules.windows import window
from game.engine.state import State
from game.engine.zones import ATTACHED, ENGAGED, STAGING, TABLE


@step
def ready_all_cards(s: State) -> None:
    s.step = "7.2"
    for card in s.cards_in(TABLE) + s.cards_in(ATTACHED):
        if s.exhausted[card]:
            ready(s, card)


@step
def raise_threats(s: State) -> None:
    s.step = "7.3"
    for player in s.order:
        change_threat(s, player, 1)
        for term in modifier_terms(s, REFRESH_THREAT, player) if REFRESH_THREAT.name in s.index else ():
            change_threat(s, player, term.amount, term.card)


@step
def pass_first_player_token(s: State) -> None:
    s.step = "7.4"
    if len(s.order) > 1 and not s.groups:  # a split party passes it once, after every group's turn
        s.order = (*s.order[1:], s.order[0])
        s.unsettled = True
        announce(s, events.FIRST_PLAYER_CHANGED, player=s.order[0])


@step
def regenerate(s: State) -> None:
    for enemy in s.pile(STAGING) + s.cards_in(ENGAGED) if REGENERATION.name in s.index else ():
        if s.damage[enemy] and (amount := adjusted(s, REGENERATION, enemy, 0)):
            announce(s, events.KEYWORD_RESOLVED, enemy, amount=amount, detail="Regenerate")
            heal(s, enemy, amount, enemy)


REFRESH_PHASE = ((ready_all_cards,), (raise_threats,), (pass_first_player_token,), (regenerate,), (window,))
