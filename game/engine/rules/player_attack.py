"""6.8. A player's attack."""

from game.engine import events
from game.engine.announcing import announce
from game.engine.context import ROUND_END, Attack
from game.engine.decisions import DONE, NO_CARD, Decision, Option, picks
from game.engine.machine import ask, step, then
from game.engine.queries import (
    ATTACKING,
    ATTACKING_READY,
    ATTACKING_STAGING_ALONE,
    BEING_AFFECTED,
    BEING_ATTACKED,
    BEING_SHOT_IN_STAGING,
    TURNING_BLOWS,
    allowed,
    ban,
    engaged_players,
    exhaust_refusal,
    foe_refusal,
    forbidden,
    has,
    looms,
)
from game.engine.rules.attacks import attack_totals, attack_under_way, attack_window, close_attack, join_attack
from game.engine.rules.damage import deal_damage
from game.engine.rules.exhaustion import exhaust
from game.engine.rules.windows import window
from game.engine.state import State, Tally
from game.engine.zones import ENGAGED, STAGING, TABLE


def attacked_by(player: int, enemy: int) -> Tally:
    return (ROUND_END, "attacked_by", enemy, player)


def _all_shoot(s: State, cards: tuple[int, ...], enemy: int) -> bool:
    """Whether some characters reach an enemy in staging by Ranged, and so need not attack it alone."""
    return allowed(s, BEING_SHOT_IN_STAGING, enemy) and all(has(s, card, "Ranged") for card in cards)


def _strike_together(s: State, cards: tuple[int, ...], enemy: int) -> bool:
    return _all_shoot(s, cards, enemy) or all(_reaches_looming(s, card, enemy) for card in cards)


def reach_refusal(s: State, card: int, enemy: int) -> str | None:
    """Why a character cannot attack an enemy, whether or not it is ready."""
    if s.zone[enemy] == STAGING and not _reaches_looming(s, card, enemy):
        sallies = allowed(s, ATTACKING_STAGING_ALONE, card) and not forbidden(s, BEING_AFFECTED, enemy)
        if not sallies and not _all_shoot(s, (card,), enemy):
            return "Enemies in the staging area are out of reach."
    elif s.zone[enemy] not in (ENGAGED, STAGING):
        return "That enemy is out of reach."
    elif s.zone[enemy] == ENGAGED and s.holder[enemy] != s.controller[card] and not has(s, card, "Ranged"):
        return "Only a Ranged character can attack another player's enemy."
    return fight_refusal(s, card, enemy)


def fight_refusal(s: State, card: int, enemy: int) -> str | None:
    """Why a character cannot attack an enemy, wherever that is."""
    return ban(s, ATTACKING, card) or ban(s, BEING_ATTACKED, enemy) or foe_refusal(s, card, enemy)


def _reaches_looming(s: State, card: int, enemy: int) -> bool:
    return looms(s, enemy) and (s.controller[card] in engaged_players(s, enemy) or has(s, card, "Ranged"))


def attacker_refusal(s: State, card: int, enemy: int, declarer: int) -> str | None:
    if reason := exhaust_refusal(s, card, ATTACKING_READY):
        return reason
    if s.controller[card] != declarer and not has(s, card, "Ranged"):
        return "Only a Ranged character can join another player's attack."
    return reach_refusal(s, card, enemy)


def able_attackers(s: State, player: int, enemy: int, declarer: int) -> list[int]:
    return [card for card in s.ready(player) if attacker_refusal(s, card, enemy, declarer) is None]


@step
def choose_attackers(s: State, player: int, enemy: int, picked: tuple[int, ...]) -> None:
    s.step = "6.8b"
    able = [card for card in able_attackers(s, player, enemy, player) if card not in picked]
    if picked and s.zone[enemy] == STAGING:
        able = [card for card in able if _strike_together(s, (*picked, card), enemy)]
    options = (*picks(able), *([DONE] if picked else []))
    if options:
        ask(s, Decision(player, "attackers", options, enemy, picked), (_pick_attacker, player, enemy, picked))


