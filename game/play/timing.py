"""Whether an action is worth stopping for in this window. docs/stops.md gives the same rules as a table.

Only windows that may be an action's last good chance are named: a prompt offers the actions of the window before it
whether or not they are timely.
"""

from collections.abc import Callable
from functools import cached_property, partial

from game.engine import events as ev
from game.engine import queries as q
from game.engine import zones as z
from game.engine.decisions import NO_CARD, PASS, Decision, Option
from game.engine.definitions import TRAVEL
from game.engine.dsl import Commits
from game.engine.dsl.abilities import Action, CombatAction, RefreshAction, Response
from game.engine.dsl.effects.escape import escape_test_under_way
from game.engine.facts import THREAT_LIMIT
from game.engine.game import Game
from game.engine.nodes import Ability
from game.engine.rules.attacks import attack_totals, attack_under_way
from game.engine.rules.combat import enemy_refusal, target_refusal
from game.engine.rules.player_attack import able_attackers, attacked_by
from game.play.lookahead import Trials, blow, supposing
from game.play.offers import outlasts_phase
from game.play.purposes import Purpose, comes_back, is_fleeting, is_rationed_supply, purposes

_NEAR_ELIMINATION = THREAT_LIMIT - 5
_BETWEEN_ATTACKS = ("6.2", "6.4.3", "6.8.3")
_FIGHTING = Purpose.MUSTER | Purpose.READY | Purpose.STRIKE
_RESCUING = Purpose.HEAL | Purpose.CALM | Purpose.MUSTER | Purpose.STRIKE | Purpose.FORESTALL
_PREPARING = Purpose.MUSTER | Purpose.READY | Purpose.HEAL | Purpose.SCOUT | Purpose.SETTING_OUT
_KEEPS = Purpose.SUPPLY | Purpose.SCOUT | Purpose.HEAL | Purpose.STRIKE | Purpose.QUEST


