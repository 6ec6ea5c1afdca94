"""What is forbidden, allowed or granted now, and why."""

from game.engine.context import Standing
from game.engine.decisions import NO_PLAYER
from game.engine.queries.acts import EXHAUSTING, FOUGHT_ONLY_BY, HAVING_TEXT, Act
from game.engine.state import State

EXHAUSTED = "Already exhausted."


def in_force(s: State, key: str, subject: int, toward: int = NO_PLAYER) -> Standing | None:
    for entry in s.index.get(key, ()):
        if (entry.subjects is None or subject in entry.subjects) and entry.node.covers(s, entry, subject, toward):
            return entry
    return None


def forbidden(s: State, act: Act, subject: int, toward: int = NO_PLAYER) -> bool:
    return act.cannot in s.index and in_force(s, act.cannot, subject, toward) is not None


def allowed(s: State, act: Act, subject: int) -> bool:
    """Whether a card has given a permission that the rules do not."""
    return act.may in s.index and in_force(s, act.may, subject) is not None


def ban(s: State, act: Act, subject: int, toward: int = NO_PLAYER) -> str | None:
    """The reason why something is forbidden, if it is."""
    standing = in_force(s, act.cannot, subject, toward) if act.cannot in s.index else None
    return f"Cannot {act.words}, because of {s.printed[standing.context.source].name}." if standing else None


def exhaust_refusal(s: State, card: int, unless: Act) -> str | None:
    """Why a character cannot step forward. One that is let off exhausting must still be ready."""
    if s.exhausted[card]:
        return EXHAUSTED
    return ban(s, EXHAUSTING, card) if EXHAUSTING.cannot in s.index and not allowed(s, unless, card) else None


def foe_refusal(s: State, character: int, enemy: int) -> str | None:
    """Why a character can neither attack an enemy nor defend against it."""
    rule = in_force(s, FOUGHT_ONLY_BY, enemy, character) if FOUGHT_ONLY_BY in s.index else None
    return rule.context.ability.describe(s.printed[rule.context.source].wording()) if rule else None


def has(s: State, card: int, word: str) -> bool:
    """Whether a card has a trait, keyword or sphere. The word itself is the key of the modifiers that grant it."""
    printed = s.printed[card]
    if word in printed.words and (
        HAVING_TEXT.cannot not in s.index or word == printed.sphere or not forbidden(s, HAVING_TEXT, card)
    ):
        return True
    return word in s.index and in_force(s, word, card) is not None
