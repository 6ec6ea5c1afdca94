"""One seat of the lobby."""

from functools import partial

from pygame import FRect

from game.engine.facts import MAX_HEROES, CardInfo, Deck
from game.play.decks import check_deck, count_of
from game.play.decks.heroes import heroes_of, swapped
from game.ui.app import App
from game.ui.art.palette import DANGER, GOLD, IVORY, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Box, Node, Picture
from game.ui.screens.layout import boxes, stepped
from game.ui.screens.new_game.company import Company, Fault
from game.ui.screens.new_game.pickers import DeckPicker, HeroPicker
from game.ui.screens.packs import ready_decks
from game.ui.screens.parts import Face, block, verdict_colour
from game.ui.screens.seat_panel import SeatPanel
from game.ui.screens.seating import Place
from game.ui.screens.waiting import with_decks
from game.ui.screens.words import dotted
from game.ui.widgets import Label, Pill, Prose, Row
from game.ui.widgets.controls import Action

_HERO_GAP, _HERO_SIZE, _LONGEST_WORDS = 9, 0.94, 150


class PlayerPanel(SeatPanel):
    def __init__(self, box: Box, app: App, company: Company, place: Place, changed: Action) -> None:
        super().__init__(box, app, company.places, place, changed)
        self.company, at = company, boxes("seat")
        self.leave = self.add(Pill(at["remove"], "", self._leave, "cross"))
        self.leave.tip = "Give up this seat"
        self.deck = self.add(Row(at["deck"], partial(with_decks, app, self._offer_decks)))
        self._deck_name = self.deck.add(Label(at["deck_name"], "", 30, "bold", GOLD, "left", smallest=22, elide=True))
        self.deck.add(Picture(at["deck_mark"], lambda art: art.icon("down", 20, MUTED)))
        self.heroes = self.add(Node())
        self._shown: tuple[object, ...] = ()
        self._facts = self.add(Label(at["facts"], "", 24, "bold"))
        self._about = self.add(Prose(at["about"], "", 24, markup=False, smallest=16, top=True))
        self.first = self.add(Pill(at["first"], "Goes first", self._go_first, "star"))
        self.mend = self.add(Pill(at["mend"], "Mend for me", self._mend_heroes, "check"))

    def refresh(self) -> None:
        super().refresh()
        company, deck = self.company, self.seat.deck
        verdict, faults = check_deck(deck), company.faults(self.seat)
        threat = company.starting_threat(self.seat)
        self._deck_name.set(deck.name)
        facts = dotted((verdict.summary, count_of(verdict.size, "card"), f"starting threat {threat}"))
        self._facts.set(facts, verdict_colour(verdict))
        self._show_heroes(faults)
        about = " ".join((*verdict.problems, *verdict.warnings)[:1] or deck.description.split())
        about = about if len(about) <= _LONGEST_WORDS else about[:_LONGEST_WORDS] + "…"
        self._about.set(next((fault.reason for fault in faults.values()), about), DANGER if faults else IVORY)
        self.mend.visible = bool(faults)
        self.first.visible = len(self.places) > 1
        self.leave.visible = self.first.visible and not company.seats_are_fixed
        self.first.set(on=self.places[company.first_player] is self.seat)

    def take(self, deck: Deck) -> None:
        self.seat.deck = deck
        self.changed()

    def handle(self, intent: Intent) -> bool:
        """Turning the page changes the deck without opening anything over the other players."""
        if intent.kind != "page":
            return False
        decks = ready_decks(self.app.settings)
        names = [deck.name for deck in decks]
        index = names.index(self.seat.deck.name) + int(intent.delta[0]) if self.seat.deck.name in names else 0
        self.take(decks[index % len(decks)])
        self.screen.set_focus(self.deck, intent.device)
        return True

    def _show_heroes(self, faults: dict[CardInfo, Fault]) -> None:
        heroes, first = heroes_of(self.seat.deck), boxes("seat")["hero"]
        if self._shown == (heroes, faults):
            return
        self._shown = heroes, faults
        self.heroes.clear()
        first = first.move((MAX_HEROES - len(heroes)) * (first.w + _HERO_GAP) / 2, 0)
        for index, hero in enumerate(heroes):
            box = stepped(first, index, _HERO_GAP)
            face = self.heroes.add(Face(box, hero, None, partial(self._swap, index), size=_HERO_SIZE))
            face.tip = f"{hero.text}\n*Choose to swap this hero.*".strip()
            if hero in faults:
                mark = face.add(block(FRect(8, box.h / 2 - 30, box.w - 16, 32), DANGER, 16))
                mark.add(Label((0, 0, mark.w, mark.h), faults[hero].badge, 24, "bold", outline=1))

    def _offer_decks(self) -> None:
        self.app.push(DeckPicker(self.app, self.company, self.seat, self.take))

    def _swap(self, index: int) -> None:
        old = heroes_of(self.seat.deck)[index]

        def picked(new: CardInfo) -> None:
            self.seat.deck = swapped(self.seat.deck, old, new)
            self.changed()
            self.screen.set_focus(self.heroes.children[index], self.app.router.device)

        self.app.push(HeroPicker(self.app, self.company, self.seat, old, picked))

    def _mend_heroes(self) -> None:
        swaps = [f"{new.name} goes in place of {old.name}." for old, new in self.company.mend(self.seat)]
        self.app.toast(" ".join(swaps) or "No hero is free: choose another deck.")
        self.changed()

    def _go_first(self) -> None:
        self.company.starter = self.seat
        self.changed()

    def _leave(self) -> None:
        self.places.remove(self.seat)
        self.changed()
