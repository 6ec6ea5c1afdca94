"""Finding, checking, importing and building decks with the game's own cards."""

from game.play.decks.collection import (
    card_pool,
    check_deck,
    deck_as_text,
    deck_search,
    export_deck,
    find_deck,
    find_draft,
    keep_deck,
    read_deck_file,
    read_deck_text,
    ready_made_decks,
    saved_decks,
    shelf,
    table_problems,
)
from game.storage.decks.draft import DeckError, Draft, Pending
from game.storage.decks.legality import FULL_SIZE, Verdict, explain, is_casual, is_hero, label
from game.storage.decks.names import MAX_NAME, count_of, fold
from game.storage.decks.printings import PLURALS, code_for
from game.storage.decks.shelf import SavedDeck
from game.storage.files import StorageError

__all__ = [
    "FULL_SIZE",
    "MAX_NAME",
    "PLURALS",
    "DeckError",
    "Draft",
    "Pending",
    "SavedDeck",
    "StorageError",
    "Verdict",
    "card_pool",
    "check_deck",
    "code_for",
    "count_of",
    "deck_as_text",
    "deck_search",
    "explain",
    "export_deck",
    "find_deck",
    "find_draft",
    "fold",
    "is_casual",
    "is_hero",
    "keep_deck",
    "label",
    "read_deck_file",
    "read_deck_text",
    "ready_made_decks",
    "saved_decks",
    "shelf",
    "table_problems",
]
