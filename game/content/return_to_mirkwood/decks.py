"""Four ready-made decks from the whole cycle. They share no hero, so they can sit at one table."""

from functools import partial

from game.content import (
    conflict_at_the_carrock,
    core,
    dead_marshes,
    hills_of_emyn_muil,
    hunt_for_gollum,
    journey_to_rhosgobel,
)
from game.content.return_to_mirkwood.player_cards import CARDS
from game.engine.dsl import ready_made

_EARLIER = (core, hunt_for_gollum, conflict_at_the_carrock, journey_to_rhosgobel, hills_of_emyn_muil, dead_marshes)
_deck = partial(ready_made, (*(card for folder in _EARLIER for card in folder.PACK.player_cards), *CARDS))

DECKS = {
    "riders-of-the-mark": _deck(
        "Riders of the Mark",
        "Cheap Rohan allies quest hard and spend themselves; Imrahil stands up again each time one leaves.",
        "Éowyn, Prince Imrahil, Théodred",
        """3 Gandalf, 3 West Road Traveller, 2 Escort from Edoras, 3 The Riddermark's Finest, 2 Éomund, 1 Elfhelm,
        1 Westfold Horse-Breaker, 3 Northern Tracker, 3 Snowbourn Scout, 3 Guard of the Citadel, 3 Faramir,
        3 Silverlode Archer, 3 Steward of Gondor, 3 Unexpected Courage, 3 Celebrían's Stone, 1 Dúnedain Mark,
        3 Sneak Attack, 2 Valiant Sacrifice, 3 A Test of Will, 2 The Galadhrim's Greeting""",
    ),
    "wings-of-the-north": _deck(
        "Wings of the North",
        "Eagles hold the line and Legolas shoots over it, while Beravor finds the cards.",
        "Legolas, Thalin, Beravor",
        """3 Gandalf, 3 Winged Guardian, 3 Vassal of the Windlord, 3 Eagles of the Misty Mountains, 1 Landroval,
        2 Radagast, 3 Veteran Axehand, 3 Gondorian Spearman, 2 Horseback Archer, 2 Erebor Hammersmith, 3 Gléowine,
        2 Miner of the Iron Hills, 2 Henamarth Riversong, 2 Blade of Gondolin, 2 Horn of Gondor, 3 Lore of Imladris,
        3 The Eagles Are Coming!, 3 Feint, 2 Quick Strike, 3 Secret Paths""",
    ),
    "kings-under-the-mountain": _deck(
        "Kings under the Mountain",
        "Keep Dáin ready and every Dwarf quests and fights the better. Bilbo keeps the hand full.",
        "Dáin Ironfoot, Glóin, Bilbo Baggins",
        """3 Gandalf, 3 Erebor Hammersmith, 3 Miner of the Iron Hills, 3 Longbeard Map-Maker, 3 Longbeard Orc Slayer,
        3 Snowbourn Scout, 3 Guard of the Citadel, 3 Faramir, 2 Henamarth Riversong, 2 Gléowine, 2 Haldir of Lórien,
        3 Steward of Gondor, 3 Celebrían's Stone, 3 Protector of Lórien, 3 Dúnedain Mark, 2 Dúnedain Warning,
        3 Forest Snare, 3 Sneak Attack""",
    ),
    "healers-of-the-wood": _deck(
        "Healers of the Wood",
        "Elves, cards and healing, with Eleanor to turn treachery aside. Made for a wounded Eagle.",
        "Glorfindel, Denethor, Eleanor",
        """3 Gandalf, 3 Haldir of Lórien, 1 Gildor Inglorion, 3 Silvan Tracker, 3 Mirkwood Runner, 3 Erebor Hammersmith,
        3 Miner of the Iron Hills, 3 Henamarth Riversong, 3 Gléowine, 3 West Road Traveller, 2 Escort from Edoras,
        3 The Riddermark's Finest, 1 A Burning Brand, 3 Protector of Lórien, 2 Forest Snare, 3 Unexpected Courage,
        3 Lore of Imladris, 2 A Test of Will, 3 The Galadhrim's Greeting""",
    ),
}
