"""Ways to each screen, filled with as much as a player could put on it."""

import random
import uuid

from game.content import library
from game.engine.facts import Earned, Options
from game.play.session import Session
from game.storage.records import Record, RecordedDeck, records_path
from game.storage.seats import COLOURS, MAX_NAME, Seat
from game.ui.screens import flow
from game.ui.screens.end import End
from tests.play.test_campaigns import SUPPORT, SWARM, VALOR, after, new_log
from tests.support.posing import pose

MIRKWOOD = "passage-through-mirkwood"
LONG_NAME = "W" * MAX_NAME


def toasts(ui):
    return " ".join(toast.words.text for toast in ui.app.glass.toasts)


def menu(ui):
    flow.open_menu(ui.app)
    return ui.top


def lobby(ui):
    menu(ui)
    ui.click("New game")
    ui.key("space")
    return ui.top


def table(ui, players=1, name="Ann", seed=7):
    decks = list(library().decks.values())[:players]
    seats = [Seat(name=name, colour=COLOURS[index]) for index in range(players)]
    return flow.open_table(ui.app, Session.start(library(), MIRKWOOD, decks, seed, Options(), seats, ui.app.settings))


def pause(ui, players=1, name="Ann"):
    at = table(ui, players, name)
    ui.key("m")
    return at


def concede(ui, players=1, name="Ann"):
    at = pause(ui, players, name)
    ui.click("Concede")
    ui.click("Concede")
    ui.wait(0.1)
    assert isinstance(ui.top, End)
    return at


def win(ui):
    """Éowyn takes the last step of Beorn's Path."""
    game = pose(
        "quest", stage="01122", progress={"01122": 9}, heroes=["eowyn", "gimli"], damage={"gimli": 2}, threat=30
    )
    session = Session.of(game, settings=ui.app.settings, keep=True)
    chance = random.Random(0)
    while prompt := session.prompt:
        for card in set(prompt.markable) - set(prompt.marked):
            session.toggle(card)
        session.choose(session.prompt.button or chance.choice(prompt.options))
    at = flow.open_table(ui.app, session)
    ui.wait(0.1)
    assert session.outcome.won
    return at


def campaign_log(ui):
    """An expert campaign of two, after a first quest that cost them Thalin."""
    earned = (Earned(SUPPORT, 0), Earned(SUPPORT, 1), Earned(VALOR, hero="Gimli"), Earned(SWARM))
    log = after(new_log(expert=True), fallen=("thalin",), earned=earned, wounds={"Aragorn": 2})
    menu(ui)
    ui.click("Campaign")
    ui.key("space")
    return log


def write_records(count, players=1, name="Ann"):
    """Every other one is won. The newest has seed `count - 1`."""
    quests, decks = list(library().scenarios), list(library().decks.values())[:players]
    lines = (
        Record(
            id=uuid.uuid4().hex,
            scenario=quests[number // 2 % len(quests)],
            won=number % 2 == 0,
            score=None if number % 2 else 100 + number,
            rounds=9,
            seed=number,
            decks=tuple(RecordedDeck(name=deck.name, heroes=deck.heroes) for deck in decks),
            seats=(Seat(name=name),) * players,
            options=Options(),
            marks=("undone", "casual") * (players > 1),
        ).model_dump_json()
        for number in range(count)
    )
    records_path().parent.mkdir(parents=True, exist_ok=True)
    records_path().write_text("\n".join(lines), "utf-8")


def panel(ui, seat):
    return ui.top.panels[ui.top.places[seat]]
