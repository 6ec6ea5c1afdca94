"""A game as plain JSON data, and back. Cards, zones, steps and nodes are stored by name."""

import json
from collections.abc import Callable
from dataclasses import asdict, fields
from functools import cache
from hashlib import sha256
from typing import Any

from game.engine import standing
from game.engine.context import Attack, Context, Group, Standing
from game.engine.decisions import NO_PLAYER
from game.engine.events import Event
from game.engine.facts import Deck, Earned, Legacy, LogNote, Options
from game.engine.library import Library
from game.engine.loop import ask_again
from game.engine.machine import STEPS
from game.engine.nodes import Node
from game.engine.state import CARD_FIELDS, Setup, State
from game.engine.view import Outcome, Term
from game.engine.zones import NAMES

_PLAIN = ("round", "rounds_scored", "phase", "step", "to_reveal", "entropy", "revelations")
_STRUCTURED = (
    "order",
    "groups",
    "party",
    "committed",
    "attacks",
    "resolving",
    "pending",
    "lasting",
    "tokens",
    "tallies",
    "outcome",
)
_RECORDS: dict[str, Any] = {kind.__name__: kind for kind in (Context, Standing, Attack, Group, Event, Outcome, Term)}


class SnapshotError(ValueError):
    """The data is not a game that this release can take up."""


class StaleSnapshot(SnapshotError):
    """An ability that was at work has been changed since. An earlier state of the game will open."""


def snapshot(s: State) -> dict[str, Any]:
    setup = s.setup
    fingerprints: dict[str, str] = {}

    def name_of(node: Node) -> str:
        """A name alone could come to mean another node, since it counts the like ones on its card."""
        name = setup.library.node_names[node]
        fingerprints[name] = fingerprint(node)
        return name

    return {
        "scenario": setup.scenario.slug,
        "decks": [{**asdict(deck), "heroes": list(deck.heroes)} for deck in setup.decks],
        "seed": setup.seed,
        "options": {**asdict(setup.options), "legacy": _legacy_data(setup.options.legacy)},
        "cards": [printed.code for printed in s.printed],
        "owner": list(s.owner),
        **{name: getattr(s, name)[:] for name in (*CARD_FIELDS, "threat")},
        "piles": {
            f"{name} {holder}": list(pile)
            for zone, name in enumerate(NAMES)
            for holder in range(NO_PLAYER, len(setup.decks))
            if (pile := s.pile(zone, holder))
        },
        **{name: getattr(s, name) for name in _PLAIN},
        "draws": dict(s.draws),
        **{name: _encode(getattr(s, name), name_of) for name in _STRUCTURED},
        "stack": _encode(tuple(s.stack), name_of),
        "fingerprints": fingerprints,
    }


def _legacy_data(legacy: Legacy | None) -> Any:
    return legacy and json.loads(json.dumps(asdict(legacy)))


def _options(data: dict[str, Any]) -> Options:
    if legacy := data.get("legacy"):
        tuples = {
            "pool": tuple(Earned(*earned) for earned in legacy["pool"]),
            "notes": tuple(LogNote(*note) for note in legacy["notes"]),
            "threat": tuple(legacy["threat"]),
            "wounds": tuple(map(tuple, legacy["wounds"])),
        }
        data = data | {"legacy": Legacy(**legacy | tuples)}
    return Options(**data)


@cache
def fingerprint(node: Node) -> str:
    def shape(part: object) -> object:
        if isinstance(part, Node):
            return type(part).__name__, [(k, shape(v)) for k, v in part.parts() if k not in ("reads", "changes")]
        return [shape(item) for item in part] if isinstance(part, tuple) else part

    return sha256(repr(shape(node)).encode()).hexdigest()[:12]


