"""Decks that are dropped on the window, or pasted into it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.facts import Deck
from game.play.decks import (
    StorageError,
    check_deck,
    keep_deck,
    read_deck_file,
    read_deck_text,
)
from game.ui.app import App
from game.ui.input.intents import Intent
from game.ui.screens import flow
from game.ui.screens.waiting import with_decks
from game.ui.widgets import Dialog


def import_deck(app: App, source: Path | str, then: Callable[[Deck], object] | None = None) -> None:
    """Keeps a dropped file or pasted text as a deck. It goes to `then` if it can be played, or else to the builder."""
    with_decks(app, partial(_import, app, source, then))


def _import(app: App, source: Path | str, then: Callable[[Deck], object] | None) -> None:
    try:
        saved = keep_deck(read_deck_file(source) if isinstance(source, Path) else read_deck_text(source))
    except StorageError as error:
        app.push(Dialog(app, "Could not import it", str(error)))
        return
    if then and check_deck(saved.draft).playable:
        if saved.draft.notes:
            app.toast(" ".join(saved.draft.notes[:2]))
        then(saved.draft.deck)
    else:
        flow.open_builder(app, saved).ask_next()


def take_deck(app: App, intent: Intent, then: Callable[[Deck], object] | None = None) -> bool:
    """Imports what was dropped or pasted, and says whether the intent was that."""
    if intent.kind in ("file", "paste"):
        import_deck(app, Path(intent.text) if intent.kind == "file" else intent.text, then)
    return intent.kind in ("file", "paste")
