from game.content.idioms import claim_by_exhausting
from game.content.khazad_dum.sets import (
    GOBLINS_OF_THE_DEEP,
    HAZARDS_OF_THE_PIT,
    TWISTS_AND_TURNS,
    carry_the_torch,
)
from game.engine.dsl import *

_NAME = "Foundations of Stone"
_depths = CARD.where(OfSet(_NAME))
_nameless = ENEMY.having("Nameless")
_miner = one(CHARACTER.yours)
_gear = CARD.having("Item", "Armor", "Weapon", "Light").called("Item, Armor, Weapon and Light in play")
_perils = Kind("enemy and treachery", ("enemy", "treachery"), ())


def _heirloom(code: str, name: str, bonus: Ability, for_a_dwarf: Modifier, traits: str, keywords: str) -> CardDef:
    claim = claim_by_exhausting(when=IS_IN_STAGING)
    birthright = Constant(for_a_dwarf, when=Is(BEARER, CARD.having("Dwarf")))
    return objective(code, name, claim, bonus, birthright, traits=traits, keywords=keywords, unique=True)


def _thing(code: str, name: str, engages: int, size: int, takes: int, victory: int) -> CardDef:
    grows = DefinesX((ATTACK, HIT_POINTS), CostOfCardsOn(IT, bare=size))
    feeds = Forced(Engages(SELF, of=YOU), TakeFromDeck(IT, takes))
    return enemy(code, name, engages, (size, "X", size, "X"), feeds, grows, traits="Nameless", victory=victory)


def _terror() -> Ability:
    return Shadow(If(Is(THE_ATTACKER, _nameless), Discard(CARD.in_your_hand)))


def _washed_up(code: str, where: str, points: int, *effects: Effect, story: str) -> CardDef:
    text = WhenRevealed(*effects), Forced(TimeToJoin(), JoinOthers())
    return stage(code, "Below the Mines", 4, points, *text, back_name=where, story=story)


# fmt: off
OWN_SET = EncounterSet(_NAME,
    (1, 1, _heirloom("04119", "Durin's Axe", Constant(Gets(BEARER, ATTACK, +3)), Gets(BEARER, WILLPOWER, +1),
        traits="Weapon, Artifact", keywords="Surge, Restricted")),
    (1, 1, _heirloom("04120", "Durin's Helm", Constant(Gets(BEARER, DEFENSE, +1)), Gets(BEARER, HIT_POINTS, +2),
        traits="Armor, Artifact", keywords="Surge")),
    (3, 3, location("04121", "Drowned Treasury", 2, 3,
        Passive(At(PHASE_END, "quest"), For(EACH_PLAYER, Discard(one(CHARACTER.yours))), when=IS_ACTIVE),
        Response(IsExplored(SELF), OneOf(Draw(2), Claim(one(OBJECTIVE), one(HERO.yours))), anyone=True),
        traits="Underground, Underwater")),
    (1, 1, location("04122", "Mithril Lode", 2, 5,
        RefreshAction(AddProgress(THE_STAGE, Total(_miner, WILLPOWER)), cost=Exhaust(_miner),
                      when=IS_ACTIVE, limit=Limit(ROUND_END)),
        traits="Underground", keywords="Doomed 1")),
    (4, 4, treachery("04123", "Deep Deep Dark",
        WhenRevealed(For(FIRST_PLAYER, TakeFromDeck(_nameless, 1))),
        _terror(),
        keywords="Doomed 1, Surge")),
    (2, 0, treachery("04124", "Lost and Alone",
        WhenRevealed(For(EACH_PLAYER, ShuffleIntoDeck(one(HERO.yours)))),
        _terror())),
    (5, 3, _thing("04125", "Nameless Thing", 27, size=3, takes=2, victory=1)),
    (3, 1, _thing("04126", "Elder Nameless Thing", 40, size=4, takes=3, victory=3)),
    (4, 4, enemy("04127", "Moria Bats", 33, (1, 1, 2, 1),
        Constant(FoughtOnlyBy(SELF, CHARACTER.having("Ranged"))),
        Constant(Gets(SELF, ATTACK, Per(ENEMY.other_than(SELF).engaged_with(YOU)))),
        traits="Creature")),
)

SCENARIO = Scenario(
    slug="foundations-of-stone", name=_NAME, difficulty=6,
    intro="The orcs are mustering somewhere below you. The only way down follows the sound of running water.",
    advice="The flood takes every Item, Weapon and Armor and parts the players, so each deck must stand by itself.",
    sets=(OWN_SET, GOBLINS_OF_THE_DEEP, HAZARDS_OF_THE_PIT, TWISTS_AND_TURNS),
    quest=(
        stage("04111", "The Dripping Walls", 1, 9,
            Setup(SetAside(_depths.in_encounter_deck), carry_the_torch(), Shuffle()),
            WhenRevealed(Reveal(PerPlayer())),
            story="The stair is green with slime, and the torch hisses at every drop. "
                  "No dwarf has mended these walls in a thousand years."),
        stage("04112", "The Water's Edge", 2, 12,
            Forced(PlayerCommits(), For(THAT_PLAYER, Discard(Top(deck_of(YOU), 2)))),
            story="The path narrows to a shelf above a river that you can hear but not see. "
                  "Things slip from wet fingers, and are gone."),
        stage("04113", "Washed Away!", 3, 0,
            WhenRevealed(Discard(AnyOf(ENCOUNTER_CARD.called("encounter card in play"), _gear)),
                         RebuildEncounterDeck(AnyOf(CARD.set_aside, _perils.in_encounter_discard)),
                         SplitParty()),
            story="The shelf cracks, and tips you all into the flood. "
                  "The torch goes out, and you lose hold of one another."),
        _washed_up("04114", "Sheltered Rocks", 11, Reveal(2),
            story="An eddy leaves you among boulders, out of the current. You call, and only the echo answers."),
        _washed_up("04115", "The Endless Caves", 17, RemoveResources(HERO.yours, ALL),
            story="You crawl ashore with empty pockets. Each cave opens on another, and none of them leads up."),
        _washed_up("04116", "The Shivering Bank", 7, Discard(CARD.in_your_hand), Reveal(2),
            story="You wake on a bar of gravel, too cold to think. Your pack has gone on down the river."),
        _washed_up("04117", "Old One Lair", 5, Reveal(4),
            story="The bank on which you land is soft, and warm. Then it draws a breath."),
        stage("04118", "Out of the Depths", 5, 11,
            WhenRevealed(Reveal(PerPlayer())),
            Constant(Cannot(EACH_PLAYER, OUTNUMBERING_HEROES)),
            Passive(IsDefeated(SELF), Win("You haul the last of your friends up onto worked stone.")),
            story="Together again, you find a shaft with a draught in it. "
                  "It is a hard climb, and each of the strong can help only one other."),
    ),
    goals=(Goal("hurry"), Goal("use", FREE_OBJECTIVE), Goal("avoid", LOCATION.named("Drowned Treasury"))),
)
