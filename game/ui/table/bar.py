"""The phase bar: round, phase and step, the stops, and the table's commands."""

from collections.abc import Callable, Mapping

from pygame import Surface

from game.engine.facts import PHASES
from game.engine.view import View
from game.ui.art import Art
from game.ui.art.palette import DANGER, GOLD
from game.ui.scene.node import Node, Picture
from game.ui.table.explain import STEPS, step_index
from game.ui.widgets import Control, Label, Pill
from game.ui.widgets.controls import Action

HEIGHT = 58
FIRST_CHEVRON, PILL, NOW_EXTRA, NOTCH = 166, 80, 116, 6


class Chevron(Control):
    def __init__(self, phase: str, choose_stops: Callable[["Chevron"], object]) -> None:
        super().__init__((0, 9, 0, 40), lambda: choose_stops(self))
        self.phase, self.time, self.words = phase, "future", phase.capitalize()
        self.stop = self.add(Picture((24, 3, 0, 0), lambda art: art.plate(14, 14, DANGER, radius=3, trim=GOLD)))

    def paint(self, art: Art) -> Surface:
        return art.chevron(self.words, self.time, self.w)


class PhaseBar(Node):
    def __init__(self, width: float, commands: Mapping[str, Action], choose_stops: Callable[[Chevron], object]) -> None:
        super().__init__((0, 0, width, HEIGHT), z=1)
        self.add(Picture((0, 0, width, HEIGHT), lambda art: art.top_bar(width)))
        self._round_word = self.add(Label((24, 14, 90, 30), "Round", 21, "display", GOLD, "left"))
        self.round = self.add(Label((114, 8, 56, 42), "", 36, "bold", align="left"))
        self.chevrons = [self.add(Chevron(phase, choose_stops)) for phase in PHASES]
        self._end = width - 16 - PILL * len(commands)
        self.commands = {
            name: self.add(Pill((self._end + 6 + index * PILL, 13, PILL - 8, 32), name, action))
            for index, (name, action) in enumerate(commands.items())
        }

    def show(self, view: View, stopping: Callable[[str], bool]) -> None:
        playing = view.phase in PHASES
        self._round_word.set("Round" if playing else "Set-up")
        self.round.set(str(view.round) if playing else "")
        now = PHASES.index(view.phase) if playing else -1
        pitch = (self._end - FIRST_CHEVRON - 16 - NOW_EXTRA * playing) // len(PHASES)
        x: float = FIRST_CHEVRON
        for index, chevron in enumerate(self.chevrons):
            chevron.time = "now" if index == now else "past" if index < now else "future"
            chevron.words = chevron.phase.capitalize()
            if index == now:
                step = step_index(view)
                chevron.words += f" · {'Attack' if step is None else STEPS[view.phase][step][1]}"
            chevron.x, chevron.w = x, pitch + NOTCH + NOW_EXTRA * (index == now)
            chevron.stop.visible = stopping(chevron.phase)
            chevron.tip = "A stop is set here" if chevron.stop.visible else "Set stops in this phase"
            chevron.repaint()
            x += chevron.w - NOTCH
