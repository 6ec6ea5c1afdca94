"""The rules bot's taste. All is counted in points, and a point is about one resource."""

from dataclasses import dataclass

RUIN = 60.0  # a player's elimination


@dataclass(slots=True)
class Weights:
    # What an ally is worth for the rest of the game
    body: float = 0.93
    willpower: float = 1.38
    attack: float = 1.1
    defense: float = 0.62
    hit_point: float = 0.51
    uses: float = 2.23  # of an ability that works every round

    # Heroes
    hero: float = 14.0
    last_hit_point: float = 4.39  # being one wound from death; each further hit point leaves `health` of it
    health: float = 0.64
    scratch: float = 0.1  # any point of damage
    ally_wounds: float = 0.37  # the share of its worth that an ally loses by coming close to death

    # The quest
    progress: float = 0.57
    threat: float = 0.5
    rising_threat: float = 0.012  # more for each point, per point above 30, and less below
    late_threat: float = 0.12  # more for each point, per point above 35
    looming: float = 0.62  # more for each point while it brings a great enemy closer
    clearing: float = 0.65  # exploring the active location, for each one that waits in staging
    haste: float = 0.2  # finishing a stage
    hurry: float = 1.0  # the same where waiting builds no army
    unready: float = 1.16  # against finishing a stage, for each enemy that is engaged
    army: float = 6.38  # the characters that each player would like to have before a new stage
    mustering: float = 0.4  # against finishing a stage, for each one short of that
    victory: float = 29.8
    idle: float = 0.41  # the share of its own action that a character who stays home gets to use
    vigil: float = 0.096  # the same for a response
    shelter: float = 6.0  # keeping off the quest one who must not die, for its last hit point
    exposure: float = 0.93  # how much to fear cards that wound questers
    doubt: float = 0.59  # variance added to each revealed card's threat, for treacheries
    ambush: float = 0.44  # how much to believe that a revealed enemy will engage
    staged_threat: float = 2.29  # a point of threat that stays in staging
    detour: float = 0.39  # a quest point of a location that is travelled to
    reveal: float = 3.27
    usual_menace: float = 4.73
    quester: float = 0.57  # a point of willpower that is ready before the quest
    peek: float = 0.45
    visit: float = 0.43  # a point of willpower that joins for one quest
    fetch: float = 3.0
    race: float = 0.4  # more for a point of progress while allies are rationed, since waiting builds no army
    archery: float = 0.15  # a point of Ranged attack kept at home, for each other player's enemy
    sentry: float = 0.15  # the same for a Sentinel's defense
    trophy: float = 0.5  # keeping at home one who is rewarded for a kill, when there is a fight
    sharing: float = 0.5  # what passing a coming enemy to another player must gain
    stamina: float = 0.8  # the share of its price that is counted against questing and paying to ready
    sortie: float = 0.8  # how much a waiting enemy counts as a reason to keep fighters at home

    # Combat
    enemy: float = 1.0
    enemy_attack: float = 1.33
    enemy_might: float = 0.95  # more for each point of attack above 3
    enemy_bulk: float = 0.4
    wounding: float = 0.66  # the share of an enemy's worth that wounds take before it dies
    postponed: float = 0.3  # the share of its worth that an enemy keeps while it waits in staging
    quarry: float = 3.73  # an enemy that must be slain
    last_quarry: float = 10.0  # more once nothing else is left to do
    guard: float = 3.5  # freeing an objective
    last_guard: float = 6.0  # more once the stage needs nothing else
    dread: float = 0.7  # each point of damage that an enemy in staging will deal on engaging
    restless: float = 1.5  # text that goes off whenever an enemy attacks
    overflow: float = 1.13
    sniping: float = 1.4  # text that works on the players from staging
    watch: float = 0.15  # a point of attack or defense that is ready for enemies yet to be revealed
    striker: float = 0.55  # a point of attack that is spent on defending
    caution: float = 0.63  # against engaging by choice
    shadow: float = 0.23  # the chance that a shadow card adds to a defended attack
    undefended_shadow: float = 0.33
    undefended: float = 0.75

    # Cards and resources
    card: float = 1.35
    held_card: float = 1.35
    full_hand: float = 4.6  # past this size, each card in it counts for less
    rationed: float = 0.3  # the share of its worth that an ally has in hand while few may be played
    resource: float = 1.54
    spare_resource: float = 0.19
    wanting: float = 0.083  # how much the cards in hand decide who gets resources
    reserve: float = 1.14  # leaving enough to pay for a cancel
    combat_reserve: float = 0.29  # or for a trick, for each point of attack to be faced
    cancel: float = 1.22  # the harm that a cancel should wait for
    trick: float = 1.17
    sneak: float = 2.02  # what bringing an ally in for one phase should wait for
    snare: float = 2.01
    fleeting: float = 4.2
    burden: float = 1.0
    wanderlust: float = 1.99
    thrift: float = 0.85  # 0 buys the best card first, 1 the best for its price
    saving: float = 0.4  # against a purchase that puts off a better one
    deference: float = 0.8
    occasion: float = 1.0  # how much an ally's worth follows what its quest response would do now
    need: float = 0.2  # more for a point of willpower, for each point that the party is short
    enough_willpower: float = 6.0  # for each player, over the threat in staging
    rally: float = 0.3  # the share of that which counts for an ally who stays one round
    relief: float = 0.25  # the share of its help in this round's fight that is added to an ally's worth
    income: float = 1.0  # more for each resource that a card brings every round
    lowest: float = 0.2  # against taking up a burden, for each point of one's threat
    good_hand: float = 7.56


W = Weights()
