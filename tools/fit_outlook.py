"""`python -m tools.fit_outlook` fits the search bot's outlook again, to games that the rules bot plays."""

import json
import random
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from game.bots import outlook
from game.bots.features import HARMS, HELPS, NAMES, features
from game.bots.playouts import LONGEST_GAME, play_until
from game.content import library
from game.engine.facts import Deck, Options
from game.engine.rules.setup import setup_problems
from game.play.processes import cores
from game.play.trials import Trial
from tools.win_rates import CORE_DECKS, CORE_SEATS

Numbers = NDArray[np.float64]

FIRST_SEED = 1_000_000  # far from those that win rates are measured on
RIDGE = 30
PASSES = 3
HINDSIGHT = 0.6
SIGNS = np.array([(name in HELPS) - (name in HARMS) for name in NAMES] + [0])


class Played(NamedTuple):
    scenario: str
    rounds: list[list[float]]  # the features of each
    won: bool


def table_for(scenario: str, chance: random.Random) -> tuple[Deck, ...]:
    """Ready-made 50-card decks that can sit together, mostly as many as suit the scenario."""
    seats = max(1, CORE_SEATS.get(scenario, 2) + chance.choice((-1, 0, 0, 0, 0, 1)))
    full = [slug for slug, deck in library().decks.items() if sum(deck.cards.values()) >= 50]
    while True:
        slugs = chance.sample(CORE_DECKS if scenario in CORE_SEATS else full, seats)
        decks = tuple(library().decks[slug] for slug in slugs)
        if not setup_problems(library(), decks):
            return decks


def play(task: tuple[str, int]) -> Played:
    scenario, seed = task
    chance = random.Random(seed)
    easy = library().scenarios[scenario].difficulty > 5 and chance.random() < 0.3  # or too few would be won
    game, rounds = Trial(scenario, table_for(scenario, chance), options=Options(easy=easy)).start(seed), []
    for round_ in range(1, LONGEST_GAME):
        play_until(game, round_)
        if game.outcome is not None:
            return Played(scenario, rounds, game.outcome.won)
        rounds.append(features(game.state))
    return Played(scenario, rounds, False)


def regress(table: Numbers, results: Numbers, prior: Numbers) -> Numbers:
    """Logistic regression, drawn towards a prior. A weight with a senseless sign goes, or search would exploit it."""
    weights, used = prior.copy(), np.ones(len(SIGNS), dtype=bool)
    ridge = np.r_[np.full(len(NAMES), RIDGE), 1.0]  # the bias is nearly free
    while True:
        part = table[:, used]
        for _ in range(6):
            guess = 1 / (1 + np.exp(-part @ weights[used]))
            curve = (part * (guess * (1 - guess))[:, None]).T @ part + np.diag(ridge[used])
            slope = part.T @ (guess - results) + (ridge * (weights - prior))[used]
            step = np.linalg.solve(curve, slope)
            weights[used] -= step / max(1.0, np.abs(step).max())
        worst = (weights * SIGNS).argmin()
        if weights[worst] * SIGNS[worst] >= 0:
            return weights
        weights[worst], used[worst] = 0.0, False


def fit(games: list[Played], mean: Numbers, spread: Numbers, prior: Numbers) -> Numbers:
    """By temporal differences: each pass also learns from the last one's guesses, which takes out much of the luck."""
    scaled = (np.array([row for game in games for row in game.rounds]) - mean) / spread
    table = np.c_[scaled, np.ones(len(scaled))]
    weights = regress(table, np.array([float(game.won) for game in games for _ in game.rounds]), prior)
    for _ in range(PASSES):
        guesses, targets = list(1 / (1 + np.exp(-table @ weights))), []
        for game in reversed(games):
            target = float(game.won)
            for _ in game.rounds:
                targets.append(target)
                target = HINDSIGHT * target + (1 - HINDSIGHT) * guesses.pop()
        weights = regress(table, np.array(targets[::-1]), prior)
    return weights


def models(games: list[Played]) -> dict[str, list[float]]:
    """One for any scenario, and one for each that departs from it as far as its own games warrant."""
    everything = np.array([row for game in games for row in game.rounds])
    mean, spread = everything.mean(0), everything.std(0) + 1e-9
    fitted = {outlook.ANY_SCENARIO: fit(games, mean, spread, np.zeros(len(SIGNS)))}
    for scenario in library().scenarios:
        own = [game for game in games if game.scenario == scenario]
        fitted[scenario] = fit(own, mean, spread, fitted[outlook.ANY_SCENARIO])
    unscaled = {name: np.r_[w[:-1] / spread, w[-1] - w[:-1] / spread @ mean] for name, w in fitted.items()}
    return {name: [round(float(weight), 4) for weight in weights] for name, weights in unscaled.items()}


def write(found: dict[str, list[float]]) -> None:
    rows = {outlook.COLUMNS: [*NAMES, outlook.BIAS], **found}
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(row)}" for name, row in rows.items())
    Path(outlook.__file__).with_name(outlook.MODEL_FILE).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


@click.command()
@click.option("--games", default=500, show_default=True, help="For each scenario; three times that in the Core Set.")
def main(games: int) -> None:
    scenarios = [slug for slug in library().scenarios for _ in range(games * (3 if slug in CORE_SEATS else 1))]
    tasks = [(scenario, FIRST_SEED + number) for number, scenario in enumerate(scenarios)]
    with Pool(cores()) as pool:
        write(models(list(tqdm(pool.imap(play, tasks, chunksize=20), total=len(tasks), unit="game"))))


if __name__ == "__main__":
    main()
