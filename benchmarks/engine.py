"""The engine alone: random solo games of Passage Through Mirkwood, each ready-made Core deck in turn."""

import random
from time import process_time

from benchmarks.posing import MIRKWOOD
from game.content import library
from game.engine.facts import Options
from game.engine.game import Game

GAMES = 1000
COPIES = 50


def measure() -> dict[str, float]:
    lib, rng = library(), random.Random(1)
    decks = list(lib.packs["Core Set"].decks.values())
    decisions = forced = 0
    midgame: list[Game] = []
    start = process_time()
    for seed in range(GAMES):
        game = Game.start(lib, MIRKWOOD, [decks[seed % len(decks)]], seed, Options())
        while decision := game.decision:
            decisions += 1
            forced += len(decision.options) == 1
            if decisions % 1000 == 0:
                midgame.append(game.copy())
            game.advance(rng.choice(decision.options))
    playing = process_time() - start

    start = process_time()
    for game in midgame * COPIES:
        game.copy()
    copying = process_time() - start
    return {
        "random_games_per_s": GAMES / playing,
        "decisions_per_s": decisions / playing,
        "decisions_per_game": decisions / GAMES,
        "one_option_share": forced / decisions,
        "copy_us": copying / (len(midgame) * COPIES) * 1e6,
    }
