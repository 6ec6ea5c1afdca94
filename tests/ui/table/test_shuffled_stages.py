from game.play.session import Session
from tests.ui.table.seated import Seated


def on_side_a(table):
    deck = ["hasty-council", "narrow-paths", "escape-from-darkness"]
    t = table(scenario="flight-from-moria", stage="heading-down", quest_deck=deck, at="combat")
    t.respond("heading-down")
    return t


def test_a_stage_that_waits_on_side_a_says_when_it_flips(ui, table):
    Seated(ui, Session.of(on_side_a(table).game))
    assert any("staging step begins" in text for text in ui.texts())


def test_two_stages_on_offer_lie_side_by_side(ui, table):
    t = on_side_a(table)
    t.pass_until("target")
    seat = Seated(ui, Session.of(t.game))
    left, right = (seat.board.cards.nodes[option.card].lies for option in t.decision.options)
    assert right.center[0] - left.center[0] > left.w > left.h


def test_the_quest_deck_counts_the_other_stages_whichever_side_is_up(ui, table):
    t = on_side_a(table)
    Seated(ui, Session.of(t.game))
    assert "Quest deck 3" in ui.texts()
    t.pass_until("stage")
    assert t.view.rival_stages == 3


def test_a_quest_that_goes_in_order_shows_no_quest_deck(ui, sit, table):
    sit(table().game)
    assert not any("Quest deck" in text for text in ui.texts())


def test_a_flipped_stage_goes_by_the_name_of_its_side_b_at_the_end(ui, sit, table):
    seat = sit(table(scenario="flight-from-moria", stage="heading-down").game)
    seat.session.concede()
    seat.table.refresh()
    ui.step()
    assert "How far you came" in ui.texts() and "Heading Down" in ui.texts()
