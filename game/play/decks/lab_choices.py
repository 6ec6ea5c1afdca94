"""What the deck lab can be run with."""

from game.content import library
from game.engine.rules.setup import SetupError

__all__ = ["SetupError", "quests"]


def quests() -> list[tuple[str, str]]:
    """Each scenario's slug and name."""
    return [(scenario.slug, scenario.name) for scenario in library().scenarios.values()]
