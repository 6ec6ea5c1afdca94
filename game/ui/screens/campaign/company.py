"""The players of a campaign, between its quests."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.content import library
from game.engine.definitions import Campaign
from game.engine.facts import CardInfo
from game.play import campaigns
from game.play.session import Session
from game.storage.campaign_log import CampaignLog
from game.ui.app import App
from game.ui.screens.new_game.company import Company, Fault
from game.ui.screens.seating import Place, holder_for, places_for, seats_of
from game.ui.screens.words import MODES, Mode

CAMPAIGN_MODES = (
    *MODES[:2],
    Mode("Expert", "Heroes keep their damage from quest to quest, or are healed for 1 threat.", False, True, True),
    Mode("Easy expert", "The easy encounter deck, and heroes who keep their damage.", True, True, True),
)


def mode_of_log(log: CampaignLog) -> Mode:
    return next(mode for mode in CAMPAIGN_MODES if (mode.easy, mode.expert) == (log.easy, log.expert))


@dataclass(kw_only=True)
class CampaignCompany(Company):
    modes = CAMPAIGN_MODES

    campaign: Campaign
    name: str = ""
    log: CampaignLog | None = None  # None until the first quest begins
    healed: set[str] = field(default_factory=set)
    without_boons: set[int] = field(default_factory=set)

    @classmethod
    def beginning(cls, app: App, campaign: Campaign) -> CampaignCompany:
        company = cls(app.settings, library().scenarios[campaign.parts[0].scenario], campaign=campaign)
        company.add(holder_for(app.router.device))
        return company

    @classmethod
    def going_on(cls, app: App, log: CampaignLog) -> CampaignCompany:
        so_far = campaigns.progress(library(), log)
        assert so_far.part
        quest, places = library().scenarios[so_far.part.scenario], places_for(app, log.seats, log.decks)
        return cls(app.settings, quest, places, mode_of_log(log), campaign=so_far.campaign, log=log)

    @property
    def so_far(self) -> campaigns.Progress | None:
        return campaigns.progress(library(), self.log) if self.log else None

    @property
    def seats_are_fixed(self) -> bool:
        return self.log is not None

    @property
    def _lineup(self) -> campaigns.Lineup:
        return campaigns.Lineup(self.decks, tuple(sorted(self.healed)), tuple(sorted(self.without_boons)))

    def fault(self, hero: CardInfo, place: Place) -> Fault | None:
        so_far = self.so_far
        if so_far and campaigns.is_fallen(library(), so_far, hero.name):
            return Fault("Fallen", f"{hero.name} has fallen, and another hero must go instead.")
        return super().fault(hero, place)

    def starting_threat(self, place: Place) -> int:
        threats = campaigns.review(library(), self.log, self._lineup).starting_threat if self.log else ()
        return threats[self.places.index(place)] if threats else super().starting_threat(place)

    def problems(self) -> list[str]:
        problems = super().problems()
        return problems if problems or not self.log else [*campaigns.review(library(), self.log, self._lineup).problems]

    def start(self) -> Session:
        assert self.seed is not None
        seats, mode = seats_of(self.places), self.mode
        if self.log is None:
            self.log = campaigns.new_log(
                library(), self.campaign.slug, self.name, self.decks, seats, mode.easy, mode.expert
            )
        return campaigns.begin(library(), self.log, self._lineup, self.seed, self.options, seats, self.settings)
