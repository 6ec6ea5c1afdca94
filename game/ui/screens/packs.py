"""The packs that the player has switched on, and what they allow."""

from game.content import library
from game.engine.definitions import Scenario
from game.engine.facts import Deck
from game.storage.settings import Settings
from game.ui.app import App


def owns(settings: Settings, pack: str) -> bool:
    return settings.owned_packs is None or pack in settings.owned_packs


def switch_pack(app: App, pack: str, on: bool) -> bool:
    """Says whether it could be switched. If not, the player is told why."""
    every = set(library().packs)
    owned = every if app.settings.owned_packs is None else app.settings.owned_packs
    owned = owned | {pack} if on else owned - {pack}
    if not any(library().packs[name].scenarios for name in owned & every):
        app.toast("At least one pack with a quest must stay on.")
        return False
    app.settings.owned_packs = None if owned >= every else owned
    app.keep_settings()
    return True


def open_quests(settings: Settings) -> list[Scenario]:
    """Those of the packs that are switched on, or all if that would leave none."""
    every = list(library().scenarios.values())
    return [scenario for scenario in every if owns(settings, scenario.pack)] or every


def ready_decks(settings: Settings) -> list[Deck]:
    every, cards = list(library().decks.values()), library().cards
    owned = [
        deck for deck in every if all(owns(settings, cards[code].info.pack) for code in (*deck.heroes, *deck.cards))
    ]
    return owned or every
