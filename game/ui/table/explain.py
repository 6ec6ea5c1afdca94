"""Words for what the table shows: numbers and steps."""

from collections.abc import Iterable

from game.engine.view import CardView, Term, View
from game.ui.table.glossary import meanings
from game.ui.table.sight import Sight

NUMBERS = {
    "cost": "Cost",
    "willpower": "Willpower",
    "threat": "Threat",
    "attack": "Attack",
    "defense": "Defense",
    "hit_points": "Hit points",
    "quest_points": "Quest points",
    "engagement_cost": "Engagement cost",
}
# The steps of each phase as players think of them, with the rulebook's number of the last step that each covers.
STEPS = {
    "resource": (("1.2", "Gather"), ("1.4", "Draw")),
    "planning": (("2.4", "Play"),),
    "quest": (("3.2", "Commit"), ("3.3", "Reveal"), ("3.5", "Resolve")),
    "travel": (("4.3", "Choose"),),
    "encounter": (("5.2", "Engage"), ("5.4", "Checks")),
    "combat": (("6.2", "Shadows"), ("6.6", "Defend"), ("6.11", "Attack")),
    "refresh": (("7.5", "Ready"),),
}


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def step_index(view: View) -> int | None:
    """Which of the phase's `STEPS` is under way. None during set-up, and in an attack outside the combat phase."""
    if view.phase not in STEPS or (view.attacks and view.phase != "combat"):
        return None
    minor, steps = int(view.step.partition(".")[2].partition(".")[0].rstrip("ab") or 0), STEPS[view.phase]
    return next((i for i, (last, _) in enumerate(steps) if minor <= int(last[2:])), len(steps) - 1)


def breakdown(title: str, terms: Iterable[Term]) -> str:
    terms = list(terms)
    lines = [f"{signed(term.amount)}  {term.label}" for term in terms]
    return "\n".join(
        [f"*{title}: {max(0, sum(term.amount for term in terms))}*", *lines[:16], *["…"] * bool(lines[16:])]
    )


def number_tip(sight: Sight, card: CardView, name: str) -> str:
    if card.number(name) is None:
        return ""
    terms = sight.game.terms(name, card.id)
    tip = breakdown(NUMBERS[name], terms) if terms[1:] else f"*{NUMBERS[name]}: {card.number(name)}*"
    return f"{tip}\n{card.damage} damage taken" if name == "hit_points" and card.damage else tip


def details(sight: Sight, card: CardView) -> str:
    """What its face does not say: why its numbers differ from print, what lies on it, and its keywords' rules."""
    if card.zone == "taken":
        return "*Taken:* on this enemy it has its cost, and nothing else."
    lines = []
    for name, value in card.numbers:
        if name in NUMBERS and value != getattr(card.info, name) and (terms := sight.game.terms(name, card.id))[1:]:
            added = ", ".join(f"{signed(term.amount)} {term.label}" for term in terms)
            lines.append(f"*{NUMBERS[name]} {value}:* {added.removeprefix('+')}")
    if card.damage and (hit_points := card.number("hit_points")):
        lines.append(f"*{card.damage} damage* of {plural(hit_points, 'hit point')}")
    if card.cards_under:
        lines.append(f"*{plural(card.cards_under, 'card')}* face down under it")
    lines += card.notes
    if card.zone == "guarded":
        lines.append("*Guarded:* it cannot be claimed until its guard is gone.")
    last = "you" if sight.solo else f"now {sight.seats[sight.view.last_player].name}"
    return "\n".join([*lines, *meanings(card.info, card.keywords, card.face_up, last)])
