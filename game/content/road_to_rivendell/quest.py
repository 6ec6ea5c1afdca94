from game.content.idioms import hit_and_run
from game.content.khazad_dum.sets import MISTY_MOUNTAINS, PLUNDERING_GOBLINS
from game.content.redhorn_gate.quest import ARWEN, arwen, escort_arwen
from game.engine.dsl import *

_gate = LOCATION.named("Goblin Gate")
_orcs = ENEMY.having("Orc")


# fmt: off
OWN_SET = EncounterSet("Road to Rivendell",
    (1, 1, arwen("04041")),
    (2, 2, location("04042", "Ruined Road", 1, 5,
        Response(TravelTo(SELF), For(FIRST_PLAYER, OneOf(AddProgress(SELF, 2), Ready(one(HERO.yours))))),
        hit_and_run(),
        traits="Road")),
    (1, 1, location("04043", "Goblin Gate", 5, 4,
        Passive(EntersPlay(FIRST_ENEMY), SpringAmbush(Only(THAT_ENEMY, ENEMY.lacking("Ambush"))), when=IS_ACTIVE),
        Passive(Engages(FIRST_ENEMY), AttackTheirPlayers(THAT_ENEMY), when=IS_ACTIVE),
        traits="Gate")),
    (3, 3, location("04044", "Pathless Country", 3, 5,
        Forced(GetsProgress(SELF), RemoveProgress(SELF, 1)),
        Shadow(Damage(ALLY, 1)),
        traits="Hills")),
    (2, 2, location("04045", "Barren Hills", 2, 4,
        Constant(Cannot(THE_TABLE, AMBUSHING), when=IS_ACTIVE),
        hit_and_run(),
        traits="Hills")),
    (2, 0, treachery("04046", "Sleeping Sentry",
        WhenRevealed(Then(Damage(CHARACTER.exhausted, 1), Exhaust(CHARACTER.ready))),
        Shadow(Discard(CHARACTER.exhausted.yours)))),
    (3, 1, treachery("04047", "Followed by Night",
        WhenRevealed(OneOf(Do(Damage(ALLY, 1), GainSurge()), AttackTheirPlayers(ENEMY.engaged))),
        hit_and_run())),
    (2, 0, treachery("04048", "Orc Ambush",
        WhenRevealed(If(Exists(_orcs.in_staging), For(FIRST_PLAYER, Engage(_orcs.in_staging)),
                        otherwise=AddToStaging(_orcs.in_encounter_discard))),
        keywords="Surge")),
    (4, 4, enemy("04049", "Goblin Taskmaster", 27, (2, 2, 2, 4),
        Forced(Engages(SELF, of=YOU), Damage(one(CHARACTER.yours), 2)),
        traits="Goblin, Orc", keywords="Ambush")),
    (3, 3, enemy("04050", "Orc Raiders", 21, (1, 3, 1, 3),
        Forced(Engages(SELF, of=YOU), Several(2, Discard(one(ATTACHMENT.yours)))),
        traits="Orc", keywords="Ambush")),
    (3, 3, enemy("04051", "Crebain", 35, (2, 0, 0, 3),
        Constant(Cannot(THE_TABLE, CANCELLING), when=IS_IN_STAGING),
        hit_and_run(),
        traits="Creature", keywords="Surge")),
    (3, 3, enemy("04052", "Wild Bear", 34, (0, 2, 3, 5),
        Forced(Engages(SELF, of=YOU), AttacksPlayer(SELF, YOU)),
        traits="Creature", keywords="Ambush")),
)

SCENARIO = Scenario(
    slug="road-to-rivendell", name="Road to Rivendell", difficulty=4,
    intro="The pass is behind you, and Arwen's home is a long march north. The hills are crawling with orcs.",
    advice="Enemies with Ambush strike as they appear, so keep a defender ready while you quest. Low threat helps.",
    sets=(OWN_SET, MISTY_MOUNTAINS, PLUNDERING_GOBLINS),
    quest=(
        stage("04038", "Along the Misty Mountains", 1, 20,
            Setup(escort_arwen(), Shuffle(), Reveal(PerPlayer())),
            story="You keep the mountains on your right hand and travel by dusk. "
                  "Twice now you have found the ashes of a fire that was not yours."),
        stage("04039", "Orc Outpost", 2, 7,
            WhenRevealed(Then(AddToStaging(_gate.in_encounter_deck_or_discard),
                              If(Not(Exists(LOCATION.active)), BeginAt(_gate))), Shuffle()),
            story="Rain drives you under a cliff, and the cliff turns out to have a door in it. "
                  "Somebody inside has already seen you."),
        stage("04040", "Approaching Rivendell", 3, 13,
            WhenRevealed(Reveal(PerPlayer())),
            Constant(Cannot(CHARACTER, BEING_HEALED)),
            Passive(IsDefeated(SELF), Win("You cross the ford, and Arwen is home.")),
            story="You can hear the Bruinen now, and the howling behind you is nearer still. "
                  "There is no time left to bind a wound."),
    ),
    goals=(Goal("protect", ARWEN), Goal("hurry"), Goal("explore", _gate)),
)
