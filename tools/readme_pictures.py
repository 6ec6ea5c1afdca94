"""Draws the README's pictures from the real table: python -m tools.readme_pictures"""

from pathlib import Path

import pygame
from PIL import Image

from game.bots.players import make_bot
from game.content import library
from game.engine.facts import Options
from game.play.session import Session
from game.storage.folders import cache_folder
from game.ui.art import Art
from tests.ui.driver import Driver
from tests.ui.table.seated import Seated

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = (1920, 1080)
FRAME_SECONDS = 0.06


def seated(scenario, players, seed, reached):
    """The rules bot plays the ready-made decks until a prompt that is worth showing."""
    lib, bot = library(), make_bot("rules")
    session = Session.start(lib, scenario, list(lib.decks.values())[:players], seed, Options(), keep=False)
    while not reached(session):
        session.choose(bot(session.game))
    ui = Driver(SIZE, instant=False, art=Art(1, cache=cache_folder() / "art", painter="caller"))
    seat = Seated(ui, session, "click")
    ui.wait(3)
    return ui, seat


def picture(ui):
    ui.app.draw()
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(ui.app.surface, "RGB"))


def drag_sideways(ui, node, frames):
    x, y = ui.pixel(node)
    ui.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    for step in range(16):
        if step < 10:
            ui.post(pygame.MOUSEMOTION, pos=(x + 13 * step, y))
        elif step == 10:
            ui.post(pygame.MOUSEBUTTONUP, pos=(x + 117, y), button=1)
        ui.wait(FRAME_SECONDS)
        frames.append(picture(ui).crop((320, 340, 1510, 880)).reduce(2))


def main():
    ui, seat = seated("passage-through-mirkwood", 1, 5, lambda s: s.game.round == 3 and s.prompt.kind == "commit")
    frames = []
    for card in seat.session.prompt.markable[:2]:
        drag_sideways(ui, seat.board.cards.nodes[card], frames)
    ui.post(pygame.MOUSEMOTION, pos=ui.pixel(seat.board.cards.nodes[seat.session.prompt.markable[-2]]))
    ui.wait(1)
    picture(ui).save(PICTURES / "table.jpg", quality=85)
    durations = [900, *[round(FRAME_SECONDS * 1000)] * (len(frames) - 2), 1500]
    frames[0].save(PICTURES / "drag-to-exhaust.gif", append_images=frames[1:], duration=durations, loop=0)

    ui, _ = seated("escape-from-dol-guldur", 4, 3, lambda s: s.game.round == 2 and s.prompt.kind == "defend")
    picture(ui).save(PICTURES / "four-players.jpg", quality=85)


if __name__ == "__main__":
    main()
