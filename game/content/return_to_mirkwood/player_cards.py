from game.content.idioms import DWARF
from game.engine.dsl import *

_flock = PerCardUnder(IT)
_eagle = one(ALLY.having("Eagle"))

# fmt: off
CARDS = (
    hero("02116", "Dáin Ironfoot", LEADERSHIP, 11, (1, 2, 3, 5),
        Constant(Gets(DWARF, ATTACK, +1), Gets(DWARF, WILLPOWER, +1), when=Is(SELF, CARD.ready)),
        traits="Dwarf, Noble"),
    attachment("02117", "Dúnedain Signal", LEADERSHIP, 1, GoesOn(HERO),
        Constant(Gains(BEARER, "Sentinel")), Movable(),
        traits="Signal"),
    event("02118", "Dawn Take You All", LEADERSHIP, 2,
        CombatAction(For(EACH_PLAYER, MayPick(Discard(Some(SHADOW_CARD.face_down.on(one(ENEMY.engaged_with(YOU))))))),
                     when=BEFORE_ANY_ATTACK)),
    ally("02119", "Eagles of the Misty Mountains", TACTICS, 4, (2, 2, 2, 4),
        Constant(Cannot(SELF, TAKING_RESTRICTED)),
        Constant(Gets(SELF, ATTACK, _flock), Gets(SELF, DEFENSE, _flock)),
        Response(LeavesPlay(CHARACTER.having("Eagle").other_than(SELF)), PutUnder(THAT_CHARACTER, SELF)),
        traits="Creature, Eagle"),
    attachment("02120", "Support of the Eagles", TACTICS, 3, GoesOn(HERO.having(TACTICS)),
        Action(OneOf(*[Gets(BEARER, stat, Total(_eagle, stat), until=PHASE_END) for stat in (ATTACK, DEFENSE)]),
               cost=Exhaust(SELF)),
        traits="Boon"),
    ally("02121", "West Road Traveller", SPIRIT, 2, (2, 0, 0, 1),
        Response(IsPlayed(SELF), MakeActive(one(LOCATION.in_staging)), when=Exists(LOCATION.active)),
        traits="Rohan"),
    event("02122", "Astonishing Speed", SPIRIT, 3,
        Action(Gets(CHARACTER.having("Rohan"), WILLPOWER, +2, until=PHASE_END))),
    ally("02123", "Mirkwood Runner", LORE, 3, (1, 2, 0, 2),
        Constant(Cannot(THE_ATTACKED_ENEMY, USING_DEFENSE), when=Attacking(SELF, alone=True)),
        traits="Silvan, Scout"),
    event("02124", "Rumour from the Earth", LORE, 0,
        Action(Then(Look(Top(ENCOUNTER_DECK)), May(Then(Pay(1, LORE), ReturnToHand(SELF)))))),
    event("02125", "Shadow of the Past", NEUTRAL, 2, Action(PutOnTop(Top(CARD.in_encounter_discard)))),
)
