"""Seeded clicks, drags, keys, pad buttons and resizes over every screen.

For a long run: python -m tests.ui.monkey INPUTS [FIRST_SEED]
Each seed is a run of its own, in a fresh folder, so a failure is repeated by giving its seed
(unless it hangs on when a searching bot's answer arrived).
"""

import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
import pytest

from benchmarks.posing import STARTERS
from game.content import library
from game.engine.facts import Options
from game.engine.game import Game
from game.play.decks import saved_decks
from game.play.session import Session
from game.play.trials import Trial
from game.storage.seats import default_seats
from game.ui.art import Art
from game.ui.input.intents import KEYBOARD, MOUSE, Intent, pad_name
from game.ui.screens import flow
from game.ui.screens.builder import DeckBuilder, DeckShelf
from game.ui.screens.settings.folders import FolderPicker
from game.ui.table.lesson.screen import LessonScreen
from game.ui.table.replay import ReplayScreen
from game.ui.table.screen import TableScreen
from tests.support.soak import check_invariants, random_game, strengthen
from tests.ui.driver import SIZES, Driver
from tests.ui.screens import visiting
from tests.ui.table.learner import Learner

RUN = 2000  # inputs for each seed of a long run
DRAWN = 0.004  # the share of inputs after which a frame is drawn
BOT_PATIENCE = 60  # seconds
KEYS = [
    *["space"] * 6,
    *["return"] * 3,
    *("left", "right", "up", "down", "tab", "shift+tab", "page up", "page down", "escape", "delete", "backspace"),
    *("t", "i", "u", "r", "e", "s", "l", "m", "f", "h", "p", "v", "f11", "ctrl+z", "ctrl+y", "ctrl+m", "ctrl+v"),
]
BUTTONS = [
    *["a", "x"] * 3,
    *("b", "y", "start", "back", "leftshoulder", "rightshoulder", "leftstick", "rightstick"),
    *("dpad_left", "dpad_right", "dpad_up", "dpad_down"),
]
AXES = ["leftx", "lefty", "rightx", "righty", "triggerleft", "triggerright"]
DECK_LIST = "Axes\nHeroes\nThalin\nEvents\n3x Feint"
LISTS = [DECK_LIST, f"{DECK_LIST}\n2x Treebeard", f"{DECK_LIST}\nGandalf (Fan Pack)", f"{DECK_LIST}\n2x Sneak Atack"]
TEXTS = ["", "7", "a", "+", "Éowyn", "*[", "W" * 200, "\x00\n", "../..", "~nobody", "１２", DECK_LIST]


def confine(patch, folder):
    """The monkey reaches no file outside its folder, nor the clipboard, and its deck lab plays the quickest bot."""
    (folder / "pictures").mkdir()
    (folder / "deck.txt").write_text(DECK_LIST, "utf-8")
    (folder / "noise.o8d").write_bytes(b"\xff\x00<deck")
    patch.setenv("LOTR_TABLE_HOME", str(folder / "home"))
    for name in ("HOME", "USERPROFILE"):
        patch.setenv(name, str(folder))
    patch.setattr(pygame.scrap, "get_text", lambda: DECK_LIST)
    patch.setattr(pygame.scrap, "put_text", lambda text: None)
    patch.setattr("game.ui.screens.builder.lab.Trial", partial(Trial, bot="random"))
    enter = FolderPicker._enter

    def enter_own(picker, typed):
        own = ".." not in typed and Path(typed).is_relative_to(folder)
        return enter(picker, typed if own else str(folder / "missing"))

    patch.setattr(FolderPicker, "_enter", enter_own)


