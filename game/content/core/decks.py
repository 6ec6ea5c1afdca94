"""Ready-made decks: four of 50 cards that share no hero, and the four 30-card starters."""

from functools import partial

from game.content.core import leadership, lore, neutral, spirit, tactics
from game.engine.dsl import ready_made

_deck = partial(ready_made, (*leadership.CARDS, *tactics.CARDS, *spirit.CARDS, *lore.CARDS, *neutral.CARDS))

DECKS = {
    "shieldmaiden-and-axe": _deck(
        "Shieldmaiden and Axe",
        "Éowyn quests, Théodred pays, and Thalin wounds enemies as they appear. A strong first deck.",
        "Éowyn, Théodred, Thalin",
        """3 Gandalf, 3 Veteran Axehand, 3 Gondorian Spearman, 1 Beorn, 3 Snowbourn Scout, 3 Guard of the Citadel,
        2 Silverlode Archer, 3 Faramir, 3 Wandering Took, 3 Northern Tracker, 1 Lórien Guide, 3 Steward of Gondor,
        2 Celebrían's Stone, 1 Unexpected Courage, 2 The Favor of the Lady, 3 Sneak Attack, 3 Feint,
        3 A Test of Will, 2 Hasty Stroke, 3 Stand and Fight""",
    ),
    "rangers-of-the-north": _deck(
        "Rangers of the North",
        "Beravor finds the cards, Glóin's bruises pay for them, and Denethor holds the line.",
        "Glóin, Beravor, Denethor",
        """3 Gandalf, 3 Erebor Hammersmith, 3 Snowbourn Scout, 3 Guard of the Citadel, 3 Henamarth Riversong,
        3 Miner of the Iron Hills, 3 Gléowine, 2 Longbeard Orc Slayer, 3 Silverlode Archer, 3 Faramir,
        2 Daughter of the Nimrodel, 3 Steward of Gondor, 2 Celebrían's Stone, 2 Protector of Lórien, 3 Forest Snare,
        3 Sneak Attack, 3 Secret Paths, 3 Radagast's Cunning""",
    ),
    "elf-lords": _deck(
        "Elf-lords",
        "Two elves who hit hard, a host of cheap allies, and Eleanor to turn treachery aside.",
        "Glorfindel, Legolas, Eleanor",
        """3 Gandalf, 3 Veteran Axehand, 3 Gondorian Spearman, 3 Horseback Archer, 3 Henamarth Riversong,
        3 Gléowine, 3 Erebor Hammersmith, 2 Miner of the Iron Hills, 3 Northern Tracker, 3 Wandering Took,
        3 Lórien Guide, 3 Unexpected Courage, 3 The Favor of the Lady, 2 Forest Snare, 3 A Test of Will, 3 Feint,
        2 Stand and Fight, 2 Secret Paths""",
    ),
    "hammer-and-horse": _deck(
        "Hammer and Horse",
        "Aragorn does everything twice, wounds only anger Gimli, and Dúnhere rides down those who hang back.",
        "Aragorn, Gimli, Dúnhere",
        """3 Gandalf, 3 Snowbourn Scout, 3 Veteran Axehand, 3 Gondorian Spearman, 3 Wandering Took,
        3 Northern Tracker, 3 Guard of the Citadel, 2 Silverlode Archer, 3 Lórien Guide, 2 Faramir,
        3 Steward of Gondor, 3 Unexpected Courage, 2 Celebrían's Stone, 3 Feint, 3 A Test of Will, 3 Hasty Stroke,
        3 Sneak Attack, 2 Stand and Fight""",
    ),
    "core-leadership": _deck(
        "Leadership starter",
        "30 cards for learning: resources and allies.",
        "Aragorn, Théodred, Glóin",
        """3 Guard of the Citadel, 2 Faramir, 2 Son of Arnor, 3 Snowbourn Scout, 2 Silverlode Archer,
        2 Longbeard Orc Slayer, 1 Brok Ironfist, 2 Ever Vigilant, 2 Common Cause, 2 For Gondor!, 2 Sneak Attack,
        2 Valiant Sacrifice, 1 Grim Resolve, 2 Steward of Gondor, 1 Celebrían's Stone, 1 Gandalf""",
    ),
    "core-tactics": _deck(
        "Tactics starter",
        "30 cards for learning: weapons and fighting, with little willpower.",
        "Gimli, Legolas, Thalin",
        """3 Veteran Axehand, 3 Gondorian Spearman, 2 Horseback Archer, 1 Beorn, 3 Blade Mastery, 2 Rain of Arrows,
        2 Feint, 2 Quick Strike, 2 Thicket of Spears, 1 Swift Strike, 1 Stand Together, 2 Blade of Gondolin,
        2 Citadel Plate, 2 Dwarven Axe, 1 Horn of Gondor, 1 Gandalf""",
    ),
    "core-spirit": _deck(
        "Spirit starter",
        "30 cards for learning: questing, cancels and low threat.",
        "Éowyn, Eleanor, Dúnhere",
        """2 Wandering Took, 3 Lórien Guide, 2 Northern Tracker, 2 The Galadhrim's Greeting, 2 Strength of Will,
        2 Hasty Stroke, 2 Will of the West, 2 A Test of Will, 3 Stand and Fight, 2 A Light in the Dark, 1 Dwarven Tomb,
        1 Fortune or Fate, 2 The Favor of the Lady, 2 Power in the Earth, 1 Unexpected Courage, 1 Gandalf""",
    ),
    "core-lore": _deck(
        "Lore starter",
        "30 cards for learning: drawing, healing and traps.",
        "Denethor, Glorfindel, Beravor",
        """3 Daughter of the Nimrodel, 2 Erebor Hammersmith, 1 Henamarth Riversong, 2 Miner of the Iron Hills,
        2 Gléowine, 3 Lore of Imladris, 2 Lórien's Wealth, 2 Radagast's Cunning, 2 Secret Paths, 2 Gandalf's Search,
        1 Beorn's Hospitality, 2 Forest Snare, 2 Protector of Lórien, 1 Dark Knowledge, 2 Self Preservation,
        1 Gandalf""",
    ),
}
