import errno
import itertools
import multiprocessing
import os
import random
import threading
import time

import pytest

from game.content import library
from game.play.recovery import last_good_autosave
from game.storage.files import StorageError
from game.storage.shelf import autosaves, describe_save, latest_autosave, list_saves, named_save_path
from tests.play.playing import MIRKWOOD, load, move, play, start, table
from tests.support.records import read_records

KILLS = 200


def kept(moves=15, **more):
    session = play(start(keep=True, **more), moves)
    session.close()
    return session


def test_continue_opens_the_game_as_it_stood_after_every_input():
    session, chance = start(2, keep=True), random.Random(0)
    for turn in range(40):
        session.undo() if turn % 7 == 6 else move(session, chance)
        session.close()
        assert table(load(latest_autosave())) == table(session)
    (listed,) = list_saves()
    assert (listed.auto, listed.scenario, listed.round) == (True, MIRKWOOD, session.game.round)


def test_an_autosave_only_appends_and_its_lines_do_not_grow_with_the_game():
    session = kept(40, players=4)
    before = latest_autosave().read_bytes()
    play(session, 60).close()
    after = latest_autosave().read_bytes()
    assert after.startswith(before)
    early, late = ([len(line) for line in part.splitlines()[1:]] for part in (before, after[len(before) :]))
    assert sum(late) / len(late) < 2 * sum(early) / len(early)


def test_a_move_does_not_wait_for_the_disk(monkeypatch):
    disk_is_free = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_is_free.wait(30))
    session = play(start(keep=True), 10)
    assert latest_autosave() is None
    disk_is_free.set()
    session.close()
    assert table(load(latest_autosave())) == table(session)


def test_a_write_cut_short_at_any_byte_costs_only_the_last_click():
    session = kept()
    path, before = latest_autosave(), table(session)
    size = path.stat().st_size
    session.undo()
    session.close()
    data = path.read_bytes()
    for length in (*range(size, len(data) - 2, 41), len(data) - 2):
        path.write_bytes(data[:length])
        assert table(load(path)) == before


def test_a_damaged_autosave_is_left_alone_and_its_sound_part_offered():
    session = kept()
    path, sound = latest_autosave(), table(session)
    size = path.stat().st_size
    play(session, 5).close()
    data = path.read_bytes()
    damaged = data[: size + 20] + b"\0\0\0" + data[size + 23 :]
    path.write_bytes(damaged)
    with pytest.raises(StorageError, match="damaged"):
        load(path)
    offered = load(last_good_autosave(library()), keep=True)
    assert table(offered) == sound
    play(offered, 3).close()
    assert path.read_bytes() == damaged


def test_the_sitting_before_stands_in_for_an_autosave_that_is_ruined():
    first_sitting = table(kept())
    play(load(latest_autosave(), keep=True), 5).close()
    (path,) = autosaves()
    path.write_bytes(b"")
    assert table(load(last_good_autosave(library()))) == first_sitting


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_is_reported_once_and_play_goes_on(monkeypatch, fault):
    session = kept()

    def fail(_):
        raise OSError(fault, os.strerror(fault))

    with monkeypatch.context() as failing:
        failing.setattr(os, "fsync", fail)
        play(session, 5).close()
        (notice,) = session.take_notices()
        assert os.strerror(fault) in notice
        assert load(latest_autosave()).prompt
    play(session, 1).close()
    assert session.take_notices() == ["The game is being saved again."]
    assert table(load(latest_autosave())) == table(session)


def test_two_copies_that_continue_one_game_do_not_spoil_each_other():
    original = kept()
    copies = [original, load(latest_autosave(), keep=True), load(latest_autosave(), keep=True)]
    for turn, (seed, copy) in itertools.product(range(3), reversed(list(enumerate(copies)))):
        play(copy, 2, seed + 10 * turn).close()
    on_disk = [table(load(path)) for path in autosaves()]
    assert len(on_disk) == 3
    assert all(table(copy) in on_disk for copy in copies)


