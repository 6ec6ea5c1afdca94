"""What cards are usually worth, read from their definitions alone."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.bots.weights import W
from game.engine import aspects, dsl
from game.engine.definitions import CardDef
from game.engine.nodes import Ability, Amount, Effect, Modifier, Node
from game.engine.queries import ADDING_THREAT, ATTACKING

PLANNING, BEFORE_QUEST, STAGED, QUESTED = "2.2", "3.1", "3.3", "3.4"
COMBAT_BEGINS, SHADOWS_SHOWN, ENEMY_STRUCK, BEFORE_BLOW = "6.2", "6.4.2", "6.4.3", "6.8.2"
REFRESHED = "7.4"

_STAT_MOMENTS = {"willpower": STAGED, "threat": STAGED, "staging_threat": STAGED}
_STAT_MOMENTS |= {"defense": SHADOWS_SHOWN, "attack": BEFORE_BLOW}
_ACT_MOMENTS = {ATTACKING: COMBAT_BEGINS, ADDING_THREAT: STAGED}
_ARRANGING = (dsl.Do, dsl.Then, dsl.OneOf, dsl.Later)
_UNKNOWN_GOOD = 0.7


def effects_in(effects: Iterable[Node]) -> list[Effect]:
    """The effects that do something themselves, rather than arrange others."""
    nodes = (node for effect in effects for node in effect.walk())
    return [node for node in nodes if isinstance(node, Effect) and not isinstance(node, _ARRANGING)]


@cache
def doings(card: CardDef) -> list[Effect]:
    return effects_in(card.abilities)


@cache
def moments(ability: Ability) -> frozenset[str]:
    """The steps after which an action can be worth taking. At any other window the bot passes unthinking."""
    at_once = [effect for effect in ability.effects if not isinstance(effect, dsl.Later)]
    found = {moment for effect in effects_in(at_once) for moment in _moments_of(effect)}
    if PLANNING in found and any(isinstance(cost, dsl.Exhaust) for cost in ability.costs):
        found.add(COMBAT_BEGINS)  # by then it is known who has nothing better to do
    phase = getattr(ability, "phase", None)
    if phase == "refresh":
        return frozenset({REFRESHED})
    if phase in ("quest", "combat"):
        own = {moment for moment in found if moment[0] == ("3" if phase == "quest" else "6")}
        return frozenset(own or {STAGED if phase == "quest" else COMBAT_BEGINS})
    return frozenset(found)


def _moments_of(effect: Effect) -> tuple[str, ...]:
    if isinstance(effect, dsl.Gets) and effect.stat.name in _STAT_MOMENTS:
        return (_STAT_MOMENTS[effect.stat.name],)
    if isinstance(effect, dsl.Cannot) and effect.act in _ACT_MOMENTS:
        return (_ACT_MOMENTS[effect.act],)
    if isinstance(effect, dsl.Ready):
        return (COMBAT_BEGINS, ENEMY_STRUCK)
    if isinstance(effect, dsl.PutIntoPlay):
        return (BEFORE_QUEST, COMBAT_BEGINS)
    if isinstance(effect, dsl.Damage | dsl.AttackAtOnce | dsl.AddToStaging):
        return (COMBAT_BEGINS,)
    if isinstance(effect, dsl.Attach):
        return (PLANNING, QUESTED)
    if isinstance(effect, dsl.AddProgress | dsl.MakeProgress):
        return (STAGED,)
    if type(effect) in _PER_UNIT or isinstance(effect, dsl.SendsTo):
        return (PLANNING,)
    return (PLANNING, STAGED, COMBAT_BEGINS)


_PER_UNIT: dict[type, float] = {
    dsl.AddResources: 1.0,
    dsl.SpendFrom: -0.8,
    dsl.Pay: -0.8,
    dsl.Draw: 1.0,
    dsl.DiscardAtRandom: -1.0,
    dsl.LowerThreat: 0.6,
    dsl.RaiseThreat: -0.6,
    dsl.Heal: 0.45,
    dsl.Damage: 0.7,
    dsl.AddProgress: 0.6,
    dsl.MakeProgress: 0.6,
    dsl.Ready: 1.6,
    dsl.Exhaust: 0.0,
    dsl.Cancel: 3.0,
    dsl.Look: 0.3,
    dsl.Discard: 0.0,
    dsl.GiveControl: -1.0,
    dsl.Shuffle: 0.0,
    dsl.Reorder: 0.0,
    dsl.RemoveFromGame: 0.0,
    dsl.PutIntoPlay: 3.0,
}


def usual_amount(amount: Amount | int) -> float:
    if isinstance(amount, int):
        return amount
    if amount is dsl.ALL:
        return 4.5
    return amount.usual if isinstance(amount, dsl.Either) else 1.5 * getattr(amount, "each", 1)


def usual_gain(effect: Effect) -> float:
    """Of one use of a player card's effect."""
    if isinstance(effect, dsl.OneOf):
        return max(usual_gain(mode) for mode in effect.modes)
    if isinstance(effect, dsl.Later):
        return 0.0
    if isinstance(effect, _ARRANGING):
        return sum(usual_gain(part) for part in effect.children() if isinstance(part, Effect))
    crowd = 3 if isinstance(getattr(effect, "cards", getattr(effect, "subjects", None)), dsl.Kind) else 1
    if isinstance(effect, dsl.Gets):
        return 0.5 * abs(usual_amount(effect.amount)) * crowd
    if isinstance(effect, dsl.Cannot):
        return 2.5 if effect.act is ATTACKING else 1.2
    if type(effect) not in _PER_UNIT:
        return _UNKNOWN_GOOD
    return _PER_UNIT[type(effect)] * usual_amount(getattr(effect, "amount", 1)) * min(crowd, 2)


