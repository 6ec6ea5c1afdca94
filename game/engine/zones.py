"""Where a card can be. A pile is a zone and its holder: a player, or nobody."""

# In play. Plain ints, since these are compared in every hot loop.
TABLE = 0  # a player's characters
ENGAGED = 1
STAGING = 2
ACTIVE = 3
QUEST = 4
ATTACHED = 5  # held by nobody on a host card, by a player on their deck
GUARDED = 6  # an objective, whose host is its guard
ATTACKING = 7  # an enemy that attacks a player from outside play

# Out of play and public
RESOLVING = 8
DISCARD = 9
VICTORY = 10
SET_ASIDE = 11
CAPTIVE = 12
REMOVED = 13
QUEST_DECK = 14
SPARE = 15  # stand-ins that have left play
AWAY = 16  # in play for a group that is not the present one

TAKEN = 17  # a player card on an enemy, with a cost and nothing else
# Out of play and hidden
HAND = 18
DECK = 19
SHADOW = 20
UNDER = 21  # face down under a host

NAMES = (
    *("table", "engaged", "staging", "active", "quest", "attached", "guarded", "attacking"),
    *("resolving", "discard", "victory", "set_aside", "captive", "removed", "quest_deck", "spare", "away", "taken"),
    *("hand", "deck", "shadow", "under"),
)
LAST_IN_PLAY = ATTACKING
FIRST_HIDDEN = HAND
IN_PLAY = tuple(range(LAST_IN_PLAY + 1))
