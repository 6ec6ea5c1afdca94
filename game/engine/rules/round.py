"""The round: seven phases, each with a beginning and an end that abilities can hear."""

from game.engine import events
from game.engine.announcing import announce, hear
from game.engine.context import PHASE_END, ROUND_END, Frame
from game.engine.events import Event
from game.engine.machine import step, then
from game.engine.rules import party
from game.engine.rules.attacks import close_attack
from game.engine.rules.combat import COMBAT_PHASE, next_enemy_attack, next_player_attack
from game.engine.rules.encounter import ENCOUNTER_PHASE, optional_engagement
from game.engine.rules.planning import PLANNING_PHASE, planning_turn
from game.engine.rules.quest import QUEST_PHASE, choose_questers
from game.engine.rules.refresh import REFRESH_PHASE
from game.engine.rules.resource import RESOURCE_PHASE
from game.engine.rules.revealing import refill_encounter_deck
from game.engine.rules.travel import TRAVEL_PHASE
from game.engine.standing import expire
from game.engine.state import State

PHASES: dict[str, tuple[str, tuple[Frame, ...], str]] = {
    "resource": ("1.1", RESOURCE_PHASE, "1.4"),
    "planning": ("2.1", PLANNING_PHASE, "2.4"),
    "quest": ("3.1", QUEST_PHASE, "3.5"),
    "travel": ("4.1", TRAVEL_PHASE, "4.3"),
    "encounter": ("5.1", ENCOUNTER_PHASE, "5.4"),
    "combat": ("6.1", COMBAT_PHASE, "6.11"),
    "refresh": ("7.1", REFRESH_PHASE, "7.5"),
}
TURNS_OF_ONE_PLAYER = (planning_turn, choose_questers, optional_engagement, next_enemy_attack, next_player_attack)


@step
def begin_round(s: State) -> None:
    s.round += 1
    s.step = "0.0"
    announce(s, events.ROUND_BEGAN, amount=s.round)
    schedule_phases(s, *PHASES)


def schedule_phases(s: State, *phases: str) -> None:
    then(s, *[(begin_phase, phase) for phase in phases], (end_round,))


@step
def begin_phase(s: State, phase: str) -> None:
    if not s.groups:
        play_phase(s, phase)
        return
    joining = party.for_each_group(s, (announce_time_to_join,)) if phase == "travel" else []
    then(s, *joining, (play_phase_apart, phase))


@step
def announce_time_to_join(s: State) -> None:
    announce(s, events.TIME_TO_JOIN)


@step
def play_phase_apart(s: State, phase: str) -> None:
    if not s.groups:
        play_phase(s, phase)
        return
    then(s, *party.for_each_group(s, (play_phase, phase)), *[(pass_token_across_groups,)] * (phase == "refresh"))


@step
def pass_token_across_groups(s: State) -> None:
    if len(s.party) > 1:
        s.party = (*s.party[1:], s.party[0])
        announce(s, events.FIRST_PLAYER_CHANGED, player=s.party[0])


def share_rest_of_phase(s: State) -> None:
    """The party has just split in the middle of a phase: each other group gets the steps that were still to come."""
    start = 1 + max(place for place, frame in enumerate(s.stack) if frame[0] in (begin_phase, end_round, begin_round))
    steps = {frame[0] for _, frames, _ in PHASES.values() for frame in frames} | {end_phase, *TURNS_OF_ONE_PLAYER}
    # An attack under way, with its windows, is only the first group's to finish.
    end = next((place for place, frame in enumerate(s.stack) if frame[0] is close_attack), len(s.stack))
    resume = (resume_at_step, s.stack[end][1] if s.attacks else s.step)
    rest = [resume, *[frame for frame in reversed(s.stack[start:end]) if frame[0] in steps]]
    s.stack[start:start] = [*reversed(party.for_each_group(s, *rest, but_first=True)), (party.end_group_turn, 0, 0, 0)]


@step
def resume_at_step(s: State, number: str) -> None:
    s.step = number


@step
def play_phase(s: State, phase: str) -> None:
    s.phase = phase
    s.step, frames, _ = PHASES[phase]
    refill_encounter_deck(s)
    announce(s, events.PHASE_BEGAN, detail=phase)
    then(s, *frames, (end_phase,))


@step
def end_phase(s: State) -> None:
    s.step = PHASES[s.phase][2]
    s.committed = ()
    if s.phase == "refresh":
        s.rounds_scored = s.round
    _end_period(s, PHASE_END, events.PHASE_ENDED)


@step
def end_round(s: State) -> None:
    s.step = "0.1"
    then(s, *(party.for_each_group(s, (close_round,)) if s.groups else [(close_round,)]), (begin_round,))


@step
def close_round(s: State) -> None:
    _end_period(s, ROUND_END, events.ROUND_ENDED)


def _end_period(s: State, period: str, kind: str) -> None:
    """What lasted until the end lapses before the at-the-end abilities; what those begin lapses after them."""
    if s.lasting:
        expire(s, period)
    if s.unsettled or kind in s.index:
        then(s, (announce_end, kind), (resolve_latecomers, kind), (forget_period, period))
        return
    if s.log is not None:
        announce_end(s, kind)
    forget_period(s, period)


@step
def announce_end(s: State, kind: str) -> None:
    announce(s, kind, detail=_ending(s, kind))


def _ending(s: State, kind: str) -> str:
    return s.phase if kind == events.PHASE_ENDED else ""


@step
def resolve_latecomers(s: State, kind: str) -> None:
    """An at-the-end ability can open an action window, and an effect begun there may wait for this very end."""
    hear(s, Event(kind, detail=_ending(s, kind)), only_delayed=True)


@step
def forget_period(s: State, period: str) -> None:
    if s.lasting:
        expire(s, period)
    if s.tallies:
        s.tallies = {tally: count for tally, count in s.tallies.items() if tally[0] != period}
