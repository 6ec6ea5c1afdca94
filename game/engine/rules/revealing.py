"""Revealing an encounter card, and the keywords that come with it."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import PHASE_END, ROUND_END, Frame
from game.engine.decisions import NO_CARD, NO_PLAYER
from game.engine.definitions import WHEN_REVEALED
from game.engine.events import Event
from game.engine.machine import step, then
from game.engine.queries import ENTERING_STAGING, in_force
from game.engine.rules.abilities import use_printed
from game.engine.rules.impending import unless_cancelled
from game.engine.rules.moving import discard_in_sight, move, relocate, shuffle_deck, to_discard_pile, twin_in_play
from game.engine.rules.tokens import change_threat
from game.engine.standing import forget
from game.engine.state import State, Tally
from game.engine.zones import DECK, DISCARD, GUARDED, RESOLVING, STAGING

AN_ENEMY_WAS_REVEALED = (ROUND_END, "enemy_revealed", NO_CARD, NO_PLAYER)


def first_enemy_revealed(card: int) -> Tally:
    return (ROUND_END, "first_enemy", card, NO_PLAYER)


def gained_surge(card: int) -> Tally:
    return (PHASE_END, "surge", card, NO_PLAYER)


def to_be_replaced(card: int) -> Tally:
    return (PHASE_END, "replaced", card, NO_PLAYER)


def revealed_of_type(kind: str) -> Tally:
    return (PHASE_END, f"revealed {kind}", NO_CARD, NO_PLAYER)


@step
def refill_encounter_deck(s: State) -> None:
    if s.phase == "quest" and not s.pile(DECK) and s.pile(DISCARD):
        for card in s.pile(DISCARD):
            relocate(s, card, DECK)
        shuffle_deck(s)


def has_encounter_card(s: State) -> bool:
    """Whether the encounter deck has a card to give, if need be by being refilled."""
    return bool(s.pile(DECK) or (s.phase == "quest" and s.pile(DISCARD)))


def top_encounter_card(s: State) -> int:
    refill_encounter_deck(s)
    deck = s.pile(DECK)
    return deck[0] if deck else NO_CARD


@step
def reveal_next(s: State, objective: int = NO_CARD) -> None:
    """Reveal the top card, as the guard of an objective if one is named."""
    card = top_encounter_card(s)
    if card != NO_CARD:
        reveal_card(s, card, objective)


@step
def reveal_card(s: State, card: int, objective: int = NO_CARD) -> None:
    relocate(s, card, RESOLVING)
    s.count(revealed_of_type(s.printed[card].type))
    if s.printed[card].type == "enemy" and AN_ENEMY_WAS_REVEALED not in s.tallies:
        s.tallies = {**s.tallies, AN_ENEMY_WAS_REVEALED: 1, first_enemy_revealed(card): 1}
    announce(s, events.REVEALED, card)
    then(s, (resolve_revealed, card, objective), (refill_encounter_deck,))


@step
def resolve_revealed(s: State, card: int, objective: int) -> None:
    if s.zone[card] != RESOLVING:  # destroyed as it was revealed
        forget(s, card)
        return
    if twin_in_play(s, card):
        to_discard_pile(s, card)
        return
    then(s, (place_revealed, card, objective))
    doomed = [(resolve_doomed, card)] if "Doomed" in s.printed[card].keywords else []
    if WHEN_REVEALED in s.printed[card].by_heading:
        effect = (use_printed, card, WHEN_REVEALED, NO_PLAYER)
        unless_cancelled(s, Event(events.WOULD_RESOLVE_REVEALED, card), effect, *doomed)
    else:
        then(s, *doomed)


@step
def resolve_doomed(s: State, card: int) -> None:
    amount = s.printed[card].keywords["Doomed"]
    announce(s, events.KEYWORD_RESOLVED, card, amount=amount, detail="Doomed")
    for player in s.order:
        change_threat(s, player, amount, card)


@step
def place_revealed(s: State, card: int, objective: int) -> None:
    printed = s.printed[card]
    surges = printed.keywords["Surge"] + s.take(gained_surge(card))
    replaced = s.take(to_be_replaced(card))
    follow: list[Frame] = []
    if s.zone[card] == RESOLVING:
        if printed.type == "treachery":
            to_discard_pile(s, card)
        elif rule := in_force(s, ENTERING_STAGING.cannot, card):
            discard_in_sight(s, card, rule.context.source)
        else:
            move(s, card, STAGING)
    if objective != NO_CARD and s.zone[objective] == STAGING:
        if printed.type.startswith("objective"):
            follow.append((reveal_next, objective))
        elif printed.type != "treachery" and s.in_play(card):
            move(s, objective, GUARDED, host=card)
    if "Guarded" in printed.keywords:
        follow.append((resolve_guarded, card))
    follow += [(resolve_surge, card)] * surges
    then(s, *follow, *[(reveal_next, objective)] * replaced)


def resurface(s: State, card: int, cause: int) -> None:
    """Not a reveal from the deck: the When Revealed effect resolves, but no keyword does and nothing cancels it."""
    move(s, card, RESOLVING if s.printed[card].type == "treachery" else STAGING, cause=cause)
    then(s, (use_printed, card, WHEN_REVEALED, NO_PLAYER), (put_away_resurfaced, card))


@step
def put_away_resurfaced(s: State, card: int) -> None:
    s.take(gained_surge(card))
    if s.zone[card] == RESOLVING:
        to_discard_pile(s, card)


@step
def resolve_guarded(s: State, objective: int) -> None:
    announce(s, events.KEYWORD_RESOLVED, objective, detail="Guarded")
    reveal_next(s, objective)


@step
def resolve_surge(s: State, card: int) -> None:
    announce(s, events.KEYWORD_RESOLVED, card, detail="Surge")
    reveal_next(s)
