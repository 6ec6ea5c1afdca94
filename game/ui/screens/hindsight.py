"""The chance to win, round by round, as a chart from which the game can be taken up again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.play.review import CAVEAT, Point, Review
from game.ui.art import Art, svg
from game.ui.art.easel import to_surface
from game.ui.art.palette import BRASS, GOLD, INK, IVORY, LEGAL, MUTED
from game.ui.scene.node import Node, Picture
from game.ui.screens.layout import boxes
from game.ui.screens.parts import heading
from game.ui.widgets import Control, Label, Panel

_DOT, _MOST_LABELS = 20, 20


class _Round(Control):
    """A column of the chart, with its dot."""

    def __init__(self, box: FRect, height: float, turning: bool, action: Callable[[], object]) -> None:
        super().__init__(box, action)
        dot = FRect(box.w / 2 - _DOT / 2, height - _DOT / 2, _DOT, _DOT)
        self.add(Picture(dot, lambda art: art.icon("star", 36, IVORY) if turning else _dot(art)))

    def paint(self, art: Art) -> Surface | None:
        return art.plate(round(self.w), self.h, LEGAL, 0.16) if self.hovered else None


def _dot(art: Art) -> Surface:
    return art.plate(_DOT - 4, _DOT - 4, GOLD, radius=_DOT / 2 - 2, trim=INK)


class Hindsight(Panel):
    def __init__(self, box: FRect, play_on: Callable[[int], object]) -> None:
        super().__init__(box, shade=0.5)
        at = self.at = boxes("hindsight")
        self.play_on, self.rounds = play_on, dict[Point, Control]()
        self._shown: tuple[int, bool] | None = None
        self.complete = False
        self.add(heading(at["title"], "Chance to win, by round"))
        self._verdict = self.add(
            Label(at["verdict"], "A bot is looking back over the game…", 24, "italic", MUTED, "right")
        )
        self.add(Label(at["caveat"], CAVEAT, 20, "italic", MUTED))
        for share in (0, 1):
            self.add(
                Label(at["scale"].move(0, (1 - share) * at["plot"].h), f"{share:.0%}", 20, colour=MUTED, align="right")
            )
        self._curve = self.add(Picture(at["plot"], partial(self._paint_curve, [], None)))
        self._marks = self.add(Node())

    def show(self, review: Review) -> bool:
        """Says whether there was anything new."""
        running, points = review.running, review.points
        if self._shown == (len(points), running):
            return False
        self._shown, self.complete = (len(points), running), not running
        plot, turn = self.at["plot"], None if running else review.turning_point
        first = points[0].round if points else 0
        span = max(review.total, points[-1].round - first + 1 if points else 1)
        pitch = plot.w / span
        spots = [((point.round - first + 0.5) * pitch, (1 - point.chance) * plot.h) for point in points]
        self._curve.show(partial(self._paint_curve, spots, turn))
        self._marks.clear()
        for index, (point, (x, y)) in enumerate(zip(points, spots, strict=True)):
            column, last = FRect(plot.x + x - pitch / 2, plot.y, pitch, plot.h), not running and point is points[-1]
            if not last:
                self._add_round(point, column, y, index == turn)
            if last or (index % (span // _MOST_LABELS + 1) == 0 and (span <= _MOST_LABELS or index < span - 2)):
                label = FRect(column.centerx - 30, plot.bottom + 10, 60, 26)
                self._marks.add(Label(label, "End" if last else str(point.round), 22, "bold"))
        if turn is not None:
            before, after = points[turn], points[turn + 1]
            swing = f"Turning point: round {before.round}, from {before.chance:.0%} to {after.chance:.0%}."
            self._verdict.set(f"{swing} Choose a round to play on from it.", IVORY)
        elif not running and points[1:]:
            self._verdict.set("No turning point: the chance never moved. Choose a round to play on from it.", IVORY)
        elif not running:
            self._verdict.set("There is no round to look back on.")
        return True

    def _add_round(self, point: Point, column: FRect, height: float, turning: bool) -> None:
        """A round that is there already stays, and so keeps the focus."""
        if turning or point not in self.rounds:
            self.rounds[point] = _Round(column, height, turning, partial(self.play_on, point.position))
            self.rounds[point].tip = f"*Round {point.round}: about {point.chance:.0%}*\nPlay on from its start."
        self._marks.add(self.rounds[point])

    def _paint_curve(self, spots: list[tuple[float, float]], turn: int | None, art: Art) -> Surface:
        w, h = self.at["plot"].size
        body = "".join(svg.line(f"M0 {share * h}H{w}", BRASS, 1, 0.5) for share in (0, 0.5, 1))
        if len(spots) > 1:
            body += svg.fill(svg.poly([(spots[0][0], h), *spots, (spots[-1][0], h)]), GOLD, 0.16)
            body += svg.line(svg.polyline(spots), GOLD, 3)
        if turn is not None:
            body += svg.line(svg.polyline(spots[turn : turn + 2]), IVORY, 7)
        return to_surface(art.drawn(body, w, h, 6))
