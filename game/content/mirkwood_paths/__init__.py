"""Mirkwood Paths: the Core Set's three quests as one campaign."""

from game.content.mirkwood_paths.cards import APPOINTED, MENDOR, SCARRED, SUPPORT, SWARM, THE_SCOUT, VALOR, VENOM
from game.engine.dsl import *

_troll = ENEMY.named("Hill Troll", common=True)
_captive_scout = THE_SCOUT.at((CAPTIVE,), "", ANY_PLAYER)
_freed = one(_captive_scout)
_take_its_offers = Goal("use", Kind("campaign card", ("campaign",), (SET_ASIDE,)))
_guard_the_scout = Goal("protect", THE_SCOUT)


def _supplied(card: CardDef) -> Cards:
    return Some(Kind(card.type, (), ()).named(card.name).at((SET_ASIDE,), ""))


def _each_player_takes(card: CardDef) -> Effect:
    """One to a hero."""
    return For(EACH_PLAYER, Attach(_supplied(card), one(HERO.yours.not_carrying(CARD.named(card.name)))))


def _scout_must_live() -> Ability:
    return Passive(LeavesPlay(THE_SCOUT), Lose("Mendor is lost, and the errand with him."))


# fmt: off
PACK = Pack(
    name="Revised Core Set", number=15,
    campaigns=(Campaign(
        slug="mirkwood-paths", name="Mirkwood Paths",
        intro="Mendor the scout has seen what stirs in the south of the wood. Bring him to Lórien through three "
              "quests, and carry each one's wounds and honours into the next.",
        earnable=(SUPPORT, SWARM, VENOM),
        parts=(
            Part("passage-through-mirkwood", supply=(MENDOR,), goals=(_guard_the_scout,),
              card=campaign("01129", "Passage Through Mirkwood",
                Setup(PutIntoPlay(_supplied(MENDOR))),
                _scout_must_live(),
                Resolution(Earn(SUPPORT, each_player=True),
                           Earn(SWARM, when=TookPath("Beorn's Path")),
                           Earn(VENOM, when=TookPath("Don't Leave the Path!"))))),
            Part("journey-along-the-anduin", supply=(MENDOR, *[VALOR] * 4, *[SCARRED] * 4),
                goals=(_guard_the_scout, _take_its_offers),
                card=campaign("01130", "Journey Along the Anduin",
                    Setup(PutIntoPlay(_supplied(MENDOR))),
                    Response(IsDestroyed(_troll), _each_player_takes(VALOR)),
                    Forced(IsDestroyed(CHARACTER, by=_troll), _each_player_takes(SCARRED), limit=Limit(GAME_END)),
                    _scout_must_live(),
                    Resolution(Keep(VALOR, SCARRED), Record("prisoner", Most(HERO, DAMAGE))))),
            Part("escape-from-dol-guldur", supply=(MENDOR, APPOINTED), goals=(_take_its_offers,),
              card=campaign("01131", "Escape from Dol Guldur",
                Setup(PutIntoPlay(_supplied(MENDOR)), For(FIRST_PLAYER, Attach(_supplied(APPOINTED), one(HERO)))),
                Constant(Can(Recorded("prisoner"), BEING_CAPTURED_FIRST)),
                Forced(IsCaptured(HERO), CaptureToo(ATTACHMENT.on(THAT_CHARACTER)), CaptureToo(THE_SCOUT)),
                Response(FirstClaim(), Rescue(_freed), Damage(_freed, 1)),
                Resolution(Earn(MENDOR, when=Exists(THE_SCOUT))))),
        ),
    ),),
)
