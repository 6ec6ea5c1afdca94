"""Playing cards, using abilities, and the choices that they ask for."""

from __future__ import annotations

from functools import cache

from game.bots.buying import purchase
from game.bots.duties import shrugged
from game.bots.effects import best_way, gain, holding, is_understood, printed_gain, use_gain, wanted_on_top
from game.bots.escaping import testers
from game.bots.fighting import Scores, triggered_gain
from game.bots.printed import COMBAT_BEGINS, PLANNING, QUESTED, is_a_gift, moments, profile
from game.bots.reading import Reading
from game.bots.skirmish import wound
from game.bots.trying import all_in, tried
from game.bots.unseen import unseen_cards
from game.bots.weights import W
from game.engine import dsl, events
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import Context
from game.engine.decisions import NO_CARD, PASS, Decision, Option
from game.engine.definitions import TRAVEL
from game.engine.dsl.effects.escape import escape_test_under_way
from game.engine.explaining import option_context
from game.engine.library import Library
from game.engine.nodes import Ability, Effect
from game.engine.rules.attacks import attack_totals
from game.engine.rules.playing import ALLIES_PLAYED
from game.engine.state import State

_GOAL_MOMENTS = (PLANNING, QUESTED, COMBAT_BEGINS)
_WORTHWHILE = 0.02
_GOAL = 12.0
_BEFORE_BUYING = 10.0


@cache
def attention(library: Library) -> dict[str, set[Ability]]:
    """The actions that deserve a thought after each step."""
    found: dict[str, set[Ability]] = {PLANNING: set()}
    for card in library.cards.values():
        for ability in card.abilities:
            if isinstance(ability, dsl.Action):
                for step in moments(ability) if card.is_player_card else {*_GOAL_MOMENTS, *moments(ability)}:
                    found.setdefault(step, set()).add(ability)
    return found


def timely(s: State, options: tuple[Option, ...]) -> list[Option]:
    """The options of a window that deserve a thought."""
    heeded = attention(s.setup.library).get(s.step, ())
    found = []
    for option in options[1:]:
        printed = s.printed[option.card]
        bought = option.verb == "play" and printed.type != "event"
        if bought or printed.abilities[option.number if option.verb == "use" else printed.played_by or 0] in heeded:
            found.append(option)
    return found


def actions(r: Reading, decision: Decision, options: list[Option]) -> Scores:
    """For a window or a response."""
    scores = {PASS: _WORTHWHILE}
    alike: dict[object, float] = {}
    # Cards are drawn before the shopping begins, or after it ends.
    shopping = decision.kind == "planning" and ALLIES_PLAYED in r.s.tallies
    if len(options) > 1:
        options = sorted(options, key=lambda option: (option.verb == "play") != shopping)
    for option in options:
        if shopping and option.verb == "use" and max(scores.values()) > _WORTHWHILE and not _is_free(r, option):
            continue
        key = (r.s.printed[option.card], option.about) if option.verb == "play" else option
        if key not in alike:
            alike[key] = _action_gain(r, decision, option)
        scores[option] = alike[key]
        if alike[key] > _BEFORE_BUYING and decision.kind == "planning":
            break  # it may change the hand or the purse, and the rest will be offered again
    return scores


def _is_free(r: Reading, option: Option) -> bool:
    printed = r.s.printed[option.card]
    return is_a_gift(printed.abilities[option.number], printed)


def _action_gain(r: Reading, decision: Decision, option: Option) -> float:
    s, card = r.s, option.card
    printed = s.printed[card]
    ctx = option_context(s, decision, option)
    if option.verb == "play" and printed.type != "event":
        return purchase(r, card, ctx)
    assert ctx is not None
    if not printed.is_player_card:
        if card in r.aimed_at("avoid"):
            return -1.0
        if card in r.aimed_at("use"):
            return _goal_gain(r, ctx)
    if option.verb == "use" and _is_free(r, option):
        return _BEFORE_BUYING + 1
    if not is_understood(ctx.ability):
        return tried(r, option) - (0.3 if decision.kind != "response" else -0.1)
    worth = use_gain(r, ctx)
    if option.verb == "use":
        if decision.kind == "response":
            return worth + (0.0 if ctx.ability.costs else 0.05)
        return worth + (_BEFORE_BUYING if worth > 1 and s.step == PLANNING else 0.0)
    price = q.value(s, q.COST, card) * r.resource_price(r.me, printed.sphere)
    patience = W.cancel if decision.kind == "response" else W.trick
    return worth - price - patience * min(1.0, profile(printed).worth / 3)


def _goal_gain(r: Reading, ctx: Context) -> float:
    """What must be done, but does lasting harm, waits until the stage needs nothing else."""
    harm = best_way(r, ctx.ability.effects, ctx)
    if harm < -W.burden and isinstance(ctx.ability, dsl.Action) and not r.stalled() and _attaches(ctx):
        return -1.0
    if _attaches(ctx) and r.s.step != COMBAT_BEGINS and _is_better_left_to_another(r, ctx):
        return -1.0
    return _GOAL + harm * 0.2 + best_way(r, ctx.ability.costs, ctx)


