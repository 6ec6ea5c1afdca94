"""The builder's filtering at ten times the card pool, and importing a deck, in processor time."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game.play.decks import Draft, card_pool, deck_as_text, read_deck_text, ready_made_decks
from game.play.decks.search import Query
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.art import Art
from game.ui.screens.builder import DeckBuilder
from game.ui.screens.builder.pool import PoolPanel
from game.ui.screens.layout import boxes

POOL_FACTOR, PASSES = 10, 5
TYPED = ("gandalf", "steward of", "dwarf", "draw card")


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def _filtering(app: App, draft: Draft) -> dict[str, float]:
    """From a changed search to the drawn frame, with the faces already painted, as the builder has them once idle."""
    builder = DeckBuilder(app, draft)
    cards = [
        replace(card, code=f"{copy}-{card.code}") for copy in range(POOL_FACTOR) for card in card_pool().cards.values()
    ]
    builder.pool.remove()
    builder.pool = builder.add(PoolPanel(boxes("editor")["pool"], app, builder, cards))
    app.reset(builder)
    for card in cards:
        app.art.face(card)
    queries = [Query(words=words[:length]) for words in TYPED for length in range(len(words) + 1)]
    queries += [Query(spheres=frozenset({"lore"})), Query(types=frozenset({"event"}), costs=frozenset("012"))]

    def frame(query: Query) -> None:
        builder.pool.show(query)
        app.draw()

    times = sorted(milliseconds(partial(frame, query)) for _ in range(PASSES) for query in queries)
    searches = [milliseconds(partial(builder.pool.index.find, query)) for query in queries]
    return {
        "deck_pool_cards": len(cards),
        "deck_search_ms_max": max(searches),
        "deck_filter_frame_ms_median": times[len(times) // 2],
        "deck_filter_frame_ms_p95": times[len(times) * 95 // 100],
    }


def measure() -> dict[str, float]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    app = App(pygame.Surface((1920, 1080)), Art(1, cache=None, workers=None), Settings(), instant=True)
    draft = Draft(ready_made_decks()[0])
    text = deck_as_text(draft)
    return {
        "deck_import_ms": milliseconds(lambda: read_deck_text(text)),
        **_filtering(app, draft),
    }
