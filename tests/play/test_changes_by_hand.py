from game.content import library
from game.engine.decisions import Change
from game.engine.facts import Options
from game.play.session import FREE_HAND, Session
from tests.support.records import read_records


def start():
    return Session.start(library(), "passage-through-mirkwood", [library().decks["core-lore"]], 3, Options())


def test_a_change_is_logged_undone_and_redone():
    session = start()
    before, lines = session.view(0), len(session.log)
    session.change(Change("dial", player=0, amount=12))
    assert session.log[-1].text == "Free hand: your threat is set to 12."
    session.undo()
    assert (session.view(0), len(session.log)) == (before, lines)
    session.redo()
    assert session.view(0).players[0].threat == 12
    session.close()


def test_a_change_is_saved_and_marks_the_record():
    session = start()
    session.change(Change("draw", player=0))
    loaded = Session.load(library(), session.save_as("by hand"), keep=False)
    assert (loaded.view(0), loaded.log, loaded.marks) == (session.view(0), session.log, {FREE_HAND})
    session.concede()
    session.close()
    assert FREE_HAND in read_records()[0].marks


def test_the_table_answers_nothing_after_a_change():
    session = start()
    while session.prompt.kind != "planning":
        session.choose(session.prompt.button)
    for card in session.view(0).players[0].hand.cards:
        session.change(Change("move", card.id, "discard", 0))
    for hero in session.view(0).players[0].characters:
        session.change(Change("turn", hero.id))
    assert (session.prompt.kind, session.prompt.options) == ("planning", (session.prompt.button,))
    session.close()


def test_the_log_does_not_name_a_card_that_a_player_has_not_seen():
    decks = [library().decks[slug] for slug in ("core-lore", "core-spirit")]
    session = Session.start(library(), "passage-through-mirkwood", decks, 3, Options(open_hands=False), keep=False)
    session.change(Change("draw", player=1))
    assert session.log[-1].text == f"Free hand: A card goes to {session.seats[1].name}'s hand."
