from game.content.idioms import DWARF
from game.content.khazad_dum.naming_a_cost import Name, NamedCost, PerMatch
from game.engine.dsl import *

_singer = one(HERO.having("Dwarf"))
_guess = NamedCost()

# fmt: off
CARDS = (
    hero("03001", "Dwalin", SPIRIT, 9, (1, 2, 2, 4),
        Response(IsSlain(ENEMY.having("Orc"), by=SELF), LowerThreat(2)),
        traits="Dwarf"),
    hero("03002", "Bifur", LORE, 7, (2, 1, 2, 3),
        Action(AddResources(SELF, 1), cost=SpendFrom(one(HERO.yours.other_than(SELF)), 1),
               anyone=True, limit=Limit(ROUND_END)),
        traits="Dwarf"),
    attachment("03003", "Narvi's Belt", LEADERSHIP, 2, GoesOn(HERO.having("Dwarf")),
        Action(OneOf(*[Gains(BEARER, icon, until=PHASE_END) for icon in (LEADERSHIP, LORE, TACTICS, SPIRIT)]),
               cost=Exhaust(SELF)),
        traits="Item", unique=True),
    event("03004", "Durin's Song", LEADERSHIP, 1,
        Action(*[Gets(_singer, stat, +2, until=ROUND_END) for stat in (WILLPOWER, ATTACK, DEFENSE)]),
        traits="Song"),
    event("03005", "Ever Onward", LEADERSHIP, 3,
        Response(WouldSufferFailure(), Cannot(ChosenPlayer(), SUFFERING_FAILURE, until=PHASE_END))),
    ally("03006", "Veteran of Nanduhirion", TACTICS, 4, (0, 3, 2, 3),
        Passive(EntersPlay(SELF), Wound(SELF, 1)),
        traits="Dwarf, Warrior"),
    attachment("03007", "Dwarrowdelf Axe", TACTICS, 1, GoesOn(DWARF),
        Constant(Gets(BEARER, ATTACK, +1)),
        Response(HasJoinedAttack(by=BEARER), Damage(THE_ATTACKED_ENEMY, 1)),
        traits="Item, Weapon", keywords="Restricted"),
    event("03008", "Khazâd! Khazâd!", TACTICS, 0, Action(Gets(one(DWARF), ATTACK, +3, until=PHASE_END))),
    ally("03009", "Zigil Miner", SPIRIT, 2, (1, 1, 1, 1),
        Action(DiscardTop(AddResources(one(HERO.yours), PerMatch(_guess)), of=YOU, count=2),
               cost=(Exhaust(SELF), Name(_guess))),
        traits="Dwarf"),
    event("03010", "Untroubled by Darkness", SPIRIT, 2,
        Action(Gets(DWARF, WILLPOWER, Either(+1, +2, Is(ACTIVE_LOCATION, CARD.having("Underground", "Dark"))),
                    until=PHASE_END))),
    ally("03011", "Erebor Record Keeper", LORE, 1, (1, 0, 0, 1),
        Constant(Cannot(SELF, DEFENDING), Cannot(SELF, ATTACKING)),
        Action(Ready(one(DWARF)), cost=(Exhaust(SELF), Pay(1, LORE))),
        traits="Dwarf"),
    event("03012", "Ancestral Knowledge", LORE, 1,
        Action(AddProgress(ACTIVE_LOCATION, Either(2, 4, Is(ACTIVE_LOCATION, CARD.having("Underground", "Mountain")))),
               cost=Exhaust(one(DWARF.yours)))),
    attachment("03013", "Boots from Erebor", NEUTRAL, 0,
        GoesOn(CHARACTER.having("Dwarf", "Hobbit").not_carrying(ATTACHMENT.named("Boots from Erebor"))),
        Constant(Gets(BEARER, HIT_POINTS, +1)),
        traits="Item"),
)
