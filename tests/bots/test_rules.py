from dataclasses import dataclass

import pytest

from game.bots import effects
from game.bots.mover import MOST_CHOICES_A_STEP, Mover
from game.bots.players import make_bot
from game.bots.playouts import hurry
from game.content import library
from game.engine import aspects, dsl
from game.engine import zones as z
from game.engine.decisions import PASS
from game.engine.facts import Options
from game.engine.game import Game
from game.engine.library import Library
from game.engine.rules.tokens import change_threat
from game.play.trials import Trial, play_trial
from tests.bots.playing import play_phase, zone
from tests.support import posing
from tests.support.posing import find, pose

DECKS = tuple(deck for deck in library().decks.values() if sum(deck.cards.values()) >= 50)


def test_it_quests_with_willpower_and_keeps_the_fighter_home():
    game = pose(at="quest", heroes=["eowyn", "gimli"], engaged=["forest-spider"], staging=["old-forest-road"])
    s = play_phase(game)
    assert (s.exhausted[find(s, "eowyn")], s.exhausted[find(s, "gimli")]) == (1, 0)


def test_it_gives_up_a_cheap_ally_rather_than_a_hero():
    game = pose(at="combat", heroes=["eowyn"], allies=["snowbourn-scout", "faramir"], engaged=["ungoliants-spawn"])
    s = play_phase(game)
    assert [zone(s, name) for name in ("snowbourn-scout", "faramir", "eowyn")] == [z.DISCARD, z.TABLE, z.TABLE]


@pytest.mark.parametrize(("enemy", "feint_ends_in"), [("hill-troll", z.DISCARD), ("eastern-crows", z.HAND)])
def test_it_saves_feint_for_an_attack_that_matters(enemy, feint_ends_in):
    s = play_phase(pose(at="combat", heroes={"gimli": 1, "legolas": 0}, hand=["feint"], engaged=[enemy]))
    assert zone(s, "feint") == feint_ends_in


@pytest.mark.parametrize(("damage", "cancel_ends_in"), [(2, z.DISCARD), (0, z.HAND)])
def test_it_cancels_a_treachery_only_if_it_would_hurt(damage, cancel_ends_in):
    game = pose(
        at="quest",
        heroes={"eowyn": 1},
        hand=["a-test-of-will"],
        damage={"eowyn": damage},
        committed=["eowyn"],
        encounter=["the-necromancers-reach" if damage else "despair"],
        progress={"flies-and-spiders": 0},
    )
    bot = make_bot("rules")
    while game.decision.kind != "response":
        game.advance(game.decision.options[0])
    game.advance(bot(game))
    assert zone(game.state, "a-test-of-will") == cancel_ends_in


def test_it_does_not_volunteer_for_an_enemy_that_kills_a_hero():
    s = play_phase(pose(at="encounter", heroes=["gimli", "legolas", "aragorn"], staging=["hummerhorns"]))
    assert zone(s, "hummerhorns") == z.STAGING


def test_it_follows_a_goal_and_puts_off_a_harmful_claim():
    dungeon = {"scenario": "escape-from-dol-guldur", "heroes": ["eowyn", "gimli"]}
    s = play_phase(pose(staging=["gandalfs-map", "dungeon-torch"], **dungeon))
    assert (s.host[find(s, "gandalfs-map")], zone(s, "dungeon-torch")) == (find(s, "eowyn"), z.STAGING)
    s = play_phase(pose(staging=["dungeon-torch"], progress={"the-necromancers-tower": 9}, **dungeon))
    assert zone(s, "dungeon-torch") == z.ATTACHED


@dataclass(eq=False)
class Unheard(dsl.Effect):
    threat: int
    changes = aspects.aspects(aspects.PLAYER_THREAT)

    def run(self, s, ctx):
        change_threat(s, ctx.you, self.threat, ctx.source)


@pytest.mark.parametrize(("change", "threat"), [(-5, 15), (+5, 20)])
def test_it_tries_out_a_word_that_it_does_not_know(change, threat, monkeypatch):
    card = dsl.event("new", "New", "neutral", 0, dsl.Action(Unheard(change)))
    known = posing.padded_library()
    wider = Library([*known.packs.values(), dsl.Pack(name="New", number=99, player_cards=(card,))])
    monkeypatch.setattr(posing, "padded_library", lambda: wider)
    monkeypatch.setattr(posing, "definition", posing.definition.__wrapped__)
    assert not effects.is_understood(card.abilities[0])
    assert play_phase(pose(hand=["new"], threat=20)).threat == [threat]


def test_a_step_that_goes_round_in_circles_is_ended():
    game = pose(heroes={"aragorn": 2}, hand=["guard-of-the-citadel"])
    stubborn = Mover(lambda game: game.decision.options[-1:])
    choices = [stubborn(game) for _ in range(MOST_CHOICES_A_STEP + 2)]
    assert (choices[0].verb, choices[-1]) == ("play", PASS)


@pytest.mark.parametrize("scenario", library().scenarios)
def test_it_finishes_every_scenario_and_skipping_windows_changes_nothing(scenario):
    place = list(library().scenarios).index(scenario)
    decks = DECKS[:2] if place % 2 else (DECKS[place // 2 % len(DECKS)],)
    ends = []
    for hurried in (False, True):
        game, bot = Game.start(library(), scenario, decks, place, Options()), make_bot("rules")
        if hurried:
            hurry(game)
        while game.decision:
            game.advance(bot(game))
        ends.append((game.outcome, game.round, game.state.piles))
    assert ends[0] == ends[1]


def test_it_wins_most_games_of_the_first_scenario_and_random_play_none():
    def wins(bot):
        return sum(play_trial(Trial("passage-through-mirkwood", DECKS[:1], bot), seed).won for seed in range(30))

    assert wins("rules") > 15
    assert wins("random") == 0


def test_the_core_decks_share_no_hero_and_the_first_holds_the_three_tricks():
    heroes = [hero for deck in DECKS[:4] for hero in deck.heroes]
    assert len(set(heroes)) == 12
    assert {"Feint", "Sneak Attack", "A Test of Will"} <= {library().cards[code].name for code in DECKS[0].cards}
