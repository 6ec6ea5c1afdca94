"""The table: input becomes a choice, the choice becomes events, and the events move the board."""

import io
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface

from game.engine.decisions import IllegalChoice, Option
from game.engine.facts import LAST_IN_ORDER, CardInfo
from game.engine.game import Game, Moment
from game.engine.view import CardView
from game.play.prompt import Prompt
from game.play.session import Session
from game.ui.app import App
from game.ui.input.intents import Intent
from game.ui.scene.node import Node, Point
from game.ui.scene.render import Renderer
from game.ui.scene.screen import Screen
from game.ui.screens import flow
from game.ui.table import questions
from game.ui.table.advice import Advice
from game.ui.table.board import Board, Wiring
from game.ui.table.bots import BotSeats
from game.ui.table.card import CardNode
from game.ui.table.controls import Controls
from game.ui.table.director import Director
from game.ui.table.foci import Foci
from game.ui.table.free_hand.menus import Rummage
from game.ui.table.free_hand.mode import FreeHand
from game.ui.table.gestures import Gestures
from game.ui.table.hands import Hands
from game.ui.table.motion import Motion
from game.ui.table.moves import Move, Moves
from game.ui.table.overlays import Chooser, LogScreen, PileBrowser
from game.ui.table.prompt import Entry, Question
from game.ui.table.reading import Reading
from game.ui.table.rewind import Rewind
from game.ui.table.rights import Rights
from game.ui.table.sight import Sight
from game.ui.table.stops import StopMenus
from game.ui.table.toasts import clear_spot
from game.ui.widgets import Dialog

PICTURE_WIDTH = 640
NEWS = 8
LATE_SKIP = 0.4  # seconds
_COSTLY_TO_DECLINE = ("defend", "response", "target")


