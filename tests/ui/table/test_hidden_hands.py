import random

import pygame
import pytest

from benchmarks.posing import MIRKWOOD, STARTERS
from game.content import library
from game.engine import zones
from game.engine.facts import Options
from game.engine.game import Game
from game.play.session import Session
from game.storage.save_schema import CardRef
from game.storage.seats import Seat
from game.ui.table import questions
from tests.ui.table.seated import Seated, on_the_couch


def hidden_game(players=2, seed=1):
    decks = [library().decks[name] for name in STARTERS[:players]]
    return Game.start(library(), MIRKWOOD, decks, seed, Options(open_hands=False))


def hands_in_sight(seat):
    return {node.card.controller for node in seat.board.cards.children if node.card.zone == "hand"}


def test_a_hand_shows_only_while_its_owner_holds_the_button(ui):
    seat = on_the_couch(ui, hidden_game(3))
    assert hands_in_sight(seat) == set() and ui.find("Hold LT to see your hand")
    ui.trigger("left", pad=2)
    assert hands_in_sight(seat) == {2}
    ui.trigger("left", pad=0)
    ui.trigger("left", down=False, pad=2)
    assert hands_in_sight(seat) == {0} and seat.board.zoom.shown.zone == "hand"
    ui.pad("start", pad=1)
    ui.trigger("left", down=False, pad=0)
    assert hands_in_sight(seat) == set() and seat.board.zoom.shown.zone != "hand"


def test_a_hand_laid_out_in_full_is_put_away_with_the_button(ui):
    seat = on_the_couch(ui, hidden_game())
    ui.trigger("left", pad=1)
    ui.steer_to(seat.board.zones.seats[0].hand, pad=1)
    ui.pad("a", pad=1)
    assert ui.find("Tom’s hand: 6 cards")
    ui.trigger("left", down=False, pad=1)
    assert ui.top is seat.table


def test_the_mouse_looks_by_holding_its_right_button_on_the_hand_and_can_then_play(ui, sit):
    seat = sit(hidden_game(), "planning")
    pos = ui.pixel(seat.board.zones.hand_note)
    ui.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=3)
    node = next(node for node in seat.board.cards.nodes.values() if node.look.legal and node.card.info.type == "ally")
    ui.click(node)
    ui.post(pygame.MOUSEBUTTONUP, pos=pos, button=3)
    assert node.card.zone == "table" and hands_in_sight(seat) == set()


def test_a_lone_person_sees_their_hand_and_cannot_look_at_the_bots(ui):
    seat = Seated(ui, Session.of(hidden_game(), [Seat(name="Ann"), Seat(name="Sam", bot="rules")]))
    ui.post(pygame.MOUSEBUTTONDOWN, pos=ui.pixel(seat.board.zones.seats[0].hand_note), button=3)
    assert hands_in_sight(seat) == {0}


def test_no_text_tip_zoom_or_log_line_names_a_card_that_has_only_been_in_a_hand(ui):
    seat, rng = on_the_couch(ui, hidden_game(4)), random.Random(1)
    session, table, shown = seat.session, seat.table, set()
    while prompt := session.prompt:
        state, info = session.game.state, session.game.info
        unseen = {card for card, zone in enumerate(state.zone) if zone in (zones.HAND, zones.DECK)}
        shown |= {info(card).name for card in range(len(state.zone)) if card not in unseen}
        secrets = {info(card).name for card in unseen if state.zone[card] == zones.HAND} - shown
        said = [words for node in table.walk() for words in (node.text, node.tip)]
        said += [part.name for line in session.log[-40:] for part in line.parts if isinstance(part, CardRef)]
        for extra in questions.question(table, prompt).extras:
            if extra.words == "Go back…":
                extra.action()
                said += ui.texts()
                ui.top.close()
        assert [name for name in secrets if name in "\n".join(said)] == []
        assert hands_in_sight(seat) == set()
        session.choose(rng.choice(prompt.options))
        table.refresh()
        ui.step()


HOLDING = {"hand": ["a-test-of-will"], "deck": ["gandalf"]}
NOT_HOLDING = {"hand": ["gandalf"], "deck": ["a-test-of-will"]}


def at_a_treachery(ui, table, piles, resources=1, open_hands=False, bot=None):
    """All that the sofa reads, if the table stops for a response."""
    friend = {"heroes": {"dunhere": resources}, **piles}
    t = table(at="quest", encounter=["eyes-of-the-forest"], others=[friend], options=Options(open_hands=open_hands))
    t.commit("aragorn")
    t.commit(player=1)
    seat = Seated(ui, Session.of(t.game, [Seat(name="Ann", bot=bot), Seat(name="Tom")], ui.app.settings))
    return ui.texts() if (seat.prompt.kind, seat.session.game.round) == ("response", 1) else None


def test_the_table_stops_alike_whether_or_not_a_hidden_hand_holds_the_response(ui, table):
    holding = at_a_treachery(ui, table, HOLDING)
    assert "Tom, respond?" in holding
    assert at_a_treachery(ui, table, NOT_HOLDING) == holding


@pytest.mark.parametrize(
    "position",
    [
        {"piles": NOT_HOLDING, "open_hands": True},
        {"piles": NOT_HOLDING, "bot": "rules"},
        {"piles": NOT_HOLDING, "resources": 0},
        {"piles": {"deck": ["a-test-of-will"]}},
        {"piles": {"hand": ["gandalf"], "discard": ["a-test-of-will"]}},
    ],
)
def test_it_does_not_stop_where_nobody_could_be_left_in_doubt(ui, table, position):
    assert at_a_treachery(ui, table, **position) is None


def test_a_round_reads_alike_whether_or_not_a_hidden_hand_can_play(ui, table):
    def read_from_the_sofa(**piles):
        position = {"heroes": {"gimli": 2}, "engaged": ["forest-spider"], "others": [{"heroes": ["eowyn"]}]}
        game = table(at="planning", options=Options(open_hands=False), **position, **piles).game
        seat, read = Seated(ui, Session.of(game, [Seat(name="Ann"), Seat(name="Tom")], ui.app.settings)), []
        while seat.session.game.round == game.round:
            read.append((ui.texts(), [node.tip for node in seat.table.walk() if node.tip]))
            seat.session.choose(seat.prompt.button or seat.prompt.options[0])
            seat.table.refresh()
            ui.step()
        return read

    playable = ["feint", "veteran-axehand"]
    holding = read_from_the_sofa(hand=playable, deck=["beorn", "gandalf"])
    assert len(holding) > 5
    assert read_from_the_sofa(hand=["beorn", "gandalf"], deck=playable) == holding
