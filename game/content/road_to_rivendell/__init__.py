"""Road to Rivendell."""

from game.content.road_to_rivendell.player_cards import CARDS
from game.content.road_to_rivendell.quest import OWN_SET, SCENARIO
from game.engine.definitions import Pack

PACK = Pack(
    name="Road to Rivendell",
    number=10,
    player_cards=CARDS,
    encounter_sets=(OWN_SET,),
    scenarios=(SCENARIO,),
)
