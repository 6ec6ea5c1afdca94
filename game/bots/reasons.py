"""A move in words, and the bot's reason for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.printed import effects_in, profile
from game.bots.reading import Reading
from game.bots.rules import Move
from game.bots.search import Verdict
from game.bots.target_reasons import why_chosen
from game.bots.unseen import coming_threat
from game.engine import dsl
from game.engine import queries as q
from game.engine import zones as z
from game.engine.decisions import DONE, NO_CARD, PASS, Decision, Option
from game.engine.game import Game
from game.engine.nodes import Effect
from game.engine.rules.quest import cards_to_stage
from game.engine.wording import capitalised, listed

_ROUTINE = ("pay", "order", "enemy", "stage", "look", "attack", "number")
_ICONS_AS_WORDS = str.maketrans("_", " ", "[]")
_PURPOSES: dict[type, str] = {
    dsl.Draw: "more cards mean more choices",
    dsl.AddResources: "the resources will pay for more cards",
    dsl.LowerThreat: "lower threat buys time and keeps enemies off",
    dsl.Heal: "the next wound could be one too many",
    dsl.Damage: "the damage is worth more than its price",
    dsl.AttackAtOnce: "the enemy dies before it can strike",
    dsl.Ready: "there is more work for that character",
    dsl.PutIntoPlay: "the help is worth most now",
    dsl.AddProgress: "the progress comes cheaply",
    dsl.MakeProgress: "the progress comes cheaply",
    dsl.Look: "it pays to know what is coming",
    dsl.ReturnToHand: "that card is worth having in hand",
    dsl.Discard: "the party is better off without that card",
    dsl.AddToStaging: "that is one attack fewer to face",
}


class Account(NamedTuple):
    verb: str  # as an order: "play"
    rest: str
    why: str
    routine: bool = False  # not worth a line when a bot does it

    @property
    def advice(self) -> str:
        """As an order to a person."""
        return capitalised(f"{self.verb} {self.rest}".strip())

    @property
    def reason(self) -> str:
        return f"{capitalised(self.why)}."

    def told_of(self, name: str) -> str:
        """As what a bot is doing, with its reason."""
        verb = self.verb + ("es" if self.verb.endswith("s") else "s")
        return f"{name} {f'{verb} {self.rest}'.strip()}: {self.why}."


def account(game: Game, verdict: Verdict, names: Sequence[str]) -> Account:
    """`names` are the players'. No card is named that the move leaves hidden from the others."""
    told = _account(game, verdict.move, names)
    if not verdict.overruled:
        return told
    usual = _account(game, verdict.overruled, names)
    trial = f"that did best in {verdict.playouts} playouts"
    if verdict.move == (PASS,):
        return told._replace(why=trial)
    return told._replace(why=f"{told.why}, and {trial}" if told.why != usual.why else trial)


def _account(game: Game, move: Move, names: Sequence[str]) -> Account:
    decision = game.decision
    assert decision is not None
    r, option = Reading(game.state, decision.player), move[0]
    picks = [*decision.picked, *[pick.card for pick in move if pick.card != NO_CARD]]
    match decision.kind:
        case "mulligan" if option == PASS:
            return Account("keep", "the hand", "it has cheap cards to start with")
        case "mulligan":
            return Account("take", "a new hand", "this one has too little to play early")
        case "commit":
            return _of_questers(r, picks)
        case "travel":
            return _of_travel(r, option)
        case "engage":
            return _of_engagement(r, option)
        case "defend":
            return _of_defense(r, decision, option)
        case "attackers":
            return _of_attackers(r, decision, picks)
        case "attack" if option != PASS:
            return Account("attack", _name(r, option.card), "the blows count for most there", routine=True)
        case "attack":
            return Account("make", "no attack", "none would get through", routine=True)
    if option in (PASS, DONE):
        return Account("pass", "", "nothing is worth its price just now", routine=True)
    if option.verb in ("play", "use") and decision.kind != "order":
        return _of_action(game, r, option)
    if option.verb == "pay":
        return Account("pay", game.label(option), "that leaves the most ways to pay for more", routine=True)
    hidden = option.card != NO_CARD and r.s.zone[option.card] >= z.FIRST_HIDDEN and not game.options.open_hands
    label = names[option.number] if option.verb == "player" else game.label(option).translate(_ICONS_AS_WORDS)
    label = f"“{label}”" if option.verb == "mode" else "a card" if hidden else label
    forced = decision.source == NO_CARD or not r.s.printed[decision.source].is_player_card
    source = "" if decision.source == NO_CARD else f" for {_name(r, decision.source)}"
    why = why_chosen(r, decision, option, names) or _of_mode(r, option)
    why = why or ("that is the least harm" if forced else "that gains most for least")
    own = option.number == r.me if option.verb == "player" else option.card in r.s.pile(z.HAND, r.me)
    return Account("choose", label + source, why, routine=decision.kind in _ROUTINE or (own and not forced))


def _of_mode(r: Reading, option: Option) -> str:
    topic = r.s.topic
    if not (option.verb == "mode" and isinstance(topic, dsl.OneOf) and r.s.resolving[-1].ability.optional):
        return ""
    effects = [effect for effect in effects_in([topic.modes[option.number]]) if not isinstance(effect, dsl.Discard)]
    return next(filter(None, [_purpose(r, effect, option) for effect in effects]), "")


