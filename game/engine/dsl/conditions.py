"""Words for what is so."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine.context import Context
from game.engine.decisions import NO_CARD
from game.engine.dsl.amounts import Counted, Per
from game.engine.dsl.kinds import CARD, ENEMY, Kind
from game.engine.dsl.players import YOU
from game.engine.dsl.references import ACTIVE_LOCATION, SELF
from game.engine.facts import VICTORY_POINTS
from game.engine.nodes import Amount, Cards, Condition, Players, evaluate, quantity
from game.engine.rules.attacks import AN_ATTACK_IS_OVER
from game.engine.rules.damage import dealt_damage
from game.engine.rules.ending import victory_points
from game.engine.rules.playing import ALLIES_PLAYED
from game.engine.rules.quest import A_HERO_QUESTED
from game.engine.state import State, Tally
from game.engine.wording import Wording, indefinite
from game.engine.zones import QUEST


@dataclass(eq=False)
class Not(Condition):
    condition: Condition

    def holds(self, s: State, ctx: Context) -> bool:
        return not self.condition.holds(s, ctx)

    def describe(self, w: Wording) -> str:
        return self.condition.describe_opposite(w)


@dataclass(eq=False)
class Both(Condition):
    first: Condition
    second: Condition

    def holds(self, s: State, ctx: Context) -> bool:
        return self.first.holds(s, ctx) and self.second.holds(s, ctx)

    def describe(self, w: Wording) -> str:
        return f"{self.first.describe(w)} and {self.second.describe(w)}"


@dataclass(eq=False)
class Compares(Condition):
    amount: Amount
    other: Amount | int

    def margin(self, s: State, ctx: Context) -> int:
        return self.amount.value(s, ctx) - evaluate(self.other, s, ctx)


class Exceeds(Compares):
    def holds(self, s: State, ctx: Context) -> bool:
        return self.margin(s, ctx) > 0

    def describe(self, w: Wording) -> str:
        return f"{self.amount.phrase(w, '')} comes to more than {quantity(self.other, w, '')}"


class AtLeast(Compares):
    def holds(self, s: State, ctx: Context) -> bool:
        return self.margin(s, ctx) >= 0

    def describe(self, w: Wording) -> str:
        amount, other = self.amount, self.other
        if isinstance(amount, Counted) and amount.each == 1 and isinstance(other, int):
            return f"there are {other} or more {amount.plural(w)}"
        if isinstance(other, Per) and other.each == 1:
            return f"{amount.phrase(w, '')} is at least the number of {other.plural(w)}"
        return f"{amount.phrase(w, '')} is at least {quantity(other, w, '')}"


class AtMost(Compares):
    def holds(self, s: State, ctx: Context) -> bool:
        return self.margin(s, ctx) <= 0

    def describe(self, w: Wording) -> str:
        return f"{self.amount.phrase(w, '')} are down to {quantity(self.other, w, '')}"


@dataclass(eq=False)
class Exists(Condition):
    cards: Cards | Players
    at_least: int = 1

    def holds(self, s: State, ctx: Context) -> bool:
        return len(self.cards.select(s, ctx)) >= self.at_least

    def _where(self) -> str:
        return " in play" if isinstance(self.cards, Kind) and self.cards.says_no_place else ""

    def _noun(self, w: Wording) -> str:
        return self.cards.phrase(w) if isinstance(self.cards, Kind) else self.cards.describe(w)

    def describe(self, w: Wording) -> str:
        if isinstance(self.cards, Players):
            return f"there is {self.cards.describe(w)}"
        if self.at_least > 1:
            return f"there are {self.at_least} or more {self.cards.plural(w)}"
        if not isinstance(self.cards, Kind):
            return f"{self._noun(w)} is still held"
        return f"{self.cards.describe_any(w)} is in play" if self._where() else f"there is {self.cards.describe_any(w)}"

    def describe_opposite(self, w: Wording) -> str:
        if self.at_least > 1 and isinstance(self.cards, Cards):
            return f"there are fewer than {self.at_least} {self.cards.plural(w)}"
        return f"there is no {self._noun(w)}{self._where()}"


@dataclass(eq=False)
class Is(Condition):
    cards: Cards | Players
    kind: Cards | Players

    def holds(self, s: State, ctx: Context) -> bool:
        for card in self.cards.select(s, ctx):
            if self.kind.has(s, ctx, card):
                return True
        return False

    def describe(self, w: Wording) -> str:
        subject, kind = self.cards.describe(w), self.kind
        if isinstance(kind, Players):
            return (f"{w.you} are " if self.cards is YOU else f"{subject} is ") + kind.describe(w)
        if isinstance(kind, Kind) and kind.noun == "card":  # "is in staging", "is questing", "is a Dwarf"
            quality = " ".join(word for word in kind.phrase(w).split() if word != "card")
            is_noun = quality[0].isupper() and " or " not in quality
            return f"{subject} is {indefinite(quality) if is_noun else quality}"
        return f"{subject} is {kind.describe_any(w)}"


@dataclass(eq=False)
class Attacking(Condition):
    cards: Cards
    enemies: Cards = ENEMY
    alone: bool = False
    reads = a.aspects(a.COMBAT)

    def holds(self, s: State, ctx: Context) -> bool:
        return any(
            not attack.by_enemy
            and attack.enemy != NO_CARD
            and not (self.alone and len(attack.characters) > 1)
            and self.enemies.has(s, ctx, attack.enemy)
            and any(self.cards.has(s, ctx, card) for card in attack.characters)
            for attack in s.attacks[-1:]
        )

    def describe(self, w: Wording) -> str:
        if not self.alone:
            return f"attacking {self.enemies.describe_any(w)}"
        target = "" if self.enemies is ENEMY else f" of {self.enemies.describe_any(w)}"
        return f"{self.cards.describe(w)} is the only attacker{target}"


class Undefended(Condition):
    reads = a.aspects(a.COMBAT)

    def holds(self, s: State, ctx: Context) -> bool:
        return bool(s.attacks) and s.attacks[-1].by_enemy and not s.attacks[-1].characters

    def describe(self, w: Wording) -> str:
        return "undefended"


@dataclass(eq=False)
class GoesUndefended(Undefended):
    """Of an enemy's own attack, once the players have had their chance to defend."""

    enemy: Cards

    def holds(self, s: State, ctx: Context) -> bool:
        undecided = s.step == "6.4b" or (s.decision is not None and s.decision.kind == "defend")
        return not undecided and super().holds(s, ctx) and self.enemy.has(s, ctx, s.attacks[-1].enemy)

    def describe(self, w: Wording) -> str:
        return "nobody defends against it"


