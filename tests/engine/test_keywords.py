"""General rules, shown on cards made up for the purpose."""

from game.engine import loop
from game.engine import zones as z
from game.engine.decisions import DONE, PASS, Option
from game.engine.dsl import (
    ATTACK,
    ATTACKING_READY,
    HERO,
    LOCATION,
    PROGRESS_LIMIT,
    SELF,
    Can,
    Constant,
    Discard,
    Exists,
    Gets,
    SetTo,
    Whenever,
    enemy,
    location,
)
from game.engine.rules.moving import move
from game.engine.rules.stages import change_progress
from tests.support.posing import find, pose


def staged(game, definition, damage=0):
    s = game.state
    card = s.add_card(definition, z.SPARE)
    move(s, card, z.STAGING)
    s.damage[card] = damage
    loop.ask_again(game.state)
    return card


def pass_while(game, waiting):
    while waiting():
        game.advance(PASS if PASS in game.decision.options else DONE)


def test_an_indestructible_enemy_outlives_its_hit_points_and_regenerates_before_the_refresh_window():
    game = pose(at="combat")
    card = staged(game, enemy("x", "Horror", 50, (0, 0, 0, 5), keywords="Regenerate 3, Indestructible"), damage=7)
    assert game.view(0).cards[card].zone == "staging"
    pass_while(game, lambda: game.state.phase == "combat")
    assert (game.state.step, game.state.damage[card]) == ("7.4", 4)


def test_a_set_value_ignores_other_modifiers_and_its_terms_add_up():
    game = pose(heroes=["gimli"], damage={"gimli": 2})
    staged(game, location("x", "Mire", 0, 1, Constant(SetTo(HERO, ATTACK, 1))))
    gimli = find(game.state, "gimli")
    assert game.view(0).cards[gimli].number("attack") == 1
    assert [(term.label, term.amount) for term in game.terms("attack", gimli)] == [("Printed", 2), ("Mire", -1)]


def test_a_character_can_be_let_off_exhausting_to_attack():
    game = pose(engaged=["goblin-scout"], at="combat")
    staged(game, location("x", "High Ground", 0, 1, Constant(Can(HERO, ATTACKING_READY))))
    scout, hero = find(game.state, "goblin-scout"), find(game.state, "aragorn")
    pass_while(game, lambda: game.decision.kind != "attack")
    for option in (Option("attack", scout), Option("pick", hero), DONE):
        game.advance(option)
    assert (game.view(0).attacks[0].characters, game.view(0).cards[hero].exhausted) == ((hero,), False)


def test_a_card_that_waits_for_a_condition_sees_a_character_exhaust():
    game = pose(at="quest")
    tired = Whenever(Exists(HERO.exhausted), Discard(SELF))
    mirage = staged(game, location("x", "Mirage", 1, 1, tired))
    pass_while(game, lambda: game.decision.kind != "commit")
    for option in (Option("pick", find(game.state, "aragorn")), DONE):
        game.advance(option)
    assert (game.state.step, game.state.zone[mirage]) == ("3.2", z.DISCARD)


def test_a_limit_on_progress_counts_what_was_placed_before_it_came():
    game = pose()
    mire = staged(game, location("x", "Mire", 0, 9))
    change_progress(game.state, mire, 2)
    staged(game, location("y", "Rain", 0, 1, Constant(Gets(LOCATION, PROGRESS_LIMIT, 3))))
    change_progress(game.state, mire, 2)
    assert game.state.progress[mire] == 3
