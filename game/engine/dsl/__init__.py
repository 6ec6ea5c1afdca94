"""The card language. A card file begins `from game.engine.dsl import *`; docs/cards.md explains the words."""

# ruff: noqa: F403, F405
from game.engine.aspects import DAMAGE, PROGRESS, RESOURCES
from game.engine.context import ATTACK_END, GAME_END, PHASE_END, ROUND_END
from game.engine.definitions import Campaign, CardDef, EncounterSet, Pack, Part, Scenario
from game.engine.dsl.abilities import *
from game.engine.dsl.amounts import *
from game.engine.dsl.campaign import *
from game.engine.dsl.cards import *
from game.engine.dsl.conditions import *
from game.engine.dsl.diversions import *
from game.engine.dsl.effects.attaching import *
from game.engine.dsl.effects.captives import *
from game.engine.dsl.effects.combat import *
from game.engine.dsl.effects.decks import *
from game.engine.dsl.effects.ending import *
from game.engine.dsl.effects.engaging import *
from game.engine.dsl.effects.escape import *
from game.engine.dsl.effects.exertion import *
from game.engine.dsl.effects.flow import *
from game.engine.dsl.effects.locating import *
from game.engine.dsl.effects.locations import *
from game.engine.dsl.effects.modes import *
from game.engine.dsl.effects.moving import *
from game.engine.dsl.effects.offers import *
from game.engine.dsl.effects.party import *
from game.engine.dsl.effects.piles import *
from game.engine.dsl.effects.revealing import *
from game.engine.dsl.effects.stages import *
from game.engine.dsl.effects.threat import *
from game.engine.dsl.effects.timing import *
from game.engine.dsl.effects.tokens import *
from game.engine.dsl.effects.turning import *
from game.engine.dsl.filters import *
from game.engine.dsl.kinds import *
from game.engine.dsl.modifiers import *
from game.engine.dsl.players import *
from game.engine.dsl.references import *
from game.engine.dsl.selections import *
from game.engine.dsl.triggers.cards import *
from game.engine.dsl.triggers.combat import *
from game.engine.dsl.triggers.impending import *
from game.engine.dsl.triggers.moments import *
from game.engine.dsl.triggers.questing import *
from game.engine.events import RESOLUTION_BEGINS, STAGING_BEGINS, STAGING_ENDS
from game.engine.facts import BOON, BURDEN
from game.engine.goals import Goal
from game.engine.nodes import Ability, Amount, Cards, Condition, Effect, Modifier
from game.engine.queries.acts import *
from game.engine.queries.stats import *
from game.engine.zones import (
    ATTACHED,
    CAPTIVE,
    DECK,
    DISCARD,
    ENGAGED,
    HAND,
    REMOVED,
    RESOLVING,
    SET_ASIDE,
    SHADOW,
    STAGING,
    VICTORY,
)

