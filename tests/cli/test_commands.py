import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import game
from game.content import library
from game.storage.settings import Settings, save_settings
from game.storage.shelf import latest_autosave
from tests.play.playing import MIRKWOOD, play, start

GAME = ("--scenario", MIRKWOOD, "--deck", "core-leadership")


def test_cards_lists_faces_under_the_references_field_names(run):
    status, out, _ = run("cards", "--json")
    cards = {card["code"]: card for card in json.loads(out)}
    assert (status, cards.keys()) == (0, library().cards.keys())
    aragorn = {"name": "Aragorn", "type": "hero", "sphere": "leadership", "unique": True, "cost": None, "attack": 3}
    assert aragorn.items() <= cards["01001"].items()
    assert "Response" in cards["01001"]["text"]
    assert [code for code, card in cards.items() if "*" in f"{card['text']}{card['back_text']}{card['shadow']}"] == []


def test_cards_finds_words_whatever_their_case_or_accents(run):
    assert "01007  Éowyn" in run("cards", "EOWYN")[1]
    assert [card["name"] for card in json.loads(run("cards", "dwarven", "axe", "--json")[1])] == ["Dwarven Axe"]
    assert run("cards", "balrog", "sandwich", "--json")[:2] == (0, "[]\n")


def test_scenarios_lists_the_encounter_cards_of_both_modes(run):
    mirkwood = json.loads(run("scenarios", "--json")[1])[0]
    copies = [sum(card[mode] for card in mirkwood["encounter_cards"]) for mode in ("normal", "easy")]
    assert (mirkwood["slug"], mirkwood["difficulty"], copies) == (MIRKWOOD, 1, [36, 27])
    assert "Passage Through Mirkwood" in run("scenarios")[1]


def test_records_lists_finished_games(run):
    assert run("records", "--json") == (0, "[]\n", "")
    session = play(start(seed=9, keep=True), 8)
    session.concede()
    session.close()
    (record,) = json.loads(run("records", "--json")[1])
    wanted = {"scenario": MIRKWOOD, "won": False, "score": None, "rounds": session.game.round, "seed": 9}
    assert wanted.items() <= record.items()
    assert MIRKWOOD in run("records")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("dance",), "dance"),
        (("play",), "--scenario"),
        (("play", "--scenario", "passage-thru-mirkwood", "--deck", "core-lore"), f"Did you mean {MIRKWOOD}"),
        (("play", "--scenario", MIRKWOOD), "--deck"),
        (("play", "--scenario", MIRKWOOD, "--deck", "no-such-deck"), "no-such-deck"),
        (("play", *GAME, "--deck", "core-leadership"), "Aragorn"),
        (("play", *GAME, "--seed", "lucky"), "--seed"),
        (("play", *GAME, "--size", "big"), "1920x1080"),
        (("play", *GAME, "--size", "99999x99999"), "7680x4320"),
        (("play", "--load", "no-such-save.json"), "no-such-save.json"),
        (("play", *GAME, "--load", "evening"), "--load"),
        (("screenshot", "no/such/folder.png", *GAME), "no folder"),
        (("screenshot", "table.png", *GAME, "--round", "-1"), "--round"),
        (("screenshot", "evening.json", "--load", "evening.json"), ".png"),
        (("--size", "800x600", "play", *GAME), "after “play”"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_cause(run, home, arguments, cause):
    status, out, err = run(*arguments)
    assert (status != 0, out, err.count("\n")) == (True, "", 1)
    assert cause in err
    assert not home.exists()


def test_a_damaged_save_names_the_last_good_autosave(run, tmp_path):
    play(start(keep=True), 5).close()
    (tmp_path / "bad.json").write_text("{")
    assert str(latest_autosave()) in run("play", "--load", tmp_path / "bad.json")[2]


def test_an_unexpected_error_names_its_report(run, home, monkeypatch):
    monkeypatch.setattr("game.storage.records.read_records_and_damage", lambda: 1 / 0)
    status, _, err = run("records")
    assert (status, str(next((home / "reports").iterdir())) in err, "Traceback" in err) == (1, True, False)


def without_display(*arguments):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL_" not in key}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    root = Path(game.__file__).parent.parent
    return subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [(), ("play", *GAME)])
def test_with_no_display_the_game_names_the_commands_that_work_and_starts_no_game(arguments):
    result = without_display(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "no display" in result.stderr
    assert "screenshot" in result.stderr
    assert latest_autosave() is None


def test_a_screenshot_needs_no_display_and_keeps_no_game(tmp_path):
    result = without_display(
        "screenshot", tmp_path / "table.png", *GAME, "--seed", 1, "--round", 99, "--size", "640x360"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    with Image.open(tmp_path / "table.png") as picture:
        assert picture.size == (640, 360)
        assert len(picture.convert("RGB").getcolors(640 * 360)) > 1000
    assert latest_autosave() is None


def test_a_screenshot_shows_the_players_own_pictures_or_says_why_not(run, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.art.paint.job.Job.make", lambda job: None)  # ours would take seconds
    scans, shot, magenta = tmp_path / "scans", tmp_path / "table.png", (255, 0, 255)
    save_settings(Settings(picture_folder=str(scans)))
    status, _, err = run("screenshot", shot, *GAME, "--size", "640x360")
    assert (status, f"no folder or image pack at {scans}" in err) == (0, True)
    scans.mkdir()
    Image.new("RGB", (143, 200), magenta).save(scans / f"{library().decks[GAME[-1]].heroes[0]}.png")
    assert run("screenshot", shot, *GAME, "--round", 1, "--size", "640x360") == (0, "", "")
    with Image.open(shot) as picture:
        colours = picture.convert("RGB").getcolors(640 * 360)
    assert sum(count for count, colour in colours if colour == pytest.approx(magenta, abs=12)) > 100
