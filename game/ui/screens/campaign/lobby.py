"""The lobby of a campaign's next quest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from game.content import library
from game.play.decks.heroes import heroes_of
from game.storage.campaign_log import MAX_NAME
from game.ui.art.palette import MUTED
from game.ui.screens.campaign.company import CampaignCompany
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes
from game.ui.screens.new_game.lobby import Lobby
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import heading
from game.ui.screens.seating import name_of
from game.ui.widgets import Button, Label, Panel, Prose, Scroll, Toggle

T = TypeVar("T")
_CHANGES = "Change any cards. Replace the fallen, and one more hero if you wish: each new hero costs everyone 1 threat."


class CampaignLobby(Lobby):
    company: CampaignCompany
    WAY_BACK = "The campaign"

    def add_mode(self, panel: Panel) -> None:
        if self.company.log is None:
            super().add_mode(panel)
            return
        at = boxes("lobby_options")
        row = at["mode"].union(at["mode_title"])
        if any(_choices(self.company)):
            panel.add(Button(row.inflate(-160, 0), "Boons and wounds", lambda: self.app.push(Keepsakes(self))))
        else:
            panel.add(Label(row, f"{self.company.mode.name} campaign", 28, "display", MUTED))
        panel.add(Prose(at["about"], _CHANGES, 24, "italic", MUTED))

    def add_seed(self, panel: Panel) -> None:
        company, at = self.company, boxes("lobby_options")
        if company.log:
            super().add_seed(panel)
            return
        panel.add(heading(at["seed_title"], "Name"))
        rename = partial(setattr, company, "name")
        panel.add(Field(at["seed"].union(at["shuffle"]), company.name, rename, None, company.campaign.name, MAX_NAME))
        panel.add(Label(at["share"], "The number of players and the mode stay as they begin.", 24, "italic", MUTED))


def _choices(company: CampaignCompany) -> Iterator[tuple[str, bool, Callable[[bool], None]]]:
    """What can be switched between quests: its words, whether it is on, and how to flip it."""
    if (so_far := company.so_far) is None:
        return
    for seat, place in enumerate(company.places):
        if boons := [library().card(earned.code).name for earned in so_far.pool if earned.player == seat]:
            words = f"{name_of(company.places, place)} shuffles in {', '.join(boons)}"
            yield words, seat not in company.without_boons, partial(_flip, company.without_boons, seat)
        for hero in heroes_of(place.deck):
            if damage := so_far.wounds.get(hero.name):
                words = f"Heal {damage} damage from {hero.name}, for 1 threat from now on"
                yield words, hero.name in company.healed, partial(_flip, company.healed, hero.name)


def _flip(members: set[T], member: T, _: bool) -> None:
    members ^= {member}


class Keepsakes(Sheet):
    def __init__(self, lobby: CampaignLobby) -> None:
        super().__init__(lobby.app, "keepsakes", "Boons and wounds")
        self.lobby, switches = lobby, []
        for words, on, flip in _choices(lobby.company):
            switches.append(Toggle(self.at["row"], words, on, flip))
            switches[-1].label.elide = True
        self.panel.add(Scroll(self.at["list"])).fill(switches)
        self.add_buttons([("Done", self.close)])

    def closed(self) -> None:
        self.lobby.changed()
