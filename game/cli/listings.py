"""The commands that list things."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from game.cli.options import json_option, print_json, print_table

if TYPE_CHECKING:
    from game.engine.facts import CardInfo

_NUMBERS = {
    "cost": "cost",
    "threat_cost": "threat cost",
    "engagement_cost": "engagement",
    "threat": "threat",
    "willpower": "willpower",
    "attack": "attack",
    "defense": "defense",
    "hit_points": "hit points",
    "quest_points": "quest points",
    "victory": "victory",
}
_TEXTS = {"text": "", "back_text": "Side B: ", "shadow": ""}


@click.command()
@click.argument("words", nargs=-1)
@json_option
def cards(words: Sequence[str], as_json: bool) -> None:
    """List the cards, or those with all of WORDS in their name, type, traits or text."""
    from game.content import library
    from game.storage.decks.names import fold

    wanted = fold(" ".join(words)).split()
    faces = [_plain(card.info) for _, card in sorted(library().cards.items())]
    found = [face for face in faces if all(word in fold(_searchable(face)) for word in wanted)]
    if as_json:
        print_json(found)
    elif found:
        click.echo("\n\n".join(map(_described, found)))
    else:
        click.echo(f"No card matches {' '.join(words)!r}.", err=True)


@click.command()
@json_option
def scenarios(as_json: bool) -> None:
    """List the scenarios."""
    from game.content import library

    known = library().scenarios.values()
    if as_json:
        listed = [
            {
                "slug": scenario.slug,
                "name": scenario.name,
                "difficulty": scenario.difficulty,
                "encounter_cards": [
                    {"code": code, "normal": normal, "easy": easy} for code, normal, easy in scenario.encounter_cards
                ],
            }
            for scenario in known
        ]
        print_json(listed)
    else:
        print_table([("Slug", "Name", "Difficulty"), *((s.slug, s.name, s.difficulty) for s in known)])


@click.command()
@json_option
def records(as_json: bool) -> None:
    """List your finished games, newest first."""
    from game.storage.records import read_records_and_damage, records_path

    found, damaged = read_records_and_damage()
    if damaged:
        click.echo(f"{records_path()}: passed over {damaged} damaged line{'s' * (damaged > 1)}.", err=True)
    if as_json:
        print_json(found)
    elif not found:
        click.echo("No game has been finished yet.", err=True)
    else:
        rows = (
            (
                f"{record.finished_at.astimezone():%Y-%m-%d %H:%M}",
                record.scenario,
                "won" if record.won else "lost",
                "" if record.score is None else record.score,
                record.rounds,
                record.seed,
                ", ".join(deck.name for deck in record.decks),
                ", ".join(("easy",) * record.options.easy + record.notes),
            )
            for record in found
        )
        print_table([("Finished", "Scenario", "Result", "Score", "Rounds", "Seed", "Decks", "Notes"), *rows])


def _plain(info: CardInfo) -> dict[str, Any]:
    face = asdict(info)
    return face | {field: face[field].replace("*", "") for field in _TEXTS if face[field]}


def _searchable(face: dict[str, Any]) -> str:
    fields = ("code", "name", "back_name", "type", "sphere", "pack", "encounter_set", *_TEXTS)
    return " ".join([*(face[field] or "" for field in fields), *face["traits"], *face["keywords"]])


def _described(face: dict[str, Any]) -> str:
    kind = " ".join(filter(None, ("unique" if face["unique"] else "", face["sphere"], face["type"])))
    lines = [
        ", ".join(f"{words} {face[field]}" for field, words in _NUMBERS.items() if face[field] is not None),
        " ".join(f"{trait}." for trait in face["traits"]),
        " ".join(f"{keyword}." for keyword in face["keywords"] if keyword not in face["text"]),
        *(line for field, heading in _TEXTS.items() if face[field] for line in f"{heading}{face[field]}".splitlines()),
    ]
    return "\n       ".join([f"{face['code']}  {face['name']} ({kind})", *filter(None, lines)])