class Monkey:
    def __init__(self, ui, seed, folder):
        self.ui, self.app, self.rng, self.folder = ui, ui.app, random.Random(seed), folder
        self.inputs = Counter()  # by the screen that they reached

    # Places to start from

    def at_menu(self):
        visiting.write_records(30)
        self.ui.click(self.rng.choice(["Records", "Rules", "Load", "Decks", "Campaign", "New game"]))

    def at_lobby(self):
        flow.open_new_game(self.app)
        self.ui.key("space")

    def at_settings(self):
        flow.open_settings(self.app)

    def at_campaign(self):
        visiting.campaign_log(self.ui)

    def at_builder(self):
        self.ui.show(DeckShelf(self.app))
        self.ui.paste(self.rng.choice(LISTS))

    def at_table(self):
        """Any scenario and up to four random decks, some way into the game."""
        game, rng = random_game(self.rng.randrange(10**6))
        for _ in range(rng.choice([0, 20, 60, 150])):
            if game.decision and game.decision.kind == "planning" and rng.random() < 0.4:
                strengthen(game, rng)
            if game.decision:
                game.advance(rng.choice(game.decision.options))
        person, *others = default_seats(len(game.decks))
        seats = [person, *(seat.model_copy(update={"bot": rng.choice([None, "rules"])}) for seat in others)]
        return flow.open_table(self.app, Session.of(game, seats, self.app.settings, keep=True))

    def at_couch(self):
        """Each person on a device of their own."""
        table = self.at_table()
        people = [number for number, seat in enumerate(table.session.seats) if not seat.bot]
        for seat, devices in zip(people, ((MOUSE, KEYBOARD), *((pad_name(n),) for n in range(3))), strict=False):
            self.app.devices.seats.update(dict.fromkeys(devices, (seat,)))
        table.refresh()

    def at_pads(self):
        """A pad to each seat, and half of the time hidden hands."""
        rng, lib = self.rng, library()
        decks = [lib.decks[name] for name in STARTERS[: rng.randint(2, 4)]]
        options = Options(open_hands=rng.random() < 0.5)
        game = Game.start(lib, rng.choice(list(lib.scenarios)), decks, rng.randrange(10**6), options)
        for _ in range(rng.choice([0, 20, 60])):
            if game.decision:
                game.advance(rng.choice(game.decision.options))
        self.app.devices.lost.clear()
        self.app.devices.seats.update({pad_name(seat): (seat,) for seat in range(len(decks))})
        flow.open_table(self.app, Session.of(game, settings=self.app.settings))

    def at_free_hand(self):
        self.at_table().free_hand.switch()

    def at_lesson(self):
        learner = Learner(self.ui)
        for _ in range(self.rng.randrange(len(learner.guide.lesson.steps) + 1)):
            learner.follow()

    def _finished_game(self):
        decks = self.rng.sample([deck for slug, deck in library().decks.items() if slug.startswith("core-")], 1)
        session = Session.start(library(), visiting.MIRKWOOD, decks, 1, Options(), settings=self.app.settings)
        while prompt := session.prompt:
            session.choose(prompt.button or self.rng.choice(prompt.options))
        return session

    def at_end(self):
        flow.open_table(self.app, self._finished_game())

    def at_replay(self):
        self.app.push(ReplayScreen(self.app, self._finished_game()))

    def visit(self, place, inputs):
        """Bindings go back to the defaults, since the ways to each place use them."""
        settings = self.app.settings
        settings.key_bindings, settings.button_bindings, self.app.instant = {}, {}, True
        self.app.apply_settings()
        visiting.menu(self.ui)
        getattr(self, f"at_{place}")()
        self.app.instant = self.rng.random() < 0.5
        self.app.apply_settings()
        for _ in range(inputs):
            self.inputs[type(self.ui.top).__name__] += 1
            self.one_input()
            self.check_screen()
        self.check_way_out()

    # Inputs

    def point(self):
        """Mostly a control, sometimes anywhere."""
        rng, nodes = self.rng, [node for node in self.ui.top.walk() if node.interactive]
        if not nodes or rng.random() < 0.1:
            return rng.uniform(0, self.app.size[0]), rng.uniform(0, self.app.size[1])
        lit = [node for node in nodes if getattr(getattr(node, "look", None), "legal", False)]
        node = rng.choice(lit if lit and rng.random() < 0.4 else nodes)
        tokens = [token for _, token in getattr(node, "tokens", ())]
        return tuple(rng.choice([node, node, *tokens]).rect().center)

    def one_input(self):
        ui, rng = self.ui, self.rng
        pad = rng.choice([0, 0, 0, 1, 2, 3, 4])
        kinds = {
            lambda: ui.click(self.point(), rng.choice([*[1] * 8, 2, 3, 3])): 32,
            lambda: ui.drag(self.point(), to=self.point()): 9,
            lambda: ui.drag(self.point(), by=(rng.choice([-120, 120]), 5), release=rng.random() < 0.7): 5,
            lambda: ui.post(pygame.MOUSEBUTTONDOWN, pos=ui.pixel(self.point()), button=1): 2,
            lambda: ui.post(pygame.MOUSEBUTTONUP, pos=ui.pixel(self.point()), button=1): 2,
            lambda: ui.hover(self.point()): 4,
            lambda: ui.wheel(self.point(), rng.choice([-1, 1])): 2,
            lambda: ui.key(rng.choice(KEYS), release=rng.random() < 0.97): 24,
            lambda: ui.pad(rng.choice(BUTTONS), pad=pad): 14,
            lambda: ui.flick(rng.choice(AXES), rng.choice([-32768, 32767]), pad): 2,
            lambda: ui.trigger("left", rng.random() < 0.5, pad): 2,
            lambda: rng.choice([ui.type, ui.type, ui.paste])(rng.choice(TEXTS)): 3,
            lambda: ui.drop_file(self.folder / rng.choice(["deck.txt", "noise.o8d", "pictures", "missing"])): 0.3,
            lambda: ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad): 0.5,
            lambda: ui.post(pygame.WINDOWFOCUSLOST): 0.2,
            lambda: ui.resize(rng.choice([*SIZES[:2], *SIZES[:2], SIZES[3], (1280, 1024)])): 0.4,
        }
        rng.choices(list(kinds), list(kinds.values()))[0]()
        if rng.random() < 0.25:
            ui.step(rng.choice([0.05, 0.3, 1, 3]))

    # What must hold

    def check_screen(self):
        app = self.app
        if not app.running:  # Quit
            app.running = True
            visiting.menu(self.ui)
        app.draw() if self.rng.random() < DRAWN else app.roots()
        assert app.top.focusables(), f"{type(app.top).__name__} has no control"
        if isinstance(app.top, DeckBuilder) and app.top.editor.id:
            on_disk = next(saved.draft.deck for saved in saved_decks() if saved.id == app.top.editor.id)
            shown = app.top.editor.deck
            assert replace(on_disk, heroes=set(on_disk.heroes)) == replace(shown, heroes=set(shown.heroes))

    def check_way_out(self):
        """Back leads to the menu or a table, and a table at rest shows its game and offers a way on."""
        ui, app = self.ui, self.app
        ui.post(pygame.WINDOWFOCUSLOST)
        app.router.let_go()
        app.settings.key_bindings = {}
        app.apply_settings()
        for _ in range(40):
            moving = ui.step(7) or any(screen.tweens.moving for screen in app.screens)
            if len(app.screens) > 1 and not isinstance(app.top, TableScreen):
                devices = (device for device in (KEYBOARD, *app.devices.seats) if app.screen_for(device) is app.top)
                device = next(devices, KEYBOARD)
                app.send(Intent("back", device, app.devices.seats.get(device, ())))
            elif isinstance(app.top, TableScreen) and any(seat.bot for seat in app.top.session.seats):
                self.dismiss_bots(app.top)
            elif not moving and not getattr(getattr(app.top, "director", None), "busy", False):
                break
            while isinstance(app.top, TableScreen) and app.top.director.busy:
                app.top.director.skip()
        else:
            raise AssertionError(f"no way out of {type(app.top).__name__}")
        if isinstance(app.top, TableScreen):
            self.check_table(app.top)

    def dismiss_bots(self, table):
        """A bot whose turn it is must come up with a move. Then people take its seat, so that the table rests."""
        partner, patience = table.bots.partner, time.monotonic() + BOT_PATIENCE
        while partner.has_the_turn and not partner.poll():
            assert time.monotonic() < patience, "a bot never moves"
            time.sleep(0.01)
        table.session.set_seats([seat.model_copy(update={"bot": None}) for seat in table.session.seats])
        table.refresh()

    def check_table(self, table):
        board = table.board
        check_invariants(table.session.game)
        assert (board.sight.game, board.sight.prompt) == (table.session.game, table.prompt)
        assert set(board.cards.children) == set(board.cards.nodes.values()) and not board.effects.children
        for node in board.cards.nodes.values():
            lies = (*node.lies.center, node.lies.angle, 1, 1)
            assert (*node.center, node.angle, node.scale, node.alpha) == pytest.approx(lies), node.text
        if isinstance(table, LessonScreen):
            self.finish_lesson(table)
        elif not isinstance(table, ReplayScreen):
            if table.prompt and table.hands.hidden(table.prompt.player):
                self.hold_to_see(table)
            in_sight = board.cards.nodes.keys() & set(board.sight.moves.answers)
            pages = any(pager.visible and pager.on for pager in board.pagers.values())
            assert board.prompt.button or board.prompt.options or in_sight or pages or board.sight.hidden, (
                f"dead end at {table.prompt}"
            )

    def hold_to_see(self, table):
        self.app.devices.seats.clear()
        table.refresh()
        self.ui.key("v", release=False)

    def finish_lesson(self, table):
        Learner(self.ui, table=table).follow_to(None)
        assert table.session.outcome.won


