"""The campaigns under way, and those that can be begun."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content import library
from game.engine.definitions import Campaign
from game.play.decks import count_of
from game.storage.campaign_log import CampaignLog, LogInfo, delete_log, list_logs, restore_log
from game.storage.files import StorageError
from game.ui.app import App
from game.ui.art.palette import DANGER, GOLD, IVORY, MUTED
from game.ui.scene.node import Node, Picture
from game.ui.screens import flow
from game.ui.screens.browser import Browser
from game.ui.screens.campaign.company import CampaignCompany, mode_of_log
from game.ui.screens.campaign.lobby import CampaignLobby
from game.ui.screens.layout import boxes, shared
from game.ui.screens.packs import owns
from game.ui.screens.parts import company_lines, cover, pill_row, portrait
from game.ui.screens.words import company_size, date, dotted, quest_name
from game.ui.widgets import Button, Dialog, Label, Prose, Row

Entry = Campaign | LogInfo


def _pictures(box: FRect, slug: str) -> Node:
    """Of the campaign's quests, side by side."""
    if (campaign := library().campaigns.get(slug)) is None:
        return Picture(box, lambda art: art.icon("warning", box.h / 2, DANGER))
    strip = Node()
    for part, place in zip(campaign.parts, shared(box, [1] * len(campaign.parts), 4), strict=True):
        strip.add(portrait(place, cover(library().scenarios[part.scenario])))
    return strip


def _standing(log: CampaignLog) -> str:
    campaign = library().campaigns.get(log.campaign)
    ahead = campaign.parts[len(log.chapters) :] if campaign else None
    if ahead is None:
        return "Its pack is not installed"
    return f"Next: {quest_name(ahead[0].scenario)}" if ahead else f"Won, scoring {sum(c.score for c in log.chapters)}"


class Campaigns(Browser[Entry]):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Campaigns", "saves")
        self._listed: list[Entry] | None = None

    def entered(self) -> None:
        self.app.devices.seats.clear()
        try:
            logs = list_logs()
        except StorageError as error:
            self.app.toast(str(error))
            logs = []
        entries: list[Entry] = [
            *logs,
            *(new for new in library().campaigns.values() if owns(self.app.settings, new.pack)),
        ]
        if entries != self._listed:
            self._listed = entries
            self.show(entries, "No campaign is among the packs that are switched on.")
            self.focus_chosen()

    def fill_row(self, row: Row, entry: Entry) -> None:
        at, slug, colour = boxes("save_row"), "", GOLD
        if isinstance(entry, Campaign):
            slug, lines = entry.slug, ("New campaign", entry.name, count_of(len(entry.parts), "quest"))
        elif log := entry.log:
            slug, lines = log.campaign, (log.name, _standing(log), _particulars(log))
            row.add(Label(at["date"], date(log.saved_at), 24, colour=MUTED, align="right"))
        else:
            colour, lines = DANGER, ("A campaign log", "Cannot be opened", "")
        row.add(_pictures(at["picture"], slug))
        row.add(Label(at["name"], lines[0], 32, "bold", IVORY, "left", smallest=26, elide=True))
        row.add(Label(at["quest"], lines[1], 26, "bold", colour, "left", elide=True))
        row.add(Label(at["where"], lines[2], 24, colour=MUTED, align="left"))

    def describe(self, entry: Entry) -> None:
        at, about, words = boxes("save"), self.about, "Open the log"
        if isinstance(entry, Campaign):
            slug, name, words = entry.slug, entry.name, "Gather the company"
            about.add(Prose(at["company"].union(at["quest"]).inflate(-20, -20), entry.intro, 30, top=True))
        elif log := entry.log:
            slug, name = log.campaign, log.name
            about.add(Label(at["quest"], dotted((_standing(log), _particulars(log))), 24, "italic", elide=True))
            about.add(company_lines(at["company"], log.seats, [(deck.name, deck.heroes) for deck in log.decks]))
        else:
            slug, name, words = "", "Cannot be opened", "Restore the last good copy" * entry.has_backup
            problem = f"{entry.problem}\nThe file has been left as it is."
            about.add(Prose(at["company"], problem, 26, colour=DANGER, markup=False, smallest=14, top=True))
        about.add(_pictures(at["picture"], slug))
        about.add(Label(at["name"], name, 34, "bold", GOLD, smallest=26, elide=True))
        if words:
            about.add(Button(at["open"], words, partial(self.open, entry), primary=True))
        if isinstance(entry, LogInfo):
            about.add(pill_row(at["more"], {"Delete": partial(self._ask_to_delete, entry)}))

    def open(self, entry: Entry) -> None:
        if isinstance(entry, Campaign):
            self.app.push(CampaignLobby(self.app, CampaignCompany.beginning(self.app, entry)))
        elif entry.log:
            flow.open_campaign_log(self.app, entry.id)
        elif entry.has_backup:
            self._change(partial(restore_log, entry.id))

    def _ask_to_delete(self, entry: LogInfo) -> None:
        name = f"“{entry.log.name}”" if entry.log else "This log"
        answers = [("Keep it", None), ("Delete", partial(self._change, partial(delete_log, entry.id)))]
        self.app.push(Dialog(self.app, "Delete this campaign?", f"{name} will be gone for good.", answers))

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except StorageError as error:
            self.app.toast(str(error))
        self.entered()


def _particulars(log: CampaignLog) -> str:
    return dotted((company_size(len(log.seats)), mode_of_log(log).name))