def _pick_attacker(s: State, option: Option, player: int, enemy: int, picked: tuple[int, ...]) -> None:
    if option.verb == "pick":
        s.stack.append((choose_attackers, player, enemy, (*picked, option.card)))
        return
    s.count(attacked_by(player, enemy))
    _exhaust_to_attack(s, picked)
    helpers = s.players_from(player)[1:] if s.zone[enemy] == ENGAGED or _strike_together(s, picked, enemy) else ()
    player_attack(s, player, enemy, picked, helpers)


def player_attack(s: State, player: int, enemy: int, attackers: tuple[int, ...], helpers: tuple[int, ...] = ()) -> None:
    s.attacks += (Attack(enemy, player, False, attackers),)
    then(
        s,
        *[(add_ranged, helper, ()) for helper in helpers],
        (attack_window, "6.8.1"),
        (attack_window, "6.8.2"),
        (player_strikes,),
        (player_attack_ends, enemy),
        (close_attack, s.step),
    )
    announce(s, events.PLAYER_ATTACK_BEGAN, enemy, player, others=attackers)
    _announce_attackers(s, attackers)


def _announce_attackers(s: State, attackers: tuple[int, ...]) -> None:
    for card in attackers:
        announce(s, events.ATTACKER_DECLARED, card, s.controller[card], others=(s.attacks[-1].enemy,))


@step
def add_ranged(s: State, player: int, picked: tuple[int, ...]) -> None:
    if not (attack := attack_under_way(s)):
        return
    s.step = "6.8.1"
    able = [card for card in able_attackers(s, player, attack.enemy, attack.player) if card not in picked]
    if able or picked:
        options = (*picks(able), DONE)
        ask(s, Decision(player, "attackers", options, attack.enemy, picked), (_pick_ranged, player, picked))


def _pick_ranged(s: State, option: Option, player: int, picked: tuple[int, ...]) -> None:
    if option.verb == "pick":
        s.stack.append((add_ranged, player, (*picked, option.card)))
        return
    join_attack(s, picked)
    _exhaust_to_attack(s, picked)
    _announce_attackers(s, picked)


def _exhaust_to_attack(s: State, cards: tuple[int, ...]) -> None:
    for card in cards:
        if not allowed(s, ATTACKING_READY, card):
            exhaust(s, card)


@step
def player_strikes(s: State) -> None:
    if attack := attack_under_way(s):
        s.step = "6.8.3"
        then(s, (window,))  # offered even if the blow kills
        strength, defense = attack_totals(s, attack)
        damage = max(0, strength - defense)
        if allowed(s, TURNING_BLOWS, attack.enemy):
            then(s, (suffer_own_blow, damage))
            return
        announce(s, events.PLAYER_STRUCK, attack.enemy, attack.player, damage, others=attack.characters)
        deal_damage(s, attack.enemy, damage, attack.characters[0] if attack.characters else NO_CARD, attack.characters)


@step
def suffer_own_blow(s: State, damage: int) -> None:
    attack = s.attacks[-1]
    players = {attack.player, *[s.controller[card] for card in attack.characters]}
    options = tuple([Option("pick", card) for card in s.cards_in(TABLE) if s.controller[card] in players])
    if damage and len(options) > 1:
        topic = f"The blow is turned back. Which character takes {damage} damage?"
        ask(s, Decision(s.order[0], "target", options, attack.enemy), (_take_own_blow, damage), topic)
    elif options:
        _take_own_blow(s, options[0], damage)


def _take_own_blow(s: State, option: Option, damage: int) -> None:
    deal_damage(s, option.card, damage, s.attacks[-1].enemy)


@step
def player_attack_ends(s: State, enemy: int) -> None:
    attack = s.attacks[-1]
    s.step = "6.8.4"
    announce(s, events.PLAYER_ATTACK_ENDED, enemy, attack.player, others=attack.characters)
