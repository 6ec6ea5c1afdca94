"""What would come of the quest, attack or test that is under way."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.decisions import NO_CARD
from game.engine.facts import THREAT_LIMIT
from game.engine.game import Game
from game.engine.view import CardView, Term
from game.play.escapes import Escape, escape_test
from game.play.lookahead import fight, left_open, supposing
from game.ui.art.palette import DANGER, IVORY, PROGRESS
from game.ui.table.explain import breakdown, signed
from game.ui.table.sight import Sight

_BLOWS = ("6.4.3", "6.4.4", "6.8.3", "6.8.4")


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
    brief: str = ""  # the result and the aside, where there is one line for both


def contest(sight: Sight, considered: int | None) -> Contest | None:
    """`considered` is the card that the player is looking at, as a quester, defender or attacker."""
    prompt, attack, cards = sight.prompt, sight.attack, sight.view.cards
    candidate = cards[considered] if considered is not None and sight.moves.answers.get(considered) else None
    if test := escape_test(sight.game):
        return _escape(sight, test, candidate)
    if prompt and prompt.kind == "attackers" and prompt.source in cards:
        begins = NO_CARD if attack and not attack.by_enemy and attack.enemy == prompt.source else prompt.source
        return _strike(sight, supposing(sight.game, [*dict.fromkeys((*sight.picked, *prompt.marked))], begins))
    if prompt and prompt.kind == "attack":
        enemies = [option.card for option in prompt.options if option.verb == "attack"]
        aimed = [card for card in enemies if card == considered or len(enemies) == 1]
        return _strike(sight, supposing(sight.game, prompt.marked, aimed[0])) if aimed else None
    if attack and attack.enemy in cards:
        if prompt and prompt.kind == "defend":
            defenders = [*sight.picked, *([candidate.id] if candidate else [])]
            return _defense(sight, supposing(sight.game, defenders), candidate)
        shown = _defense(sight, sight.game, None) if attack.by_enemy else _strike(sight, sight.game)
        return _past(sight, shown) if _has_fallen(sight) else shown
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
    chosen = (
        dict.fromkeys((*sight.picked, *sight.marked))
        if sight.prompt and sight.prompt.kind == "commit"
        else sight.marked
    )
    marks = _terms(sight, "willpower", [card for card in chosen if not view.cards[card].committed])
    willpower = view.willpower + sum(term.amount for term in marks)
    margin = willpower - view.staging_threat
    result, aside = _quest_result(sight, margin)
    if candidate and candidate.id not in sight.marked:
        then = margin + (candidate.number("willpower") or 0)
        gain = sight.game.will_progress(then)[0] if then > 0 else then
        aside = f"{signed(gain) if gain else 'No progress' if then else 'A tie'} if {candidate.info.name} goes too"
    elif margin < 0 and any(not p.eliminated and p.threat - margin >= THREAT_LIMIT for p in view.players):
        aside = f"That reaches {THREAT_LIMIT}: {'you lose' if sight.solo else 'a player is out'}"
    elif view.to_reveal and not aside:
        aside = "Revealed cards may add threat"
    return Contest(
        "Quest forecast",
        Side("willpower", willpower, "Willpower", breakdown("Willpower", [*sight.game.terms("willpower"), *marks])),
        Side("threat", view.staging_threat, "Threat", breakdown("Threat", sight.game.terms("staging_threat"))),
        result,
        PROGRESS if margin > 0 else DANGER if margin else IVORY,
        aside,
        _odds(sight, NO_CARD, "it succeeds, with bots’ help" if _bots_follow(sight) else "the quest succeeds"),
    )


def _quest_result(sight: Sight, margin: int) -> tuple[str, str]:
    """With what holds progress back, if anything does."""
    so_far = " so far" if sight.view.to_reveal else ""
    if margin <= 0:
        return (f"Threat rises by {-margin}" if margin else "A tie") + so_far, ""
    if sight.view.step == "3.4":  # its progress may be on the cards by now, and must not be foretold again
        return f"Succeeds by {margin}", ""
    progress, obstacle = sight.game.will_progress(margin)
    if obstacle == NO_CARD:
        return f"+{progress} progress{so_far}", ""
    if progress:
        return f"Only +{progress} progress{so_far}", f"{sight.name(obstacle)} takes no more"
    return "Succeeds, but no progress", f"{sight.name(obstacle)} takes none now"


def _bots_follow(sight: Sight) -> bool:
    """The odds count the questers that bots have yet to send, which the totals do not."""
    order, prompt = sight.game.state.order, sight.prompt
    later = order[order.index(prompt.player) :] if prompt and prompt.player in order else ()
    return any(sight.seats[seat].bot for seat in later)


def _odds(sight: Sight, card: int, that: str) -> str:
    if sight.reckoning:
        return "Working out the odds…"
    odds = sight.odds.get(card)
    return f"Chance that {that}: {odds.words} ({'exact' if odds.exact else 'sampled'})" if odds else ""


def _escape(sight: Sight, test: Escape, candidate: CardView | None) -> Contest:
    strength = sum(term.amount for term in _terms(sight, test.stat, test.testers))
    left = _party(sight.game, test.stat, test.testers, strength)
    result = f"Passes if Escape is below {left.total}" if left.total else "Fails as it stands"
    aside = f"{left.total + (candidate.number(test.stat) or 0)} with {candidate.info.name}" if candidate else ""
    right = Side(
        "threat", left.total, "Escape", "The Escape on the encounter cards that will be dealt, added up.", known=False
    )
    return Contest("Escape test", left, right, result, IVORY if left.total else DANGER, aside)


def _has_fallen(sight: Sight) -> bool:
    """Whether the attack's blow has been struck: at its step, the engine may still ask who is to take it."""
    decision = sight.view.decision
    aiming = decision and decision.kind == "target" and sight.attack and decision.source == sight.attack.enemy
    return sight.view.step in _BLOWS and not aiming