@dataclass(eq=False)
class YourThreatAtLeast(Condition):
    least: int
    reads = a.aspects(a.PLAYER_THREAT)

    def holds(self, s: State, ctx: Context) -> bool:
        return s.threat[ctx.you] >= self.least

    def describe(self, w: Wording) -> str:
        return f"{w.your} threat is {self.least} or more"


@dataclass(eq=False)
class HasHappened(Condition):
    """Something that a rule keeps a tally of."""

    tally: Tally
    words: str
    conjunction = "once"

    def holds(self, s: State, ctx: Context) -> bool:
        return self.tally in s.tallies

    def describe(self, w: Wording) -> str:
        return self.words


@dataclass(eq=False)
class VictoryAtLeast(Condition):
    points: int
    topic = VICTORY_POINTS
    reads = a.aspects(a.BOARD)

    def holds(self, s: State, ctx: Context) -> bool:
        return victory_points(s) >= self.points

    def describe(self, w: Wording) -> str:
        return f"the victory display holds {self.points} points or more"

    def describe_opposite(self, w: Wording) -> str:
        return f"the victory display holds fewer than {self.points} points"


@dataclass(eq=False)
class AtStage(Condition):
    number: int
    reads = a.aspects(a.BOARD)

    def holds(self, s: State, ctx: Context) -> bool:
        return any(s.printed[stage].facts.stage == self.number for stage in s.pile(QUEST))

    def describe(self, w: Wording) -> str:
        return f"the quest is at stage {self.number}"


@dataclass(eq=False)
class DuringPhase(Condition):
    phase: str

    def holds(self, s: State, ctx: Context) -> bool:
        return s.phase == self.phase

    def describe(self, w: Wording) -> str:
        return f"it is the {self.phase} phase"


class BeforeCommitting(Condition):
    def holds(self, s: State, ctx: Context) -> bool:
        return s.step == "3.1"

    def describe(self, w: Wording) -> str:
        return "questers are yet to be chosen"


class BeforeAnyAttack(Condition):
    reads = a.aspects(a.COMBAT)

    def holds(self, s: State, ctx: Context) -> bool:
        return AN_ATTACK_IS_OVER not in s.tallies and s.step in ("6.2", "6.4b", "6.4.1", "6.4.2", "6.8.1", "6.8.2")

    def describe(self, w: Wording) -> str:
        return "no attack has resolved yet"


@dataclass(eq=False)
class YetToDealDamage(Condition):
    """Of an enemy that cannot be attacked until it has."""

    cards: Cards
    reads = a.aspects(a.DAMAGE)

    def holds(self, s: State, ctx: Context) -> bool:
        return not any(dealt_damage(card) in s.tallies for card in self.cards.select(s, ctx))

    def describe(self, w: Wording) -> str:
        return f"{self.cards.describe(w)} has dealt no damage this round"


IS_ACTIVE = Is(SELF, ACTIVE_LOCATION)
IS_IN_STAGING = Is(SELF, CARD.in_staging)
BEFORE_COMMITTING = BeforeCommitting()
BEFORE_ANY_ATTACK = BeforeAnyAttack()
UNDEFENDED = Undefended()
ALLY_PLAYED_THIS_ROUND = HasHappened(ALLIES_PLAYED, "an ally has been played this round")
HERO_QUESTED_THIS_ROUND = HasHappened(A_HERO_QUESTED, "any hero has quested this round")
