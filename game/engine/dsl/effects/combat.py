"""Effects on attacks."""

from dataclasses import dataclass

from game.engine import aspects as a
from game.engine import events
from game.engine import zones as z
from game.engine.announcing import announce
from game.engine.context import ATTACK_END, Context
from game.engine.decisions import Decision, Option
from game.engine.dsl.effects.base import OnCards
from game.engine.dsl.effects.tokens import Tokens
from game.engine.dsl.modifiers import Gets, immune
from game.engine.machine import ask, step, then
from game.engine.nodes import Cards, Effect, Players
from game.engine.queries import ATTACK, ATTACKING, forbidden
from game.engine.rules.attacks import close_attack
from game.engine.rules.enemy_attack import deal_shadow, extra_enemy_attack
from game.engine.rules.moving import move, withdraw
from game.engine.rules.player_attack import fight_refusal, player_attack, reach_refusal
from game.engine.state import State
from game.engine.wording import Wording


class DealShadows(Tokens):
    words, unit = "deal {cards} {amount}", "more shadow card"
    changes = a.aspects(a.COMBAT, a.ENCOUNTER_DECK)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        for _ in range(self.count(s, ctx)):
            deal_shadow(s, card, ctx.source)


class RemoveFromCombat(OnCards):
    """An attack that is left with no defender is undefended."""

    words = "take {cards} out of the fight, leaving the attack undefended"
    reads = changes = a.aspects(a.COMBAT)

    def apply(self, s: State, ctx: Context, card: int) -> None:
        withdraw(s, card)
        announce(s, events.REMOVED_FROM_COMBAT, card, s.controller[card], cause=ctx.source)


@dataclass(eq=False)
class AttacksPlayer(OnCards):
    """An extra attack. An enemy that is out of play comes in to make it, without engaging."""

    player: Players
    changes = a.aspects(a.COMBAT)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return any(not forbidden(s, ATTACKING, card, player) for player in self.player.select(s, ctx)[:1])

    def apply(self, s: State, ctx: Context, card: int) -> None:
        player = self.player.select(s, ctx)[0]
        if not s.in_play(card):
            move(s, card, z.ATTACKING, player, cause=ctx.source)
        then(s, (extra_enemy_attack, card, player))

    def describe(self, w: Wording) -> str:
        return f"{self.cards.describe(w)} makes an attack of its own on {self.player.describe(w)}"


class AttackTheirPlayers(OnCards):
    """An extra attack by each of some engaged enemies, in player order."""

    changes = a.aspects(a.COMBAT)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return s.zone[card] == z.ENGAGED and not forbidden(s, ATTACKING, card, s.holder[card])

    def run(self, s: State, ctx: Context) -> None:
        then(s, *[(next_extra_attack, player, tuple(self.targets(s, ctx))) for player in s.order])

    def describe(self, w: Wording) -> str:
        return f"{self.cards.describe(w)} attacks at once"


@step
def next_extra_attack(s: State, player: int, enemies: tuple[int, ...]) -> None:
    options = tuple([Option("pick", enemy) for enemy in s.pile(z.ENGAGED, player) if enemy in enemies])
    if len(options) > 1:
        ask(s, Decision(player, "enemy", options), (_face_extra_attack, player, enemies))
    elif options:
        _face_extra_attack(s, options[0], player, enemies)


def _face_extra_attack(s: State, option: Option, player: int, enemies: tuple[int, ...]) -> None:
    rest = tuple([enemy for enemy in enemies if enemy != option.card])
    then(s, (extra_enemy_attack, option.card, player), (next_extra_attack, player, rest))


class AttacksAgain(Effect):
    """Of a shadow effect. The second attack waits until all that lasts for the first has lapsed."""

    changes = a.aspects(a.COMBAT)

    def run(self, s: State, ctx: Context) -> None:
        end = max(place for place, frame in enumerate(s.stack) if frame[0] is close_attack)
        s.stack.insert(end, (extra_enemy_attack, s.attacks[-1].enemy, s.attacks[-1].player))

    def describe(self, w: Wording) -> str:
        return "when this attack is over, the attacker makes another, with a new shadow card"


@dataclass(eq=False)
class AttackAtOnce(OnCards):
    """An extra attack on `cards`, which nobody joins."""

    by: Cards
    changes = a.aspects(a.COMBAT, a.DAMAGE)

    def targets(self, s: State, ctx: Context) -> list[int]:
        # An attack is not a card effect, so immunity does not turn it aside.
        return [enemy for enemy in self.cards.select(s, ctx) if self.affects(s, ctx, enemy)]

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return any(reach_refusal(s, attacker, card) is None for attacker in self.by.select(s, ctx))

    def apply(self, s: State, ctx: Context, card: int) -> None:
        player_attack(s, ctx.you, card, tuple(self.by.select(s, ctx)))

    def describe(self, w: Wording) -> str:
        return f"{self.by.describe(w)} attacks {self.cards.describe(w)} within its reach, alone and at once"


@dataclass(eq=False)
class ShootIntoStaging(AttackAtOnce):
    """The card chooses the enemy and lends the reach, so immunity does turn it aside."""

    bonus: int

    def __post_init__(self) -> None:
        self.aim = Gets(self.by, ATTACK, self.bonus, until=ATTACK_END)

    def affects(self, s: State, ctx: Context, card: int) -> bool:
        return not immune(s, ctx, card) and any(not fight_refusal(s, by, card) for by in self.by.select(s, ctx))

    def apply(self, s: State, ctx: Context, card: int) -> None:
        super().apply(s, ctx, card)
        self.aim.run(s, ctx)

    def describe(self, w: Wording) -> str:
        return f"{self.by.describe(w)} attacks {self.cards.describe(w)}, alone and at once, with +{self.bonus} [attack]"
