"""The encounter sets that the whole cycle shares. Each card follows its copies in normal and in easy mode."""

from game.content.idioms import afflicts_one_hero, attacker_gets, uncancellable
from game.engine.dsl import *

CAVE_TORCH = OBJECTIVE.named("Cave Torch")
ON_A_MOUNTAIN = Is(ACTIVE_LOCATION, CARD.having("Mountain"))
_dark = LOCATION.having("Dark")
_buried = one(CHARACTER.ready.yours)


def carry_the_torch() -> Effect:
    return For(FIRST_PLAYER, Attach(CAVE_TORCH.in_encounter_deck, one(HERO)))


def _skirmisher(code: str, name: str, engages: int, stats: EnemyStats) -> CardDef:
    bold = Constant(Gets(SELF, ATTACK, +2), when=GoesUndefended(SELF))
    return enemy(code, name, engages, stats, bold, Shadow(AddToStaging(SELF)), traits="Goblin, Orc")


# fmt: off
PLUNDERING_GOBLINS = EncounterSet("Plundering Goblins",
    (1, 0, enemy("03030", "Chieftain of the Pit", 27, (2, 5, 2, 4),
        WhenRevealed(Gets(SELF, ATTACK, +3, until=ROUND_END)),
        Shadow(AttacksAgain()),
        traits="Goblin, Orc")),
    (5, 5, _skirmisher("03031", "Goblin Spearman", 15, (2, 2, 2, 2))),
    (2, 2, enemy("03032", "Goblin Archer", 48, (2, 1, 3, 1),
        Constant(Cannot(SELF, BEING_ENGAGED_BY_CHOICE), Can(SELF, BEING_SHOT_IN_STAGING)),
        Forced(IsRevealed(ENEMY), For(FIRST_PLAYER, Damage(one(CHARACTER.yours), 1))),
        traits="Goblin, Orc")),
    (3, 1, treachery("03033", "Undisturbed Bones",
        WhenRevealed(For(EACH_PLAYER, Damage(one(ALLY.yours), Per(ALLY.yours)))),
        Shadow(If(Is(THE_DEFENDER, ALLY), Discard(Only(THE_DEFENDER, ALLY)))))),
    (2, 2, location("03034", "Plundered Armoury", 3, 2,
        Constant(Gets(ENEMY, ATTACK, +1), when=IS_IN_STAGING),
        Response(IsExplored(SELF), Equip(one(ATTACHMENT.having("Weapon", "Armor").in_your_hand), one(CHARACTER.yours)),
                 anyone=True),
        traits="Underground")),
)

TWISTS_AND_TURNS = EncounterSet("Twists and Turns",
    (4, 4, enemy("03035", "Goblin Follower", 33, (1, 3, 2, 4),
        WhenRevealed(For(LAST_PLAYER, Engage(SELF))),
        Shadow(attacker_gets(Either(+1, +2, Is(YOU, LAST_PLAYER)))),
        traits="Goblin, Orc")),
    (3, 1, location("03036", "Branching Paths", 1, 3,
        Constant(Gets(_dark, THREAT, +1), when=IS_IN_STAGING),
        Forced(IsExplored(SELF), ShowAll(Top(ENCOUNTER_DECK, 3), RevealOneOf(one(LOOKED), rest_to_bottom=True))),
        traits="Underground, Dark")),
    (2, 1, location("03037", "Lightless Passage", 4, 4,
        Travel(Exhaust(CAVE_TORCH)),
        Shadow(Cannot(THE_ATTACKER, TAKING_ATTACK_DAMAGE, until=PHASE_END)),
        traits="Underground, Dark")),
    (3, 1, location("03038", "Zigil Mineshaft", 5, 5,
        Action(AddProgress(SELF, 1), cost=For(EACH_PLAYER, RaiseThreat(1))),
        traits="Underground, Dark")),
    (1, 1, treachery("03039", "Many Roads",
        WhenRevealed(ShuffleIntoDeck(LOCATION.in_encounter_discard)),
        keywords="Surge")),
    (3, 3, treachery("03040", "Burning Low",
        WhenRevealed(Unless(
            ANY_PLAYER,
            Exhaust(one(OBJECTIVE.named("Cave Torch", common=True).yours)),
            Gets(_dark.in_staging.currently, THREAT, +3, until=PHASE_END),
            Gets(ENEMY_OR_LOCATION.lacking("Dark").in_staging.currently, THREAT, +1, until=PHASE_END))),
        Shadow(attacker_gets(+2)))),
    (1, 1, objective("03041", "Cave Torch",
        Action(AddProgress(one(_dark), UpTo(3)), cost=Exhaust(SELF)),
        Forced(Exhausts(SELF), DiscardTop(If(TurnsUp(ENEMY), AddToStaging(DISCARDED)))),
        Constant(LeavesFor(SELF, REMOVED)),
        traits="Light", keywords="Restricted")),
)

