"""The two ways into the interface: a window, and a picture of the table drawn without one."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from game.content import pack_problems
from game.play.crash import report_crash
from game.play.session import Session
from game.storage.files import StorageError
from game.storage.folders import cache_folder
from game.storage.settings import Settings, load_settings
from game.ui import garbage
from game.ui.app import App
from game.ui.art import Art, app_icon
from game.ui.screens import flow
from game.ui.sound import Sounds
from game.ui.table.screen import TableScreen
from game.ui.window import TITLE, open_window


def open_app(session: Session | None, size: tuple[int, int] | None, instant: bool) -> App:
    """The window, at the table if there is a game and otherwise at the menu."""
    packs_left_out = pack_problems()
    garbage.hold_back()
    window = open_window(size)
    settings, problem = (session.settings, "") if session else load_settings()
    window.set_icon(app_icon())
    art, sounds = Art(cache=cache_folder() / "art"), Sounds(cache_folder() / "sounds")
    app: App = App(window, art, settings, instant=instant, sound=lambda name: sounds.play(name, app.settings.volume))
    if no_pictures := _use_own_pictures(art, settings):
        app.toast(no_pictures)
    if session:
        app.push(TableScreen(app, session))
    else:
        flow.open_menu(app)
    if problem:
        app.toast(problem)
    for left_out in packs_left_out:
        app.toast(left_out)
    return app


def close_app(app: App) -> None:
    app.reset()
    app.art.close()
    pygame.quit()


def run(session: Session | None, size: tuple[int, int] | None, instant: bool) -> None:
    app = open_app(session, size, instant)
    try:
        app.loop()
    except Exception as error:
        where = report_crash(error, app.session)
        if pygame.display.get_driver() not in ("dummy", "offscreen"):
            pygame.display.message_box(TITLE, where, "error")
        raise SystemExit(where) from error
    finally:
        close_app(app)


def screenshot(session: Session, path: Path, size: tuple[int, int], on_painted: Callable[[], object]) -> str:
    """Returns why the player's own pictures could not be used, if so."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    with closing(Art(cache=cache_folder() / "art", painter="caller")) as art:
        art.gallery.on_painted = on_painted
        problem = _use_own_pictures(art, session.settings)
        app = App(pygame.Surface(size), art, session.settings, instant=True)
        table = TableScreen(app, session)
        app.push(table)
        table.tick()
        app.draw()
        pygame.image.save(app.surface, path)
    return problem


def _use_own_pictures(art: Art, settings: Settings) -> str:
    try:
        art.use_pictures(settings.picture_folder)
    except StorageError as error:
        return str(error)
    return ""
