"""Everything that changes in a game. Piles, records and dicts are replaced, never edited, so copies share them."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING

from game.engine.context import Attack, Context, Frame, Group, Standing
from game.engine.decisions import NO_CARD, NO_PLAYER, Decision
from game.engine.events import Event
from game.engine.facts import MAX_PLAYERS, Deck, Options
from game.engine.view import Outcome
from game.engine.zones import LAST_IN_PLAY, NAMES, TABLE

if TYPE_CHECKING:
    from game.engine.definitions import CardDef, Part, Scenario
    from game.engine.goals import Goal
    from game.engine.library import Library
    from game.engine.nodes import Ability, Node

EVERYONE = (1 << MAX_PLAYERS) - 1

CARD_FIELDS = {
    "controller": NO_PLAYER,  # kept after a card leaves play, for what responds to that
    "host": NO_CARD,
    "damage": 0,
    "resources": 0,
    "progress": 0,
    "exhausted": 0,
    "face_up": 0,  # of a shadow card, or a stage on side B
    "incarnation": 0,  # grows each time the card leaves play
    "known": 0,  # a bit per player
}
"""The lists that hold one value per card, with their first values."""

Tally = tuple[str, str, int, int]
"""What is being counted: until when, its name, of which card, by which player."""


@dataclass(frozen=True)
class Setup:
    library: Library
    scenario: Scenario
    decks: tuple[Deck, ...]
    seed: int
    options: Options

    @property
    def part(self) -> Part | None:
        """Of a campaign."""
        legacy = self.options.legacy
        return self.library.part(legacy.campaign, self.scenario.slug) if legacy else None

    @cached_property
    def secret_hands(self) -> bool:
        return len(self.decks) > 1 and not self.options.open_hands

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        return self.scenario.goals + part.goals if (part := self.part) else self.scenario.goals


class State:
    __slots__ = (
        *CARD_FIELDS,
        *("setup", "printed", "owner", "zone", "holder", "piles", "tokens", "tallies"),
        *("threat", "order", "round", "rounds_scored", "phase", "step", "committed", "to_reveal", "attacks"),
        *("groups", "party"),
        *("stack", "resolving", "pending", "lasting", "entropy", "draws", "revelations", "outcome"),
        *("index", "decision", "answer", "topic", "unsettled", "triggered", "heard", "blows", "log", "attention"),
    )
    controller: list[int]
    host: list[int]
    damage: list[int]
    resources: list[int]
    progress: list[int]
    exhausted: list[int]
    face_up: list[int]
    incarnation: list[int]
    known: list[int]

    def __init__(self, setup: Setup, printed: tuple[CardDef, ...], owner: tuple[int, ...]) -> None:
        players = len(setup.decks)
        self.setup = setup
        self.printed = printed
        self.owner = owner
        for name, first in CARD_FIELDS.items():
            setattr(self, name, [first] * len(printed))
        self.zone = [0] * len(printed)
        self.holder = [NO_PLAYER] * len(printed)
        # By holder, with nobody's last, then by zone. Decks and discard piles are top first.
        self.piles: list[list[tuple[int, ...]]] = [[()] * len(NAMES) for _ in range(players + 1)]
        self.tokens: dict[tuple[int, str], int] = {}
        self.tallies: dict[Tally, int] = {}

        self.threat = [0] * players
        self.order = tuple(range(players))  # those still in the game, first player first
        self.groups: tuple[Group, ...] = ()  # while the party is split; `order` is then the first group's
        self.party: tuple[int, ...] = ()  # and this is everybody's
        self.round = 0
        self.rounds_scored = 0
        self.phase = "setup"
        self.step = ""
        self.committed: tuple[int, ...] = ()
        self.to_reveal = 0
        self.attacks: tuple[Attack, ...] = ()

        self.stack: list[Frame] = []
        self.resolving: tuple[Context, ...] = ()  # abilities in flight, innermost last
        self.pending: tuple[Event | None, ...] = ()  # events open to cancels; None once cancelled
        self.lasting: tuple[Standing, ...] = ()
        self.entropy = setup.seed
        self.draws: dict[str, int] = {}  # how often each random stream has been used
        self.revelations = 0
        self.outcome: Outcome | None = None

        # Derived from the above, and rebuilt on load
        self.index: dict[str, tuple[Standing, ...]] = {}
        self.decision: Decision | None = None
        self.answer: Frame = ()
        self.topic: Node | str = ""

        # Empty at every decision
        self.unsettled = False
        self.triggered: tuple[Context, ...] = ()
        self.heard: tuple[Event, ...] = ()
        self.blows: tuple[Event, ...] = ()
        self.log: Callable[[Event], None] | None = None

        # While a bot plays every seat: the only actions that it would consider after each step. Not copied or saved.
        self.attention: Mapping[str, Container[Ability]] | None = None

    def copy(self) -> State:
        # Spelled out: a loop over the slots takes four times as long.
        new = State.__new__(State)
        new.controller = self.controller[:]
        new.host = self.host[:]
        new.damage = self.damage[:]
        new.resources = self.resources[:]
        new.progress = self.progress[:]
        new.exhausted = self.exhausted[:]
        new.face_up = self.face_up[:]
        new.incarnation = self.incarnation[:]
        new.known = self.known[:]
        new.zone = self.zone[:]
        new.holder = self.holder[:]
        new.piles = [*map(list.copy, self.piles)]
        new.threat = self.threat[:]
        new.stack = self.stack[:]
        new.index = self.index.copy()
        new.setup, new.printed, new.owner = self.setup, self.printed, self.owner
        new.tokens, new.tallies, new.order = self.tokens, self.tallies, self.order
        new.round, new.rounds_scored, new.phase = self.round, self.rounds_scored, self.phase
        new.step, new.committed, new.to_reveal = self.step, self.committed, self.to_reveal
        new.attacks, new.resolving, new.pending = self.attacks, self.resolving, self.pending
        new.lasting, new.entropy, new.draws = self.lasting, self.entropy, self.draws
        new.revelations, new.outcome, new.decision = self.revelations, self.outcome, self.decision
        new.answer, new.topic, new.unsettled = self.answer, self.topic, self.unsettled
        new.triggered, new.heard, new.blows = self.triggered, self.heard, self.blows
        new.groups, new.party = self.groups, self.party
        new.log = new.attention = None
        return new

    def pile(self, zone: int, holder: int = NO_PLAYER) -> tuple[int, ...]:
        return self.piles[holder][zone]

    def set_pile(self, zone: int, holder: int, cards: tuple[int, ...]) -> None:
        self.piles[holder][zone] = cards

    def cards_in(self, zone: int) -> tuple[int, ...]:
        """Every holder's cards in a zone."""
        cards = self.piles[NO_PLAYER][zone]
        for held in self.piles[:NO_PLAYER]:
            if held[zone]:
                cards += held[zone]
        return cards

    def hosted(self, zone: int, host: int) -> list[int]:
        return [card for card in self.piles[NO_PLAYER][zone] if self.host[card] == host]

    def ready(self, player: int) -> list[int]:
        """A player's characters that are not exhausted."""
        return [card for card in self.piles[player][TABLE] if not self.exhausted[card]]

    def in_play(self, card: int) -> bool:
        return self.zone[card] <= LAST_IN_PLAY

    def player_of(self, card: int) -> int:
        """Who a card means by "you": its controller, else whoever it or its host is engaged with or lies with."""
        if self.controller[card] != NO_PLAYER:
            return self.controller[card]
        return self.holder[card] if self.host[card] == NO_CARD else self.player_of(self.host[card])

    @property
    def living(self) -> tuple[int, ...]:
        """All who are still in the game, in whichever group."""
        return self.party or self.order

    def players_from(self, player: int) -> tuple[int, ...]:
        """The players still in the game, clockwise from one seat."""
        return _clockwise(self.order, player)

    def count(self, tally: Tally, times: int = 1) -> None:
        self.tallies = {**self.tallies, tally: self.tallies.get(tally, 0) + times}

    def take(self, tally: Tally) -> int:
        """Read a tally, and wipe it."""
        count = self.tallies.get(tally, 0)
        if count:
            self.tallies = {other: value for other, value in self.tallies.items() if other != tally}
        return count

    def add_card(self, printed: CardDef, zone: int) -> int:
        """Bring a card that no deck holds into the game."""
        card = len(self.printed)
        self.printed += (printed,)
        self.owner += (NO_PLAYER,)
        for name, first in CARD_FIELDS.items():
            getattr(self, name).append(first)
        self.zone.append(zone)
        self.holder.append(NO_PLAYER)
        self.set_pile(zone, NO_PLAYER, (*self.pile(zone), card))
        return card


@cache
def _clockwise(players: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(sorted(players, key=lambda player: (player - seat) % MAX_PLAYERS))
