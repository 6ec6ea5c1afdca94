"""The game that is being set up."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from game import new_seed
from game.content import library
from game.engine.definitions import Scenario
from game.engine.facts import CardInfo, Deck, Options
from game.play.decks import check_deck, table_problems
from game.play.decks.heroes import clashes, heroes_of, most_like, swapped
from game.play.session import Session
from game.storage.ledger import ledger
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.screens.packs import open_quests, owns, ready_decks
from game.ui.screens.seating import Place, free_colour, holder_for, name_of, places_for, seats_of
from game.ui.screens.words import MODES, Mode, mode_of


class Fault(NamedTuple):
    """Why a hero cannot go."""

    badge: str
    reason: str


@dataclass
class Company:
    modes: ClassVar[tuple[Mode, ...]] = MODES

    settings: Settings
    scenario: Scenario
    places: list[Place] = field(default_factory=list)
    mode: Mode = MODES[0]
    seed: int | None = field(default_factory=new_seed)  # None while what is typed is no number
    starter: Place | None = None

    @classmethod
    def first(cls, app: App, deck: Deck | None = None) -> Company:
        """One player with a strong deck, at the first quest that they have not won."""
        quests, won = open_quests(app.settings), ledger().best()
        company = cls(app.settings, next((quest for quest in quests if quest.slug not in won), quests[0]))
        company.add(holder_for(app.router.device), deck)
        return company

    @classmethod
    def of(cls, app: App, session: Session) -> Company:
        """The players of a game; after a victory, at the next quest."""
        quests, game = open_quests(app.settings), session.game
        won = bool(session.outcome and session.outcome.won)
        index = quests.index(game.scenario) + won if game.scenario in quests else 0
        places = places_for(app, session.seats, game.decks)
        return cls(app.settings, quests[index % len(quests)], places, mode_of(game.options))

    @property
    def first_player(self) -> int:
        return self.places.index(self.starter) if self.starter in self.places else 0

    @property
    def decks(self) -> list[Deck]:
        return [place.deck for place in self.places]

    @property
    def seats_are_fixed(self) -> bool:
        return False

    @property
    def options(self) -> Options:
        return Options(
            easy=self.mode.easy,
            shadows=self.mode.shadows,
            open_hands=self.settings.open_hands,
            score_rounds=self.settings.score_rounds,
            first_player=self.first_player,
        )

    def starting_threat(self, place: Place) -> int:
        return check_deck(place.deck).threat

    def fault(self, hero: CardInfo, place: Place) -> Fault | None:
        if (leader := self.leader_of(hero, place)) is None:
            return None
        name = name_of(self.places, leader)
        return Fault("Clash", f"{name} has {hero.name} too, and a hero can be at the table only once.")

    def faults(self, place: Place) -> dict[CardInfo, Fault]:
        return {hero: fault for hero in heroes_of(place.deck) if (fault := self.fault(hero, place))}

    def add(self, holder: str, deck: Deck | None = None) -> Place:
        """The newcomer gets the first ready-made deck that shares no hero with the table."""
        deck = deck or min(ready_decks(self.settings), key=lambda deck: len(self.shared_heroes(deck)))
        self.places.append(Place("", free_colour(self.places), holder, deck))
        return self.places[-1]

    def leader_of(self, hero: CardInfo, but: Place | None = None) -> Place | None:
        """The first player, other than `but`, who has a hero of that name."""
        return next((place for place in self.places if place is not but and clashes(hero, place.deck)), None)

    def shared_heroes(self, deck: Deck, but: Place | None = None) -> list[CardInfo]:
        return [hero for hero in heroes_of(deck) if self.leader_of(hero, but)]

    def heroes(self) -> list[CardInfo]:
        cards = (card.info for card in library().cards.values())
        return [card for card in cards if card.type == "hero" and owns(self.settings, card.pack)]

    def mend(self, place: Place) -> list[tuple[CardInfo, CardInfo]]:
        """Swaps each hero who cannot go for the free one most like it, and says which."""
        swaps = []
        for old in self.faults(place):
            free = (hero for hero in self.heroes() if not (self.leader_of(hero) or self.fault(hero, place)))
            if new := most_like(old, free):
                swaps.append((old, new))
                place.deck = swapped(place.deck, old, new)
        return swaps

    def problems(self) -> list[str]:
        return table_problems(self.decks) + ["The seed must be a whole number."] * (self.seed is None)

    def start(self) -> Session:
        assert self.seed is not None
        seats = seats_of(self.places)
        return Session.start(library(), self.scenario.slug, self.decks, self.seed, self.options, seats, self.settings)
