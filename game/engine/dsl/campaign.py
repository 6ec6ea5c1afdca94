"""Words for campaign cards: what a win writes in the log, and what the log says in a later game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine import aspects as a
from game.engine.context import Context
from game.engine.decisions import NO_PLAYER
from game.engine.definitions import RESOLUTION, CardDef
from game.engine.facts import Earned, LogNote
from game.engine.nodes import Ability, Award, Cards, Condition
from game.engine.randomness import at_random
from game.engine.state import State
from game.engine.wording import Wording, listed
from game.engine.zones import ATTACHED, QUEST, TABLE


class Resolution(Ability):
    """Read once the game is won."""

    heading = RESOLUTION

    def __init__(self, *awards: Award) -> None:
        self.awards = awards

    def describe(self, w: Wording) -> str:
        return f"*Resolution:* {'; '.join(award.describe(w) for award in self.awards)}."


@dataclass(eq=False)
class Earn(Award):
    """For the whole party, or a copy for each player's deck. A burden is in the encounter deck from then on."""

    card: CardDef
    when: Condition | None = None
    each_player: bool = False

    def entries(self, s: State, ctx: Context) -> Iterator[Earned]:
        if self.when is None or self.when.holds(s, ctx):
            for player in range(len(s.threat)) if self.each_player else (NO_PLAYER,):
                yield Earned(self.card.code, player)

    def describe(self, w: Wording) -> str:
        name = self.card.name
        gain = f"each player earns one {name} for their deck" if self.each_player else f"{name} joins the campaign pool"
        return f"if {self.when.describe(w)}, {gain}" if self.when else gain


class Keep(Award):
    """Attachments that start every later game on the hero who has them now."""

    def __init__(self, *cards: CardDef) -> None:
        self.cards = cards

    def entries(self, s: State, ctx: Context) -> Iterator[Earned]:
        worn = [card for card in s.pile(ATTACHED) if s.printed[card] in self.cards]
        return (Earned(s.printed[card].code, hero=s.printed[s.host[card]].name) for card in sorted(worn))

    def describe(self, w: Wording) -> str:
        return f"heroes keep their {listed(card.name for card in self.cards)} for the rest of the campaign"


@dataclass(eq=False)
class Record(Award):
    """One of some heroes, at random, for the next quest."""

    name: str
    heroes: Cards

    def entries(self, s: State, ctx: Context) -> Iterator[LogNote]:
        return (LogNote(self.name, s.printed[hero].name) for hero in at_random(s, self.heroes.select(s, ctx)))

    def describe(self, w: Wording) -> str:
        return f"{self.heroes.describe(w)} will be the next quest's {self.name} (chance settles a tie)"


@dataclass(eq=False)
class Recorded(Cards):
    name: str
    reads = a.aspects(a.BOARD)

    def select(self, s: State, ctx: Context) -> Sequence[int]:
        legacy = s.setup.options.legacy
        notes = legacy.notes if legacy else ()
        return [card for card in s.cards_in(TABLE) if (self.name, s.printed[card].name) in notes]

    def describe(self, w: Wording) -> str:
        return f"the hero whom the campaign log names as {self.name}"


@dataclass(eq=False)
class TookPath(Condition):
    """A stage with this side B is in play, or has been."""

    back_name: str

    def holds(self, s: State, ctx: Context) -> bool:
        stages = [card for card, printed in enumerate(s.printed) if printed.facts.back_name == self.back_name]
        return any(s.zone[stage] == QUEST or s.incarnation[stage] for stage in stages)

    def describe(self, w: Wording) -> str:
        return f"the quest ended on “{self.back_name}”"