class TableScreen(Screen):
    patient = True
    keeps_secrets = True  # if hands are hidden

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session.game.scenario.slug)
        self.session = session
        self.big_seat = self.viewer = 0
        self.gestures, self.reading = Gestures(self), Reading(self)
        self.free_hand = FreeHand(self)
        self.controls = Controls(self)
        self.foci, self.hands = Foci(self), Hands(self)
        self.bots = BotSeats(self)
        self.advice = Advice(self)
        self.rights, self.rewind, self.stops = Rights(self), Rewind(self), StopMenus(self)
        cards = self._cards_of_the_game()
        self._marks_last_player = any(LAST_IN_ORDER in info.topics for info in cards)
        self._end_seen = False
        self._payment: Option | None = None  # in place of the proposed one
        self._worded_for = ""  # the device whose buttons the prompt names
        self._build()
        app.art.prefetch(cards)
        self.refresh()

    def _build(self) -> None:
        self.board = self.add(Board(self.app.art, self.bounds, len(self.session.seats), Motion(self), self._wiring()))
        self.director = Director(self.board, self._sight_of, self.app.sound, self.bots.routine)

    def toast_spot(self, size: Point) -> Point:
        return clear_spot(self.board.layout, [node.lies for node in self.board.cards.nodes.values()], size)

    def _wiring(self) -> Wiring:
        commands = {"Undo": self.undo, "Redo": self.redo, "Hint": self.advice.toggle_hint}
        commands |= {"Log": self.open_log, "Menu": self.open_menu}
        return Wiring(commands, self.browse, self.enlarge, self._use_star, self.stops.choose, self.stops.is_set)

    def _cards_of_the_game(self) -> list[CardInfo]:
        game = self.session.game
        codes = [code for code, *_ in game.scenario.encounter_cards]
        codes += [code for deck in game.decks for code in (*deck.heroes, *deck.cards)]
        codes += [code for stage in game.scenario.stages for code in stage]
        return [self.session.library.card(code).info for code in codes]

    def resized(self) -> None:
        self.director.stop()
        self.tweens.finish()
        self.gestures.held = None
        self.free_hand.dragging.let_go()
        self.app.router.let_go()
        self.board.remove()
        self._build()
        self.refresh()

    def entered(self) -> None:
        self.app.session = self.session
        self._worded_for = ""

    def closed(self) -> None:
        self.director.stop()
        self.bots.partner.close()
        self.advice.counsel.close()
        self.session.close()
        if self.app.session is self.session:
            self.app.session = None

    def tick(self) -> None:
        for source in (self.session, self.bots.partner, self.advice.counsel):
            for notice in source.take_notices():
                self.app.toast(notice)
        if self.in_play and not self.app.devices.lost.isdisjoint(self.app.devices.seats):
            flow.open_seats(self)  # a pad was unplugged while another screen had the input
        self.hands.tick()
        self.bots.tick()
        self.advice.tick()
        self._name_buttons()
        self.reading.follow()

    def _name_buttons(self) -> None:
        app, board, device = self.app, self.board, self.foci.lead
        board.prompt.name_button(app.devices.name_for("primary", device))
        in_hand = app.router.device if app.router.device in app.devices.seats else device
        if board.legend and board.legend.show(app.art, app.devices, in_hand):
            app.wake()
        if device != self._worded_for and self.prompt and not (self.director.busy or app.router.pressed):
            self._worded_for = device
            self.show()

    @property
    def in_play(self) -> bool:
        """No menu is open over it."""
        return next((screen for screen in reversed(self.app.screens) if not screen.owners), None) is self

    def idle(self) -> None:
        self.reading.paint_ahead()

    # Showing

    @property
    def prompt(self) -> Prompt | None:
        """While the turn is a bot's, people can only mark their questers."""
        prompt = None if self.free_hand.on else self.session.prompt
        if prompt and self.bots.partner.has_the_turn:
            return prompt._replace(options=(), actions={}, shown=(), button=None)
        return prompt

    @property
    def waiting_for(self) -> int | None:
        """The seat whose answer is awaited."""
        prompt, asking = self.prompt, self.bots.asking
        return None if prompt is None else asking.asked if asking else prompt.player

    def _sight_of(self, game: Game, prompt: Prompt | None = None) -> Sight:
        view, concealed = self.hands.veiled(game, self.viewer)
        moves = Moves(self.session, prompt, view, self._payment, concealed)
        hidden = tuple(filter(self.hands.hidden, range(len(view.players))))
        seats, said = self.session.seats, self.bots.said
        return Sight(game, view, seats, self.big_seat, prompt, moves, said, hidden, self._marks_last_player)

    def _next_viewer(self) -> int:
        """Nobody sees with a bot's eyes."""
        prompt = self.prompt
        return prompt.player if prompt and not self.session.seats[prompt.player].bot else self.viewer

    def _next_big_seat(self, asked: int) -> int:
        """Bots stay in their small seats while a person is in the game."""
        people = [seat for seat in self.session.game.state.living if not self.session.seats[seat].bot]
        return next(seat for seat in (asked, self.big_seat, *people) if seat in people or not people)

    def _view_ahead(self) -> None:
        self.hands.view_of(self.session.game, self._next_viewer())

    def refresh(self) -> None:
        """Show the session as it stands, with the asked player in the big seat and the focus on a legal choice."""
        self.director.stop()
        if self.session.outcome:
            self.free_hand.put_away()
        if (asked := self.waiting_for) is not None:
            self.big_seat = self._next_big_seat(asked)
            self.viewer = self._next_viewer()
        self.board.pages.pop("tray", None)
        self.board.dropped = self._payment = None
        self.show()
        self.board.turn_to_a_choice()
        self.foci.land(self._first_choice())
        if self.session.outcome is None:
            self._end_seen = False
        elif not self._end_seen:
            self._end_seen = True
            self.tweens.after(0, self.end, key="end")

    def show(self) -> None:
        session, board = self.session, self.board
        board.news = [line.text for line in session.log[-4 * NEWS :] if line.kind == "event"]
        board.show(self._sight_of(session.game, self.prompt))
        with self.foci.kept_on_the_prompt():
            self._ask()
        self._worded_for = self.foci.lead
        self.app.wake()

    def show_again(self) -> None:
        """The same instant, after a hand came into sight or left it."""
        if self.director.busy:
            self.board.show(self._sight_of(self.board.sight.game))
            self.app.wake()
        else:
            self.show()

    def _ask(self) -> None:
        if self.free_hand.on:
            self.free_hand.show()
        else:
            self.board.ask(questions.question(self, self.prompt) if self.prompt else questions.ended(self))
        self.board.bar.commands["Undo"].enable(self.session.can_undo)
        self.board.bar.commands["Redo"].enable(self.session.can_redo)

    def _first_choice(self) -> Node | None:
        return self.foci.first_choice()

    def thumbnail(self) -> bytes:
        """The table as a small PNG, for a save."""
        whole, file = Surface(self.app.surface.size), io.BytesIO()
        Renderer().draw([self], whole, self.app.art)
        small = pygame.transform.smoothscale(whole, (PICTURE_WIDTH, round(PICTURE_WIDTH * whole.height / whole.width)))
        pygame.image.save(small, file, "png")
        return file.getvalue()

    # Input

    def focus(self, device: str) -> Node | None:
        if self.app.devices.is_seatless(device):
            return None
        if device in self.app.devices.seats and not self.own_focus(device):
            self.set_focus(self.foci.resting_place(device), device)
        return super().focus(device)

    def handle(self, intent: Intent) -> bool:
        return flow.mind_the_seats(self, intent) or self.controls.handle(intent)

    def offer(self, node: CardNode, moves: Sequence[Move], intent: Intent) -> None:
        """Make a card's one move, let the player choose among several, or say why there is none."""
        own = self.rights.own_moves(moves, intent)
        if len(own) == 1:
            self.make(own[0])
        elif own:
            self.open_chooser(node, self.board.sight.name(node.card.id), questions.card_entries(self, own))
        elif moves:
            self.rights.may(moves[0].player)
        elif self.prompt:
            self.refuse(self.session.why_not(node.card.id) or self.prompt.text)

    def refuse(self, reason: str) -> None:
        self.app.sound("refuse")
        self.app.toast(reason)

    def _use_star(self, node: CardNode) -> None:
        self.offer(node, self.board.sight.moves.actions.get(node.card.id, ()), self.app.intent)

    # Moves

    def make(self, move: Move) -> None:
        try:
            if move.option and not move.held:
                moments = self.session.choose(move.option, move.player, target=move.target)
                self.rewind.mover = move.player
                self.play(moments)
                return
            if move.held:
                self._payment = move.option
            else:
                self.session.toggle(move.mark)
                if self.prompt and questions.is_all_the_help(self.board.sight, self.prompt):
                    self.press_gold()
                    return
            self.app.sound("resource" if move.held else "exhaust")
        except IllegalChoice as error:
            self.refuse(str(error))
        self.show()

    def play(self, moments: Sequence[Moment], speech: Question | None = None) -> None:
        self.controls.answered = self.board.sight.prompt
        self.app.close_owned()
        if self.tweens.speed:
            self.board.rest(Moves(self.session, None, self.board.sight.view))
        self.director.play(moments, self._played, (lambda: self.prompt, self._view_ahead), speech)
        self.app.wake()

    def _played(self) -> None:
        self.refresh()
        if self.tweens.speed and self.prompt and self.prompt.kind in _COSTLY_TO_DECLINE:
            self.app.deafen_gold(LATE_SKIP)

    def press_gold(self) -> None:
        prompt = self.prompt
        assert prompt and prompt.button
        act = partial(self.make, Move(prompt.player, self.board.sight.moves.gold))
        if prompt.warning:
            self.app.push_owned(
                Dialog(self.app, "Are you sure?", prompt.warning, [("Go back", None), ("Go ahead", act)])
            )
        else:
            act()

    def end_phase(self) -> None:
        if self.prompt and not self.bots.partner.has_the_turn:
            self.play(self.session.pass_phase(self.app.intent.seats or None))

    def cancel(self) -> None:
        self.rewind.cancel()

    def undo(self) -> None:
        self.rewind.undo()

    def redo(self) -> None:
        self.rewind.redo()

    # What opens over the table

    def enlarge(self, seat: int) -> None:
        if not self.rights.steers():
            self.browse(f"{self.session.seats[seat].name}’s hand", self.board.sight.hand(seat))
        elif not self.director.busy:
            self.big_seat = seat
            self.show()

    def browse(self, title: str, cards: Sequence[CardView]) -> None:
        if cards:
            hand = self.free_hand
            browser = Rummage(hand, title, cards) if hand.on else PileBrowser(self.app, title, cards)
            browser.fleeting = not self.session.game.options.open_hands  # it closes with the hand that it may show
            self.app.push(browser)

    def open_chooser(self, beside: Node, title: str, entries: Sequence[Entry]) -> None:
        self.app.push_owned(Chooser(self.app, beside, title, entries))

    def open_log(self) -> None:
        self.app.push(LogScreen(self.app, self.session.log, lambda code: self.session.library.card(code).info))

    def open_menu(self) -> None:
        flow.open_pause(self)

    def end(self) -> None:
        if self.session.outcome and self in self.app.screens:
            flow.open_end(self)
