from game.content.core import anduin
from game.content.core.sets import WILDERLANDS
from game.engine.dsl import *

_troll = ENEMY.having("Troll")
_sack = CARD.named("Sacked!").called("Sacked! card")
_louis = ENEMY.named("Louis")
_still_few = Not(Exists(CHARACTER.yours, at_least=9))
_carrock = LOCATION.named("The Carrock")
_grimbeorn = CARD.named("Grimbeorn the Old")
_is_engaged = Is(SELF, CARD.at((ENGAGED,), "engaged", ANY_PLAYER))
_troll_attacks = Is(THE_ATTACKER, CARD.having("Troll"))


def _brother(code: str, name: str, text: Ability) -> tuple[int, int, CardDef]:
    """One of the four trolls, with the numbers and the text that they share."""
    unsack = Response(IsDestroyed(SELF), Discard(one(_sack)))
    return 1, 1, enemy(code, name, 34, (2, 4, 2, 10), text, unsack, traits="Troll", unique=True)


def _sack_a_hero() -> Effect:
    return For(FIRST_PLAYER, Attach(IT, one(HERO.yours.not_carrying(_sack))))


# fmt: off
OWN_SET = EncounterSet("Conflict at the Carrock",
    (1, 1, objective_ally("02037", "Grimbeorn the Old", (2, 4, 3, 10),
        Action(AddResources(SELF, 1), cost=Pay(1, LEADERSHIP), when=IS_IN_STAGING),
        Whenever(Both(AtLeast(PerTokenOn(SELF, RESOURCES), 8), Is(IT, CARD.in_staging)), GiveControl(IT, FIRST_PLAYER)),
        Constant(Can(SELF, DEFENDING_READY), when=_troll_attacks),
        traits="Ally", unique=True)),
    _brother("02038", "Louis", Forced(HasAttacked(_troll), For(ATTACKED_PLAYER, RaiseThreat(3)), when=_is_engaged)),
    _brother("02039", "Morris", Constant(Gets(_troll, ATTACK, +1), when=_is_engaged)),
    _brother("02040", "Stuart", Constant(Gets(_troll, DEFENSE, +1), when=_is_engaged)),
    _brother("02041", "Rupert", Forced(HasAttacked(SELF), ShuffleIntoDeck(_sack.in_encounter_discard))),
    (4, 2, enemy("02042", "Muck Adder", 20, (1, 2, 0, 4),
        Forced(TakesDamage(CHARACTER, by=SELF), Discard(THAT_CHARACTER)),
        Shadow(Gets(THE_DEFENDER, DEFENSE, -1, until=ATTACK_END)),
        traits="Creature")),
    (1, 1, location("02043", "The Carrock", 2, 6,
        Constant(Cannot(SELF, BEING_AFFECTED)),
        Constant(Cannot(SELF, BEING_TRAVELLED_TO)),
        Constant(Gets(_troll, ATTACK, +1), Gets(_troll, DEFENSE, +1), when=IS_ACTIVE),
        traits="Riverland", unique=True)),
    (4, 2, location("02044", "River Langflood", 2, 3,
        Constant(Gets(SELF, THREAT, Per(_troll)), when=IS_IN_STAGING),
        traits="Riverland")),
    (3, 3, location("02045", "Bee Pastures", 1, 2,
        Response(TravelTo(SELF), AddToStaging(_grimbeorn.in_encounter_deck_or_discard), Shuffle()),
        traits="Wilderlands")),
    (3, 3, location("02046", "Oak-wood Grove", 2, 1,
        Constant(PaysFor(HERO, LEADERSHIP), when=IS_ACTIVE),
        traits="Forest")),
    (3, 1, treachery("02047", "A Frightened Beast",
        WhenRevealed(Unless(ANY_PLAYER, Discard(one(ALLY.having("Creature").yours)),
                            For(EACH_PLAYER, RaiseThreat(StagingThreat())))))),
    (5, 4, treachery("02048", "Sacked!",
        WhenRevealed(_sack_a_hero()),
        Constant(Cannot(IT, BEING_CANCELLED), works_from=RESOLVING),
        Constant(Gains(IT, "Condition"),
                 *[Cannot(BEARER, act) for act in (COMMITTING, ATTACKING, DEFENDING, COLLECTING, USING_ABILITIES)]),
        Shadow(If(_troll_attacks, AsRevealed(_sack_a_hero()))))),
    (2, 0, treachery("02049", "Roasted Slowly",
        WhenRevealed(Then(Destroy(HERO.carrying(_sack)), ShuffleIntoDeck(SELF))),
        Shadow(If(_troll_attacks, Heal(THE_ATTACKER, 2))))),
)

SCENARIO = Scenario(
    slug="conflict-at-the-carrock", name="Conflict at the Carrock", difficulty=7,
    intro="Four trolls have come down from the mountains and made the Beornings' great rock their larder.",
    advice="The trolls engage at threat 34. Gather your strength before the first stage ends, and fight them singly.",
    sets=(OWN_SET, anduin.OWN_SET, WILDERLANDS),
    quest=(
        stage("02035", "Grimbeorn's Quest", 1, 7,
            Setup(AddToStaging(_carrock.in_encounter_deck), SetAside(_troll.unique.in_encounter_deck),
                  SetAside(Some(_sack.in_encounter_deck, 4)), ShuffleIntoDeck(Some(_sack.set_aside, PerPlayer()))),
            Forced(IsDefeated(SELF), MakeActive(_carrock, discarding=True)),
            story="Hives lie smashed along the fords, and the footprints among them are as broad as shields. "
                  "Beorn's son went after their makers alone, and in a rage."),
        stage("02036", "Against the Trolls", 2, 1,
            WhenRevealed(AddToStaging(_troll.set_aside)),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Exists(_troll)),
            Passive(IsDefeated(SELF), Win("The last troll falls, and the fords are open again.")),
            story="A cooking fire burns on top of the rock, with a heap of empty sacks beside it. "
                  "Four great heads turn your way, and dawn is hours off."),
    ),
    goals=(
        Goal("linger", when=Both(AtStage(1), _still_few)),
        Goal("hide", AnyOf(_troll.unique.set_aside, _troll.unique.in_staging)),
        Goal("slay", _louis),
        Goal("slay", _troll, when=Both(AtStage(2), Not(Exists(_louis)))),
    ),
)
