"""The choice of a deck, and of a hero in another's place."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.facts import CardInfo, Deck
from game.play.decks import Draft, SavedDeck, check_deck, count_of, deck_search, saved_decks
from game.play.decks.heroes import clashes, heroes_of
from game.ui.app import App
from game.ui.art.palette import DANGER, IVORY, MUTED
from game.ui.screens.builder import DeckBuilder
from game.ui.screens.field import Field
from game.ui.screens.layout import boxes
from game.ui.screens.long_list import LongList
from game.ui.screens.new_game.company import Company
from game.ui.screens.packs import ready_decks
from game.ui.screens.pages import Sheet
from game.ui.screens.parts import Face, Zoom, hero_strip, verdict_colour
from game.ui.screens.seating import Place, name_of
from game.ui.screens.words import dotted
from game.ui.widgets import Label, Prose, Row, Scroll


def _hero_names(deck: Deck) -> str:
    return ", ".join(hero.name for hero in heroes_of(deck))


class DeckPicker(Sheet):
    def __init__(self, app: App, company: Company, place: Place, picked: Callable[[Deck], object]) -> None:
        super().__init__(app, "deck_picker", f"A deck for {name_of(company.places, place)}")
        self.company, self.seat, self.picked, at = company, place, picked, self.at
        self.drafts = self._all_drafts()
        self.panel.add(Field(at["search"], "", self._search, placeholder="Find a deck or a hero"))
        hint = "Or drop a deck file on the window, or paste a list"
        self.panel.add(Label(at["hint"], hint, 24, "italic", MUTED, "right"))
        self.rows = self.panel.add(LongList(at["list"], boxes("deck_row")["whole"].h, self._row))
        self.add_buttons([("Keep this deck", self.close), ("Edit this deck", self._edit)])
        self._before_editing: list[SavedDeck] | None = None
        self.rows.show(self.drafts)
        names = [draft.deck.name for draft in self.drafts]
        self.set_focus(self.rows.row(names.index(place.deck.name) if place.deck.name in names else 0))

    def _edit(self) -> None:
        self._before_editing = saved = saved_decks()
        own = next((kept for kept in saved if kept.draft.deck == self.seat.deck), None)
        self.app.push(DeckBuilder(self.app, own.draft, own.id) if own else DeckBuilder(self.app, Draft(self.seat.deck)))

    def entered(self) -> None:
        """Back from the builder, the deck that it saved takes the seat."""
        before, self._before_editing = self._before_editing, None
        if before is not None and (newest := saved_decks()[:1]) and newest[0] not in before:
            self.drafts = self._all_drafts()
            self.rows.show(self.drafts)
            self._pick(newest[0].draft)

    def _all_drafts(self) -> list[Draft]:
        return [saved.draft for saved in saved_decks()] + [Draft(deck) for deck in ready_decks(self.app.settings)]

    def _search(self, text: str) -> None:
        fits = deck_search(text)
        self.rows.show([draft for draft in self.drafts if fits(draft.deck)])

    def _row(self, draft: Draft) -> Row:
        at, deck, verdict = boxes("deck_row"), draft.deck, check_deck(draft)
        row = Row(at["whole"], partial(self._pick, draft), deck.name == self.seat.deck.name)
        row.add(hero_strip(at["heroes"], deck.heroes, at["heroes"].h))
        row.add(Label(at["name"], deck.name, 30, "bold", IVORY, "left", smallest=24, elide=True))
        facts = dotted((verdict.summary, count_of(verdict.size, "card"), f"threat {verdict.threat}"))
        row.add(Label(at["facts"], facts, 24, "bold", verdict_colour(verdict), "right"))
        shared = [hero.name for hero in self.company.shared_heroes(deck, self.seat)]
        trouble = verdict.problems[0] if verdict.problems else shared and f"Already at the table: {', '.join(shared)}"
        about = trouble or dotted((_hero_names(deck), " ".join(deck.description[:200].split())))
        row.add(Label(at["about"], about, 23, "body", DANGER if trouble else MUTED, "left", smallest=21, elide=True))
        return row

    def _pick(self, draft: Draft) -> None:
        if problems := check_deck(draft).problems:
            self.app.toast(f"{problems[0]} Mend it under Decks.")
        else:
            self.close()
            self.picked(draft.deck)


class HeroPicker(Sheet):
    def __init__(
        self, app: App, company: Company, place: Place, old: CardInfo, picked: Callable[[CardInfo], object]
    ) -> None:
        super().__init__(app, "hero_picker", f"Who goes in place of {old.name}?")
        self.company, self.seat, self.old, self.picked, at = company, place, old, picked, self.at
        self.zoom = self.panel.add(Zoom(at["zoom"]))
        self.note = self.panel.add(Prose(at["note"], "", 26, markup=False, top=True))
        heroes = sorted(company.heroes(), key=lambda hero: (hero.sphere != old.sphere, hero.sphere or "", hero.name))
        faces = [Face(FRect(at["card"]), hero, self._look, partial(self._pick, hero)) for hero in heroes]
        for face in faces:
            face.alpha = 0.4 if self._refusal(face.card) else 1
        self.panel.add(Scroll(at["grid"])).fill(faces, 14, 18)
        self.add_buttons([(f"Keep {old.name}", self.close)])
        self.set_focus(next((face for face in faces if face.card.code == old.code), None))
        self._look(old)

    def _refusal(self, hero: CardInfo) -> str:
        if hero.name != self.old.name and clashes(hero, self.seat.deck):
            return f"{hero.name} already goes with {name_of(self.company.places, self.seat)}."
        fault = self.company.fault(hero, self.seat)
        return fault.reason if fault else ""

    def _look(self, hero: CardInfo) -> None:
        self.zoom.show(hero)
        refusal = self._refusal(hero)
        other = f"A {(hero.sphere or 'neutral').capitalize()} hero pays for other cards than {self.old.name} does."
        self.note.set(refusal or other * (hero.sphere != self.old.sphere), DANGER if refusal else MUTED)

    def _pick(self, hero: CardInfo) -> None:
        if refusal := self._refusal(hero):
            self.app.toast(refusal)
        else:
            self.close()
            self.picked(hero)
