"""The boons and the burdens."""

from game.engine.dsl import *

THE_SCOUT = ALLY.named("Mendor")

_hurt = CHARACTER.ready.marked(DAMAGE).yours

# fmt: off
SUPPORT = event("01132", "Mendor's Support", NEUTRAL, 0,
    Action(*[Gets(THE_SCOUT, stat, +2, until=ROUND_END) for stat in (WILLPOWER, ATTACK, DEFENSE)],
           limit=Limit(ROUND_END, all_copies=True)),
    subtype=BOON, deck_limit=0)
VALOR = attachment("01133", "Valor", NEUTRAL, 0,
    Response(IsDeclaredAttacker(BEARER), Heal(BEARER, 1), Damage(THE_ATTACKED_ENEMY, 1), cost=Exhaust(SELF)),
    traits="Condition", keywords="Permanent", subtype=BOON, deck_limit=0)
APPOINTED = attachment("01134", "Appointed by Fate", NEUTRAL, 0,
    Constant(Gets(BEARER, RESOURCES_TO_COLLECT, +1)),
    traits="Condition", subtype=BOON, deck_limit=0)
MENDOR = objective_ally("01135", "Mendor", (1, 1, 1, 3),
    FollowsFirstPlayer(),
    Response(IsDefeated(STAGE), Then(Ready(SELF), For(EACH_PLAYER, Draw(1)))),
    Constant(LeavesFor(SELF, REMOVED)),
    traits="Silvan, Scout", keywords="Ranged", unique=True, subtype=BOON, encounter_set="Passage Through Mirkwood")

SWARM = enemy("01136", "Ungoliant's Swarm", 33, (3, 2, 2, 5),
    Forced(Engages(SELF, of=YOU), Several(2, Exhaust(one(CHARACTER.yours)))),
    Shadow(Engage(SELF)),
    traits="Creature, Spider", subtype=BURDEN, encounter_set="Passage Through Mirkwood")
VENOM = treachery("01137", "Lingering Venom",
    WhenRevealed(For(EACH_PLAYER, OneOf(Exhaust(_hurt), Damage(one(Most(HERO.yours, DAMAGE)), 2)))),
    Shadow(Exhaust(_hurt)),
    keywords="Surge", subtype=BURDEN, encounter_set="Passage Through Mirkwood")
SCARRED = objective("01138", "Scarred",
    Forced(IsDestroyed(CHARACTER, of=YOU), RaiseThreat(1)),
    keywords="Permanent", subtype=BURDEN, encounter_set="Journey Along the Anduin")
