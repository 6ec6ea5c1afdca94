"""`lotr-table deck`: reads a deck, checks it, and keeps or converts it."""

from pathlib import Path

import click

from game.cli.options import json_option, print_json


@click.command()
@click.argument("source", metavar="FILE")
@json_option
@click.option("--keep", is_flag=True, help="Add it to your decks.")
@click.option("--export", type=click.Path(path_type=Path), metavar="OUT", help="Write it as OUT.txt or OUT.o8d.")
def deck(source: str, as_json: bool, keep: bool, export: Path | None) -> None:
    """Read and check a deck.

    FILE is a RingsDB or OCTGN export, a forum list, or the name of a saved or ready-made deck.
    Exits 1 if the deck cannot be played.
    """
    from game.play.decks import card_pool, check_deck, count_of, find_draft, keep_deck
    from game.play.decks.report import facts, report
    from game.storage.decks.writing import write_file

    draft = find_draft(source)
    verdict = check_deck(draft)
    if as_json:
        print_json(facts(draft, verdict))
    else:
        click.echo(report(draft, verdict))
    if keep:
        click.echo(f"Kept as “{keep_deck(draft).draft.deck.name}”.", err=True)
    if export:
        write_file(draft, export, card_pool())
    if not verdict.playable:
        problems = count_of(len(verdict.problems), "problem")
        raise click.ClickException(f"“{draft.deck.name}” cannot be played: {problems}.")