class Window:
    """One player's turn in an action window."""

    def __init__(self, game: Game, decision: Decision) -> None:
        self.game, self.state, self.decision = game, game.state, decision

    def most_urgent(self) -> Option | None:
        """A timely action: if there is one that this phase's end would spoil, such a one."""
        unlike = {self._likeness(option): option for option in self.decision.options if option != PASS}
        return next(filter(self._is_timely, sorted(unlike.values(), key=partial(outlasts_phase, self.game))), None)

    def can_supply(self, player: int) -> bool:
        """Whether an action here can give another player a resource, or a card while they have some to spend."""
        now = _means(self.game, player)
        abilities = {option: ability for option in self.decision.options if (ability := self.game.ability(option))}
        supplies = [option for option, ability in abilities.items() if Purpose.SUPPLY in purposes(ability)]
        return any(self._can(option, lambda then: _means(then, player) > now) for option in supplies)

    def _likeness(self, option: Option) -> object:
        """Copies of a card, in one hand or on like characters, are timely or not together."""
        s = self.state
        bearer = option.card if s.host[option.card] == NO_CARD else s.host[option.card]
        involved = bearer in s.committed or any(bearer in attack.characters for attack in s.attacks)
        return s.printed[option.card], option.number, s.printed[bearer], s.damage[bearer], s.exhausted[bearer], involved

    def _is_timely(self, option: Option) -> bool:
        ability = self.game.ability(option)
        assert ability is not None
        purpose, lasting = purposes(ability), not is_fleeting(ability)
        if Purpose.UNKNOWN in purpose or self._is_own_moment(option, ability):
            return True
        if escape_test_under_way(self.state):
            return bool(purpose & (Purpose.QUEST | Purpose.COMBAT_NUMBERS)) and self._raises(option, _test_strength)
        if self.state.phase == "planning":
            fit = purpose & (Purpose.SUPPLY | Purpose.READY | Purpose.CLAIM) or (lasting and option.verb == "play")
            return self.decision.kind == "planning" and bool(fit)
        if purpose & _RESCUING and self._disaster_ahead and self._can(option, lambda then: not _disaster_ahead(then)):
            return True
        if self.state.phase == "combat" and self.state.step in _BETWEEN_ATTACKS and not self.attack_to_come:
            if self._can_wait_for_refresh(option, ability):
                return self._can(option, self._has_new_timely_move)
            return self._before_refresh(option, purpose, lasting and comes_back(ability) and option.verb == "use")
        if self.state.step == "7.4" and self._can_wait_for_refresh(option, ability):
            return True
        return self._at_step(option, purpose)

    def _is_own_moment(self, option: Option, ability: Ability) -> bool:
        """A Refresh Action has one window; an encounter card's Combat Action may need a hero who is about to fight."""
        if isinstance(ability, CombatAction) and not self.state.printed[option.card].is_player_card:
            return self.state.step == "6.2"
        return isinstance(ability, RefreshAction)

    def _can_wait_for_refresh(self, option: Option, ability: Ability) -> bool:
        """A use that readying does not renew lasts to the round's last window. In company, its player may not."""
        return len(self.state.order) == 1 and option.verb == "use" and is_rationed_supply(ability)

    def _at_step(self, option: Option, purpose: Purpose) -> bool:
        match self.state.step:
            case "3.1":
                return bool(purpose & _PREPARING)
            case "3.2":
                return Purpose.STAGING in purpose
            case "3.3":
                sways = purpose & (Purpose.QUEST | Purpose.MUSTER | Purpose.STRIKE | Purpose.FORESTALL)
                return Purpose.CLAIM in purpose or (bool(sways) and self._raises(option, _quest_outlook))
            case "3.4":
                return self._claim_advances(purpose) or (Purpose.READY in purpose and self._travel_has_a_cost)
            case "5.2":
                spares = purpose & (Purpose.CALM | Purpose.MUSTER | Purpose.STRIKE)
                return bool(spares and self.game.will_engage()) and self._raises(option, _enemies_kept_off)
            case "5.3":  # the top encounter card is about to become a shadow card
                return Purpose.SCOUT in purpose and bool(q.all_foes(self.state)) and self.game.options.shadows
            case "6.2" | "6.4.3" | "6.8.3":
                return Purpose.FORESTALL in purpose and self.state.phase == "combat"
            case "6.4b":
                return bool(purpose & (_FIGHTING | Purpose.GUARD))
            case "6.4.2":
                return self._softens_the_blow(option, purpose)
            case "6.8.2":
                return Purpose.COMBAT_NUMBERS in purpose and self._hardens_the_blow(option)
        return False

    def _before_refresh(self, option: Option, purpose: Purpose, unused_this_round: bool) -> bool:
        """No enemy is left to attack, so this may be the round's last window before all is readied."""
        s = self.state
        enemies, near_elimination = q.all_foes(s), max(s.threat[player] for player in s.order) >= _NEAR_ELIMINATION
        return (
            bool(Purpose.STRIKE in purpose and enemies)
            or bool(Purpose.MUSTER in purpose and enemies and self._can(option, self._changes_the_fight))
            or (Purpose.MUSTER in purpose and near_elimination and self._raises(option, _calm))
            or (Purpose.READY in purpose and any(attacked_by(p, e) not in s.tallies for p in s.order for e in enemies))
            or bool(purpose & _KEEPS and unused_this_round)
            or (Purpose.CALM in purpose and near_elimination)
            or (Purpose.READY in purpose and self._can(option, self._has_new_move))
            or self._claim_advances(purpose)
        )

    def _changes_the_fight(self, then: Game) -> bool:
        """Whether a newcomer does something to the encounter cards as it enters, or could in an attack."""
        s = then.state
        if _opposition(then) != _opposition(self.game):
            return True
        attacks = [(p, enemy) for p in s.order for enemy in q.all_foes(s) if target_refusal(s, enemy, p) is None]
        if len(s.order) > 1 or _may_add_strength(then):
            return bool(attacks)
        return any(blow(supposing(then, able_attackers(s, p, enemy, p), enemy))[0] for p, enemy in attacks)

    def _has_new_timely_move(self, then: Game) -> bool:
        if (decision := then.decision) is None:
            return False
        new = tuple(option for option in decision.options if option not in self.decision.options)
        return Window(then, decision._replace(options=new)).most_urgent() is not None

    def _softens_the_blow(self, option: Option, purpose: Purpose) -> bool:
        damage, lethal = blow(self.game)
        if damage and Purpose.COMBAT_NUMBERS in purpose and self._can(option, lambda then: blow(then)[0] < damage):
            return True
        saves = purpose & (_RESCUING | Purpose.COMBAT_NUMBERS)
        return lethal and bool(saves) and self._can(option, lambda then: not blow(then)[1])

    def _hardens_the_blow(self, option: Option) -> bool:
        """More damage may take several small boosts, so any rise in strength counts."""
        return not blow(self.game)[1] and self._raises(option, _edge)

    def _claim_advances(self, purpose: Purpose) -> bool:
        s = self.state
        done = (s.progress[stage] >= q.value(s, q.QUEST_POINTS, stage) for stage in s.pile(z.QUEST))
        return Purpose.CLAIM in purpose and any(done)

    def _has_new_move(self, then: Game) -> bool:
        decision = then.decision
        if decision is None or decision.kind != "action":
            return False
        readied = [o for o in decision.options if o.verb == "use" and self.state.exhausted[o.card]]
        abilities = [then.ability(option) for option in readied if option not in self.decision.options]
        return any(ability and not is_fleeting(ability) for ability in abilities)

    def _raises(self, option: Option, measure: Callable[[Game], int]) -> bool:
        now = measure(self.game)
        return self._can(option, lambda then: measure(then) > now)

    def _can(self, option: Option, goal: Callable[[Game], bool]) -> bool:
        return self._trials.can_bring_about(option, goal)

    @cached_property
    def _trials(self) -> Trials:
        """With the hidden cards dealt again, so that a stop never tells of one."""
        return Trials(self.game.sample(self.decision.player, 0))

    @cached_property
    def _disaster_ahead(self) -> bool:
        return self.state.step in ("3.3", "5.2", "7.4") and _disaster_ahead(self.game)

    @property
    def attack_to_come(self) -> bool:
        s = self.state
        return any(enemy_refusal(s, enemy, player) is None for player in s.order for enemy in q.foes_of(s, player))

    @property
    def _travel_has_a_cost(self) -> bool:
        s = self.state
        return not s.pile(z.ACTIVE) and any(TRAVEL in s.printed[card].by_heading for card in s.pile(z.STAGING))


