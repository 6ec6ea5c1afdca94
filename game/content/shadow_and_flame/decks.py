"""Four ready-made decks from the Core Set and both cycles. Only Éowyn leads two of them."""

from functools import partial

from game.content import (
    conflict_at_the_carrock,
    core,
    dead_marshes,
    foundations_of_stone,
    hills_of_emyn_muil,
    hunt_for_gollum,
    journey_to_rhosgobel,
    khazad_dum,
    long_dark,
    redhorn_gate,
    return_to_mirkwood,
    road_to_rivendell,
    watcher_in_the_water,
)
from game.content.shadow_and_flame.player_cards import CARDS
from game.engine.dsl import ready_made

_EARLIER = (
    *(core, hunt_for_gollum, conflict_at_the_carrock, journey_to_rhosgobel, hills_of_emyn_muil, dead_marshes),
    *(return_to_mirkwood, khazad_dum, redhorn_gate, road_to_rivendell, watcher_in_the_water, long_dark),
    foundations_of_stone,
)
# Where heroes share a title, the later one is meant.
_deck = partial(ready_made, (*(card for folder in _EARLIER for card in folder.PACK.player_cards), *CARDS))

DECKS = {
    "durins-folk": _deck(
        "Durin's Folk",
        "Keep Dáin ready and every Dwarf quests and fights the better. Each one that you play draws the next.",
        "Dáin Ironfoot, Thalin, Bifur",
        """3 Gandalf, 3 Erebor Record Keeper, 3 Erebor Hammersmith, 3 Miner of the Iron Hills, 3 Veteran Axehand,
        2 Erebor Battle Master, 3 Longbeard Elder, 3 Longbeard Orc Slayer, 3 Gléowine, 2 Warden of Healing,
        3 Gondorian Spearman, 3 Steward of Gondor, 2 Legacy of Durin, 1 Hardy Leadership, 1 Horn of Gondor,
        3 Sneak Attack, 3 Daeron's Runes, 3 Secret Paths, 3 Feint""",
    ),
    "sons-of-elrond": _deck(
        "Sons of Elrond",
        "Elrohir stops every blow and Elladan answers it, as long as you can pay. Éowyn does the questing.",
        "Elrohir, Elladan, Éowyn",
        """3 Gandalf, 3 Guard of the Citadel, 3 Snowbourn Scout, 3 Faramir, 3 Gondorian Spearman, 2 Veteran Axehand,
        2 Silverlode Archer, 2 Arwen Undómiel, 3 West Road Traveller, 3 The Riddermark's Finest, 2 Northern Tracker,
        3 Steward of Gondor, 1 Rivendell Blade, 1 Light of Valinor, 2 Celebrían's Stone, 3 Sneak Attack, 3 Feint,
        3 A Test of Will, 3 Elrond's Counsel, 2 Valiant Sacrifice""",
    ),
    "the-ring-of-air": _deck(
        "The Ring of Air",
        "The Stargazer puts a costly ally on top of the deck, and Elrond's ring brings it in for nothing.",
        "Elrond, Éowyn, Beravor",
        """3 Gandalf, 2 Gildor Inglorion, 3 Northern Tracker, 2 Haldir of Lórien, 2 Imladris Stargazer,
        2 Master of the Forge, 2 Warden of Healing, 3 Arwen Undómiel, 3 West Road Traveller, 3 The Riddermark's Finest,
        3 Erebor Hammersmith, 2 Henamarth Riversong, 3 Vilya, 3 Unexpected Courage, 2 Light of Valinor,
        1 A Burning Brand, 3 A Test of Will, 3 Elrond's Counsel, 3 Secret Paths, 2 Miner of the Iron Hills""",
    ),
    "unseen-paths": _deck(
        "Unseen Paths",
        "Three quiet heroes start at threat 20, where Secrecy makes cards cheap and most enemies never notice you.",
        "Glorfindel, Frodo Baggins, Théodred",
        """3 Gandalf, 3 Arwen Undómiel, 3 West Road Traveller, 3 The Riddermark's Finest, 2 Northern Tracker,
        3 Snowbourn Scout, 2 Guard of the Citadel, 2 Dúnedain Wanderer, 3 Faramir, 2 Resourceful, 3 Light of Valinor,
        3 Steward of Gondor, 2 Celebrían's Stone, 2 Unexpected Courage, 3 Timely Aid, 3 Sneak Attack,
        3 Elrond's Counsel, 3 A Test of Will, 2 Valiant Sacrifice""",
    ),
}
