"""A number as it stands: the printed value, and the modifiers in force."""

from game.engine.decisions import NO_PLAYER
from game.engine.queries.stats import Stat
from game.engine.state import State
from game.engine.view import Term


def value(s: State, stat: Stat, card: int) -> int:
    total = s.printed[card].numbers[stat.name]
    return adjusted(s, stat, card, total) if stat.name in s.index else total


def adjusted(s: State, stat: Stat, subject: int, base: int) -> int:
    fixed: int | None = None
    for standing in s.index.get(stat.name, ()):
        node = standing.node
        if (standing.subjects is None or subject in standing.subjects) and node.covers(s, standing, subject, NO_PLAYER):
            if node.sets:
                fixed = node.strength(s, standing)
            else:
                base += node.strength(s, standing)
    return fixed if fixed is not None else base if base > 0 else 0


def modifier_terms(s: State, stat: Stat, subject: int) -> tuple[Term, ...]:
    entries = [entry for entry in s.index.get(stat.name, ()) if entry.node.covers(s, entry, subject, NO_PLAYER)]
    setters = [entry for entry in entries if entry.node.sets]
    replaced = s.printed[subject].numbers[stat.name] if setters else 0
    terms = (
        Term(s.printed[entry.context.source].name, entry.node.strength(s, entry) - replaced, entry.context.source)
        for entry in setters[-1:] or entries
    )
    return tuple(term for term in terms if term.amount)
