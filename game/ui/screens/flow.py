"""The ways from one screen to another. Each imports its screen when called, since screens lead to one another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import library
from game.engine.facts import Deck
from game.play.decks import SavedDeck
from game.play.recovery import attempts
from game.play.session import Session
from game.storage.campaign_log import read_log
from game.storage.files import StorageError
from game.storage.shelf import describe_save, latest_autosave, save_paths
from game.ui.screens.waiting import Errand, is_long, with_decks, with_logs, with_records
from game.ui.widgets import Dialog

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.input.intents import Intent
    from game.ui.screens.builder import DeckBuilder
    from game.ui.table.screen import TableScreen


def open_menu(app: App) -> None:
    from game.ui.screens.menu import Menu

    app.devices.seats.clear()
    app.reset(Menu(app))


def open_new_game(app: App, deck: Deck | None = None) -> None:
    from game.ui.screens.new_game.company import Company
    from game.ui.screens.new_game.quests import QuestPicker

    with_records(app, lambda: app.push(QuestPicker(app, Company.first(app, deck))))


def open_decks(app: App) -> None:
    from game.ui.screens.builder import DeckShelf

    with_decks(app, lambda: app.push(DeckShelf(app)))


def open_builder(app: App, saved: SavedDeck) -> DeckBuilder:
    """In place of a builder that is open already, whose deck is saved."""
    from game.ui.screens.builder import DeckBuilder

    previous = app.top if app.screens and isinstance(app.top, DeckBuilder) else None
    builder = DeckBuilder(app, saved.draft, saved.id)
    app.push(builder)
    if previous:
        previous.close()
        builder.entered()  # closing kept a half-typed name, perhaps of this very deck
    return builder


def open_next_game(table: TableScreen) -> None:
    """The quest picker, with the players and decks of the game on the table."""
    from game.ui.screens.new_game.company import Company
    from game.ui.screens.new_game.quests import QuestPicker

    app, company = table.app, Company.of(table.app, table.session)
    open_menu(app)
    with_records(app, lambda: app.push(QuestPicker(app, company)))


def open_same_deal(app: App, session: Session) -> None:
    """The lobby, set as it was for that game."""
    from game.ui.screens.new_game.company import Company
    from game.ui.screens.new_game.lobby import Lobby
    from game.ui.screens.new_game.quests import QuestPicker

    company, game = Company.of(app, session), session.game
    company.scenario, company.seed = game.scenario, game.seed
    company.starter = company.places[game.options.first_player]
    app.push(QuestPicker(app, company))
    app.push(Lobby(app, company))


def open_table(app: App, session: Session) -> TableScreen:
    from game.ui.table.screen import TableScreen

    table = TableScreen(app, session)
    app.reset(table)
    return table


def open_lesson(app: App) -> None:
    from game.ui.table.lesson.screen import LessonScreen

    app.reset(LessonScreen(app))


def load_then(app: App, path: Path, then: Callable[[Session | StorageError], object], keep: bool = True) -> None:
    def load(path: Path) -> Session | StorageError:
        try:
            return Session.load(library(), path, app.settings, keep)
        except StorageError as error:
            return error

    Errand("Opening the game", [path], load, lambda loaded: then(loaded[0])).run(app, is_long(path))


def open_save(app: App, path: Path) -> None:
    if app.session:
        app.session.close()  # it may be writing that very file
    load_then(app, path, partial(_resume, app))


def _resume(app: App, session: Session | StorageError) -> None:
    if isinstance(session, StorageError):
        _refuse_save(app, str(session))
        return
    app.devices.seats.clear()
    table = open_table(app, session)
    if len(session.seats) > 1 and not session.outcome:
        open_seats(table)


def _refuse_save(app: App, problem: str) -> None:
    def tell(found: list[Path | None]) -> None:
        offer = [("Open last good autosave", partial(open_save, app, good)) for good in found if good]
        words = f"{problem}\nThe file has been left as it is."
        app.push(Dialog(app, "This save cannot be opened", words, [*offer, ("Back", None)]))

    search = Errand("Looking for an autosave", attempts(library()), lambda attempt: attempt(), tell, enough=bool)
    search.run(app, is_long(latest_autosave()))


def open_campaigns(app: App) -> None:
    from game.ui.screens.campaign.shelf import Campaigns

    with_records(app, lambda: with_logs(app, lambda: app.push(Campaigns(app))))


def open_campaign_log(app: App, log_id: str) -> None:
    from game.ui.screens.campaign.log import Log

    try:
        app.push(Log(app, read_log(log_id)))
    except StorageError as error:
        app.push(Dialog(app, "This campaign cannot be opened", str(error)))


def return_to_campaign(app: App, log_id: str) -> None:
    """From the table. Closing it first enters a win in the log."""
    from game.ui.screens.campaign.shelf import Campaigns

    def enter() -> None:
        app.push(Campaigns(app))
        app.devices.seats.update(seats)
        open_campaign_log(app, log_id)

    seats = dict(app.devices.seats)
    open_menu(app)
    with_logs(app, enter)


def open_saves(app: App) -> None:
    from game.ui.screens.saves import LoadGame

    if app.session:
        app.session.close()  # its autosave is among them
    Errand("Reading your saves", save_paths(), describe_save, lambda saves: app.push(LoadGame(app, saves))).run(app)


def open_records(app: App) -> None:
    from game.ui.screens.records import Records

    with_records(app, lambda: app.push(Records(app)))


def open_rules(app: App, term: str = "") -> None:
    from game.ui.screens.rules import Rules

    app.push(Rules(app, term))


def open_settings(app: App) -> None:
    from game.ui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


def open_pause(table: TableScreen) -> None:
    from game.ui.screens.pause import Pause

    table.app.push(Pause(table))


def open_seats(table: TableScreen) -> None:
    from game.ui.screens.seats import Seats

    table.app.push(Seats(table))


def mind_the_seats(table: TableScreen, intent: Intent) -> bool:
    """The game waits when a seat's pad is unplugged, and a pad without a seat can only ask for one."""
    app, seatless = table.app, table.app.devices.is_seatless(intent.device)
    if intent.kind == "unplugged" and intent.seats:
        open_seats(table)
    elif seatless and intent.kind in ("use", "primary", "menu"):
        open_seats(table)
        app.top.handle(intent)
    return seatless


def open_end(table: TableScreen) -> None:
    from game.ui.screens.end import End

    with_records(table.app, lambda: table.app.push(End(table)))


def retry(table: TableScreen, new_shuffle: bool) -> None:
    open_table(table.app, table.session.retry(new_shuffle))
