"""Setting up: decks, heroes, opening hands, the first stage."""

from collections.abc import Sequence

from game.engine import events, standing
from game.engine.announcing import announce
from game.engine.decisions import NO_CARD, NO_PLAYER, PASS, Decision, Option
from game.engine.definitions import CardDef
from game.engine.facts import MAX_HEROES, MAX_PLAYERS, Deck
from game.engine.library import Library
from game.engine.machine import ask, step, then
from game.engine.rules.campaign import inherit, set_up_campaign
from game.engine.rules.drawing import take_drawn_cards
from game.engine.rules.moving import relocate, shuffle_deck
from game.engine.rules.round import begin_round
from game.engine.rules.stages import begin_next_stage
from game.engine.state import EVERYONE, Setup, State
from game.engine.zones import DECK, HAND, QUEST_DECK, TABLE

OPENING_HAND = 6
MAX_DECK_SIZE = 1000


class SetupError(ValueError):
    """These decks, or this scenario, cannot be set up. The message names the cause."""


def setup_problems(library: Library, decks: Sequence[Deck]) -> list[str]:
    """What would make a game impossible. A deck that is merely short can be played."""
    if not 1 <= len(decks) <= MAX_PLAYERS:
        return [f"A game needs 1 to {MAX_PLAYERS} decks, not {len(decks)}."]
    problems = [problem for deck in decks for problem in _deck_problems(library, deck)]
    heroes = [library.cards[code].name for deck in decks for code in deck.heroes if code in library.cards]
    clashing = dict.fromkeys(name for name in heroes if heroes.count(name) > 1)
    return problems + [f"{name} is unique, and can be a hero only once at the table." for name in clashing]


def _deck_problems(library: Library, deck: Deck) -> list[str]:
    problems = []
    if not 1 <= len(deck.heroes) <= MAX_HEROES:
        problems.append(f"needs 1 to {MAX_HEROES} heroes, not {len(deck.heroes)}")
    if sum(deck.cards.values()) > MAX_DECK_SIZE:
        problems.append(f"has more than {MAX_DECK_SIZE} cards")
    for codes, types, role in ((deck.heroes, ("hero",), "a hero"), (deck.cards, _DECK_TYPES, "a card for a deck")):
        for code in codes:
            if code not in library.cards:
                problems.append(f"holds {code}, a card that this game does not have")
            elif library.cards[code].type not in types:
                problems.append(f"holds {library.cards[code].name}, which is not {role}")
            elif library.cards[code].facts.subtype:
                problems.append(f"holds {library.cards[code].name}, which can only be earned in a campaign")
    return [f"{deck.name} {problem}." for problem in problems]


_DECK_TYPES = ("ally", "attachment", "event")


def lay_out(setup: Setup) -> State:
    """Every card in its first pile, unshuffled."""
    library, scenario, easy = setup.library, setup.scenario, setup.options.easy
    piles: list[tuple[int, int, list[CardDef]]] = []
    for player, deck in enumerate(setup.decks):
        piles.append((TABLE, player, [library.cards[code] for code in deck.heroes]))
        piles.append((DECK, player, _copies(library, sorted(deck.cards.items()))))
    counts = [(copies.code, copies.easy if easy else copies.normal) for copies in scenario.encounter_cards]
    piles += [(DECK, NO_PLAYER, _copies(library, counts)), (QUEST_DECK, NO_PLAYER, list(scenario.quest))]

    printed: list[CardDef] = []
    zones: list[int] = []
    owners: list[int] = []
    for zone, player, cards in piles:
        printed += cards
        zones += [zone] * len(cards)
        owners += [player] * len(cards)
    s = State(setup, tuple(printed), tuple(owners))
    s.zone, s.holder, s.controller = zones, owners, owners[:]
    first = 0
    for zone, player, cards in piles:
        s.set_pile(zone, player, tuple(range(first, first + len(cards))))
        first += len(cards)
    for card in s.cards_in(TABLE) + s.pile(QUEST_DECK):
        s.known[card] = EVERYONE
    for hero in s.cards_in(TABLE):
        s.threat[s.owner[hero]] += s.printed[hero].numbers["threat_cost"]
        s.resources[hero] = int(easy)
    standing.rebuild(s)
    s.order = s.players_from(setup.options.first_player)
    if setup.options.legacy:
        inherit(s, setup.options.legacy)
    return s


def _copies(library: Library, counts: list[tuple[str, int]]) -> list[CardDef]:
    cards: list[CardDef] = []
    for code, count in counts:
        cards += [library.cards[code]] * count
    return cards


def deal(s: State) -> None:
    shuffle_deck(s)
    for player in s.order:
        _deal_opening_hand(s, player)
    campaign = [(set_up_campaign,)] if s.setup.options.legacy else []
    then(s, *[(offer_mulligan, player) for player in s.order], *campaign, (begin_next_stage,), (begin_round,))


def _deal_opening_hand(s: State, player: int) -> None:
    shuffle_deck(s, player)
    take_drawn_cards(s, player, OPENING_HAND, NO_CARD)


@step
def offer_mulligan(s: State, player: int) -> None:
    if player in s.order:
        ask(s, Decision(player, "mulligan", (PASS, Option("mulligan"))), (_mulligan, player))


def _mulligan(s: State, option: Option, player: int) -> None:
    if option != PASS:
        for card in s.pile(HAND, player):
            relocate(s, card, DECK, player)
        announce(s, events.MULLIGANED, player=player)
        _deal_opening_hand(s, player)
