import pytest

from game.play.decks import DeckError, card_pool, keep_deck, read_deck_text, saved_decks
from game.play.decks.editor import DeckEditor
from game.storage.decks.draft import MAX_LINES


def test_a_change_that_would_make_a_deck_unreadable_leaves_its_file_as_it_was():
    kept = keep_deck(read_deck_text("1x Gimli (Core Set)\n" + "2x Unheard Of\n" * (MAX_LINES - 1)))
    with pytest.raises(DeckError, match="was not saved"):
        DeckEditor(kept.draft, kept.id).add(card_pool().cards["01034"])
    assert [saved.draft.deck for saved in saved_decks()] == [kept.draft.deck]
