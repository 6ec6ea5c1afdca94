"""Cards, scenarios and packs, as content defines them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.engine.facts import DEFEAT, CardInfo, Deck
from game.engine.goals import Goal
from game.engine.nodes import Ability, Node
from game.engine.wording import Wording
from game.engine.zones import HAND, LAST_IN_PLAY, NAMES, RESOLVING, SET_ASIDE

NUMBERS = (
    *("cost", "threat_cost", "engagement_cost", "threat", "willpower"),
    *("attack", "defense", "hit_points", "quest_points", "victory"),
)
PLAYER_TYPES = ("hero", "ally", "attachment", "event")
CHARACTER_TYPES = ("hero", "ally", "objective-ally")

# The headings of the abilities that the rules themselves call on
ACTION = "Action"
ATTACH = "Attach"
RESOLUTION = "Resolution"
SETUP = "Setup"
SHADOW = "Shadow"
TRAVEL = "Travel"
WHEN_REVEALED = "When Revealed"


class Listing(NamedTuple):
    """One entry that a card makes in the index."""

    key: str
    node: Node
    number: int  # of the ability that it comes from


class CardDef:
    """A card's numbers and abilities."""

    def __init__(self, facts: CardInfo, abilities: tuple[Ability, ...] = (), stand_in: bool = False) -> None:
        self.facts = facts
        self.abilities = abilities
        self.stand_in = stand_in  # it represents a face-down card, and exists only in play
        self.code, self.name, self.type = facts.code, facts.name, facts.type
        self.sphere, self.unique = facts.sphere, facts.unique
        self.is_player_card = facts.type in PLAYER_TYPES
        self.numbers = {name: value if isinstance(value := getattr(facts, name), int) else 0 for name in NUMBERS}
        self.keywords: Counter[str] = Counter()
        for keyword in facts.keywords:
            word, _, value = keyword.partition(" ")
            self.keywords[word] += int(value or 1)
        self.words = frozenset({*facts.traits, *self.keywords, facts.sphere})
        self.by_heading = {ability.heading: number for number, ability in enumerate(abilities)}
        self.played_by = self.by_heading.get(ATTACH if facts.type == "attachment" else ACTION)
        self.listings_in_play = self._listings(None)
        self.listings = tuple(
            self.listings_in_play if zone <= LAST_IN_PLAY else self._listings(zone) for zone in range(len(NAMES))
        )

    def _listings(self, zone: int | None) -> tuple[Listing, ...]:
        is_event = self.type == "event"
        home = {"event": HAND, "campaign": SET_ASIDE}.get(self.type)
        return tuple(
            Listing(key, node, number)
            for number, ability in enumerate(self.abilities)
            if zone == (home or ability.works_from) or (zone == RESOLVING and ability.as_revealed)
            for key, node in ability.standing()
            if not (is_event and key == ACTION)  # windows find these by reading the hand
        )

    @cached_property
    def responses_in_hand(self) -> tuple[Listing, ...]:
        return tuple(entry for entry in self.listings[HAND] if entry.key != ACTION and isinstance(entry.node, Ability))

    @cached_property
    def numbered_abilities(self) -> tuple[Ability, ...]:
        """Its own abilities, then the delayed ones that they create."""
        inner = (node for ability in self.abilities for node in ability.walk() if isinstance(node, Ability))
        return tuple(dict.fromkeys((*self.abilities, *inner)))

    def wording(self) -> Wording:
        return Wording("this stage" if self.type == "quest" else self.name, self.type.removeprefix("objective-"))

    def line(self, ability: Ability) -> str:
        return ability.describe(self.wording()).replace("!.", "!")

    @cached_property
    def spent_lines(self) -> tuple[str, ...]:
        """Those that have no more to do once the card is in play."""
        return tuple(self.line(ability) for ability in self.abilities if ability.heading == WHEN_REVEALED)

    @cached_property
    def losing_lines(self) -> tuple[str, ...]:
        return tuple(self.line(a) for a in self.abilities if any(node.topic == DEFEAT for node in a.walk()))

    @cached_property
    def info(self) -> CardInfo:
        def lines(*, only: str = "") -> list[str]:
            apart = (SETUP, SHADOW) if self.type == "quest" else (SHADOW,)
            wanted = [a for a in self.abilities if (a.heading == only if only else a.heading not in apart)]
            return [self.line(ability) for ability in wanted if not ability.unprinted]

        topics = frozenset(node.topic for ability in self.abilities for node in ability.walk())
        facts = replace(self.facts, topics=topics - {""})
        keywords = [*facts.keywords, *([f"Victory {facts.victory}"] if facts.victory else [])]
        keywords += ["One to a deck"] if facts.type == "attachment" and facts.deck_limit == 1 else []
        text = "\n".join([*([" ".join(f"*{keyword}.*" for keyword in keywords)] if keywords else []), *lines()])
        if self.type == "quest" and not self.stand_in:
            return replace(facts, text="\n".join(lines(only=SETUP)), back_text=text)
        return replace(facts, text=text, shadow="\n".join(lines(only=SHADOW)) or None)

    def __repr__(self) -> str:
        return f"<{self.code} {self.name}>"


