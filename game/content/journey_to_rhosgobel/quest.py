from game.content.core.sets import DOL_GULDUR_ORCS, SPIDERS_OF_MIRKWOOD
from game.content.idioms import claim_by_exhausting
from game.engine.dsl import *

_wilyador = CARD.named("Wilyador")
_rhosgobel = LOCATION.named("Rhosgobel")
_athelas = OBJECTIVE.named("Athelas", common=True)
_gathered = CLAIMED_OBJECTIVE.named("Athelas").called("claimed Athelas")
_fliers = AnyOf(ENEMY.named("Mirkwood Flock"), ENEMY.named("Black Forest Bats"))
_wounded = CHARACTER.marked(DAMAGE)


def _flier(code: str, name: str, engages: int, stats: EnemyStats) -> CardDef:
    out_of_reach = Constant(FoughtOnlyBy(SELF, AnyOf(CHARACTER.having("Eagle"), CHARACTER.having("Ranged"))))
    swoop = Shadow(If(UNDEFENDED, TakesUndefended(_wilyador, until=ATTACK_END)))
    return enemy(code, name, engages, stats, out_of_reach, swoop, traits="Creature")


def _search_the_woods() -> Effect:
    return Look(Top(ENCOUNTER_DECK, 3), RevealOneOf(one(LOOKED)))


# fmt: off
OWN_SET = EncounterSet("A Journey to Rhosgobel",
    (4, 4, objective("02063", "Athelas",
        claim_by_exhausting(when=Is(SELF, FREE_OBJECTIVE)),
        traits="Item", keywords="Guarded")),
    (1, 1, objective_ally("02064", "Wilyador", (1, 1, 1, 20),
        FollowsFirstPlayer(),
        Constant(Cannot(SELF, TAKING_ATTACHMENTS), Gets(SELF, HEALING_LIMIT, 5)),
        Forced(At(ROUND_END), Damage(SELF, 2)),
        Passive(LeavesPlay(SELF), Lose("Wilyador is lost.")),
        traits="Creature, Eagle", unique=True)),
    (1, 1, location("02065", "Rhosgobel", "X", 4,
        DefinesX(THREAT, PerPlayer()),
        Constant(Cannot(_wilyador, BEING_HEALED), when=IS_IN_STAGING),
        Constant(Cannot(SELF, BEING_TRAVELLED_TO), when=AtStage(1)),
        traits="Forest", victory=4, unique=True)),
    (4, 4, location("02066", "Forest Grove", 2, 3,
        Response(IsExplored(SELF), AddToStaging(one(_athelas.in_encounter_deck_or_discard)), Shuffle()),
        traits="Forest")),
    (4, 1, treachery("02067", "Exhaustion",
        WhenRevealed(Damage(CHARACTER.exhausted, 2)),
        Shadow(Damage(CHARACTER.exhausted, 1)))),
    (4, 1, treachery("02068", "Swarming Insects",
        WhenRevealed(Damage(CHARACTER.not_carrying(), 1)),
        Shadow(Damage(Most(CHARACTER, DAMAGE, outright=True), 3)))),
    (2, 1, treachery("02069", "Festering Wounds",
        WhenRevealed(Damage(_wounded, 2)),
        Shadow(Damage(_wounded, Either(1, 2, UNDEFENDED))))),
    (4, 4, _flier("02070", "Mirkwood Flock", 32, (1, 2, 1, 3))),
    (5, 5, _flier("02071", "Black Forest Bats", 26, (1, 1, 0, 2))),
)

SCENARIO = Scenario(
    slug="a-journey-to-rhosgobel", name="A Journey to Rhosgobel", difficulty=6,
    intro="A great Eagle lies dying of goblin arrows. Only Radagast can save him, and only with herbs you must find.",
    advice="Bring healing, and Ranged characters or Eagles. Each Athelas heals 5 at the end: count before you finish.",
    sets=(OWN_SET, DOL_GULDUR_ORCS, SPIDERS_OF_MIRKWOOD),
    quest=(
        stage("02060", "The Wounded Eagle", 1, 8,
            Setup(AddToStaging(_rhosgobel.in_encounter_deck), AddToStaging(_wilyador.in_encounter_deck),
                  Damage(_wilyador, 2), Shuffle()),
            story="You find him in a ring of broken branches, one wing bent under him and his eye still fierce. "
                  "The nearest healer is the brown wizard, days away through the wood."),
        stage("02061", "Radagast's Request", 2, 12,
            Response(AtStartOf("quest"), _search_the_woods(), cost=Damage(_wilyador, PerPlayer())),
            Forced(IsHealed(_wilyador), RemoveFromGame(THE_CAUSE)),
            story="Radagast smells the wounds and shakes his head: the arrows were poisoned. "
                  "He needs kingsfoil, as much as you can carry, and he needs it soon."),
        stage("02062", "Return to Rhosgobel", 3, 0,
            WhenRevealed(Repeat(Per(_gathered), Heal(_wilyador, 5)),
                         If(Is(_wilyador, CARD.marked(DAMAGE)), Lose("Too little Athelas to save Wilyador."),
                            otherwise=Win("Wilyador spreads his wings again."))),
            story="You empty your packs on the wizard's table, and he sets water to boil. "
                  "There is nothing more to do but wait for morning."),
    ),
    goals=(
        Goal("use", _athelas),
        Goal("seek", _athelas),
        Goal("hurry"),
        Goal("avoid", _fliers, when=Not(Exists(CHARACTER.having("Eagle", "Ranged").other_than(_wilyador).yours))),
        Goal("protect", _wilyador),
        Goal("heal", _wilyador),
        Goal("explore", _rhosgobel),
        Goal("explore", LOCATION.named("Forest Grove")),
        Goal("linger", when=Both(AtStage(2), Exceeds(PerTokenOn(_wilyador, DAMAGE), Per(_gathered, each=5)))),
    ),
)
