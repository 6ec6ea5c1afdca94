from game.content.idioms import attacker_gets
from game.content.khazad_dum.sets import MISTY_MOUNTAINS, ON_A_MOUNTAIN
from game.content.redhorn_gate.toll import PayToCount
from game.engine.dsl import *

ARWEN = CARD.named("Arwen Undómiel")
_caradhras = LOCATION.named("Caradhras")
_snowstorm = CARD.named("Snowstorm").called("Snowstorm card")
_cold = ATTACHMENT.named("Freezing Cold")
_peaks = AnyOf(LOCATION.named("Fanuidhol"), LOCATION.named("Celebdil"))
_behind_you = LOCATION.at((DISCARD, VICTORY), "in the encounter discard pile or the victory display")
_anywhere = (STAGING, VICTORY, DECK, DISCARD, SHADOW)


def arwen(code: str) -> CardDef:
    return objective_ally(
        code,
        "Arwen Undómiel",
        (2, 0, 1, 2),
        FollowsFirstPlayer(),
        Response(Exhausts(SELF), AddResources(one(HERO), 1)),
        Passive(LeavesPlay(SELF), Lose("Arwen is lost.")),
        traits="Noldor, Noble, Ally",
        unique=True,
    )


def escort_arwen() -> Effect:
    return For(FIRST_PLAYER, PutIntoPlay(ARWEN.in_encounter_deck))


def _mountaineer(code: str, name: str, engages: int, stats: EnemyStats, traits: str) -> CardDef:
    at_home = Constant(Gets(SELF, ATTACK, Per(LOCATION.having("Mountain").in_staging)))
    return enemy(
        code, name, engages, stats, at_home, Shadow(attacker_gets(Either(+1, +2, ON_A_MOUNTAIN))), traits=traits
    )


_old_snow = Top(CARD.having("Snow").in_encounter_discard, 2)

# fmt: off
OWN_SET = EncounterSet("The Redhorn Gate",
    (1, 1, arwen("04014")),
    (1, 1, location("04015", "Caradhras", 3, 9,
        Constant(Gets(CHARACTER.questing, WILLPOWER, -1), when=IS_ACTIVE),
        Constant(Cannot(SELF, BECOMING_ACTIVE)),
        traits="Mountain, Snow", victory=3, unique=True)),
    (1, 1, location("04016", "Fanuidhol", 3, 7,
        Passive(AtMoment(RESOLUTION_BEGINS), PayToCount(), when=IS_ACTIVE),
        traits="Mountain, Snow", victory=2, unique=True)),
    (1, 1, location("04017", "Celebdil", 3, 7,
        Passive(At(ROUND_END), RemoveProgress(SELF, 2), when=IS_ACTIVE),
        traits="Mountain, Snow", victory=2, unique=True)),
    (1, 1, location("04018", "The Dimrill Stair", 2, 3,
        OnSettingOut(If(Exists(_behind_you, at_least=2),
                        Discard(_cold.called("Freezing Cold")), For(EACH_PLAYER, LowerThreat(11))),
                     ShuffleIntoDeck(_behind_you)),
        traits="Stair", victory=1, unique=True)),
    (3, 1, location("04019", "Rocky Crags", 4, 2,
        Travel(For(EACH_PLAYER, Damage(one(CHARACTER.yours), 2))),
        Shadow(attacker_gets(PerTokenOn(ACTIVE_LOCATION, PROGRESS))),
        traits="Mountain")),
    (2, 2, treachery("04020", "Fell Voices",
        WhenRevealed(If(Not(Exists(Only(_old_snow, TREACHERY), at_least=2)), GainSurge()), PutOnTop(_old_snow)))),
    (2, 2, treachery("04021", "Fallen Stones",
        WhenRevealed(OneOf(RemoveProgress(CARD, ALL), Reveal(2))),
        Shadow(attacker_gets(PerTokenOn(ACTIVE_LOCATION, PROGRESS))))),
    (5, 5, treachery("04022", "Snowstorm",
        WhenRevealed(Gets(CHARACTER.questing, WILLPOWER, -1, until=PHASE_END)),
        Shadow(Gets(THE_DEFENDER, WILLPOWER, -1, until=PHASE_END), Cannot(THE_DEFENDER, LOSING_HEART, until=PHASE_END)),
        traits="Snow")),
    (3, 1, treachery("04023", "Freezing Cold",
        WhenRevealed(For(FIRST_PLAYER, Attach(SELF, one(HERO.yours)))),
        Constant(Gains(SELF, "Condition"), Gets(BEARER, WILLPOWER, -2), Cannot(BEARER, COMMITTING)),
        Whenever(Exists(_cold.on(BEARER), at_least=2), Discard(BEARER)),
        traits="Snow")),
    (1, 0, treachery("04024", "Avalanche!", WhenRevealed(SendOnQuest(CHARACTER.ready)), traits="Snow")),
    (3, 3, _mountaineer("04025", "Mountain Goblin", 25, (1, 2, 2, 3), "Goblin, Orc")),
    (2, 0, _mountaineer("04026", "Mountain Troll", 35, (2, 5, 5, 7), "Troll")),
    (3, 3, enemy("04027", "Snow Warg", 28, (3, 3, 1, 4),
        Constant(Cannot(ALLY, DEFENDING), when=Is(SELF, THE_ATTACKER)),
        Forced(Defends(CHARACTER, against=SELF), Damage(THAT_CHARACTER, 1)),
        traits="Creature, Snow")),
)

SCENARIO = Scenario(
    slug="the-redhorn-gate", name="The Redhorn Gate", difficulty=6,
    intro="Arwen must cross from Lórien to her father's house before winter. The mountain has other ideas.",
    advice="You need 5 victory points, and at the summit a character with no willpower is lost. Keep Arwen safe.",
    sets=(OWN_SET, MISTY_MOUNTAINS),
    quest=(
        stage("04011", "Up the Pass", 1, 9,
            Setup(AddToStaging(_caradhras.in_encounter_deck), SetAside(_snowstorm.in_encounter_deck), escort_arwen(),
                  Shuffle()),
            WhenRevealed(Reveal(PerPlayer())),
            story="The golden wood drops away behind you, and the path turns to bare stone. "
                  "Arwen looks at the red peak ahead and draws up her hood."),
        stage("04012", "Snowdrifts", 2, 11,
            WhenRevealed(ShuffleIntoDeck(Some(_snowstorm.set_aside, PerPlayer(plus=1)))),
            Forced(IsDefeated(SELF), MakeActive(_caradhras.at(_anywhere, "(wherever it is)"), discarding=True)),
            story="The first flakes fall at noon, weeks too early. "
                  "By dusk you are wading, and your own tracks have closed behind you."),
        stage("04013", "The Mountains' Peaks", 3, 13,
            WhenRevealed(ShuffleIntoDeck(_snowstorm.in_encounter_discard)),
            Constant(Cannot(CHARACTER, LOSING_HEART)),
            Constant(Cannot(SELF, BEING_DEFEATED), when=Not(VictoryAtLeast(5))),
            Passive(IsDefeated(SELF), Win("You bring Arwen down out of the snow.")),
            story="Up here the wind has a voice, and it tells you to lie down and sleep. "
                  "Whoever listens will not get up again."),
    ),
    goals=(
        Goal("protect", ARWEN),
        Goal("explore", _peaks, when=Not(VictoryAtLeast(2))),
        Goal("explore", _peaks, when=Both(AtStage(3), Not(VictoryAtLeast(5)))),
        Goal("avoid", LOCATION.named("The Dimrill Stair"), when=VictoryAtLeast(2)),
    ),
)
