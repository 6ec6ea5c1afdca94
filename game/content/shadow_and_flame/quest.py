from game.content.idioms import attacker_gets
from game.content.khazad_dum.sets import DEEPS_OF_MORIA, GOBLINS_OF_THE_DEEP
from game.engine.dsl import *

_bane = ENEMY.named("Durin's Bane")
_pit = LOCATION.named("Dark Pit")
_bane_attacks = Is(THE_ATTACKER, _bane)
_pushers = AnyNumber(3)


def _flares() -> Ability:
    return Shadow(If(_bane_attacks, attacker_gets(+3)))


def _unless_a_hero_turns_back(effect: Effect) -> Ability:
    return WhenRevealed(Unless(FIRST_PLAYER, RemoveFromQuest(one(HERO.questing.yours)), effect))


def _arms_the_bane(code: str, name: str, text: Ability) -> CardDef:
    return treachery(code, name, WhenRevealed(Attach(SELF, _bane)), text, traits="Weapon, Flame", unique=True)


# fmt: off
OWN_SET = EncounterSet("Shadow and Flame",
    (1, 1, location("04141", "Dark Pit", 0, 11,
        RefreshAction(DiscardTop(If(Exceeds(Total(Discarded("those cards"), COST, printed=True), HitPointsLeft(_bane)),
                                    Discard(_bane)),
                                 of=YOU, count=_pushers),
                      cost=Several(_pushers, Exhaust(one(CHARACTER.yours))), when=IS_ACTIVE),
        traits="Underground, Dark")),
    (1, 1, location("04142", "Second Hall", 4, 2,
        Forced(LeavesPlay(CHARACTER), Reveal(1), when=IS_ACTIVE),
        traits="Underground", unique=True)),
    (3, 3, location("04143", "Second Deep", 3, 3,
        Constant(Cannot(SELF, TAKING_PROGRESS), when=Is(_bane, ENEMY.unmarked(DAMAGE).called("undamaged enemy"))),
        traits="Underground")),
    (2, 0, treachery("04144", "Fires in the Deep",
        WhenRevealed(If(Exists(ALLY), For(EACH_PLAYER, Discard(one(ALLY.yours))), otherwise=GainSurge())),
        Shadow(Discard(one(ALLY.yours))))),
    (3, 1, treachery("04145", "Counter-Spell",
        WhenRevealed(Attach(Itself(words="this card"), _bane)),
        Constant(Gains(IT, "Condition")),
        Forced(WouldResolveEvent(), DiscardTop(If(
            TurnsUp(TREACHERY), Cancel("the event"), Discard(SELF),
            For(THAT_PLAYER, Discard(CARD.in_your_hand))))),
        traits="Shadow")),
    (3, 3, treachery("04146", "Inner Flame",
        _unless_a_hero_turns_back(Gets(_bane, ATTACK, +3, until=ROUND_END)),
        _flares())),
    (3, 3, treachery("04147", "Inner Shadow", _unless_a_hero_turns_back(Heal(_bane, 5)), keywords="Surge")),
    (2, 2, treachery("04148", "Whip Lash",
        WhenRevealed(For(EACH_PLAYER, Discard(one(ATTACHMENT.yours)))),
        Shadow(If(_bane_attacks, Discard(ATTACHMENT.yours))))),
    (3, 1, treachery("04149", "Leaping Flame", WhenRevealed(AttacksPlayer(_bane, FIRST_PLAYER)), _flares())),
    (1, 1, enemy("04150", "Durin's Bane", 1, (4, 6, 3, 27),
        Constant(Cannot(SELF, ENGAGING), Cannot(SELF, TAKING_ATTACHMENTS)),
        Constant(Looms(IT, AtThreat(1))),
        traits="Balrog, Flame, Shadow", keywords="Regenerate 3, Indestructible", unique=True)),
    (3, 3, enemy("04151", "Ranging Goblin", 35, (2, 1, 1, 2),
        WhenRevealed(For(EACH_PLAYER, Damage(one(HERO.yours), 1))),
        Forced(LeavesPlay(CHARACTER), ShuffleIntoDeck(AnyOf(SELF, Top(CARD.in_encounter_discard)))),
        traits="Goblin, Orc")),
    (2, 2, _arms_the_bane("04152", "Fiery Sword", Constant(Gets(ITS_ENEMY, ATTACK, +3)))),
    (2, 2, _arms_the_bane("04153", "Many Thonged Whip",
        Forced(BeginsAttack(ITS_ENEMY), For(ATTACKED_PLAYER, DiscardAtRandom(1))))),
)

_within_reach = AtMost(HitPointsLeft(_bane), 8)

SCENARIO = Scenario(
    slug="shadow-and-flame", name="Shadow and Flame", difficulty=8,
    intro="You have found what drives the orcs out of Moria. Now it stands between you and the gate.",
    advice="At threat 0 the Balrog ignores you. It heals 3 a round, so strike hard, then tip it into the Dark Pit.",
    sets=(OWN_SET, DEEPS_OF_MORIA, GOBLINS_OF_THE_DEEP),
    quest=(
        stage("04138", "Nearing the Gate", 1, 9,
            Setup(SetAside(_pit.in_encounter_deck), AddToStaging(_bane.in_encounter_deck), Shuffle()),
            WhenRevealed(For(EACH_PLAYER, LowerThreatTo(0)), Reveal(PerPlayer(plus=-1))),
            story="The pillars ahead are lit red from below, and the goblins have fallen silent. "
                  "It has not seen you yet."),
        stage("04139", "The Rear Guard", 2, 16,
            Forced(At(PHASE_END, "quest"), AddProgress(SELF, 4), when=HERO_QUESTED_THIS_ROUND),
            Whenever(AtMost(HitPointsLeft(_bane), 0), DefeatStage()),
            story="You cannot outrun it, and you dare not lead it out under the sky. "
                  "Give ground a step at a time, and look for a place to stand."),
        stage("04140", "Last Lord of Moria", 3, 1,
            WhenRevealed(AttacksPlayer(_bane, FIRST_PLAYER), AddToStaging(_pit.set_aside)),
            Constant(Cannot(SELF, BEING_DEFEATED)),
            Passive(LeavesPlay(_bane), Win("The Balrog falls, and its fire dwindles in the pit.")),
            story="No blade of yours will kill it, but the floor ends just behind its heels. "
                  "Wear it down, and then push."),
    ),
    goals=(
        Goal("slay", _bane, when=Not(AtStage(1))),
        Goal("hide", _bane, when=Not(AtStage(3))),
        Goal("avoid", LOCATION.named("Second Deep")),
        Goal("stay", _pit),
        Goal("explore", _pit, when=AtMost(HitPointsLeft(_bane), 14)),
        Goal("avoid", _pit, when=Not(_within_reach)),
        Goal("use", _pit, when=_within_reach),
    ),
)