def test_a_finished_game_is_recorded_and_no_longer_offered_to_continue():
    session = kept(2000, seed=5)
    (record,) = read_records()
    assert (record.scenario, record.seed, record.rounds) == (MIRKWOOD, 5, session.game.round)
    assert (record.won, record.score) == (session.outcome.won, session.outcome.score)
    assert (record.decks[0].heroes, record.marks) == (session.game.decks[0].heroes, ("casual",))
    assert latest_autosave() is None


def test_a_replay_steps_through_the_game_and_can_be_taken_over():
    session, chance = start(keep=True), random.Random(0)
    stations = []
    while session.prompt:
        if not session.can_cancel and session.game.snapshot() not in stations:
            stations.append(session.game.snapshot())
        move(session, chance)
    session.close()
    (record,) = read_records()
    replay = load(record.replay)
    shown = [replay.seek(position) or replay.game.snapshot() for position in range(replay.length)]
    assert shown == [*stations, session.game.snapshot()]

    replay.seek(5)
    assert replay.position == 5
    taken = replay.take_over()
    taken.concede()
    taken.close()
    conceded, earlier = read_records()
    assert ("taken over" in conceded.marks, conceded.won, earlier) == (True, False, record)
    assert table(load(record.replay)) == table(session)


def test_a_game_that_is_not_kept_writes_nothing(home):
    play(start(), 2000).close()
    assert not home.exists()


def save_until_killed(path, saving):
    session = load(path, keep=True)
    saving.release()
    while True:
        session.redo() if session.can_redo else session.undo()
        session.save_as("evening")
        session.close()


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="200 spawns would take minutes")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_process_killed_at_any_moment_while_saving_leaves_good_saves():
    session = kept(6)
    session.save_as("evening")
    positions = [session.game.snapshot()]
    session.undo()
    positions.append(session.game.snapshot())
    session.redo()
    session.close()
    processes, chance = multiprocessing.get_context("fork"), random.Random(0)
    for _ in range(KILLS):
        saving = processes.Semaphore(0)
        child = processes.Process(target=save_until_killed, args=(latest_autosave(), saving))
        child.start()
        assert saving.acquire(timeout=60)
        time.sleep(chance.uniform(0, 0.02))
        child.kill()
        child.join()
        assert child.exitcode < 0
        assert load(latest_autosave()).game.snapshot() in positions
        assert load(named_save_path("evening")).game.snapshot() in positions


def test_leaving_saves_the_moves_that_a_full_disk_had_refused(monkeypatch):
    session = kept()

    def fail(*_):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as failing:
        failing.setattr("game.play.autosave.append", fail)
        failing.setattr("game.play.autosave.write_save", fail)
        play(session, 5).close()
    session.close()
    assert table(load(latest_autosave())) == table(session)


@pytest.mark.parametrize(
    ("name", "retyped"),
    [
        ("game.jsonl", bytes.strip),
        ("GAME.JSONL", lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")),
        ("game.json", lambda data: b"\n" + data),
        ("game.txt", bytes),
    ],
)
def test_an_autosave_opens_whatever_it_is_called_and_however_its_lines_end(tmp_path, name, retyped):
    session = kept()
    (tmp_path / name).write_bytes(retyped(latest_autosave().read_bytes()))
    assert table(load(tmp_path / name)) == table(session)
    assert describe_save(tmp_path / name).phase == session.game.state.phase


def test_the_list_of_saves_is_not_fooled_by_a_name_and_tells_of_a_save_that_was_cut_short():
    name = 'x","steps":[ "checksum":1}'
    path = play(start(), 15).save_as(name)
    assert (describe_save(path).name, describe_save(path).problem) == (name, "")
    path.write_bytes(path.read_bytes()[:-100])
    assert "damaged" in describe_save(path).problem


def test_no_save_is_written_that_would_be_too_large_to_open(monkeypatch):
    session = kept()
    monkeypatch.setattr("game.storage.saves.SIZE_LIMIT", latest_autosave().stat().st_size)
    for _ in range(10):
        session.undo()
        session.redo()
    session.close()
    assert (session.take_notices(), table(load(latest_autosave()))[0]) == ([], table(session)[0])
    play(session, 30).close()
    assert "limit" in session.take_notices()[0]
    assert load(latest_autosave()).prompt
