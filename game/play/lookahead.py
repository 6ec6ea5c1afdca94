"""Questions answered by trying a move on a copy of the game. None looks past the showing of a hidden card."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from game.engine import events as ev
from game.engine import zones as z
from game.engine.context import Attack
from game.engine.decisions import DONE, NO_CARD, Decision, Option
from game.engine.dsl.effects.moving import Discard
from game.engine.dsl.modifiers import Gets
from game.engine.game import Game
from game.engine.queries import HIT_POINTS, OUTNUMBERING_HEROES, SLIPPING_PAST, allowed, value
from game.engine.rules.attacks import attack_totals, attack_under_way, join_attack
from game.engine.rules.enemy_attack import exposed
from game.engine.state import State
from game.engine.view import AttackView

_HITS_CARD = frozenset(
    {ev.DAMAGED, ev.HEALED, ev.READIED, ev.EXHAUSTED, ev.RESOURCES_CHANGED, ev.PROGRESS_CHANGED, ev.ENGAGED}
)
_HITS_OTHERS = frozenset({ev.ATTACHED, ev.MODIFIED})
_MOST_TRIALS = 30
_WORLDS = 3
_MOST_ORDERED = 4


def picks(decision: Decision | None) -> tuple[int, ...]:
    return tuple(option.card for option in decision.options if option.verb == "pick") if decision else ()


def after(game: Game, options: Sequence[Option]) -> Game:
    game = game.copy()
    for option in options:
        game.advance(option)
    return game


def targets(game: Game, option: Option) -> tuple[int, ...]:
    """The cards among which a play would first ask to choose, or the only one that it can act on."""
    trial = game.copy()
    moments = trial.watch(option)
    if trial.decision and trial.decision.kind == "pay":
        moments += trial.watch(trial.decision.options[0])
    asked = trial.decision
    if asked and asked.kind == "target" and asked.source == option.card and trial.revelations == game.revelations:
        return picks(asked)
    hit: set[int] = set()
    for event, then in moments:
        if then.revelations != game.revelations:
            break
        if event.kind in _HITS_OTHERS and option.card in (event.card, event.cause):
            hit.update(event.others)
        elif event.kind in _HITS_CARD and event.cause == option.card and event.amount >= 0:
            hit.add(event.card)
    hit -= {option.card, NO_CARD}
    return tuple(hit) if len(hit) == 1 else ()


def course(game: Game, action: Option) -> Iterator[object]:
    """Each question that an action asks, if they all get their first answer, and then what has come of it."""
    trial, depth = after(game, [action]), len(game.state.resolving)
    while (decision := trial.decision) and len(trial.state.resolving) > depth:
        yield decision
        trial.advance(decision.options[0])
    yield trial.view(0)._replace(decision=None)


def markable(game: Game) -> dict[int, int]:
    """The characters that can be marked now, each with the player who would send it."""
    decision = game.decision
    if decision is None:
        return {}
    if decision.kind == "attack":
        attacks = [option for option in decision.options if option.verb == "attack"]
        return {card: decision.player for attack in attacks for card in attackers(game, attack)}
    found = dict.fromkeys(picks(decision), decision.player) if decision.kind in ("commit", "attackers") else {}
    if decision.kind == "commit":
        trial = game.copy()
        while (turn := trial.decision) and turn.kind == "commit" and DONE in turn.options:
            found |= dict.fromkeys((*picks(turn), *_escorted(trial)), turn.player)
            trial.advance(DONE)
    return found


def _escorted(game: Game) -> tuple[int, ...]:
    """The questers who are offered only once a hero is going."""
    heroes = [card for card in picks(game.decision) if game.info(card).type == "hero"]
    limited = OUTNUMBERING_HEROES.cannot in game.state.index
    return picks(after(game, [Option("pick", heroes[0])]).decision) if limited and heroes else ()


def attackers(game: Game, attack: Option) -> tuple[int, ...]:
    choice = after(game, [attack]).decision
    return picks(choice) if choice and choice.kind == "attackers" else ()


class Trials:
    """Tries a window's actions, within a budget that keeps a crowded table quick."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._left = _MOST_TRIALS

    def can_bring_about(self, option: Option, goal: Callable[[Game], bool]) -> bool:
        """Whether some way of making an action's choices meets a goal. Once the budget is spent, any action may."""
        depth = len(self.game.state.attacks)
        waiting = [(self.game, option)]
        while waiting and self._left:
            self._left -= 1
            start, choice = waiting.pop()
            trial = after(start, [choice])
            while (asked := trial.decision) and (
                asked.kind == "pay" or (asked.kind == "action" and len(trial.state.attacks) > depth)
            ):
                trial.advance(asked.options[0])
            if asked and asked.kind != "action":
                waiting += [(trial, option) for option in reversed(_worth_trying(trial.state, asked))]
            elif goal(trial) if asked else trial.outcome and trial.outcome.won:
                return True
        return bool(waiting)


