"""The places where the table can be set to stop, and reading their names as people type them."""

import re
from difflib import get_close_matches

from game.engine.facts import PHASES

WINDOWS = {
    "1.3": "after drawing",
    "2.2": "planning",
    "3.1": "before committing",
    "3.2": "before staging",
    "3.3": "after staging",
    "3.4": "after the quest resolves",
    "4.2": "after travel",
    "5.2": "before engagement checks",
    "5.3": "after engagement checks",
    "6.2": "before enemies attack",
    "6.4b": "before a defender is declared",
    "6.4.1": "before the shadow card is turned",
    "6.4.2": "before the enemy strikes",
    "6.4.3": "after the enemy has struck",
    "6.8.1": "after attackers are declared",
    "6.8.2": "before the attackers strike",
    "6.8.3": "after the attackers have struck",
    "7.4": "after readying",
}
"""The action windows, by the step that each follows."""

_NEAR = 0.75  # one slip in five letters


def _letters(text: str) -> str:
    return " ".join(word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in ("the", "phase", "step"))


_BY_LETTERS = {_letters(name): name for name in (*PHASES, *WINDOWS)} | {
    _letters(words): step for step, words in WINDOWS.items() if words not in PHASES
}


def stop_named(typed: str) -> str | None:
    """A step must be exact, since its neighbours differ by one digit. A phase may be misspelt."""
    letters = _letters(typed)
    near = get_close_matches(letters, PHASES, cutoff=_NEAR) if " " not in letters else []
    return _BY_LETTERS.get(letters) or (near[0] if len(near) == 1 else None)
