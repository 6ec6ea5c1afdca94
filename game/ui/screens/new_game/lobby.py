"""Where players take seats and decks, and choose how the game is played."""

from functools import partial

from game import new_seed
from game.engine.facts import MAX_PLAYERS, Deck
from game.storage.files import StorageError
from game.ui.app import App
from game.ui.art.palette import BRASS, DANGER, GOLD, IVORY, MUTED
from game.ui.input.intents import KEYBOARD, Intent
from game.ui.scene.node import Node, Picture
from game.ui.screens import flow
from game.ui.screens.builder import take_deck
from game.ui.screens.field import Field
from game.ui.screens.joinable import Joinable
from game.ui.screens.layout import boxes, stepped
from game.ui.screens.new_game.company import Company
from game.ui.screens.new_game.player_panel import PlayerPanel
from game.ui.screens.pages import BarScreen
from game.ui.screens.parts import cover, heading, portrait
from game.ui.screens.seating import BOTS, Place, hand_out, held_by, holder_for, is_pad, name_of
from game.ui.screens.words import Mode, best_words, company_size, dotted
from game.ui.widgets import Button, Choice, Dialog, Label, Panel, Pill, Prose

_GAP, _SEED_DIGITS = 12, 20


class Lobby(Joinable, BarScreen):
    WAY_BACK = "Change quest"

    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app, "The company", company.scenario.slug)
        self.company, self.places, self.at = company, company.places, boxes("lobby")
        self.panels: dict[Place, PlayerPanel] = {}
        self._seats = self.add(Node())
        self._free = [self._free_seat(index) for index in range(MAX_PLAYERS)]
        self._add_quest(self.add(Panel(self.at["quest"], shade=0.86)))
        options = self.add(Panel(self.at["options"], shade=0.86))
        self.add_mode(options)
        self.add_seed(options)
        start, at = self.add(Panel(self.at["start"], GOLD, 0.86, 1.4)), boxes("lobby_start")
        self._status = start.add(Prose(at["status"], "", 26, markup=False, smallest=16))
        self.begin = start.add(Button(at["begin"], "Begin", self._begin, primary=True))
        self.changed()
        self.set_focus(self.begin)

    def _free_seat(self, index: int) -> tuple[Panel, Node]:
        """The panel, and the offer that only the first free one makes."""
        at = boxes("free_seat")
        panel = self.add(Panel(stepped(self.at["seat"], index, _GAP), BRASS, 0.45))
        panel.add(Picture(at["flag"], lambda art: art.seat_flag(index, 80, "#6b7270")))
        panel.add(Label(at["title"], "Free seat", 32, "display", MUTED))
        panel.add(Prose(at["words"], "Press A on a gamepad\nto sit here.", 26, "italic", MUTED, top=True))
        offer = panel.add(Node())
        offer.add(Button(at["player"], "Add a player", lambda: self._add(holder_for(self.app.router.device))))
        offer.add(Button(at["bot"], "Add a bot", partial(self._add, next(iter(BOTS)))))
        return panel, offer

    def _add_quest(self, panel: Panel) -> None:
        at, quest = boxes("lobby_quest"), self.company.scenario
        panel.add(portrait(at["picture"], cover(quest)))
        panel.add(Label(at["name"], quest.name, 28, "display", GOLD, "left", smallest=18))
        facts = dotted((f"Difficulty {quest.difficulty}", best_words(quest).split(" · ")[0]))
        panel.add(Label(at["facts"], facts, 24, "bold", IVORY, "left"))
        self._advice = panel.add(Prose(at["advice"], "", 23, "italic", MUTED, "left", smallest=15, top=True))
        panel.add(Pill(at["change"], self.WAY_BACK, self.close))

    def add_mode(self, panel: Panel) -> None:
        at, company = boxes("lobby_options"), self.company
        panel.add(heading(at["mode_title"], "Mode"))
        modes = [(mode, mode.name) for mode in company.modes]
        panel.add(Choice(at["mode"], modes, company.mode, self._set_mode, sideways=False))
        self._about_mode = panel.add(Prose(at["about"], company.mode.about, 24, "italic", MUTED))

    def add_seed(self, panel: Panel) -> None:
        at, company = boxes("lobby_options"), self.company
        panel.add(heading(at["seed_title"], "Seed"))
        seed = "" if company.seed is None else str(company.seed)
        self.seed = panel.add(Field(at["seed"], seed, self._set_seed, placeholder="A number", limit=_SEED_DIGITS))
        panel.add(Pill(at["shuffle"], "New seed", self._new_seed))
        panel.add(Label(at["share"], "The same seed and decks give friends the same deal.", 24, "italic", MUTED))

    def changed(self) -> None:
        company, places = self.company, self.places
        self.panels = {place: self.panels.get(place) or self._panel(place) for place in places}
        self._seats.clear()
        indent = (MAX_PLAYERS - len(places)) / 2 if company.seats_are_fixed else 0
        for index, panel in enumerate(self.panels.values()):
            self._seats.add(panel).place(stepped(self.at["seat"], index + indent, _GAP))
            panel.refresh()
        for index, (free, offer) in enumerate(self._free):
            free.visible, offer.visible = index >= len(places) and not company.seats_are_fixed, index == len(places)
        hand_out(self.app, places)
        quest, problems = company.scenario, self._problems()
        warning = quest.advice if len(places) == 1 else ""
        self._advice.set(warning or quest.intro, GOLD if warning else MUTED)
        starter = len(places) > 1 and f"{name_of(places, places[company.first_player])} goes first."
        ready = f"{dotted((company_size(len(places)), company.mode.name))}\n{starter or 'All is ready.'}"
        self._status.set(problems[0] if problems else ready, DANGER if problems else IVORY)

    def _problems(self) -> list[str]:
        gone = [name_of(self.places, place) for place in self.deserted()]
        unplugged = [f"The gamepad of {name} is unplugged. Press A on any other." for name in gone]
        return unplugged + self.company.problems()

    def _panel(self, place: Place) -> PlayerPanel:
        return PlayerPanel(self.at["seat"], self.app, self.company, place, self.changed)

    def _add(self, holder: str) -> None:
        place = self.company.add(holder)
        self.changed()
        self.set_focus(self.panels[place].deck, self.app.router.device)

    def join(self, device: str) -> None:
        """An unplugged pad's seat comes first. At a full table the newcomer relieves a bot, or whoever has two."""
        spare = self.deserted()
        if not spare and len(self.places) < MAX_PLAYERS and not self.company.seats_are_fixed:
            self._add(holder_for(device))
            return
        held = [place.holder for place in self.places]
        spare += [place for index, place in enumerate(self.places) if place.holder in (*held[:index], *BOTS)]
        if place := next(iter(spare + [place for place in self.places if not is_pad(place.holder)]), None):
            place.holder = holder_for(device)
            self.changed()
            self.set_focus(self.panels[place].deck, device)
        else:
            self.app.toast("Every seat is taken.")

    def handle(self, intent: Intent) -> bool:
        own = held_by(self.places, intent.device)
        match intent.kind:
            case "file" | "paste":
                take_deck(self.app, intent, self._seat_deck)
            case "plugged" | "unplugged":
                self.changed()
            case "back" if is_pad(intent.device) and own and self._can_leave(own):
                self.places.remove(own[-1])
                self.forget(intent.device)
                self.changed()
            case "back" if is_pad(intent.device) and self.waits_to_join(intent.device):
                pass  # a pad that is only lying about does not close the lobby on the others
            case "menu" if own and intent.device != KEYBOARD:
                self._begin()
            case "page" if own:
                self.panels[own[0]].handle(intent)
            case _:
                return super().handle(intent)
        return True

    def _can_leave(self, own: list[Place]) -> bool:
        """For the first seat's holder, back leaves the lobby instead."""
        return self.places[0] not in own and not self.company.seats_are_fixed

    def _seat_deck(self, deck: Deck) -> None:
        """A dropped deck goes to the seat under the pointer, or else to the newest person's."""
        pointer = self.app.router.pointer
        under = [panel for panel in self.panels.values() if pointer and panel.rect().collidepoint(pointer)]
        people = [panel for place, panel in self.panels.items() if place.holder not in BOTS]
        (under or people or list(self.panels.values()))[-1].take(deck)

    def _set_mode(self, mode: Mode) -> None:
        self.company.mode = mode
        self._about_mode.set(mode.about)
        self.changed()

    def _set_seed(self, text: str) -> None:
        digits = text.strip().removeprefix("-")
        self.company.seed = int(text) if digits.isdecimal() else None
        self.changed()

    def _new_seed(self) -> None:
        self.seed.set(str(new_seed()))
        self._set_seed(self.seed.value)

    def _begin(self) -> None:
        if problems := self._problems():
            self.app.sound("refuse")
            self.app.toast(problems[0])
            return
        try:
            session = self.company.start()
        except StorageError as error:
            self.app.push(Dialog(self.app, "The quest cannot begin", str(error)))
        else:
            flow.open_table(self.app, session)
