"""The builder's search at ten times the card pool at 1920×1080, and importing a deck.

Words are typed letter by letter and cleared, and filters clicked. A frame is from the input to the cards that it finds,
with their faces painted before, as the builder has them once idle. The zoom of the first may come a frame later.
"""

import statistics
import time
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.pictures import fill_cache
from benchmarks.sitting import SIZE
from benchmarks.visiting import Visitor, Wait
from game.play.decks import Draft, card_pool, deck_as_text, read_deck_text, ready_made_decks
from game.ui.launch import close_app
from game.ui.screens.builder import DeckBuilder
from game.ui.screens.builder.pool import PoolPanel
from game.ui.screens.layout import boxes

POOL_FACTOR, PASSES = 10, 5
TYPED = ("gandalf", "steward of", "dwarf", "draw card")
FILTERS = ("Events", "0", "1", "2", "Clear")


def measure() -> dict[str, float]:
    draft = Draft(ready_made_decks()[0])
    text, began = deck_as_text(draft), time.perf_counter()
    read_deck_text(text)
    importing = 1000 * (time.perf_counter() - began)

    fill_cache()
    visitor = Visitor(SIZE)
    builder, real = DeckBuilder(visitor.app, draft), card_pool().cards.values()
    cards = [
        replace(card, code=f"{copy}-{card.code}") if copy else card for copy in range(POOL_FACTOR) for card in real
    ]
    builder.pool.remove()
    builder.pool = builder.add(PoolPanel(boxes("editor")["pool"], visitor.app, builder, cards))
    visitor.app.art.close()  # the added cards keep their placeholders
    visitor.watch(lambda: visitor.app.push(builder))
    frames = [[wait.frozen for wait in _searches(visitor, builder)] for _ in range(1 + PASSES)]
    close_app(visitor.app)
    painted = [frame for one_pass in frames[1:] for frame in one_pass]
    return {
        "deck_import_ms": importing,
        "deck_pool_cards": len(cards),
        "deck_filter_frame_ms_median": statistics.median(painted),
        "deck_filter_frame_ms_p95": statistics.quantiles(painted, n=20)[-1],
    }


def _searches(visitor: Visitor, builder: DeckBuilder) -> Iterator[Wait]:
    visitor.click(builder.pool.search)
    for words in TYPED:
        yield from map(visitor.type, words)
        yield visitor.press("escape")
    for words in FILTERS:
        yield visitor.click(next(node for node in builder.pool.children if node.text == words))
