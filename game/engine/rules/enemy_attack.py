"""6.4. An enemy's attack: defender, shadow cards, damage."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import PHASE_END, Attack
from game.engine.decisions import DONE, NO_CARD, Decision, Option, picks
from game.engine.definitions import SHADOW as SHADOW_EFFECT
from game.engine.events import Event
from game.engine.machine import ask, step, then
from game.engine.queries import (
    ATTACKING,
    DEFENDING,
    DEFENDING_READY,
    DEFENDING_TOGETHER,
    LOOMING,
    SLIPPING_PAST,
    TAKING_UNDEFENDED,
    allowed,
    ban,
    exhaust_refusal,
    foe_refusal,
    forbidden,
    has,
    in_force,
    looms,
)
from game.engine.rules.abilities import use_printed
from game.engine.rules.attacks import attack_totals, attack_under_way, attack_window, close_attack, join_attack
from game.engine.rules.damage import BY_ATTACK, deal_damage
from game.engine.rules.exhaustion import exhaust
from game.engine.rules.impending import unless_cancelled
from game.engine.rules.moving import discard, relocate, show
from game.engine.rules.payment import payers
from game.engine.rules.revealing import top_encounter_card
from game.engine.state import EVERYONE, State, Tally
from game.engine.zones import SHADOW, TABLE


def shadow_kept_for(enemy: int, player: int) -> Tally:
    """Of a looming enemy: one of its shadow cards waits for its attack on that player."""
    return (PHASE_END, "shadow_kept", enemy, player)


def deal_shadow(s: State, enemy: int, cause: int = NO_CARD) -> bool:
    if s.setup.options.shadows and (card := top_encounter_card(s)) != NO_CARD:
        relocate(s, card, SHADOW, host=enemy)
        announce(s, events.SHADOW_DEALT, enemy, s.player_of(enemy), cause=cause)
        return True
    return False


@step
def enemy_attack(s: State, enemy: int, player: int) -> None:
    s.attacks += (Attack(enemy, player, True),)
    then(
        s,
        (attack_window, "6.4b"),
        (declare_defenders, s.players_from(player), ()),
        (attack_window, "6.4.1"),
        (flip_shadow,),
        (attack_window, "6.4.2"),
        (enemy_strikes,),
        (attack_window, "6.4.3"),
        (enemy_attack_ends,),
        (close_attack, s.step),
    )
    s.step = "6.4b"
    announce(s, events.ENEMY_ATTACK_BEGAN, enemy, player)


@step
def extra_enemy_attack(s: State, enemy: int, player: int) -> None:
    """An attack that a card causes has a fresh shadow card, which outside combat goes when the attack ends."""
    if not s.in_play(enemy) or player not in s.order or forbidden(s, ATTACKING, enemy, player):
        return
    discard_used_shadows(s, enemy)
    deal_shadow(s, enemy)
    if looms(s, enemy):
        s.stack.append((discard_used_shadows, enemy))
    then(s, (enemy_attack, enemy, player), *([] if s.phase == "combat" else [(discard_shadows_of, enemy)]))


@step
def discard_used_shadows(s: State, enemy: int) -> None:
    for shadow in s.hosted(SHADOW, enemy):
        if s.face_up[shadow]:
            discard(s, shadow)


@step
def discard_shadows_of(s: State, enemy: int) -> None:
    for shadow in s.hosted(SHADOW, enemy):
        discard(s, shadow)


def defend_refusal(s: State, card: int) -> str | None:
    if reason := exhaust_refusal(s, card, DEFENDING_READY):
        return reason
    if s.controller[card] != s.attacks[-1].player and not has(s, card, "Sentinel"):
        return "Only a Sentinel can defend for another player."
    return ban(s, DEFENDING, card) or foe_refusal(s, card, s.attacks[-1].enemy)


@step
def declare_defenders(s: State, waiting: tuple[int, ...], picked: tuple[int, ...]) -> None:
    """The attacked player first; if they decline, the others' Sentinels."""
    if not (attack := attack_under_way(s)):
        return
    s.step = "6.4.1"
    for place, player in enumerate(waiting):
        able = [card for card in s.ready(player) if card not in picked and defend_refusal(s, card) is None]
        if able or player == attack.player:
            options = (*picks(able), DONE)
            topic = "This attack is undefended, whoever steps in" * allowed(s, SLIPPING_PAST, attack.enemy)
            decision = Decision(player, "defend", options, attack.enemy, picked)
            ask(s, decision, (_pick_defender, waiting[place:], picked), topic)
            return


