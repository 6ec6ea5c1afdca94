"""The bots, alone at Passage Through Mirkwood with the first ready-made deck, on one core."""

from time import perf_counter, process_time

from benchmarks.posing import MIRKWOOD
from game.bots.odds import quest_odds
from game.bots.playouts import play_until
from game.content import library
from game.play.trials import Trial, play_trial

RULES_GAMES = 300
SEARCH_GAMES = 2
POSITIONS = 10


def measure() -> dict[str, float]:
    scenario, decks = MIRKWOOD, (library().decks["shieldmaiden-and-axe"],)
    start = process_time()
    for seed in range(RULES_GAMES):
        play_trial(Trial(scenario, decks), seed)
    rules = process_time() - start
    search = sum(play_trial(Trial(scenario, decks, "search"), seed).cpu_seconds for seed in range(SEARCH_GAMES))

    games = [Trial(scenario, decks).start(seed) for seed in range(POSITIONS)]
    for game in games:
        play_until(game, 1)
    start = perf_counter()
    for game in games:
        quest_odds(game, 0, range(3))
    return {
        "rules_games_per_s": RULES_GAMES / rules,
        "search_game_s": search / SEARCH_GAMES,
        "quest_odds_ms": (perf_counter() - start) / POSITIONS * 1000,
    }
