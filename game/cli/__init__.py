"""The `lotr-table` command. Each command imports what it needs when it runs, so that all of them start quickly."""

import io
import os
import sys
from collections.abc import Sequence

import click

from game import __version__
from game.cli import deck, listings, simulate, table

_INTERRUPTED = 130


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="LotR Table %(version)s")
@table.window_options
@click.pass_context
def cli(context: click.Context, size: tuple[int, int] | None, instant: bool) -> None:
    """An unofficial edition of The Lord of the Rings: The Card Game. With no command, opens the game at its menu."""
    if context.invoked_subcommand is None:
        table.open_window(None, size, instant)
    elif size or instant:
        raise click.UsageError(f"Put the options after “{context.invoked_subcommand}”.")


for command in (
    table.play,
    table.screenshot,
    simulate.simulate,
    listings.cards,
    listings.scenarios,
    deck.deck,
    listings.records,
):
    cli.add_command(command)


def main(arguments: Sequence[str] | None = None) -> None:
    """A mistake ends in one line on standard error and a non-zero exit, never in a traceback."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console that has no "É" still lists Éowyn
    try:
        status = cli.main(arguments, prog_name="lotr-table", standalone_mode=False)
    except click.ClickException as mistake:
        _fail(mistake.format_message(), mistake.exit_code)
    except click.Abort:
        sys.exit(_INTERRUPTED)
    except Exception as error:
        _fail(_explain(error), 1)
    else:
        _tell_of_packs_left_out()
        sys.exit(status if isinstance(status, int) else 0)


def _explain(error: Exception) -> str:
    from game.engine.rules.setup import SetupError
    from game.play.crash import report_crash
    from game.play.decks import DeckError
    from game.storage.files import StorageError

    return str(error) if isinstance(error, SetupError | DeckError | StorageError) else report_crash(error, None)


def _fail(message: str, status: int) -> None:
    _tell_of_packs_left_out()
    _tell(message)
    sys.exit(status)


def _tell_of_packs_left_out() -> None:
    if content := sys.modules.get("game.content"):  # a command that needed no cards has not looked for packs
        for problem in content.pack_problems():
            _tell(problem)


def _tell(message: str) -> None:
    click.echo(f"lotr-table: {' '.join(message.splitlines())}", err=True)
