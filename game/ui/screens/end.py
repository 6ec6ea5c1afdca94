"""How the game ended, and where to go next."""

from functools import partial

from pygame import FRect

from game.engine.view import Outcome, PlayerView
from game.play.decks import count_of
from game.play.decks.heroes import has_fallen
from game.play.review import Review
from game.play.session import Session
from game.storage.ledger import best_score
from game.ui.art.numbers import title
from game.ui.art.palette import BRASS, DANGER, GOLD, IVORY, MUTED, PROGRESS
from game.ui.scene.node import Node
from game.ui.screens import flow
from game.ui.screens.hindsight import Hindsight
from game.ui.screens.layout import boxes, shared, stacked
from game.ui.screens.pages import Page
from game.ui.screens.parts import Title, block, heading, pill_row, portrait
from game.ui.screens.words import company_size, dotted, mode_name, signed_score
from game.ui.seat_colours import SEAT_COLOURS
from game.ui.table.screen import TableScreen
from game.ui.widgets import Button, Label, Panel, Prose
from game.ui.widgets.controls import Action

_NAMES, _MARGIN = 236, 16
_TIME_TO_NOTICE = 1.0
_REVIEW_DELAY = 0.6  # seconds; whoever goes straight on does not start its processes


class End(Page):
    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.app, None)
        session, at = table.session, boxes("end")
        outcome, game = session.outcome, session.game
        assert outcome
        colour = GOLD if outcome.won else DANGER
        panel = self.add(Panel(at["panel"], colour, 0.96, 1.6))
        panel.add(Title(at["title"], "Victory" if outcome.won else "Defeat", 84, colour))
        panel.add(Label(at["reason"], outcome.reason.rstrip(".") + ".", 30, "italic"))
        facts = (game.scenario.name, mode_name(game.options), company_size(len(session.seats)), f"Seed {game.seed}")
        panel.add(Label(at["facts"], dotted((*facts, *sorted(session.marks))), 24, colour=MUTED, elide=True))
        panel.add(_company(at["company"], session))
        panel.add(_score(at["score"], session, outcome) if outcome.won else _how_far(at["score"], session))
        self.session = session
        self._review: Review | None = None
        self.chart = panel.add(Hindsight(at["chart"], self._play_on))
        self.app.timers.after(_REVIEW_DELAY, self._look_back)
        ways = _ways(table, outcome.won)
        row = at["buttons"].inflate((len(ways) - 3) * at["buttons"].w / 3, 0)
        places = zip(ways.items(), shared(row, [1] * len(ways), 24), strict=True)
        gold, *_ = [panel.add(Button(box, words, action)) for (words, action), box in places]
        gold.primary = True
        self.set_focus(gold)
        self.app.deafen_gold(_TIME_TO_NOTICE)
        more: dict[str, Action] = {"Look at the table": self.close, "Main menu": partial(flow.open_menu, self.app)}
        panel.add(pill_row(at["more"], more))

    def _look_back(self) -> None:
        if self in self.app.screens:
            self._review = Review(self.session)

    def tick(self) -> None:
        super().tick()
        if self._review and not self.chart.complete and self.chart.show(self._review):
            self.app.wake()

    def closed(self) -> None:
        if self._review:
            self._review.cancel()

    def _play_on(self, position: int) -> None:
        flow.open_table(self.app, self.session.take_over(position))


def _ways(table: TableScreen, won: bool) -> dict[str, Action]:
    """The likeliest first."""
    again: dict[str, Action] = {
        "New shuffle": partial(flow.retry, table, True),
        "Retry this deal": partial(flow.retry, table, False),
    }
    if legacy := table.session.game.options.legacy:
        to_log = partial(flow.return_to_campaign, table.app, legacy.log)
        return {"Go on": to_log} if won else again | {"Campaign log": to_log}
    onward: dict[str, Action] = {"Another quest": partial(flow.open_next_game, table)}
    return onward | again if won else again | onward


