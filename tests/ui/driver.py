"""Works the real app as a player would, through posted SDL events, with no display and a clock of its own."""

import os
from functools import cache
from itertools import combinations

import pygame

from game.storage.settings import Settings
from game.ui.app import App
from game.ui.art import Art
from game.ui.input.intents import KEYBOARD, pad_name
from game.ui.scene.node import Node
from game.ui.scene.render import area, listing
from game.ui.table.effects import Effects
from game.ui.table.leaflet import Leaflet
from game.ui.table.lesson.coach import Coach
from game.ui.table.stage import Story
from game.ui.table.zoom import Zoom
from game.ui.widgets import Label, Pill, Prose
from game.ui.widgets.glass import Note

SIZES = [(1280, 720), (1280, 800), (1920, 1080), (2560, 1080), (3840, 2160)]
FLOATING = (Coach, Effects, Leaflet, Note, Story, Zoom)  # these lie over the screen on purpose
MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}


@cache
def _art(size):
    return Art(min(size[0] / 1920, size[1] / 1080), cache=None, painter="nobody")


class Driver:
    """Nothing is drawn until `shot` or `text_faults` asks, unless `draw` is set."""

    def __init__(self, size=(1280, 720), instant=True, draw=False, settings=None, art=None):
        if not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        pygame.event.clear()
        self.now, self.draw, self.sounds = 0.0, draw, []
        self.app = App(
            pygame.Surface(size),
            art or _art(size),
            settings or Settings(),
            instant=instant,
            clock=lambda: self.now,
            sound=self.sounds.append,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.reset()

    @property
    def top(self):
        return self.app.top

    def show(self, screen):
        self.app.push(screen)
        self.step()
        return screen

    def step(self, seconds=0.0):
        self.now += seconds
        return self.app.step(self.draw)

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.step(1 / 60)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.step()

    def resize(self, size):
        self.app.resize(size)
        self.step()

    def texts(self):
        return [node.text for node in self.top.walk() if node.text]

    def find(self, text):
        """The node with these words, or failing that one whose words contain them; controls first."""
        found = [node for node in self.top.walk() if text in node.text]
        assert found, f"no {text!r} among {self.texts()}"
        return min(found, key=lambda node: (node.text != text, not node.interactive))

    def pixel(self, target):
        """`target` is words, a node, or a point in design units."""
        target = self.find(target) if isinstance(target, str) else target
        if isinstance(target, Node):
            for ancestor in target.lineage():
                ancestor.reveal(target)
            target = self._exposed(target)
        left, top = self.app.surface.get_offset()
        return left + round(target[0] * self.app.art.scale), top + round(target[1] * self.app.art.scale)

    def _exposed(self, node):
        """A point of the node that no other covers."""
        rect = node.rect()
        points = [(rect.centerx, rect.top + rect.h * share) for share in (0.5, 0.2, 0.8)]
        exposed = [point for point in points if self.top.hit(point) is node or not node.interactive]
        assert exposed, f"{node.text or node} is covered by {self.top.hit(points[0])}"
        return exposed[0]

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))

    def click(self, target, button=1):
        pos = self.pixel(target)
        self.post(pygame.MOUSEMOTION, pos=pos)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def drag(self, target, to=None, by=None, release=True):
        start = pygame.Vector2(self.pixel(target))
        end = start + pygame.Vector2(by) * self.app.art.scale if by else pygame.Vector2(self.pixel(to))
        self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(start), button=1)
        for share in (0.3, 0.7, 1):
            self.post(pygame.MOUSEMOTION, pos=tuple(start.lerp(end, share)))
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=tuple(end), button=1)

    def wheel(self, target, down=1):
        self.hover(target)
        self.post(pygame.MOUSEWHEEL, x=0, y=-down)

    def key(self, *chords, release=True):
        """As in "space", "return", "left", "ctrl+z"."""
        for chord in chords:
            *held, name = chord.split("+")
            fields = {"key": pygame.key.key_code(name), "mod": sum(MODIFIERS[key] for key in held)}
            self.post(pygame.KEYDOWN, **fields)
            if release:
                self.post(pygame.KEYUP, **fields)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def pad(self, *buttons, pad=0):
        """As in "a", "start", "dpad_left"."""
        for name in buttons:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
            self.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def flick(self, axis, value=32767, pad=0):
        """As in "leftx", "rightx"."""
        for lean in (value, 0):
            number = getattr(pygame, f"CONTROLLER_AXIS_{axis.upper()}")
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=number, value=lean)

    def trigger(self, side, down=True, pad=0):
        axis = getattr(pygame, f"CONTROLLER_AXIS_TRIGGER{side.upper()}")
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=32767 * down)

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def paste(self, text):
        self.post(pygame.DROPTEXT, text=text)

    def focused(self, pad=None):
        return self.top.focus(KEYBOARD if pad is None else pad_name(pad))

    def steer_to(self, target, pad=None):
        """Bring the focus to a node with the arrow keys or the d-pad alone."""
        target = self.find(target) if isinstance(target, str) else target
        target = next(node for node in target.lineage() if node.focusable)
        exits, goal = {}, self.focused(pad)
        while (here := self.focused(pad)) is not target:
            way = _way_on(here, exits)
            assert way, f"no arrows lead from {goal.text or goal} to {target.text or target}"
            if way not in exits[here]:
                way = min(set(_WAYS) - set(exits[here]), key=lambda way: _detour(here, target, way))
            self.key(way) if pad is None else self.pad(f"dpad_{way}", pad=pad)
            exits[here][way] = self.focused(pad)

    def shot(self, path):
        self.app.draw()
        pygame.image.save(self.app.surface, path)

    def text_faults(self):
        """Every text of the top screen that is cut, outside the window or over another, as sentences."""
        art, window = self.app.art, self.app.surface.get_rect()
        faults, inked = [], []
        for sprite in listing([self.top, self.app.roots()[-1]], art).sprites:
            picture, x, y, _, clip, _, node = sprite
            if not node.text:
                continue
            ink = picture.get_bounding_rect(200).move(x, y)
            if _is_cut(node, art):
                faults.append(f"{node.text!r} does not fit its box")
            if not clip and not window.contains(ink):
                faults.append(f"{node.text!r} leaves the window")
            layer = next((member for member in node.lineage() if isinstance(member, FLOATING)), None)
            inked.append((node, layer, ink.clip(area(sprite))))
        slack = 3 * art.scale
        for (one, layer, ink), (other, other_layer, other_ink) in combinations(inked, 2):
            shared = ink.clip(other_ink)
            if layer is other_layer and min(shared.size) > slack and one not in other.lineage():
                faults.append(f"{one.text!r} overlaps {other.text!r}")
        return faults


_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _detour(here, target, way):
    return -(pygame.Vector2(target.rect().center) - here.rect().center).dot(_WAYS[way])


def _way_on(here, exits):
    """An untried way from here, or else the first step towards a node that has one."""
    queue, seen = [(here, None)], {here}
    for node, first in queue:
        known = exits.setdefault(node, {})
        if len(known) < len(_WAYS):
            return first or next(way for way in _WAYS if way not in known)
        for way, reached in known.items():
            if reached not in seen:
                seen.add(reached)
                queue.append((reached, first or way))
    return None


def _is_cut(node, art):
    """Words shrink to fit, but only so far."""
    if isinstance(node, Prose):
        return node.height(art, node.fitted_size(art)) > node.h + 1
    if isinstance(node, Label | Pill):
        return node.fitted(art)[0] != node.text and not getattr(node, "elide", False)
    return hasattr(node, "primary") and art.measure(node.text, 16, "display") > node.w - 40 - 80 * bool(node.hint)
