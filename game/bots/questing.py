"""Whom to send on the quest."""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt

from game.bots.duties import kept_home, questing_willpower
from game.bots.effects import best_way
from game.bots.escaping import kept_for_test
from game.bots.printed import STAGED, moments, profile, readies_its_host, usual_use
from game.bots.reading import Reading
from game.bots.skirmish import dent, wound
from game.bots.unseen import coming_threat, hazards, known_top
from game.bots.weights import W
from game.engine import queries as q
from game.engine import zones as z
from game.engine.dsl import Action
from game.engine.rules.encounter import staging_enemies
from game.engine.rules.payment import payers
from game.engine.rules.quest import cards_to_stage, commit_refusal


def questers(r: Reading, picked: tuple[int, ...] = (), eagerness: float = 1.0) -> list[int]:
    """Whom I send. All who can add willpower go, but for those who are worth more at home."""
    s = r.s
    players = s.order[s.order.index(r.me) :]
    stakes = r.stakes
    coming, variance = coming_threat(s, r.me, cards_to_stage(s))
    spread = sqrt(variance)
    able = [
        card
        for player in players
        for card in s.pile(z.TABLE, player)
        if commit_refusal(s, card, tuple(payers(s, player, None))) is None
    ]
    will = questing_willpower(r, able)
    going = [card for card in will if will[card] or card in picked or profile(s.printed[card]).questing_bonus]
    kept = kept_for_test(r, [card for card in going if card not in picked]) + kept_home(r, will)
    going = [card for card in going if card not in kept or card in picked]
    margin = r.margin + sum([will[card] for card in going]) - coming
    tireless = _tireless(r, going)
    home = {player: [c for c in r.ready(player) if c not in going or c in tireless] for player in players}
    fights = {player: r.possible_fights(player) for player in players}

    def combat(player: int, ready: list[int]) -> float:
        return sum([chance * r.fight(player, foes, ready) for chance, foes in fights[player]])

    safety = {player: combat(player, home[player]) for player in players}
    harm = _exposure(r, going, cards_to_stage(s) - len(known_top(s, r.me, 1)) * 0.7)
    quest = stakes.expected(margin, spread)
    peril = harm(going)
    for card in sorted(going, key=lambda card: (will[card] + 0.1) / _use_at_home(r, card)):
        if card in picked:
            continue
        player, liking = s.controller[card], profile(s.printed[card])
        without = stakes.expected(margin - will[card], spread)
        lesser = harm([other for other in going if other != card])
        wanted = (
            eagerness * (quest - without) + liking.questing_bonus - (peril - lesser) - _idle_gain(r, card, len(going))
        )
        if wanted >= -safety[player]:  # not even a combat without loss would make up for it
            continue
        safer = safety[player] if card in tireless else combat(player, [*home[player], card])
        if safer - safety[player] > wanted:
            going.remove(card)
            margin, quest, safety[player], peril = margin - will[card], without, safer, lesser
            home[player] += [] if card in tireless else [card]
    mine = [card for card in going if s.controller[card] == r.me and card not in picked]
    return _escorted(r, mine, picked) if q.OUTNUMBERING_HEROES.cannot in s.index else mine


def _escorted(r: Reading, wanted: list[int], picked: tuple[int, ...]) -> list[int]:
    """Heroes first, then the best of the allies who may go with them."""
    s, party = r.s, list(picked)
    for card in sorted(wanted, key=lambda card: (s.printed[card].type != "hero", -q.value(s, q.WILLPOWER, card))):
        if commit_refusal(s, card, tuple(party)) is None:
            party.append(card)
    return party[len(picked) :]


def _tireless(r: Reading, cards: list[int]) -> list[int]:
    """Those who can quest and then be readied."""
    s = r.s
    hosts = [s.host[card] for card in s.pile(z.ATTACHED) if readies_its_host(s.printed[card]) and not s.exhausted[card]]
    hosts += [card for card in cards if q.allowed(s, q.QUESTING_READY, card)]
    return [card for card in cards if card in hosts or (profile(s.printed[card]).stays_ready and s.resources[card])]


def _use_at_home(r: Reading, card: int) -> float:
    fighter = r.fighter(card)
    return 1.0 + fighter.attack + 0.7 * max(0, fighter.defense) + 3 * profile(r.s.printed[card]).exhaust_gain


def _idle_gain(r: Reading, card: int, party: int) -> float:
    """Of staying ready, apart from combat: a ward's safety, an ability to exhaust for, a strike into staging."""
    gain = W.shelter / r.fighter(card).health if card in r.aimed_at("protect") else 0.0
    for ability in profile(r.s.printed[card]).exhausts_for:
        if not isinstance(ability, Action):
            gain = max(gain, W.vigil * usual_use(ability))
        elif STAGED in moments(ability):
            gain = max(gain, W.progress * party)
        else:
            gain = max(gain, W.idle * best_way(r, ability.effects, r.context(card, ability)))
    if q.allowed(r.s, q.ATTACKING_STAGING_ALONE, card):
        for enemy in staging_enemies(r.s):
            foe = r.foe(enemy, r.me)
            gain = max(gain, 0.0 if enemy in r.foreseen() else dent(foe, r.fighter(card).attack + 1 - foe.defense))
    return gain + 0.01


def _exposure(r: Reading, party: list[int], reveals: float) -> Callable[[list[int]], float]:
    """What revealed cards are likely to do to a party drawn from this one."""
    dangers = [
        (W.exposure * reveals * chance, {card: wound(r.fighter(card), damage) for card in party}, to_all)
        for chance, damage, to_all in hazards(r.s.setup.library, r.s.setup.scenario)
    ]

    def harm(cards: list[int]) -> float:
        total = 0.0
        for chance, wounds, to_all in dangers if cards else ():
            each = [wounds[card] for card in cards]
            total += chance * (sum(each) if to_all else min(each))
        return total

    return harm
