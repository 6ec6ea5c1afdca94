from game.content.core.sets import SPIDERS_OF_MIRKWOOD, WILDERLANDS
from game.content.return_to_mirkwood.tantrums import SpreadsTantrums, TantrumVictims
from game.engine.dsl import *

_gollum = ALLY.named("Gollum")
_guard = PlayerOf(_gollum, "guard")
_bitten = Targeted(HERO.yours, "Which hero is bitten?")


def _hand_over() -> Effect:
    return GiveControl(_gollum, ChosenPlayer(OTHER_PLAYERS))


def _tantrum(code: str, name: str, revealed: Effect, shadow: Effect) -> CardDef:
    fit = WhenRevealed(For(TantrumVictims(_guard), revealed), For(_guard, _hand_over()))
    return treachery(code, name, fit, Shadow(For(_guard, shadow)), traits="Tantrum")


# fmt: off
OWN_SET = EncounterSet("Return to Mirkwood",
    (1, 1, objective_ally("02130", "Gollum", (None, None, None, 5),
        Constant(*[Cannot(SELF, act) for act in (COMMITTING, ATTACKING, DEFENDING)]),
        Constant(TakesUndefended(SELF, of=_guard)),
        Forced(At(ROUND_END), For(_guard, RaiseThreat(3), May(_hand_over()))),
        Passive(LeavesPlay(SELF), Lose("Gollum is lost, and all that he knew with him.")),
        traits="Creature", unique=True)),
    (4, 2, location("02131", "The Spiders' Ring", 3, 2,
        Constant(Cannot(_gollum, CHANGING_HANDS), when=IS_ACTIVE),
        Shadow(If(UNDEFENDED, MakeActive(SELF))),
        traits="Forest")),
    (3, 3, location("02132", "Dry Watercourse", 2, 2, Constant(SpreadsTantrums(), when=IS_ACTIVE), traits="Forest")),
    (3, 3, location("02133", "Woodman's Glade", 2, 2,
        Travel(For(_guard, Exhaust(one(HERO.yours)))),
        Response(IsExplored(SELF), For(PlayersWithout(_gollum), LowerThreat(2))),
        traits="Forest")),
    (3, 3, location("02134", "Wood Elf Path", 1, 3,
        Response(TravelTo(SELF), _hand_over(), anyone=True, when=Is(YOU, _guard)),
        traits="Forest")),
    (2, 1, _tantrum("02135", "Gollum's Anguish", RaiseThreat(8), RaiseThreat(4))),
    (2, 1, _tantrum("02136", "Gollum's Bite", Damage(_bitten, 4), Damage(_bitten, 2))),
    (3, 2, _tantrum("02137", "Wasted Provisions", Discard(Top(deck_of(YOU), 10)), Discard(Top(deck_of(YOU), 5)))),
    (4, 2, enemy("02138", "Mirkwood Bats", 22, (1, 1, 1, 1),
        Forced(Engages(SELF), Damage(CHARACTER.of(_guard), 1)),
        traits="Creature", keywords="Surge")),
    (3, 0, enemy("02139", "Attercop, Attercop", 44, (2, 8, 4, 6),
        Forced(AtStartOf("encounter"), For(_guard, Engage(SELF))),
        traits="Creature, Spider")),
)

SCENARIO = Scenario(
    slug="return-to-mirkwood", name="Return to Mirkwood", difficulty=7,
    intro="You have Gollum on a rope. Now bring him alive through Mirkwood, to the Elvenking's cells.",
    advice="Alone, you guard Gollum every round and your threat rises by 4. Start low and hurry, or bring friends.",
    sets=(OWN_SET, SPIDERS_OF_MIRKWOOD, WILDERLANDS),
    quest=(
        stage("02126", "Through the Forest", 1, 12,
            Setup(For(ChosenPlayer(), PutIntoPlay(_gollum.in_encounter_deck)), Shuffle(), Reveal(PerPlayer())),
            story="He whines by day and gnaws the rope by night, and whoever holds it gets no sleep. "
                  "The forest hears every sound he makes."),
        stage("02127", "Escape Attempt", 2, 3,
            Constant(Cannot(CHARACTER.of(_guard), COMMITTING), when=AtLeast(PerPlayer(), 2)),
            Passive(QuestFails(), Lose("Gollum slips the rope and is gone.")),
            story="The rope goes slack, and its end comes back chewed through. "
                  "He cannot have gone far, but you have only until the light fails."),
        stage("02128", "To the Elvin King's Halls", 3, 7,
            Constant(Cannot(_guard, PLAYING_CARDS)),
            story="You have him again, and this time his keeper uses both hands. "
                  "The beeches of the Elves' country begin to show among the firs."),
        stage("02129", "Ambush", 4, 2,
            Forced(AtStartOf("combat"), For(_guard, Engage(ENEMY))),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Exists(ENEMY)),
            Passive(IsDefeated(SELF), Win("The Elvenking's gate closes behind you and your prisoner.")),
            story="The bridge is in sight when the branches overhead begin to move. "
                  "They have not come for you, but for him."),
    ),
    goals=(Goal("protect", _gollum), Goal("hurry"), Goal("slay", ENEMY, when=AtStage(4))),
)
