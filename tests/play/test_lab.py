import multiprocessing
from dataclasses import replace

import pytest

from game.content import library
from game.engine.rules.setup import SetupError
from game.play.lab import Lab, results
from game.play.trials import Report, Result, Trial, compare, play_trial, wilson_interval

PASSAGE = "passage-through-mirkwood"
STRONG, WEAK = (Trial(PASSAGE, (library().decks[slug],)) for slug in ("shieldmaiden-and-axe", "core-tactics"))


def report(*won):
    return Report([Result(seed, bool(win), "Why.", "Stage", 1, 1, 0.0) for seed, win in enumerate(won)])


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's worked example
    assert wilson_interval(0, 20) == pytest.approx((0.0, 0.1611), abs=1e-4)
    assert wilson_interval(20, 20)[1] == 1


def test_decks_are_compared_seed_by_seed():
    assert not compare(report(1, 0, 1), report(1, 1, 1)).is_clear
    difference = compare(report(*[0] * 10, *[1] * 10), report(*[1] * 20))
    assert (difference.games, difference.gain, difference.is_clear) == (20, 0.5, True)
    assert report(0, 0, 1).defeats == [("Stage: Why.", 2)]


def test_the_lab_gives_the_same_results_as_playing_here():
    lab = Lab([STRONG, WEAK], games=4, first_seed=7, jobs=2)
    lab.wait()
    assert (lab.played, lab.total, lab.problem, lab.difference.games) == (8, 8, "", 4)
    for trial, found in zip((STRONG, WEAK), lab.reports, strict=True):
        assert sorted(result[:-1] for result in found.results) == [
            play_trial(trial, seed)[:-1] for seed in range(7, 11)
        ]


def test_cancelling_stops_the_processes():
    before = set(multiprocessing.active_children())
    lab = Lab([STRONG], games=100_000, jobs=1)
    lab.cancel()
    lab.wait()
    assert not lab.running and lab.played < lab.total
    assert set(multiprocessing.active_children()) <= before


def test_decks_that_cannot_be_set_up_are_refused_at_once():
    with pytest.raises(SetupError, match="unique"):
        Lab([Trial(PASSAGE, STRONG.decks * 2)], games=1)


def test_each_of_many_games_is_played_once_and_counted_for_its_own_trial():
    quick = [replace(trial, bot="random") for trial in (STRONG, WEAK)]
    found = sorted((number, result[:-1]) for number, result in results(quick, range(40), jobs=2))
    assert found == [(number, play_trial(quick[number], seed)[:-1]) for number in (0, 1) for seed in range(40)]
