"""What would come of the quest, attack or test that is under way."""

from typing import NamedTuple

from game.engine.decisions import NO_CARD
from game.engine.facts import THREAT_LIMIT
from game.engine.view import CardView, Term
from game.play.escapes import Escape, escape_test
from game.play.lookahead import left_open
from game.ui.art.palette import DANGER, IVORY, PROGRESS
from game.ui.table.explain import breakdown, signed
from game.ui.table.sight import Sight


class Side(NamedTuple):
    icon: str
    total: int
    caption: str
    tip: str
    known: bool = True


class Contest(NamedTuple):
    title: str
    left: Side
    right: Side
    result: str
    colour: str = IVORY
    aside: str = ""
    odds: str = ""


def contest(sight: Sight, considered: int | None) -> Contest | None:
    """`considered` is the card that the player is looking at, as a quester, defender or attacker."""
    prompt, attack, cards = sight.prompt, sight.attack, sight.view.cards
    candidate = cards[considered] if considered is not None and sight.moves.answers.get(considered) else None
    if test := escape_test(sight.game):
        return _escape(sight, test, candidate)
    if prompt and prompt.kind == "attackers" and prompt.source in cards:
        joined = attack.characters if attack and attack.enemy == prompt.source else ()
        return _strike(sight, cards[prompt.source], [*dict.fromkeys((*joined, *sight.picked, *prompt.marked))])
    if prompt and prompt.kind == "attack":
        enemies = [option.card for option in prompt.options if option.verb == "attack"]
        aimed = [card for card in enemies if card == considered or len(enemies) == 1]
        return _strike(sight, cards[aimed[0]], list(prompt.marked)) if aimed else None
    if attack and attack.enemy in cards:
        if not attack.by_enemy:
            return _strike(sight, cards[attack.enemy], list(attack.characters))
        return _defense(sight, candidate if prompt and prompt.kind == "defend" else None)
    if sight.view.phase == "quest" and sight.view.step < "3.4":
        return _quest(sight, candidate if prompt and prompt.kind == "commit" else None)
    if sight.view.step == "3.4" and not prompt:
        return _quest(sight, None)._replace(title="Quest result")
    return None


def _terms(sight: Sight, name: str, cards: list[int]) -> list[Term]:
    known = sight.view.cards
    return [Term(known[card].info.name, known[card].number(name) or 0) for card in cards if card in known]


def _quest(sight: Sight, candidate: CardView | None) -> Contest:
    view = sight.view
    marks = _terms(sight, "willpower", [card for card in sight.marked if not view.cards[card].committed])
    willpower = view.willpower + sum(term.amount for term in marks)
    margin, so_far = willpower - view.staging_threat, " so far" if view.to_reveal else ""
    aside = ""
    if candidate and candidate.id not in sight.marked:
        then = margin + (candidate.number("willpower") or 0)
        aside = f"{signed(then) if then else 'A tie'} if {candidate.info.name} goes too"
    elif margin < 0 and any(not p.eliminated and p.threat - margin >= THREAT_LIMIT for p in view.players):
        aside = f"That reaches {THREAT_LIMIT}: {'you lose' if sight.solo else 'a player is out'}"
    elif view.to_reveal:
        aside = "Revealed cards may add threat"
    return Contest(
        "Quest forecast",
        Side("willpower", willpower, "Willpower", breakdown("Willpower", [*sight.game.terms("willpower"), *marks])),
        Side("threat", view.staging_threat, "Threat", breakdown("Threat", sight.game.terms("staging_threat"))),
        (f"+{margin} progress" if margin > 0 else f"Threat rises by {-margin}" if margin else "A tie") + so_far,
        PROGRESS if margin > 0 else DANGER if margin else IVORY,
        aside,
        _odds(sight, NO_CARD, "the quest succeeds"),
    )


def _odds(sight: Sight, card: int, that: str) -> str:
    if sight.reckoning:
        return "Working out the odds…"
    odds = sight.odds.get(card)
    return f"Chance that {that}: {odds.words} ({'exact' if odds.exact else 'sampled'})" if odds else ""


def _escape(sight: Sight, test: Escape, candidate: CardView | None) -> Contest:
    left = _party(sight, test.stat, test.testers, "Nobody yet")
    result = f"Passes if Escape is below {left.total}" if left.total else "Fails as it stands"
    aside = f"{left.total + (candidate.number(test.stat) or 0)} with {candidate.info.name}" if candidate else ""
    right = Side(
        "threat", left.total, "Escape", "The Escape on the encounter cards that will be dealt, added up.", known=False
    )
    return Contest("Escape test", left, right, result, IVORY if left.total else DANGER, aside)


def _side(sight: Sight, name: str, card: CardView, total: int) -> Side:
    return Side(name, total, card.info.name, breakdown(name.capitalize(), sight.game.terms(name, card.id)))


def _party(sight: Sight, name: str, members: list[int], nobody: str) -> Side:
    terms = _terms(sight, name, members)
    total = sum(term.amount for term in terms)
    if len(terms) == 1 and members[0] in sight.view.cards:
        return _side(sight, name, sight.view.cards[members[0]], total)
    return Side(name, total, f"{len(terms)} together" if terms else nobody, breakdown(name.capitalize(), terms))


def _strike(sight: Sight, enemy: CardView, attackers: list[int]) -> Contest:
    left = _party(sight, "attack", attackers, "Nobody yet")
    right = _side(sight, "defense", enemy, enemy.number("defense") or 0)
    damage, fatal = max(0, left.total - right.total), enemy.fatal_damage
    if fatal is None:
        aside = "No damage destroys it"
    else:
        aside = "Enough to destroy it" if damage >= fatal else f"{fatal + right.total} attack would destroy it"
    return Contest("Your attack", left, right, f"{damage} damage", PROGRESS if damage else IVORY, aside)


def _defense(sight: Sight, candidate: CardView | None) -> Contest:
    attack, cards = sight.attack, sight.view.cards
    assert attack
    enemy = cards[attack.enemy]
    defenders = [card for card in (*attack.characters, *([candidate.id] if candidate else [])) if card in cards]
    right = _party(sight, "defense", defenders, "Undefended")
    damage = max(0, attack.attack - right.total)
    hit = defenders or left_open(sight.game)
    victim = cards.get(hit[0]) if len(hit) == 1 else None
    result = f"{victim.info.name if victim else 'A defender' if defenders else 'A hero'} takes {damage}"
    unseen = any(not shadow.face_up for shadow in enemy.shadows)
    fatal = victim is not None and victim.fatal_damage is not None and damage >= victim.fatal_damage
    aside = ", ".join(["Fatal"] * fatal + ["before the shadow card"] * unseen).capitalize()
    left = _side(sight, "attack", enemy, attack.attack)
    at_risk = (candidate.id, f"{candidate.info.name} dies") if candidate else (NO_CARD, "somebody dies undefended")
    return Contest("Enemy attack", left, right, result, DANGER if damage else PROGRESS, aside, _odds(sight, *at_risk))
