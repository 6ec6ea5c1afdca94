from functools import partial
from types import SimpleNamespace

import pytest

from game.play.fast_forward import play_to_round
from game.play.review import Point, Review
from game.storage.records import add_record, records_path
from game.storage.seats import Seat
from game.storage.shelf import list_saves
from game.ui.table.replay import ReplayScreen
from tests.support.records import read_records
from tests.support.waiting import eventually
from tests.ui.screens.visiting import concede, menu, pause, table, toasts, win, write_records


def test_a_victory_shows_each_term_of_the_score(ui):
    win(ui)
    texts = ui.texts()
    shown = {label: texts[texts.index(label) + 1] for label in ("Final threat", "Damage on heroes", "Score")}
    assert shown == {"Final threat": "30", "Damage on heroes": "2", "Score": "32"}
    assert "Your best on this quest" in texts


def test_after_a_victory_the_same_company_is_offered_the_next_quest(ui):
    decks = list(win(ui).session.game.decks)
    ui.key("space")
    assert (ui.top.company.scenario.slug, ui.top.company.decks) == ("journey-along-the-anduin", decks)


def test_conceding_asks_first_and_is_recorded_as_a_defeat(ui):
    at = pause(ui)
    ui.click("Concede")
    ui.key("space")
    assert at.session.outcome is None
    concede(ui).session.close()
    assert [record.won for record in read_records()] == [False]


@pytest.mark.parametrize("over", [True, False])
@pytest.mark.parametrize(("way", "same_deal"), [("Retry this deal", True), ("New shuffle", False)])
def test_starting_again_keeps_the_decks_and_seats(ui, monkeypatch, over, way, same_deal):
    monkeypatch.setattr("game.play.session.new_seed", lambda: 8)
    old = (concede if over else pause)(ui, 2).session
    ui.click(way)
    if not over:
        ui.click("Start again")
    new = ui.top.session
    assert new is not old and (new.seats, new.game.decks) == (old.seats, old.game.decks)
    assert (new.view(0) == old.view(0)) == same_deal


def test_a_record_is_replayed_from_its_start_and_its_deal_played_again(ui):
    at = pause(ui)
    ui.key("escape", "space", "space", "m")
    ui.click("Concede")
    ui.click("Concede")
    menu(ui)
    ui.click("Records")
    ui.key("space")
    assert isinstance(ui.top, ReplayScreen) and ui.top.session.position == 0 < ui.top.session.length - 1
    ui.key("escape")
    ui.steer_to("Play this deal again")
    ui.key("return", "space")
    assert (ui.top.session.game.seed, list(ui.top.session.game.decks)) == (7, list(at.session.game.decks))


def test_the_chart_marks_the_turning_point_and_a_round_is_played_on_from(ui, monkeypatch):
    monkeypatch.setattr("game.ui.screens.end.Review", partial(Review, games=2))
    at = table(ui)
    play_to_round(at.session, 3)
    at.session.concede()
    at.refresh()
    eventually(lambda: any("Choose a round" in text for text in ui.texts()), partial(ui.step, 1))
    rounds = {point.round: mark for point, mark in ui.top.chart.rounds.items()}
    assert list(rounds) == [1, 2, 3] and ui.text_faults() == []
    ui.steer_to(rounds[2], pad=0)
    ui.pad("a")
    session = ui.top.session
    assert (session.game.round, session.outcome, session.marks) == (2, None, {"taken over"})
    session.close()
    assert [(record.won, record.rounds) for record in read_records()] == [(False, 3)]
    assert [save.round for save in list_saves()] == [2]


def test_a_game_whose_chance_never_moved_has_no_turning_point(ui):
    class Hopeless(Review):
        running, total, _won = False, 3, False
        points = tuple(Point(number + 1, number, 0.0) for number in range(3))

    concede(ui)
    ui.top.chart.show(object.__new__(Hopeless))
    assert ui.find("No turning point") and len(ui.top.chart.rounds) == 2 and ui.text_faults() == []


@pytest.mark.parametrize("rounds", [0, 1, 19, 20, 21, 60])
def test_the_chart_of_a_game_of_any_length_can_be_read(ui, rounds):
    concede(ui)
    points = [Point(number + 1, number, number % 3 / 2) for number in range(rounds + 1)]
    ui.top.chart.show(
        SimpleNamespace(running=False, points=points, total=len(points), turning_point=0 if rounds else None)
    )
    assert len(ui.top.chart.rounds) == rounds and ui.text_faults() == []


def test_a_long_history_builds_only_the_rows_in_sight_and_can_be_walked_and_sorted(ui):
    write_records(300)
    menu(ui)
    ui.click("Records")
    assert ui.find("300 games, 150 won") and len(ui.top.rows.content.children) < 20
    ui.pad(*["dpad_down"] * 15, "rightshoulder")
    assert ui.top.chosen.record.seed == 299 - 25
    ui.pad("dpad_right", "dpad_left")
    assert ui.top.chosen.record.seed == 299 - 25
    ui.click("Newest first")
    assert ui.top.chosen.record.score == 100
    ui.click("Every quest")
    assert len({record.scenario for record in ui.top.rows.items}) == 1


def test_a_missing_replay_and_an_unreadable_line_are_reported(ui):
    write_records(1)
    records_path().write_text(records_path().read_text("utf-8") + "\nnonsense", "utf-8")
    menu(ui)
    ui.click("Records")
    assert "could not be read" in toasts(ui)
    ui.key("space")
    assert ui.find("This game cannot be opened")


def test_the_tally_keeps_the_games_of_bots_apart(ui):
    write_records(2)
    add_record(read_records()[1].model_copy(update={"id": "b" * 32, "seats": (Seat(name="Sam", bot="rules"),)}))
    menu(ui)
    ui.click("Records")
    assert ui.find("2 games, 1 won · 1 bot game") and ui.find("bots only") and ui.text_faults() == []
