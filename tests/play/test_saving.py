import json
import random

import pytest

from game import load_game, new_game, save_game
from game.content import library
from game.engine import snapshot
from game.play.crash import report_crash
from game.play.saving import REWOUND
from game.storage.files import StorageError
from game.storage.saves import SIZE_LIMIT
from game.storage.sealing import sealed
from game.storage.shelf import delete_save, find_save, list_saves, named_save_path, saves_folder
from tests.play.make_saves import SAVED
from tests.play.playing import MIRKWOOD, load, move, play, start, table


@pytest.mark.parametrize("seed", range(3))
def test_a_save_reopens_at_the_very_same_prompt_and_changes_nothing_that_follows(seed):
    players, scenario = 1 + seed, list(library().scenarios)[seed]
    straight, reopened = start(players, seed, scenario), start(players, seed, scenario)
    chances = random.Random(seed), random.Random(seed)
    kinds = set()
    for _ in range(60):
        if straight.prompt:
            kinds.add(straight.prompt.kind)
            move(straight, chances[0])
            move(reopened, chances[1])
            reopened = load(reopened.save_as("again"))
            assert table(reopened) == table(straight)
    assert {"commit", "defend"} <= kinds


def test_the_python_names_save_and_load_a_game(tmp_path):
    game = new_game(MIRKWOOD, ["core-leadership"], seed=7)
    for _ in range(30):
        game.choose(game.decision.options[-1])
    save_game(game, tmp_path / "evening.json")
    assert load_game(str(tmp_path / "evening.json")).view(0) == game.view(0)
    assert load(tmp_path / "evening.json").game.decision == game.decision


@pytest.fixture
def saved():
    return play(start(), 15).save_as("Éowyn's evening")


def resealed(data, change):
    fields = json.loads(data)
    del fields["checksum"]
    change(fields)
    return sealed(fields)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data.replace(b'"threat":[', b'"threat":[1', 1), "checksum"),
        (lambda data: b"\x80\x04\x95 a pickle", "not a saved game"),
        (lambda data: b'{"heroes": {}}', "not a saved game"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "newer release"),
        (lambda data: resealed(data, lambda save: save["status"].update(position=999)), "position"),
        (lambda data: resealed(data, lambda save: save["status"].update(seats=[])), "seat"),
        (lambda data: resealed(data, lambda save: save["steps"].pop(0)), "damaged|cannot be opened"),
        (lambda data: resealed(data, lambda save: save["steps"][0]["change"][0].update(scenario="moria")), "moria"),
        (lambda data: resealed(data, lambda save: save["steps"][0]["change"][0].update(tokens=[])), "damaged|fit"),
    ],
)
def test_a_bad_save_gets_a_clear_message_and_is_left_untouched(saved, spoil, cause):
    spoiled = spoil(saved.read_bytes())
    saved.write_bytes(spoiled)
    with pytest.raises(StorageError, match=cause):
        load(saved, keep=True)
    assert saved.read_bytes() == spoiled
    assert [save.path for save in list_saves()] == [saved]


def test_a_save_past_the_limit_is_refused(saved):
    with saved.open("r+b") as file:
        file.truncate(SIZE_LIMIT + 1)
    with pytest.raises(StorageError, match="limit of 64 MB"):
        load(saved)


def test_a_save_that_an_editor_has_laid_out_anew_still_opens(saved):
    before = table(load(saved))
    text = json.dumps(json.loads(saved.read_bytes()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    saved.write_bytes(text.encode("utf-8-sig"))
    assert table(load(saved)) == before


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b:c*?", "  ", "指輪" * 200])
def test_any_name_stays_text_and_stays_in_the_folder(name):
    path = start().save_as(name, b"picture")
    (listed,) = list_saves()
    assert (path.parent, listed.name, listed.picture.read_bytes()) == (saves_folder(), name, b"picture")
    assert find_save(name) == path
    delete_save(path)
    assert list(saves_folder().iterdir()) == []


def test_names_share_a_file_only_if_they_differ_in_case_or_spacing():
    assert named_save_path("Éowyn  wins") == named_save_path("e\u0301owyn wins ")
    assert named_save_path("Won!") != named_save_path("Won?")


def inside_an_ability():
    for seed in range(20):
        session, chance = start(2, seed), random.Random(seed)
        while session.prompt:
            if not session.game.at_rest and session.game.round > 1:
                return session
            move(session, chance)
    raise AssertionError("no game stopped inside an ability")


def test_a_save_inside_an_ability_that_a_release_changed_opens_just_before_it(monkeypatch):
    session = inside_an_ability()
    path = session.save_as("mid-ability")
    monkeypatch.setattr(snapshot, "fingerprint", lambda node: "changed")
    reopened = load(path)
    assert reopened.take_notices() == [REWOUND]
    assert reopened.game.at_rest
    assert reopened.game.round == session.game.round
    with pytest.warns(UserWarning, match="changed"):
        assert load_game(path).at_rest
    assert len(play(reopened, 20).log) > len(session.log)


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.json*")), ids=lambda path: path.name)
def test_the_saves_of_every_release_open_undo_and_play_on(path):
    session = load(path)
    told = len(session.log)
    assert told > 20
    while session.can_undo:
        session.undo()
    assert session.prompt.kind == "mulligan"
    session = load(path)
    if session.outcome:
        session.seek(session.length // 2)
    assert play(session, 2000).outcome


def test_an_unexpected_error_leaves_a_save_and_a_report_and_says_where(home):
    session = play(start(), 15)
    message = report_crash(ZeroDivisionError("the Balrog"), session)
    (save,), (report,) = list_saves(), (home / "reports").iterdir()
    assert str(save.path) in message
    assert str(report) in message
    assert "ZeroDivisionError: the Balrog" in report.read_text(encoding="utf-8")
    assert table(load(save.path)) == table(session)


def test_an_error_with_nowhere_to_write_is_still_told(home):
    home.write_text("a file, where the folder should be")
    assert "the Balrog" in report_crash(ZeroDivisionError("the Balrog"), start())


def test_a_game_saved_from_python_inside_a_changed_ability_opens_just_before_it(monkeypatch, tmp_path):
    game, chance = new_game("passage-through-mirkwood", ["core-spirit"], seed=1), random.Random(1)
    while game.at_rest:
        before = game.view(0)
        game.choose(chance.choice(game.decision.options))
    save_game(game, tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").view(0) == game.view(0)
    monkeypatch.setattr(snapshot, "fingerprint", lambda node: "changed")
    with pytest.warns(UserWarning, match="just before that ability"):
        assert load_game(tmp_path / "game.json").view(0) == before


@pytest.mark.parametrize("at_work", [lambda game: game.state.lasting, lambda game: game.decision.kind == "response"])
def test_a_game_saved_from_python_outlives_a_change_to_a_lasting_effect_or_a_waiting_response(
    monkeypatch, tmp_path, at_work
):
    game, chance = new_game(MIRKWOOD, ["core-leadership", "core-spirit"], seed=1), random.Random(1)
    for _ in range(2):
        game.choose(chance.choice(game.decision.options))
        while not (game.at_rest and at_work(game)):
            game.choose(chance.choice(game.decision.options))
    save_game(game, tmp_path / "game.json")
    monkeypatch.setattr(snapshot, "fingerprint", lambda node: "changed")
    with pytest.warns(UserWarning, match="just before that ability"):
        reopened = load_game(tmp_path / "game.json")
    assert reopened.round == game.round
    assert not at_work(reopened)
