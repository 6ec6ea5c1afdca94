"""One player's reading of the table at one decision. It looks only at what that player may know."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import get_args

from game.bots.enemies import enemy_worth, is_dreadful, mischief, punishes_overflow, staged_harm, strongest_first
from game.bots.printed import profile
from game.bots.skirmish import CANNOT_DEFEND, NO_ATTACK, Fighter, Foe, forecast
from game.bots.stakes import Stakes, needed
from game.bots.unseen import ambush, known_top
from game.bots.weights import RUIN, W
from game.engine import queries as q
from game.engine import zones as z
from game.engine.context import NO_BINDINGS, NO_EVENT, Context
from game.engine.decisions import NO_CARD
from game.engine.definitions import CardDef
from game.engine.dsl.filters import Named
from game.engine.facts import THREAT_LIMIT
from game.engine.goals import Aim, Goal
from game.engine.nodes import Ability
from game.engine.rules.combat import has_attacked
from game.engine.rules.encounter import foreseen_engagements, staging_enemies
from game.engine.rules.enemy_attack import exposed
from game.engine.rules.payment import budget
from game.engine.rules.quest import cards_to_stage
from game.engine.state import State

USUAL_THREAT, LATE_THREAT = 30, 35
_NO_ABILITY = Ability()
_LAST_THREAT_TO_LINGER_AT = 42
_FIGHTING_MODIFIERS = {q.ATTACK.name, q.DEFENSE.name, q.HIT_POINTS.name, q.ATTACKING.cannot, q.DEFENDING.cannot}
_BEFORE_STAGING = ("0", "1", "2", "7", "3.1", "3.2")


class Reading:
    def __init__(self, s: State, me: int, foreseen: dict[int, int] | None = None) -> None:
        """`foreseen` is a plan of who will engage whom, in place of the engagement checks' own."""
        self.s = s
        self.me = me
        self._fighters: dict[int, Fighter] = {}
        self._heroes: dict[int, tuple[Fighter, ...]] = {}
        self._enemies: dict[int, list[int]] = {}
        self._foes: dict[tuple[int, int], Foe] = {}
        self._fights: dict[int, list[tuple[float, tuple[Foe, ...]]]] = {}
        self._prospects: dict[int, float] = {}
        self._keeping: dict[int, float] = {}
        self._aims = _idle_aims(s.setup.goals).copy()
        self._foreseen = foreseen
        self._has_wards = "protect" not in self._aims
        self._as_printed = _FIGHTING_MODIFIERS.isdisjoint(s.index)

    # The scenario's goals

    def aimed_at(self, aim: Aim) -> list[int]:
        """The cards that the goals of one kind name now. A goal without cards names the stage."""
        if aim not in self._aims:
            s = self.s
            found: list[int] = []
            for goal in s.setup.goals:
                if goal.aim == aim:
                    for stage in s.pile(z.QUEST):
                        ctx = self.context(stage)
                        if goal.when is None or goal.when.holds(s, ctx):
                            found += goal.cards.select(s, ctx) if goal.cards else [stage]
            self._aims[aim] = found
        return self._aims[aim]

    def context(self, card: int, ability: Ability = _NO_ABILITY, host: int = NO_CARD) -> Context:
        """As if I used an ability of that card."""
        return Context(ability, 0, card, self.s.incarnation[card], self.me, host, NO_EVENT, NO_BINDINGS)

    def quarries(self) -> list[str]:
        """The names of the enemies that must be slain, wherever they are."""
        goals = [goal.cards for goal in self.s.setup.goals if goal.aim == "slay" and goal.cards]
        return [node.name for cards in goals for node in cards.walk() if isinstance(node, Named)]

    def guards(self, card: int) -> bool:
        return any([self.s.host[objective] == card for objective in self.s.pile(z.GUARDED)])

    def freeing(self, card: int) -> float:
        """What it is worth to free the objective that a card guards. That grows as the stage nears its end."""
        if not self.guards(card):
            return 0.0
        return W.guard + W.last_guard * 0.85 ** sum([self.points_left(stage) for stage in self.s.pile(z.QUEST)])

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self)

    @cached_property
    def margin(self) -> int:
        """Of the willpower now committed over the threat now in staging."""
        return q.committed_willpower(self.s) - q.staging_threat(self.s)

    @cached_property
    def willpower_need(self) -> float:
        """What a point of willpower is worth beyond the usual, while the party has too little for the staging area."""
        s = self.s
        will = sum([q.value(s, q.WILLPOWER, card) for card in s.cards_in(z.TABLE)])
        short = W.enough_willpower - (will - q.staging_threat(s)) / len(s.order)
        return W.need * max(-1.0, min(6.0, short))

    @property
    def allies_are_rationed(self) -> bool:
        return q.PLAYING_ALLIES.cannot in self.s.index

    def lingering(self) -> bool:
        return bool(self.aimed_at("linger")) and max(self.threats()) <= _LAST_THREAT_TO_LINGER_AT

    def threats(self) -> list[int]:
        return [self.s.threat[player] for player in self.s.order]

    def points_left(self, card: int) -> int:
        return max(0, q.value(self.s, q.QUEST_POINTS, card) - self.s.progress[card])

    def stalled(self) -> bool:
        """Whether progress can do no more for the stage."""
        return not any([self.points_left(stage) for stage in self.s.pile(z.QUEST)])

    # Characters and enemies

    def fighter(self, card: int) -> Fighter:
        return self._fighters.get(card) or self._fighter(card)

    def _fighter(self, card: int) -> Fighter:
        s = self.s
        fighter = printed_fighter(s.printed[card], s.damage[card])
        if not self._as_printed:
            fighter = Fighter(
                0 if q.forbidden(s, q.ATTACKING, card) else q.value(s, q.ATTACK, card),
                CANNOT_DEFEND if q.forbidden(s, q.DEFENDING, card) else q.value(s, q.DEFENSE, card),
                max(1, q.value(s, q.HIT_POINTS, card) - s.damage[card]),
                fighter.worth,
                fighter.frailty,
            )
        if self._has_wards and card in self.aimed_at("protect"):
            fighter = fighter._replace(worth=RUIN, frailty=5.5 if card in self.aimed_at("heal") else 2.0)
        self._fighters[card] = fighter
        return fighter

    def heroes(self, player: int) -> tuple[Fighter, ...]:
        """Or whoever takes a player's undefended attacks in their place."""
        if player not in self._heroes:
            self._heroes[player] = self._party(exposed(self.s, player))
        return self._heroes[player]

    def ready(self, player: int) -> list[int]:
        return self.s.ready(player)

    def foe(self, card: int, player: int) -> Foe:
        if (card, player) not in self._foes:
            self._foes[card, player] = self._foe(card, player)
        return self._foes[card, player]

    def _foe(self, card: int, player: int) -> Foe:
        s = self.s
        attack = q.value(s, q.ATTACK, card)
        health = max(1, q.value(s, q.HIT_POINTS, card) - s.damage[card])
        worth = enemy_worth(attack, health)
        if card in self.aimed_at("slay"):
            worth += W.quarry * (1 + 2 * s.printed[card].keywords["Regenerate"])  # half measures are wasted on it
            worth += W.last_quarry * self.stalled()
        worth += mischief(s.printed[card], s.zone[card] == z.STAGING)
        worth += self.freeing(card) if s.pile(z.GUARDED) else 0.0
        if q.forbidden(s, q.ATTACKING, card):
            worth -= enemy_worth(attack, 0) - W.enemy
        overflow = W.overflow * self.threat_rate(player) if punishes_overflow(s.printed[card]) else 0.0
        spent = has_attacked(s, card, player) in s.tallies or q.forbidden(s, q.ATTACKING, card, player)
        return Foe(NO_ATTACK if spent else attack, q.value(s, q.DEFENSE, card), health, worth, overflow)

    def foreseen(self) -> dict[int, int]:
        """Which player each enemy in staging will engage this round, as things stand."""
        if self._foreseen is None:
            s = self.s
            over = s.phase == "combat" or s.step == "5.3" or not s.pile(z.STAGING)
            self._foreseen = {} if over else foreseen_engagements(s)
        return self._foreseen

    def enemies(self, player: int) -> list[int]:
        """Those that a player will fight this round."""
        if player not in self._enemies:
            coming = [enemy for enemy, target in self.foreseen().items() if target == player]
            self._enemies[player] = [*q.foes_of(self.s, player), *coming]
        return self._enemies[player]

    def foes(self, player: int, enemies: Iterable[int] | None = None) -> tuple[Foe, ...]:
        cards = self.enemies(player) if enemies is None else enemies
        return strongest_first([self.foe(card, player) for card in cards])

    def fight(self, player: int, foes: tuple[Foe, ...], ready: Iterable[int]) -> float:
        return forecast(foes, self._party(ready), self.heroes(player)) if foes else 0.0

    def _party(self, cards: Iterable[int]) -> tuple[Fighter, ...]:
        known = self._fighters
        return tuple([known.get(card) or self._fighter(card) for card in cards])

    def possible_fights(self, player: int) -> list[tuple[float, tuple[Foe, ...]]]:
        """The enemies that a player may have to fight this round, each set with its chance."""
        if player not in self._fights:
            self._fights[player] = self._possible_fights(player)
        return self._fights[player]

    def _possible_fights(self, player: int) -> list[tuple[float, tuple[Foe, ...]]]:
        s, foes = self.s, self.foes(player)
        if not s.step.startswith(_BEFORE_STAGING) or q.forbidden(s, q.MAKING_ENGAGEMENT_CHECKS, q.WHOLE_TABLE):
            return [(1.0, foes)]
        reveals = cards_to_stage(s)
        seen = known_top(s, self.me, reveals)
        for card in seen:
            if s.printed[card].type == "enemy" and s.printed[card].numbers["engagement_cost"] <= s.threat[player]:
                foes = strongest_first([*foes, self.foe(card, player)])
        chance, attack, defense, health = ambush(s.setup.library, s.setup.scenario, s.threat[player])
        chance = min(0.95, W.ambush * chance * (reveals - len(seen)) / len(s.order))
        stranger = Foe(attack, defense, health, enemy_worth(attack, health))
        return [(1 - chance, foes), (chance, strongest_first([*foes, stranger]))] if chance else [(1.0, foes)]

    def prospects(self, player: int, ready: Sequence[int]) -> float:
        """How this round's combat looks for a player with those characters."""
        total, party = 0.0, None
        for chance, foes in self.possible_fights(player):
            if foes:
                party = party or self._party(ready)
                total += chance * forecast(foes, party, self.heroes(player))
        return total

    def help_of(self, card: int, player: int) -> float:
        """What a character's being ready adds to a player's prospects."""
        if not self.enemies(player):  # a rough figure will do for enemies that may never come
            fighter = self.fighter(card)
            return W.watch * (fighter.attack + max(0, fighter.defense)) * self.s.step.startswith(_BEFORE_STAGING)
        ready = self.s.ready(player)
        if player not in self._prospects:
            self._prospects[player] = self.prospects(player, ready)
        if card not in ready:
            return self.prospects(player, [*ready, card]) - self._prospects[player]
        ready.remove(card)
        return self._prospects[player] - self.prospects(player, ready)

    def waiting_cost(self, enemy: int) -> float:
        """Of an enemy that stays in staging."""
        s = self.s
        foe = self.foe(enemy, self.me)
        cost = (
            W.staged_threat * q.value(s, q.THREAT, enemy)
            + W.postponed * foe.worth
            + W.sniping * staged_harm(s.printed[enemy])
        )
        cost += self.freeing(enemy)
        return cost + (foe.worth + W.quarry if enemy in self.aimed_at("slay") and self.stalled() else 0.0)

    # Threat, cards and resources

    def threat_rate(self, player: int) -> float:
        """What the next point of threat costs."""
        s = self.s
        threat = s.threat[player]
        rate = W.threat + W.rising_threat * (threat - USUAL_THREAT) + W.late_threat * max(0, threat - LATE_THREAT)
        for enemy in staging_enemies(s):
            if 0 < s.printed[enemy].numbers["engagement_cost"] - threat <= 5 and is_dreadful(s.printed[enemy]):
                return rate + W.looming
        return rate

    def threat_cost(self, player: int, amount: int) -> float:
        threat = self.s.threat[player]
        if threat + amount >= THREAT_LIMIT:
            return RUIN
        return max(amount, -threat) * self.threat_rate(player) + (
            RUIN / 2 if threat + amount + 1 == THREAT_LIMIT else 0
        )

    def hand(self, player: int) -> tuple[int, ...]:
        """A player's hand, if I may see it."""
        return self.s.pile(z.HAND, player) if player == self.me or self.s.setup.options.open_hands else ()

    def is_in_play(self, unique: CardDef) -> bool:
        s = self.s
        return unique.unique and unique.name in [s.printed[c].name for c in s.cards_in(z.TABLE) + s.pile(z.ATTACHED)]

    def keeping(self, card: int) -> float:
        """What a card in my hand is worth there."""
        if card not in self._keeping:
            self._keeping[card] = self._worth_in_hand(card)
        return self._keeping[card]

    def _worth_in_hand(self, card: int) -> float:
        s = self.s
        printed = s.printed[card]
        if budget(s, self.me, printed.sphere) < 0:
            return 0.05
        hand = s.pile(z.HAND, self.me)
        liking = profile(printed)
        twin_in_hand = printed.unique and any([s.printed[other] is printed for other in hand if other < card])
        if not liking.fleeting and (twin_in_hand or self.is_in_play(printed)):
            return 0.1
        if need := needed(self, printed):
            return need
        bargain = min(3.0, max(0.0, liking.worth - 0.6 * printed.numbers["cost"]))
        if printed.type == "ally" and self.allies_are_rationed:
            return W.held_card * W.rationed * liking.worth / len(s.order)
        return W.held_card * (0.5 + 0.5 * bargain) * min(1.0, W.full_hand / max(1, len(hand)))

    def resource_price(self, player: int, sphere: str | None) -> float:
        """A resource is cheap when the hand has nothing to spend it on."""
        s = self.s
        cards = [s.printed[card] for card in self.hand(player)]
        wanted = [c.numbers["cost"] for c in cards if c.type != "event" and c.sphere in (sphere, "neutral")]
        return W.resource if sum(wanted) >= budget(s, player, sphere) else W.spare_resource


@cache
def printed_fighter(card: CardDef, damage: int) -> Fighter:
    liking, numbers = profile(card), card.numbers
    worth, frailty = (0.3 if liking.fleeting else liking.worth), 0.0
    if card.type == "hero":
        worth, frailty = W.hero + 0.5 * liking.worth, (0.6 if liking.thrives_on_wounds else 1.0)
    return Fighter(numbers["attack"], numbers["defense"], max(1, numbers["hit_points"] - damage), worth, frailty)


@cache
def _idle_aims(goals: tuple[Goal, ...]) -> dict[Aim, list[int]]:
    """The aims that none of these goals has, and that so name no cards."""
    return {aim: [] for aim in get_args(Aim) if all(goal.aim != aim for goal in goals)}