def _pick_defender(s: State, option: Option, waiting: tuple[int, ...], picked: tuple[int, ...]) -> None:
    attack, player = s.attacks[-1], waiting[0]
    if option.verb == "pick":
        picked += (option.card,)
        if player == attack.player and allowed(s, DEFENDING_TOGETHER, player):
            s.stack.append((declare_defenders, waiting, picked))
            return
    if not picked:
        s.stack.append((declare_defenders, waiting[1:], ()))
    if not allowed(s, SLIPPING_PAST, attack.enemy):
        join_attack(s, picked)
    for card in picked:
        if not allowed(s, DEFENDING_READY, card):
            exhaust(s, card)
        announce(s, events.DEFENDED, card, player, others=(attack.enemy,))


@step
def flip_shadow(s: State) -> None:
    if not (attack := attack_under_way(s)):
        return
    s.step = "6.4.2"
    waiting = [card for card in s.hosted(SHADOW, attack.enemy) if not s.face_up[card]]
    kept = (
        sum([shadow_kept_for(attack.enemy, p) in s.tallies for p in range(len(s.threat))]) if LOOMING in s.index else 0
    )
    if len(waiting) <= kept:
        return
    card = waiting[0]
    s.face_up[card] = 1
    show(s, card, EVERYONE)
    announce(s, events.SHADOW_FLIPPED, card, attack.player, others=(attack.enemy,))
    then(s, (flip_shadow,))
    if SHADOW_EFFECT in s.printed[card].by_heading:
        impending = Event(events.WOULD_RESOLVE_SHADOW, card, attack.player, others=(attack.enemy,))
        unless_cancelled(s, impending, (resolve_shadow, card))


@step
def resolve_shadow(s: State, card: int) -> None:
    if attack := attack_under_way(s):
        then(s, (use_printed, card, SHADOW_EFFECT, attack.player), (shadow_resolved, card))


@step
def shadow_resolved(s: State, card: int) -> None:
    if attack := attack_under_way(s):
        announce(s, events.SHADOW_RESOLVED, attack.enemy, attack.player, others=(card,))


@step
def enemy_strikes(s: State) -> None:
    if not (attack := attack_under_way(s)):
        return
    s.step = "6.4.3"
    strength, defense = attack_totals(s, attack)
    damage = max(0, strength - defense)
    options = picks(attack.characters or exposed(s, attack.player))
    if damage and len(options) > 1:
        topic = f"Which {'defender' if attack.characters else 'hero'} takes {damage} damage?"
        ask(s, Decision(attack.player, "target", options, attack.enemy), (_take_the_blow, damage), topic)
    elif options:
        _take_the_blow(s, options[0], damage)


def exposed(s: State, player: int) -> list[int]:
    """Who can take an undefended attack on a player."""
    marked = s.cards_in(TABLE) if TAKING_UNDEFENDED in s.index else ()
    return [card for card in marked if in_force(s, TAKING_UNDEFENDED, card, player)] or payers(s, player, None)


def _take_the_blow(s: State, option: Option, damage: int) -> None:
    attack = s.attacks[-1]
    announce(s, events.ENEMY_STRUCK, attack.enemy, attack.player, damage, others=attack.characters)
    deal_damage(s, option.card, damage, attack.enemy, how=BY_ATTACK)


@step
def enemy_attack_ends(s: State) -> None:
    if attack := attack_under_way(s):
        s.step = "6.4.4"
        announce(s, events.ENEMY_ATTACK_ENDED, attack.enemy, attack.player, others=attack.characters)
