"""Dealing again all that one player cannot know, and all that the others cannot know of one player."""

from game.engine import standing
from game.engine.decisions import NO_PLAYER
from game.engine.loop import ask_again
from game.engine.randomness import shuffled
from game.engine.rules.abilities import LOOKED_AT
from game.engine.state import State
from game.engine.zones import DECK, FIRST_HIDDEN, HAND, NAMES, QUEST_DECK

_QUEST_CARDS = -2  # dealt apart from the encounter cards, which have no owner either


def redeal(s: State, viewer: int, seed: int) -> None:
    """States that the viewer cannot tell apart come out the same: cards are sorted before they are shuffled."""
    s.entropy, s.draws = seed, {}
    bit, known, owner = 1 << viewer, s.known, s.owner
    holders = range(NO_PLAYER, len(s.threat))
    hidden = [(zone, holder) for zone in range(FIRST_HIDDEN, len(NAMES)) for holder in holders if s.pile(zone, holder)]
    places: dict[int, list[int]] = {}
    for zone, holder in hidden:
        for card in s.pile(zone, holder):
            if not known[card] & bit:
                places.setdefault(owner[card], []).append(card)
    places[_QUEST_CARDS] = [card for card in s.pile(QUEST_DECK) if not known[card] & bit]
    successor: dict[int, int] = {}
    for deck, cards in places.items():
        successor.update(zip(cards, shuffled(s, f"sample{deck}", sorted(cards)), strict=True))

    for zone, holder in ((QUEST_DECK, NO_PLAYER), *hidden):
        pile = s.pile(zone, holder)
        s.set_pile(zone, holder, tuple(map(successor.get, pile, pile)))
    for values in (s.zone, s.holder, s.host, s.known):  # what belongs to the place, not to the card in it
        before = values[:]
        for card, new in successor.items():
            values[new] = before[card]
    for card in successor:
        s.controller[card] = owner[card]

    if not s.setup.options.open_hands:
        standing.rebuild(s)
    if s.decision is not None and s.decision.player != viewer:
        _follow_places(s, successor)
        ask_again(s)


def fill_hand(s: State, player: int) -> None:
    """Put into a hand one copy of each card that it could hold. Which of them it did hold makes no difference."""
    unseen = sorted(s.pile(HAND, player) + s.pile(DECK, player))
    hand = tuple({s.printed[card]: card for card in unseen}.values())
    deck = tuple(card for card in unseen if card not in hand)
    for zone, pile, known in ((HAND, hand, 1 << player), (DECK, deck, 0)):
        s.set_pile(zone, player, pile)
        for card in pile:
            s.zone[card], s.known[card] = zone, known
    standing.rebuild(s)
    ask_again(s)


def _follow_places(s: State, successor: dict[int, int]) -> None:
    """Another player who is looking at hidden cards now looks at the ones that took their places."""

    def follow(binding: tuple[int, ...]) -> tuple[int, ...]:
        cards = [successor.get(card, card) for card in binding[::2]]
        return tuple(number for card in cards for number in (card, s.incarnation[card]))

    s.resolving = tuple(
        ctx.binding(LOOKED_AT, follow(ctx.bound[LOOKED_AT])) if LOOKED_AT in ctx.bound else ctx for ctx in s.resolving
    )
