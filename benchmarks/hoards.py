"""The screens that list decks, records, saves and campaigns, with many and with ten times as many, at 1920×1080.

Each hoard is visited by a new run of the game. `open` is from the click to the complete list. `frozen` is the longest
that the window stands still on that visit, which goes on to search, sort or delete and to the other screens that use
the hoard. `mb` is how much the game's memory has grown once the list is open (Linux only).
A save is of a solo game in its tenth round, with its picture, and a campaign has four players and two wins.
Pictures of cards are not waited for.
"""

import os
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from dataclasses import replace

from benchmarks.memory import megabytes
from benchmarks.posing import STARTERS
from benchmarks.saves import long_game
from benchmarks.sitting import SIZE, choose_drivers
from benchmarks.visiting import Visitor, Wait, in_a_new_process
from game.content import library
from game.engine.facts import Options
from game.play.decks import Draft, ready_made_decks, shelf
from game.storage.campaign_log import CampaignLog, Chapter, write_new_log
from game.storage.decks.json_format import write_json
from game.storage.folders import HOME_VARIABLE
from game.storage.records import Record, RecordedDeck, records_path
from game.storage.seats import default_seats
from game.storage.shelf import picture_path
from game.ui.launch import close_app, open_app
from game.ui.screens.builder import DeckShelf
from game.ui.screens.new_game.lobby import Lobby
from game.ui.table.screen import TableScreen

Visit = Callable[[Visitor], Iterator[Wait]]


def measure() -> dict[str, float]:
    choose_drivers()
    figures = {}
    hoards = (
        ("decks", 1000, write_decks, _visit_decks),
        ("records", 10_000, write_records, _visit_records),
        ("saves", 100, _write_saves, _visit_saves),
        ("campaigns", 100, _write_campaigns, _visit_campaigns),
    )
    for kind, many, write, visit in hoards:
        for count in (many, 10 * many):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
                os.environ[HOME_VARIABLE] = home
                write(count)
                found = in_a_new_process(_timed, visit)
            figures |= {f"{kind}_{count}_{name}": figure for name, figure in found.items()}
    return figures


def _timed(visit: Visit) -> dict[str, float]:
    visitor = Visitor(SIZE)
    waits, before = visit(visitor), megabytes(os.getpid())
    opening, grown = next(waits), megabytes(os.getpid()) - before
    frozen = max(wait.frozen for wait in (opening, *waits))
    close_app(visitor.app)
    return {"open_ms": opening.whole, "frozen_ms": frozen, "mb": grown}


def write_decks(count: int) -> None:
    decks = ready_made_decks()
    shelf().folder.mkdir(parents=True)
    for number in range(count):
        draft = Draft(replace(decks[number % len(decks)], name=f"Deck {number}"))
        (shelf().folder / f"{number}.json").write_text(write_json(draft), encoding="utf-8")


def _visit_decks(visitor: Visitor) -> Iterator[Wait]:
    yield visitor.click("Decks")
    decks = visitor.app.top
    assert isinstance(decks, DeckShelf)
    yield visitor.click(decks.search)
    yield visitor.type("7")
    yield visitor.click("Copy")
    yield visitor.click(next(node for node in decks.walk() if node.text.startswith("Deck ")))
    yield visitor.click("Deck lab")
    yield from (visitor.press("escape") for _ in range(3))
    yield from map(visitor.click, ("New game", "Gather the company"))
    lobby = visitor.app.top
    assert isinstance(lobby, Lobby)
    yield visitor.click(next(iter(lobby.panels.values())).deck)
    yield visitor.click("Find a deck or a hero")
    yield visitor.type("7")


def write_records(count: int) -> None:
    deck, quests = ready_made_decks()[0], list(library().scenarios)
    decks, seats, options = (RecordedDeck(name=deck.name, heroes=deck.heroes),), default_seats(1), Options()
    lines = (
        Record(
            id=uuid.uuid4().hex,
            scenario=quests[number % len(quests)],
            won=True,
            score=100 + number % 80,
            rounds=9,
            seed=number,
            decks=decks,
            seats=seats,
            options=options,
        ).model_dump_json()
        for number in range(count)
    )
    records_path().write_text("\n".join(lines), "utf-8")


def _visit_records(visitor: Visitor) -> Iterator[Wait]:
    yield from map(visitor.click, ("Records", "Newest first", "Every quest"))
    yield visitor.press("escape")
    yield from map(visitor.click, ("New game", "Gather the company", "Begin", "Menu", "Concede", "Concede"))
    yield visitor.click("Another quest")  # with one more record


def _write_saves(count: int) -> None:
    session = long_game(STARTERS[:1], rounds=10)
    app = open_app(session, SIZE, instant=True)
    assert isinstance(app.top, TableScreen)
    first = session.save_as("First", app.top.thumbnail())
    close_app(app)
    for number in range(1, count):
        for file in (first, picture_path(first)):
            shutil.copyfile(file, file.with_stem(str(number)))


def _visit_saves(visitor: Visitor) -> Iterator[Wait]:
    yield from map(visitor.click, ("Load", "Delete", "Delete", "Back", "Load"))


def _write_campaigns(count: int) -> None:
    decks, campaign = tuple(library().decks[name] for name in STARTERS), next(iter(library().campaigns.values()))
    seats, heroes, threat = default_seats(len(decks)), tuple(deck.heroes for deck in decks), (0,) * len(decks)
    won = tuple(
        Chapter(scenario=part.scenario, score=100, rounds=9, heroes=heroes, threat=threat)
        for part in campaign.parts[:2]
    )
    for number in range(count):
        write_new_log(CampaignLog(name=f"Log {number}", campaign=campaign.slug, seats=seats, decks=decks, chapters=won))


def _visit_campaigns(visitor: Visitor) -> Iterator[Wait]:
    yield from map(visitor.click, ("Campaign", "Open the log"))
    yield visitor.press("escape")
    yield from map(visitor.click, ("Delete", "Delete"))
