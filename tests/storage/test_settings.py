import json

import pytest

from game.storage.files import write_atomically
from game.storage.settings import SIZE_LIMIT, Settings, load_settings, save_settings, settings_path


def test_a_first_run_has_the_defaults_and_no_complaint():
    assert load_settings() == (Settings(), "")


def test_settings_are_kept():
    settings = Settings(volume=0.2, stops={"quest", "6.2"}, responses={"01001": "never"}, picture_folder="Bilder/Éowyn")
    save_settings(settings)
    assert load_settings() == (settings, "")


def test_a_file_saved_by_notepad_reads_like_a_clean_one():
    write_atomically(settings_path(), '{\r\n"volume": 0.1\r\n}\r\n'.encode("utf-8-sig"))
    assert load_settings() == (Settings(volume=0.1), "")


def test_one_bad_value_costs_only_that_setting():
    write_atomically(settings_path(), b'{"volume": 11, "full_screen": true}')
    settings, problem = load_settings()
    assert settings == Settings(full_screen=True)
    assert "volume" in problem


@pytest.mark.parametrize("data", [b"", b'{"volume": ', b"[]", b"\xff\xfe"])
def test_a_damaged_file_is_reported_and_outlives_the_next_change(data):
    write_atomically(settings_path(), data)
    settings, problem = load_settings()
    assert (settings, "damaged" in problem) == (Settings(), True)
    save_settings(settings)
    assert settings_path().with_suffix(".damaged.json").read_bytes() == data


def test_a_huge_file_is_refused():
    write_atomically(settings_path(), b" " * (SIZE_LIMIT + 1))
    assert "limit" in load_settings()[1]


def test_the_settings_of_a_later_release_are_carried_along():
    write_atomically(settings_path(), b'{"holograms": true}')
    save_settings(load_settings()[0])
    assert json.loads(settings_path().read_bytes())["holograms"] is True


def typed_stops(*stops):
    write_atomically(settings_path(), json.dumps({"stops": stops, "volume": 0.1}).encode())
    return load_settings()


@pytest.mark.parametrize(
    ("typed", "stop"),
    [
        *[(typed, "quest") for typed in (" Quest", "quest.", "The Quest phase", "qeust", "questing")],
        ("resources", "resource"),
        ("planning", "planning"),
        ("6.4B", "6.4b"),
        ("Step 3,3.", "3.3"),
        ("After staging", "3.3"),
    ],
)
def test_a_stop_typed_by_hand_is_read_if_it_can_mean_only_one(typed, stop):
    assert typed_stops(typed) == (Settings(stops={stop}, volume=0.1), "")


@pytest.mark.parametrize("typed", ["6.4", "6.4.4", "33", "staging", "quest, combat", ""])
def test_any_other_stop_is_named_and_costs_no_other_setting(typed):
    settings, problem = typed_stops(typed, "travel")
    assert settings == Settings(stops={"travel"}, volume=0.1)
    assert f"“{typed}”" in problem
    assert settings_path().with_suffix(".damaged.json").exists()
