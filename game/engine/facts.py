"""What is printed on a card or a rule sheet, and what a player brings to the table."""

from dataclasses import dataclass, field
from typing import NamedTuple

SPHERES = ("leadership", "tactics", "spirit", "lore", "neutral")
PHASES = ("resource", "planning", "quest", "travel", "encounter", "combat", "refresh")
GRANTABLE_KEYWORDS = ("Ranged", "Sentinel")
BOON, BURDEN = "boon", "burden"
MAX_PLAYERS = 4
MAX_HEROES = 3
THREAT_LIMIT = 50

# Rules that a card can call on without a keyword
DEFEAT, IMMUNITY, LAST_IN_ORDER = "Defeat", "Immunity", "The last player"
LOCATING, LOST, VICTORY_POINTS = "Locate test", "Lost", "Victory points"

Printed = int | str | None
"""A printed number: an int, "X", or None where the card has none."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CardInfo:
    """A card's face. Its texts are generated from its abilities.

    In a text, a line is an ability, `*stars*` mark its bold heading, and `[willpower]`, `[attack]`, `[defense]`,
    `[threat]` and the spheres in brackets stand for icons.
    """

    code: str
    name: str
    type: str  # hero, ally, attachment, event, enemy, location, treachery, objective, objective-ally, quest, campaign
    sphere: str | None = None
    unique: bool = False
    traits: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()  # as printed: "Ranged", "Doomed 1"
    cost: Printed = None
    threat_cost: Printed = None
    engagement_cost: Printed = None
    threat: Printed = None
    willpower: Printed = None
    attack: Printed = None
    defense: Printed = None
    hit_points: Printed = None
    quest_points: Printed = None
    victory: Printed = None
    text: str = ""  # a quest card's side A
    shadow: str | None = None
    topics: frozenset[str] = frozenset()  # the rules that it calls on without a keyword
    stage: int | None = None
    back_name: str | None = None
    back_text: str | None = None  # a quest card's side B
    story: str = ""  # told as a stage begins
    pack: str = ""
    encounter_set: str | None = None
    deck_limit: int = 3
    subtype: str | None = None  # a BOON or a BURDEN, which only a campaign brings into a game


@dataclass(frozen=True, slots=True)
class Deck:
    """A player's heroes and cards, by card code."""

    name: str
    heroes: tuple[str, ...]
    cards: dict[str, int]
    sideboard: dict[str, int] = field(default_factory=dict)
    description: str = ""


class Earned(NamedTuple):
    """One card of a campaign's pool."""

    code: str
    player: int = -1  # whose deck may hold it
    hero: str = ""  # the title of the hero who wears it


class LogNote(NamedTuple):
    """A part that a hero is to play in the next quest."""

    name: str
    hero: str  # a title


@dataclass(frozen=True, slots=True, kw_only=True)
class Legacy:
    """What a game inherits as one part of a campaign."""

    campaign: str
    pool: tuple[Earned, ...] = ()
    notes: tuple[LogNote, ...] = ()
    threat: tuple[int, ...] = ()  # added to each seat's starting threat
    wounds: tuple[tuple[str, int], ...] = ()  # heroes' titles, with the damage that they start with
    log: str = ""  # where a win is to be entered, and after which chapter; no rule reads these
    after: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """How one game is played."""

    easy: bool = False
    shadows: bool = True  # off for the learning game
    open_hands: bool = True
    score_rounds: bool = True  # ten points a completed round
    first_player: int = 0
    legacy: Legacy | None = None  # in a campaign
