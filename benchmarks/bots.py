"""The bots, alone at Passage Through Mirkwood on one core.

The `rules` bot plays as many games with each of the four 50-card Core decks; the rest use the first of them.
"""

from time import perf_counter

from benchmarks.posing import MIRKWOOD
from game.bots.odds import quest_odds
from game.bots.playouts import play_until
from game.content import library
from game.play.trials import Trial, play_trial
from tools.win_rates import CORE_DECKS

RULES_GAMES = 150
SEARCH_GAMES = 2
POSITIONS = 10


def measure() -> dict[str, float]:
    trials = [Trial(MIRKWOOD, (library().decks[slug],)) for slug in CORE_DECKS]
    rules = [sum(play_trial(trial, seed).cpu_seconds for seed in range(RULES_GAMES)) for trial in trials]
    scenario, decks = MIRKWOOD, trials[0].decks
    search = sum(play_trial(Trial(scenario, decks, "search"), seed).cpu_seconds for seed in range(SEARCH_GAMES))

    games = [Trial(scenario, decks).start(seed) for seed in range(POSITIONS)]
    for game in games:
        play_until(game, 1)
    start = perf_counter()
    for game in games:
        quest_odds(game, 0, range(3))
    return {
        "rules_games_per_s": RULES_GAMES * len(rules) / sum(rules),
        "rules_games_per_s_slowest_deck": RULES_GAMES / max(rules),
        "rules_games_per_s_quickest_deck": RULES_GAMES / min(rules),
        "search_game_s": search / SEARCH_GAMES,
        "quest_odds_ms": (perf_counter() - start) / POSITIONS * 1000,
    }
