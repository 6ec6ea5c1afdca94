"""The table as questers are about to be chosen, as numbers for the outlook. Nothing here names a card or a scenario."""

from __future__ import annotations

from game.bots.printed import profile, standing_gain
from game.bots.reading import Reading
from game.bots.unseen import coming_threat
from game.engine import queries as q
from game.engine import zones as z
from game.engine.facts import THREAT_LIMIT
from game.engine.rules.ending import victory_points
from game.engine.rules.payment import budget
from game.engine.rules.quest import cards_to_stage
from game.engine.state import State

_SAFE_HEALTH = 6
SEAT = (
    *("hero_will", "ally_will", "attack", "defense", "best_defense", "allies", "ally_health", "heroes"),
    *(
        "hero_health",
        "frailty",
        "resources",
        "spendable",
        "hand",
        "hand_worth",
        "answers",
        "engines",
        "guests",
        "burdens",
    ),
    *("enemies", "enemy_attack", "enemy_health", "enemy_defense", "worst_attack", "threat", "tired"),
)
SHARED = (
    *("seats", "lost_seats", "top_threat", "late_threat", "staged_threat", "locations", "location_points"),
    *("waiting", "waiting_attack", "waiting_health", "eager_attack", "near_attack", "active_points", "coming"),
    *("stage_points", "later_points", "later_stages", "quarry_health", "quarry_away", "objectives", "guarded"),
    *("blocked", "captives", "difficulty", "peril_ahead", "calm", "rationed", "surplus", "rounds_needed", "overrun"),
    *("ward_health", "ward_damage", "victory", "frailest"),
)
NAMES = SEAT + SHARED
HELPS = {*SEAT[: SEAT.index("burdens")], "surplus", "ward_health", "victory", "frailest"} - {"frailty"}
HARMS = {*NAMES} - HELPS - {"seats", "objectives", "quarry_away", "difficulty", "calm", "captives", "blocked", "coming"}


def features(s: State) -> list[float]:
    """In the order of NAMES. Every hand is read, so give it a sampled world."""
    r = Reading(s, s.order[0])
    players = len(s.order)
    seats = [_seat(Reading(s, player)) for player in s.order]
    seat = dict(zip(SEAT, [sum(column) / players for column in zip(*seats, strict=True)], strict=True))

    top = max(r.threats())
    staged = s.pile(z.STAGING)
    locations = [card for card in staged if s.printed[card].type == "location"]
    waiting = [(r.foe(e, r.me), q.value(s, q.ENGAGEMENT_COST, e) - top) for e in staged if s.printed[e].type == "enemy"]
    threat, coming = q.staging_threat(s) / players, coming_threat(s, r.me, cards_to_stage(s))[0] / players
    later = {s.printed[card].facts.stage: s.printed[card].numbers["quest_points"] for card in s.pile(z.QUEST_DECK)}
    later.pop(next((s.printed[card].facts.stage for card in s.pile(z.QUEST)), None), None)
    stage, active = (sum([r.points_left(card) for card in s.pile(zone)]) for zone in (z.QUEST, z.ACTIVE))
    quarries = set(r.aimed_at("slay"))
    surplus = seat["hero_will"] + seat["ally_will"] - threat - coming - 1.2 * seat["enemies"]
    rounds_needed = (stage + active + sum(later.values())) / players / max(1.0, surplus)
    shared = [
        len(s.threat),
        1 - players / len(s.threat),
        top,
        max(0, top - 40) ** 2 / 10,
        threat,
        len(locations) / players,
        sum([r.points_left(card) for card in locations]) / players,
        len(waiting) / players,
        sum([max(0, foe.attack) for foe, _ in waiting]) / players,
        sum([foe.health for foe, _ in waiting]) / players,
        sum([max(0, foe.attack) for foe, gap in waiting if gap <= 0]) / players,
        sum([max(0, foe.attack) for foe, gap in waiting if 0 < gap <= 2]) / players,
        active / players,
        coming,
        stage / players,
        sum(later.values()) / players,
        len(later),
        sum([r.foe(card, r.me).health for card in quarries]) / players,
        not quarries and bool(r.quarries()) and not later,
        sum([s.printed[card].type == "objective" for card in s.pile(z.ATTACHED)]),
        len(s.pile(z.GUARDED)),
        any([q.forbidden(s, q.BEING_DEFEATED, card) for card in s.pile(z.QUEST)]) and not stage,
        len(s.cards_in(z.CAPTIVE)),
        s.setup.scenario.difficulty,
        s.setup.scenario.difficulty * len(later),
        q.forbidden(s, q.MAKING_ENGAGEMENT_CHECKS, q.WHOLE_TABLE),
        r.allies_are_rationed,
        max(-6.0, min(10.0, surplus)),
        min(20.0, rounds_needed),
        max(0.0, min(20.0, rounds_needed) - (THREAT_LIMIT - top)),
        min([_SAFE_HEALTH, *[r.fighter(card).health for card in r.aimed_at("protect")]]),
        sum([s.damage[card] for card in r.aimed_at("heal")]),
        min(20, victory_points(s)),
        min([_SAFE_HEALTH, *[sum([hero.health for hero in r.heroes(player)]) for player in s.order]]),
    ]
    return [*seat.values(), *map(float, shared)]


