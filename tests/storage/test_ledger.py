from game.engine.facts import Legacy, Options
from game.storage import ledger as module
from game.storage.ledger import best_score, ledger
from game.storage.records import add_record, records_path
from game.storage.seats import Seat
from tests.storage.test_records import record
from tests.support.records import read_records

MIRKWOOD, ANDUIN = "passage-through-mirkwood", "journey-along-the-anduin"


def add(*records):
    for each in records:
        add_record(each)


def listed():
    return [entry.record for entry in ledger().entries()]


def test_read_in_stretches_it_lists_what_one_reading_does(monkeypatch):
    monkeypatch.setattr(module, "_STRETCH", 700)
    lost = record()
    add(lost, *map(record, range(8)), record(100, id=lost.id))
    records_path().write_bytes(b"\xef\xbb\xbf" + records_path().read_bytes().replace(b"\n", b"\r\n") + b"\n{\n")
    assert len(ledger().unread()) > 3
    ledger().read_on()
    add(record(5))
    assert listed() == read_records() and len(listed()) == 10
    assert ledger().problem().startswith("1 of the lines")


def test_only_what_was_added_is_read_again():
    add(record(120))
    (known,) = ledger().entries()
    add(record(90))
    assert ledger().entries()[1] is known and best_score(MIRKWOOD).score == 90
    assert not ledger().unread()


def test_a_file_that_was_changed_or_removed_is_read_anew():
    add(record(90), record(120))
    assert best_score(MIRKWOOD).score == 90
    records_path().write_bytes(records_path().read_bytes().split(b"\n")[-1])
    assert best_score(MIRKWOOD).score == 120
    records_path().unlink()
    assert listed() == []


def test_a_record_that_was_half_written_is_read_once_it_is_whole():
    add(record(90))
    whole = records_path().read_bytes()
    records_path().write_bytes(whole[:-30])
    assert listed() == []
    records_path().write_bytes(whole)
    assert (len(listed()), ledger().problem()) == (1, "")


def test_the_best_score_is_the_lowest_win_among_those_scored_alike():
    add(record(120), record(), record(0, ANDUIN), record(90), record(40, options=Options(score_rounds=False)))
    assert {slug: entry.record.score for slug, entry in ledger().best().items()} == {MIRKWOOD: 90, ANDUIN: 0}


def test_a_win_in_a_campaign_is_no_best_score():
    add(record(60, options=Options(legacy=Legacy(campaign="mirkwood-paths"))))
    assert best_score(MIRKWOOD) is None
    add(record(90))
    assert best_score(MIRKWOOD).score == 90


def test_a_game_of_bots_alone_is_listed_and_marked_but_is_no_best_score():
    bot, person = Seat(name="Sam", bot="rules"), Seat(name="Ann")
    add(record(60, seats=(bot, bot)))
    assert best_score(MIRKWOOD) is None and listed()[0].notes == ("bots only",)
    add(record(90, seats=(bot, person)))
    assert (best_score(MIRKWOOD).score, best_score(MIRKWOOD).notes) == (90, ())
