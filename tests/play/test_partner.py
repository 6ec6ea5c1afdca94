import pytest

from game.bots.search import Budget
from game.content import library
from game.engine import zones as z
from game.engine.facts import Options
from game.play.counsel import Counsel
from game.play.fast_forward import play_to_round
from game.play.partner import Partner
from game.play.review import Review
from game.play.session import Session
from game.storage.seats import Seat
from game.storage.settings import Settings
from tests.support.posing import find, pose
from tests.support.waiting import eventually

DECKS = tuple(library().decks.values())
SMALL = Budget(playouts=8)


def start(*bots, scenario="passage-through-mirkwood", **settings):
    seats = [Seat(name=f"Seat {number}", bot=bot) for number, bot in enumerate(bots)]
    decks = DECKS[: len(bots)]
    return Session.start(library(), scenario, decks, 5, Options(), seats, Settings(**settings), keep=False)


def test_two_bots_play_a_whole_game_and_say_what_they_do():
    session = start("rules", "rules")
    partner, lines = Partner(session), []
    while session.prompt:
        if proposal := partner.poll():
            lines.append(proposal.line)
            partner.play()
        else:
            assert session.prompt.kind == "stage"
            session.choose(session.prompt.button)
    said = [line for line in lines if line]
    assert all(line.startswith("Seat ") and ": " in line and line.endswith(".") for line in said)
    assert any("on the quest" in line and "willpower" in line for line in said)


def test_the_search_bot_thinks_elsewhere_and_forgets_a_position_that_was_left():
    session = start("search")
    partner = Partner(session, SMALL)
    try:
        assert session.prompt.kind == "mulligan"
        session.choose(session.game.decision.options[0])
        session.choose(session.prompt.button)
        while partner.poll():
            partner.play()
        assert partner.thinking
        session.set_seats([Seat(name="Ann")])
        assert (partner.poll(), partner.thinking) == (None, False)
        session.set_seats([Seat(name="Bot", bot="search")])
        assert eventually(partner.poll).move[0] in session.game.decision.options
        assert partner.take_notices() == []
    finally:
        partner.close()


def web_ahead():
    """Travelling there exhausts a hero of each player."""
    game = pose(at="travel", heroes=["eowyn"], others=[{"heroes": ["gimli"]}], staging=["great-forest-web"])
    session = Session.of(game, [Seat(name="Sam", bot="rules"), Seat(name="Ann")])
    return session, Partner(session)


@pytest.mark.parametrize(("allowed", "ends_in"), [(True, z.ACTIVE), (False, z.STAGING)])
def test_a_bot_asks_before_it_spends_what_is_a_persons(allowed, ends_in):
    session, partner = web_ahead()
    proposal = partner.poll()
    assert proposal.asked == 1
    assert proposal.question == (
        "Sam would like to travel to Great Forest Web. That would exhaust Gimli. Is that all right?"
    )
    assert partner.play() == []
    partner.answer(allowed)
    assert not partner.poll().question
    partner.play()
    s = session.game.state
    assert s.zone[find(s, "great-forest-web")] == ends_in


def test_a_bot_does_not_ask_another_bot():
    session, partner = web_ahead()
    session.set_seats([Seat(name="Sam", bot="rules"), Seat(name="Pip", bot="rules")])
    assert partner.poll().question == ""


def test_counsel_gives_odds_for_the_marks_and_a_hint_that_can_be_played():
    session = start(None, quest_odds=True)
    while session.prompt.kind != "commit":
        session.choose(session.prompt.button)
    counsel = Counsel(session, SMALL)
    try:
        assert eventually(counsel.quest_odds).chance == 0
        for card in session.prompt.markable:
            session.toggle(card)
        assert eventually(counsel.quest_odds).chance > 0.3
        session.settings.quest_odds = False
        assert counsel.quest_odds() is None

        hint = eventually(counsel.hint)
        assert hint.advice.startswith("Send") and "willpower" in hint.reason
        assert set(hint.cards) <= set(session.prompt.markable)
        assert hint.games == SMALL.playouts
    finally:
        counsel.close()


def test_a_review_has_a_point_for_each_round_that_can_be_played_on_from():
    session = start(None)
    play_to_round(session, 3)
    session.concede()
    review = Review(session, games=2)
    eventually(lambda: not review.running)
    points = review.points
    assert [point.round for point in points] == [1, 2, 3, 4]
    assert points[-1].chance == 0
    drops = [before.chance - after.chance for before, after in zip(points, points[1:], strict=False)]  # noqa: RUF007
    assert drops[review.turning_point] == max(drops)
    session.seek(points[1].position)
    assert (session.game.round, session.outcome) == (2, None)
