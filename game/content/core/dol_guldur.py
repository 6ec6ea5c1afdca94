"""Escape from Dol Guldur."""

from game.content.core.sets import DOL_GULDUR_ORCS, SPIDERS_OF_MIRKWOOD
from game.engine.dsl import *

_nazgul = ENEMY.named("Nazgûl of Dol Guldur")
_freed = one(THE_PRISONER)


def _tool(code: str, name: str, *text: Ability) -> CardDef:
    """One of the three objectives, with the text that they share."""
    claim = Action(Claim(SELF, one(HERO.yours)), cost=RaiseThreat(2), when=Is(SELF, FREE_OBJECTIVE))
    dropped = Passive(IsDetached(SELF), AddToStaging(SELF_ANYWHERE))
    return objective(code, name, claim, dropped, *text, traits="Item", keywords="Guarded, Restricted")


def _in_the_dungeon() -> tuple[Ability, ...]:
    """The text that the first two stages share."""
    return (
        Constant(Cannot(EACH_PLAYER, PLAYING_ALLIES), when=ALLY_PLAYED_THIS_ROUND),
        Passive(IsEliminated(of=PlayerOf(THE_PRISONER)), Lose("Nobody is left to free the prisoner.")),
    )


# fmt: off
ORC_GUARD = enemy("orc-guard", "Orc Guard", None, (None, 1, 1, 1), stand_in=True)

OWN_SET = EncounterSet("Escape from Dol Guldur",
    (2, 0, enemy("01101", "Dungeon Jailor", 38, (1, 2, 3, 5),
        Forced(QuestFails(), ShuffleIntoDeck(one(UNCLAIMED_OBJECTIVE)), when=IS_IN_STAGING),
        traits="Dol Guldur, Orc", victory=5)),
    (1, 1, enemy("01102", "Nazgûl of Dol Guldur", 40, (5, 4, 3, 9),
        Constant(Cannot(SELF, TAKING_ATTACHMENTS)),
        Forced(IsRescued(HERO), AddToStaging(SELF), works_from=SET_ASIDE),
        Forced(ShadowResolvesOn(SELF), Discard(one(CHARACTER.yours))),
        traits="Nazgûl")),
    (2, 2, enemy("01103", "Cavern Guardian", 8, (2, 2, 1, 2),
        Shadow(If(UNDEFENDED, Discard(ATTACHMENT.yours), otherwise=Discard(one(ATTACHMENT.yours)))),
        traits="Undead", keywords="Doomed 1")),
    (2, 2, treachery("01104", "Under the Shadow",
        WhenRevealed(Gets(THE_TABLE, STAGING_THREAT, PerPlayer(), until=PHASE_END)),
        Shadow(RaiseThreat(Per(ENEMY.engaged_with(YOU)))))),
    (1, 1, treachery("01105", "Iron Shackles",
        WhenRevealed(AttachToDeck(SELF, FIRST_PLAYER)),
        Constant(Gains(SELF, "Condition")),
        Passive(WouldDraw(of=YOU), Cancel("that draw"), Discard(SELF)),
        Shadow(AttachToDeck(SELF, FIRST_PLAYER)))),
    (2, 2, location("01106", "Endless Caverns", 1, 3, traits="Dungeon", keywords="Doomed 1, Surge")),
    (2, 2, location("01107", "Tower Gate", 2, 1,
        Forced(TravelTo(SELF), For(EACH_PLAYER, EngageFaceDown(ORC_GUARD))),
        traits="Dungeon")),
    (1, 1, _tool("01108", "Gandalf's Map", Constant(Cannot(BEARER, ATTACKING), Cannot(BEARER, DEFENDING)))),
    (1, 1, _tool("01109", "Dungeon Torch", Forced(At(ROUND_END), For(PlayerOf(BEARER), RaiseThreat(2))))),
    (1, 1, _tool("01110", "Shadow Key", Forced(At(ROUND_END), Damage(BEARER, 1)))),
    (0, 0, ORC_GUARD),
)

SCENARIO = Scenario(
    slug="escape-from-dol-guldur", name="Escape from Dol Guldur", difficulty=7,
    intro="One of your company has been dragged into the Necromancer's hill. Go in after them, and come out again.",
    advice="Alone, this quest is brutal: you start a hero short, against three guards. Bring friends.",
    sets=(OWN_SET, DOL_GULDUR_ORCS, SPIDERS_OF_MIRKWOOD),
    goals=(
        Goal("use", FREE_OBJECTIVE),
        Goal("avoid", FREE_OBJECTIVE, when=AtStage(3)),
        Goal("slay", _nazgul),
    ),
    quest=(
        stage("01123", "The Necromancer's Tower", 1, 9,
            Setup(AddToStaging(OBJECTIVE.in_encounter_deck), SetAside(_nazgul.in_encounter_deck), Shuffle(),
                  Guard(OBJECTIVE.in_staging)),
            WhenRevealed(CaptureOneOf(HERO)),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Not(Exists(CLAIMED_OBJECTIVE))),
            *_in_the_dungeon(),
            story="A scouting party went too near the bare hill, and came back one short. "
                  "You will need a map, a light and a key, and the Enemy holds all three."),
        stage("01124", "Through the Caverns", 2, 15,
            Response(GetsProgress(SELF), Rescue(_freed), Damage(_freed, 1)),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Exists(THE_PRISONER)),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Not(Exists(CLAIMED_OBJECTIVE, at_least=3))),
            *_in_the_dungeon(),
            story="Under the tower the tunnels branch like roots. "
                  "Somewhere ahead a voice you know is calling, and something cold is listening too."),
        stage("01125", "Out of the Dungeons", 3, 7,
            Forced(AtStartOf("quest"), For(EACH_PLAYER, EngageFaceDown(ORC_GUARD))),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Exists(_nazgul)),
            Passive(IsDefeated(SELF), Win("You break out of Dol Guldur, with nobody left behind.")),
            story="Drums wake the whole hill, and guards pour from every stair. "
                  "The gate is near, but the wraith must not follow you through it."),
    ),
)
