from game.content.khazad_dum.sets import DEEPS_OF_MORIA, TWISTS_AND_TURNS, carry_the_torch
from game.engine.dsl import *


def _find_the_way(*or_else: Effect) -> Effect:
    return For(FIRST_PLAYER, LocateTest(*or_else, TriggerLost()))


def _lost_on_failure() -> Ability:
    return Passive(QuestFails(), TriggerLost())


# fmt: off
OWN_SET = EncounterSet("The Long Dark",
    (1, 1, objective("04088", "Durin's Greaves",
        WhenRevealed(For(FIRST_PLAYER, Attach(SELF, one(HERO)))),
        Constant(Gets(BEARER, DEFENSE, +1)),
        traits="Artifact, Armour", unique=True)),
    (3, 3, location("04089", "Abandoned Mine", 3, 3,
        Lost(AddToStaging(Top(ENEMY.having("Goblin").in_encounter_discard, 2))),
        traits="Underground, Dark", keywords="PASS")),
    (2, 2, location("04090", "Dwarven Forge", 2, 4,
        Lost(For(EACH_PLAYER, Discard(one(CARD.in_your_hand)))),
        traits="Underground, Dark", keywords="PASS")),
    (2, 2, location("04091", "Silent Caverns", 1, 3,
        Lost(Exhaust(CHARACTER)),
        traits="Underground", keywords="PASS")),
    (2, 2, location("04092", "Twisting Passage", 3, 5,
        Forced(WouldGetProgress(SELF), _find_the_way(Cancel("that progress"))),
        traits="Underground, Dark", keywords="PASS")),
    (2, 2, treachery("04093", "Fatigue",
        WhenRevealed(For(EACH_PLAYER, Exhaust(one(CHARACTER.yours))),
                     If(Exists(PlayersWithout(CHARACTER.ready, "a player")), GainSurge())),
        Shadow(Exhaust(one(CHARACTER.yours))))),
    (4, 1, treachery("04094", "Foul Air", WhenRevealed(_find_the_way(Damage(CHARACTER, 2))), keywords="PASS")),
    (1, 0, treachery("04095", "Gathering Ground",
        WhenRevealed(Attach(SELF, one(Most(LOCATION.in_staging, THREAT, QUEST_POINTS, less=PROGRESS)))),
        Constant(Gains(SELF, "Condition")),
        Passive(IsRevealed(ENEMY), GainSurge(THAT_CARD)),
        keywords="PASS")),
    (2, 1, treachery("04096", "Vast and Intricate",
        WhenRevealed(_find_the_way(RemoveProgress(CARD, ALL), For(EACH_PLAYER, RaiseThreat(7)))))),
    (3, 3, enemy("04097", "Cave Spider", 31, (3, 2, 1, 4),
        WhenRevealed(For(FIRST_PLAYER, Then(Draw(1), Several(4, Discard(one(CARD.in_your_hand)))))),
        Forced(Engages(SELF, of=YOU), Discard(one(CARD.in_your_hand))),
        traits="Spider, Creature")),
    (4, 4, enemy("04098", "Goblin Sneak", 15, (2, 1, 1, 2),
        Forced(Engages(SELF, of=YOU), DiscardTop(If(TurnsUp(TREACHERY), For(NEXT_PLAYER, Engage(SELF))))),
        Shadow(AddToStaging(SELF)),
        traits="Goblin, Orc")),
    (1, 0, enemy("04099", "Goblin Warlord", 39, (4, 3, 3, 5),
        Lost(For(EACH_PLAYER, Discard(one(ALLY.yours)))),
        Shadow(TriggerLost()),
        traits="Goblin, Orc")),
    (3, 3, enemy("04100", "Rock Adder", 20, (1, 3, 0, 3),
        Constant(Cannot(SELF, BEING_ATTACKED), when=YetToDealDamage(IT)),
        Shadow(If(UNDEFENDED, Discard(one(CHARACTER.yours)))),
        traits="Creature")),
)

SCENARIO = Scenario(
    slug="the-long-dark", name="The Long Dark", difficulty=7,
    intro="Forty miles of tunnel lie between you and the eastern halls, and nobody has a map.",
    advice="A locate test is paid for in cards, so never play your hand empty. A failed quest gets you lost too.",
    sets=(OWN_SET, DEEPS_OF_MORIA, TWISTS_AND_TURNS),
    quest=(
        stage("04086", "Journey in the Black Pit", 1, 13,
            Setup(carry_the_torch()),
            WhenRevealed(AddToStaging(Top(LOCATION.in_encounter_deck, Bounded(PerPlayer(plus=-1), least=1))),
                         Shuffle()),
            Constant(Gets(LOCATION.called("location in play"), THREAT, +1)),
            _lost_on_failure(),
            story="The torch shows you ten feet of floor and three arches, all alike. "
                  "You chalk the wall, and an hour later you pass the mark again."),
        stage("04087", "Continuing Eastward", 2, 17,
            WhenRevealed(_find_the_way(Reveal(PerPlayer()))),
            _lost_on_failure(),
            Passive(IsDefeated(SELF), Win("A grey shaft of daylight tells you that this is the east side.")),
            story="You have lost count of the days, and the air tastes of old smoke. "
                  "Somewhere below, a hammer taps, and stops when you stop."),
    ),
    goals=(Goal("avoid", LOCATION.named("Twisting Passage")), Goal("slay", ENEMY.named("Goblin Warlord"))),
)
