"""Whom to send on the quest."""

from __future__ import annotations

from math import sqrt

from game.bots.duties import kept_for_the_road, kept_home, questing_willpower, rally
from game.bots.effects import best_way, use_gain
from game.bots.escaping import kept_for_test
from game.bots.printed import STAGED, moments, profile, readies_its_host, usual_use
from game.bots.reading import Reading
from game.bots.skirmish import Foe, dent, wound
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
    if len(s.order) > 1 and r.foreseen():
        r = Reading(s, r.me, _shared_out(r))
    stakes, reveals = r.stakes, cards_to_stage(s)
    coming, variance = coming_threat(s, r.me, reveals)
    spread = sqrt(variance)
    escorts = {player: tuple(payers(s, player, None)) for player in players}
    will = questing_willpower(r, [c for p in players for c in r.ready(p) if commit_refusal(s, c, escorts[p]) is None])
    going = [card for card in will if will[card] or card in picked or profile(s.printed[card]).questing_bonus]
    kept = kept_for_test(r, [card for card in going if card not in picked]) + kept_home(r, will)
    going = [card for card in going if card not in kept or card in picked]
    leaders, cheer = rally(r, going, will)
    kept = leaders + kept_for_the_road(r, going, will)
    going = [card for card in going if card not in kept or card in picked]
    will = {card: will[card] + cheer.get(card, 0) for card in will}
    margin = r.margin + sum([will[card] for card in going]) + sum([cheer.get(card, 0) for card in s.committed]) - coming
    tireless = _tireless(r, going)
    home = {
        player: [c for c in r.ready(player) if c in tireless or not (c in going or c in leaders)] for player in players
    }
    sorties = _sorties(r)

    def combat(player: int, ready: list[int]) -> float:
        usual = r.prospects(player, ready)
        if player not in sorties:
            return usual
        more, waiting = sorties[player]
        return usual + W.sortie * max(-waiting, r.fight(player, more, ready) - r.fight(player, r.foes(player), ready))

    safety = {player: combat(player, home[player]) for player in players}
    peril = _Peril(r, going, reveals - len(known_top(s, r.me, 1)) * 0.7)
    quest = stakes.expected(margin, spread)
    for card in sorted(going, key=lambda card: (will[card] + 0.1) / _use_at_home(r, card)):
        if card in picked:
            continue
        player, without = s.controller[card], stakes.expected(margin - will[card], spread)
        wanted = eagerness * (quest - without) + _questing_bonus(r, card)
        wanted -= peril.added_by(card, going) + _idle_gain(r, card, len(going))
        if card in tireless and profile(s.printed[card]).stays_ready and r.enemies(player):
            wanted -= W.stamina * r.resource_price(player, s.printed[card].sphere)
        if wanted >= -safety[player]:  # not even a combat without loss would make up for it
            continue
        safer = safety[player] if card in tireless else combat(player, [*home[player], card])
        if safer - safety[player] > wanted:
            going.remove(card)
            margin, quest, safety[player] = margin - will[card], without, safer
            home[player] += [] if card in tireless else [card]
    mine = [card for card in going if s.controller[card] == r.me and card not in picked]
    return _escorted(r, mine, picked) if q.OUTNUMBERING_HEROES.cannot in s.index else mine


def _questing_bonus(r: Reading, card: int) -> float:
    liking = profile(r.s.printed[card])
    if not liking.on_commit:
        return liking.questing_bonus
    return max(liking.questing_bonus, *[use_gain(r, r.context(card, ability)) for ability in liking.on_commit])


def _shared_out(r: Reading) -> dict[int, int]:
    """Who will fight each coming enemy, if every player uses the choice of one to spare those worse placed."""
    s = r.s
    guards = {p: [c for c in r.ready(p) if _use_at_home(r, c) > 2 * q.value(s, q.WILLPOWER, c)] for p in s.order}
    theirs = {player: list(q.foes_of(s, player)) for player in s.order}
    choosers, plan = list(s.order), dict(r.foreseen())

    def ease(player: int, enemy: int) -> float:
        before, after = r.foes(player, theirs[player]), r.foes(player, [*theirs[player], enemy])
        change = r.fight(player, after, guards[player]) - r.fight(player, before, guards[player])
        return change - W.sharing * (player != plan[enemy])

    for enemy in sorted(plan, key=lambda enemy: r.foe(enemy, r.me), reverse=True):
        taker = max([plan[enemy], *choosers], key=lambda player: ease(player, enemy))
        if taker != plan[enemy]:
            choosers.remove(taker)
        plan[enemy] = taker
        theirs[taker].append(enemy)
    return plan


def _sorties(r: Reading) -> dict[int, tuple[tuple[Foe, ...], float]]:
    """The worst waiting enemies, shared out: what each player would face with one, and the cost of leaving it."""
    s = r.s
    if not s.pile(z.STAGING):
        return {}
    waiting = [e for e in staging_enemies(s) if e not in r.foreseen() and e not in r.aimed_at("avoid")]
    costs = sorted([(r.waiting_cost(enemy) - W.caution, enemy) for enemy in waiting], reverse=True)
    idlest = sorted(s.order, key=lambda player: len(r.enemies(player))) if costs else []
    return {
        player: (r.foes(player, [*r.enemies(player), enemy]), cost)
        for player, (cost, enemy) in zip(idlest, costs, strict=False)
    }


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
            gain = max(gain, W.progress * party / len(r.s.order))
        else:
            gain = max(gain, W.idle * best_way(r, ability.effects, r.context(card, ability)))
    if q.allowed(r.s, q.ATTACKING_STAGING_ALONE, card):
        for enemy in staging_enemies(r.s):
            foe = r.foe(enemy, r.me)
            gain = max(gain, 0.0 if enemy in r.foreseen() else dent(foe, r.fighter(card).attack + 1 - foe.defense))
    return gain + _comradeship(r, card) + 0.01


def _comradeship(r: Reading, card: int) -> float:
    """What a character at home adds to other players' fights, and what it earns by a kill."""
    s, player = r.s, r.s.controller[card]
    ranged, sentinel = (len(s.order) > 1 and q.has(s, card, word) for word in ("Ranged", "Sentinel"))
    gain = W.trophy * profile(s.printed[card]).rewards_kills
    if ranged or sentinel:
        others = min(2.0, sum([0.3 + len(r.enemies(other)) for other in s.order if other != player]))
        fighter = r.fighter(card)
        gain += others * max(W.archery * ranged * fighter.attack, W.sentry * sentinel * fighter.defense)
    return gain


class _Peril:
    """What revealed cards are likely to do to a party drawn from this one."""

    def __init__(self, r: Reading, party: list[int], reveals: float) -> None:
        self._dangers = [
            (
                W.exposure * reveals * danger.chance,
                {card: wound(r.fighter(card), danger.damage) for card in party},
                danger.to_all,
            )
            for danger in hazards(r.s.setup.library, r.s.setup.scenario)
        ]

    def added_by(self, card: int, party: list[int]) -> float:
        """Where one of the party is wounded, a sturdy member makes the others safer."""
        total = 0.0
        for chance, wounds, to_all in self._dangers:
            if to_all or len(party) == 1:
                total += chance * wounds[card]
            else:
                total += chance * min(0.0, wounds[card] - min([wounds[other] for other in party if other != card]))
        return total
