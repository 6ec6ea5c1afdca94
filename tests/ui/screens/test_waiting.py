import zipfile

import pygame
import pytest

from game.play.decks import keep_deck, read_deck_text, shelf
from game.storage.shelf import latest_autosave
from game.ui.screens import waiting
from game.ui.screens.menu import Menu
from game.ui.screens.waiting import Waiting
from game.ui.table.screen import TableScreen
from tests.ui.screens.visiting import campaign_log, menu, table, write_records


@pytest.fixture
def slow(ui, monkeypatch):
    """A machine on which each turn has time for one job."""
    clock = iter(range(10**9))
    monkeypatch.setattr(waiting, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(ui.app, "deadline", lambda seconds: next(clock) + 2 * bool(seconds))
    return ui


def wait_out(ui):
    """How far the bar stood in each frame."""
    shares = []
    while isinstance(ui.top, Waiting):
        shares += [node.value for node in ui.top.walk() if hasattr(node, "value")]
        ui.step()
    return shares


def test_many_records_are_read_behind_a_bar_that_fills_and_only_once(slow):
    write_records(2000)
    menu(slow)
    slow.click("Records")
    assert "Reading your records" in slow.texts() and slow.text_faults() == []
    shares = wait_out(slow)
    assert len(shares) > 3 and shares == sorted(set(shares)) and shares[-1] == 1
    assert slow.find("2000 games, 1000 won")
    slow.key("escape")
    slow.click("New game")
    assert slow.find("Choose a quest")


def test_a_cancelled_wait_opens_nothing_and_the_next_goes_on_from_there(slow):
    for number in range(9):
        keep_deck(read_deck_text(f"Axes {number}\nHeroes\nThalin"))
    shelf()._read.clear()
    menu(slow)
    slow.click("Decks")
    slow.key("escape")
    slow.wait(0.2)
    assert isinstance(slow.top, Menu) and 0 < len(shelf().unread()) < 9
    slow.click("Decks")
    wait_out(slow)
    assert slow.find("Your decks · 9")


def test_a_long_save_says_that_it_is_being_opened(slow, monkeypatch):
    monkeypatch.setattr(waiting, "_LONG_FILE", 0)
    table(slow)
    menu(slow)
    slow.click("Continue")
    assert "Opening the game" in slow.texts()
    wait_out(slow)
    assert isinstance(slow.top, TableScreen)


def test_a_long_damaged_autosave_is_mended_behind_a_bar(slow, monkeypatch):
    monkeypatch.setattr(waiting, "_LONG_FILE", 0)
    session = table(slow).session
    session.choose(session.prompt.button)
    menu(slow)
    head, _, tail = latest_autosave().read_bytes().rpartition(b'"revelations":')
    latest_autosave().write_bytes(head + b'"revelations":1' + tail)
    slow.click("Continue")
    while "Looking for an autosave" not in slow.texts():
        assert isinstance(slow.top, Waiting)
        slow.step()
    assert slow.text_faults() == []
    assert wait_out(slow)[-1] == 1
    slow.click("Open last good autosave")
    wait_out(slow)
    assert isinstance(slow.top, TableScreen)


def test_a_large_image_pack_says_that_it_is_being_read(slow, monkeypatch, tmp_path):
    monkeypatch.setattr(waiting, "_LONG_FILE", 0)
    with zipfile.ZipFile(tmp_path / "core.o8c", "w") as pack:
        pack.writestr("01001.png", b"")
    menu(slow)
    slow.click("Settings")
    slow.post(pygame.DROPFILE, file=str(tmp_path / "core.o8c"))
    assert "Looking for pictures" in slow.texts()
    wait_out(slow)
    assert slow.app.settings.picture_folder == str(tmp_path / "core.o8c")
    slow.click("Use ours")


def test_many_campaign_logs_are_read_behind_a_bar(slow):
    for _ in range(6):
        campaign_log(slow)
    menu(slow)
    slow.click("Campaign")
    assert "Reading your campaigns" in slow.texts()
    assert wait_out(slow)[-1] == 1
    assert slow.find("Open the log")
