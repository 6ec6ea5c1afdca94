from game.engine import aspects
from game.engine.context import Context
from game.engine.dsl import *
from game.engine.state import State
from game.engine.wording import Wording

_striker = one(CHARACTER.yours)
_scouted = one(LOCATION)
_tally = ATTACHMENT.named("Keeping Count")


class PerKillBehind(Counted):
    """How far the best of some tallies is ahead of this card's."""

    reads = aspects.aspects(aspects.RESOURCES)

    def __init__(self, tallies: Kind) -> None:
        self.tallies = tallies

    def count(self, s: State, ctx: Context) -> int:
        own = s.resources[ctx.source]
        return max([own, *(s.resources[card] for card in self.tallies.select(s, ctx))]) - own

    def describe(self, w: Wording) -> str:
        return "resource by which this card trails the copy that has most"


# fmt: off
CARDS = (
    hero("04001", "Elrohir", LEADERSHIP, 10, (2, 2, 1, 4),
        Constant(Gets(SELF, DEFENSE, +2), when=Exists(CHARACTER.named("Elladan"))),
        Response(Defends(SELF), Ready(SELF), cost=SpendFrom(SELF, 1)),
        traits="Noldor, Noble, Ranger"),
    event("04002", "Taking Initiative", LEADERSHIP, 0,
        Action(DiscardTop(If(AtLeast(Total(DISCARDED, COST, printed=True), Per(CHARACTER.yours)),
                             Draw(2), Damage(one(ENEMY), 2)),
                          of=YOU))),
    event("04003", "Timely Aid", LEADERSHIP, 4,
        Action(ShowAll(Top(deck_of(YOU), 5), PutIntoPlay(one(Only(LOOKED, ALLY))), Shuffle(YOU))),
        keywords="Secrecy 3"),
    event("04004", "Unseen Strike", TACTICS, 0,
        Action(Gets(_striker, ATTACK, +3, until=PHASE_END, when=Attacking(_striker, ENEMY.where(AboveYourThreat()))))),
    attachment("04005", "Keeping Count", TACTICS, 0, GoesOn(HERO.not_carrying(_tally)),
        Constant(Gets(BEARER, ATTACK, PerKillBehind(_tally))),
        Forced(IsSlain(ENEMY, by=BEARER), AddResources(SELF, 1))),
    ally("04006", "Bofur", SPIRIT, 3, (2, 1, 1, 3),
        QuestAction(PutIntoPlay(SELF), SendOnQuest(SELF), Later(QuestSucceeds(), ReturnToHand(SELF), until=PHASE_END),
                    cost=Pay(1, SPIRIT), works_from=HAND),
        traits="Dwarf", unique=True),
    event("04007", "Renewed Friendship", SPIRIT, 0,
        Response(HasBeenPlayed(ATTACHMENT.on(HERO.yours), of=OTHER_PLAYERS),
                 OneOf(Ready(one(HERO.of(THAT_PLAYER))), For(THAT_PLAYER, Draw(1)), For(THAT_PLAYER, LowerThreat(2))))),
    ally("04008", "Ravenhill Scout", LORE, 3, (0, 1, 1, 3),
        Action(MoveTokens(PROGRESS, _scouted, one(LOCATION.other_than(_scouted)), UpTo(2)), cost=Exhaust(SELF)),
        traits="Dale, Scout"),
    event("04009", "Needful to Know", LORE, 2,
        Action(Look(Top(ENCOUNTER_DECK)), LowerThreat(Total(LookedAt("that card"), THREAT, printed=True)),
               cost=RaiseThreat(1)),
        keywords="Secrecy 2"),
    attachment("04010", "Good Meal", NEUTRAL, 0, GoesOn(HERO.having("Hobbit")),
        Action(Discount(EVENT.where(SphereOf(BEARER)).at((HAND,), "that {who} play", YOU), 2, until=ROUND_END),
               cost=Discard(SELF))),
)
