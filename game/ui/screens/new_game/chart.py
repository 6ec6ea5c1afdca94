"""The map, with a marker for each quest."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Surface

from game.engine.definitions import Scenario
from game.storage.ledger import best_score
from game.ui.art import Art, map_place
from game.ui.art.palette import BRASS, GOLD, INK, IVORY, SEPIA
from game.ui.scene.node import Node, Picture
from game.ui.screens.layout import boxes
from game.ui.screens.parts import block, rim
from game.ui.widgets import Control, Label, Scroll
from game.ui.widgets.controls import Action

_NAME_SIZE = 22
_GRADES = ((3, "#3f7b48"), (6, "#a2762a"), (99, "#9b3228"))  # up to which difficulty each enamel goes


class Marker(Control):
    """A gem that bears the difficulty, over the quest's name. A tick marks a quest that has been won."""

    def __init__(self, art: Art, quest: Scenario, action: Action) -> None:
        at = boxes("marker")
        width = min(at["whole"].w, round(art.measure(quest.name, _NAME_SIZE, "bold")) + 28)
        super().__init__(at["whole"].inflate(width - at["whole"].w, 0), action)
        self.selected = False
        gem, plate = at["gem"].move(width / 2, 0), FRect(0, at["name"].y, width, at["name"].h)
        enamel = next(colour for hardest, colour in _GRADES if quest.difficulty <= hardest)
        self._light = self.add(Picture(gem, lambda art: art.spark(gem.w * 3.4, "#fff6d8")))
        self._gem = self.add(Picture(gem, lambda art: art.gem("round", enamel, gem.w, str(quest.difficulty))))
        self._plate = self.add(Picture(plate, self._paint_plate))
        self._name = self.add(Label(plate.inflate(-16, -4), quest.name, _NAME_SIZE, "bold", elide=True))
        if best_score(quest.slug):
            self.add(
                Picture(at["won"].move(width / 2, 0), lambda art: art.gem("round", GOLD, 34, glyph="check", ink=SEPIA))
            )

    def select(self, selected: bool) -> None:
        self.selected = self._light.visible = selected
        self._gem.scale, self.z = (1.15, 1) if selected else (1, 0)
        self._name.set(self._name.text, SEPIA if selected else IVORY)
        self._plate.repaint()

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        self._plate.repaint()

    def _paint_plate(self, art: Art) -> Surface:
        ground = GOLD if self.selected else "#39403a" if self.hovered else INK
        return art.plate(
            self._plate.w, self._plate.h, ground, 0.95, self._plate.h / 2, SEPIA if self.selected else BRASS
        )


class Chart(Node):
    """Quests that have no place on it, as those of an outside pack, are listed along its edge."""

    def __init__(self, box: FRect, art: Art, quests: Sequence[Scenario], use: Callable[[Scenario], object]) -> None:
        super().__init__(box)
        self.add(rim(box))
        self.marks = {quest: Marker(art, quest, partial(use, quest)) for quest in quests}
        elsewhere = []
        for quest, mark in self.marks.items():
            if place := map_place(quest.slug):
                mark.x, mark.y = place[0] * box.w - mark.w / 2, place[1] * box.h - boxes("marker")["gem"].centery
                self.add(mark)
            else:
                elsewhere.append(Node(boxes("marker")["whole"]))
                elsewhere[-1].add(mark)
        if elsewhere:
            pane = Scroll(boxes("quests")["elsewhere"])
            pane.fill(elsewhere, margin=2)
            self.add(block(FRect(pane.x, pane.y, pane.w, min(pane.h, pane.length)).inflate(0, 16), INK, 10, 0.7))
            self.add(pane)

    def paint(self, art: Art) -> Surface:
        return art.map(self.w, self.h)
