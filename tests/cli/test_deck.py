import json
from functools import partial

import pytest

LIST = "Axes\n\nHeroes\nGimli (Core)\nThalin (Core)\n\nFeint (Core) x3\n"


@pytest.fixture
def run(run, tmp_path, monkeypatch):
    """The `deck` command, in a folder with some lists."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "axes.txt").write_text(LIST + "Sideboard\nBeorn (Core)")
    (tmp_path / "later.txt").write_text(LIST + "Gandalf (OHaUH) x2")
    (tmp_path / "empty.txt").touch()
    return partial(run, "deck")


def test_a_casual_deck_can_be_played(run):
    result = run("axes.txt", "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["casual"], found["problems"]) == (0, True, [])
    assert (found["name"], found["heroes"], found["cards"]) == ("Axes", ["01004", "01006"], {"01034": 3})


def test_a_deck_that_cannot_be_played_exits_1_and_is_still_printed(run):
    result = run("later.txt")
    assert result.exit_code == 1
    assert "3x Feint (Core Set)" in result.stdout
    assert "2x Gandalf (OHaUH) is not in the game yet." in result.stdout
    assert json.loads(run("later.txt", "--json").stdout)["cards"] == {"01034": 3, "131010": 2}


def test_a_kept_deck_is_exported_by_name_and_reads_back_the_same(run):
    run("axes.txt", "--keep")
    assert run("axes", "--export", "out.o8d").exit_code == 0
    assert run("out.o8d", "--json").stdout == run("axes.txt", "--json").stdout


@pytest.mark.parametrize("arguments", [["empty.txt"], ["missing.txt"], ["."], ["axes.txt", "--export", "out.pdf"]])
def test_a_mistake_gets_one_line(run, arguments):
    result = run(*arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
