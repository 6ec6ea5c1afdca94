"""How the screens name a game and its particulars."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from game.content import library
from game.engine.definitions import Scenario
from game.engine.facts import Options
from game.play.decks import count_of
from game.storage.ledger import best_score
from game.storage.seats import Seat
from game.ui.screens.seating import BOTS


class Mode(NamedTuple):
    name: str
    about: str
    easy: bool
    shadows: bool
    expert: bool = False  # of a campaign


MODES = (
    Mode("Normal", "The full rules and the whole encounter deck.", False, True),
    Mode("Easy", "The worst encounter cards stay out, and each hero starts with a resource.", True, True),
    Mode("Learning game", "No shadow cards, so that every attack holds just what it shows.", False, False),
    Mode("Easy learning game", "The easy encounter deck, the extra resources and no shadow cards.", True, False),
)


def mode_of(options: Options) -> Mode:
    return next(mode for mode in MODES if (mode.easy, mode.shadows) == (options.easy, options.shadows))


def mode_name(options: Options) -> str:
    return mode_of(options).name + " campaign" * (options.legacy is not None)


def quest_name(slug: str) -> str:
    """A save or a record may be of a pack that is no longer installed."""
    scenario = library().scenarios.get(slug)
    return scenario.name if scenario else slug.replace("-", " ").title()


def round_name(number: int) -> str:
    return f"Round {number}" if number else "Setting up"


def company_size(players: int) -> str:
    return "Solo" if players == 1 else count_of(players, "player")


def signed_score(score: int | None) -> str:
    return str(score).replace("-", "−")


def date(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"


def bot_name(seat: Seat) -> str:
    """Empty for a person."""
    return BOTS.get(seat.bot, "Bot") if seat.bot else ""


def dotted(parts: Iterable[object]) -> str:
    return " · ".join(str(part) for part in parts if part)


def best_words(scenario: Scenario) -> str:
    best = best_score(scenario.slug)
    if best is None:
        return "Not yet won"
    return dotted((f"Best score {best.score}", count_of(best.rounds, "round"), mode_name(best.options)))
