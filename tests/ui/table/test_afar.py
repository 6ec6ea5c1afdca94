"""A split party and a looming enemy, as each seat shows them."""

import pytest

from game.engine import zones as z
from game.ui.table.card import CardNode
from game.ui.table.overlays import PileBrowser
from tests.engine.test_party import EDGE, finish, group, put, split  # noqa: F401 (a fixture)
from tests.ui.driver import SIZES


def words(node):
    return [part.text for part in node.walk() if part.text]


def small(seat, number):
    return next(small for small in seat.board.zones.seats if small.seat == number)


@pytest.fixture
def apart(split, sit):  # noqa: F811
    """The second seat is playing. The first has a location in staging, another active, and some progress."""

    def apart_(players, by="click"):
        t = split(players, later=["zigil-mineshaft", "warg-lair"])
        t.pass_until("resource")
        put(t, 0, "zigil-mineshaft", z.STAGING)
        put(t, 0, "warg-lair", z.ACTIVE)
        t.game.state.progress[group(t, 0).quest.id] = 2
        return sit(t.game, until="commit", by=by), group(t, 0).quest

    return apart_


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_waiting_group_shows_its_stage_threat_and_location(apart, ui, players):
    seat, stage = apart(players)
    progress = f"{stage.info.back_name} 2/{stage.number('quest_points')}"
    assert words(small(seat, 0).apart) == ["Apart", progress, "5", "Warg Lair 0/3"]
    assert ui.texts().count("Apart") == players - 1
    assert "Staging area of P2" in ui.texts()
    for size in SIZES[:2]:
        ui.resize(size)
        assert ui.text_faults() == []


@pytest.mark.parametrize("by", ["click", "pad"])
def test_one_press_shows_a_waiting_group_s_cards(apart, ui, by):
    seat, _ = apart(4, by)
    seat.use(small(seat, 0).apart)
    assert isinstance(ui.top, PileBrowser)
    assert [shown.card.info.name for shown in ui.top.faces[1:]] == ["Warg Lair", "Zigil Mineshaft"]


def test_a_waiting_group_s_cards_are_shown_with_their_tokens(apart, ui):
    seat, _ = apart(2)
    seat.use(small(seat, 0).apart)
    faces = [node for node in ui.top.walk() if isinstance(node, CardNode)]
    assert [[kind for kind, _ in face.tokens] for face in faces] == [["progress"], [], []]
    assert ui.top.zoom.shown.progress == 2


def test_a_waiting_player_in_the_big_seat_is_still_shown_apart(apart):
    seat, _ = apart(2)
    seat.use(small(seat, 0).plate)
    assert (seat.board.zones.apart.visible, small(seat, 1).apart.visible) == (True, False)
    assert "Warg Lair 0/3" in words(seat.board.zones.apart)


def test_the_split_is_announced(table, sit, ui):
    t = table(**EDGE, heroes=["gimli"], others=[{}], set_aside=["blank"] * 40, at="quest")
    seat = sit(t.game, until="commit")
    seat.mark(seat.state("Gimli").id)
    seat.gold()
    seat.gold()
    seat.animate()
    seat.gold()
    assert seat.watch_for(lambda: "The party is split" in ui.texts())


def test_groups_that_join_are_announced_and_then_shown_as_one(split, sit, ui):  # noqa: F811
    t = split(3)
    finish(t, 1)
    seat = sit(t.game, until="player")
    seat.animate()
    seat.use(seat.board.prompt.options[1])
    assert seat.watch_for(lambda: "Player 2’s group joins Player 3’s" in ui.texts())
    assert "Staging area of P2+P3" in ui.texts()
    assert [small(seat, number).apart.visible for number in (0, 2)] == [True, False]
    assert seat.watch_for(lambda: ui.texts().count("P2+P3") == 2)


def test_all_three_groups_that_can_be_joined_are_offered_on_one_line(split, sit):  # noqa: F811
    t = split(4)
    finish(t, 0)
    rows = sit(t.game, until="player").board.prompt.options
    assert (len(rows), len({row.y for row in rows})) == (3, 1)


def test_the_balrog_is_shown_with_each_seat_that_it_counts_as_engaged_with(table, sit, ui):
    others = [{"engaged": ["wargs"]}, {"threat": 0}, {}]
    t = table(scenario="shadow-and-flame", staging=["durins-bane"], allies=["beorn"], others=others, at="combat")
    seat = sit(t.game, until="defend")
    lines = [seat.board.zones.looming, *(small.looming for small in seat.board.zones.seats)]
    one = ["Durin's Bane · 1 shadow card"]
    assert [line.visible and words(line) for line in lines] == [one, one, False, one]
    assert ["No enemies engaged" in words(small(seat, number)) for number in (1, 2, 3)] == [False, True, False]
    assert ui.text_faults() == []
    seat.use(seat.card("Beorn"))
    assert words(small(seat, 0).looming) == ["Durin's Bane · counts as engaged"]


def test_a_seat_whose_only_hero_is_lost_says_that_it_plays_on(table, sit, ui):
    seat = sit(table(encounter=["lost-and-alone"], others=[{}], at="quest").game, until="commit")
    while seat.session.view(0).players[1].characters:
        seat.gold()
    seat.table.enlarge(0)
    assert "No hero in play, but still in the game" in words(small(seat, 1))
    seat.use(small(seat, 1).plate)
    assert "No hero in play" in ui.texts()


def test_a_player_who_is_alone_in_a_group_is_not_marked_as_the_last(apart):
    seat, _ = apart(3)
    seat.gold()
    assert (seat.table.waiting_for, seat.board.zones.last.visible) == (2, False)
