"""Draws a scene by listing its pictures and repainting only where the list differs from the last frame's."""

import math
from collections.abc import Iterable
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.art import Art, OutOfTime
from game.ui.scene.node import Node

Clip = tuple[int, int, int, int] | None
Sprite = tuple[Surface, int, int, int, Clip, float, Node]  # picture, x, y, opacity, clip, depth, owner

MOST_PATCHES = 40
LONGEST_STALL = 2  # frames without any progress on a late picture
_HALO = 40  # how far a picture may reach beyond its node, which is skipped when further above or below its pane
_depth = attrgetter("z")


class Deadlines(NamedTuple):
    """Times of `perf_counter`, past which a node gets only a picture that has been painted before."""

    patient: float = math.inf
    others: float = math.inf


NO_HURRY = Deadlines()


class Listing(NamedTuple):
    sprites: list[Sprite]  # back to front, in pixels
    settled: int  # how many of them, from the back, seldom change
    late: list[Node]  # these still show an old picture, or none


def _painted(node: Node, art: Art, until: float) -> bool:
    art.deadline = until
    try:
        node.picture, node.painted_for = node.paint(art), art.version
    except OutOfTime:
        return False
    finally:
        art.deadline = math.inf
    return True


def listing(roots: Iterable[Node], art: Art, deadlines: Deadlines = NO_HURRY) -> Listing:
    found: list[Sprite] = []
    late: list[Node] = []
    settled = 0
    px, version, halo = art.scale, art.version, _HALO * art.scale

    def visit(node: Node, x: float, y: float, scale: float, alpha: float, clip: Clip, depth: float) -> None:
        nonlocal settled
        alpha *= node.alpha
        if alpha <= 0:
            return
        unit = scale * px
        x, y, w, h = x + node.x * unit, y + node.y * unit, node.w * unit, node.h * unit
        if node.scale != 1:
            scale *= node.scale
            x, y = x + w * (1 - node.scale) / 2, y + h * (1 - node.scale) / 2
            w, h = w * node.scale, h * node.scale
        if clip and w and h and not (-h - halo < y - clip[1] < clip[3] + halo):
            return
        depth = depth * 3 + node.z
        if node.painted_for != version and not _painted_in_time(node, art, deadlines):
            late.append(node)
        if picture := node.picture:
            if node.angle or scale != 1 or node.squeeze != 1:
                picture = node.posed(picture, scale)
            (across, down), (width, height) = node.anchor, picture.size
            left, top = round(x + (w - width) * across), round(y + (h - height) * down)
            found.append((picture, left, top, round(alpha * 255), clip, depth, node))
        if node.children:
            if node.clips:
                edge = Rect(round(x), round(y), round(w), round(h))
                edge = edge.clip(clip) if clip else edge
                clip = edge.x, edge.y, edge.w, edge.h
            for child in sorted(node.children, key=_depth):
                if child.visible:
                    visit(child, x, y, scale, alpha, clip, depth)  # noqa: F821 (deleted only after the walk)
            if node.settled:
                settled = len(found)

    for root in roots:
        if root.visible:
            visit(root, 0, 0, 1, 1, None, 0)
    del visit  # it refers to itself, and would keep this frame's pictures until the collector next runs
    return Listing(found, settled, late)


def _painted_in_time(node: Node, art: Art, deadlines: Deadlines) -> bool:
    patient = _is_patient(node)
    if _painted(node, art, deadlines.patient if patient else deadlines.others):
        return True
    if not patient and node.painted_for is None:
        node.picture = None  # it is of something else now
    return False


def _is_patient(node: Node) -> bool:
    while node.patient is None and node.parent:
        node = node.parent
    return bool(node.patient)


def area(sprite: Sprite) -> Rect:
    whole = Rect(sprite[1], sprite[2], *sprite[0].size)
    return whole.clip(sprite[4]) if sprite[4] else whole


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for patch in areas:
        while (index := patch.collidelist(patches)) >= 0:
            patch = patch.union(patches.pop(index))
        if patch:
            patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


class _Layer:
    def __init__(self) -> None:
        self.shown: set[Sprite] | None = None

    def changes(self, listed: list[Sprite], whole: Rect) -> list[Rect]:
        before, self.shown = self.shown, set(listed)
        return [whole] if before is None else [area(sprite).clip(whole) for sprite in before ^ self.shown]


def _repaint(target: Surface, patches: list[Rect], listed: list[Sprite], ground: Surface | None) -> None:
    areas = [area(sprite) for sprite in listed] if patches else []
    for patch in patches:
        touching = patch.collidelistall(areas)
        if ground:
            target.blit(ground, patch, patch)
        elif not (touching and listed[touching[0]][6].opaque and areas[touching[0]].contains(patch)):
            target.fill("black", patch)
        for index in touching:
            picture, x, y, opacity, _, _, _ = listed[index]
            part = areas[index].clip(patch)
            if opacity < 255:
                picture.set_alpha(opacity)
            target.blit(picture, part, part.move(-x, -y))
            if opacity < 255:
                picture.set_alpha(255)


class Renderer:
    """What is settled is kept ready on a ground of its own, so that a moving card costs only what lies above that."""

    def __init__(self) -> None:
        self._late: list[Node] = []
        self._stalled = 0
        self.unfinished = False  # some picture had to wait, so another frame is needed
        self.forget()

    @property
    def behind(self) -> bool:
        """Some of the pictures that had to wait are still not painted."""
        return bool(self._late)

    def forget(self) -> None:
        """The target no longer holds the last frame."""
        self._under, self._over = _Layer(), _Layer()
        self._ground: Surface | None = None

    def draw(self, roots: Iterable[Node], target: Surface, art: Art, deadlines: Deadlines = NO_HURRY) -> list[Rect]:
        """Bring the target up to date, and return the parts of it that changed."""
        listed, settled, self._late = listing(roots, art, deadlines)
        self.unfinished = self.behind
        if bool(settled) != bool(self._ground):
            self.forget()
            self._ground = Surface(target.size, 0, target) if settled else None
        whole, under, over = target.get_rect(), listed[:settled], listed[settled:]
        patches: list[Rect] = []
        if self._ground:
            patches = _merged(self._under.changes(under, whole))
            _repaint(self._ground, patches, under, None)
        patches = _merged(patches + self._over.changes(over, whole))
        _repaint(target, patches, over, self._ground)
        return patches

    def catch_up(self, art: Art, until: float) -> None:
        """Spend what is left of a frame on the late pictures, for the next."""
        self._stalled = self._stalled + 1 if self._late and perf_counter() > until else 0
        art.owes_a_part = self._stalled > LONGEST_STALL or (bool(self._late) and not self._stalled)
        self._stalled %= LONGEST_STALL + 1
        while self._late and _painted(self._late[0], art, until):
            del self._late[0]
        art.owes_a_part = False
