import pytest

from game.play.decks import keep_deck, read_deck_text, saved_decks
from game.ui.screens.builder import DeckBuilder, DeckShelf, import_deck

LIST = "Axes\nHeroes\nThalin\nEvents\n3x Feint"


@pytest.fixture
def shelf(ui):
    keep_deck(read_deck_text(LIST))
    return ui.show(DeckShelf(ui.app))


def names():
    return sorted(saved.draft.deck.name for saved in saved_decks())


def test_a_deck_is_copied_deleted_and_brought_back(ui, shelf):
    ui.click("Copy")
    assert names() == ["Axes", "Axes (2)"]
    for _ in range(2):
        ui.step(1)
        ui.click("Delete")
    assert names() == []
    ui.click("Undo delete")
    ui.key("ctrl+z")
    assert names() == ["Axes", "Axes (2)"]
    assert ui.text_faults() == []


def test_a_pad_deletes_a_deck_and_takes_that_back(ui, shelf):
    ui.steer_to("Axes", pad=0)
    ui.pad("y")
    ui.steer_to("Delete", pad=0)
    ui.pad("a")
    assert names() == []
    ui.pad("back")
    assert names() == ["Axes"]


def test_a_dropped_file_opens_in_the_builder_and_stays_on_the_shelf(ui, shelf, tmp_path):
    path = tmp_path / "Bows.txt"
    path.write_text("Legolas (Core)\nFeint (Core) x2")
    ui.drop_file(path)
    assert isinstance(ui.top, DeckBuilder)
    ui.key("escape")
    assert "Bows" in ui.texts()


def test_a_wrong_file_is_refused_in_plain_words(ui, shelf, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n")
    ui.drop_file(tmp_path / "photo.png")
    assert ui.find("photo.png: it is not UTF-8 text")
    assert names() == ["Axes"]


def test_only_a_playable_import_goes_on_to_the_table(ui, shelf):
    seated = []
    import_deck(ui.app, LIST, seated.append)
    import_deck(ui.app, LIST + "\n2x Treebeard", seated.append)
    assert [deck.cards for deck in seated] == [{"01034": 3}]
    assert isinstance(ui.top, DeckBuilder)


def test_decks_are_found_by_a_hero(ui, shelf):
    ui.click(shelf.search)
    ui.type("dunhere")
    assert "Axes" not in ui.texts() and "Dúnhere" in ui.texts()


def test_a_builder_takes_up_what_another_over_it_has_changed(ui, shelf):
    (saved,) = saved_decks()
    lower, upper = (ui.show(DeckBuilder(ui.app, saved.draft, saved.id)) for _ in range(2))
    upper.editor.rename("Hammers")
    upper.close()
    assert lower.editor.deck.name == lower.deck.name.value == "Hammers"


def test_pasting_the_open_deck_again_keeps_a_half_typed_name(ui, shelf):
    ui.paste(LIST)
    ui.click(ui.top.deck.name)
    ui.type("!")
    import_deck(ui.app, LIST)
    assert [ui.top.editor.deck.name] == names() != ["Axes"]


def test_a_long_shelf_holds_only_the_decks_in_sight_and_the_arrows_reach_its_end(ui):
    for number in range(40):
        keep_deck(read_deck_text(LIST.replace("Axes", f"Axes {number:02}")))
    ui.show(DeckShelf(ui.app))
    assert "Axes 00" not in ui.texts()
    ui.steer_to(next(text for text in ui.texts() if text.startswith("Axes")))
    ui.key(*["down"] * 9)
    focus = ui.focused()
    assert focus.draft.deck.name < "Axes 04"
    ui.key("return", "escape")
    assert ui.focused() is focus


@pytest.mark.parametrize("pause", [0.2, 1])
def test_a_second_click_on_copy_never_deletes_the_copy(ui, pause):
    ui.show(DeckShelf(ui.app))
    spot = ui.find("Copy").rect().center
    ui.click(spot)
    ui.step(pause)
    ui.click(spot)
    assert len(names()) == (1 if pause < 0.5 else 2)


def test_a_double_click_on_delete_spares_the_deck_that_moves_up(ui, shelf):
    ui.click("Copy")
    ui.step(1)
    spot = ui.find("Delete").rect().center
    ui.click(spot)
    ui.step(0.2)
    ui.click(spot)
    assert len(names()) == 1
