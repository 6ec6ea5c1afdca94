"""Every deck that a player can name: a file, one of their own, or a ready-made one."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import platformdirs

from game.content import library
from game.engine.facts import Deck
from game.engine.rules.setup import setup_problems
from game.engine.wording import listed
from game.storage.decks.draft import DeckError, Draft
from game.storage.decks.legality import Verdict, check
from game.storage.decks.names import fold, one_line
from game.storage.decks.pool import Pool
from game.storage.decks.reading import read_file, read_pasted
from game.storage.decks.shelf import SavedDeck, Shelf, name_key
from game.storage.decks.text_format import write_text
from game.storage.decks.writing import free_path, write_file
from game.storage.folders import HOME_VARIABLE, data_folder

_PROBLEMS_IN_A_LINE = 12


@cache
def card_pool() -> Pool:
    return Pool(card.info for card in library().cards.values())


def shelf() -> Shelf:
    return _shelf_in(data_folder() / "decks")


@cache
def _shelf_in(folder: Path) -> Shelf:
    return Shelf(folder, card_pool())


def saved_decks() -> list[SavedDeck]:
    return shelf().contents().decks


def ready_made_decks() -> list[Deck]:
    return list(library().decks.values())


def deck_search(text: str) -> Callable[[Deck], bool]:
    """Says whether a deck has each of these words in its own name or in its heroes' names."""
    words = fold(text).split()

    def fits(deck: Deck) -> bool:
        names = _folded_names(deck.name, deck.heroes)
        return all(word in names for word in words)

    return fits if words else lambda deck: True


@cache
def _folded_names(name: str, heroes: tuple[str, ...]) -> str:
    return " ".join((fold(name), *map(_folded_hero, heroes)))


@cache
def _folded_hero(code: str) -> str:
    return fold(card_pool().cards[code].name)


def read_deck_file(path: Path) -> Draft:
    return read_file(path, card_pool())


def read_deck_text(text: str) -> Draft:
    return read_pasted(text, card_pool())


def check_deck(deck: Deck | Draft) -> Verdict:
    return check(deck if isinstance(deck, Draft) else Draft(deck), card_pool())


def table_problems(decks: Sequence[Deck]) -> list[str]:
    """What keeps these decks from sitting at one table."""
    return setup_problems(library(), decks)


def keep_deck(draft: Draft) -> SavedDeck:
    """Adds the deck to the player's own, unless it is there already."""
    for saved in saved_decks():
        kept = saved.draft
        renamed = replace(draft.deck, name=kept.deck.name)
        if (kept.deck, kept.pending) == (renamed, draft.pending) and kept.deck.name.startswith(draft.deck.name):
            return SavedDeck(saved.id, replace(kept, notes=draft.notes))
    return shelf().add(draft)


def deck_as_text(draft: Draft) -> str:
    return write_text(draft, card_pool())


def export_deck(draft: Draft, suffix: str) -> Path:
    """Writes a new `.txt` or `.o8d` file where the player will find it."""
    is_portable = bool(os.environ.get(HOME_VARIABLE))
    folder = data_folder() / "exports" if is_portable else platformdirs.user_documents_path() / "LotR Table"
    path = free_path(folder, draft.deck.name, suffix)
    write_file(draft, path, card_pool())
    return path


def find_draft(name: str | Path) -> Draft:
    """The deck that a `--deck` argument names, whether or not it can be played."""
    path, words = Path(name), str(name)
    ready_made = library().decks
    if os.path.isfile(path) or isinstance(name, Path):  # noqa: PTH113 (a deck's name may be too long for a path)
        return read_deck_file(path)
    if words in ready_made:
        return Draft(ready_made[words])
    wanted = name_key(words)
    contents = shelf().contents()
    alike = [saved for saved in contents.decks if name_key(saved.draft.deck.name) == wanted]
    alike = [saved for saved in alike if saved.draft.deck.name == words] or alike
    if len(alike) > 1:
        files = listed([str(shelf().folder / f"{saved.id}.json") for saved in alike])
        raise DeckError(f"Several saved decks are called “{one_line(words)}”; give the file of one: {files}.")
    if alike:
        return alike[0].draft
    for slug, deck in ready_made.items():
        if wanted in (name_key(slug), name_key(deck.name)):
            return Draft(deck)
    if words and os.path.exists(path):  # noqa: PTH110
        return read_deck_file(path)
    raise DeckError(
        " ".join(
            [
                f"There is no file or saved deck called “{one_line(words, 300)}”.",
                *contents.faults[:1],
                f"The ready-made decks are {listed(list(ready_made))}.",
            ]
        )
    )


def find_deck(name: str | Path) -> Deck:
    """The playable deck that a `--deck` argument names."""
    draft = find_draft(name)
    problems = check_deck(draft).problems
    if problems:
        rest = len(problems) - _PROBLEMS_IN_A_LINE
        more = [f"(And {rest} more: `lotr-table deck` lists them.)"] if rest > 0 else []
        raise DeckError(" ".join([f"“{draft.deck.name}” cannot be played.", *problems[:_PROBLEMS_IN_A_LINE], *more]))
    return draft.deck