def _encode(value: Any, name_of: Callable[[Node], str]) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    kind = type(value).__name__
    if kind in _RECORDS:
        parts = value if isinstance(value, tuple) else [getattr(value, field.name) for field in fields(value)]
        return {kind: [_encode(part, name_of) for part in parts]}
    if isinstance(value, tuple):
        return [_encode(item, name_of) for item in value]
    if isinstance(value, dict):
        return {"map": [[_encode(key, name_of), _encode(item, name_of)] for key, item in value.items()]}
    if isinstance(value, Node):
        return {"node": name_of(value)}
    name = value.__name__
    if STEPS.get(name) is not value:
        raise TypeError(f"{value!r} is in a frame, but is not a step")
    return {"step": name}


def _decoder(library: Library) -> Callable[[Any], Any]:
    def decode(data: Any) -> Any:
        if isinstance(data, list):
            return tuple([decode(item) for item in data])
        if not isinstance(data, dict):
            return data
        ((tag, body),) = data.items()
        if tag == "map":
            return dict(decode(body))
        if tag in ("node", "step"):
            known = library.nodes if tag == "node" else STEPS
            if body not in known:
                raise StaleSnapshot(f"This release has no {tag} named {body}.")
            return known[body]
        return _RECORDS[tag](*decode(body))

    return decode


def restore(library: Library, data: dict[str, Any]) -> State:
    try:
        s = _rebuild(library, data)
        asking = s.stack[:]
        ask_again(s)
    except SnapshotError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError) as error:
        raise SnapshotError("The game's state is damaged.") from error
    if s.stack != asking:  # it has played on, and nobody saw what happened
        raise StaleSnapshot("The question at which the game was saved is no longer asked.")
    return s


def _rebuild(library: Library, data: dict[str, Any]) -> State:
    if data["scenario"] not in library.scenarios:
        raise SnapshotError(f"This game needs the scenario {data['scenario']}, which is not installed.")
    for name, expected in data["fingerprints"].items():
        if name not in library.nodes or fingerprint(library.nodes[name]) != expected:
            raise StaleSnapshot(f"The ability {name} has changed since the game was saved.")
    decks = tuple(Deck(**{**deck, "heroes": tuple(deck["heroes"])}) for deck in data["decks"])
    setup = Setup(library, library.scenarios[data["scenario"]], decks, data["seed"], _options(data["options"]))
    try:
        printed = tuple(library.card(code) for code in data["cards"])
    except KeyError as error:
        raise SnapshotError(f"This game needs the card {error.args[0]}, which is not installed.") from error

    s = State(setup, printed, tuple(_whole_numbers(data["owner"], len(printed))))
    for name in CARD_FIELDS:
        setattr(s, name, _whole_numbers(data[name], len(printed)))
    s.threat = _whole_numbers(data["threat"], len(decks))
    _fill_piles(s, data["piles"])
    for name in _PLAIN:
        if type(data[name]) is not type(getattr(s, name)):
            raise TypeError(name)
        setattr(s, name, data[name])
    decode = _decoder(library)
    for name in _STRUCTURED:
        setattr(s, name, decode(data[name]))
    s.draws = dict(data["draws"])
    s.stack = list(decode(data["stack"]))
    if not s.order or not set(s.order) <= set(range(len(decks))):
        raise ValueError("order")
    standing.rebuild(s)
    return s


def _whole_numbers(values: list[int], length: int) -> list[int]:
    if len(values) != length or not all(type(value) is int and value >= NO_PLAYER for value in values):
        raise ValueError("a list of the wrong shape")
    return list(values)


def _fill_piles(s: State, piles: dict[str, list[int]]) -> None:
    if sorted(card for pile in piles.values() for card in pile) != list(range(len(s.printed))):
        raise ValueError("every card must be in exactly one pile")
    for name, pile in piles.items():
        zone_name, seat = name.split()
        zone, holder = NAMES.index(zone_name), int(seat)
        if not NO_PLAYER <= holder < len(s.threat):
            raise ValueError(name)
        s.set_pile(zone, holder, tuple(pile))
        for card in pile:
            s.zone[card], s.holder[card] = zone, holder
