"""What an effect would gain or cost as things stand, word by word. Words that are not here are tried out instead."""

from game.bots.effects import flow, journey, lasting, perils  # noqa: F401  (importing a module registers its words)
from game.bots.effects.decks import wanted_on_top
from game.bots.effects.judging import best_way, entry_gain, gain, is_understood, printed_gain, use_gain
from game.bots.effects.moving import holding
from game.bots.effects.tokens import readiness

__all__ = [
    "best_way",
    "entry_gain",
    "gain",
    "holding",
    "is_understood",
    "printed_gain",
    "readiness",
    "use_gain",
    "wanted_on_top",
]