def _seat(r: Reading) -> list[float]:
    s, me = r.s, r.me
    hand = s.pile(z.HAND, me)
    table = [card for card in s.pile(z.TABLE, me) if not profile(s.printed[card]).fleeting]
    heroes = [card for card in table if s.printed[card].type == "hero"]
    allies = [card for card in table if card not in heroes]
    fighters = [r.fighter(card) for card in table]
    attached = [card for card in s.pile(z.ATTACHED) if s.host[card] in table]
    foes = [r.foe(card, me) for card in s.pile(z.ENGAGED, me)]
    resources = sum([s.resources[card] for card in heroes])
    costs: dict[str | None, int] = {}
    for card in hand:
        if s.printed[card].type != "event" and r.keeping(card) > 0.1:
            costs[s.printed[card].sphere] = costs.get(s.printed[card].sphere, 0) + s.printed[card].numbers["cost"]
    spendable = min(resources, sum([min(cost, max(0, budget(s, me, sphere))) for sphere, cost in costs.items()]))
    return [
        sum([q.value(s, q.WILLPOWER, card) for card in heroes]),
        min(12, sum([q.value(s, q.WILLPOWER, card) for card in allies])),
        min(20, sum([fighter.attack for fighter in fighters])),
        min(14, sum([max(0, fighter.defense) for fighter in fighters])),
        max([max(0, fighter.defense) + 0.5 * fighter.health for fighter in fighters], default=0.0),
        min(10, len(allies)),
        min(20, sum([r.fighter(card).health for card in allies])),
        len(heroes),
        sum([r.fighter(card).health for card in heroes]),
        sum([0.5 ** (r.fighter(card).health - 1) for card in heroes]),
        min(10, resources),
        min(10, spendable),
        min(10, len(hand)),
        min(8.0, sum([r.keeping(card) for card in hand])),
        min(3, sum([profile(s.printed[card]).answers for card in hand])),
        min(12.0, sum([standing_gain(s.printed[card]) for card in (*table, *attached)])),
        len(s.pile(z.TABLE, me)) - len(table),
        sum([not s.printed[card].is_player_card and s.printed[card].type != "objective" for card in attached]),
        sum([foe.attack >= 0 for foe in foes]),
        sum([max(0, foe.attack) for foe in foes]),
        sum([foe.health for foe in foes]),
        sum([foe.defense for foe in foes]),
        max([0, *[foe.attack for foe in foes]]),
        s.threat[me],
        sum([s.exhausted[card] and not profile(s.printed[card]).exhaust_gain for card in heroes]),
    ]
