"""The builder's screen: the pool on the left, the deck in the middle, its verdict on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.facts import MAX_HEROES, CardInfo
from game.play.decks import (
    Draft,
    Pending,
    StorageError,
    card_pool,
    explain,
    shelf,
)
from game.play.decks.editor import DeckEditor
from game.play.decks.search import Query
from game.ui.app import App
from game.ui.art.palette import MUTED
from game.ui.input.intents import KEYBOARD, Intent
from game.ui.scene.node import Node, Picture
from game.ui.screens import flow
from game.ui.screens.builder.charts import Charts
from game.ui.screens.builder.checks import Checks
from game.ui.screens.builder.counters import CARD, CardRow
from game.ui.screens.builder.deck_list import DeckPanel
from game.ui.screens.builder.importing import take_deck
from game.ui.screens.builder.lab import open_lab
from game.ui.screens.builder.pool import PoolPanel
from game.ui.screens.builder.sheets import Question, SampleHand, offer_export
from game.ui.screens.layout import boxes
from game.ui.screens.packs import owns
from game.ui.screens.pages import BarScreen
from game.ui.screens.parts import Zoom
from game.ui.widgets import Dialog, Label
from game.ui.widgets.controls import Action

_FLIGHT = 0.32
_HEROES = Query(types=frozenset({"hero"}))


class DeckBuilder(BarScreen):
    def __init__(self, app: App, draft: Draft | None = None, deck_id: str | None = None) -> None:
        super().__init__(app, "Deck builder")
        at = boxes("editor")
        self.editor = DeckEditor(draft, deck_id)
        self._as_opened = self.editor.deck if self.editor.verdict.playable else None
        self.sideboard = False  # the list that is open, and that takes what is added
        self._unsaved = False
        self._status = self.add(Label(boxes("bar")["status"], "", 22, "italic", MUTED, "left"))
        self.tools = self.add_tools(
            {
                "Undo": lambda: self._change(self.editor.undo),
                "Redo": lambda: self._change(self.editor.redo),
                "Sample hand": lambda: app.push(SampleHand(app, self.editor.deck)),
                "Deck lab": lambda: open_lab(app, self._named_draft().deck, self._as_opened),
                "Export": lambda: offer_export(app, self._named_draft()),
                "Copy": self._copy,
            }
        )
        cards = list(card_pool().cards.values())
        self.pool = self.add(PoolPanel(at["pool"], app, self, cards))
        self.deck = self.add(DeckPanel(at["deck"], self, self._choose_hero, self._open_pile, self.ask))
        self.deck.name.submitted = lambda _: self.set_focus(self.pool.search)
        self.charts = self.add(Charts(at["charts"]))
        self.zoom = self.add(Zoom(at["zoom"]))
        self.zoom.patient = True  # a new one takes most of a frame
        self.checks = self.add(Checks(at["checks"], lambda: flow.open_new_game(app, self._named_draft().deck)))
        if self.editor.deck.heroes:
            self.look_at(card_pool().cards[self.editor.deck.heroes[0]])
        self.pool.query = self._suggested_query()
        self._show_name()
        self.set_focus(self.pool.search)

    def entered(self) -> None:
        if not self._unsaved:
            name = self.editor.deck.name
            self.editor.take_up_saved()
            if self.editor.deck.name != name:
                self._show_name()
        offset = self.pool.grid.offset
        self.pool.show(self.pool.query)
        self.pool.grid.scroll_to(offset)
        self._refresh()

    def closed(self) -> None:
        self._keep_name()

    def tick(self) -> None:
        self.pool.show_hint(self.app.router.device)
        if self.app.top is self and self.focus(KEYBOARD) is not self.deck.name:
            self._keep_name()

    def idle(self) -> None:
        self.pool.paint_ahead()

    def handle(self, intent: Intent) -> bool:
        search = self.pool.search
        match intent.kind, intent.text:
            case "key", "left" | "right" as way:
                self.move_focus(intent._replace(kind="move", delta=(1 if way == "right" else -1, 0)))
            case ("text", _) | ("key", "backspace"):
                self.set_focus(search, KEYBOARD)
                search.handle(intent)
            case "key", "ctrl+f":
                self.set_focus(search, KEYBOARD)
            case "undo" | "redo", _:
                self._change(self.editor.undo if intent.kind == "undo" else self.editor.redo)
            case "page", _:
                self._open_pile(not self.sideboard)
            case "back", _ if search.value:
                self.pool.show(replace(self.pool.query, words=""))
            case _:
                return take_deck(self.app, intent) or super().handle(intent)
        return True

    def look_at(self, card: CardInfo) -> None:
        self.zoom.show(card)

    def add_copy(self, card: CardInfo, source: Node | None = None) -> None:
        if not self._change(partial(self.editor.add, card, self.sideboard)):
            return
        self.app.sound("card_play")
        self.pool.search.spent = True
        heroes = self.editor.deck.heroes
        is_hero = card.type == "hero" and not self.sideboard
        goal = self.deck.places[heroes.index(card.code)] if is_hero else self.deck.row(card.code, self.sideboard)
        if goal and source:
            for pane in goal.lineage():
                pane.reveal(goal)
            self._fly(card, source, goal)
        if is_hero and len(heroes) == MAX_HEROES and self.pool.query.types == _HEROES.types:
            self.pool.show(self._suggested_query())
            if self.pool.found and source and source.parent is self.focus(self.app.router.device):
                self.set_focus(self.pool.tiles[self.pool.found[0].code])

    def take_out(self, card: CardInfo, sideboard: bool | None = None) -> None:
        self._change(partial(self.editor.remove, card, self.sideboard if sideboard is None else sideboard))

    def move_copy(self, card: CardInfo) -> None:
        self._change(partial(self.editor.move, card, not self.sideboard))

    def ask(self, pending: Pending) -> None:
        settle = partial(self._settle, pending)
        if pending.candidates:
            self.app.push(Question(self.app, pending, settle))
        else:
            text = f"{explain(pending, card_pool())} Kept in the list, it joins the deck once the game has it."
            buttons: list[tuple[str, Action | None]] = [("Keep it", None), ("Strike it out", partial(settle, None))]
            if (missing := sum(not other.candidates for other in self.editor.draft.pending)) > 1:
                buttons.append((f"Strike out all {missing}", partial(self._change, self.editor.strike_missing)))
            self.app.push(Dialog(self.app, "Not in the game", text, buttons))

    def ask_next(self) -> None:
        if question := next((pending for pending in self.editor.draft.pending if pending.candidates), None):
            self.ask(question)

    def _settle(self, pending: Pending, code: str | None) -> None:
        self._change(partial(self.editor.settle, pending, code))
        if pending.candidates:
            self.ask_next()

    def _change(self, change: Callable[[], object]) -> bool:
        """Says whether the deck changed."""
        before, device = self.editor.draft, self.app.router.device
        rows = [row for row in self.deck.list.content.children if row.focusable]
        focus = self.focus(device)
        try:
            change()
            self._unsaved &= self.editor.draft is before
        except StorageError as error:
            self._unsaved |= self.editor.draft is not before
            self.app.toast(str(error))
        if self.editor.deck.name != before.deck.name:
            self._show_name()
        self._refresh()
        if focus in rows and focus.parent is None:
            left = [row for row in self.deck.list.content.children if row.focusable]
            self.set_focus(left[min(rows.index(focus), len(left) - 1)] if left else self.pool.search, device)
        return self.editor.draft is not before

    def _refresh(self) -> None:
        editor, verdict = self.editor, self.editor.verdict
        cards = [card_pool().cards[code] for code in (*editor.deck.heroes, *editor.deck.cards)]
        unowned = {card.code: card.pack for card in cards if not owns(self.app.settings, card.pack)}
        self.pool.show_copies(lambda code: editor.copies(code, self.sideboard))
        self.deck.show(editor.draft, verdict, self.sideboard, unowned.keys())
        self.charts.show(editor.deck, verdict.threat)
        warnings = [f"It has cards from {pack}, which you do not own." for pack in dict.fromkeys(unowned.values())]
        self.checks.show(self.app.art, verdict, editor.draft, warnings)
        self.tools["Undo"].enable(editor.can_undo)
        self.tools["Redo"].enable(editor.can_redo)
        self.tools["Sample hand"].enable(bool(editor.deck.cards))
        self.tools["Deck lab"].enable(verdict.playable)
        self.tools["Copy"].enable(editor.id is not None)
        kept = "Every change is saved" if editor.id else "Your first change saves it to your decks"
        self._status.set("Not saved: export it to keep it" if self._unsaved else kept)

    def _named_draft(self) -> Draft:
        self._keep_name()
        return self.editor.draft

    def _show_name(self) -> None:
        """A deck that the player has not named shows an empty field, ready for typing."""
        name = self.editor.deck.name
        self._shown_name = "" if self.editor.is_unnamed else name
        self.deck.name.placeholder = f"{name}: type a name"
        self.deck.name.set(self._shown_name, 0)

    def _keep_name(self) -> None:
        typed = self.deck.name.value
        if typed != self._shown_name:
            if typed.strip():
                self._change(partial(self.editor.rename, typed))
            self._show_name()
            self.app.wake()

    def _suggested_query(self) -> Query:
        """Heroes first; then the cards that they can pay for."""
        deck = self.editor.deck
        if len(deck.heroes) < MAX_HEROES:
            return Query() if deck.cards else _HEROES
        spheres = {card_pool().cards[code].sphere or "neutral" for code in deck.heroes} | {"neutral"}
        return Query(spheres=frozenset(spheres))

    def _choose_hero(self) -> None:
        self._open_pile(False)
        self.pool.show(_HEROES)
        if self.pool.found:
            self.set_focus(self.pool.tiles[self.pool.found[0].code])

    def _open_pile(self, sideboard: bool) -> None:
        self.sideboard = sideboard
        self._refresh()
        self.deck.list.scroll_to(0)

    def _copy(self) -> None:
        try:
            copy = shelf().add(self._named_draft())
        except StorageError as error:
            self.app.toast(str(error))
            return
        flow.open_builder(self.app, copy)
        self.app.toast(f"You are now building “{copy.draft.deck.name}”.")

    def _fly(self, card: CardInfo, source: Node, goal: Node) -> None:
        if self.app.settings.reduced_motion:
            return
        ghost = self.add(Picture(CARD, lambda art: art.face(card), z=10))
        ghost.center = self.local(source.rect().center)
        x, y = self.local(goal.rect().center)
        scale, alpha = (0.3, 0.2) if isinstance(goal, CardRow) else (1, 1)
        self.tweens.to(ghost, _FLIGHT, done=ghost.remove, x=x - CARD.w / 2, y=y - CARD.h / 2, scale=scale, alpha=alpha)
