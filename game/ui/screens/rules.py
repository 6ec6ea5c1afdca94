"""The rules guide, from `assets/rules.toml`."""

import tomllib
from functools import cache, cached_property, partial

from pydantic import BaseModel, ConfigDict

from game.content import library
from game.play.decks import fold
from game.resources import ASSETS
from game.ui.app import App
from game.ui.art.palette import GOLD, IVORY, MUTED, SEPIA
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.scene.node import Picture
from game.ui.screens.browser import Browser
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes, stacked
from game.ui.screens.parts import Zoom, block, heading
from game.ui.widgets import Label, Pill, Prose, Row

_RUBRIC = "#7a2e1c"


class Topic(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    chapter: str
    title: str
    text: str
    card: str  # the code of one that shows the rule
    words: str = ""  # others by which it may be sought
    see: tuple[str, ...] = ()

    @cached_property
    def fields(self) -> tuple[str, str, str]:
        return fold(self.title), fold(self.words), fold(f"{self.chapter} {self.text}")


@cache
def topics() -> list[Topic]:
    chapters = tomllib.loads((ASSETS / "rules.toml").read_text("utf-8"))
    return [
        Topic(chapter=chapter, title=title, **fields)
        for chapter, titled in chapters.items()
        for title, fields in titled.items()
    ]


def search(query: str) -> list[Topic]:
    """Those that hold every word: first where it is the title, then in the title, then among the search words."""
    words = fold(query).split()
    found = [topic for topic in topics() if all(any(word in field for field in topic.fields) for word in words)]

    def rank(topic: Topic) -> tuple[object, ...]:
        return topic.fields[0] != fold(query), *(-sum(word in field for word in words) for field in topic.fields[:2])

    return sorted(found, key=rank)


class Rules(Browser[Topic]):
    def __init__(self, app: App, term: str = "") -> None:
        super().__init__(app, "Rules", "rules")
        self.search = self.add(Field(self.at["search"], "", self._search, placeholder="Search the rules"))
        self.search.submitted = lambda _: self.focus_chosen()
        self._turn_to(next(iter(search(term)), topics()[0]))
        if not term and app.router.device in (MOUSE, KEYBOARD):
            self.set_focus(self.search)

    def _search(self, query: str) -> None:
        self.show(search(query), "No rule holds those words.")

    def _turn_to(self, topic: Topic) -> None:
        self.search.set("")
        self.show(topics(), "", topics().index(topic))
        self.focus_chosen()

    def fill_row(self, row: Row, topic: Topic) -> None:
        at = boxes("topic")
        row.add(Label(at["row_title"], topic.title, 26, "bold", IVORY, "left"))
        row.add(Label(at["row_chapter"], topic.chapter, 21, "italic", MUTED, "right"))

    def describe(self, topic: Topic) -> None:
        at, about = boxes("topic"), self.about
        about.add(Picture(at["page"], lambda art: art.parchment(at["page"].w, at["page"].h)))
        about.add(Label(at["chapter"], topic.chapter, 24, "italic", SEPIA, "left"))
        about.add(Label(at["title"], topic.title, 48, "display", _RUBRIC, "left"))
        about.add(block(at["rule"], GOLD, 0))
        text = topic.text.strip().replace("\n", "\n\n")
        about.add(Prose(at["text"], text, 34, colour=SEPIA, align="left", smallest=22, top=True))
        about.add(Zoom(at["card"], "upright")).show(library().card(topic.card).info)
        about.add(heading(at["see"], "See also"))
        by_title = {other.title: other for other in topics()}
        for index, title in enumerate(topic.see):
            about.add(Pill(stacked(at["link"], index, 14), title, partial(self._turn_to, by_title[title])))

    def open(self, topic: Topic) -> None:
        """It is open as soon as it is chosen."""
