"""Particular cards: this one, its host, the one just chosen, the one in the attack."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD, Option, option_for
from game.engine.dsl.kinds import Kind
from game.engine.nodes import Cards, Choice
from game.engine.rules.abilities import LOOKED_AT
from game.engine.rules.revealing import first_enemy_revealed
from game.engine.state import State
from game.engine.wording import Wording


def remembered(s: State, cards: Sequence[int]) -> tuple[int, ...]:
    """Cards as a binding holds them: each id followed by its incarnation."""
    return tuple([number for card in cards for number in (card, s.incarnation[card])])


def recalled(s: State, binding: tuple[int, ...]) -> list[int]:
    """The bound cards that have not left play since."""
    return [card for card, then in zip(binding[::2], binding[1::2], strict=True) if s.incarnation[card] == then]


@dataclass(eq=False)
class Itself(Cards):
    even_if_gone: bool = False
    words: str = ""  # in place of the name, on a crowded card
    is_own_card = True

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.source,) if self.even_if_gone or s.incarnation[ctx.source] == ctx.incarnation else ()

    def has(self, s: State, ctx: Context, subject: int) -> bool:
        return subject == ctx.source

    def pinned(self, ctx: Context) -> tuple[int, ...]:
        return (ctx.source,)

    def describe(self, w: Wording) -> str:
        if self.words:
            return self.words
        return w.card_name if w.first_mention(Itself) or len(w.card_name) < 12 else f"this {w.noun}"


@dataclass(eq=False)
class Host(Cards):
    noun: str

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.host,) if ctx.host != NO_CARD else ()

    def has(self, s: State, ctx: Context, subject: int) -> bool:
        return subject == ctx.host

    def pinned(self, ctx: Context) -> tuple[int, ...]:
        return (ctx.host,)

    def describe(self, w: Wording) -> str:
        return "the bearer" if self.noun == "character" else f"the {self.noun} it is on"


@dataclass(eq=False)
class ThatCard(Cards):
    """The card of the triggering event."""

    noun: str

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.event.card,) if ctx.event.card != NO_CARD else ()

    def describe(self, w: Wording) -> str:
        return f"that {self.noun}"


@dataclass(eq=False)
class TheOne(Cards):
    """Whatever is in a zone that holds a single card."""

    zone: int
    words: str
    noun: str = "card"
    reads = a.aspects(a.BOARD)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return s.cards_in(self.zone)

    def describe(self, w: Wording) -> str:
        return self.words


class ThePrisoner(TheOne):
    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for card in super().select(s, ctx) if s.printed[card].type == "hero"]


class AttackingEnemy(Cards):
    reads = a.aspects(a.COMBAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [attack.enemy for attack in s.attacks[-1:] if attack.by_enemy and attack.enemy != NO_CARD]

    def describe(self, w: Wording) -> str:
        return "the attacker"


class AttackedEnemy(Cards):
    reads = a.aspects(a.COMBAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [attack.enemy for attack in s.attacks[-1:] if not attack.by_enemy and attack.enemy != NO_CARD]

    def describe(self, w: Wording) -> str:
        return "the attacked enemy"


class FirstEnemyRevealed(Cards):
    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [tally[2] for tally in s.tallies if tally == first_enemy_revealed(tally[2])]

    def describe(self, w: Wording) -> str:
        return "the round's first revealed enemy"


class TheCause(Cards):
    """The card that made the triggering event happen."""

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return (ctx.event.cause,) if ctx.event.cause != NO_CARD else ()

    def describe(self, w: Wording) -> str:
        return "the card that did it"


class Defenders(Cards):
    reads = a.aspects(a.COMBAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for attack in s.attacks[-1:] if attack.by_enemy for card in attack.characters]

    def describe(self, w: Wording) -> str:
        return "the defender"


class Attackers(Cards):
    reads = a.aspects(a.COMBAT)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for attack in s.attacks[-1:] if not attack.by_enemy for card in attack.characters]

    def describe(self, w: Wording) -> str:
        return "one of the attackers"


@dataclass(eq=False)
class StillInPlay(Cards):
    cards: Cards

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for card in self.cards.select(s, ctx) if s.in_play(card)]

    def describe(self, w: Wording) -> str:
        return self.cards.describe(w)


@dataclass(eq=False)
class LookedAt(Cards):
    """Those of the cards that a Look showed which are still hidden where they were."""

    words: str = ""

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        return [card for card in recalled(s, ctx.bound.get(LOOKED_AT, ())) if s.zone[card] > z.HAND]

    def describe(self, w: Wording) -> str:
        return self.words or ("it" if w.first_mention(self) else "the rest")

    def describe_any(self, w: Wording) -> str:
        w.first_mention(self)
        return "one of them"


@dataclass(eq=False)
class Chosen(Cards, Choice):
    """One card, picked when an effect first needs it. Name it in a variable to use the same pick again."""

    among: Cards
    question: str = ""
    decision_kind = "target"

    def candidates(self, s: State, ctx: Context) -> Sequence[int]:
        return self.among.select(s, ctx)

    def option(self, candidate: int) -> Option:
        return option_for("pick", candidate)

    def bind(self, s: State, ctx: Context, candidate: int) -> Context:
        return ctx.binding(self, (candidate, s.incarnation[candidate]))

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        bound = ctx.bound.get(self)
        return bound[:1] if bound and s.incarnation[bound[0]] == bound[1] else ()

    def describe(self, w: Wording) -> str:
        if w.first_mention(self):
            return self.among.describe_any(w)
        return f"that {self.among.noun if isinstance(self.among, Kind | TheOne) else 'card'}"


class Targeted(Chosen):
    """The victim of an encounter card that does not say who picks it."""

    def chooser(self, s: State, ctx: Context) -> int:
        return s.order[0]

    def describe(self, w: Wording) -> str:
        return super().describe(w) + " (the first player picks)" * w.first_mention(Targeted)


one = Chosen

SELF = Itself()
IT = Itself(words="it")
SELF_ANYWHERE = Itself(even_if_gone=True)
BEARER = Host("character")
ITS_ENEMY = Host("enemy")
ITS_LOCATION = Host("location")
THAT_CARD = ThatCard("card")
THAT_CHARACTER = ThatCard("character")
FIRST_ENEMY = FirstEnemyRevealed()
THE_CAUSE = TheCause()
THE_ATTACKED_ENEMY = AttackedEnemy()
THAT_ENEMY = ThatCard("enemy")
THAT_LOCATION = ThatCard("location")
THE_STAGE = TheOne(z.QUEST, "the stage")
ACTIVE_LOCATION = TheOne(z.ACTIVE, "the active location")
THE_PRISONER = ThePrisoner(z.CAPTIVE, "the prisoner", "hero")
THE_ATTACKER = AttackingEnemy()
THE_ATTACKERS = Attackers()
THE_DEFENDER = Defenders()
LOOKED = LookedAt()
