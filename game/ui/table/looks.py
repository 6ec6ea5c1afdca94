"""Decides each card's glow and its one badge."""

from collections.abc import Mapping

from game.engine.decisions import NO_PLAYER
from game.engine.view import CardView
from game.play.escapes import escape_test
from game.ui.art.palette import BRASS, DANGER, GOLD, LEGAL
from game.ui.table.card import ENCOUNTER_TYPES, Badge, Look
from game.ui.table.rows import Place, tucked
from game.ui.table.sight import Sight

BADGE_LETTERS = 9
_CHOOSING_CHARACTERS = ("commit", "defend", "attack")
_BEFORE_ENGAGEMENT = ("planning", "quest", "travel", "encounter")
_HARDY = {"Indestructible": "defense", "Regenerate": "hit_points"}  # keywords, with their icons


class Looks:
    def __init__(self, sight: Sight) -> None:
        view, prompt, moves = sight.view, sight.prompt, sight.moves
        self._sight, self._kind = sight, prompt.kind if prompt else ""
        self._engaging = sight.game.will_engage() if view.phase in _BEFORE_ENGAGEMENT and view.step < "5.3" else {}
        self._paying = dict(moves.gold.split if moves.gold else ())
        self._test = escape_test(sight.game)
        attacked = prompt.source if prompt and prompt.kind == "attackers" else None
        self._enemy = sight.attack.enemy if sight.attack else attacked

    def of(self, place: Place) -> Look:
        sight, card = self._sight, place.card.id
        answers, acts, marked = card in sight.moves.answers, card in sight.moves.actions, card in sight.marked
        # Where characters are being chosen, one that can only use an ability must not look like a choice.
        aside = acts and not answers and self._kind in _CHOOSING_CHARACTERS and place.card.zone == "table"
        legal = (answers or acts) and not (marked or aside)
        glow = LEGAL if legal else DANGER if card == self._enemy else GOLD if marked or card in sight.picked else ""
        return Look(glow, legal, self.badge(place), aside or (answers and acts))

    def badge(self, place: Place) -> Badge | None:
        card = place.card
        if place.home == "tray" and "discard" in card.zone:
            return self._advice(card.id) or Badge("cards", "Discarded", BRASS)
        standing = self._in_hand if place.home == "hand" else self._in_play
        return self._advice(card.id) or self._part(card) or standing(card)

    def _advice(self, card: int) -> Badge | None:
        sight = self._sight
        if card in sight.hinted and card not in sight.marked:
            return Badge("star", "Hint", LEGAL)
        if odds := sight.odds.get(card):
            return Badge("skull", odds.words.replace("about ", "~"), DANGER if odds.chance else BRASS)
        return Badge("minus", f"Pays {self._paying[card]}", GOLD) if card in self._paying else None

    def _part(self, card: CardView) -> Badge | None:
        """What it adds to the quest, the attack or the test that is under way."""
        attack, marked = self._sight.attack, card.id in self._sight.marked
        fights = attack is not None and card.id in attack.characters
        if card.committed or (marked and self._kind == "commit" and self._sight.view.phase == "quest"):
            stat = "willpower"
        elif marked or (fights and attack and not attack.by_enemy):
            stat = "attack"
        elif self._test and card.id in self._test.testers:
            stat = self._test.stat
        else:
            return Badge("defense", str(card.number("defense") or 0), GOLD) if fights else None
        return Badge(stat, f"+{card.number(stat) or 0}", GOLD)

    def _in_play(self, card: CardView) -> Badge | None:
        solo = self._sight.solo
        if card.id in self._engaging:
            return Badge("warning", "Engages" if solo else f"Engages P{self._engaging[card.id] + 1}", DANGER)
        if any(below.zone == "guarded" for below in tucked(card)):
            return Badge("lock", "Guards", BRASS)
        if not card.face_up and card.info.type == "hero":
            return Badge("lock", "Prisoner", DANGER)
        if card.zone != "table":
            return _hardiness(card)
        if burden := _borne(card):
            return burden
        if card.info.type == "objective-ally":
            return Badge("objective", "Objective" if solo else f"With P{card.controller + 1}", GOLD)
        return None

    def _in_hand(self, card: CardView) -> Badge | None:
        if card.zone == "resolving":
            another = card.controller not in (self._sight.big_seat, NO_PLAYER)
            return Badge("cards", f"P{card.controller + 1} plays" if another else "Playing", GOLD)
        printed, now = card.info.cost, card.number("cost")
        saved = printed - now if isinstance(printed, int) and now is not None else 0
        return Badge("check", f"Saves {saved}", LEGAL) if saved > 0 else None


def looks(sight: Sight, places: Mapping[int, Place]) -> dict[int, Look]:
    look = Looks(sight).of
    return {card: look(place) for card, place in places.items()}


def _hardiness(card: CardView) -> Badge | None:
    """Why effort spent on it may be wasted."""
    if card.immune:
        return Badge("cross", "Immune", BRASS)
    keywords = {keyword.split()[0]: keyword for keyword in card.keywords}
    return next((Badge(icon, keywords[word], BRASS) for word, icon in _HARDY.items() if word in keywords), None)


def _borne(card: CardView) -> Badge | None:
    """An encounter card on a character: the quest turns on those, and a tab is easily missed."""
    borne = [below.info for below in card.attachments if below.info.type in ENCOUNTER_TYPES]
    if not borne:
        return None
    worst = min(borne, key=lambda info: info.type == "objective")
    icon, trim = ("objective", GOLD) if worst.type == "objective" else ("warning", DANGER)
    words = worst.name if len(worst.name) <= BADGE_LETTERS else worst.name.split()[-1]
    if worst.type == "objective" and len(worst.name) > BADGE_LETTERS and worst.traits[:1] != ("Item",):
        words = next(iter(worst.traits), words)
    more = "" if len(borne) == 1 else f" ×{len(borne)}" if len({info.code for info in borne}) == 1 else ", …"
    return Badge(icon, words + more, trim)
