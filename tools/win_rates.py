"""`python -m tools.win_rates RESULTS` prints the table of win rates. Stop it at any time: it resumes from RESULTS."""

import json
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from game.content import library
from game.play.processes import cores
from game.play.trials import Report, Result, Trial, play_trial

CORE_DECKS = ("shieldmaiden-and-axe", "rangers-of-the-north", "elf-lords", "hammer-and-horse")
CORE_SEATS = {"passage-through-mirkwood": 1, "journey-along-the-anduin": 2, "escape-from-dol-guldur": 3}
MIRKWOOD_PAIR = ("riders-of-the-mark", "wings-of-the-north")
MORIA_PAIR = ("durins-folk", "the-ring-of-air")
FIRST_IN_MORIA = "into-the-pit"
BOTS = ("rules", "search")


class Match(NamedTuple):
    scenario: str
    bot: str
    seed: int


def decks_for(scenario: str, seed: int) -> tuple[str, ...]:
    """Alone, the four Core decks take turns by seed."""
    if seats := CORE_SEATS.get(scenario):
        return (CORE_DECKS[seed % len(CORE_DECKS)],) if seats == 1 else CORE_DECKS[:seats]
    scenarios = list(library().scenarios)
    return MIRKWOOD_PAIR if scenarios.index(scenario) < scenarios.index(FIRST_IN_MORIA) else MORIA_PAIR


def matches(scenario: str, bot: str) -> list[Match]:
    games = 1000 if bot == "rules" else 40 if scenario in CORE_SEATS else 10
    return [Match(scenario, bot, seed) for seed in range(games)]


def play(match: Match) -> tuple[Match, Result]:
    decks = tuple(library().decks[slug] for slug in decks_for(match.scenario, match.seed))
    return match, play_trial(Trial(match.scenario, decks, match.bot), match.seed)


def row(scenario: str, done: dict[Match, Result]) -> str:
    rules, search = (Report([done[match] for match in matches(scenario, bot)]) for bot in BOTS)
    seconds = sum(result.cpu_seconds for result in search.results) / search.games
    cells = (
        library().scenarios[scenario].name,
        str(len(decks_for(scenario, 0))),
        f"{rules.win_rate:.1%} ({_interval(rules)})",
        f"{search.wins} of {search.games} ({_interval(search)})",
        f"{seconds:.0f}",
    )
    return f"| {' | '.join(cells)} |"


def _interval(report: Report) -> str:
    low, high = report.interval
    return f"{100 * low:.0f}–{high:.0%}"


@click.command()
@click.argument("results", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("scenarios", nargs=-1, type=click.Choice(list(library().scenarios)), metavar="[SCENARIO]...")
@click.option("--jobs", type=click.IntRange(1), default=cores, help="Games at once. The default is one for each core.")
def main(results: Path, scenarios: tuple[str, ...], jobs: int) -> None:
    lines = results.read_text(encoding="utf-8").splitlines() if results.exists() else []
    done = {Match(*match): Result(*result) for match, result in map(json.loads, lines)}
    scenarios = scenarios or tuple(library().scenarios)
    wanted = [match for bot in BOTS for scenario in scenarios for match in matches(scenario, bot) if match not in done]
    with results.open("a", buffering=1, encoding="utf-8") as log, Pool(jobs) as pool:
        for match, result in tqdm(pool.imap_unordered(play, wanted), total=len(wanted), unit="game"):
            done[match] = result
            log.write(json.dumps([match, result]) + "\n")
    for scenario in scenarios:
        click.echo(row(scenario, done))


if __name__ == "__main__":
    main()
