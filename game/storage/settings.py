"""The player's settings, kept between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game.storage.files import MB, StorageError, explained, first_fault, read_limited, write_atomically
from game.storage.folders import data_folder
from game.storage.stop_names import stop_named

SIZE_LIMIT = MB
ResponseMode = Literal["always", "ask", "never"]
_MOST_NAMED, _LONGEST_NAMED = 3, 30  # of the stops that a message quotes


class Settings(BaseModel):
    # Fields that a later release wrote are carried along, so that going back a release loses nothing.
    model_config = ConfigDict(validate_assignment=True, extra="allow")

    volume: float = Field(default=0.7, ge=0, le=1)
    full_screen: bool = False
    animation_speed: float = Field(default=1.0, ge=0.25, le=4)
    reduced_motion: bool = False
    text_size: float = Field(default=1.0, ge=0.75, le=1.5)
    tv_mode: bool = False

    score_rounds: bool = True
    open_hands: bool = True
    stops: set[str] = set()  # phases and steps whose action windows always stop
    responses: dict[str, ResponseMode] = {}  # by card code
    confirm_payment: bool = False
    quest_odds: bool = False  # the chance that the quest succeeds, as characters are marked
    defense_odds: bool = False  # each possible defender's chance of dying

    owned_packs: set[str] | None = None  # None: all of them
    picture_folder: str | None = None
    key_bindings: dict[str, str] = {}  # only those that the player changed
    button_bindings: dict[str, str] = {}


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, with defaults in place of any that cannot be read, and a sentence about those or ""."""
    path = settings_path()
    try:
        with explained("read", path):
            if not path.exists():
                return Settings(), ""
        data = read_limited(path, SIZE_LIMIT)
    except StorageError as error:
        return Settings(), f"{error} The default settings are in use."
    try:
        fields = TypeAdapter(dict[str, Any]).validate_json(data.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        _keep_copy(path, data)
        return Settings(), f"{path} is damaged ({first_fault(error)}). The default settings are in use."
    settings, unusable = _usable_part(fields)
    problems = [f"{path} {problem}" for problem in (unusable, _read_stops(settings)) if problem]
    if problems:
        _keep_copy(path, data)
    return settings, " ".join(problems)


def _usable_part(fields: dict[str, Any]) -> tuple[Settings, str]:
    try:
        return Settings.model_validate(fields), ""
    except ValidationError as error:
        bad = {str(fault["loc"][0]) for fault in error.errors()}
        good = {name: value for name, value in fields.items() if name not in bad}
        return Settings.model_validate(good), f"has no usable {', '.join(sorted(bad))}: the default is in use."


def _read_stops(settings: Settings) -> str:
    """Gives the stops their proper names, and tells of those that have none."""
    names = {typed: stop_named(typed) for typed in settings.stops}
    settings.stops = {name for name in names.values() if name}
    unknown = sorted(f"“{typed[:_LONGEST_NAMED]}”" for typed, name in names.items() if not name)
    if not unknown:
        return ""
    quoted = ", ".join(unknown[:_MOST_NAMED]) + "…" * (len(unknown) > _MOST_NAMED)
    return f"sets a stop at {quoted}, which is left out: it is no phase (such as quest) or step (such as 6.4.2)."


def save_settings(settings: Settings) -> None:
    write_atomically(settings_path(), settings.model_dump_json(indent=2).encode())


def _keep_copy(path: Path, data: bytes) -> None:
    """The next change of a setting replaces the file, and what it held may be worth mending."""
    with suppress(StorageError):
        write_atomically(path.with_suffix(".damaged.json"), data)
