"""The player's settings, kept between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from game.storage.files import MB, StorageError, explained, first_fault, read_limited, write_atomically
from game.storage.folders import data_folder

SIZE_LIMIT = MB
ResponseMode = Literal["always", "ask", "never"]
Stop = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]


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
    stops: set[Stop] = set()  # phases and steps whose action windows always stop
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
    try:
        return Settings.model_validate(fields), ""
    except ValidationError as error:
        _keep_copy(path, data)
        bad = {str(fault["loc"][0]) for fault in error.errors()}
        good = {name: value for name, value in fields.items() if name not in bad}
        return Settings.model_validate(good), f"{path} has no usable {', '.join(sorted(bad))}: the default is in use."


def save_settings(settings: Settings) -> None:
    write_atomically(settings_path(), settings.model_dump_json(indent=2).encode())


def _keep_copy(path: Path, data: bytes) -> None:
    """The next change of a setting replaces the file, and what it held may be worth mending."""
    with suppress(StorageError):
        write_atomically(path.with_suffix(".damaged.json"), data)
