"""Some of the cards of a kind: the top ones, the newest, those with the most of something."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.dsl.kinds import Kind
from game.engine.dsl.references import Chosen
from game.engine.nodes import Amount, Cards, evaluate, quantity
from game.engine.queries import Stat, value
from game.engine.state import State
from game.engine.wording import Wording, counted


@dataclass(eq=False)
class Top(Cards):
    """The first so many of some cards, in pile order."""

    cards: Kind
    count: Amount | int = 1

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return self.cards.select(s, ctx)[: evaluate(self.count, s, ctx)]

    def describe(self, w: Wording) -> str:
        kind = self.cards
        if self.count == 1:
            return f"the top {kind.phrase(w)}"
        if not w.first_mention(self):
            return "those cards"
        if kind.filters or kind.noun != "card":
            if isinstance(self.count, int):
                return f"the top {self.count} {kind.plural(w)}"
            return f"the topmost {kind.plural(w)} ({quantity(self.count, w, '')})"
        number, where = quantity(self.count, w, kind.noun), kind.phrase(w).removeprefix(kind.noun)
        if " per " in number:
            return f"{kind.noun}s from the top{where} ({number})"
        return f"the top {number}{where}" if isinstance(self.count, int) else f"{number} from the top{where}"


@dataclass(eq=False)
class Newest(Cards):
    cards: Kind

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return self.cards.select(s, ctx)[-1:]

    def describe(self, w: Wording) -> str:
        return f"the newest {self.cards.phrase(w)}"


@dataclass(eq=False)
class Some(Top):
    """So many of some cards that are all alike."""

    def describe(self, w: Wording) -> str:
        if self.count == 1:
            return self.cards.describe_any(w)
        return quantity(self.count, w, self.cards.noun) + self.cards.phrase(w).removeprefix(self.cards.noun)


class TopOfEachDeck(Cards):
    reads = a.aspects(a.DECK)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for player in s.order for card in s.pile(z.DECK, player)[:1]]

    def describe(self, w: Wording) -> str:
        return "every player's top card" if w.first_mention(self) else "those cards"


class Most(Cards):
    """All that are tied for the highest sum of some numbers and tokens, even at 0; or, `outright`, nobody in a tie."""

    def __init__(self, cards: Kind, *measures: Stat | str, less: str = "", outright: bool = False) -> None:
        self.cards = cards
        self.measures = measures
        self.less = less  # tokens
        self.outright = outright
        self.reads = a.aspects(*[m.name if isinstance(m, Stat) else m for m in (*measures, less) if m])

    def _score(self, s: State, card: int) -> int:
        total = sum([value(s, m, card) if isinstance(m, Stat) else getattr(s, m)[card] for m in self.measures])
        return int(total - (getattr(s, self.less)[card] if self.less else 0))

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        scores = {card: self._score(s, card) for card in self.cards.select(s, ctx)}
        most = max(scores.values(), default=0)
        tied = [card for card, score in scores.items() if score == most]
        return () if self.outright and (len(tied) > 1 or not most) else tied

    def describe(self, w: Wording) -> str:
        measures = " plus ".join([counted(2, m.unit)[2:] if isinstance(m, Stat) else m for m in self.measures])
        notes = f", less {self.less}" * bool(self.less) + " (in a tie, on nobody)" * self.outright
        return f"the {self.cards.phrase(w)} with the most {measures}{notes}"


@dataclass(eq=False)
class Only(Cards):
    """Those of some cards that are also of a kind."""

    cards: Cards
    kind: Kind

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for card in self.cards.select(s, ctx) if self.kind.fits(s, ctx, card)]

    def describe(self, w: Wording) -> str:
        return self.cards.describe(w)

    def describe_any(self, w: Wording) -> str:
        return f"{self.kind.describe_any(w)} among them"

    def plural(self, w: Wording) -> str:
        return f"{self.kind.plural(w)} among {self.cards.describe(w)}"


@dataclass(eq=False)
class AnyOf(Cards):
    first: Cards
    second: Cards
    open_ended = True

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [*self.first.select(s, ctx), *self.second.select(s, ctx)]

    def describe(self, w: Wording) -> str:
        return f"{self.first.describe(w)} and {self.second.describe(w)}"

    def fits(self, s: State, ctx: Context, card: int) -> bool:
        return self.first.fits(s, ctx, card) or self.second.fits(s, ctx, card)

    def describe_any(self, w: Wording) -> str:
        return f"{self.first.describe_any(w)} or {self.second.describe_any(w)}"


TOP_OF_EACH_DECK = TopOfEachDeck()


def kind_of(cards: Cards) -> Kind | None:
    among = cards.among if isinstance(cards, Chosen) else cards.cards if isinstance(cards, Top) else cards
    return among if isinstance(among, Kind) else None
