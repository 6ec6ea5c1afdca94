import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

import game
from game.content import library
from game.play.lab import CAVEAT
from game.play.trials import Trial, play_trial, wilson_interval

PASSAGE = "passage-through-mirkwood"
STRONG = Trial(PASSAGE, (library().decks["shieldmaiden-and-axe"],))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@pytest.fixture
def simulate(run):
    return partial(run, "simulate", "--scenario", PASSAGE, "--deck", "shieldmaiden-and-axe", "--jobs", "1")


def test_simulate_prints_totals_of_seeds_counting_up(simulate):
    status, out, _ = simulate("--games", "3", "--seed", "10", "--json")
    totals, games = json.loads(out), [play_trial(STRONG, seed) for seed in (10, 11, 12)]
    assert (status, totals["games"], totals["wins"]) == (0, 3, sum(game.won for game in games))
    assert (totals["rounds"], totals["decisions"]) == (sum(g.rounds for g in games), sum(g.decisions for g in games))
    assert totals["interval"] == list(wilson_interval(totals["wins"], 3))


def test_simulate_compares_two_decks_and_says_whose_results_they_are(simulate):
    _, out, _ = simulate("--games", "2", "--versus", "core-tactics")
    assert "On the same 2 seeds Tactics starter" in out and CAVEAT in out


@pytest.mark.parametrize("mistake", [("--games", "0"), ("--bot", "oracle"), ("--versus", "no-such-deck")])
def test_simulate_refuses_a_mistake_in_one_line(simulate, mistake):
    status, out, err = simulate(*mistake)
    assert status != 0 and out == "" and err.count("\n") == 1


@contextmanager
def long_run():
    """In a process group of its own, as a shell starts it."""
    code = "import signal, game.cli; signal.signal(signal.SIGINT, signal.default_int_handler); game.cli.main()"
    options = ["--scenario", PASSAGE, "--deck", "core-lore", "--games", "1000000", "--jobs", "2", "--json"]
    with subprocess.Popen(
        [sys.executable, "-c", code, "simulate", *options],
        cwd=Path(game.__file__).parent.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as run:
        try:
            yield run
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


def workers(run):
    children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
    return [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def wait_for_progress(run):
    shown = b""
    while not re.search(rb"[1-9][0-9]*/1000000", shown):
        more = run.stderr.read1()
        assert more, shown
        shown += more


@on_linux
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_worker():
    with long_run() as run:
        wait_for_progress(run)
        pids = workers(run)
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=60)
        assert [Path(f"/proc/{pid}").exists() for pid in pids] == [False, False]
    assert (run.returncode, b"Traceback" in err) == (130, False)
    assert 0 < json.loads(out)["games"] < 1_000_000


@on_linux
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting():
    with long_run() as run:
        while len(pids := workers(run)) < 2:
            time.sleep(0.005)
        for pid in pids:
            os.kill(pid, signal.SIGINT)
        wait_for_progress(run)
        assert workers(run) == pids


@on_linux
def test_the_workers_have_the_priority_that_the_command_was_given():
    with long_run() as run:
        wait_for_progress(run)
        assert {os.getpriority(os.PRIO_PROCESS, pid) for pid in (run.pid, *workers(run))} == {os.nice(0)}


@on_linux
def test_a_worker_that_dies_costs_none_of_the_finished_games():
    with long_run() as run:
        wait_for_progress(run)
        os.kill(workers(run)[0], signal.SIGKILL)
        out, err = run.communicate(timeout=60)
    assert (run.returncode, json.loads(out)["games"] > 0) == (1, True)
    assert err.endswith(b"The games stopped early. The bot's process has stopped.\n")
