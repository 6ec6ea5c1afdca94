from game.content.core import anduin
from game.content.core.sets import SAURONS_REACH
from game.content.idioms import attacker_gets
from game.engine.dsl import *

_clue = OBJECTIVE.having("Clue").called("Clue")
_signs, _dropped_signs = Itself(words="this"), Itself(even_if_gone=True, words="this")
_tracker = HERO.carrying(_clue)
_no_clue_of_yours = Not(Exists(HERO.yours.carrying(_clue)))
_riverland = LOCATION.having("Riverland")


def _scout(count: int) -> Effect:
    return For(FIRST_PLAYER, Look(Top(ENCOUNTER_DECK, count), RevealOneOf(one(LOOKED))))


# fmt: off
OWN_SET = EncounterSet("The Hunt for Gollum",
    (4, 4, objective("02014", "Signs of Gollum",
        Response(QuestSucceeds(), Claim(IT, one(HERO.questing)), when=Is(IT, FREE_OBJECTIVE)),
        Constant(Gains(IT, "Condition")),
        Forced(TakesDamage(BEARER), PutOnTop(_signs)),
        Forced(LeavesPlay(BEARER), PutOnTop(_dropped_signs)),
        traits="Clue", keywords="Guarded")),
    (2, 0, location("02015", "The Old Ford", "X", 2,
        DefinesX(THREAT, Per(ALLY)),
        Shadow(Discard(ALLY.cheaper_than(Per(_riverland)))),
        traits="Riverland")),
    (3, 3, location("02016", "The Eaves of Mirkwood", 2, 2,
        Constant(Cannot(THE_TABLE, CANCELLING), when=IS_ACTIVE),
        traits="Forest")),
    (2, 2, location("02017", "River Ninglor", 2, 4,
        Passive(At(ROUND_END), RemoveProgress(SELF, 1), RemoveProgress(THE_STAGE, 1), when=IS_ACTIVE),
        Shadow(RemoveProgress(THE_STAGE, Either(1, 2, UNDEFENDED))),
        traits="Riverland")),
    (2, 2, location("02018", "The East Bank", 3, 3,
        Constant(Gets(ALLY.being_played, COST, +1), when=IS_ACTIVE),
        Shadow(If(_no_clue_of_yours, AfterThisAttack(AddToStaging(THE_ATTACKER)))),
        traits="Riverland")),
    (2, 2, location("02019", "The West Bank", 3, 3,
        Constant(Gets(Kind("attachment or event", ("attachment", "event"), ()).being_played, COST, +1), when=IS_ACTIVE),
        Shadow(If(_no_clue_of_yours, attacker_gets(Total(THE_ATTACKER, ATTACK, printed=True)))),
        traits="Riverland")),
    (2, 1, enemy("02020", "Goblintown Scavengers", 12, (1, 1, 0, 3),
        WhenRevealed(Gets(SELF, THREAT, Total(TOP_OF_EACH_DECK, COST, printed=True), until=PHASE_END),
                     Discard(TOP_OF_EACH_DECK)),
        traits="Goblin, Orc")),
    (5, 2, enemy("02021", "Hunters from Mordor", 34, (2, 2, 2, 6),
        Constant(Gets(SELF, ATTACK, Per(_clue, each=2)), Gets(SELF, THREAT, Per(_clue, each=2))),
        Shadow(Damage(_tracker, Either(1, 3, UNDEFENDED))),
        traits="Mordor")),
    (2, 2, treachery("02022", "False Lead",
        WhenRevealed(If(Exists(_clue), For(FIRST_PLAYER, ShuffleIntoDeck(one(_clue))), otherwise=GainSurge())))),
    (2, 2, treachery("02023", "Flooding",
        WhenRevealed(RemoveProgress(_riverland, ALL)),
        Shadow(RemoveProgress(_riverland, ALL)),
        traits="Disaster", keywords="Doomed 1, Surge")),
    (3, 1, treachery("02024", "Old Wives' Tales",
        WhenRevealed(Exhaust(HERO.unmarked(RESOURCES)), RemoveResources(HERO, 1)),
        traits="Gossip")),
)

SCENARIO = Scenario(
    slug="the-hunt-for-gollum", name="The Hunt for Gollum", difficulty=4,
    intro="Gandalf wants word of a creature that haunts the river valley. Find its trail before Mordor's trackers do.",
    advice="The last stage needs a Clue on a hero, and a wound shakes it loose: keep that hero out of the fighting.",
    sets=(OWN_SET, anduin.OWN_SET, SAURONS_REACH),
    quest=(
        stage("02011", "The Hunt Begins", 1, 8,
            Setup(Reveal(PerPlayer())),
            Forced(QuestSucceeds(), _scout(3)),
            story="You work down the river bank, reading the mud and asking at every ferry. "
                  "Fish go missing from the traps here, but nobody has seen the thief."),
        stage("02012", "A New Terror Abroad", 2, 10,
            Forced(AtStartOf("quest"), _scout(2)),
            story="Near the forest the woodmen bar their shutters before dusk, and will not say why. "
                  "Other hunters have been here before you, asking the same questions."),
        stage("02013", "On the Trail", 3, 8,
            Constant(Cannot(CHARACTER.of(PlayersWithout(_tracker, "a player")), COMMITTING)),
            Whenever(Not(Exists(_tracker)), ResetToStage(2)),
            Passive(IsDefeated(SELF), Win("The trail is true, and Gandalf will hear of it.")),
            story="The prints are fresh now, flat and long-toed, and they turn south. "
                  "Lose them once and you must cast about all over again."),
    ),
    goals=(
        Goal("use", _clue, when=Not(Exists(_tracker, at_least=2))),
        Goal("seek", _clue, when=Not(Exists(_clue))),
        Goal("protect", _tracker),
    ),
)
