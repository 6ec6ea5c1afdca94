"""Random games with every invariant checked. For a long run: python -m tests.support.soak GAMES [SCENARIO ...]"""

import json
import random
import sys
from collections import Counter

from game.content import library
from game.engine import events, loop
from game.engine import zones as z
from game.engine.facts import Deck, Options
from game.engine.game import Game
from game.engine.queries import QUEST_POINTS, value
from game.engine.rules import checks, moving, stages
from game.engine.state import CARD_FIELDS

MAX_DECISIONS = 30_000
RELOAD_CHANCE = 0.01


def random_decks(rng, players):
    """Decks from the whole pool, of cards that their heroes can pay for."""
    pool = [card for card in library().cards.values() if card.is_player_card and card.facts.deck_limit]
    heroes = list({card.name: card for card in rng.sample(pool, len(pool)) if card.type == "hero"}.values())
    decks = []
    for seat in range(players):
        own = heroes[3 * seat : 3 * seat + rng.choice((1, 2, 3, 3, 3, 3))]
        spheres = {"neutral", *(hero.sphere for hero in own)}
        playable = [card.code for card in pool if card.type != "hero" and card.sphere in spheres]
        cards = Counter(rng.sample(playable * 3, min(50, 3 * len(playable))))
        decks.append(Deck(f"Random {seat}", tuple(hero.code for hero in own), dict(cards)))
    return decks


def random_game(seed, scenario=None):
    rng = random.Random(seed)
    players = rng.randint(1, 4)
    options = Options(
        easy=rng.random() < 0.5,
        shadows=rng.random() < 0.9,
        open_hands=rng.random() < 0.5,
        first_player=rng.randrange(players),
    )
    scenario = scenario or rng.choice(list(library().scenarios))
    return Game.start(library(), scenario, random_decks(rng, players), seed, options), rng


def strengthen(game, rng):
    """Random players die early. This gives them an army, low threat and a push toward the later stages."""
    s = game.state
    for player in s.order:
        s.threat[player] = min(s.threat[player], 15)
        allies = [card for card in s.pile(z.DECK, player) if s.printed[card].type == "ally"]
        for card in allies[: max(0, 8 - len(s.pile(z.TABLE, player)))]:
            if not moving.twin_in_play(s, card):
                moving.put_under_control(s, card, player)
        for card in s.pile(z.TABLE, player):
            s.resources[card] += 3 * (s.printed[card].type == "hero")
            s.damage[card] = 0
    for enemy in s.cards_in(z.ENGAGED):
        if s.zone[enemy] == z.ENGAGED and rng.random() < 0.5:
            checks.destroy(s, enemy)
    for stage in s.cards_in(z.QUEST):
        if rng.random() < 0.6:
            stages.change_progress(s, stage, value(s, QUEST_POINTS, stage))
    loop.ask_again(s)


def check_invariants(game):
    s = game.state
    placed = [(card, pile) for held in s.piles for pile in held for card in pile]
    assert sorted(card for card, _ in placed) == list(range(len(s.printed))), "each card is in exactly one place"
    for card, pile in placed:
        assert pile is s.pile(s.zone[card], s.holder[card])
        if s.host[card] >= 0:
            assert s.in_play(s.host[card]) or s.zone[s.host[card]] in (z.CAPTIVE, z.AWAY), (
                f"{s.printed[card]} has lost its host"
            )
    counts = [*s.threat, s.to_reveal, *s.tokens.values(), *s.damage, *s.resources, *s.progress]
    assert min(counts) >= 0, "no count is negative"
    assert all(len(getattr(s, name)) == len(s.printed) for name in CARD_FIELDS)
    assert (game.decision is None) == (game.outcome is not None), "no dead end"
    if decision := game.decision:
        assert decision.options and len(set(decision.options)) == len(decision.options)
        assert decision.player in s.order


def reloaded(game):
    return Game.restore(library(), json.loads(json.dumps(game.snapshot())))


def decisions(seed, scenario=None, strong=False, used=None):
    """Yields a random game at each of its decisions, and at its end. `used` collects the abilities that resolved."""
    game, rng = random_game(seed, scenario)
    strengthened = 0
    for _ in range(MAX_DECISIONS):
        if strong and game.decision and game.decision.kind == "planning" and strengthened < game.round <= 8:
            strengthened = game.round
            strengthen(game, rng)
        yield game
        if not game.decision:
            return
        if rng.random() < RELOAD_CHANCE:
            before, game = game, reloaded(game)
            assert (game.decision, game.view(0)) == (before.decision, before.view(0))
            assert game.prompt() and all(game.label(option) for option in game.decision.options)
        for event in game.choose(rng.choice(game.decision.options)):
            if used is not None and event.kind == events.ABILITY_USED:
                used.add((game.info(event.card).code, event.amount))
    raise AssertionError("this game does not end")


def soak(seed, scenario=None, used=None):
    """One game in three is given a strong board."""
    try:
        for game in decisions(seed, scenario, strong=seed % 3 == 0, used=used):
            check_invariants(game)
    except Exception as error:
        error.add_note(f"seed {seed}, scenario {scenario}")
        raise
    return game


def main(games, *scenarios):
    used, scenarios = set(), scenarios or tuple(library().scenarios)
    ends = Counter()
    for seed in range(int(games)):
        game = soak(seed // len(scenarios), scenarios[seed % len(scenarios)], used)
        ends[game.scenario.slug, game.outcome.won] += 1
    for slug in scenarios:
        print(f"{slug}: {ends[slug, True]} won, {ends[slug, False]} lost")
    dealt = {copies.code for slug in scenarios for copies in library().scenarios[slug].encounter_cards}
    dealt |= {card.code for slug in scenarios for card in library().scenarios[slug].quest}
    for card in library().cards.values():
        for number, ability in enumerate(card.numbered_abilities):
            resolves = ability.effects or ability.costs
            if resolves and (card.is_player_card or card.code in dealt) and (card.code, number) not in used:
                print(f"never resolved: {card.code} {card.name}: {ability.describe(card.wording())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
