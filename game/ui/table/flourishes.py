"""How each kind of event looks and sounds: what leads up to it, and how long it is left to be seen."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.engine import events as kinds
from game.engine.events import Event
from game.engine.game import Moment
from game.ui.art.palette import DANGER, GOLD, IVORY, LEGAL, MUTED, PROGRESS
from game.ui.scene.node import Point
from game.ui.table.afar import members
from game.ui.table.board import Board
from game.ui.table.card import ENCOUNTER_TYPES
from game.ui.table.effects import APART
from game.ui.table.explain import signed

# Seconds for which an event is left to be seen, and its sound. Events of other kinds pass unshown.
BEATS: dict[str, tuple[float, str]] = {
    kinds.ROUND_BEGAN: (0.0, "round"),
    kinds.PHASE_BEGAN: (0.16, ""),
    kinds.FIRST_PLAYER_CHANGED: (0.3, "token"),
    kinds.ELIMINATED: (1.8, "hero_falls"),
    kinds.GAME_ENDED: (2.2, ""),
    kinds.DREW: (0.25, "card_draw"),
    kinds.MULLIGANED: (0.3, "shuffle"),
    kinds.SHUFFLED: (0.15, "shuffle"),
    kinds.PLAYED: (0.2, "card_play"),
    kinds.ABILITY_USED: (0.4, "ability"),
    kinds.CANCELLED: (0.8, "cancel"),
    kinds.FREE_HAND: (0.3, ""),
    kinds.MOVED: (0.22, "card_slide"),
    kinds.DESTROYED: (0.0, "destroy"),
    kinds.ATTACHED: (0.1, ""),
    kinds.CONTROL_CHANGED: (0.3, "card_slide"),
    kinds.EXHAUSTED: (0.1, "exhaust"),
    kinds.READIED: (0.2, "ready"),
    kinds.FLIPPED: (0.3, "card_flip"),
    kinds.MODIFIED: (0.3, ""),
    kinds.DAMAGED: (0.35, "damage"),
    kinds.HEALED: (0.3, "heal"),
    kinds.RESOURCES_CHANGED: (0.05, "resource"),
    kinds.PROGRESS_CHANGED: (0.25, "progress"),
    kinds.TOKENS_CHANGED: (0.1, "token"),
    kinds.THREAT_CHANGED: (0.4, "threat"),
    kinds.REVEALED: (1.5, "reveal"),
    kinds.KEYWORD_RESOLVED: (0.5, ""),
    kinds.QUEST_RESOLVED: (0.9, ""),
    kinds.EXPLORED: (0.0, "explored"),
    kinds.STAGE_DEFEATED: (1.4, "stage"),
    kinds.PARTY_SPLIT: (1.8, "stage"),
    kinds.GROUP_BECAME_PRESENT: (0.6, "card_slide"),
    kinds.GROUPS_JOINED: (1.6, "travel"),
    kinds.TEST_CARD_DEALT: (1.2, "card_flip"),
    kinds.TEST_RESOLVED: (0.6, ""),
    kinds.LOCATE_BEGAN: (1.2, "reveal"),
    kinds.LOCATE_RESOLVED: (1.2, ""),
    kinds.WAY_LOST: (1.4, "threat"),
    kinds.STAGE_BYPASSED: (1.2, "card_slide"),
    kinds.DISCARDED: (0.0, ""),
    kinds.TRAVELLED: (0.1, "travel"),
    kinds.ENGAGED: (0.3, "engage"),
    kinds.SHADOW_DEALT: (0.05, "card_draw"),
    kinds.ENEMY_ATTACK_BEGAN: (0.25, ""),
    kinds.DEFENDED: (0.15, ""),
    kinds.SHADOW_FLIPPED: (1.2, "card_flip"),
    kinds.SHADOW_RESOLVED: (0.0, ""),
    kinds.ENEMY_STRUCK: (0.5, "strike"),
    kinds.PLAYER_STRUCK: (0.5, "strike"),
}
HELD = {kinds.REVEALED, kinds.SHADOW_FLIPPED, kinds.GAME_ENDED}  # one press skips no further than these
_TOKENS = {kinds.DAMAGED: "damage", kinds.RESOURCES_CHANGED: "resource", kinds.PROGRESS_CHANGED: "progress"}
_HITS = {kinds.DAMAGED, kinds.THREAT_CHANGED, kinds.EXHAUSTED, kinds.MODIFIED, kinds.ATTACHED, kinds.MOVED}
_ENDS_SPOTLIGHT = {
    kinds.SHADOW_RESOLVED,
    kinds.PHASE_BEGAN,
    kinds.QUEST_RESOLVED,
    kinds.ENEMY_STRUCK,
    kinds.TEST_RESOLVED,
}
_FAREWELLS = {kinds.DESTROYED: (0.3, DANGER, ""), kinds.EXPLORED: (0.4, PROGRESS, "Explored")}  # before the card goes
LINE = 0.55


def is_fallen_hero(moment: Moment) -> bool:
    return moment.event.kind == kinds.DESTROYED and moment.game.info(moment.event.card).type == "hero"


def is_turned_up(moment: Moment) -> bool:
    """A card that is discarded by way of the middle of the table, for all to see."""
    return moment.event.kind == kinds.DISCARDED and moment.zone == "resolving"


class Flourishes:
    def __init__(self, board: Board, sound: Callable[[str], object]) -> None:
        self.board, self.effects, self._sound = board, board.effects, sound

    def before(self, beat: list[Moment]) -> float:
        """Start what leads up to these events; returns the seconds that takes."""
        happened = [moment.event for moment in beat]
        leaving = {event.card for event in happened if event.kind == kinds.MOVED}
        if happened[0].kind in _ENDS_SPOTLIGHT or self.effects.lit in leaving:
            self.effects.dim()
        self._play(event for event in happened if event.kind in _FAREWELLS)
        stagger = APART * min(1, 4 / len(happened))
        return max(max(self._lead(event, index * stagger), self._aim(event)) for index, event in enumerate(happened))

    def _play(self, happened: Iterable[Event]) -> None:
        for sound in filter(None, dict.fromkeys(BEATS[event.kind][1] for event in happened)):
            self._sound(sound)

    def _lead(self, event: Event, delay: float) -> float:
        here, cause = self._place(event.card), self._place(event.cause)
        if here and event.kind in (*_TOKENS, kinds.TOKENS_CHANGED):
            kind = _TOKENS.get(event.kind, event.detail)
            there = cause if cause and cause != here else (here[0], here[1] - 170)
            start, end = (there, here) if event.amount > 0 else (here, there)
            landed = self.effects.fly(lambda art: art.token(kind), start, end, abs(event.amount), delay)
            return landed if event.amount > 0 else 0
        if here and event.kind in _FAREWELLS:
            seconds, colour, words = _FAREWELLS[event.kind]
            self.effects.flash(here, colour)
            if words:
                self.effects.say(words, here, colour, 34)
            return seconds
        if here and event.kind == kinds.SHADOW_DEALT:
            deck = self.board.zones.encounter_deck.center
            return self.effects.fly(lambda art: art.back("encounter", 80, 112), deck, here, delay=delay)
        return 0

    def _aim(self, event: Event) -> float:
        """A line from the card in the spotlight to what it hits."""
        spotlight = self.effects.spotlight
        if not spotlight or event.cause != self.effects.lit or event.kind not in _HITS:
            return 0
        cards = event.others if event.kind in (kinds.MODIFIED, kinds.ATTACHED) else (event.card,)
        targets = [rect for card in cards[:6] if card != event.cause and (rect := self.board.rect_of(card))]
        if event.kind == kinds.THREAT_CHANGED:
            targets = [self.board.zones.dial_of(event.player).rect()]
        for target in targets:
            self.effects.line(FRect(self.board.layout.spotlight), target, DANGER, LINE + 0.3)
        return LINE if targets else 0

    def _place(self, card: int) -> Point | None:
        if self.effects.spotlight and card == self.effects.lit:
            return self.effects.spotlight.center
        return self.board.cards.where(card)

    def after(self, beat: list[Moment]) -> float:
        """Mark these events, now that the board shows them; returns the seconds to wait."""
        seconds = 0.0
        for moment in beat:
            seconds = max(seconds, BEATS[moment.event.kind][0], self._announce(moment))
            self._mark(moment.event)
        self._play(event for event, _ in beat if event.kind not in _FAREWELLS)
        return seconds

    def _announce(self, moment: Moment) -> float:
        event, sight, effects = moment.event, self.board.sight, self.effects
        match event.kind:
            case kinds.REVEALED:
                effects.light(
                    event.card, sight.game.info(event.card), self.board.zones.encounter_deck.center, "Revealed"
                )
            case kinds.SHADOW_FLIPPED:
                info = sight.game.info(event.card)
                origin = self._place(event.others[0]) or self.board.center
                effects.light(event.card, info, origin, "Shadow effect" if info.shadow else "No shadow effect")
                return 2 if info.shadow else 0
            case kinds.DISCARDED if is_turned_up(moment):
                origin = self._place(event.card) or self.board.center
                effects.light(event.card, sight.game.info(event.card), origin, event.detail or "Discarded")
                if node := self.board.cards.nodes.get(event.card):
                    node.visible = False
                return 1
            case kinds.LOCATE_BEGAN:
                effects.banner("Locate test", "Discard cards from your hand to look for a PASS", GOLD, 1.2)
            case kinds.LOCATE_RESOLVED | kinds.TEST_RESOLVED:
                title, colour = ("Test passed", PROGRESS) if event.amount > 0 else ("Test failed", DANGER)
                spared = event.kind == kinds.LOCATE_RESOLVED and event.amount > 0
                effects.banner(title, "You find the way, and nothing befalls you" * spared, colour, 1.2)
                return 1.2
            case kinds.PARTY_SPLIT if sight.view.groups[1:]:
                effects.banner("The party is split", "Each player has a stage and a staging area", DANGER, 1.8)
            case kinds.GROUP_BECAME_PRESENT if sight.view.groups[1:] and moment.game is sight.game:
                at = FRect(self.board.layout.staging).center
                effects.say(f"{members(sight.view.groups[0])} to play", at, sight.colour(event.player))
            case kinds.GROUPS_JOINED:
                comer, host = (sight.seats[seat].name for seat in (event.player, event.amount))
                effects.banner("Together again", f"{comer}’s group joins {host}’s", PROGRESS, 1.6)
            case kinds.WAY_LOST:
                effects.banner("The way is lost", "Every Lost effect in play resolves", DANGER, 1.4)
            case kinds.STAGE_BYPASSED:
                effects.banner("Stage bypassed", sight.name(event.card), GOLD, 1.2)
            case kinds.TEST_CARD_DEALT:
                deck = self.board.zones.encounter_deck.center
                effects.light(event.card, sight.game.info(event.card), deck, f"Escape {event.amount}")
            case kinds.QUEST_RESOLVED:
                self._sound("quest_won" if event.amount > 0 else "quest_lost")
            case kinds.STAGE_DEFEATED:
                effects.darken(1.4)
                effects.banner("Stage complete", sight.name(event.card), PROGRESS, 1.4)
            case kinds.DESTROYED if is_fallen_hero(moment):
                effects.darken(1.7, sight.game.info(event.card))
                effects.banner(f"{sight.name(event.card)} has fallen", "", DANGER, 1.7)
                self._sound("hero_falls")
                return 1.7
            case kinds.ELIMINATED if not sight.solo:
                effects.banner(f"{sight.seats[event.player].name} is out", event.detail, DANGER, 1.8)
            case kinds.GAME_ENDED:
                effects.dim()
                effects.darken(2.2)
                effects.banner(
                    "Victory" if event.amount else "Defeat", event.detail, GOLD if event.amount else DANGER, 2.2
                )
                self._sound("victory" if event.amount else "defeat")
        return 0

    def _mark(self, event: Event) -> None:
        sight, effects, at = self.board.sight, self.effects, self._place(event.card)
        if event.kind == kinds.THREAT_CHANGED:
            dial = self.board.zones.dial_of(event.player).rect()
            colour = DANGER if event.amount > 0 else PROGRESS
            effects.say(signed(event.amount), (dial.right, dial.bottom - dial.h * 0.1), colour)
            return
        if not at:
            return
        match event.kind:
            case kinds.DAMAGED:
                effects.say(signed(-event.amount), at, DANGER, 56)
                if event.card in self.board.cards.nodes:
                    effects.shake(self.board.cards.nodes[event.card])
            case kinds.HEALED:
                effects.say(f"+{abs(event.amount)}", at, PROGRESS, 56)
            case kinds.ABILITY_USED if event.card != effects.lit:
                hostile = sight.game.info(event.card).type in ENCOUNTER_TYPES
                effects.flash(at, DANGER if hostile else LEGAL)
                effects.say(event.detail, at, DANGER if hostile else LEGAL, 30)
            case kinds.KEYWORD_RESOLVED:
                effects.say(event.detail, at, GOLD)
            case kinds.CANCELLED:
                effects.say("Cancelled", at, LEGAL, 56)
            case kinds.ENEMY_STRUCK | kinds.PLAYER_STRUCK if attack := sight.attack:
                words = f"{attack.attack} − {attack.defense} = {max(0, event.amount)}"
                effects.say(words, (at[0], at[1] + 10), IVORY if event.amount > 0 else MUTED, 40)
