"""Between a game's history and its save file."""

import uuid
from pathlib import Path
from typing import NamedTuple

from game.engine.game import Game
from game.engine.library import Library
from game.engine.rules.campaign import bequest
from game.engine.snapshot import SnapshotError, StaleSnapshot
from game.engine.view import Outcome
from game.play.history import History, LoadedStep, PlayedStep, Step
from game.storage.campaign_log import Chapter, enter_chapter
from game.storage.decks.legality import is_casual
from game.storage.files import StorageError, in_bulk
from game.storage.records import Record, RecordedDeck
from game.storage.save_schema import Note, Save, Setup, Status
from game.storage.saves import read_save
from game.storage.seats import default_seats

REWOUND = (
    "A card ability that was at work when this game was saved has changed since. "
    "The game has been opened just before that ability."
)


class Opened(NamedTuple):
    history: History
    status: Status
    notice: str  # "" if it stands exactly where it was saved


def new_setup(game: Game) -> Setup:
    return Setup(
        id=uuid.uuid4().hex, scenario=game.scenario.slug, decks=tuple(game.decks), seed=game.seed, options=game.options
    )


def new_record(setup: Setup, status: Status, outcome: Outcome) -> Record:
    casual = ("casual",) if any(is_casual(deck) for deck in setup.decks) else ()
    return Record(
        id=setup.id,
        scenario=setup.scenario,
        won=outcome.won,
        score=outcome.score,
        rounds=status.round,
        seed=setup.seed,
        reason=outcome.reason,
        decks=tuple(RecordedDeck(name=deck.name, heroes=deck.heroes) for deck in setup.decks),
        seats=status.seats,
        options=setup.options,
        marks=status.marks + casual + ("campaign",) * bool(setup.options.legacy),
    )


def enter_in_campaign_log(game: Game) -> str:
    """Only a win in a campaign is entered, and only once. Returns what the players should be told."""
    legacy, outcome = game.options.legacy, game.outcome
    if not (legacy and legacy.log and outcome and outcome.score is not None):
        return ""
    chapter = Chapter(
        scenario=game.scenario.slug,
        score=outcome.score,
        rounds=game.round,
        heroes=tuple(deck.heroes for deck in game.decks),
        threat=legacy.threat,
        **bequest(game.state)._asdict(),
    )
    return enter_chapter(legacy.log, legacy.after, chapter)


def lone_save(game: Game) -> Save:
    """A game without a history, but for the positions that it can fall back on."""
    last: Step | None = None
    for position in (*game.fallbacks, game):
        note = Note(kind=position.decision.kind if position.decision else "", revelations=position.revelations)
        last = PlayedStep(last, note, position)
    assert last is not None
    status = Status(position=last.index, round=game.round, phase=game.state.phase, seats=default_seats(len(game.decks)))
    return whole_save(new_setup(game), status, last)


def steps_after(last: Step, known: Step | None = None) -> list[Step]:
    """The steps that lead to `last`, from where its line parts from that of `known`."""
    steps: list[Step] = []
    step: Step | None = last
    while step is not None:
        while known is not None and known.index > step.index:
            known = known.previous
        if step is known:
            break
        steps.append(step)
        step = step.previous
    return steps[::-1]


def whole_save(setup: Setup, status: Status, last: Step) -> Save:
    return Save(setup=setup, status=status, steps=[step.stored for step in steps_after(last)])


@in_bulk()
def open_save(library: Library, path: Path) -> Opened:
    save = read_save(path)
    steps: list[Step] = []
    try:
        for stored in save.steps:
            steps.append(LoadedStep(steps[-1] if steps else None, stored, library))
        history = History(steps, save.status.position)
        if len(history.current.game.decks) != len(save.status.seats):
            raise ValueError("its seats do not match its players")
    except StaleSnapshot as error:
        earlier = history.nearest_open(history.position)
        if earlier is None:
            raise StorageError(f"{path} was saved inside a card ability that has changed since.") from error
        history.go_to(earlier.index)
        return Opened(history, save.status.model_copy(update={"marked": ()}), REWOUND)
    except (SnapshotError, ValueError) as error:
        raise StorageError(f"{path} cannot be opened: {str(error).rstrip('.')}.") from error
    return Opened(history, save.status, "")
