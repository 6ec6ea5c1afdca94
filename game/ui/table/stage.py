"""The stage's rule and its story."""

from collections.abc import Sequence

from game.engine.facts import VICTORY_POINTS
from game.engine.view import CardView, View
from game.ui.art import Art
from game.ui.art.palette import BRASS, DANGER, GOLD, INK, SEPIA
from game.ui.scene.node import Box, Node, Picture
from game.ui.table.afar import Browse
from game.ui.table.explain import plural
from game.ui.table.sight import Sight
from game.ui.widgets import Label, Panel, Pill, Prose


class PilePill(Pill):
    """A public pile with no room of its own."""

    def __init__(self, box: Box, words: str, title: str, cards: Sequence[CardView], browse: Browse) -> None:
        super().__init__(box, words, lambda: browse(title, cards))
        self.card = next(iter(cards), None)


def campaign_card(view: View) -> CardView | None:
    return next((card for card in view.set_aside if card.info.type == "campaign"), None)


def _standing_rules(view: View) -> list[str]:
    """What holds the stage back, and then the lines of its text that are not spent."""
    quest = view.quest
    if quest is None:
        waiting = "The quest begins once every player has kept a hand."
        return [view.outcome.reason] if view.outcome else [waiting] if view.phase == "setup" else []
    if not quest.face_up:
        return list(view.quest_rules) or [f"{quest.info.name} begins."]
    blocks = [f"*Held back* {', and '.join(view.quest_blocks)}."] if view.quest_blocks else []
    usual = f"Place {quest.number('quest_points')} progress here by questing with more willpower than threat."
    return [*blocks, *view.ways_to_lose, *(view.quest_rules if blocks or view.quest_rules else [usual])]


class StageRule(Panel):
    def __init__(self, box: Box, browse: Browse) -> None:
        super().__init__(box, shade=0.72)
        self._browse = browse
        self._shown: object = None
        self._title = self.add(Label((20, 6, 100, 24), "", 18, "display", GOLD, "left", smallest=16, elide=True))
        self._pills = self.add(Node())
        self.rule = self.add(Prose((16, 32, self.w - 32, self.h - 35), "", 22, align="left", smallest=17))

    def show(self, sight: Sight, art: Art) -> None:
        view, quest = sight.view, sight.view.quest
        lines = _standing_rules(view)
        self.interactive, self.tip = True, ""
        self.rule.visible = bool(lines)
        for count in range(len(lines), 0, -1):
            self.rule.set(" ".join(lines[:count]) + " …" * (count < len(lines)))
            if self.rule.height(art, self.rule.smallest) <= self.rule.h:
                break
            self.tip = "\n".join(lines)
        self.set_trim(DANGER if view.quest_blocks else BRASS)
        piles = view.victory_display, view.set_aside, view.removed, view.rival_stages, quest and quest.info
        if piles != self._shown:
            self._shown = piles
            self._show_piles(sight, art)
        self._title.place((20, 6, min((pill.x for pill in self._pills.children), default=self.w) - 30, 24))
        name = sight.name(quest.id) if quest else ""
        stage = f"Stage {quest.info.stage}{'B' if quest.face_up else 'A'}" if quest else sight.game.scenario.name
        fits = name and art.measure(f"{stage} · {name}", 18, "display") <= self._title.w
        self._title.set(f"{stage} · {name}" if fits else stage)

    def _show_piles(self, sight: Sight, art: Art) -> None:
        view = sight.view
        points = sum(card.info.victory for card in view.victory_display if isinstance(card.info.victory, int))
        campaign = [card for card in [campaign_card(view)] if card]
        set_aside = [card for card in view.set_aside if card not in campaign]
        removed = [card for card in view.removed if card.info.type != "quest"]
        alone = len(set_aside) == 1 and not (removed or campaign or view.victory_display)
        aside = set_aside[0].info.name if alone else len(set_aside)
        counts_points = view.quest is not None and VICTORY_POINTS in view.quest.info.topics
        self._pills.clear()
        x = self.w - 12
        for words, title, cards in (
            (f"Victory {points}", "Victory display", view.victory_display),
            (f"Set aside: {aside}", "Set aside", set_aside),
            ("Campaign", "The campaign card", campaign),
            (f"Removed {len(removed)}", "Removed from the game", removed),
        ):
            if cards or (counts_points and cards is view.victory_display):
                w = round(art.measure(words, 18, "bold")) + 26
                x -= w + 6
                self._pills.add(PilePill((x, 4, w, 28), words, title, cards, self._browse))
        if view.rival_stages:
            words = f"Quest deck {view.rival_stages}"
            w = round(art.measure(words, 18, "bold")) + 26
            deck = self._pills.add(Picture((x - w - 6, 4, w, 28), lambda art: art.pill(words, 18, w=w)))
            deck.interactive, deck.text = True, words
            deck.tip = f"{plural(view.rival_stages, 'other stage')} of this number, face down in the quest deck"


class Story(Node):
    """A stage's side A, before it flips."""

    interactive = True

    def __init__(self, box: Box, stage: CardView) -> None:
        super().__init__(box, z=70)
        info, tall = stage.info, self.h > 400
        self.add(Picture((0, 0, self.w, self.h), lambda art: art.plate(self.w, self.h, INK, radius=8)))
        self.add(Panel((0, 0, self.w, self.h), GOLD, 0.3, 1.6))
        w, h = round(min(self.w * 0.44, (self.h - 32) * 1.75)), self.h - 32
        self.add(Picture((16, 16, w, h), lambda art: art.picture(info, w, h)))
        x, room = w + 32, self.w - w - 48
        page = self.add(Picture((x, 16, room, h), lambda art: art.parchment(room, h)))
        top = h * 0.08 if tall else 4
        page.add(Label((24, top, room - 48, 26), f"Stage {info.stage}A", 22, "display", "#7a5a22"))
        page.add(Label((24, top + 28, room - 48, h * 0.16), info.name, 46 if tall else 32, "display", SEPIA))
        top += 32 + h * 0.16
        share = (h - top - 12) * (0.55 if info.text else 1)
        page.add(Prose((32, top, room - 64, share), info.story, 32 if tall else 24, "italic", SEPIA, smallest=16))
        box = (32, top + share, room - 64, h - top - share - 12)
        page.add(Prose(box, info.text, 26 if tall else 22, colour=SEPIA, smallest=16))
