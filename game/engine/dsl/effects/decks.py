"""Effects on decks and hands: drawing, looking, ordering, shuffling."""

from dataclasses import dataclass
from itertools import takewhile

from game.engine import aspects as a
from game.engine import events
from game.engine.announcing import announce
from game.engine.context import Context
from game.engine.decisions import NO_PLAYER, PASS, Option, picks
from game.engine.dsl.effects.base import conjugated
from game.engine.dsl.modifiers import describe_all
from game.engine.dsl.references import recalled, remembered
from game.engine.machine import step, then
from game.engine.nodes import Amount, Cards, Effect, Players, evaluate, quantity
from game.engine.randomness import at_random
from game.engine.rules.abilities import LOOKED_AT, ask_within_ability, rebind, run_effect, still_playing
from game.engine.rules.drawing import can_draw, draw
from game.engine.rules.moving import discard, move, show, shuffle_deck
from game.engine.rules.stages import carry_on
from game.engine.state import EVERYONE, State
from game.engine.wording import Wording, counted
from game.engine.zones import DECK, HAND


@dataclass(eq=False)
class Draw(Effect):
    amount: Amount | int = 1
    reads = a.aspects(a.DECK)
    changes = a.aspects(a.HAND, a.DECK)

    def can(self, s: State, ctx: Context) -> bool:
        return can_draw(s, ctx.you)

    def completes(self, s: State, ctx: Context) -> bool:
        return self.can(s, ctx) and len(s.pile(DECK, ctx.you)) >= evaluate(self.amount, s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        draw(s, ctx.you, evaluate(self.amount, s, ctx), ctx.source)

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"draw {quantity(self.amount, w, 'card')}")


@dataclass(eq=False)
class DiscardAtRandom(Effect):
    count: int
    reads = a.aspects(a.HAND)
    changes = a.aspects(a.HAND, a.DISCARD)

    def can(self, s: State, ctx: Context) -> bool:
        return bool(s.pile(HAND, ctx.you))

    def completes(self, s: State, ctx: Context) -> bool:
        return len(s.pile(HAND, ctx.you)) >= self.count

    def run(self, s: State, ctx: Context) -> None:
        for card in at_random(s, s.pile(HAND, ctx.you), self.count):
            discard(s, card, ctx.source)

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"discard {counted(self.count, 'random card')}")


class Look(Effect):
    """You see some hidden cards, which the effects that follow know as LOOKED."""

    changes = a.aspects(a.KNOWLEDGE)
    public = False

    def __init__(self, cards: Cards, *effects: Effect) -> None:
        self.cards = cards
        self.effects = effects

    def can(self, s: State, ctx: Context) -> bool:
        return bool(self.cards.select(s, ctx))

    def run(self, s: State, ctx: Context) -> None:
        if not (cards := self.cards.select(s, ctx)):
            return
        player = still_playing(s, ctx.you)
        for card in cards:
            show(s, card, EVERYONE if self.public else 1 << player)
        rebind(s, ctx.binding(LOOKED_AT, remembered(s, cards)))
        announce(s, events.LOOKED, player=player, amount=len(cards), cause=ctx.source)
        then(s, *[(run_effect, effect) for effect in self.effects], *([] if self.effects else [(pause_to_look, self)]))

    def describe(self, w: Wording) -> str:
        look = conjugated(w, f"{'show' if self.public else 'peek at'} {self.cards.describe(w)}")
        return f"{look}{',' if w.third_person else ';'} {describe_all(self.effects, w)}" if self.effects else look


class ShowAll(Look):
    public = True


@step
def pause_to_look(s: State, effect: Look) -> None:
    ask_within_ability(s, "look", (PASS,), (carry_on,), effect)


@dataclass(eq=False)
class Swap(Effect):
    """A card that a Look showed in your deck, for one in your hand. That one then counts as LOOKED."""

    taken: Cards
    given: Cards
    reads = changes = a.aspects(a.HAND, a.DECK)

    def can(self, s: State, ctx: Context) -> bool:
        zones = [s.zone[card] for cards in (self.taken, self.given) for card in cards.select(s, ctx)]
        return zones == [DECK, HAND]

    def run(self, s: State, ctx: Context) -> None:
        if self.can(s, ctx):
            (taken,), (given,) = self.taken.select(s, ctx), self.given.select(s, ctx)
            looked = [given if card == taken else card for card in recalled(s, ctx.bound[LOOKED_AT])]
            move(s, taken, HAND, ctx.you, cause=ctx.source)
            move(s, given, DECK, ctx.you, top=True, cause=ctx.source)
            rebind(s, ctx.binding(LOOKED_AT, remembered(s, looked)))

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"swap {self.taken.describe(w)} for {self.given.describe(w)}")


@dataclass(eq=False)
class Reorder(Effect):
    """Cards on top of one deck."""

    cards: Cards
    changes = a.aspects(a.DECK)

    def can(self, s: State, ctx: Context) -> bool:
        return len(self.cards.select(s, ctx)) > 1

    def run(self, s: State, ctx: Context) -> None:
        then(s, (order_top_cards, self, 0))

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"put {self.cards.describe(w)} back in any order")


@step
def order_top_cards(s: State, effect: Reorder, placed: int) -> None:
    cards = effect.cards.select(s, s.resolving[-1])
    left = list(takewhile(cards.__contains__, s.pile(DECK, s.holder[cards[0]])))[placed:] if cards else []
    if len({s.printed[card] for card in left}) > 1:
        topic = "Which card goes on top?" if placed == 0 else "Which card comes next?"
        ask_within_ability(s, "target", picks(left), (_place_next, effect, placed), topic)


def _place_next(s: State, option: Option, effect: Reorder, placed: int) -> None:
    holder = s.holder[option.card]
    deck = [card for card in s.pile(DECK, holder) if card != option.card]
    deck.insert(placed, option.card)
    s.set_pile(DECK, holder, tuple(deck))
    then(s, (order_top_cards, effect, placed + 1))


@dataclass(eq=False)
class Shuffle(Effect):
    """Some players' decks, or with none the encounter deck."""

    players: Players | None = None

    def __post_init__(self) -> None:
        self.changes = a.aspects(a.DECK if self.players else a.ENCOUNTER_DECK)

    def can(self, s: State, ctx: Context) -> bool:
        return False  # never reason enough to start an ability

    def completes(self, s: State, ctx: Context) -> bool:
        return True

    def run(self, s: State, ctx: Context) -> None:
        for player in self.players.select(s, ctx) if self.players else (NO_PLAYER,):
            shuffle_deck(s, player)

    def describe(self, w: Wording) -> str:
        return conjugated(w, f"shuffle {self.players.possessive(w) if self.players else 'the encounter'} deck")
