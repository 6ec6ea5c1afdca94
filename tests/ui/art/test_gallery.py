import multiprocessing
import time
from contextlib import closing
from typing import NamedTuple

import pygame
import pytest

from game.ui.art import ART_ARRIVED, Art, store
from game.ui.art.store import Store
from game.ui.art.worker import Worker

GIMLI = "01004"


def test_a_placeholder_stands_in_until_the_worker_announces_the_picture(ui, card, pixels, tmp_path):
    with closing(Art(1, tmp_path)) as art:
        placeholder, version = art.face(card(GIMLI)), art.version
        art.gallery.wait(60)
        assert pygame.event.get(ART_ARRIVED)
        assert art.poll()
        assert not art.poll()
        assert art.version > version
        painted = pixels(art.face(card(GIMLI)))
    assert painted != pixels(placeholder)
    assert pixels(Art(1, tmp_path, painter="nobody").face(card(GIMLI))) == painted


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:999], lambda data: data[:5000] + b"\0" * 9 + data[5009:]]
)
def test_a_damaged_cache_file_is_painted_again(card, pixels, tmp_path, damage):
    painted = pixels(Art(1, tmp_path, painter="caller").face(card(GIMLI)))
    [file] = tmp_path.iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    assert pixels(Art(1, tmp_path, painter="caller").face(card(GIMLI))) == painted
    assert file.read_bytes() == sound


def test_a_cache_that_cannot_be_written_costs_no_picture(card, tmp_path):
    (tmp_path / "file").touch()
    assert Art(1, tmp_path / "file" / "art", painter="caller").gallery.card(card(GIMLI), 1).name


def test_after_a_rescale_the_old_picture_stands_in_for_the_sharper_one(card, tmp_path):
    painted = Art(1, tmp_path, painter="caller").gallery.card(card(GIMLI), 1)
    gallery = Art(1, tmp_path, painter="nobody").gallery
    assert gallery.card(card(GIMLI), 1) == gallery.card(card(GIMLI), 2) == painted


def test_a_wide_window_gets_a_finer_backdrop_and_the_old_one_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.art.gallery._BACKDROPS", ((160, 90), (256, 144)))
    ordinary = Art(1, tmp_path, painter="caller").gallery.backdrop("the-long-dark", 1920)
    waiting = Art(1, tmp_path, painter="nobody").gallery
    assert waiting.backdrop("the-long-dark", 3840) == waiting.backdrop("the-long-dark", 1920) == ordinary
    assert Art(1, tmp_path, painter="caller").gallery.backdrop("the-long-dark", 3840).name not in (None, ordinary.name)


def test_the_cache_drops_its_oldest_files_past_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "LIMIT_BYTES", 250)
    for name in "abcd":
        Store(tmp_path).write(name, b"x" * 100)
        time.sleep(0.02)
    assert [name for name in "abcd" if Store(tmp_path).read(name)] == ["b", "c", "d"]


class Errand(NamedTuple):
    name: str

    def make(self):
        return self.name.encode() if self.name != "broken" else 1 / 0


@pytest.fixture
def no_processes(monkeypatch):
    def refuse(process):
        time.sleep(0.1)  # while the orders come in
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)


def test_the_newest_urgent_order_goes_first_and_none_is_lost_to_a_failure(no_processes):
    made = []
    with closing(Worker(lambda errand, result: made.append(result))) as worker:
        for name, urgent in (("deck", False), ("broken", False), ("hand", False), ("table", True), ("hand", True)):
            worker.order(Errand(name), urgent)
        worker.wait(10)
    assert made == [b"hand", b"table", b"deck", None]


@pytest.mark.parametrize("quitting", [False, True])
def test_a_process_that_does_not_start_is_reported_unless_the_program_is_ending(
    no_processes, monkeypatch, caplog, quitting
):
    monkeypatch.setattr("game.ui.art.worker.is_exiting", lambda: quitting)
    with closing(Worker(lambda errand, result: None)) as worker:
        worker.order(Errand("hand"), True)
        worker.wait(10)
    assert ("Could not start" in caplog.text) != quitting
