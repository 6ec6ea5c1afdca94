"""The present decision in words: what is asked, what each option does, why a card is not among them."""

from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD, Decision, Option
from game.engine.definitions import ACTION
from game.engine.dsl.abilities import Action, Resolves
from game.engine.dsl.effects.decks import Reorder
from game.engine.dsl.effects.exertion import Exhaust
from game.engine.dsl.effects.modes import OneOf
from game.engine.nodes import Choice
from game.engine.rules import combat, encounter, enemy_attack, player_attack, quest, travel
from game.engine.rules.abilities import likeness, obstacle
from game.engine.rules.playing import play_refusal, played_context
from game.engine.rules.timing import offered_context
from game.engine.rules.windows import action_context
from game.engine.standing import context_of
from game.engine.state import State
from game.engine.view import Term
from game.engine.viewing import STATS, knows
from game.engine.wording import capitalised, listed

_PROMPTS = {
    "mulligan": "Keep this hand, or draw a new one",
    "stage": "A new stage begins",
    "planning": "Play allies and attachments",
    "action": "Take an action, or pass",
    "response": "Respond, or pass",
    "commit": "Commit characters to the quest",
    "travel": "Travel to a location",
    "engage": "Engage an enemy, or pass",
    "enemy": "Choose the enemy that attacks next",
    "defend": "Choose a defender",
    "attack": "Attack an enemy, or pass",
    "attackers": "Choose the attackers",
}
_NOT_NOW = "It is not one of the choices now."


def prompt(s: State, decision: Decision) -> str:
    if question := next((part.question for part in s.answer if isinstance(part, Choice)), ""):
        return question
    if isinstance(s.topic, str):
        if decision.kind == "response":
            triggered = [ctx for option in decision.options if (ctx := offered_context(s, option))]
            return capitalised(triggered[0].ability.trigger.describe(s.printed[triggered[0].source].wording()))
        return s.topic or _PROMPTS[decision.kind]
    wording = s.printed[decision.source].wording()
    if decision.kind == "mode" and isinstance(s.topic, OneOf):
        return s.topic.invitation(wording)
    return capitalised(s.topic.describe(wording))


def option_context(s: State, decision: Decision, option: Option) -> Context | None:
    if option.verb not in ("play", "use"):
        return None
    if decision.kind in ("response", "order"):
        return offered_context(s, option)
    if option.verb == "play":
        return played_context(s, decision.player, option.card)
    return context_of(s, option.card, option.number, decision.player)


def label(s: State, decision: Decision, option: Option) -> str:
    facts = s.printed[option.card].facts
    name = "" if option.card == NO_CARD else facts.back_name or facts.name
    match option.verb:
        case "use" if (ctx := option_context(s, decision, option)) and isinstance(ctx.ability, Resolves):
            return f"{name}: {ctx.ability.body(s.printed[option.card].wording()).rstrip('.')}"
        case "play" if (ctx := offered_context(s, option)) and isinstance(ctx.ability, Resolves):
            return f"Play {name}: {ctx.ability.body(s.printed[option.card].wording()).rstrip('.')}"
        case "mode" if isinstance(s.topic, OneOf):
            return capitalised(s.topic.modes[option.number].describe(s.printed[decision.source].wording()))
        case "pay":
            return listed([f"{share} from {s.printed[hero].name}" for hero, share in option.split])
        case "player":
            return f"Player {option.number + 1}"
        case "number":
            return str(option.number)
        case "pick":
            return name
        case "travel":
            return f"Travel to {name}"
    return f"{option.verb.title()} {name}".strip()


def exhausts(s: State, decision: Decision, option: Option) -> tuple[int, ...]:
    ctx = option_context(s, decision, option)
    if ctx is None:
        return ()
    return tuple(
        card
        for place, cost in enumerate(ctx.ability.costs)
        if isinstance(cost, Exhaust)
        for way in cost.ways(s, ctx)
        if obstacle(s, way, place) is None
        for card in cost.targets(s, way)
    )


