"""The window: a stack of screens, and a loop that draws only while something changes."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.play.courtesy import right_of_way
from game.storage.files import StorageError
from game.storage.seats import COLOURS
from game.storage.settings import Settings, save_settings
from game.ui import garbage
from game.ui.art import Art, OutOfTime
from game.ui.art.palette import WHITE
from game.ui.input.devices import Devices
from game.ui.input.intents import KEYBOARD, Intent
from game.ui.input.router import Router
from game.ui.scene.node import Node
from game.ui.scene.render import NO_HURRY, Deadlines, Renderer
from game.ui.scene.screen import HEIGHT, WIDTH, Screen
from game.ui.scene.tween import Tweens
from game.ui.seat_colours import SEAT_COLOURS
from game.ui.widgets.controls import Button
from game.ui.widgets.glass import Glass, Ring

if TYPE_CHECKING:
    from game.play.session import Session

FRAME = 1 / 60
PAINT_TIME = 0.0015  # of a frame, after which new pictures wait until it is on the screen
CATCH_UP_TIME = 0.0045  # and after which they wait for the next
LONGEST_PAINT = 0.05  # a screen that needs longer is completed over the next frames
STILL_SECONDS = 1  # without a change, after which a pause to collect garbage is not seen
TIDY_SECONDS = 20  # between givings back of freed memory
TV_MARGIN, TV_TEXT = 0.035, 1.25  # the share of each edge that a television may cut off; how much text grows
NAP = 0.003  # between looks at the event queue; pygame's own wait wakes every millisecond
DOZE, DOZES = 0.013, 8  # the same at a still screen, and how many of them pass between turns of the loop
EMPTY_TURN = 0.001  # a turn that took longer had work to do, and may have more
SPARE_TIME = 0.004  # before the next frame, in which no new picture is begun
_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_HURRYING = (*_CLICKS, pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)


class App:
    """Draws into a window or, with no display, into a plain Surface."""

    def __init__(
        self,
        target: pygame.Window | Surface,
        art: Art,
        settings: Settings,
        *,
        instant: bool = False,
        clock: Callable[[], float] = time.monotonic,
        sound: Callable[[str], object] = lambda name: None,
    ) -> None:
        self.window = target if isinstance(target, pygame.Window) else None
        self._whole = self.surface = target.get_surface() if isinstance(target, pygame.Window) else target
        self.art, self.settings, self.instant, self.clock, self.sound = art, settings, instant, clock, sound
        self.screens: list[Screen] = []
        self.session: Session | None = None  # the game on the table, for a crash report
        self.lobby_colours = list(COLOURS)  # of the seats, until there is a game
        self.devices, self.router = Devices(), Router()
        self.intent = Intent("")  # the one being answered; between them, one that acts for every seat
        self._gold_deaf_until = 0.0
        self.glass, self.timers = Glass(), Tweens()
        self.now = self.timers.now = self._drawn_at = self._tidied_at = clock()
        self.running = True
        self._renderer = Renderer()
        self._awake = True
        self._steady = False  # the screen has been whole since it was opened or resized
        self._fullscreen = self._left_a_screen = False
        self._fit_window()
        self.apply_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def speed(self) -> float:
        """Of animations; 0 for none."""
        return 0 if self.instant else self.settings.animation_speed

    @property
    def unfinished(self) -> bool:
        """The last frame lacked something that the next turns will bring."""
        return self._renderer.unfinished

    def deadline(self, seconds: float) -> float:
        """A time of `perf_counter`. Without a window nobody is kept waiting, so there is none."""
        return time.perf_counter() + seconds if self.window else math.inf

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._steady &= screen.overlay
        self._uncover()

    def pop(self, screen: Screen | None = None) -> None:
        """Close a screen: the top one, unless another is named."""
        screen = screen or self.top
        if screen in self.screens:
            on_top = screen is self.top
            self.screens.remove(screen)
            screen.closed()
            screen.drop_pictures()
            if not self.screens:
                self.quit()
            elif on_top:
                self._uncover()

    def reset(self, *screens: Screen) -> None:
        """Close every screen, and show these."""
        self._left_a_screen = bool(self.screens)
        while self.screens:
            screen = self.screens.pop()
            screen.closed()
            screen.drop_pictures()
        self.screens = list(screens)
        self._steady = False
        if screens:
            self._uncover()

    def push_owned(self, overlay: Screen) -> None:
        """For the player whose press opened it, and nobody else."""
        overlay.owners = self.intent.seats
        overlay.fleeting = True
        self.push(overlay)

    def close_owned(self, device: str | None = None) -> None:
        """Close what `push_owned` opened: all of it, or what one device has before it."""
        for screen in [screen for screen in self.screens if screen.fleeting]:
            if device is None or self._admits(screen, device):
                screen.close()

    def screen_for(self, device: str) -> Screen:
        return next(screen for screen in reversed(self.screens) if self._admits(screen, device))

    def _admits(self, screen: Screen, device: str) -> bool:
        if not screen.owners or device in self.devices.lost or self.devices.is_seatless(device):
            return not screen.owners
        return any(map(Intent("", device, self.devices.seats.get(device, ())).acts_for, screen.owners))

    def _uncover(self) -> None:
        self.router.let_go()
        self.wake()
        self.top.entered()

    def quit(self) -> None:
        self.running = False

    def wake(self) -> None:
        """The scene changed other than by input, a tween or a timer."""
        self._awake = True

    def toast(self, text: str) -> None:
        toast = self.glass.add_toast(self.art, text)
        self.timers.after(2.5 + len(text) / 25, lambda: self.glass.drop_toast(toast))
        self.wake()

    def apply_settings(self) -> None:
        if self.window and self.settings.full_screen != self._fullscreen:
            self._fullscreen = self.settings.full_screen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        self.devices.bind(self.settings.key_bindings, self.settings.button_bindings)
        self.art.text_scale = max(self.settings.text_size, TV_TEXT if self.settings.tv_mode else 0)
        if self.settings.tv_mode != (self.surface is not self._whole):
            self._fit_window()
        for screen in self.screens:
            screen.tweens.speed = self.speed
            for node in screen.walk():
                node.repaint()
        self.wake()

    def keep_settings(self) -> None:
        """Put changed settings into force, and on disk."""
        self.apply_settings()
        try:
            save_settings(self.settings)
        except StorageError as error:
            self.toast(str(error))

    def resize(self, size: tuple[int, int]) -> None:
        if self.window:
            self.window.size = size
        else:
            self._whole = Surface(size)
        self._fit_window()

    def _fit_window(self) -> None:
        self._whole = self.surface = self.window.get_surface() if self.window else self._whole
        self._pixels = w, h = self.surface.size
        if self.settings.tv_mode:
            self._whole.fill("black")
            self.surface = self._whole.subsurface(self._whole.get_rect().scale_by(1 - 2 * TV_MARGIN))
        self.devices.origin, (w, h) = self.surface.get_offset(), self.surface.size
        scale = min(w / WIDTH, h / HEIGHT)
        if scale != self.art.scale:
            self.art.rescale(scale)
            for root in (*self.screens, self.glass):
                root.drop_pictures()
        self.size = self.glass.w, self.glass.h = w / scale, h / scale
        for screen in self.screens:
            screen.fit_window()
        self._renderer.forget()
        self._steady = False
        self.wake()

    def in_sight(self) -> list[Screen]:
        return self.screens[max((i for i, screen in enumerate(self.screens) if not screen.overlay), default=0) :]

    @right_of_way()
    def step(self, draw: bool = True) -> bool:
        """One turn of the loop: time, input, drawing. Says whether anything happened."""
        began, self.now = time.perf_counter(), self.clock()
        soon = self.deadline(PAINT_TIME)
        for tweens in [self.timers, *(screen.tweens for screen in self.screens)]:
            self._awake |= tweens.advance(self.now)
        events = pygame.event.get()
        if self.window and events and self.window.size != self._pixels:
            self._fit_window()
        for event, following in zip(events, [*events[1:], None], strict=False):
            if not (following and event.type == following.type == pygame.MOUSEMOTION):
                self._take(event)
        for intent in self.devices.repeats(self.now):
            self.send(intent)
        self._awake |= self.art.poll() or self._renderer.unfinished
        if self._awake and self.screens:
            self.router.update_hover(self.screen_for)
        for screen in self.in_sight():
            screen.tick()
        awake, self._awake = self._awake, False
        if awake and draw and self.screens:
            at_last = self.deadline(LONGEST_PAINT)
            self.draw(Deadlines(soon if self._steady else at_last, at_last))
            self._steady, self._drawn_at = self._steady or not self.unfinished, self.now
            if not any(event.type in _CLICKS for event in events):  # more input follows a click: `rest` yields to it
                self._renderer.catch_up(self.art, began + CATCH_UP_TIME)
        elif self.window and self.screens and not (awake or self.top.tweens.moving):
            self._idle(began)
        return awake

    def _idle(self, began: float) -> None:
        if self._left_a_screen or (self.now - self._drawn_at > STILL_SECONDS and garbage.is_due()):
            self._left_a_screen = False
            garbage.collect()
            return
        if self.now - self._tidied_at > TIDY_SECONDS:
            self._tidied_at = self.now
            garbage.give_back()
            return
        self.art.deadline = began + CATCH_UP_TIME
        with suppress(OutOfTime):
            self.top.idle()
        self.art.deadline = math.inf

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self._renderer.forget()
            self.wake()
        elif self.screens:
            focus = self.top.focus(KEYBOARD) if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) else None
            for intent in self.devices.intents(event, self.art.scale, self.now, bool(focus and focus.typing)):
                self.send(intent)

    def send(self, intent: Intent) -> None:
        if not self.screens:
            return
        self.wake()
        self.intent = intent
        self._route(intent)
        self.intent = Intent("")

    def deafen_gold(self, seconds: float) -> None:
        """The gold key also skips animations, so a press that comes just after one was not meant for the button."""
        self._gold_deaf_until = self.now + seconds * (not self.instant)

    def _route(self, intent: Intent) -> None:
        screen = self.screen_for(intent.device)
        if intent.kind == "fullscreen":
            self.settings.full_screen = not self.settings.full_screen
            self.keep_settings()
        elif not self.router.route(intent, screen) and intent.kind == "primary" and self.now >= self._gold_deaf_until:
            gold = (node for node in screen.focusables() if isinstance(node, Button) and node.primary)
            if button := next(gold, None):
                button.handle(intent._replace(kind="use"))

    def roots(self) -> list[Node]:
        """All that is drawn, with the foci and the tooltip brought up to date."""
        foci = [(self.screen_for(device).focus(device), device) for device in self.router.steering]
        self.glass.show_foci([Ring(node.rect(), *self.flag_of(device)) for node, device in foci if node])
        self.glass.show_tip(self.art, None if self.router.pressed else self.router.attention)
        self.glass.stack_toasts(self.top.toast_spot)
        return [*self.in_sight(), self.glass]

    def flag_of(self, device: str) -> tuple[str, int | None]:
        seats = self.devices.seats.get(device)
        return (self.seat_colour(seats[0]), seats[0]) if seats else (WHITE, None)

    def seat_colour(self, seat: int) -> str:
        return SEAT_COLOURS[self.session.seats[seat].colour if self.session else self.lobby_colours[seat]]

    def draw(self, deadlines: Deadlines = NO_HURRY) -> None:
        if self._renderer.draw(self.roots(), self.surface, self.art, deadlines) and self.window:
            self.window.flip()

    def loop(self) -> None:
        while self.running:
            began = time.perf_counter()
            if self.step():
                self.rest(began + FRAME)
            elif self.now - self._drawn_at > STILL_SECONDS and time.perf_counter() - began < EMPTY_TURN:
                self._doze()
            else:
                self.rest(time.perf_counter() + NAP)

    def _doze(self) -> None:
        """With nothing to do, even an empty turn is most of what the game costs; only the event queue is watched."""
        for _ in range(DOZES):
            time.sleep(DOZE)
            if pygame.event.peek():
                return

    def rest(self, until: float) -> None:
        """Wait for the next turn, which input brings forward. Late pictures are painted meanwhile."""
        while (left := until - time.perf_counter()) > 0:
            if self._renderer.behind and left > SPARE_TIME:
                self._renderer.catch_up(self.art, time.perf_counter() + PAINT_TIME)
            else:
                time.sleep(min(NAP, left))
            if left > NAP and pygame.event.peek(_HURRYING):
                return
