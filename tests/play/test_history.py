import random

import pytest

from game.content import library
from game.engine.decisions import DONE, PASS, IllegalChoice, Option
from game.play.session import Session
from game.storage.seats import Seat
from tests.play.playing import load, move, play, play_to, start, table
from tests.support.soak import random_game


def undo_all(session):
    seen = [session.game.snapshot()]
    while session.can_undo:
        session.undo()
        seen.append(session.game.snapshot())
    return seen


@pytest.mark.parametrize("players", [1, 3])
def test_undo_and_redo_walk_a_whole_game_and_survive_a_save(players):
    session = play(start(players), 80)
    end = table(session)
    reopened = load(session.save_as("evening"))
    way_back = undo_all(session)
    assert len(way_back) > 15
    assert session.prompt.kind == "mulligan"
    assert undo_all(reopened) == way_back

    reopened = load(reopened.save_as("undone"))
    while reopened.can_redo:
        reopened.redo()
    assert reopened.game.snapshot() == end[0]
    assert reopened.log == end[2]


def test_undo_takes_back_the_log_too():
    session = play_to(start(), "commit")
    before = table(session)
    session.choose(DONE)
    assert len(session.log) > len(before[2])
    session.undo()
    assert table(session) == before


def test_undoing_past_a_revealed_card_asks_once_marks_the_game_and_gives_the_same_cards_again():
    session = play_to(start(), "commit")
    session.choose(DONE)
    staged = table(session)
    assert session.undo_reveals
    assert not session.marks
    session.undo()
    assert session.marks == {"undone"}
    session.choose(DONE)
    assert table(session)[:3] == staged[:3]
    assert not session.undo_reveals


def test_undoing_a_play_that_showed_nothing_is_free():
    session = play_to(start(seed=1), "planning")
    before = table(session)
    session.choose(next(option for option in session.prompt.options if option != PASS))
    assert not session.undo_reveals
    session.undo()
    assert (table(session), session.marks) == (before, set())


def test_undoing_a_commitment_gives_the_marks_back():
    session = play_to(start(), "commit")
    quester = session.prompt.markable[0]
    session.toggle(quester)
    session.choose(DONE)
    while session.prompt.kind != "commit" or session.game.round > 1:
        session.undo()
    assert session.prompt.marked == (quester,)


def test_a_new_move_ends_the_redo():
    session = play_to(start(), "commit")
    session.choose(DONE)
    session.undo()
    assert session.can_redo
    session.choose(DONE)
    assert not session.can_redo


def test_undo_steps_over_a_bots_choices():
    session = start(2, seats=[Seat(name="Me"), Seat(name="Bot", bot="rules")])
    chance = random.Random(0)
    for _ in range(60):
        session.choose(chance.choice(session.game.decision.options))
    undone = 0
    while session.can_undo:
        session.undo()
        undone += 1
        assert session.prompt.player == 0
    assert undone > 3


def test_an_illegal_choice_changes_nothing():
    session = play_to(start(), "commit")
    before = table(session)
    with pytest.raises(IllegalChoice):
        session.choose(Option("travel", 0))
    with pytest.raises(IllegalChoice, match="planning"):
        session.toggle(next(card.id for card in session.view(0).players[0].hand.cards if card.info.type == "ally"))
    assert table(session) == before


def test_conceding_ends_the_game_and_can_be_undone():
    session = play(start(), 10)
    before = table(session)
    session.concede()
    assert (session.prompt, session.outcome.won) == (None, False)
    with pytest.raises(IllegalChoice):
        session.choose(PASS)
    session.undo()
    assert table(session) == before


def test_a_retry_keeps_decks_and_seats_and_only_a_new_shuffle_changes_the_deal():
    seats = [Seat(name="Ann"), Seat(name="Bo", colour="red")]
    first = start(2, seed=1_000_001, seats=seats)
    deal = table(first)
    play(first, 20)
    assert table(first.retry(new_shuffle=False)) == deal
    shuffled = first.retry(new_shuffle=True)
    assert (shuffled.game.decks, shuffled.seats) == (first.game.decks, first.seats)
    assert shuffled.game.seed != first.game.seed


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(library().scenarios)))
def test_no_mix_of_moves_and_going_back_reaches_a_dead_end_or_a_one_answer_question(seed, scenario):
    game, chance = random_game(seed, scenario)
    session = Session.of(game)
    for _ in range(150):
        if not (prompt := session.prompt):
            break
        assert prompt.text
        hides_a_hand = prompt.kind in ("response", "action", "planning") and not game.options.open_hands
        has_a_choice = len(session.game.decision.options) > 1 or prompt.actions
        assert has_a_choice or prompt.kind == "stage" or prompt.shown or hides_a_hand
        for option in prompt.options:
            assert session.label(option)
            assert set(session.targets(option)) <= set(session.view(prompt.player).cards)
        roll = chance.random()
        if roll < 0.05:
            session.undo()
        elif roll < 0.08:
            session.redo()
        elif roll < 0.12 and session.skipped:
            session.reopen(chance.choice(session.skipped))
        elif roll < 0.2 and session.can_cancel:
            session.cancel()
        else:
            move(session, chance)
    assert len(session.log) > 10


def test_the_log_is_the_same_at_a_position_however_it_is_reached():
    session, chance = play(start(2, seed=3), 150), random.Random(0)
    session.seek(0)
    logs = [session.seek(position) or list(session.log) for position in range(session.length)]
    for position in chance.choices(range(session.length), k=60):
        session.seek(position)
        assert (session.position, session.log) == (position, logs[position])
