"""The player's decks, and the builder."""

from game.ui.screens.builder.editor import DeckBuilder
from game.ui.screens.builder.importing import import_deck, take_deck
from game.ui.screens.builder.shelf import DeckShelf

__all__ = ["DeckBuilder", "DeckShelf", "import_deck", "take_deck"]
