"""What a save holds. docs/formats.md describes the files."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, NonNegativeInt, model_validator

from game.engine.facts import MAX_PLAYERS, Deck, Options
from game.storage.seats import Seat

SittingId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Answerer = Literal["player", "bot", "table"]


def now() -> datetime:
    return datetime.now(UTC)


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class CardRef(NamedTuple):
    """A card named in the log."""

    id: int
    code: str
    name: str


class Line(NamedTuple):
    """A sentence of the log, or a heading."""

    round: int
    kind: Literal["round", "phase", "event"]
    parts: tuple[str | CardRef, ...]

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.name for part in self.parts)


class Setup(Frozen):
    """How a game began."""

    id: SittingId  # new each time that the game is opened
    scenario: str
    decks: tuple[Deck, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    seed: int
    options: Options


class Status(Frozen):
    """All that can change without a step being added."""

    position: NonNegativeInt = 0  # the step that is on the table; later ones can be redone
    round: int
    phase: str
    seats: tuple[Seat, ...]
    marks: tuple[str, ...] = ()  # what the record must own up to, such as "undone"
    marked: tuple[int, ...] = ()  # questers or attackers not yet confirmed
    conceded: bool = False
    name: str = ""
    saved_at: AwareDatetime = Field(default_factory=now)


class Note(Frozen):
    """What history knows of a step besides its state."""

    answerer: Answerer = "player"
    kind: str = ""  # of its decision
    label: str = ""  # names a decision that the table answered
    revelations: int = 0
    after_window: bool = False  # the step before is an action window, and nothing has happened since
    half_made: bool = False  # a play or an attack has begun, and can still be taken back
    sent: tuple[int, ...] = ()  # the questers or attackers whose confirmation led here
    log_kept: NonNegativeInt = 0  # how much of the log so far stands before its own lines
    lines: tuple[Line, ...] = ()


class StoredStep(Frozen):
    note: Note
    change: Any  # from the state of the step before


class Head(Frozen):
    """Enough of a save to list it."""

    setup: Setup
    status: Status

    @model_validator(mode="after")
    def _seats_match_decks(self) -> Self:
        if len(self.status.seats) != len(self.setup.decks):
            raise ValueError("there must be a seat for each deck")
        return self


class Save(Head):
    steps: list[StoredStep]

    @model_validator(mode="after")
    def _position_is_a_step(self) -> Self:
        if self.status.position >= len(self.steps):
            raise ValueError("the position lies past the last step")
        return self


class Addition(Frozen):
    """A later line of an autosave."""

    kept: NonNegativeInt  # how many of the steps so far stand before these
    steps: list[StoredStep]
    status: Status