def stand_ins(s: State, decision: Decision) -> dict[int, Option]:
    if any(isinstance(part, Reorder) for part in s.answer):  # a copy that is not offered has been placed already
        return {}
    offered = {option.card: option for option in decision.options if option.verb == "pick"}
    alike = {likeness(s, card): option for card, option in offered.items()}
    return {card: option for card in decision.shown if card not in offered and (option := alike.get(likeness(s, card)))}


def why_not(s: State, decision: Decision, card: int) -> str:
    """Empty if the card is among the options. Says nothing of a card that the deciding player does not know."""
    if any(option.card == card for option in decision.options) or card in stand_ins(s, decision):
        return ""
    if not 0 <= card < len(s.printed) or not knows(s, decision.player, card):
        return _NOT_NOW
    if card in decision.picked:
        return "Already chosen."
    if s.zone[card] == z.CAPTIVE:
        return "A prisoner can do nothing until rescued."
    if s.zone[card] == z.HAND:
        return _why_not_played(s, decision, card) or _NOT_NOW
    return _why_not_in_play(s, decision, card) or _NOT_NOW


def _why_not_played(s: State, decision: Decision, card: int) -> str | None:
    printed = s.printed[card]
    if s.holder[card] != decision.player:
        return "It is another player's turn to decide."
    if printed.type != "event" and decision.kind != "planning":
        return "Allies and attachments are played in your planning turn."
    if printed.type == "event" and printed.played_by is None:
        return "A Response is offered when its moment comes."
    if decision.kind not in ("action", "planning"):
        return "Answer the question first: this is no action window."
    return play_refusal(s, decision.player, card)


def _why_not_in_play(s: State, decision: Decision, card: int) -> str | None:
    player, kind, zone = decision.player, s.printed[card].type, s.zone[card]
    if zone == z.TABLE and s.controller[card] != player and decision.kind in ("commit", "defend", "attackers"):
        return "Another player controls it."
    match decision.kind:
        case "commit" if zone == z.TABLE:
            return quest.commit_refusal(s, card, decision.picked)
        case "defend" if zone == z.TABLE:
            return enemy_attack.defend_refusal(s, card)
        case "attackers" if zone == z.TABLE:
            declarer = s.attacks[-1].player if s.step == "6.8.1" else player
            return player_attack.attacker_refusal(s, card, decision.source, declarer) or "This attack is made alone."
        case "attack" if kind == "enemy":
            return combat.target_refusal(s, card, player)
        case "attack" if zone == z.TABLE and s.exhausted[card]:
            return q.EXHAUSTED
        case "enemy" if card in q.foes_of(s, player):
            return combat.enemy_refusal(s, card, player)
        case "travel" if kind == "location" and zone == z.STAGING:
            return travel.travel_refusal(s, card) or "The players must travel to another location."
        case "engage" if kind == "enemy" and zone == z.STAGING:
            return encounter.engage_refusal(s, card, player)
        case "action" | "planning" if s.in_play(card):
            return _why_no_action(s, player, card)
    return None


def _why_no_action(s: State, player: int, card: int) -> str | None:
    for entry in s.index.get(ACTION, ()):
        if entry.context.source == card and isinstance(entry.node, Action):
            ctx = action_context(s, entry, player)
            return entry.node.refusal(s, ctx) if ctx else "Only its controller can use it."
    return "It has no action to take."


def terms(s: State, name: str, card: int) -> tuple[Term, ...]:
    def each(stat: q.Stat, cards: list[int]) -> tuple[Term, ...]:
        return tuple(Term(s.printed[other].name, q.value(s, stat, other), other) for other in cards)

    if name == q.STAGING_THREAT.name:
        return each(q.THREAT, q.threat_contributors(s)) + q.modifier_terms(s, q.STAGING_THREAT, q.WHOLE_TABLE)
    if card == NO_CARD:
        return each(q.WILLPOWER, list(q.willpower_contributors(s)))
    stat = next(stat for stat in STATS if stat.name == name)
    return (Term("Printed", s.printed[card].numbers[name], card), *q.modifier_terms(s, stat, card))