def _past(sight: Sight, shown: Contest) -> Contest:
    """Its damage is on the card by now, and must not be foretold again."""
    shown = shown._replace(aside="", brief="")
    return shown._replace(result="The blow has fallen", colour=IVORY) if sight.prompt else shown


def _party(game: Game, name: str, members: Sequence[int], total: int, nobody: str = "Nobody yet") -> Side:
    if len(members) == 1:
        return Side(name, total, game.info(members[0]).name, breakdown(name.capitalize(), game.terms(name, members[0])))
    terms = [
        Term(game.info(card).name, max(0, sum(term.amount for term in game.terms(name, card)))) for card in members
    ]
    return Side(name, total, f"{len(terms)} together" if terms else nobody, breakdown(name.capitalize(), terms))


def _strike(sight: Sight, game: Game) -> Contest:
    attack = fight(game)
    left = _party(game, "attack", attack.characters, attack.attack)
    right = _party(game, "defense", [attack.enemy], attack.defense)
    damage, fatal = max(0, left.total - right.total), sight.view.cards[attack.enemy].fatal_damage
    if fatal is None:
        aside = "No damage destroys it"
    else:
        aside = "Enough to destroy it" if damage >= fatal else f"{fatal + right.total} attack would destroy it"
    result = f"{damage} damage"
    return Contest(
        "Your attack", left, right, result, PROGRESS if damage else IVORY, aside, brief=f"{result} · {aside}"
    )


def _defense(sight: Sight, game: Game, candidate: CardView | None) -> Contest:
    attack, cards = fight(game), sight.view.cards
    left = _party(game, "attack", [attack.enemy], attack.attack)
    right = _party(game, "defense", attack.characters, attack.defense, "Undefended")
    damage = max(0, attack.attack - attack.defense)
    hit = attack.characters or left_open(game)
    victim = cards.get(hit[0]) if len(hit) == 1 else None
    result = f"{victim.info.name if victim else 'A defender' if attack.characters else 'A hero'} takes {damage}"
    unseen = any(not shadow.face_up for shadow in cards[attack.enemy].shadows)
    fatal = victim is not None and victim.fatal_damage is not None and damage >= victim.fatal_damage
    aside = ", ".join(["Fatal"] * fatal + ["before the shadow card"] * unseen).capitalize()
    brief = f"{damage} damage" + ", fatal" * fatal + ", before the shadow" * unseen
    at_risk = (candidate.id, f"{candidate.info.name} dies") if candidate else (NO_CARD, "somebody dies undefended")
    colour = DANGER if damage else PROGRESS
    return Contest("Enemy attack", left, right, result, colour, aside, _odds(sight, *at_risk), brief)