def _name(r: Reading, card: int) -> str:
    return r.s.printed[card].name


def _names(r: Reading, cards: Sequence[int]) -> str:
    return listed([_name(r, card) for card in cards]) if len(cards) <= 3 else f"{len(cards)} characters"


def _of_questers(r: Reading, cards: list[int]) -> Account:
    s = r.s
    will = q.committed_willpower(s) + sum([q.value(s, q.WILLPOWER, card) for card in cards])
    threat = q.staging_threat(s) + round(coming_threat(s, r.me, cards_to_stage(s))[0])
    why = f"{will} willpower{' so far' if r.me != s.order[-1] else ''} against about {threat} threat"
    if any([card not in cards for card in r.ready(r.me)]) and (enemies := r.enemies(r.me)):
        why += f", and the rest stay to face {_name(r, enemies[0]) if len(enemies) == 1 else 'the enemies'}"
    elif r.lingering():
        why += ", and this stage is not one to rush"
    elif will <= threat and any([card not in cards and q.value(s, q.WILLPOWER, card) for card in r.ready(r.me)]):
        why += ", but the rest are worth more ready"
    return Account("send", f"{_names(r, cards) if cards else 'nobody'} on the quest", why)


def _of_travel(r: Reading, option: Option) -> Account:
    if option == PASS:
        return Account("stay", "put", "no journey is worth its price")
    why = f"that takes {q.value(r.s, q.THREAT, option.card)} threat out of staging"
    if option.card in r.aimed_at("explore") or r.guards(option.card):
        why = "the quest needs it explored"
    return Account("travel", f"to {_name(r, option.card)}", why)


def _of_engagement(r: Reading, option: Option) -> Account:
    if option == PASS:
        return Account("engage", "nobody", "no further fight is worth it now", routine=True)
    enemy = option.card
    why = f"that takes its {q.value(r.s, q.THREAT, enemy)} threat out of staging"
    if enemy in r.foreseen():
        why = "it was coming anyway" if r.foreseen()[enemy] == r.me else "it would have gone for another player"
    elif enemy in r.aimed_at("slay") or r.guards(enemy):
        why = "the quest needs it dead"
    return Account("engage", _name(r, enemy), why)


def _of_defense(r: Reading, decision: Decision, option: Option) -> Account:
    enemy, attack = _name(r, decision.source), q.value(r.s, q.ATTACK, decision.source)
    if option == DONE:
        if decision.picked or r.s.attacks[-1].player != r.me:
            return Account("add", "no defender", "none can be spared", routine=True)
        why = "nobody can defend" if len(decision.options) == 1 else "the others are worth more if they stay ready"
        return Account("leave", f"{enemy} undefended", why)
    fighter = r.fighter(option.card)
    damage = max(0, attack - fighter.defense)
    why = f"only {damage or 'a shadow card'}{' damage gets' if damage else ' can get'} through"
    if damage >= fighter.health:
        why = "that is the smallest loss to take"
    return Account("defend", f"against {enemy} with {_name(r, option.card)}", why)


def _of_attackers(r: Reading, decision: Decision, cards: list[int]) -> Account:
    if not cards:
        return Account("add", "no attacker", "none is needed or can be spared", routine=True)
    joined = r.s.attacks[-1].characters if r.s.step == "6.8.1" else ()
    foe = r.foe(decision.source, r.me)
    damage = max(0, sum([r.fighter(card).attack for card in (*cards, *joined)]) - foe.defense)
    why = "that is enough to destroy it" if damage >= foe.health else f"{damage} damage brings its end nearer"
    return Account("attack", f"{_name(r, decision.source)} with {_names(r, cards)}", why)


def _of_action(game: Game, r: Reading, option: Option) -> Account:
    printed, ability = r.s.printed[option.card], game.ability(option)
    why = "it is worth more than its price"
    if option.card in r.aimed_at("use"):
        why = "the quest calls for it"
    elif option.verb == "play" and printed.type == "ally":
        quests = printed.numbers["willpower"] >= max(1, printed.numbers["attack"])
        why = "the quest needs willpower" if quests else "one more defender keeps the heroes safe"
        why = "its ability will pay off round after round" if profile(printed).exhaust_gain else why
        why = "one round of such help is worth the price" if profile(printed).fleeting else why
    elif option.verb == "play" and printed.type == "attachment":
        why = "it will pay off round after round"
    elif ability:
        why = next(filter(None, [_purpose(r, effect, option) for effect in effects_in(ability.effects)]), why)
    free = option.verb == "use" and ability is not None and isinstance(ability, dsl.Response) and not ability.costs
    return Account(option.verb, printed.name, why, routine=free)


def _purpose(r: Reading, effect: Effect, option: Option) -> str:
    if isinstance(effect, dsl.Cancel):
        return f"{_name(r, option.about) if option.about != NO_CARD else 'that'} would do too much harm"
    if isinstance(effect, dsl.Cannot) and effect.act is q.ATTACKING:
        return "that stops a costly attack"
    if isinstance(effect, dsl.Gets | dsl.Cannot) and r.s.phase == "quest":
        standing = f"{abs(r.margin)} {'ahead' if r.margin > 0 else 'short'}" if r.margin else "level"
        return f"the quest is {standing}, and each point counts"
    if isinstance(effect, dsl.Gets):
        return "it changes what this attack does"
    return next((why for word, why in _PURPOSES.items() if isinstance(effect, word)), "")
