"""`lotr-table simulate`: the deck lab without a window."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from game.cli.options import game_options, json_option, print_json, resolve_game

if TYPE_CHECKING:
    from game.play.trials import Difference, Report, Trial

MOST_GAMES = 1_000_000
MOST_JOBS = 60
MOST_PLAYOUTS = 100_000
_CAUSES_SHOWN = 5


@click.command()
@game_options
@click.option("--bot", type=click.Choice(["random", "rules", "search"]), default="rules", show_default=True)
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=100, show_default=True, metavar="N")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Games at once.  [default: all cores]")
@click.option("--playouts", type=click.IntRange(1, MOST_PLAYOUTS), metavar="N", help="The search bot's, per decision.")
@click.option("--versus", metavar="DECK", help="Play the same seeds again with this deck in the first seat.")
@json_option
def simulate(
    scenario: str | None,
    decks: Sequence[str],
    seed: int | None,
    easy: bool,
    bot: str,
    games: int,
    jobs: int | None,
    playouts: int | None,
    versus: str | None,
    as_json: bool,
) -> None:
    """Let a bot play every seat, on seeds counting up from --seed (or 0). Ctrl+C reports the games so far."""
    from game.bots.search import Budget
    from game.engine.facts import Options
    from game.play.decks import find_deck
    from game.play.lab import CAVEAT
    from game.play.processes import cores
    from game.play.trials import Trial, compare

    slug, found = resolve_game(scenario, decks)
    trials = [Trial(slug, tuple(found), bot, Options(easy=easy), Budget(playouts))]
    if versus is not None:
        trials.append(replace(trials[0], decks=(find_deck(versus), *found[1:])))
    seeds = range(seed or 0, (seed or 0) + games)
    for trial in trials:
        trial.start(seeds[0])  # so that decks which cannot be set up are refused before any work
    reports, stop = _play(trials, seeds, min(jobs or cores(), games * len(trials)))
    if stop and not any(report.games for report in reports):
        raise stop
    difference = compare(*reports) if versus is not None else None
    if as_json:
        second = {"versus": _totals(reports[1]) | {"difference": difference._asdict()}} if difference else {}
        print_json(_totals(reports[0]) | second)
    else:
        for trial, report in zip(trials, reports, strict=True):
            _print_report(trial, report)
        if difference:
            _print_difference(trials[1], difference)
        click.echo(CAVEAT)
    if stop:
        raise stop


def _play(trials: Sequence[Trial], seeds: range, jobs: int) -> tuple[list[Report], Exception | None]:
    """The games that were finished, and what to raise if they were cut short."""
    from contextlib import closing

    from tqdm import tqdm

    from game.play.lab import results
    from game.play.processes import WorkFailed
    from game.play.trials import Report, Result, play_trial

    found: list[list[Result]] = [[] for _ in trials]
    here = ((number, play_trial(trial, seed)) for seed in seeds for number, trial in enumerate(trials))
    coming = here if jobs == 1 else results(trials, seeds, jobs, niceness=0)  # there is no window to give way to
    stop: Exception | None = None
    try:
        with closing(coming), tqdm(coming, total=len(trials) * len(seeds), unit="game", leave=False) as progress:
            for number, result in progress:
                found[number].append(result)
    except KeyboardInterrupt:
        stop = click.Abort()
    except WorkFailed as failure:
        stop = click.ClickException(f"The games stopped early. {failure}")
    return [Report(each) for each in found], stop


def _totals(report: Report) -> dict[str, object]:
    return {
        "games": report.games,
        "wins": report.wins,
        "decisions": sum(result.decisions for result in report.results),
        "rounds": sum(result.rounds for result in report.results),
        "cpu_seconds": round(sum(result.cpu_seconds for result in report.results), 4),
        "interval": report.interval,
        "defeats": dict(report.defeats),
    }


def _print_report(trial: Trial, report: Report) -> None:
    low, high = report.interval
    click.echo(
        f"{' + '.join(deck.name for deck in trial.decks)}: the {trial.bot} bot won {report.wins} of {report.games}, "
        f"{report.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})."
    )
    for cause, count in report.defeats[:_CAUSES_SHOWN]:
        click.echo(f"{count:>8} lost at {cause}")


def _print_difference(trial: Trial, difference: Difference) -> None:
    low, high = difference.interval
    verdict = "a clear difference" if difference.is_clear else "which may be chance"
    click.echo(
        f"On the same {difference.games} seeds {trial.decks[0].name} is at {difference.gain * 100:+.1f} points "
        f"(95% interval {low * 100:+.1f} to {high * 100:+.1f}), {verdict}."
    )
