"""What a good player aims for in a scenario. Bots read goals; no rule does."""

from dataclasses import dataclass
from typing import Literal

from game.engine.nodes import Cards, Condition

Aim = Literal[
    "use", "seek", "spend", "slay", "hide", "explore", "stay", "protect", "heal", "spare", "avoid",
    "linger", "hurry", "bypass",
]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Goal:
    """One piece of advice, in force while `when` holds. Neither part may depend on hidden cards.

    | aim     | what to do about `cards`                                             |
    |---------|----------------------------------------------------------------------|
    | use     | take their Actions and Responses, such as a claim, and pay the cost  |
    | seek    | bring them out of the encounter deck                                 |
    | spend   | give up these, and no others, to what is being used                  |
    | slay    | engage and destroy them: the game cannot be won while they stand     |
    | hide    | keep your threat below their engagement cost                         |
    | explore | travel to them first                                                 |
    | stay    | do not finish exploring them                                         |
    | protect | keep them from damage, and from defending                            |
    | heal    | heal them before anyone else, and keep them off the quest            |
    | spare   | keep one of them off the quest                                       |
    | avoid   | neither engage them nor travel to them by choice, nor use their text |
    | linger  | (no cards) do not finish the present stage                           |
    | hurry   | (no cards) take risks for progress: time is against the players      |
    | bypass  | bypass these stages, and no others                                   |
    """

    aim: Aim
    cards: Cards | None = None
    when: Condition | None = None
