"""What a modifier can forbid, allow or divert."""


class Act:
    """Something that a card, a player or the table does, which a modifier can forbid or allow."""

    def __init__(self, name: str, words: str, banned: str = "", granted: str = "") -> None:
        self.name = name
        self.words = words
        self.banned = banned  # a clause about {who}, where "cannot" and the words would read badly
        self.granted = granted  # likewise, for "may"
        self.cannot = f"cannot:{name}"
        self.may = f"may:{name}"

    def __repr__(self) -> str:
        return f"Act({self.name})"


# By cards
ATTACKING = Act("attack", "attack")
DEFENDING = Act("defend", "defend")
COMMITTING = Act("commit", "commit to the quest")
ADDING_THREAT = Act("add_threat", "add its [threat] to the staging area")
USING_DEFENSE = Act("use_defense", "use its [defense]")
BEING_DEFEATED = Act("be_defeated", "be defeated")
BEING_ENGAGED_BY_CHOICE = Act("be_engaged_by_choice", "be optionally engaged")
BEING_AFFECTED = Act("be_affected", "be affected by player cards")
TAKING_ATTACHMENTS = Act("take_attachments", "have attachments played on it")
ATTACKING_STAGING_ALONE = Act("attack_staging_alone", "attack an enemy in the staging area, alone")
BEING_PASSED_BY = Act("be_passed_by", "be passed by", "the players have to travel to {who} when they can")
BEING_TRAVELLED_TO = Act("be_travelled_to", "be travelled to", "the players cannot travel to {who}")
BEING_HEALED = Act("be_healed", "be healed")
BEING_CANCELLED = Act("be_cancelled", "be cancelled", "nothing can cancel {who} as it is revealed")
COLLECTING = Act("collect", "gain resources")
USING_ABILITIES = Act("use_abilities", "use its Actions and Responses")
HAVING_TEXT = Act("have_text", "be used", "the traits and text of {who} count for nothing")
CHANGING_HANDS = Act("change_hands", "pass to another player")
TAKING_RESTRICTED = Act("take_restricted", "carry Restricted attachments")
STAYING_BEHIND = Act("stay_behind", "stay behind", "{who} has to commit to the quest if able")
QUESTING_READY = Act("quest_ready", "commit to the quest without exhausting")
DEFENDING_READY = Act("defend_ready", "defend without exhausting")
BEING_CAPTURED_FIRST = Act(
    "be_captured_first", "be captured", granted="{who} is the one to be captured, not a random hero"
)
ATTACKING_READY = Act("attack_ready", "attack without exhausting")
EXHAUSTING = Act("exhaust", "exhaust")
READYING = Act("ready", "ready")
ADDING_WILLPOWER = Act("add_willpower", "add its [willpower] to the quest")
LOSING_HEART = Act("lose_heart", "stay in play at 0 [willpower]", "{who} is discarded on falling to 0 [willpower]")
ENGAGING = Act("engage", "become engaged")
ENTERING_STAGING = Act("enter_staging", "enter staging", "{who} is discarded when it would enter staging")
BECOMING_ACTIVE = Act("become_active", "be travelled to", "only a stage can make {who} the active location")
BEING_AFFECTED_AT_ALL = Act("be_affected_at_all", "by encounter cards")  # beside a ban on BEING_AFFECTED
BEING_SHOT_IN_STAGING = Act("be_shot_in_staging", "be attacked in the staging area by Ranged characters")
TAKING_DAMAGE = Act("take_damage", "be damaged")
TAKING_ATTACK_DAMAGE = Act("take_attack_damage", "be damaged by attacks")
TAKING_RANGED_DAMAGE = Act("take_ranged_damage", "be damaged by those who need Ranged to attack it")
TAKING_PROGRESS = Act("take_progress", "take progress", "questing and other cards put no progress on {who}")
KEEPING_PROGRESS = Act("keep_progress", "keep progress", "progress meant for {who} goes on the stage")
BEING_ATTACKED = Act("be_attacked", "be attacked")
BEING_CHECKED = Act("be_checked", "be checked", "engagement checks pass over {who}")
SLIPPING_PAST = Act("slip_past", "slip past any defender", granted="the attack of {who} counts as undefended")
TURNING_BLOWS = Act(
    "turn_blows",
    "turn the blow back",
    granted="the blow meant for {who} lands on a character of an attacking player, whatever its [defense]",
)
# By players
OUTNUMBERING_HEROES = Act("outnumber_heroes", "send more allies than heroes on the quest")
DRAWING = Act("draw", "draw cards")
PLAYING_ALLIES = Act("play_allies", "play allies")
PLAYING_EVENTS = Act("play_events", "play events")
PLAYING_CARDS = Act("play_cards", "play cards")
DEFENDING_TOGETHER = Act("defend_together", "declare any number of defenders against each attack")
SUFFERING_FAILURE = Act("suffer_failure", "raise their threat", "{who} gains no threat from the failed quest")
# By the table
MAKING_ENGAGEMENT_CHECKS = Act("engagement_checks", "make engagement checks", "engagement checks are skipped")
CANCELLING = Act("cancel", "cancel encounter effects", "nothing can cancel an encounter card's effect")
AMBUSHING = Act("ambush", "be ambushed", "Ambush does nothing")
STAGING_CARDS = Act("staging_step", "reveal cards in the staging step", "the staging step is skipped")


# The index keys of the words in dsl/diversions.py
LEAVING_FOR = "leaving_for"
PAYING_FOR = "paying_for"
FOUGHT_ONLY_BY = "fought_only_by"
TAKING_UNDEFENDED = "taking_undefended"
SHIELDED = "shielded"
LOOMING = "looming"