def _means(game: Game, player: int) -> int:
    """Grows with either cards or resources, and is nothing without both."""
    s = game.state
    return len(s.pile(z.HAND, player)) * sum(s.resources[card] for card in s.pile(z.TABLE, player))


def _opposition(game: Game) -> set[tuple[int, int, int]]:
    s = game.state
    cards = (*s.cards_in(z.ENGAGED), *s.pile(z.STAGING), *s.pile(z.ACTIVE), *s.pile(z.QUEST))
    return {(card, s.zone[card], s.damage[card]) for card in cards}


def _may_add_strength(game: Game) -> bool:
    """Whether a lone player has any card that could make more of an attack than its attackers' numbers."""
    s = game.state
    cards = (*s.pile(z.HAND, s.order[0]), *s.cards_in(z.TABLE), *s.pile(z.ATTACHED))
    at_hand = [s.printed[card] for card in cards if s.zone[card] != z.HAND or s.printed[card].type == "event"]
    return any(
        purposes(ability) & (_FIGHTING | Purpose.COMBAT_NUMBERS)
        for card in at_hand
        for ability in card.abilities
        if isinstance(ability, Action) or (isinstance(ability, Response) and not isinstance(ability.trigger, Commits))
    )


def _calm(game: Game) -> int:
    return -sum(game.state.threat)


def _quest_outlook(game: Game) -> int:
    s = game.state
    return q.committed_willpower(s) - q.staging_threat(s) + sum(s.progress)


def _test_strength(game: Game) -> int:
    found = escape_test_under_way(game.state)
    return found[0].strength(game.state, found[1]) if found else 0


def _enemies_kept_off(game: Game) -> int:
    return -len(game.will_engage()) - len(game.state.cards_in(z.ENGAGED))


def _edge(game: Game) -> int:
    s = game.state
    attack = attack_under_way(s) if s.attacks else None
    strength, defense = attack_totals(s, attack) if attack else (0, 0)
    return strength - defense


def _disaster_ahead(game: Game) -> bool:
    """Whether passing this window loses a hero or a player, before anything hidden comes into it."""
    trial, step = game.copy(), game.state.step
    while trial.decision and trial.decision.kind == "action" and trial.state.step == step:
        for event, then in trial.watch(PASS):
            if then.revelations != game.revelations:
                return False
            if event.kind == ev.ELIMINATED or (event.kind == ev.DESTROYED and then.info(event.card).type == "hero"):
                return True
    return False
