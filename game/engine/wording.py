"""The grammar behind generated card text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

COUNTABLE = ("card", "resource", "token", "point", "time", "player")
"""The units that take a plural."""


class Wording:
    """What the sentence so far has established."""

    def __init__(self, card_name: str, noun: str = "card") -> None:
        self.card_name = card_name
        self.noun = noun  # the card's type
        self.third_person = False
        self._plain_verbs = False
        self._mentioned: set[object] = set()

    def first_mention(self, thing: object) -> bool:
        first = thing not in self._mentioned
        self._mentioned.add(thing)
        return first

    def verb(self, verb: str) -> str:
        if self._plain_verbs or not self.third_person:
            return verb
        return verb + ("es" if verb.endswith(("s", "h")) else "s") if verb != "ready" else "readies"

    @property
    def you(self) -> str:
        return "they" if self.third_person else "you"

    @property
    def your(self) -> str:
        return "their" if self.third_person else "your"

    @contextmanager
    def after_may(self) -> Iterator[None]:
        """Verbs stay plain, whoever is spoken of."""
        self._plain_verbs = True
        yield
        self._plain_verbs = False

    @contextmanager
    def speaking_of_another(self, other: bool = True) -> Iterator[None]:
        before = self.third_person, self._plain_verbs
        self.third_person, self._plain_verbs = other, False
        yield
        self.third_person, self._plain_verbs = before


def indefinite(noun: str) -> str:
    if noun.startswith("other "):
        return "an" + noun
    vowel = noun.lstrip("[")[0].lower() in "aeiou" and not noun.startswith("uni")
    return ("an " if vowel else "a ") + noun


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, unit: str, signed: bool = False) -> str:
    """ "2 cards", "3 damage", "−1 [threat]"."""
    plural = "s" if abs(number) != 1 and unit.endswith(COUNTABLE) else ""
    return f"{(f'{number:+}' if signed else str(number)).replace('-', '−')} {unit}{plural}".strip()


def listed(phrases: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = phrases
    if not rest:
        return last
    return f"{', '.join(rest)}{',' if len(rest) > 1 else ''} {conjunction} {last}"
