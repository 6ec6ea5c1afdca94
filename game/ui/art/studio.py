"""The one object that the window asks for images."""

import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from game.engine.facts import CardInfo
from game.ui.art.easel import MEGABYTE, Shelf, shelved, weight
from game.ui.art.faces import TABLE, TABLE_QUEST, TILE
from game.ui.art.gallery import Gallery, Painter, Picture
from game.ui.art.numbers import Live
from game.ui.art.scans import find_scans
from game.ui.art.zoom import ZOOM, ZOOM_QUEST, Zooms, scan_size

_AS_PRINTED = Live()
_MENU_LIGHT, _TABLE_LIGHT = 0.78, 0.72
_VEIL = (4, 7, 8, 170)
_LAYERS_OF_A_FACE = 2  # its ground, and that with its numbers
_LAYERS_OF_A_ZOOM = 2.3  # its ground, its face and its text


class Art(Zooms):
    """Takes design units and gives surfaces in pixels. They are shared: copy one before changing it."""

    def __init__(self, scale: float = 1, cache: Path | None = None, painter: Painter = "worker") -> None:
        super().__init__(scale)
        self.gallery = Gallery(cache, painter)
        self.windows = Shelf(3 * MEGABYTE, weight)
        self.text_scale = 1.0
        self.version = 0
        # Too large for the shelf, these are shared for as long as any node shows them.
        self._window_sized: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._last_backdrop: Surface | None = None  # which the next screen may well have too

    def rescale(self, scale: float) -> None:
        if scale != self.scale:
            self._set_scale(scale)
            self.version += 1

    def close(self) -> None:
        self.gallery.close()

    def poll(self) -> bool:
        """Whether a picture has arrived since the last call, so that faces should be fetched again."""
        arrived = self.gallery.collect()
        self.version += arrived
        return arrived

    def wait(self, timeout: float = 30) -> None:
        """Block until every picture asked for is painted."""
        self.gallery.wait(timeout)
        self.poll()

    def prefetch(self, cards: Iterable[CardInfo]) -> None:
        for info in cards:
            self.gallery.card(info, self.scale, urgent=False)

    def use_pictures(self, place: str | None) -> int:
        """Show the player's own pictures from a folder or an image pack, or with None only ours.

        Returns how many cards they cover. Raises StorageError, and changes nothing, if none can be found.
        """
        self.gallery.scans = find_scans(Path(os.path.expanduser(place))) if place else {}  # noqa: PTH111 (never raises)
        self.version += 1
        return len({code for code, _ in self.gallery.scans})

    def has_picture(self, info: CardInfo) -> bool:
        """Asking does not hurry it, as asking for a face does."""
        return self.gallery.card(info, self.scale, urgent=False).name is not None

    @property
    def room_for_zooms(self) -> int:
        """How many may be painted ahead without pushing the table's own pictures off the shelf."""
        w, h = self.pixels(*ZOOM)
        return self.shelf.limit // 2 // round(_LAYERS_OF_A_ZOOM * w * h * 4)

    @property
    def room_for_faces(self) -> int:
        """How many fit on the shelf beside a screen's other pictures."""
        w, h = self.pixels(*TABLE)
        return self.shelf.limit * 4 // 5 // (_LAYERS_OF_A_FACE * w * h * 4)

    def card_size(self, info: CardInfo, kind: str = "table", face_up: bool = True) -> tuple[float, float]:
        """Kinds: table, tile, zoom, and upright (a zoom that is never wider than it is tall)."""
        if kind == "tile":
            return TILE
        if kind == "table":
            return TABLE_QUEST if info.type == "quest" else TABLE
        if self.gallery.scans and self.gallery.card(info, self.scale, face_up).scanned:
            return scan_size(info, _zoom_shape(info, kind)[0])
        plan = self.plan(info, face_up, _zoom_shape(info, kind), self.text_scale)
        return plan.w, plan.h

    def face(
        self, info: CardInfo, live: Live | None = None, kind: str = "table", turned: bool = False, size: float = 1
    ) -> Surface:
        """A card's face. A turned one is already on its side and dim, with its numbers upright."""
        live = live or _AS_PRINTED
        picture = self.gallery.card(info, self.scale, live.face_up)
        if size == 1:
            return self._face(info, live, kind, turned, picture)
        with self.magnified(size):
            return self._face(info, live, kind, turned, picture)

    def _face(self, info: CardInfo, live: Live, kind: str, turned: bool, picture: Picture) -> Surface:
        if kind not in ("table", "tile"):
            if picture.scanned:
                return self.scanned_face(info, live, picture, _zoom_shape(info, kind)[0])
            return self.zoom_face(info, live, picture, _zoom_shape(info, kind), self.text_scale)
        if not live.face_up and info.type != "quest":
            return self.captive_face(info, *self.card_size(info, kind), turned)
        return (self.table_face if kind == "table" else self.tile_face)(info, live, picture, turned)

    def picture(self, info: CardInfo, w: float, h: float, radius: float = 6) -> Surface:
        """The bare illustration, cropped round its subject."""
        return self._picture(self.gallery.card(info, self.scale), w, h, radius)

    @shelved
    def _picture(self, picture: Picture, w: float, h: float, radius: float) -> Surface:
        return self.window(picture, w, h, radius)

    def map(self, w: float, h: float) -> Surface:
        """The map, stretched over a box. `map_place` says where a scenario lies on it."""
        return self.whole(self.gallery.chart(self.scale), w, h, 8)

    def backdrop(self, name: str, width: int, height: int) -> Surface:
        """An opaque painting for "menu" or a scenario's slug. Its size is in pixels."""
        picture = self.gallery.backdrop(name, width)
        if (surface := self._window_sized.get((picture, width, height))) is None:
            self._last_backdrop = None
            surface = self._window_sized[picture, width, height] = Surface((width, height), 0, 32)
            light = _MENU_LIGHT if name == "menu" else _TABLE_LIGHT
            pygame.transform.smoothscale(self.gallery.dimmed(picture, width / height, light), surface.size, surface)
        self._last_backdrop = surface
        return surface

    def veil(self, width: int, height: int) -> Surface:
        """What dims the screens under an overlay. Its size is in pixels."""
        if (surface := self._window_sized.get((width, height))) is None:
            surface = self._window_sized[width, height] = Surface((width, height), pygame.SRCALPHA)
            surface.fill(_VEIL)
        return surface


def _zoom_shape(info: CardInfo, kind: str) -> tuple[float, float]:
    return ZOOM_QUEST if info.type == "quest" and kind == "zoom" else ZOOM