PLACES = [name.removeprefix("at_") for name in vars(Monkey) if name.startswith("at_")]
_FAVOURED = ["table"] * 3 + ["free_hand"] * 2


def let_loose(seed, visits, folder):
    """`visits` holds a place and a number of inputs for each. Returns the inputs that each kind of screen took."""
    with pytest.MonkeyPatch.context() as patch:
        confine(patch, folder)
        with Driver(art=Art(2 / 3, cache=None, painter="nobody")) as ui:
            monkey = Monkey(ui, seed, folder)
            for place, inputs in visits:
                monkey.visit(place, inputs)
    return monkey.inputs


def main(inputs, first_seed=0):
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # for the bots' processes
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a request to stop would be one more Quit to shrug off
    taken, failed = Counter(), []
    for seed in range(first_seed, first_seed + -(-inputs // RUN)):
        places = random.Random(seed).choices(PLACES + _FAVOURED, k=RUN // 125)
        with tempfile.TemporaryDirectory() as folder:
            try:
                taken += let_loose(seed, [(place, 125) for place in places], Path(folder))
            except Exception:
                failed.append(seed)
                print(f"seed {seed}: {traceback.format_exc()}", flush=True)
    print(f"{taken.total()} inputs:", ", ".join(f"{name} {count}" for name, count in taken.most_common()))
    return f"failed seeds: {failed}" if failed else None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