class Copies(NamedTuple):
    code: str
    normal: int
    easy: int


class EncounterSet:
    """Encounter cards, each with its copies in normal and in easy mode."""

    def __init__(self, name: str, *entries: tuple[int, int, CardDef]) -> None:
        self.name = name
        self.cards = tuple(card for _, _, card in entries)
        self.copies = tuple(Copies(card.code, normal, easy) for normal, easy, card in entries if normal)
        for card in self.cards:
            card.facts = replace(card.facts, encounter_set=name)


@dataclass(eq=False, kw_only=True)
class Scenario:
    slug: str
    name: str
    difficulty: int
    intro: str
    sets: tuple[EncounterSet, ...]
    quest: tuple[CardDef, ...]  # the quest deck, top first
    advice: str = ""  # for those who would try it alone
    goals: tuple[Goal, ...] = ()
    side_a: CardDef | None = None  # the stand-in for a stage whose shuffled cards all look alike until flipped
    pack: str = ""

    @cached_property
    def encounter_cards(self) -> tuple[Copies, ...]:
        return tuple(sorted(copies for encounter_set in self.sets for copies in encounter_set.copies))

    @property
    def stages(self) -> tuple[tuple[str, ...], ...]:
        numbers = dict.fromkeys(card.facts.stage for card in self.quest)
        return tuple(tuple(card.code for card in self.quest if card.facts.stage == number) for number in numbers)


class Part(NamedTuple):
    """One quest of a campaign."""

    scenario: str
    card: CardDef  # it lies set aside, where its text works
    supply: tuple[CardDef, ...] = ()  # set aside with it
    goals: tuple[Goal, ...] = ()  # besides the scenario's


@dataclass(eq=False, kw_only=True)
class Campaign:
    slug: str
    name: str
    intro: str
    parts: tuple[Part, ...]
    earnable: tuple[CardDef, ...] = ()  # the boons and burdens that are in no part's supply
    pack: str = ""

    @property
    def cards(self) -> tuple[CardDef, ...]:
        of_parts = (card for part in self.parts for card in (part.card, *part.supply))
        return tuple(dict.fromkeys((*self.earnable, *of_parts)))


@dataclass(eq=False, kw_only=True)
class Pack:
    """One product: all that its folder adds to the game."""

    name: str
    number: int  # its place in the order of release
    player_cards: tuple[CardDef, ...] = ()
    encounter_sets: tuple[EncounterSet, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    campaigns: tuple[Campaign, ...] = ()
    decks: dict[str, Deck] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for scenario in self.scenarios:
            scenario.pack = scenario.pack or self.name
            for card in scenario.quest:
                card.facts = replace(card.facts, encounter_set=scenario.name)
        for campaign in self.campaigns:
            campaign.pack = self.name
        for card in self.cards:
            card.facts = replace(card.facts, pack=card.facts.pack or self.name)

    @property
    def cards(self) -> tuple[CardDef, ...]:
        return (
            *self.player_cards,
            *(card for encounter_set in self.encounter_sets for card in encounter_set.cards),
            *(card for scenario in self.scenarios for card in scenario.quest),
            *(scenario.side_a for scenario in self.scenarios if scenario.side_a),
            *(card for campaign in self.campaigns for card in campaign.cards),
        )
