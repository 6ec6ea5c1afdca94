"""Shows a forecast as two totals pulling on one bar."""

from collections.abc import Sequence

from game.ui.art.palette import BRASS, GOLD, ICON_COLOURS, IVORY, MUTED, WHITE
from game.ui.scene.node import Box, Node, Picture
from game.ui.table.forecast import Contest, Side
from game.ui.widgets import Label, Panel

SIDE = 132
NEWS_LINE = 28


class _Total(Node):
    interactive = True

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self._icon = self.add(Picture((6, 0, 44, 60), lambda art: None))
        self._number = self.add(Label((52, 0, self.w - 52, 60), "", 66, "bold", WHITE, "left"))
        self._caption = self.add(Label((-10, 58, self.w + 20, 26), "", 22, "italic", smallest=16, elide=True))

    def show(self, side: Side) -> None:
        self.tip = side.tip
        self._icon.show(lambda art: art.icon(side.icon, 40))
        self._number.set(str(side.total) if side.known else "?")
        self._caption.set(side.caption, ICON_COLOURS[side.icon])


class Versus(Node):
    """Needs 84 units of height, or 110 to show the aside on a line of its own."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        middle = self.w - 2 * SIDE - 24
        self._sides = self.add(_Total((0, 0, SIDE, 84))), self.add(_Total((self.w - SIDE, 0, SIDE, 84)))
        self._bar = self.add(Picture((SIDE + 12, 4, middle, 44), lambda art: None))
        self._roomy = self.h >= 110
        self.result = self.add(
            Label((SIDE + 24, 48, middle - 24, 34), "", 30 if self._roomy else 24, "bold", elide=True)
        )
        self._aside = self.add(Label((SIDE + 12, 84, middle, 26), "", 24, elide=True))

    def show(self, shown: Contest) -> None:
        left, right = shown.left, shown.right
        self._sides[0].show(left)
        self._sides[1].show(right)
        colours = ICON_COLOURS[left.icon], ICON_COLOURS[right.icon]
        self._bar.show(lambda art: art.versus(self._bar.w, left.total, right.total, *colours))
        self.result.set(shown.result if self._roomy else shown.brief or shown.result, shown.colour)
        self._aside.set(shown.aside if self._roomy else "")


class Centre(Panel):
    """The forecast while there is one, and otherwise the last lines of the log."""

    def __init__(self, box: Box) -> None:
        super().__init__(box, GOLD, 0.72)
        self._forecast = self.add(Node())
        self._title = self._forecast.add(Label((self.w / 2 - 110, 10, 220, 26), "", 20, "display", GOLD))
        self._odds = self._forecast.add(Label((20, 8, self.w - 40, 30), "", 26, "bold", GOLD, elide=True))
        self._title.add(Picture((270, 13, 0, 0), lambda art: art.vine(90)))
        self._title.add(Picture((-50, 13, 0, 0), lambda art: art.vine(-90)))
        width = min(self.w - 60, 720)
        self.versus = self._forecast.add(Versus(((self.w - width) / 2, (self.h - 82) / 2, width, 112)))
        self._news = self.add(Node())
        count = int((self.h - 16) // NEWS_LINE)
        top = (self.h - count * NEWS_LINE) / 2
        self._lines = [
            self._news.add(Label((24, top + n * NEWS_LINE, self.w - 48, NEWS_LINE), "", 22, align="left", elide=True))
            for n in range(count)
        ]

    def show(self, shown: Contest | None, news: Sequence[str]) -> None:
        self.visible = bool(shown or news)
        self._forecast.visible, self._news.visible = shown is not None, shown is None
        self.set_trim(GOLD if shown else BRASS)
        if shown:
            self._title.set(shown.title)
            self._title.visible = not shown.odds
            self._odds.set(shown.odds)
            self.versus.show(shown)
        news = news[-len(self._lines) :]
        for index, line in enumerate(self._lines):
            line.set(news[index] if index < len(news) else "", IVORY if index == len(news) - 1 else MUTED)
