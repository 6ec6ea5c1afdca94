"""What follows at once from the state: destruction, exploration, elimination, the end of a stage."""

from game.engine import events, standing
from game.engine.announcing import announce
from game.engine.decisions import NO_CARD, NO_PLAYER, Decision, Option, picks
from game.engine.machine import ask, step
from game.engine.queries import (
    HIT_POINTS,
    LOSING_HEART,
    QUEST_POINTS,
    WILLPOWER,
    has,
    in_force,
    value,
)
from game.engine.rules.abilities import WATCHING, still_playing, use_ability
from game.engine.rules.ending import eliminate, elimination_reason
from game.engine.rules.moving import discard, move, to_discard_pile
from game.engine.rules.stages import defeat_stage, finished, has_enough_progress, is_complete
from game.engine.rules.timing import schedule_triggered
from game.engine.state import State
from game.engine.zones import ACTIVE, ATTACHED, ATTACKING, ENGAGED, QUEST, RESOLVING, STAGING, TABLE, VICTORY

RESTRICTED_LIMIT = 2


def settle(s: State) -> None:
    """Run between steps. What is scheduled last here resolves first."""
    while s.unsettled and s.outcome is None:
        s.unsettled = False
        _remove_the_defeated(s)
        for player in s.order:
            if reason := elimination_reason(s, player):
                eliminate(s, player, reason)
    s.blows = ()
    if s.outcome is not None:
        return
    if s.triggered or s.heard:
        schedule_triggered(s)
    nobodys = s.piles[NO_PLAYER]
    for stage in nobodys[QUEST]:
        if s.progress[stage] and is_complete(s, stage):
            defeat_stage(s, stage)
            schedule_triggered(s)
        elif s.groups and finished(stage) not in s.tallies and has_enough_progress(s, stage):
            s.count(finished(stage))
    if WATCHING in s.index:
        s.stack.append((resolve_watchers,))
    if len(nobodys[ATTACHED]) > RESTRICTED_LIMIT:
        s.stack.append((enforce_restricted,))


def _remove_the_defeated(s: State) -> None:
    damage, progress, printed, nobodys = s.damage, s.progress, s.printed, s.piles[NO_PLAYER]
    weakened = False  # if not, a card that is short of its printed hit points needs no query
    for entry in s.index.get(HIT_POINTS.name, ()):
        weakened |= not entry.node.only_raises
    shared = nobodys[STAGING] + nobodys[ACTIVE]
    cards = shared + nobodys[RESOLVING]
    for player in s.order:
        held = s.piles[player]
        cards += held[TABLE] + held[ENGAGED] + held[ATTACKING]
    slain, explored = [], []
    for card in cards:
        if damage[card] or (weakened and printed[card].facts.hit_points is not None and s.in_play(card)):
            at_risk = weakened or damage[card] >= printed[card].numbers[HIT_POINTS.name]
            if at_risk and damage[card] >= value(s, HIT_POINTS, card) and not has(s, card, "Indestructible"):
                slain.append(card)
        elif progress[card] and card in shared and progress[card] >= value(s, QUEST_POINTS, card):
            explored.append(card)
    for card in slain:
        destroy(s, card)
    for card in explored:
        announce(s, events.EXPLORED, card)
        _retire(s, card, NO_CARD)
    if LOSING_HEART.cannot in s.index:
        _discard_the_disheartened(s)


def _discard_the_disheartened(s: State) -> None:
    """A check and not a Whenever: it can also last for a time on fixed cards, after its source has gone."""
    for card in s.cards_in(TABLE):
        if (rule := in_force(s, LOSING_HEART.cannot, card)) and value(s, WILLPOWER, card) == 0:
            discard(s, card, rule.context.source)


def destroy(s: State, card: int) -> None:
    blow = next((blow for blow in reversed(s.blows) if blow.card == card), None)
    cause, attackers = (blow.cause, blow.others) if blow else (NO_CARD, ())
    # An enemy destroyed as it is revealed is not yet in play, but its own text still hears of it.
    borrowed = () if s.in_play(card) else s.printed[card].listings_in_play
    standing.activate(s, card, borrowed)
    announce(s, events.DESTROYED, card, s.player_of(card), cause=cause, others=attackers)
    standing.deactivate(s, card, borrowed)
    _retire(s, card, cause)


def _retire(s: State, card: int, cause: int) -> None:
    if s.printed[card].numbers["victory"]:
        move(s, card, VICTORY, cause=cause)
    else:
        to_discard_pile(s, card, cause)


@step
def resolve_watchers(s: State) -> None:
    for entry in s.index.get(WATCHING, ()):
        ctx = entry.context.scoped(still_playing(s, entry.context.you), entry.context.bound)
        in_flight = any(other.source == ctx.source for other in s.resolving)
        if not in_flight and entry.node.refusal(s, ctx) is None:
            s.stack.append((resolve_watchers,))
            use_ability(s, ctx)
            return


@step
def enforce_restricted(s: State) -> None:
    by_host: dict[int, list[int]] = {}
    for card in s.pile(ATTACHED):
        if has(s, card, "Restricted"):
            by_host.setdefault(s.host[card], []).append(card)
    for host, cards in by_host.items():
        if len(cards) > RESTRICTED_LIMIT:
            options = picks(cards)
            topic = f"{s.printed[host].name} can carry only two Restricted attachments: discard one"
            ask(s, Decision(still_playing(s, s.player_of(host)), "target", options, host), (_give_up,), topic)
            return


def _give_up(s: State, option: Option) -> None:
    discard(s, option.card)
