from game.content.core.sets import SAURONS_REACH, WILDERLANDS
from game.engine.dsl import *

_gollum = OBJECTIVE.named("Gollum")
_the_grab = For(
    ChosenPlayer(),
    EscapeTest(
        PerTokenOn(_gollum, RESOURCES), passed=Win("Gollum is caught, and the rope holds."), failed=ResetToStage(1)
    ),
)


def _slips_away(threat: Effect) -> Effect:
    return Do(AddResources(_gollum, 1), threat)


# fmt: off
OWN_SET = EncounterSet("The Dead Marshes",
    (1, 1, objective("02107", "Gollum",
        Forced(At(PHASE_END, "quest"), EscapeTest(PerPlayer(), failed=AddResources(SELF, 2), party=True)),
        Whenever(AtLeast(PerTokenOn(SELF, RESOURCES), 8), ShuffleIntoDeck(SELF)),
        traits="Gollum", unique=True)),
    (3, 1, treachery("02108", "A Wisp of Pale Sheen",
        WhenRevealed(If(Exists(_gollum), Unless(ANY_PLAYER, Exhaust(one(HERO.having(LORE).yours)),
                                                AddResources(_gollum, 2), instead=AddResources(_gollum, 1)))),
        traits="Escape", keywords="Escape 4")),
    (3, 3, treachery("02109", "Nightfall",
        WhenRevealed(For(FIRST_PLAYER, EscapeTest(2, failed=_slips_away(For(EACH_PLAYER, RaiseThreat(2)))))),
        traits="Escape", keywords="Escape 2")),
    (3, 3, treachery("02110", "Through the Mist",
        WhenRevealed(For(FIRST_PLAYER, EscapeTest(2, _slips_away(For(EACH_PLAYER, RaiseThreat(1))), stat=ATTACK))),
        traits="Escape", keywords="Escape 3")),
    (4, 2, treachery("02111", "The Lights of the Dead",
        WhenRevealed(For(EACH_PLAYER, EscapeTest(2, failed=_slips_away(RaiseThreat(1))))),
        traits="Escape", keywords="Escape 5")),
    (4, 2, enemy("02112", "Giant Marsh Worm", 36, (1, 3, 2, 6),
        Forced(At(ROUND_END), Heal(SELF, 2)),
        traits="Creature", keywords="Escape 2")),
    (4, 2, location("02113", "Impassable Bog", 1, 12,
        WhenRevealed(AddResources(_gollum, Per(LOCATION.in_staging))),
        traits="Dead Marshes", keywords="Escape 2", victory=7)),
    (4, 2, location("02114", "The Heart of the Marshes", 3, 4,
        Constant(Gets(THE_TABLE, ESCAPE_BONUS, +1), when=IS_ACTIVE),
        traits="Dead Marshes", keywords="Escape 1")),
    (4, 4, location("02115", "Fens and Mires", 2, 2,
        Forced(TravelTo(SELF), AddResources(_gollum, 1)),
        traits="Dead Marshes", keywords="Escape 2")),
)

SCENARIO = Scenario(
    slug="the-dead-marshes", name="The Dead Marshes", difficulty=5,
    intro="Gollum is just ahead of you, in a fen where he knows every tussock and you know none.",
    advice="Hold willpower back for the escape tests: each resource on Gollum adds a card to the last one.",
    sets=(OWN_SET, SAURONS_REACH, WILDERLANDS),
    quest=(
        stage("02105", "Into the Marshes", 1, 12,
            Setup(AddToStaging(_gollum.in_encounter_deck), Shuffle(), Reveal(PerPlayer())),
            story="At last you see him, a pale shape on all fours between two pools. "
                  "He sees you too, and is off into the reeds where the little lights burn."),
        stage("02106", "The Capture", 2, 3,
            Forced(IsDefeated(SELF), If(Not(Exists(_gollum)), ResetToStage(1), otherwise=_the_grab)),
            story="You have driven him onto a spit of mud with black water on three sides. "
                  "Whoever makes the grab will get one try."),
    ),
    goals=(Goal("avoid", LOCATION.named("Impassable Bog")),),
)
