import pytest

from game.content import library
from game.play.decks import Draft, card_pool, find_deck, read_deck_file, saved_decks
from game.storage.folders import data_folder
from game.ui.screens.builder import DeckBuilder
from game.ui.screens.builder.sheets import Question
from game.ui.widgets import Toggle

GANDALF, FEINT, GIMLI = "01073", "01034", "01004"
DRAFT = "Ents\nHeroes\nThalin\nSam Gamgee\nAllies\n2x Treebeard\n3x Gandalf (Fan Pack)\nEvents\n3x Feint"


@pytest.fixture
def new(ui):
    return ui.show(DeckBuilder(ui.app))


@pytest.fixture
def starter(ui):
    return ui.show(DeckBuilder(ui.app, Draft(find_deck("core-tactics"))))


def kept():
    (saved,) = saved_decks()
    return saved.draft.deck


def test_a_deck_is_built_with_the_mouse(ui, new):
    for code in (GIMLI, "01005", "01007"):
        ui.click(new.pool.tiles[code])
    assert {card.sphere for card in new.pool.found} == {"tactics", "spirit", "neutral"}
    for _ in range(4):
        ui.click(new.pool.tiles[FEINT])
    assert "at most 3" in ui.app.glass.toasts[-1].words.text
    ui.click(new.pool.tiles[FEINT], button=3)
    ui.click(new.deck.places[0])
    assert (kept().heroes, kept().cards) == (("01005", "01007"), {FEINT: 2})
    assert {"Casual", "2 / 50", "Play casually"} <= set(ui.texts())


def test_a_deck_is_built_by_typing_names(ui, new):
    for name, copies in (("eowyn", 1), ("gandalf", 3), ("FEINT", 1)):
        ui.type(name)
        ui.key(*["return"] * copies)
    assert (kept().heroes, kept().cards) == (("01007",), {FEINT: 1, GANDALF: 3})
    ui.steer_to(new.deck.row(GANDALF, False))
    ui.key("delete", "ctrl+m")
    assert (kept().cards[GANDALF], kept().sideboard) == (1, {GANDALF: 1})
    ui.key("ctrl+z", "ctrl+z")
    assert (kept().cards[GANDALF], kept().sideboard) == (3, {})


def test_a_deck_is_built_and_searched_with_a_pad(ui, new):
    ui.steer_to(new.pool.tiles[GIMLI], pad=0)
    ui.pad("a")
    ui.steer_to(new.pool.search, pad=0)
    ui.pad("a")
    for letter in "Fei":
        ui.steer_to(letter, pad=0)
        ui.pad("a")
    ui.pad("b")
    ui.steer_to(new.pool.tiles[FEINT], pad=0)
    ui.pad("a", "a", "a", "y", "rightshoulder", "a")
    assert (kept().heroes, kept().cards, kept().sideboard) == ((GIMLI,), {FEINT: 2}, {FEINT: 1})


def test_the_focus_stays_in_the_list_when_its_row_goes(ui, starter):
    ui.steer_to(starter.deck.row(GANDALF, False))
    ui.key("delete")
    assert ui.focused().parent is starter.deck.list.content


def test_filters_combine_and_clear(ui, starter):
    ui.click("Allies")
    ui.click("5+")
    ui.click("Traits")
    ui.click("Istari")
    ui.click("Done")
    assert [card.name for card in starter.pool.found] == ["Gandalf", "Radagast"]
    ui.click("Clear")
    assert len(starter.pool.found) == len(card_pool().cards)


def test_a_pack_that_is_not_owned_is_not_offered_and_its_cards_are_flagged(ui, starter):
    ui.click("Packs")
    ui.click(ui.find("Core Set").parent)
    ui.click("Done")
    assert not any(card.pack == "Core Set" for card in starter.pool.found)
    assert ui.find("Core Set, which you do not own")