def _is_better_left_to_another(r: Reading, ctx: Context) -> bool:
    """A burden should go to the player who bears it best, and at equal harm to the one with the lowest threat."""
    s, steps = r.s, ctx.ability.costs + ctx.ability.effects
    if not isinstance(ctx.ability, dsl.Action):
        return False

    def ease(player: int) -> float:
        return best_way(r, steps, ctx.scoped(player, ctx.bound)) - W.lowest * s.threat[player]

    return max(s.order, key=ease) != r.me


def _attaches(ctx: Context) -> bool:
    return any(isinstance(effect, dsl.Attach) for effect in ctx.ability.effects)


def journeys(r: Reading, decision: Decision) -> Scores:
    s, scores = r.s, {}
    for option in decision.options:
        card = option.card
        if card == NO_CARD:
            scores[option] = 0.0
            continue
        score = W.staged_threat * q.value(s, q.THREAT, card) - W.detour * r.points_left(card) * (not r.stalled())
        score += printed_gain(r, card, TRAVEL, r.me) + triggered_gain(r, card, events.TRAVELLED) + W.wanderlust
        score += 0.5 * triggered_gain(r, card, events.EXPLORED) + r.freeing(card)
        score -= 0.7 * sum([isinstance(a, dsl.Constant) and a.when is not None for a in s.printed[card].abilities])
        scores[option] = score + 10.0 * ((card in r.aimed_at("explore")) - (card in r.aimed_at("avoid")))
    return scores


def answers(r: Reading, decision: Decision) -> Scores:
    """For the questions that an ability or a rule asks on its way: a target, a player, a number, a mode."""
    s, topic = r.s, r.s.topic
    pursuing = any(ctx.ability.optional and ctx.source in r.aimed_at("use") for ctx in s.resolving[-1:])
    if pursuing and (decision.kind == "number" or PASS in decision.options):
        return all_in(r, decision)
    if not isinstance(topic, Effect):
        if decision.kind == "target" and PASS in decision.options and (test := escape_test_under_way(s)):
            return testers(r, decision, *test)
        if locating := dsl.locate_test_in_question(s):
            return _searching(r, decision, locating)
        return {option: _bare_choice(r, decision, option) for option in decision.options}
    ctx = s.resolving[-1]
    if not is_understood(topic):
        return {option: tried(r, option) for option in decision.options}
    if isinstance(topic, dsl.Unless):
        price, harm = topic.price, best_way(r, topic.effects, ctx)
        paid = {o: gain(r, price, price.choices[0].bind(s, ctx, o.card)) for o in decision.options if o != PASS}
        return {PASS: harm - (gain(r, topic.instead, ctx) if topic.instead else 0.0), **paid}
    if isinstance(topic, dsl.OneOf) and decision.kind == "mode":
        return {o: 0.0 if o == PASS else gain(r, topic.modes[o.number], ctx) for o in decision.options}
    choice = next((choice for choice in topic.choices if choice not in ctx.bound), None)
    if choice is None:
        return {option: tried(r, option) for option in decision.options}
    steps = ctx.ability.costs + ctx.ability.effects
    rest = steps[steps.index(topic) :] if topic in steps else (topic,)
    return {
        o: 0.0 if o == PASS else best_way(r, rest, choice.bind(s, ctx, o.number if o.card == NO_CARD else o.card))
        for o in decision.options
    }


def _searching(r: Reading, decision: Decision, test: dsl.LocateTest) -> Scores:
    """A card is worth discarding if the chance of a PASS saves more than the card would bring."""
    s = r.s
    unseen = unseen_cards(s, r.me)
    chance = sum([dsl.PASS_MARK in s.printed[card].keywords for card in unseen]) / max(1, len(unseen))
    harm = best_way(r, test.effects, s.resolving[-1])
    return {option: 0.0 if option == PASS else -chance * harm - r.keeping(option.card) for option in decision.options}


def _bare_choice(r: Reading, decision: Decision, option: Option) -> float:
    """A choice that a rule asks for: who takes a blow, which enemy comes, what goes on top, what to give up."""
    s, card = r.s, option.card
    if card == NO_CARD:
        return 0.0
    if s.zone[card] == z.TABLE and s.step == "6.4.3" and s.attacks and not s.resolving:
        strength, defense = attack_totals(s, s.attacks[-1])
        return -min(wound(r.fighter(card), strength - defense), shrugged(r, card, strength - defense))
    if s.zone[card] == z.DECK:
        return wanted_on_top(r, card)
    return -holding(r, card) if s.zone[card] == z.ATTACHED else tried(r, option)