def _worth_trying(s: State, decision: Decision) -> Sequence[Option]:
    """One of each set of like targets, and those that are fighting or questing first."""
    if decision.kind != "target" or not s.resolving:
        return decision.options
    involved = {card for attack in s.attacks for card in (attack.enemy, *attack.characters)} or set(s.committed)
    ability = s.resolving[-1].ability
    discards = any(isinstance(cost, Discard) for cost in ability.costs)
    boosts = all(isinstance(effect, Gets) for effect in ability.effects)
    alike: dict[object, Option] = {}
    for option in sorted(decision.options, key=lambda option: option.card not in involved):
        card, zone = option.card, s.zone[option.card]
        any_will_do = (discards and zone == z.HAND) or (boosts and zone == z.TABLE)
        face = None if any_will_do else (s.printed[card], s.holder[card], s.damage[card], s.progress[card])
        alike.setdefault((option.verb, zone, card in involved, face), option)
    return list(alike.values())


def blow(game: Game) -> tuple[int, bool]:
    """The damage that the attack under way would deal now, and whether it would kill a card that it may hit."""
    s = game.state
    attack = attack_under_way(s) if s.attacks else None
    if attack is None:
        return 0, False
    strength, defense = attack_totals(s, attack)
    hit = (attack.characters or exposed(s, attack.player)) if attack.by_enemy else (attack.enemy,)
    return max(strength - defense, 0), any(_life(s, card) <= strength - defense for card in hit)


def supposing(game: Game, characters: Sequence[int], enemy: int = NO_CARD) -> Game:
    """A game only to be read: these have joined the attack under way, or have begun one on `enemy`."""
    trial = game.copy()
    s = trial.state
    assert s.decision is not None
    if enemy != NO_CARD:
        s.attacks += (Attack(enemy, s.decision.player, False),)
    attack = s.attacks[-1]
    if not (attack.by_enemy and allowed(s, SLIPPING_PAST, attack.enemy)):
        join_attack(s, tuple(characters))
    s.decision, s.step = None, "6.4.1" if attack.by_enemy else "6.8.1"
    return trial


def fight(game: Game) -> AttackView:
    """The attack under way."""
    attack = game.state.attacks[-1]
    return AttackView(*attack, *attack_totals(game.state, attack))


def left_open(game: Game) -> list[int]:
    """Who could be given the damage if the enemy's attack went undefended."""
    return exposed(game.state, game.state.attacks[-1].player)


def _life(s: State, card: int) -> int:
    return value(s, HIT_POINTS, card) - s.damage[card]


def is_fatal_undefended(game: Game) -> bool:
    """Whether declining to defend leaves an attack that nobody who could take it would survive."""
    decision, s = game.decision, game.state
    if decision is None or decision.kind != "defend" or decision.picked:
        return False
    if any(_life(s, card) > blow(supposing(game, ()))[0] for card in left_open(game)):
        return False
    # While a Sentinel may still step in, the question is left to that player.
    trial = game.copy()
    while not trial.choose(DONE) and (turn := trial.decision) and turn.kind == "defend":
        if picks(turn):
            return False
    return True


def order_matters(game: Game) -> bool:
    """Tries every order, in worlds where the hidden cards are dealt again, and compares what comes of each."""
    decision = game.decision
    assert decision is not None
    effects = decision.options
    if len({(game.info(effect.card).code, effect.number) for effect in effects}) == 1:
        orders = [effects, effects[::-1]]
    elif len(effects) <= _MOST_ORDERED:
        orders = list(permutations(effects))
    else:
        orders = [turn[first:] + turn[:first] for turn in (effects, effects[::-1]) for first in range(len(effects))]
    for seed in range(_WORLDS):
        world = game.sample(decision.player, seed)
        first = _result(world, orders[0])
        if any(_result(world, order) != first for order in orders[1:]):
            return True
    return False


def _result(game: Game, order: Sequence[Option]) -> object:
    game, left = game.copy(), list(order)
    while (decision := game.decision) and left:
        ordered = [effect for effect in left if decision.kind == "order" and effect in decision.options]
        if ordered:
            left.remove(ordered[0])
            game.advance(ordered[0])
        else:
            break
    view = game.view(decision.player if decision else 0)
    asked = decision and decision._replace(options=tuple(sorted(decision.options)))
    return view.cards, [player.threat for player in view.players], view.step, view.outcome, asked