DEEPS_OF_MORIA = EncounterSet("Deeps of Moria",
    (2, 0, enemy("03042", "Great Cave-troll", 38, (2, 7, 3, 10),
        Constant(Cannot(SELF, TAKING_ATTACHMENTS), Cannot(SELF, TAKING_RANGED_DAMAGE)),
        traits="Troll", victory=3)),
    (1, 0, enemy("03043", "Orc Drummer", 50, (1, 1, 3, 1),
        Constant(Gets(ENEMY, THREAT, PerPlayer()), when=IS_IN_STAGING),
        traits="Orc, Summoner")),
    (3, 3, enemy("03044", "Stray Goblin", 29, ("X", "X", 2, 2),
        DefinesX((THREAT, ATTACK), PerPlayer()),
        Shadow(attacker_gets(PerPlayer())),
        traits="Goblin, Orc")),
    (3, 3, treachery("03045", "Chance Encounter",
        WhenRevealed(Failing(For(FIRST_PLAYER, Engage(Top(ENEMY.in_encounter_discard))), GainSurge())),
        Shadow(attacker_gets(Either(+1, +3, Is(THE_ATTACKER, CARD.engaged_with(FIRST_PLAYER))))))),
    (2, 0, treachery("03046", "Massing in the Deep",
        WhenRevealed(Reveal(PerPlayer())),
        Shadow(attacker_gets(PerPlayer())),
        keywords="Doomed 1")),
    (3, 3, location("03047", "The Mountains' Roots", "X", "X",
        DefinesX((THREAT, QUEST_POINTS), PerPlayer()),
        Shadow(attacker_gets(PerPlayer())),
        traits="Underground")),
)

HAZARDS_OF_THE_PIT = EncounterSet("Hazards of the Pit",
    (3, 3, treachery("03048", "Cave In",
        WhenRevealed(Failing(RemoveProgress(AnyOf(THE_STAGE, ACTIVE_LOCATION), ALL), GainSurge())),
        traits="Hazard")),
    (2, 0, treachery("03049", "Crumbling Ruin",
        WhenRevealed(For(EACH_PLAYER, Exhaust(_buried), DiscardTop(
            If(AtLeast(Total(DISCARDED, COST, printed=True), HitPointsLeft(_buried)),
               Discard(Only(_buried, CARD.exhausted))),
            of=YOU))),
        traits="Hazard")),
    (2, 1, treachery("03050", "Dark and Dreadful",
        WhenRevealed(Damage(CHARACTER.exhausted, Either(1, 2, Is(ACTIVE_LOCATION, _dark)))),
        Shadow(If(UNDEFENDED, attacker_gets(+2), otherwise=Damage(THE_DEFENDER, 1))))),
    (1, 0, treachery("03051", "Sudden Pitfall",
        WhenRevealed(For(FIRST_PLAYER, Discard(one(CHARACTER.questing.yours)))), uncancellable(),
        Shadow(Discard(THE_DEFENDER)),
        traits="Hazard")),
    (1, 0, location("03052", "Dreadful Gap", 2, "X",
        WhenRevealed(TravelAtOnce(SELF)),
        DefinesX(QUEST_POINTS, Per(CHARACTER)),
        traits="Underground, Hazard", victory=3)),
    (3, 3, location("03053", "Fouled Well", 3, 5,
        WhenRevealed(UnlessEveryone(DiscardAtRandom(1), GainSurge())),
        traits="Underground, Dark, Hazard")),
)

MISTY_MOUNTAINS = EncounterSet("Misty Mountains",
    (4, 4, enemy("03054", "Black Uruks", 32, (2, 3, 3, 2),
        WhenRevealed(For(FIRST_PLAYER, Discard(one(ATTACHMENT.on(CHARACTER.questing))))),
        Shadow(If(UNDEFENDED, DealShadows(THE_ATTACKER, 2))),
        traits="Uruk, Orc")),
    (3, 2, enemy("03055", "Mountain Warg", 30, (2, 4, 2, 4),
        Passive(HasAttacked(SELF), AddToStaging(SELF), when=Exists(SHADOW_CARD.blank.on(SELF))),
        Shadow(attacker_gets(Either(+1, +2, ON_A_MOUNTAIN))),
        traits="Creature")),
    (3, 3, treachery("03056", "Bitter Wind",
        WhenRevealed(For(FIRST_PLAYER, RemoveResources(HERO.yours, 3))),
        Shadow(RemoveResources(HERO.yours, 2)))),
    (1, 1, location("03057", "Knees of the Mountain", 2, 3,
        Forced(Engages(ENEMY), Gets(THAT_ENEMY, ATTACK, +1, until=ROUND_END), when=IS_IN_STAGING),
        traits="Mountain")),
    (2, 1, location("03058", "Turbulent Waters", 3, 2,
        Constant(Cannot(ENEMY, BEING_ENGAGED_BY_CHOICE), when=IS_ACTIVE),
        traits="Mountain")),
    (2, 2, location("03059", "Warg Lair", 1, 3,
        WhenRevealed(AddToStaging(one(ENEMY.named("Mountain Warg", common=True).in_encounter_deck_or_discard)),
                     Shuffle()),
        Response(IsExplored(SELF), For(EVERYBODY, Draw(1))),
        traits="Mountain")),
)

GOBLINS_OF_THE_DEEP = EncounterSet("Goblins of the Deep",
    (3, 3, enemy("03060", "Goblin Scout", 37, (3, 1, 0, 2),
        Constant(Cannot(SELF, BEING_ENGAGED_BY_CHOICE, toward=AtThreat(25))),
        traits="Goblin, Orc, Scout")),
    (5, 5, _skirmisher("03061", "Goblin Swordsman", 20, (1, 3, 1, 2))),
    (3, 0, treachery("03062", "Watchful Eyes", afflicts_one_hero("Watchful Eyes"),
        Constant(Gains(SELF, "Condition")),
        Forced(At(PHASE_END, "combat"), Reveal(1), when=Is(BEARER, CARD.exhausted)))),
    (2, 2, location("03063", "Goblin Tunnels", 2, 7,
        Forced(IsRevealed(ENEMY.having("Goblin")), RemoveProgress(THE_STAGE, 1), when=IS_IN_STAGING),
        Shadow(attacker_gets(Either(+1, +3, Is(THE_ATTACKER, CARD.having("Goblin"))))),
        traits="Underground, Dark")),
)
