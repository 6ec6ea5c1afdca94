"""The options that several commands share."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from game.engine.facts import Deck

Command = TypeVar("Command", bound=Callable[..., Any])
SMALLEST_SIZE = (640, 360)
LARGEST_SIZE = (7680, 4320)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def game_options(command: Command) -> Command:
    """Gives a command `scenario`, `decks`, `seed` and `easy`. Pass the first two through `resolve_game`."""
    options = (
        click.option("--scenario", metavar="SLUG", help="One of those that `lotr-table scenarios` lists."),
        click.option(
            "--deck",
            "decks",
            metavar="DECK",
            multiple=True,
            help="One for each player: a file, a saved deck, or a ready-made one such as core-leadership.",
        ),
        click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal."),
        click.option("--easy", is_flag=True, help="Easy mode."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def resolve_game(scenario: str | None, decks: Sequence[str]) -> tuple[str, list[Deck]]:
    from game.content import library
    from game.play.decks import find_deck

    slugs = library().scenarios
    if scenario is None:
        raise click.UsageError("Name a scenario with --scenario; `lotr-table scenarios` lists them.")
    if scenario not in slugs:
        near = get_close_matches(scenario.lower(), slugs, n=1, cutoff=0.4)
        hint = f"Did you mean {near[0]}?" if near else "`lotr-table scenarios` lists them."
        raise click.UsageError(f"There is no scenario {scenario!r}. {hint}")
    if not decks:
        raise click.UsageError("Name a deck for each player with --deck, such as --deck core-leadership.")
    return scenario, [find_deck(deck) for deck in decks]


def read_size(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise click.BadParameter(f"{text!r} is not a size such as 1920x1080.")
    size = int(match[1]), int(match[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST_SIZE, size, LARGEST_SIZE, strict=True)):
        raise click.BadParameter("a size runs from {}x{} to {}x{}.".format(*SMALLEST_SIZE, *LARGEST_SIZE))
    return size


def print_json(data: object) -> None:
    from pydantic_core import to_json

    click.echo(to_json(data, indent=2, ensure_ascii=True).decode())


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """The first row is the heading."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    lines = ("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    click.echo("\n".join(line.rstrip() for line in lines))
