"""The table under a guide."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content import library
from game.engine.decisions import IllegalChoice
from game.engine.facts import CardInfo
from game.play.guide import NOT_NOW, Guide
from game.play.lesson import Step, first_lesson
from game.play.prompt import Prompt
from game.ui.app import App
from game.ui.input.intents import KEYBOARD, MOUSE, Intent
from game.ui.scene.node import Node
from game.ui.screens import flow
from game.ui.table import questions
from game.ui.table.board import Wiring
from game.ui.table.card import CardNode
from game.ui.table.lesson.coach import Coach, Coaching
from game.ui.table.moves import Move
from game.ui.table.prompt import Question
from game.ui.table.screen import TableScreen
from game.ui.widgets import Dialog
from game.ui.widgets.controls import Action

PAGE_WIDTH = 760  # at most


class LessonScreen(TableScreen):
    def __init__(self, app: App) -> None:
        self.guide, self.coach = Guide(library(), first_lesson()), Coach()
        self._device, self._looked = app.router.device, False
        super().__init__(app, self.guide.session)

    @property
    def prompt(self) -> Prompt | None:
        return self.guide.prompt

    def _wiring(self) -> Wiring:
        return super()._wiring()._replace(choose_stops=lambda chevron: self._remind(), stopping=lambda phase: False)

    def _cards_of_the_game(self) -> list[CardInfo]:
        deal = self.guide.lesson.deal.fixed(library())
        codes = *deal.heroes, *deal.staging, deal.stage, *deal.deck, *deal.encounter
        return [library().card(code).info for code in codes]

    # Showing

    def _ask(self) -> None:
        prompt, commands = self.prompt, self.board.bar.commands
        if prompt and (prompt.options or prompt.markable):
            self.board.ask(questions.question(self, prompt)._replace(extras=(), hint=""))
        elif prompt:
            self.board.ask(Question("Learn to play", "Follow the guide on the parchment."))
        else:
            self.board.ask(questions.ended(self))
        commands["Undo"].enable(self.guide.position > 0)
        commands["Redo"].enable(False)
        commands["Hint"].enable(False)
        self._advise()

    def _advise(self) -> None:
        """The coach is made anew; a focus on one of its buttons stays there."""
        guide, step = self.guide, self.guide.step
        foci = {device: self.focus(device) for device in (KEYBOARD, *self.app.router.steering)}
        kept = {device: node.text for device, node in foci.items() if node and self.coach in node.lineage()}
        self.coach.remove()
        self.coach.visible = not self.director.busy
        if not step:
            return
        coaching = Coaching(
            step.title,
            f"{guide.position + 1} / {len(guide.lesson.steps)}",
            step.say,
            self._how(step),
            self.app.devices.name_for("primary", self._device),
            partial(self.go_to, guide.position - 1) if guide.position else None,
            self.next if step.do == "read" or (step.do == "look" and self._looked) else None,
            self.open_menu,
        )
        rings = self._pointed_at(step)
        self.board.add(self.coach).show(coaching, self._free_place(rings), rings, next(iter(rings), None))
        for device, words in kept.items():
            self.set_focus(next((node for node in self.coach.walk() if node.text == words), None), device)

    def _how(self, step: Step) -> str:
        if self.guide.aiming:
            return f"Now choose {step.target or 'any glowing card'}."
        words = self.guide.lesson.how["mouse" if self._device == MOUSE else "focus"]
        keys = {action: self.app.devices.name_for(action, self._device) for action in ("use", "primary", "undo")}
        how = words.get("attach" if step.target else step.do, "")
        return how.format(cards=" and ".join(step.cards), target=step.target, **keys)

    def _pointed_at(self, step: Step) -> list[FRect]:
        board = self.board
        names, area = (*step.cards, step.target), step.area
        if self.guide.aiming:
            names, area = (step.target,), "" if step.target else "hand"
        cards = [card for name in names for card, node in board.cards.nodes.items() if node.card.info.name == name]
        rings = [self._around(card) for card in cards]
        if area:
            rings.append(board.bar.commands["Undo"].rect() if area == "undo" else FRect(getattr(board.layout, area)))
        return rings or ([board.prompt.button.rect()] if board.prompt.button else [])

    def _around(self, card: int) -> FRect:
        """A card with its attachments."""
        cards = card, *(attachment.id for attachment in self.board.cards.nodes[card].card.attachments)
        first, *others = (rect for other in cards if (rect := self.board.rect_of(other)))
        return first.unionall(others).inflate(12, 12)

    def _free_place(self, rings: list[FRect]) -> FRect:
        """Over whichever zone hides least."""
        board = self.board
        taken = [rect for card in board.cards.nodes if (rect := board.rect_of(card))]
        taken += rings + ([board.story.rect()] * 2 if board.story else [])
        hand = FRect(board.layout.hand)
        low = FRect(0, 0, PAGE_WIDTH, hand.h).move_to(center=hand.center)
        places = FRect(board.layout.engaged), FRect(board.layout.staging), low
        return min(places, key=lambda place: sum(place.clip(rect).w * place.clip(rect).h for rect in taken))

    def _first_choice(self) -> Node | None:
        step = self.guide.step
        if step and step.do == "look":
            return next((node for node in self.board.cards.nodes.values() if node.card.zone == "table"), None)
        if step and step.do == "undo":
            return self.board.bar.commands["Undo"]
        if step and step.do == "turn":
            return next((node for node in self.board.cards.nodes.values() if node.look.legal), None)
        return self.coach.next or super()._first_choice()

    def tick(self) -> None:
        super().tick()
        router, step = self.app.router, self.guide.step
        if self.coach.visible == self.director.busy:
            self.coach.visible = not self.director.busy
            self.app.wake()
        if self.app.top is not self or self.director.busy:
            return
        if router.device != self._device and not router.pressed:
            self._reword(router.device)
        node = router.attention
        looks = step and step.do == "look" and isinstance(node, CardNode) and node.card.info.name in step.cards
        if looks and not self._looked:
            self._looked = True
            self._reword(self._device)

    def _reword(self, device: str) -> None:
        self._device = device
        self._advise()
        self.app.wake()

    # Input

    def handle(self, intent: Intent) -> bool:
        if intent.kind in ("hold", "unhold", "free_hand", "hint", "end_phase", "redo"):
            return True
        if not self.director.busy:
            if intent.kind == "primary" and not self.board.prompt.button:
                (self.next if self.guide.waits_for_next else self._remind)()
                return True
            if intent.kind == "inspect":
                return True
        return super().handle(intent)

    def offer(self, node: CardNode, moves: Sequence[Move], intent: Intent) -> None:
        step = self.guide.step
        if moves:
            super().offer(node, moves, intent)
        elif step and step.do == "look" and node.card.info.name in step.cards:
            self.next()
        else:
            self._remind()

    def _remind(self) -> None:
        step = self.guide.step
        self.refuse(f"Follow the guide. {self._how(step) or 'Read it, then choose Next.'}" if step else NOT_NOW)

    def make(self, move: Move) -> None:
        try:
            if move.option:
                self.play(self.guide.choose(move.option, move.target))
                return
            self.guide.toggle(move.mark)
            self.app.sound("exhaust")
        except IllegalChoice as error:
            self.refuse(str(error))
        self.refresh()

    def next(self) -> None:
        if moments := self.guide.next():
            self.play(moments)
        else:
            self.refresh()

    def undo(self) -> None:
        self.guide.undo()
        self._went_back()

    def cancel(self) -> None:
        self.undo()

    def go_to(self, position: int) -> None:
        self.guide.go_back_to(position)
        self._went_back()

    def _went_back(self) -> None:
        self.session = self.app.session = self.guide.session
        self.advice.follow(self.session)
        self.app.sound("undo")
        self.refresh()

    def open_menu(self) -> None:
        ways = [("Keep learning", None), ("Start again", partial(self.go_to, 0)), ("Leave", self._leave)]
        self.app.push(Dialog(self.app, "Leave the lesson?", "It is always there, under Learn to play.", ways))

    def _leave(self) -> None:
        flow.open_menu(self.app)

    def end(self) -> None:
        if self.session.outcome and self.app.top is self:
            ways: list[tuple[str, Action]] = [
                ("New game", partial(self._go_on, flow.open_new_game)),
                ("Rules", partial(self._go_on, flow.open_rules)),
                ("Main menu", self._leave),
            ]
            self.app.push(Dialog(self.app, "Out of the forest", self.guide.lesson.ending, ways))

    def _go_on(self, open_screen: Callable[[App], object]) -> None:
        self._leave()
        open_screen(self.app)
