"""Widgets that are pressed, switched and slid."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import Surface

from game.ui.art import Art
from game.ui.art.palette import BRASS, GOLD, INK, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Box, Node, Picture
from game.ui.widgets.plain import Label, ProgressBar

T = TypeVar("T")
Action = Callable[[], object]


class Control(Node):
    """Anything that calls `action` when used. Subclass it, or add children, for a look of your own."""

    interactive = focusable = True

    def __init__(self, box: Box, action: Action | None = None) -> None:
        super().__init__(box)
        self.action = action
        self.held = False

    @property
    def state(self) -> str:
        return "disabled" if not self.enabled else "pressed" if self.held else "hover" if self.hovered else "normal"

    def enable(self, enabled: bool) -> None:
        self.enabled = enabled
        self.repaint()

    def hover(self, hovered: bool) -> None:
        super().hover(hovered)
        self.repaint()

    def handle(self, intent: Intent) -> bool:
        if intent.kind in ("press", "release"):
            self.held = intent.kind == "press"
            self.repaint()
        if intent.kind == "use" and self.action:
            self.screen.app.sound("click")
            self.action()
            return True
        return False


class Button(Control):
    """A plaque: gold if `primary`, of which a screen has one. Space presses it."""

    def __init__(self, box: Box, text: str, action: Action, primary: bool = False, hint: str = "") -> None:
        super().__init__(box, action)
        self.text, self.primary, self.hint = text, primary, hint

    def set(self, text: str, hint: str | None = None) -> None:
        self.text, self.hint = text, self.hint if hint is None else hint
        self.repaint()

    def paint(self, art: Art) -> Surface:
        return art.button(self.text, self.w, self.h, self.hint, self.state, self.primary)


class Pill(Control):
    """A small round-ended button, lit while `on`."""

    def __init__(self, box: Box, text: str, action: Action, icon: str | None = None, on: bool = False) -> None:
        super().__init__(box, action)
        self.text, self.icon, self.on = text, icon, on

    def set(self, text: str | None = None, on: bool | None = None) -> None:
        self.text, self.on = self.text if text is None else text, self.on if on is None else on
        self.repaint()

    def fitted(self, art: Art) -> tuple[str, float]:
        return art.fit(self.text, max(0, self.w - (44 if self.icon else 18)), min(26, self.h - 10), "bold", 16)

    def paint(self, art: Art) -> Surface:
        text, size = self.fitted(art)
        return art.pill(text, size, self.icon, state="on" if self.on and self.enabled else self.state, w=self.w)


class Plate(Control):
    """A control on a plain plate that lights up when hovered."""

    def paint(self, art: Art) -> Surface:
        return art.plate(self.w, self.h, INK, 0.8, trim=GOLD if self.state in ("hover", "pressed") else BRASS)


class Toggle(Plate):
    def __init__(self, box: Box, text: str, value: bool, changed: Callable[[bool], object]) -> None:
        super().__init__(box, self._flip)
        self.changed = changed
        self.label = self.add(Label((54, 0, self.w - 62, self.h), text, align="left"))
        box = (14, self.h / 2 - 14, 28, 28)
        self.add(Picture(box, lambda art: art.plate(28, 28, INK, radius=4, trim=GOLD)))
        self._check = self.add(Picture(box, lambda art: art.icon("check", 22, GOLD)))
        self.set(value)

    def set(self, value: bool) -> None:
        self.value = self._check.visible = value

    def _flip(self) -> None:
        self.set(not self.value)
        self.changed(self.value)


class Slider(Plate):
    """A number from `low` to `high`; left and right move it by `step`. `show` words the value."""

    draggable = True

    def __init__(
        self,
        box: Box,
        value: float,
        changed: Callable[[float], object],
        low: float = 0,
        high: float = 1,
        step: float = 0.1,
        show: Callable[[float], str] = "{:.0%}".format,
    ) -> None:
        super().__init__(box)
        self.changed, self.low, self.high, self.step, self.show = changed, low, high, step, show
        self._bar = self.add(ProgressBar((22, self.h / 2 - 6, self.w - 140, 12)))
        self._knob = self.add(Picture((0, 0, 26, 26), lambda art: art.plate(26, 26, GOLD, radius=13, trim=INK)))
        self._label = self.add(Label((self.w - 100, 0, 92, self.h), "", face="bold"))
        self.set(value)

    def set(self, value: float) -> None:
        steps = round((min(self.high, max(self.low, value)) - self.low) / self.step)
        self.value = min(self.high, round(self.low + steps * self.step, 6))
        self._bar.set((self.value - self.low) / (self.high - self.low))
        self._knob.center = self._bar.x + self._bar.w * self._bar.value, self.h / 2
        self._label.set(self.show(self.value))

    def handle(self, intent: Intent) -> bool:
        before = self.value
        if intent.kind in ("press", "drag") and intent.at:
            self.set(self.low + (self.high - self.low) * self._bar.local(intent.at)[0] / self._bar.w)
        elif intent.kind == "move" and intent.delta[0]:
            self.set(self.value + self.step * intent.delta[0])
        else:
            return False
        if self.value != before:
            self.changed(self.value)
        return True


class Choice(Plate, Generic[T]):
    """One of several (value, words) pairs. A use steps on, or back on its left arrow.

    Left and right step too if `sideways`; turn that off where the focus must pass to a neighbour in the same row.
    """

    def __init__(
        self,
        box: Box,
        choices: Sequence[tuple[T, str]],
        value: T,
        changed: Callable[[T], object],
        sideways: bool = True,
    ) -> None:
        super().__init__(box)
        self.choices, self.changed, self.sideways = choices, changed, sideways
        self.label = self.add(Label((44, 0, self.w - 88, self.h), "", face="bold", elide=True))
        self.add(Picture((0, 0, 44, self.h), lambda art: art.icon("left", 20, MUTED)))
        self.add(Picture((self.w - 44, 0, 44, self.h), lambda art: art.icon("right", 20, MUTED)))
        self.set(value)

    def set(self, value: T) -> None:
        self._index = [choice for choice, _ in self.choices].index(value)
        self.value = value
        self.label.set(self.choices[self._index][1])

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "use":
            step = -1 if intent.at and self.local(intent.at)[0] < self.w / 4 else 1
        elif intent.kind == "move" and intent.delta[0] and self.sideways:
            step = int(intent.delta[0])
        else:
            return False
        self.set(self.choices[(self._index + step) % len(self.choices)][0])
        self.screen.app.sound("click")
        self.changed(self.value)
        return True
