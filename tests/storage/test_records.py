import uuid
from concurrent.futures import ThreadPoolExecutor

from game.engine.facts import Options
from game.storage.records import Record, RecordedDeck, add_record, read_records_and_damage, records_path
from game.storage.seats import Seat
from tests.support.records import read_records


def record(score=None, scenario="passage-through-mirkwood", **fields):
    usual = {
        "id": uuid.uuid4().hex,
        "decks": (RecordedDeck(name="Line\nbreak\u2028too", heroes=("01001",)),),
        "seats": (Seat(name="Éowyn"),),
        "options": Options(),
    }
    return Record(scenario=scenario, won=score is not None, score=score, rounds=7, seed=1, **usual | fields)


def test_records_come_back_newest_first():
    assert read_records() == []
    games = [record(120), record(), record(90)]
    for game in games:
        add_record(game)
    assert read_records() == games[::-1]


def test_a_write_that_was_cut_short_spoils_no_other_record():
    first, cut, last = record(1), record(2), record(3)
    add_record(first)
    add_record(cut)
    records_path().write_bytes(records_path().read_bytes()[:-30])
    add_record(last)
    assert read_records_and_damage() == ([last, first], 1)


def test_a_game_that_ends_again_after_an_undo_counts_once():
    lost = record()
    won = record(100, id=lost.id)
    add_record(lost)
    add_record(won)
    assert read_records() == [won]


def test_copies_that_finish_at_once_lose_no_record():
    games = [record(score) for score in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_record, games))
    assert {game.id for game in read_records()} == {game.id for game in games}