def test_a_new_deck_is_named_without_erasing_anything(ui, new):
    ui.click(new.deck.name)
    ui.type("Riders")
    ui.key("return")
    assert kept().name == "Riders"


def test_a_name_is_kept_when_the_builder_closes_and_a_ready_made_deck_is_copied(ui, starter):
    ui.click(starter.deck.name)
    ui.key("end")
    ui.type(" *II* [lore]")
    ui.click("Back")
    assert kept().name == find_deck("core-tactics").name + " *II* [lore]"


def test_a_pasted_draft_asks_about_its_doubtful_card_and_lists_the_missing_ones(ui, new):
    ui.paste(DRAFT)
    assert isinstance(ui.top, Question)
    assert ui.text_faults() == []
    ui.key("return")
    assert kept().cards == {FEINT: 3, GANDALF: 3}
    assert {"Draft", "2× Treebeard", "1× Sam Gamgee"} <= set(ui.texts())
    assert not ui.find("Play").enabled
    ui.click("2× Treebeard")
    ui.click("Strike it out")
    assert [pending.line.name for pending in ui.top.editor.draft.pending] == ["Sam Gamgee"]
    ui.click("Undo")
    ui.click("2× Treebeard")
    ui.click("Strike out all 2")
    assert ui.find("Play casually").enabled


def test_many_missing_cards_do_not_bury_the_other_problems_and_notes(ui, new):
    ui.paste(DRAFT + "\n1x Quickbeam\n1x Feint\nSee you at the moot.")
    ui.click("Yes")
    shown = [node.text for node in ui.top.checks.walk() if node.text.endswith(".")]
    assert shown[:2] == ["4 cards are not in the game: see “Not matched”.", "4 copies of Feint; a deck may hold 3."]
    assert any("See you at the moot" in text for text in shown)


def test_a_sample_hand_is_six_cards_of_the_deck(ui, starter):
    ui.click("Sample hand")
    hand = [face.card.code for face in ui.top.cards.children]
    assert len(hand) == 6 and set(hand) <= starter.editor.deck.cards.keys()
    ui.click("Draw")
    assert ui.find("7 cards drawn, 23 left")


@pytest.mark.parametrize("kind", ["Text file", "OCTGN file"])
def test_an_export_says_where_it_went_and_reads_back(ui, starter, kind):
    ui.click("Export")
    ui.click(kind)
    (path,) = (data_folder() / "exports").iterdir()
    assert ui.find(str(path))
    assert read_deck_file(path).deck.cards == starter.editor.deck.cards


def test_a_change_that_cannot_be_saved_stays_on_screen_and_says_so(ui, starter):
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "decks").write_text("a file in the folder's way")
    ui.click(starter.pool.tiles[GANDALF])
    assert starter.editor.copies(GANDALF) == 2
    assert ui.find("Not saved")


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 1), ((2560, 1080), 1), ((1280, 800), 1.5)])
def test_no_text_is_cut_or_overlaps(ui, size, text_size):
    ui.resize(size)
    ui.app.settings.text_size = text_size
    ui.app.apply_settings()
    ui.show(DeckBuilder(ui.app, Draft(find_deck("core-tactics"))))
    assert ui.text_faults() == []
    for sheet in ("Sample hand", "Traits", "Packs", "Export", "Deck lab"):
        ui.click(sheet)
        assert ui.text_faults() == []
        ui.key("escape")


def test_the_builder_switches_off_only_the_pack_that_is_unticked_and_never_the_last_with_a_quest(ui, new):
    ui.click("Packs")
    ticks = [node for node in ui.top.walk() if isinstance(node, Toggle)]
    ui.click(ticks[0])
    assert set(library().packs) - ui.app.settings.owned_packs == {ticks[0].label.text}
    for tick in ticks[1:]:
        ui.click(tick)
    assert any(library().packs[name].scenarios for name in ui.app.settings.owned_packs)
    assert all(tick.value == (tick.label.text in ui.app.settings.owned_packs) for tick in ticks)
