from game.content.idioms import DWARF
from game.engine.dsl import *

_patient = one(CHARACTER)

# fmt: off
CARDS = (
    hero("04076", "Háma", TACTICS, 9, (1, 3, 1, 4),
        Response(IsDeclaredAttacker(SELF),
                 Then(AddToHand(one(EVENT.having(TACTICS).in_your_discard)), Discard(one(CARD.in_your_hand))),
                 limit=Limit(GAME_END, 3)),
        traits="Rohan, Warrior"),
    ally("04077", "Erestor", LEADERSHIP, 4, (2, 0, 1, 3),
        Action(Draw(1), cost=Discard(one(CARD.in_your_hand)), limit=Limit(ROUND_END)),
        traits="Noldor", unique=True),
    event("04078", "Fresh Tracks", LEADERSHIP, 1,
        Response(IsAddedToStaging(ENEMY), Damage(THAT_ENEMY, 1), Cannot(THAT_ENEMY, BEING_CHECKED, until=ROUND_END))),
    ally("04079", "Erebor Battle Master", TACTICS, 3, (0, 1, 1, 2),
        Constant(Gets(SELF, ATTACK, Bounded(Per(ALLY.having("Dwarf").other_than(SELF).yours), most=4))),
        traits="Dwarf, Warrior"),
    attachment("04080", "Ring Mail", TACTICS, 2, GoesOn(CHARACTER.having("Dwarf", "Hobbit")),
        Constant(Gets(BEARER, DEFENSE, +1), Gets(BEARER, HIT_POINTS, +1)),
        traits="Item, Armor", keywords="Restricted"),
    event("04081", "Out of Sight", SPIRIT, 5,
        Action(Cannot(ENEMY.engaged_with(YOU), ATTACKING, until=PHASE_END, toward=YOU)),
        keywords="Secrecy 3"),
    attachment("04082", "Ever My Heart Rises", SPIRIT, 0, GoesOn(DWARF),
        Response(TravelTo(LOCATION.having("Mountain", "Underground")), Ready(BEARER), LowerThreat(1)),
        traits="Condition"),
    ally("04083", "Warden of Healing", LORE, 2, (1, 0, 1, 1),
        Action(Then(Heal(_patient, 1), MayPick(Heal(one(CHARACTER.other_than(_patient)), 1)),
                    May(Then(Pay(2, LORE), Ready(SELF)))), cost=Exhaust(SELF)),
        traits="Gondor, Healer"),
    event("04084", "Word of Command", LORE, 1,
        Action(AddToHand(one(CARD.in_your_deck)), Shuffle(YOU),
               cost=Exhaust(one(CHARACTER.having("Istari").yours)))),
    attachment("04085", "Love of Tales", LORE, 0,
        GoesOn(HERO.having(LORE).not_carrying(ATTACHMENT.named("Love of Tales"))),
        Response(HasBeenPlayed(CARD.having("Song")), AddResources(BEARER, 1), cost=Exhaust(SELF)),
        traits="Condition"),
)
