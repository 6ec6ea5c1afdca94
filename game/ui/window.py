"""Finding a display, and opening the window on it."""

import os
import sys

import pygame

from game.ui.scene.screen import HEIGHT, WIDTH

TITLE = "LotR Table"
SMALLEST = (1280, 720)


class NoDisplay(RuntimeError):
    """There is no screen to open a window on."""


def start_display() -> None:
    # Through a software OpenGL driver, each flip of an accelerated framebuffer costs 13 ms.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "lotr-table"  # pygame has set it to the name of the script
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # With none of these set, SDL's search for a display prints a complaint of its own.
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, hints)):
        raise NoDisplay("no display was found")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if pygame.display.get_driver() in ("dummy", "offscreen") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay("no display was found")


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    start_display()
    if size is None:
        w, h = pygame.display.get_desktop_sizes()[0]
        share = max(SMALLEST[0] / WIDTH, 0.85 * min(w / WIDTH, h / HEIGHT))
        size = round(WIDTH * share), round(HEIGHT * share)
    window = pygame.Window(TITLE, size, resizable=True)
    window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
    return window