def _company(box: FRect, session: Session) -> Panel:
    panel, players = Panel(box, shade=0.5), session.view(0).players
    room = FRect(0, 0, box.w, box.h).inflate(-2 * _MARGIN, -2 * _MARGIN)
    first = FRect(room.topleft, (room.w, (room.h + 8) // len(players) - 8))
    for index, player in enumerate(players):
        panel.add(_player(stacked(first, index, 8), session, index, player))
    return panel


def _player(box: FRect, session: Session, index: int, player: PlayerView) -> Node:
    """A solo company stands under its name, and others beside theirs."""
    row, seat, solo = Node(box), session.seats[index], len(session.seats) == 1
    top, width = (0, box.w) if solo else (box.h / 2 - 34, _NAMES - 12)
    row.add(Label((8, top, width, 36), seat.name, 30, "bold", SEAT_COLOURS[seat.colour], "left", elide=True))
    state = dotted((seat.bot and "Bot", f"Threat {player.threat}", player.eliminated and "out"))
    row.add(Label((8, top + 38, width, 30), state, 24, colour=MUTED, align="left"))
    strip = FRect(0, 80, box.w, box.h - 80) if solo else FRect(_NAMES, 0, box.w - _NAMES, box.h)
    for code, place in zip(session.game.decks[index].heroes, shared(strip, [1] * 3), strict=False):
        hero, fallen = session.library.card(code).info, has_fallen(code, player)
        row.add(portrait(place, hero)).alpha = 0.35 if fallen else 1
        name = FRect(place.x + 4, place.bottom - 32, place.w - 8, 28)
        row.add(Label(name, hero.name, 22, "bold", outline=2, elide=True))
        if fallen:
            row.add(Label(name.move(0, -28), "Fallen", 22, "bold", DANGER, outline=2))
    return row


def _line(box: FRect, words: str, value: str, size: float = 28, colour: str = IVORY) -> Node:
    line = Node(box)
    line.add(Label((0, 0, box.w * 0.48, box.h), words, size, colour=colour, align="left"))
    line.add(Label((box.w / 2, 0, box.w / 2, box.h), value, size, "bold", colour, "right"))
    return line


def _score(box: FRect, session: Session, outcome: Outcome) -> Panel:
    panel, at = Panel(box, shade=0.5), boxes("end_score")
    panel.add(heading(at["title"], "The score · lower is better"))
    for index, term in enumerate(outcome.terms):
        panel.add(_line(stacked(at["term"], index), term.label, signed_score(term.amount)))
    panel.add(block(at["rule"], BRASS, 0))
    panel.add(_line(at["total"], "Score", signed_score(outcome.score), 46, GOLD))
    session.close()  # so that this game is among the records
    game = session.game
    best = None if game.options.legacy else best_score(game.scenario.slug)
    if all(seat.bot for seat in session.seats):
        panel.add(Label(at["best"], "Played by bots: not one of your scores", 24, "italic", MUTED, "right"))
    elif best and (best.seed, best.score) == (game.seed, outcome.score):
        panel.add(Label(at["best"], "Your best on this quest", 24, "bold", PROGRESS, "right"))
    elif best:
        panel.add(Label(at["best"], f"Your best on this quest is {best.score}", 24, "italic", MUTED, "right"))
    return panel


def _how_far(box: FRect, session: Session) -> Panel:
    panel, at, view = Panel(box, shade=0.5), boxes("end_score"), session.view(0)
    panel.add(heading(at["title"], "How far you came"))
    lines = [("Played", count_of(view.round, "round"))]
    if quest := view.quest:
        lines += [
            (f"Stage {quest.info.stage} of {len(session.game.scenario.stages)}", title(quest.info, quest.face_up))
        ]
        lines += [("Progress on it", str(quest.progress))]
    lines += [("Threat in the staging area", str(view.staging_threat))]
    lines += [("Enemies engaged", str(sum(len(player.engaged) for player in view.players)))]
    for index, (words, value) in enumerate(lines):
        panel.add(_line(stacked(at["term"], index), words, value))
    panel.add(block(at["rule"], BRASS, 0))
    words = "Only a victory is scored. Retry this deal to meet the same cards again, or try a new shuffle."
    panel.add(Prose(at["total"].union(at["best"]), words, 24, "italic", MUTED))
    return panel