@cache
def usual_use(ability: Ability) -> float:
    """Of one use, less its costs."""
    costs = sum(-0.7 if isinstance(cost, dsl.Discard) else -abs(usual_gain(cost)) for cost in ability.costs)
    return max(0.0, costs + sum(usual_gain(effect) for effect in ability.effects))


class Profile(NamedTuple):
    """What the bot makes of a player card."""

    worth: float  # in play for the rest of the game; for an event, of its use
    on_entry: tuple[Ability, ...]
    on_commit: tuple[Ability, ...]
    fleeting: bool  # it leaves play by itself
    answers: bool  # an event to keep resources for
    thrives_on_wounds: bool
    rewards_kills: bool
    questing_bonus: float  # what its own text adds to committing it
    defending_bonus: float
    stays_ready: bool  # after committing, for a price
    exhausts_for: tuple[Ability, ...]
    exhaust_gain: float  # of the best action among those


@cache
def profile(card: CardDef) -> Profile:
    numbers = card.numbers
    triggered = [ability for ability in card.abilities if isinstance(ability, dsl.Triggered)]

    def on(*kinds: type) -> tuple[Ability, ...]:
        return tuple(a for a in triggered if isinstance(a.trigger, kinds) and _is_about_itself(a.trigger))

    on_entry, on_commit = on(dsl.EntersPlay, dsl.IsPlayed), on(dsl.Commits)
    leaving = [a for a in triggered if not a.optional and any(isinstance(e, dsl.Discard) for e in a.effects)]
    fleeting = any(isinstance(ability.trigger, dsl.At) for ability in leaving)
    while_questing = [a for a in triggered if a.when and any(aspects.COMMITMENT in n.reads for n in a.when.walk())]
    readying = [a for a in on_commit if any(isinstance(effect, dsl.Ready) for effect in a.effects)]
    exhausting = [a for a in card.abilities if any(getattr(cost, "cards", None) is dsl.SELF for cost in a.costs)]
    exhausting = [a for a in exhausting if any(isinstance(cost, dsl.Exhaust) for cost in a.costs)]

    worth = sum(_lasting_worth(ability) for ability in card.abilities if ability not in on_entry)
    if card.type == "event":
        worth = max(map(usual_use, card.abilities), default=0.0)
    elif card.facts.hit_points is not None:
        worth += W.body + W.willpower * numbers["willpower"] + W.attack * numbers["attack"]
        worth += W.defense * numbers["defense"] + W.hit_point * numbers["hit_points"]
    constant = [node for ability in card.abilities if isinstance(ability, dsl.Constant) for node in ability.walk()]
    return Profile(
        worth=worth,
        on_entry=on_entry,
        on_commit=tuple(a for a in on_commit if a not in readying),
        fleeting=fleeting,
        answers=card.type == "event" and worth >= 2 and not any(PLANNING in moments(a) for a in _actions(card)),
        thrives_on_wounds=bool(on(dsl.TakesDamage))
        or any(isinstance(node, dsl.PerTokenOn) and node.tokens == dsl.DAMAGE for node in constant),
        rewards_kills=any(isinstance(ability.trigger, dsl.IsSlain) for ability in triggered),
        questing_bonus=sum(usual_use(a) for a in (*on_commit, *while_questing) if a not in readying),
        defending_bonus=sum(map(usual_use, on(dsl.Defends))),
        stays_ready=bool(readying),
        exhausts_for=tuple(exhausting),
        exhaust_gain=max((usual_use(a) for a in exhausting if isinstance(a, dsl.Action)), default=0.0),
    )


