"""Finished games."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from operator import attrgetter

from game.content import library
from game.play.decks import count_of
from game.play.session import Session
from game.storage.files import StorageError
from game.storage.ledger import Entry, ledger
from game.storage.records import Record
from game.ui.app import App
from game.ui.art.palette import DANGER, GOLD, IVORY, MUTED, PROGRESS
from game.ui.scene.node import Picture
from game.ui.screens import flow
from game.ui.screens.browser import Browser
from game.ui.screens.layout import boxes
from game.ui.screens.parts import Title, company_lines, cover, hero_strip, pill_row, portrait
from game.ui.screens.words import company_size, date, dotted, mode_name, quest_name, signed_score
from game.ui.table.replay import ReplayScreen
from game.ui.widgets import Button, Choice, Dialog, Label, Prose, Row

_ORDERS = ((False, "Newest first"), (True, "Best score first"))


def _result(record: Record) -> str:
    return f"Score {signed_score(record.score)}" if record.score is not None else "Won" if record.won else "Lost"


def _tally(entries: list[Entry]) -> str:
    own = [entry.won for entry in entries if not entry.by_bots]
    by_bots = len(entries) - len(own)
    counts = [f"{count_of(len(own), 'game')}, {sum(own)} won"] * bool(own)
    return dotted(counts + [count_of(by_bots, "bot game")] * bool(by_bots))


class Records(Browser[Entry]):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Records", "records")
        self._entries, self._best, at = ledger().entries(), ledger().best(), self.at
        played = Counter(map(attrgetter("scenario"), self._entries))
        quests = [("", "Every quest"), *((slug, quest_name(slug)) for slug, _ in played.most_common())]
        self._quest = self.add(Choice(at["quest"], quests, "", self._arrange, sideways=False))
        self._by_score = self.add(Choice(at["order"], _ORDERS, False, self._arrange, sideways=False))
        self._tally = self.add(Label(at["tally"], "", 26, "bold", IVORY, "right", outline=1))
        self._quest.visible = self._by_score.visible = bool(played)
        self._arrange()
        self.focus_chosen()
        if problem := ledger().problem():
            app.toast(problem)

    def _arrange(self, _: object = None) -> None:
        quest = self._quest.value
        entries = [entry for entry in self._entries if entry.scenario == quest] if quest else self._entries
        entries = sorted(entries, key=attrgetter("rank")) if self._by_score.value else entries
        self._tally.set(_tally(entries))
        self.show(entries, "No game has been finished yet. Each one is kept here, to be replayed.")

    def fill_row(self, row: Row, entry: Entry) -> None:
        at, record, colour = boxes("record_row"), entry.record, PROGRESS if entry.won else DANGER
        best = self._best.get(entry.scenario) is entry
        mark = ("star", GOLD) if best else ("check" if record.won else "cross", colour)
        row.add(Picture(at["mark"], lambda art: art.icon(mark[0], 30, mark[1])))
        row.add(Label(at["result"], _result(record), 30, "bold", mark[1], "left", elide=True))
        row.add(Label(at["quest"], quest_name(record.scenario), 28, "bold", IVORY, "left", elide=True))
        facts = (count_of(record.rounds, "round"), company_size(len(record.decks)), mode_name(record.options))
        row.add(Label(at["facts"], dotted((*facts, *record.notes)), 22, colour=MUTED, align="left", elide=True))
        row.add(hero_strip(at["heroes"], [code for deck in record.decks[:1] for code in deck.heroes], at["heroes"].h))
        row.add(Label(at["date"], date(record.finished_at), 22, colour=MUTED, align="right"))

    def describe(self, entry: Entry) -> None:
        at, about, record = boxes("record"), self.about, entry.record
        if quest := library().scenarios.get(record.scenario):
            about.add(portrait(at["picture"], cover(quest)))
        about.add(Title(at["title"], "Victory" if record.won else "Defeat", 48, GOLD if record.won else DANGER))
        about.add(Label(at["quest"], quest_name(record.scenario), 30, "bold", elide=True))
        about.add(Label(at["reason"], record.reason, 24, "italic", MUTED, elide=True))
        scored = record.won and _result(record) + " (rounds not counted)" * (not record.options.score_rounds)
        facts = (scored, count_of(record.rounds, "round"), mode_name(record.options), f"Seed {record.seed}")
        about.add(Prose(at["facts"], dotted((*facts, *record.notes)), 24, "bold", markup=False))
        about.add(company_lines(at["company"], record.seats, [(deck.name, deck.heroes) for deck in record.decks]))
        about.add(Button(at["open"], "Replay", partial(self.open, entry), primary=True))
        again = partial(self._load, record, partial(flow.open_same_deal, self.app))
        about.add(pill_row(at["more"], {"Play this deal again": again}))

    def open(self, entry: Entry) -> None:
        self._load(entry.record, self._replay)

    def _replay(self, session: Session) -> None:
        session.seek(0)
        self.app.push(ReplayScreen(self.app, session))

    def _load(self, record: Record, then: Callable[[Session], object]) -> None:
        def loaded(session: Session | StorageError) -> None:
            if isinstance(session, StorageError):
                self.app.push(Dialog(self.app, "This game cannot be opened", str(session)))
            else:
                then(session)

        flow.load_then(self.app, record.replay, loaded, keep=False)
