"""The prompt's options, sorted by the card that each is made with."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

from game.engine.decisions import NO_CARD, Option
from game.engine.view import View
from game.play.offers import ACTION_VERBS
from game.play.prompt import Prompt
from game.play.session import Session

_TURNS_CARD = ("defend",)
_MARK_WORDS = {"commit": "Commit to the quest", "attack": "Attack", "attackers": "Attack"}


class Move(NamedTuple):
    """Choosing an `option`, or with none turning the card `mark`."""

    player: int
    option: Option | None = None
    mark: int = NO_CARD
    target: int | None = None
    words: str = ""
    held: bool = False  # the option only replaces the one that the gold button chooses


class Moves:
    """Nothing is on offer without a prompt."""

    def __init__(
        self,
        session: Session,
        prompt: Prompt | None,
        view: View,
        payment: Option | None = None,
        concealed: Collection[int] = (),
    ) -> None:
        self._session, self._view, self._concealed = session, view, concealed
        self.gold = (payment if payment in prompt.options else prompt.button) if prompt else None
        self.answers: dict[int, list[Move]] = defaultdict(list)  # what the prompt itself asks for
        self.actions: dict[int, list[Move]] = defaultdict(list)  # playing or using the card
        self.listed: list[Move] = []  # made with no card in sight
        self._turning: set[Move] = set()
        if prompt:
            self._add_options(prompt)
            self._add_marks(prompt)
            for copy, option in session.game.stand_ins().items():
                if copy in view.cards and option.card in self.answers:
                    self.answers[copy].append(Move(prompt.player, option))
            if prompt.kind == "pay":
                self._add_payers(prompt)

    def _add_options(self, prompt: Prompt) -> None:
        offers = [(prompt.player, option) for option in prompt.options]
        offers += [(player, option) for player, options in prompt.actions.items() for option in options]
        for player, option in dict.fromkeys(offers):
            move = Move(player, option)
            if option == self.gold or (option.verb == "pick" and option.card in prompt.markable):
                continue
            if option.card in self._concealed:
                continue
            if option.card not in self._view.cards or prompt.kind == "order":
                if player == prompt.player:
                    self.listed.append(move)
            elif option.verb in ACTION_VERBS:
                self.actions[option.card].append(move)
            else:
                self.answers[option.card].append(move)
                if prompt.kind in _TURNS_CARD:
                    self._turning.add(move)

    def _add_marks(self, prompt: Prompt) -> None:
        for card in prompt.markable:
            words = "Take back" if card in prompt.marked else _MARK_WORDS.get(prompt.kind, "Choose")
            self._add_turn(card, Move(self._view.cards[card].controller, mark=card, words=words))

    def _add_payers(self, prompt: Prompt) -> None:
        """A hero leads to the nearest payment that takes more from them, or from their most to their least."""
        now = dict(self.gold.split if self.gold else ())
        for hero in dict.fromkeys(hero for option in prompt.options for hero, _ in option.split):
            shares = {option: dict(option.split).get(hero, 0) for option in prompt.options}
            more = [share for share in shares.values() if share > now.get(hero, 0)]
            fitting = [option for option, share in shares.items() if share == min(more or shares.values())]
            nearest = min(fitting, key=lambda option: sum(abs(now.get(h, 0) - n) for h, n in option.split))
            self.answers[hero].append(Move(prompt.player, nearest, held=True))

    def _add_turn(self, card: int, move: Move) -> None:
        self.answers[card].append(move)
        self._turning.add(move)

    @property
    def cards(self) -> list[int]:
        return list({**self.answers, **self.actions})

    def of(self, card: int) -> list[Move]:
        return [*self.answers.get(card, ()), *self.actions.get(card, ())]

    def by_click(self, card: int, acts_for: Callable[[int], bool] = lambda seat: True) -> list[Move]:
        """The first kind of move that the clicker has, or failing that anyone."""
        kinds = [moves for moves in (self.answers.get(card), self.actions.get(card)) if moves] or [self.by_turn(card)]
        return next((moves for moves in kinds if any(acts_for(move.player) for move in moves)), kinds[0])

    def by_turn(self, card: int) -> list[Move]:
        """The moves that exhaust this card, or that turn it back."""
        answers = self.answers.get(card, [])
        moves = [move for move in answers if move in self._turning]
        if any(move.words == "Take back" for move in moves):
            return moves
        for move in (move for actions in self.actions.values() for move in actions):
            if move.option and card in self._session.exhausts(move.option, move.player):
                pays = card != move.option.card and card in self.targets(move)
                moves.append(move._replace(target=card) if pays else move)
        return moves or answers

    def targets(self, move: Move) -> tuple[int, ...]:
        if move.option and move.option.verb in ACTION_VERBS:
            return self._session.targets(move.option, move.player)
        return ()

    def _is_one_of_several(self, option: Option) -> bool:
        """The same ability, triggered by more than one card."""
        options = self._session.prompt.options if self._session.prompt else ()
        return option.about != NO_CARD and any(o != option == o._replace(about=option.about) for o in options)

    def words(self, move: Move) -> str:
        words = move.words or (self._session.label(move.option, move.player) if move.option else "")
        if move.option and self._is_one_of_several(move.option):
            words += f" (for {self._session.game.info(move.option.about).name})"
        return words