def _actions(card: CardDef) -> list[Ability]:
    return [ability for ability in card.abilities if isinstance(ability, dsl.Action)]


def _is_about_itself(trigger: Node) -> bool:
    return getattr(trigger, "cards", None) is dsl.SELF


def _lasting_worth(ability: Ability) -> float:
    if isinstance(ability, dsl.Constant):
        return sum(_constant_worth(modifier) for modifier in ability.modifiers) * (0.4 if ability.when else 1)
    if not ability.optional:
        return 0.0
    return usual_use(ability) * W.uses * (1.0 if isinstance(ability, dsl.Action) else 0.5)


def _constant_worth(modifier: Modifier) -> float:
    if isinstance(modifier, dsl.Gets):
        return stat_worth(modifier.stat.name) * usual_amount(modifier.amount)
    return 4.0 if isinstance(modifier, dsl.Cannot) and modifier.act is ATTACKING else 0.3


def stat_worth(stat: str) -> float:
    """Of a lasting point on a character, or of a point of threat on an encounter card."""
    worths = {"willpower": W.willpower, "attack": W.attack * 1.5, "defense": W.defense * 2, "hit_points": 0.7}
    return worths.get(stat, -1.0 if stat in ("threat", "cost") else 0.3)


@cache
def readies_its_host(card: CardDef) -> bool:
    readied = (node.cards for ability in _actions(card) for node in ability.walk() if isinstance(node, dsl.Ready))
    return any(isinstance(cards, dsl.Host) for cards in readied)


@cache
def menace(card: CardDef) -> float:
    """How unwelcome an encounter card is, roughly."""
    numbers = card.numbers
    text = sum(not ability.optional and not isinstance(ability, dsl.Shadow) for ability in card.abilities)
    return numbers["threat"] + numbers["attack"] + 0.2 * numbers["hit_points"] + 2 * text


@cache
def standing_gain(card: CardDef) -> float:
    """What a card's actions bring in each round."""
    return sum(usual_use(ability) for ability in _actions(card)) if card.is_player_card else 0.0


@cache
def is_a_gift(ability: Ability, card: CardDef) -> bool:
    """Whether it only brings resources, and costs nothing that has another use."""
    free = all(card.type == "attachment" and type(c) is dsl.Exhaust and c.cards is dsl.SELF for c in ability.costs)
    return card.is_player_card and free and all(type(effect) is dsl.AddResources for effect in ability.effects)
