import pytest

from benchmarks.posing import MIRKWOOD, STARTERS
from game import new_game
from game.bots.search import Budget
from game.engine.decisions import NO_CARD
from game.play.counsel import Counsel, Odds
from game.play.partner import Partner
from game.play.session import Session
from game.storage.seats import COLOURS, Seat
from game.ui.screens.end import End
from tests.play.test_partner import web_ahead
from tests.support.waiting import eventually
from tests.ui.table.seated import Seated

SMALL = Budget(playouts=8)


def beside(ui, *bots, game=None):
    names = ("Ann", "Sam", "Mei")
    seats = [Seat(name=names[n], colour=COLOURS[n], bot=bot) for n, bot in enumerate(bots)]
    game = game or new_game(MIRKWOOD, STARTERS[: len(bots)], seed=3)
    return Seated(ui, Session.of(game, seats, ui.app.settings))


def test_bots_play_on_to_the_end_beside_a_person_who_only_passes_and_is_eliminated(ui):
    game = new_game(MIRKWOOD, STARTERS[:3], seed=3)
    game.state.threat[0] = 49
    seat = beside(ui, None, "rules", "rules", game=game)
    watched = False
    while seat.prompt:
        watched |= seat.board.sight.view.players[0].eliminated
        if seat.table.bots.partner.has_the_turn and not seat.table.bots.asking:
            ui.step()
        else:
            assert seat.table.big_seat == 0 or watched
            seat.gold() if seat.board.prompt.button else seat.choose(seat.prompt.options[0])
    ui.step()
    assert watched
    assert isinstance(ui.top, End)


def test_a_bot_says_what_it_does_and_why_before_the_cards_move(ui):
    seat = beside(ui, None, "rules")
    seat.pass_until("commit")
    seat.animate()
    seat.gold()
    line = seat.watch_for(lambda: next((text for text in ui.texts() if "on the quest: " in text), None))
    ui.wait(1)
    assert line in ui.texts() and line.startswith("Sam ") and "willpower" in line
    assert not any(card.committed for card in seat.board.sight.view.players[1].characters)
    assert ui.text_faults() == []
    seat.watch_for(lambda: any(card.committed for card in seat.board.sight.view.players[1].characters))
    assert seat.board.zones.seats[0].plate.tip == line


def test_a_bot_waits_while_the_game_is_paused(ui):
    seat = beside(ui, "rules")
    seat.pass_until("planning")
    ui.key("m")
    game = seat.session.game
    ui.wait(0.2)
    assert seat.session.game is game


@pytest.mark.parametrize(("answer", "travels"), [("Go ahead", True), ("No, do not", False)])
def test_a_bot_asks_before_it_exhausts_a_persons_hero(ui, answer, travels):
    seat = Seated(ui, web_ahead()[0])
    ui.wait(0.1)
    assert ui.find("That would exhaust Gimli") and ui.find("do you agree?")
    assert ui.text_faults() == []
    ui.click(answer)
    assert any("travel to Great Forest Web" in line.text for line in seat.session.log) == travels


def test_the_thinking_bot_leaves_the_table_free_and_a_person_can_take_its_seat(ui):
    seat = beside(ui, None, "search")
    seat.table.bots.partner = partner = Partner(seat.session, SMALL)
    while not partner.thinking:
        seat.gold() if seat.board.prompt.button else ui.step()
    assert "Thinking…" in ui.texts()
    game = seat.session.game
    eventually(lambda: seat.session.game is not game, ui.step)
    while not partner.thinking:
        seat.gold() if seat.board.prompt.button else ui.step()
    seat.session.set_seats([chair.model_copy(update={"bot": None}) for chair in seat.session.seats])
    seat.table.refresh()
    ui.step()
    assert not partner.thinking
    assert seat.board.prompt.button and seat.table.big_seat == seat.prompt.player


def test_the_odds_follow_the_marks_and_stand_on_each_defender_and_a_hint_names_a_move(ui):
    def said(words):
        return eventually(lambda: next((text for text in ui.texts() if words in text), None), ui.step)

    seat = beside(ui, None)
    seat.table.advice.counsel = Counsel(seat.session, SMALL)
    seat.pass_until("commit")
    assert not seat.table.advice.counsel.working and not seat.board.sight.odds
    ui.app.settings.quest_odds = ui.app.settings.defense_odds = True
    assert said("the quest succeeds") == "Chance that the quest succeeds: 0% (exact)"
    ui.click("Hint")
    hint = said("Chance to win")
    assert hint.startswith("Hint: Send") and seat.board.sight.hinted
    assert ui.text_faults() == []
    for card in seat.prompt.markable:
        seat.mark(card)
    assert ": 0%" not in said("the quest succeeds")
    for card in seat.prompt.marked:
        seat.mark(card)
    seat.pass_until("defend")
    assert seat.table.advice.note is None
    said("somebody dies undefended")
    ui.hover(seat.card("Glóin"))
    assert seat.card("Glóin").look.badge[1] in said("Glóin dies").replace("about ", "~")
    assert ui.text_faults() == []


@pytest.mark.parametrize(("bots", "counted"), [((None, "rules"), True), (("rules", None), False)])
def test_the_quest_odds_say_so_when_they_count_questers_that_a_bot_has_yet_to_send(ui, bots, counted):
    seat = beside(ui, *bots)
    while seat.prompt.kind != "commit" or seat.table.bots.partner.has_the_turn:
        seat.gold() if seat.board.prompt.button else ui.step()
    seat.board.show(seat.board.sight._replace(odds={NO_CARD: Odds(0.94, False)}))
    assert any("with bots’ help" in text for text in ui.texts()) == counted
    assert ui.find("about 94% (sampled)") and ui.text_faults() == []


def test_a_bots_seat_is_marked(ui):
    assert [small.bot.visible for small in beside(ui, None, "rules", None).board.zones.seats] == [True, False]
