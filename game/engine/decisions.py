"""The one shape of every question that the game asks."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

NO_CARD = -1
NO_PLAYER = -1


class Option(NamedTuple):
    """One legal answer. It is its own stable key: equal in every copy and save of a game."""

    verb: str
    card: int = NO_CARD
    number: int = 0
    split: tuple[tuple[int, int], ...] = ()  # of a payment: (hero, resources) pairs
    about: int = NO_CARD  # of a triggered ability: the card that something happened to


class Decision(NamedTuple):
    """A question to one player.

    | kind      | verbs of its options                                                                       |
    |-----------|--------------------------------------------------------------------------------------------|
    | mulligan  | pass (keep), mulligan                                                                      |
    | stage     | pass: side A of the stage `source` is showing, and flips next                              |
    | planning  | pass, play (card), use (card, number = which ability); the asked player's own turn to play |
    | action    | pass, play, use: an action window                                                          |
    | response  | pass, play, use; `source` is the card that something happened to                           |
    | pay       | pay (split), the proposed one first; `source` is what is paid for                          |
    | commit    | done, pick (card): questers, one at a time; they exhaust together on done                  |
    | travel    | pass (unless they must travel), travel (card)                                              |
    | engage    | pass, engage (card)                                                                        |
    | enemy     | pick (card): which enemy attacks next                                                      |
    | defend    | done, pick (card), against `source`; ends on the first pick unless several may defend      |
    | attack    | pass, attack (card): which enemy to attack                                                 |
    | attackers | done (once legal), pick (card), against `source`                                           |
    | target    | pick (card), and pass where the choice is optional; `source` is the card that asks         |
    | player    | player (number)                                                                            |
    | mode      | mode (number), and pass where the effect is optional                                       |
    | number    | number (number)                                                                            |
    | order     | use (card, number): which mandatory effect resolves next                                   |
    | look      | pass: the player is looking at `shown`                                                     |
    """

    player: int
    kind: str
    options: tuple[Option, ...]
    source: int = NO_CARD
    picked: tuple[int, ...] = ()  # the members of a subset chosen so far
    shown: tuple[int, ...] = ()  # cards out of play that the player sees while deciding


class Change(NamedTuple):
    """Something done to the table by hand, outside the rules.

    | verb                           | what it does                                                             |
    |--------------------------------|--------------------------------------------------------------------------|
    | turn                           | exhausts or readies `card`                                               |
    | move                           | puts `card` in the place `name`, which `player` holds or lies on `host`  |
    | complete                       | ends the stage `card`                                                    |
    | count                          | leaves `amount` tokens of the kind `name` on `card`                      |
    | dial                           | sets the threat of `player` to `amount`                                  |
    | shuffle, search, draw, discard | the deck of `player`, or with none the encounter deck, which is revealed |
    """

    verb: str
    card: int = NO_CARD
    name: str = ""
    player: int = NO_PLAYER
    amount: int = 0
    host: int = NO_CARD


PASS = Option("pass")
DONE = Option("done")


@cache
def option_for(verb: str, card: int, number: int = 0) -> Option:
    """Looking one up takes a fifth of the time of making it."""
    return Option(verb, card, number)


def picks(cards: Iterable[int]) -> tuple[Option, ...]:
    return tuple([option_for("pick", card) for card in cards])


class IllegalChoice(ValueError):
    """A choice that is not among the options. The message says why; the game is unchanged."""
