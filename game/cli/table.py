"""The commands that draw the table."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.options import Command, game_options, read_size, resolve_game

if TYPE_CHECKING:
    from game.play.session import Session

_SCREENSHOT_SIZE = (1920, 1080)
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
_WITHOUT_DISPLAY = "screenshot, simulate, cards, scenarios, deck and records"

size_option = click.option("--size", metavar="WxH", callback=read_size, help="In pixels, such as 1920x1080.")
load_option = click.option("--load", "save", metavar="SAVE", help="A save file, or the name of one of your saves.")


def window_options(command: Command) -> Command:
    return size_option(click.option("--instant", is_flag=True, help="No animation.")(command))


@click.command()
@game_options
@load_option
@window_options
def play(
    scenario: str | None,
    decks: Sequence[str],
    seed: int | None,
    easy: bool,
    save: str | None,
    size: tuple[int, int] | None,
    instant: bool,
) -> None:
    """Go straight to the table, with a new game or a saved one."""
    open_window(_session(scenario, decks, seed, easy, save, keep=True), size, instant)


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@game_options
@click.option("--round", "round_", type=click.IntRange(min=0), metavar="N", help="Let a bot play to this round.")
@load_option
@size_option
def screenshot(
    out: Path,
    scenario: str | None,
    decks: Sequence[str],
    seed: int | None,
    easy: bool,
    round_: int | None,
    save: str | None,
    size: tuple[int, int] | None,
) -> None:
    """Draw the table to the picture OUT, without a display."""
    import pygame
    from tqdm import tqdm

    from game.play.fast_forward import play_to_round
    from game.ui import launch

    if out.suffix.lower() not in _PICTURE_SUFFIXES:  # pygame would write a TGA, even over a save
        raise click.ClickException(f"Could not write {out}: its name must end in .png or .jpg.")
    if not out.parent.is_dir():
        raise click.ClickException(f"Could not write {out}: there is no folder {out.parent}.")
    session = _session(scenario, decks, seed, easy, save, keep=False)
    if round_ is not None:
        play_to_round(session, round_)
    try:
        # Pictures that are not cached yet take some seconds. Only a terminal is told.
        with tqdm(desc="Painting", unit=" pictures", leave=False, delay=0.5, disable=None) as progress:
            problem = launch.screenshot(session, out, size or _SCREENSHOT_SIZE, progress.update)
    except (OSError, pygame.error) as error:
        raise click.ClickException(f"Could not write {out}: {error}") from error
    if problem:
        click.echo(problem, err=True)


def open_window(session: Session | None, size: tuple[int, int] | None, instant: bool) -> None:
    from game.ui import launch

    _need_display()
    launch.run(session, size, instant)


def _need_display() -> None:
    from game.ui.window import NoDisplay, start_display

    try:
        start_display()
    except NoDisplay as error:
        message = f"There is no display to open a window on. These commands work without one: {_WITHOUT_DISPLAY}."
        raise click.ClickException(message) from error


def _session(
    scenario: str | None, decks: Sequence[str], seed: int | None, easy: bool, save: str | None, keep: bool
) -> Session:
    from game import new_seed
    from game.content import library
    from game.engine.facts import Options
    from game.engine.game import Game
    from game.play.session import Session
    from game.storage.settings import load_settings

    settings, problem = load_settings()
    if problem:
        click.echo(problem, err=True)
    if save is None:
        slug, found = resolve_game(scenario, decks)
        options = Options(easy=easy, open_hands=settings.open_hands, score_rounds=settings.score_rounds)
        game = Game.start(library(), slug, found, new_seed() if seed is None else seed, options)
        if keep:
            _need_display()  # or a game that nobody saw would take the place of Continue
        return Session.of(game, settings=settings, keep=keep)
    if scenario or decks or easy or seed is not None:
        raise click.UsageError("--load opens a game as it was saved: leave out --scenario, --deck, --seed and --easy.")

    from game.play.recovery import last_good_autosave
    from game.storage.files import StorageError
    from game.storage.shelf import find_save

    try:
        return Session.load(library(), find_save(save), settings, keep)
    except StorageError as error:
        fallback = last_good_autosave(library())
        offer = f' Your last good autosave opens with --load "{fallback}".' if fallback else ""
        raise click.ClickException(f"{error}{offer}") from error
