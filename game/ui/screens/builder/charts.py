"""Starting threat, the cost curve and the split between spheres."""

from pygame import FRect

from game.engine.facts import Deck
from game.play.decks.figures import figures
from game.ui.art.palette import BRASS, MUTED, sphere_colour
from game.ui.scene.node import Box, Node, Picture
from game.ui.screens.layout import boxes, shared
from game.ui.screens.parts import block, heading
from game.ui.widgets import Label, Panel

_FIGURE, _BAR_GAP, _GEM = 22, 14, 34
_LEAST_SCALE = 10  # copies; a first card should not fill the chart


def sphere_bar(box: FRect, spheres: dict[str, int]) -> list[Node]:
    if not spheres:
        return [block(box, BRASS, alpha=0.25)]
    parts = zip(spheres, shared(box, list(spheres.values()), 2), strict=True)
    return [block((x, y, max(2, w), h), sphere_colour(sphere)) for sphere, (x, y, w, h) in parts]


class Charts(Panel):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.at = at = boxes("charts")
        self.add(heading(at["threat_title"], "Starting threat")).anchor = (0.5, 0.5)
        self.add(heading(at["curve_title"], "Cost curve"))
        self.add(heading(at["spheres_title"], "Spheres"))
        self._average = self.add(Label(at["average"], "", 21, "italic", MUTED, "right"))
        self._dial = self.add(Picture(at["threat"], lambda art: None))
        self._marks = self.add(Node())

    def show(self, deck: Deck, threat: int) -> None:
        found = figures(deck)
        self._dial.show(lambda art: art.dial(threat, 54))
        self._average.set("" if found.average_cost is None else f"average {found.average_cost:.1f}")
        self._marks.clear()
        for node in (*self._curve(found.curve), *self._spheres(found.spheres)):
            self._marks.add(node)

    def _curve(self, curve: dict[str, dict[str, int]]) -> list[Node]:
        area = self.at["curve"]
        floor = area.bottom - _FIGURE - 2
        unit = (floor - area.y - _FIGURE) / max(_LEAST_SCALE, *(sum(bar.values()) for bar in curve.values()))
        nodes: list[Node] = [block((area.x, floor, area.w, 2), BRASS, 0)]
        for (cost, bar), column in zip(curve.items(), shared(area, [1] * len(curve), _BAR_GAP), strict=True):
            top = floor
            for sphere, copies in bar.items():
                height = max(2, round(copies * unit))
                top -= height
                nodes.append(block((column.x, top, column.w, height - 1), sphere_colour(sphere), 1))
            if bar:
                nodes.append(Label((column.x, top - _FIGURE, column.w, _FIGURE), str(sum(bar.values())), 21, "bold"))
            nodes.append(Label((column.x, floor + 4, column.w, _FIGURE), cost, 21, colour=MUTED))
        return nodes

    def _spheres(self, spheres: dict[str, int]) -> list[Node]:
        area = self.at["spheres"]
        nodes = sphere_bar(FRect(area.x, area.y + 4, area.w, _FIGURE), spheres)
        for (sphere, copies), column in zip(spheres.items(), shared(area, [1] * len(spheres)), strict=True):
            nodes.append(_gem(FRect(column.x, area.y + _FIGURE + 16, column.w, _GEM), sphere))
            nodes.append(Label((column.x, area.bottom - _FIGURE - 10, column.w, _FIGURE + 6), str(copies), 25, "bold"))
        return nodes


def _gem(box: FRect, sphere: str) -> Picture:
    return Picture(box, lambda art: art.sphere(sphere, _GEM))
