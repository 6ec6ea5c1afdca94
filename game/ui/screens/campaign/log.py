"""A campaign's log: its quests, its fallen, its boons and its burdens."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content import library
from game.engine.facts import BOON, BURDEN, CardInfo
from game.play import campaigns
from game.play.decks import count_of
from game.storage.campaign_log import CampaignLog
from game.storage.files import StorageError
from game.ui.app import App
from game.ui.art.palette import BRASS, GOLD, IVORY, MUTED, PROGRESS
from game.ui.scene.node import Node
from game.ui.screens import flow
from game.ui.screens.campaign.company import CampaignCompany, mode_of_log
from game.ui.screens.campaign.lobby import CampaignLobby
from game.ui.screens.layout import boxes, shared
from game.ui.screens.pages import BarScreen
from game.ui.screens.parts import Face, Zoom, cover, heading, pill_row, portrait
from game.ui.screens.words import dotted
from game.ui.widgets import Button, Dialog, Label, Panel, Prose, Scroll
from game.ui.widgets.controls import Action


class Log(BarScreen):
    """Raises StorageError if the log needs a pack that is not installed."""

    def __init__(self, app: App, log: CampaignLog) -> None:
        super().__init__(app, "Campaign log")
        self.log, self.so_far, at = log, campaigns.progress(library(), log), boxes("log")
        so_far, parts = self.so_far, self.so_far.campaign.parts
        self.add(Label(boxes("bar")["tools"], log.name, 28, "bold", IVORY, "right", smallest=22, elide=True))
        self.zoom = self.add(Zoom(at["zoom"], "upright"))
        self.zoom.show((so_far.part or parts[-1]).card.info)
        for number, box in enumerate(shared(at["chapters"], [1] * len(parts), 12)):
            self._add_chapter(self.add(Panel(box, GOLD if number == so_far.number else BRASS, 0.88)), number)
        fallen = [(library().card(code).info, "") for code in so_far.fallen]
        self._add_cards(at["fallen"], "Fallen heroes", fallen, "None has fallen.")
        self._add_cards(at["boons"], "Boons", self._earned(BOON), "None is earned yet.")
        self._add_cards(at["burdens"], "Burdens", self._earned(BURDEN), "None follows you.")
        self._add_ways(self.add(Panel(at["ways"], GOLD, 0.88, 1.4)))

    def _add_chapter(self, panel: Panel, number: int) -> None:
        part, so_far = self.so_far.campaign.parts[number], self.so_far
        quest = library().scenarios[part.scenario]
        at = {name: FRect(box.topleft, (panel.w - 2 * box.x, box.h)) for name, box in boxes("chapter").items()}
        panel.add(portrait(at["picture"], cover(quest))).alpha = 1 if number <= so_far.number else 0.4
        panel.add(Label(at["name"], quest.name, 28, "display", GOLD, smallest=16))
        if number < so_far.number:
            chapter = self.log.chapters[number]
            state = dotted((f"Won in {count_of(chapter.rounds, 'round')}", f"score {chapter.score}"))
            lines = campaigns.chronicle(library(), self.log, chapter)
        else:
            state, lines = "The next quest" if number == so_far.number else "Still to come", [quest.intro]
        panel.add(Label(at["state"], state, 25, "bold", PROGRESS if number < so_far.number else MUTED))
        pane = panel.add(Scroll(at["lines"]))
        box = (0, 0, pane.inner_width, 0)
        pane.fill([Prose(box, line, 24, align="left", markup=False).grow(self.app.art) for line in lines], 6)
        pane.focusable = pane.length > pane.h

    def _earned(self, kind: str) -> list[tuple[CardInfo, str]]:
        """Each card with who has it. The players' copies of one card stand as one."""
        counts = Counter((earned.code, earned.hero) for earned in self.so_far.pool)
        cards = [(library().card(code).info, hero, count) for (code, hero), count in counts.items()]
        return [(card, hero or f"×{count}" * (count > 1)) for card, hero, count in cards if card.subtype == kind]

    def _add_cards(self, box: FRect, title: str, cards: Sequence[tuple[CardInfo, str]], none: str) -> None:
        panel, at = self.add(Panel(box, shade=0.88)), boxes("log_cards")
        panel.add(heading(at["title"], dotted((title, len(cards)))))
        room = FRect(at["room"].topleft, (box.w - 2 * at["room"].x, at["room"].h))
        if not cards:
            panel.add(Label(room, none, 26, "italic", MUTED))
        tiles = []
        for card, caption in cards:
            tiles.append(Node(at["tile"]))
            tiles[-1].add(Face(at["card"], card, self.zoom.show))
            tiles[-1].add(Label(at["caption"], caption, 22, "bold", elide=True))
        panel.add(Scroll(room)).fill(tiles, 6)

    def _add_ways(self, panel: Panel) -> None:
        at, so_far, app, log = boxes("log_ways"), self.so_far, self.app, self.log
        penalty = " / ".join(f"+{threat}" for threat in so_far.threat) if any(so_far.threat) else "none"
        lines = [f"*{mode_of_log(log).name} campaign*", f"Score so far: {so_far.score}", f"Threat penalty: {penalty}"]
        if so_far.part is None:
            lines = ["*The campaign is won.*", f"Final score: {so_far.score}"]
        panel.add(Prose(at["facts"], "\n".join(lines), 27))
        under_way = campaigns.unfinished_game(log)
        more: dict[str, Action] = {"Begin it anew": self._set_out} if under_way else {}
        if under_way:
            gold = Button(at["go"], "Continue", partial(flow.open_save, app, under_way), primary=True)
        elif so_far.part:
            gold = Button(at["go"], "Set out", self._set_out, primary=True)
        else:
            gold = Button(at["go"], "Done", self.close, primary=True)
        self.set_focus(panel.add(gold))
        if log.chapters:
            more["Take back a win"] = self._ask_to_take_back
        for index, (words, action) in enumerate(more.items()):
            panel.add(pill_row(at["more"].move(0, index * (at["more"].h + 12)), {words: action}))

    def _set_out(self) -> None:
        self.app.push(CampaignLobby(self.app, CampaignCompany.going_on(self.app, self.log)))

    def _ask_to_take_back(self) -> None:
        name = library().scenarios[self.so_far.campaign.parts[self.so_far.number - 1].scenario].name
        words = f"{name} will be struck from the log with all that came of it, and played again."
        self.app.push(
            Dialog(self.app, "Take back the last win?", words, [("Keep it", None), ("Take it back", self._undo)])
        )

    def _undo(self) -> None:
        try:
            campaigns.take_back(self.log)
        except StorageError as error:
            self.app.toast(str(error))
        self.close()
        flow.open_campaign_log(self.app, self.log.id)
