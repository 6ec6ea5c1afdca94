"""Modifiers that change who may pay, who may fight, who takes damage and where a card goes."""

from collections.abc import Sequence

from game.engine import aspects as a
from game.engine.context import Context, Standing
from game.engine.decisions import NO_CARD
from game.engine.definitions import PLAYER_TYPES
from game.engine.dsl.modifiers import Alters
from game.engine.facts import SPHERES
from game.engine.nodes import Cards, Effect, Players
from game.engine.queries import FOUGHT_ONLY_BY, LEAVING_FOR, LOOMING, PAYING_FOR, SHIELDED, TAKING_UNDEFENDED, has
from game.engine.state import State
from game.engine.wording import Wording, indefinite
from game.engine.zones import DECK, REMOVED


class PaysFor(Alters):
    """Their resources also serve as a sphere's, or pay for playing cards of a trait or a type."""

    key = PAYING_FOR
    changes = a.aspects(a.RESOURCES)

    def __init__(self, subjects: Cards, word: str) -> None:
        super().__init__(subjects, "")
        self.word = word

    def serves(self, s: State, sphere: str | None, card: int) -> bool:
        being_played = card != NO_CARD and not s.in_play(card)
        return self.word == sphere or (being_played and (self.word == s.printed[card].type or has(s, card, self.word)))

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        if self.word in PLAYER_TYPES:
            return f"the resources on {self.who(w)} can pay for {indefinite(self.word)} of any sphere"
        use = f"as [{self.word}] resources" if self.word in SPHERES else f"to play {self.word} cards"
        return f"the resources on {self.who(w)} can be spent {use}"


class Looms(Alters):
    """From the staging area, these enemies count as engaged with some players, and attack each of them."""

    key = LOOMING
    changes = a.aspects(a.ENGAGEMENT)

    def __init__(self, subjects: Cards, players: Players) -> None:
        super().__init__(subjects, "")
        self.players = players

    def covers(self, s: State, standing: Standing, subject: int, toward: int) -> bool:
        return super().covers(s, standing, subject, toward) and self.players.has(s, standing.context, toward)

    def note(self, standing: Standing | None, w: Wording) -> str:
        return f"stays in staging but counts as engaged with {self.players.describe(w)}, and attacks each in turn"


class FoughtOnlyBy(Alters):
    """No other character can attack these enemies, or defend against them."""

    key = FOUGHT_ONLY_BY
    changes = a.aspects(a.COMBAT)

    def __init__(self, subjects: Cards, fighters: Cards) -> None:
        super().__init__(subjects, "")
        self.fighters = fighters

    def covers(self, s: State, standing: Standing, subject: int, toward: int) -> bool:
        return super().covers(s, standing, subject, toward) and not self.fighters.has(s, standing.context, toward)

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        return f"it takes {self.fighters.describe_any(w)} to attack {self.who(w)}, or to defend against it"


class TakesUndefended(Alters):
    """In place of a hero: from attacks on some players, or on anybody."""

    key = TAKING_UNDEFENDED
    changes = a.aspects(a.COMBAT)

    def __init__(self, subjects: Cards, of: Players | None = None, until: str = "") -> None:
        super().__init__(subjects, until)
        self.of = of

    def covers(self, s: State, standing: Standing, subject: int, toward: int) -> bool:
        aimed = self.of is None or self.of.has(s, standing.context, toward)
        return aimed and super().covers(s, standing, subject, toward)

    def note(self, standing: Standing | None, w: Wording) -> str:
        attack = f"every undefended attack on {self.of.describe(w)}" if self.of else "the attack"
        return f"takes the damage of {attack}"


class Shields(Alters):
    """One character takes the damage that is meant for others."""

    key = SHIELDED
    changes = a.aspects(SHIELDED)

    def __init__(self, shield: Cards, subjects: Cards, until: str) -> None:
        super().__init__(subjects, until)
        self.shield = shield

    def fixed_amount(self, s: State, ctx: Context) -> int:
        return self.shield.select(s, ctx)[0]

    def note(self, standing: Standing | None, w: Wording) -> str:
        return f"its damage goes to the hero who shields it{self.duration()}"

    def sentence(self, w: Wording, together: Sequence[Effect], conjunction: str = "and") -> str:
        return f"damage meant for {self.who(w)}{self.duration()} goes to {self.shield.describe(w)}"


class LeavesFor(Alters):
    """Where a card goes on leaving play, in place of anywhere else: the top of its DECK, or REMOVED."""

    key = LEAVING_FOR

    def __init__(self, subjects: Cards, zone: int) -> None:
        super().__init__(subjects, "")
        self.zone = zone

    def note(self, standing: Standing | None, w: Wording) -> str:
        fate = {DECK: "goes back on top of the encounter deck", REMOVED: "is removed from the game"}[self.zone]
        return f"{fate} on leaving play"