# fmt: off
__all__ = [  # noqa: RUF022  (in the order of the page)
    # Packs
    "Pack", "EncounterSet", "Scenario", "Goal", "ready_made",
    # Cards
    "hero", "ally", "attachment", "event", "enemy", "location", "treachery", "objective", "objective_ally", "stage",
    "LEADERSHIP", "TACTICS", "SPIRIT", "LORE", "NEUTRAL",
    # Abilities
    "Action", "QuestAction", "CombatAction", "RefreshAction", "Response", "Forced", "Lost", "Passive", "Whenever",
    "Constant", "WhenRevealed", "Shadow", "Travel", "OnSettingOut", "Setup", "GoesOn", "DefinesX", "Movable",
    "FollowsFirstPlayer", "Limit",
    # Kinds
    "CARD", "HERO", "ALLY", "CHARACTER", "ATTACHMENT", "EVENT", "ENEMY", "LOCATION", "ENEMY_OR_LOCATION", "TREACHERY",
    "STAGE", "ENCOUNTER_CARD", "OBJECTIVE", "FREE_OBJECTIVE", "CLAIMED_OBJECTIVE", "UNCLAIMED_OBJECTIVE", "SHADOW_CARD",
    "ENCOUNTER_DECK", "deck_of", "Kind",
    # Tests for .where
    "AboveYourThreat", "SphereOf", "WithoutVictory", "WithShadow", "Prints", "OfSet", "Besides", "Carrying",
    # Some of them
    "one", "Targeted", "Top", "Some", "StillInPlay", "Newest", "Only", "AnyOf", "Most", "TOP_OF_EACH_DECK", "LOOKED",
    "DISCARDED",
    # Particular cards
    "SELF", "IT", "SELF_ANYWHERE", "BEARER", "ITS_ENEMY", "ITS_LOCATION", "THAT_CARD", "THAT_CHARACTER", "THAT_ENEMY",
    "THAT_LOCATION", "THE_CAUSE", "THE_STAGE", "ACTIVE_LOCATION", "THE_ATTACKER", "THE_ATTACKERS", "THE_DEFENDER",
    "THE_ATTACKED_ENEMY", "THE_PRISONER", "FIRST_ENEMY",
    # Players
    "YOU", "EACH_PLAYER", "ANY_PLAYER", "FIRST_PLAYER", "LAST_PLAYER", "NEXT_PLAYER", "OTHER_PLAYERS",
    "EACH_OTHER_PLAYER", "ITS_CONTROLLER", "THAT_PLAYER", "ATTACKED_PLAYER", "HIGHEST_THREAT", "AtThreat",
    "ChosenPlayer", "PlayerOf", "PlayersWithout", "THE_TABLE",
    # Amounts
    "Per", "PerPlayer", "Bounded", "StartingThreat", "CostOfCardsOn", "PerVictoryPoint", "HitPointsLeft", "PerTokenOn",
    "PerCardUnder", "PerPoint", "Total", "StagingThreat", "Either", "ChosenX", "UpTo", "AnyNumber", "ALL",
    # Conditions
    "Exists", "Is", "Not", "Both", "Exceeds", "AtLeast", "AtMost", "YetToDealDamage", "TurnsUp", "GoesUndefended",
    "YourThreatAtLeast", "VictoryAtLeast", "AtStage", "DuringPhase", "Attacking", "IS_ACTIVE", "IS_IN_STAGING",
    "UNDEFENDED", "BEFORE_COMMITTING", "BEFORE_ANY_ATTACK", "ALLY_PLAYED_THIS_ROUND", "HERO_QUESTED_THIS_ROUND",
    # Triggers: times
    "At", "AtStartOf", "AtMoment", "TimeToJoin",
    # Triggers: cards
    "EntersPlay", "IsPlayed", "IsPlayedFromAnywhere", "HasBeenPlayed", "IsAddedToStaging", "LeavesPlay", "IsDetached",
    "IsDestroyed", "TakesDamage", "IsHealed", "Readies", "Exhausts", "ChangesHands", "RaisesThreat", "IsEliminated",
    # Triggers: the quest
    "Commits", "PlayerCommits", "IsRevealed", "FirstRevealed", "IsStaged", "QuestSucceeds", "QuestFails",
    "QuestResolves", "QuestRaisesYourThreat", "GetsProgress", "GetsFirstProgress", "IsExplored", "IsDefeated",
    "TravelTo", "FirstClaim", "IsCaptured", "IsRescued",
    # Triggers: combat
    "Engages", "IsDealtShadow", "BeginsAttack", "Defends", "ShadowResolvesOn", "HasAttacked", "IsAttacked",
    "HasDefended", "HasJoinedAttack", "IsDeclaredAttacker", "IsSlain", "DealsExcessDamage",
    # Triggers that Cancel answers
    "WouldDraw", "WouldTakeDamage", "WouldSufferFailure", "WouldResolveRevealed", "WouldResolveShadow",
    "WouldResolveEvent", "WouldGetProgress",
    # Arranging effects
    "Do", "AsRevealed", "For", "If", "Then", "Failing", "OneOf", "May", "MayPick", "OneByOne", "Unless",
    "UnlessEveryone", "Repeat", "Several", "Until", "TwoOf", "Later", "AfterThisAttack", "Cancel",
    # Tokens
    "Damage", "Wound", "Heal", "AddResources", "RemoveResources", "SpendFrom", "Pay", "MakeProgress", "AddProgress",
    "RemoveProgress", "MoveTokens", "AddTokens", "RemoveTokens", "RaiseThreat", "LowerThreat", "RaiseThreatTo",
    "LowerThreatTo", "Exhaust", "Ready",
    # Moving cards
    "Discard", "Destroy", "PutIntoPlay", "GiveControl", "Attach", "Equip", "PlayFree", "Cling", "TakeFromDeck", "Claim",
    "AttachToDeck", "PutUnder", "ReturnToHand", "AddToHand", "PutOnTop", "PutOnBottom", "ShuffleIntoDeck",
    "RebuildEncounterDeck", "SetAside", "RemoveFromGame", "AddToStaging", "AddToVictory",
    # Decks
    "Draw", "DiscardAtRandom", "Look", "ShowAll", "Reorder", "Swap", "RevealOneOf", "DiscardTop", "Shuffle",
    # The quest
    "Reveal", "RevealOnly", "Guard", "GainSurge", "ReplaceRevealed", "Resurface", "MakeActive", "BeginAt",
    "TravelAtOnce", "SendOnQuest", "RemoveFromQuest", "EscapeTest", "LocateTest", "TriggerLost", "CaptureOneOf",
    "CaptureToo", "Rescue", "BranchAtRandom", "ResetToStage", "SplitParty", "JoinOthers", "DefeatStage", "Eliminate",
    "Win", "Lose",
    # A shuffled quest deck
    "ShuffleQuestDeck", "ShuffleIntoQuestDeck", "Bypass", "ChooseNextStage", "FlipStage",
    # Combat
    "Engage", "SpringAmbush", "EngageFaceDown", "DealShadows", "AttacksPlayer", "AttackTheirPlayers", "AttacksAgain",
    "AttackAtOnce", "ShootIntoStaging", "RemoveFromCombat",
    # Modifiers
    "Gets", "SetTo", "Discount", "Gains", "Can", "Cannot", "LeavesFor", "PaysFor", "Looms", "FoughtOnlyBy",
    "TakesUndefended", "Shields",
    # Numbers for Gets
    "WILLPOWER", "ATTACK", "DEFENSE", "HIT_POINTS", "THREAT", "QUEST_POINTS", "ENGAGEMENT_COST", "COST", "POOLS",
    "READY_COST", "HEALING_LIMIT", "PROGRESS_LIMIT", "REFRESH_THREAT", "RESOURCES_TO_COLLECT", "CARDS_TO_DRAW",
    "CARDS_TO_REVEAL", "FEWER_TO_REVEAL", "STAGING_THREAT", "ESCAPE_BONUS",
    # Acts for Cannot: cards
    "COMMITTING", "STAYING_BEHIND", "ATTACKING", "DEFENDING", "USING_DEFENSE", "ADDING_THREAT", "ADDING_WILLPOWER",
    "EXHAUSTING", "READYING", "LOSING_HEART", "ENGAGING", "ENTERING_STAGING", "BECOMING_ACTIVE", "TAKING_DAMAGE",
    "TAKING_ATTACK_DAMAGE", "TAKING_RANGED_DAMAGE", "TAKING_PROGRESS", "KEEPING_PROGRESS", "BEING_ATTACKED",
    "BEING_CHECKED", "COLLECTING", "USING_ABILITIES", "HAVING_TEXT", "TAKING_ATTACHMENTS", "TAKING_RESTRICTED",
    "CHANGING_HANDS", "BEING_AFFECTED", "BEING_AFFECTED_AT_ALL", "BEING_HEALED", "BEING_CANCELLED", "BEING_DEFEATED",
    "BEING_TRAVELLED_TO", "BEING_PASSED_BY", "BEING_ENGAGED_BY_CHOICE",
    # Acts for Cannot: players, table
    "DRAWING", "PLAYING_CARDS", "PLAYING_ALLIES", "PLAYING_EVENTS", "SUFFERING_FAILURE", "OUTNUMBERING_HEROES",
    "CANCELLING", "AMBUSHING", "STAGING_CARDS", "MAKING_ENGAGEMENT_CHECKS",
    # Acts for Can
    "QUESTING_READY", "DEFENDING_READY", "ATTACKING_READY", "BEING_SHOT_IN_STAGING", "DEFENDING_TOGETHER",
    "ATTACKING_STAGING_ALONE", "SLIPPING_PAST", "TURNING_BLOWS", "BEING_CAPTURED_FIRST",
    # Periods and moments
    "ATTACK_END", "PHASE_END", "ROUND_END", "GAME_END", "STAGING_BEGINS", "STAGING_ENDS", "RESOLUTION_BEGINS",
    # Kinds of token
    "DAMAGE", "RESOURCES", "PROGRESS",
    # Zones
    "STAGING", "ENGAGED", "ATTACHED", "CAPTIVE", "SHADOW", "RESOLVING", "HAND", "DECK", "DISCARD", "SET_ASIDE",
    "VICTORY", "REMOVED",
    # Campaigns
    "Campaign", "Part", "campaign", "BOON", "BURDEN", "Resolution", "Earn", "Keep", "Record", "Recorded", "TookPath",
    # The same in other words
    "Itself", "LookedAt", "Discarded", "EVERYBODY", "Unsaid",
    # Types, for helpers and new words
    "CardDef", "EnemyStats", "Ability", "Effect", "Modifier", "Cards", "Amount", "Counted", "Condition",
]
