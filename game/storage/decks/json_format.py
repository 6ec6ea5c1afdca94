"""Decks as JSON: what RingsDB's API returns, and our own stored decks."""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from game.storage.decks.draft import MAX_COPIES, MAX_DESCRIPTION, MAX_LINES, DeckError, Draft, Line, Listing
from game.storage.decks.matching import listing_of
from game.storage.decks.names import one_line
from game.storage.decks.printings import code_for
from game.storage.files import first_fault

FORMAT = "lotr-table deck"
VERSION = 1

_Text = Annotated[str, AfterValidator(one_line)]
_Code = Annotated[_Text, Field(min_length=1)]
_Count = Annotated[int, Field(ge=0, le=MAX_COPIES)]
# RingsDB writes an empty map as [].
_Slots = Annotated[
    dict[_Code, _Count],
    BeforeValidator(lambda slots: {} if slots in ([], None) else slots),
]
_Model = TypeVar("_Model", bound=BaseModel)


class _Kind(BaseModel):
    format: object = None
    version: object = None
    slots: object = None


class _RingsDeck(BaseModel):
    name: str | None = None
    description_md: str | None = None
    heroes: _Slots = {}
    slots: _Slots
    sideslots: _Slots = {}


class _StoredLine(BaseModel):
    count: _Count
    name: _Text = ""
    id: _Text = ""
    remarks: tuple[_Text, ...] = ()
    heading: Literal["", "hero", "ally", "attachment", "event"] = ""
    sideboard: bool = False


class _StoredDeck(BaseModel):
    format: str
    version: int
    name: str
    description: str = ""
    lines: list[_StoredLine]


def read_json(text: str, name: str) -> Listing:
    kind = _parse(_Kind, text)
    if kind.format == FORMAT:
        if isinstance(kind.version, int) and kind.version > VERSION:
            raise DeckError("it was saved by a newer version of LotR Table")
        stored = _parse(_StoredDeck, text)
        return Listing(stored.name, tuple(Line(**vars(line)) for line in stored.lines), stored.description)
    if kind.slots is None:
        raise DeckError("it is JSON, but not a RingsDB deck: it has no “slots”")
    deck = _parse(_RingsDeck, text)
    heroes = {code_for(code) or code for code in deck.heroes}
    lines = [Line(count, id=code, heading="hero") for code, count in deck.heroes.items()]
    lines += [Line(count, id=code) for code, count in deck.slots.items() if (code_for(code) or code) not in heroes]
    lines += [Line(count, id=code, sideboard=True) for code, count in deck.sideslots.items()]
    return Listing(deck.name or name, tuple(lines), (deck.description_md or "")[:MAX_DESCRIPTION])


def write_json(draft: Draft) -> str:
    listing = listing_of(draft)
    if len(listing.lines) > MAX_LINES:  # it would never be read again
        raise DeckError(f"“{listing.name}” was not saved: a deck lists at most {MAX_LINES} cards.")
    lines = [_StoredLine.model_validate(line, from_attributes=True) for line in listing.lines]
    stored = _StoredDeck(
        format=FORMAT, version=VERSION, name=listing.name, description=listing.description, lines=lines
    )
    return stored.model_dump_json(exclude_defaults=True)


def _parse(model: type[_Model], text: str) -> _Model:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise DeckError(f"it is not valid JSON ({first['msg'].removeprefix('Invalid JSON: ')})") from None
        if not first["loc"]:
            raise DeckError("it is JSON, but not one deck") from None
        raise DeckError(f"it is damaged ({one_line(first_fault(error), 200)})") from None
