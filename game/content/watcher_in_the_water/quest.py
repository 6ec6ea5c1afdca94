from game.content.idioms import afflicts_one_hero, attacker_gets
from game.content.khazad_dum.sets import MISTY_MOUNTAINS
from game.content.watcher_in_the_water.doors import DiscardAsGuess, FreshGuesses, LetterWasGuessed
from game.engine.dsl import *

_watcher = ENEMY.named("The Watcher")
_doors = LOCATION.named("Doors of Durin")
_tentacle = ENEMY.having("Tentacle")
_seized = Targeted(THE_ATTACKERS, "Which attacker does the tentacle seize?")
_guess = one(CARD.in_your_hand, "Discard cards as guesses at the first letter of the next encounter card.")
_unopened = Not(VictoryAtLeast(3))


def _lashes_out(effect: Effect) -> Effect:
    return DiscardTop(If(TurnsUp(AnyOf(_tentacle, CARD.where(WithShadow()))), effect))


def _setback() -> Ability:
    return Shadow(RemoveProgress(THE_STAGE, 1))


# fmt: off
OWN_SET = EncounterSet("The Watcher in the Water",
    (1, 1, location("04065", "Doors of Durin", 2, None,
        Constant(Cannot(SELF, KEEPING_PROGRESS)),
        Action(For(EACH_PLAYER, OneByOne(DiscardAsGuess(_guess))),
               DiscardTop(If(LetterWasGuessed(), AddToVictory(SELF))), limit=Limit(ROUND_END)),
        traits="Gate", unique=True, victory=3)),
    (1, 1, location("04066", "Stair Falls", 2, 4,
        Travel(For(FIRST_PLAYER, Several(2, Exhaust(one(CHARACTER.yours))))),
        _setback(),
        traits="Stair", unique=True)),
    (2, 2, location("04067", "Perilous Swamp", 4, 2,
        Constant(Gets(SELF, PROGRESS_LIMIT, 1)),
        _setback(),
        traits="Swamp")),
    (2, 2, location("04068", "Makeshift Passage", 1, 5,
        Forced(TravelTo(SELF), AddProgress(THE_STAGE, 2)),
        traits="Swamp")),
    (3, 1, location("04069", "Stagnant Creek", 3, 3,
        WhenRevealed(DiscardTop(If(TurnsUp(_tentacle), AddToStaging(DISCARDED), For(EACH_PLAYER, RaiseThreat(5))))),
        traits="Swamp")),
    (1, 0, treachery("04070", "Ill Purpose",
        WhenRevealed(Then(For(ChosenPlayer(HIGHEST_THREAT), Engage(ENEMY.in_staging)),
                          For(EACH_PLAYER, RaiseThreat(StagingThreat())))),
        Shadow(attacker_gets(Either(+1, +3, Is(THE_ATTACKER, CARD.having("Tentacle"))))))),
    (3, 3, treachery("04071", "Disturbed Waters", keywords="Doomed 5")),
    (1, 1, enemy("04072", "The Watcher", 48, (4, 5, 7, 9),
        Constant(Cannot(SELF, BEING_ENGAGED_BY_CHOICE), when=Exists(_tentacle.other_than(SELF))),
        Passive(At(PHASE_END, "combat"), For(EACH_PLAYER, Damage(one(CHARACTER.yours), 3)), when=IS_IN_STAGING),
        traits="Creature, Tentacle", keywords="Regenerate 2", unique=True, victory=3)),
    (4, 3, enemy("04073", "Grasping Tentacle", 12, (2, 3, 0, 3),
        Forced(IsAttacked(SELF), _lashes_out(Cling(SELF, _seized))),
        Constant(SetTo(BEARER, ATTACK, 0), SetTo(BEARER, DEFENSE, 0)),
        traits="Tentacle")),
    (4, 3, enemy("04074", "Thrashing Tentacle", 12, (2, 3, 0, 3),
        Forced(IsAttacked(SELF), _lashes_out(Can(SELF, TURNING_BLOWS, until=ATTACK_END))),
        traits="Tentacle")),
    (4, 3, enemy("04075", "Striking Tentacle", 18, (2, 4, 1, 3),
        Forced(BeginsAttack(SELF), _lashes_out(Can(SELF, SLIPPING_PAST, until=ATTACK_END))),
        traits="Tentacle")),
    (4, 2, treachery("04076a", "Wrapped!", afflicts_one_hero("Wrapped!"),
        Constant(Cannot(BEARER, EXHAUSTING), Cannot(BEARER, READYING)),
        Passive(At(ROUND_END), Discard(BEARER)),
        CombatAction(Discard(SELF), cost=Exhaust(one(HERO.yours.not_carrying(ATTACHMENT.having("Tentacle"))))),
        traits="Tentacle")),
)

SCENARIO = Scenario(
    slug="the-watcher-in-the-water", name="The Watcher in the Water", difficulty=5,
    intro="Elrond would know where the orcs come from. The answer lies behind a shut door, beside a black lake.",
    advice="Keep a hero ready to cut a friend loose, and keep cards in hand: they are guesses at the Doors' riddle.",
    sets=(OWN_SET, MISTY_MOUNTAINS),
    quest=(
        stage("04063", "To the West-door", 1, 13,
            Setup(SetAside(AnyOf(_watcher.in_encounter_deck, _doors.in_encounter_deck)), Shuffle()),
            WhenRevealed(Until(AtLeast(StagingThreat(), PerPlayer(2)), Reveal(1))),
            story="The stream that should guide you to the gate has shrunk to a trickle. "
                  "Something has dammed it, and the old road ends in mud."),
        stage("04064", "The Seething Lake", 2, 5,
            WhenRevealed(AddToStaging(_watcher.set_aside), MakeActive(_doors.set_aside),
                         ShuffleIntoDeck(CARD.having("Tentacle").in_encounter_discard)),
            Constant(Cannot(SELF, BEING_DEFEATED), when=_unopened),
            Passive(IsDefeated(SELF), Win("The lake is behind you, and Moria lies open.")),
            story="Silver lines wake on the cliff, and the water wakes behind you. "
                  "Find the word that opens the door, or kill the thing that guards it."),
    ),
    goals=(
        Goal("use", _doors, when=Both(DuringPhase("combat"), Exists(FreshGuesses()))),
        Goal("hurry"),
        Goal("spend", FreshGuesses()),
        Goal("spare", HERO.of(FIRST_PLAYER).ready),
        Goal("use", ATTACHMENT.named("Wrapped!")),
    ),
)
