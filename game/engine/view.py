"""All that one player may know, as plain values that compare with ==."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.decisions import Decision
from game.engine.facts import CardInfo


class Term(NamedTuple):
    """One part of a number: its source and what it adds."""

    label: str
    amount: int
    card: int = -1


class Outcome(NamedTuple):
    won: bool
    reason: str
    score: int | None  # wins only; lower is better
    terms: tuple[Term, ...] = ()


class CardView(NamedTuple):
    """A card as it stands. `id` lasts the whole game."""

    id: int
    info: CardInfo
    zone: str  # one of `zones.NAMES`
    controller: int = -1
    numbers: tuple[tuple[str, int], ...] = ()  # live values under CardInfo's field names
    keywords: tuple[str, ...] = ()
    exhausted: bool = False
    committed: bool = False
    face_up: bool = True  # False for a captive hero, and for a stage on side A
    damage: int = 0
    resources: int = 0
    progress: int = 0
    tokens: tuple[tuple[str, int], ...] = ()
    attachments: tuple[CardView, ...] = ()  # objectives that it guards too, in zone "guarded"
    shadows: tuple[ShadowView, ...] = ()
    cards_under: int = 0
    notes: tuple[str, ...] = ()  # lasting effects on it, and other cards' bans, in words
    immune: bool = False  # to player cards

    def number(self, name: str) -> int | None:
        return next((value for key, value in self.numbers if key == name), None)

    @property
    def fatal_damage(self) -> int | None:
        """How much more damage would destroy it; None if no amount would."""
        hit_points = self.number("hit_points")
        return None if hit_points is None or "Indestructible" in self.keywords else hit_points - self.damage


class ShadowView(NamedTuple):
    card: CardView | None  # None while unknown
    face_up: bool


class PileView(NamedTuple):
    """A hidden pile, top first: None for each card that the viewer does not know."""

    cards: tuple[CardView | None, ...]
    attachments: tuple[CardView, ...] = ()


class LoomView(NamedTuple):
    """An enemy in staging that counts as engaged with a player."""

    enemy: int
    shadows: int  # those of its shadow cards that are for its attack on this player


class PlayerView(NamedTuple):
    threat: int
    eliminated: bool
    characters: tuple[CardView, ...]  # heroes first, a captive one among them
    engaged: tuple[CardView, ...]
    looming: tuple[LoomView, ...]
    hand: PileView
    deck: PileView
    discard: tuple[CardView, ...]  # top first


class AttackView(NamedTuple):
    enemy: int
    player: int
    by_enemy: bool
    characters: tuple[int, ...]  # defenders or attackers
    attack: int
    defense: int


class GroupView(NamedTuple):
    """One part of a split party."""

    players: tuple[int, ...]
    staging: tuple[CardView, ...]
    active_location: CardView | None
    quest: CardView | None
    staging_threat: int


class View(NamedTuple):
    viewer: int
    round: int  # 0 during set-up
    phase: str  # "setup" or one of facts.PHASES
    step: str  # the rulebook's number of the step last begun, as "3.3"; a window follows its step
    first_player: int
    last_player: int  # of the group that is playing
    players: tuple[PlayerView, ...]
    staging: tuple[CardView, ...]
    active_location: CardView | None
    quest: CardView | None
    quest_blocks: tuple[str, ...]  # what keeps the stage from being defeated now, as "while a Troll is in play"
    quest_rules: tuple[str, ...]  # the other lines of its face that still count
    ways_to_lose: tuple[str, ...]  # the lines on a character or the campaign card that can end the game
    rival_stages: int  # the cards in the quest deck that have the present stage's number
    encounter_deck: PileView
    encounter_discard: tuple[CardView, ...]  # top first
    victory_display: tuple[CardView, ...]
    set_aside: tuple[CardView, ...]
    removed: tuple[CardView, ...]
    resolving: tuple[CardView, ...]  # events being played and cards being revealed, newest last
    willpower: int  # committed now
    staging_threat: int
    to_reveal: int  # cards still to come in this round's staging
    attacks: tuple[AttackView, ...]  # innermost last
    decision: Decision | None  # without its options if it is another player's and they would tell a secret
    outcome: Outcome | None
    cards: dict[int, CardView]  # every card here, by id
    groups: tuple[GroupView, ...] = ()  # while the party is split; the first is playing, and is the one shown above
