from game.content.idioms import afflicts_one_hero, claim_by_exhausting, uncancellable
from game.content.khazad_dum.sets import DEEPS_OF_MORIA, HAZARDS_OF_THE_PIT, PLUNDERING_GOBLINS
from game.engine.context import Standing
from game.engine.dsl import *
from game.engine.wording import Wording

_fear = ENEMY.named("The Nameless Fear")
_foe = CARD.named("A Foe Beyond").called("“A Foe Beyond” card")
_tools = OBJECTIVE.named("Abandoned Tools")
_SIDE_A = "Search for an Exit"


class SingleFile(Cannot):
    """Of your questers, only a chosen one counts."""

    def __init__(self) -> None:
        questers = CHARACTER.questing.yours
        super().__init__(questers.other_than(one(questers)), ADDING_WILLPOWER, until=ROUND_END)

    def note(self, standing: Standing | None, w: Wording) -> str:
        return "only the quester who leads the way adds [willpower] this round"

    def pattern(self) -> object:
        return self

    def sentence(self, w: Wording, together: object, conjunction: str = "and") -> str:
        return f"{w.verb('pick')} one of {w.your} questers: the others add no [willpower] this round"


def _exit(code: str, name: str, points: int | None, *text: Ability, story: str, victory: int | None = None) -> CardDef:
    bypass = [Response(At(PHASE_END, "combat"), Bypass())] if points else []
    return stage(code, _SIDE_A, 2, points, *text, *bypass, back_name=name, story=story, victory=victory)


def _undoes(other: str) -> Ability:
    return Forced(At(PHASE_END, "quest"), ShuffleIntoQuestDeck(STAGE.named(other).in_victory_display))


_dig = RefreshAction(AddProgress(SELF, 1), cost=Exhaust(one(HERO.yours.carrying(_tools))))
_escape = STAGE.named("Escape from Darkness")

# fmt: off
OWN_SET = EncounterSet("Flight from Moria",
    (1, 1, enemy("03025", "The Nameless Fear", 50, ("X", "X", "X", 27),
        Constant(Cannot(SELF, BEING_AFFECTED), Cannot(SELF, ENGAGING)),
        DefinesX((THREAT, ATTACK, DEFENSE), PerVictoryPoint()),
        traits="Flame, Shadow", unique=True)),
    (3, 3, treachery("03026", "New Devilry",
        WhenRevealed(If(AtStage(1), GainSurge(), otherwise=Bypass(shuffles=True))),
        Shadow(If(UNDEFENDED, RaiseThreat(Total(_fear, THREAT)))))),
    (3, 1, treachery("03027", "Shadow of Fear", afflicts_one_hero("Shadow of Fear"),
        Constant(Gains(SELF, "Condition")),
        Constant(Cannot(BEARER, EXHAUSTING), Cannot(BEARER, READYING), Cannot(BEARER, HAVING_TEXT)),
        Action(Discard(SELF), cost=SpendFrom(Only(BEARER, HERO.yours), 3)))),
    (4, 1, treachery("03028", "A Foe Beyond",
        WhenRevealed(For(LAST_PLAYER, Damage(one(HERO.yours), Total(_fear, ATTACK)))), uncancellable(),
        Shadow(Damage(THE_DEFENDER, Total(_fear, ATTACK))))),
    (1, 1, objective("03029", "Abandoned Tools",
        claim_by_exhausting(when=Is(SELF, FREE_OBJECTIVE)),
        Passive(IsDetached(SELF), AddToStaging(SELF_ANYWHERE)),
        traits="Tools", keywords="Guarded, Restricted")),
)

SCENARIO = Scenario(
    slug="flight-from-moria", name="Flight from Moria", difficulty=7,
    intro="Something older than the goblins has woken, and it knows that you are here. Find a way out, any way.",
    advice="Every victory point feeds The Nameless Fear, so bypass what you do not need. Only two stages lead out.",
    sets=(OWN_SET, DEEPS_OF_MORIA, HAZARDS_OF_THE_PIT, PLUNDERING_GOBLINS),
    side_a=stage("search-for-an-exit", _SIDE_A, 2, None,
        Passive(AtMoment(STAGING_BEGINS), FlipStage()),
        Constant(Cannot(SELF, TAKING_PROGRESS)),
        story="Every arch looks like the last one. You pick one and run.", back_name=None, stand_in=True),
    quest=(
        stage("03069", "A Presence in the Dark", 1, None,
            Setup(ShuffleQuestDeck(), AddToStaging(_fear.in_encounter_deck), SetAside(_foe.in_encounter_deck),
                  ShuffleIntoDeck(Some(_foe.set_aside, PerPlayer()))),
            WhenRevealed(Reveal(PerPlayer()), DefeatStage()),
            victory=2,
            story="The drums stop, and the goblins draw back from the door as if they had been called off. "
                  "Far down the hall the darkness has a red edge."),
        _exit("03070", "Heading Down", 5, _undoes("Heading Up"), victory=1,
            story="The gates lie below you, so down must be right. The air grows warmer with every flight."),
        _exit("03071", "Heading Up", 7, _undoes("Heading Down"), victory=1,
            story="There were windows in the upper halls, you are almost sure. The steps go on and on."),
        _exit("03072", "A Wrong Turn", 1, WhenRevealed(Reveal(PerPlayer())), victory=2,
            story="The passage ends in a guardroom. It is not empty."),
        _exit("03073", "Narrow Paths", 3,
            WhenRevealed(For(EACH_PLAYER, SingleFile())),
            Forced(GetsFirstProgress(SELF), AddToStaging(_tools.in_encounter_deck_or_discard), Shuffle()),
            victory=1,
            story="The walls close in until you must go sideways, one at a time. "
                  "Miners worked here once, and left in a hurry."),
        _exit("03074", "Hasty Council", None,
            WhenRevealed(ShuffleIntoDeck(_foe.in_encounter_discard), ChooseNextStage()),
            victory=2,
            story="Two tunnels open ahead, and you stop to argue in whispers. What follows you does not stop."),
        _exit("03075", "Blocked by Shadow", 9,
            WhenRevealed(OneOf(
                Bypass(),
                For(EACH_PLAYER, DiscardTop(If(TurnsUp(TREACHERY), Eliminate("Lost to the shadow at the gate.")))))),
            Passive(IsDefeated(SELF), Win("You dash under the shadow and out into the day.")),
            story="There is daylight at the end of this hall, and a great shape between you and it. "
                  "You can run for it, or turn back."),
        _exit("03076", "Escape from Darkness", 4, _dig,
            Constant(Cannot(SELF, TAKING_PROGRESS)),
            Passive(IsDefeated(SELF), Win("The last stone gives way, and you crawl out under the sky.")),
            story="A thread of cold air comes through a fall of rock. With tools, you could dig your way out."),
    ),
    goals=(
        Goal("use", _tools),
        Goal("use", ATTACHMENT.named("Shadow of Fear")),
        *[Goal("bypass", STAGE.named(name)) for name in ("Heading Down", "Heading Up", "A Wrong Turn")],
        Goal("bypass", STAGE.named("Narrow Paths"), when=Exists(_tools)),
        Goal("bypass", _escape, when=Not(Exists(_tools))),
        Goal("hurry"),
        Goal("use", _escape, when=DuringPhase("refresh")),
    ),
)
