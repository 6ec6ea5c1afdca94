"""Action windows: players take one action or pass, in order, until all have passed in succession."""

from game.engine.context import Context, Standing
from game.engine.decisions import NO_PLAYER, PASS, Decision, Option, option_for
from game.engine.definitions import ACTION
from game.engine.machine import ask, step
from game.engine.queries import COST, PAYING_FOR, PLAYING_ALLIES, PLAYING_CARDS, PLAYING_EVENTS, POOLS
from game.engine.rules.abilities import use_ability
from game.engine.rules.payment import budget
from game.engine.rules.playing import entry_refusal, play_card, play_refusal, played_context
from game.engine.rules.revealing import refill_encounter_deck
from game.engine.standing import context_of
from game.engine.state import State
from game.engine.zones import HAND

_RULES_OF_PLAYING = (
    COST.name,
    POOLS.name,
    PAYING_FOR,
    PLAYING_ALLIES.cannot,
    PLAYING_CARDS.cannot,
    PLAYING_EVENTS.cannot,
)


@step
def window(s: State, planner: int = NO_PLAYER) -> None:
    """In a player's planning turn, that player may also play allies and attachments."""
    if s.phase == "quest":
        refill_encounter_deck(s)
    if s.attention is None or s.step in s.attention:
        s.stack.append((offer_actions, planner, s.order if planner == NO_PLAYER else s.players_from(planner)))


@step
def offer_actions(s: State, planner: int, waiting: tuple[int, ...]) -> None:
    for place, player in enumerate(waiting):
        if player in s.order:
            planning = player == planner
            options = _actions(s, player, planning)
            if len(options) == 1 and s.attention is not None:
                continue
            decision = Decision(player, "planning" if planning else "action", options)
            ask(s, decision, (_act, player, planner, waiting[place + 1 :]))
            return


def _actions(s: State, player: int, planning: bool) -> tuple[Option, ...]:
    options = [PASS]
    heeded = None if s.attention is None else s.attention.get(s.step, ())
    hand = []
    for card in s.piles[player][HAND]:
        printed = s.printed[card]
        if printed.type != "event":
            if planning and printed.type != "hero":
                hand.append(card)
        elif printed.played_by is not None and (heeded is None or printed.abilities[printed.played_by] in heeded):
            hand.append(card)
    if hand:
        options += _plays(s, player, hand)
    for standing in s.index.get(ACTION, ()):
        if heeded is None or standing.node in heeded:
            ctx = action_context(s, standing, player)
            if ctx and standing.node.refusal(s, ctx) is None:
                options.append(option_for("use", ctx.source, ctx.number))
    return tuple(options)


def _plays(s: State, player: int, cards: list[int]) -> list[Option]:
    if not s.index.keys().isdisjoint(_RULES_OF_PLAYING):
        return [option_for("play", card) for card in cards if play_refusal(s, player, card) is None]
    # Prices are as printed: those are quick to check, and most cards fail on them.
    plays = []
    budgets: dict[str | None, int] = {}
    for card in cards:
        printed = s.printed[card]
        if printed.sphere not in budgets:
            budgets[printed.sphere] = budget(s, player, printed.sphere)
        if printed.numbers["cost"] <= budgets[printed.sphere] and entry_refusal(s, player, card) is None:
            plays.append(option_for("play", card))
    return plays


def action_context(s: State, standing: Standing, player: int) -> Context | None:
    """A player uses their own cards' actions, those open to anyone, and those of cards that nobody controls."""
    ctx = standing.context
    controller = s.controller[ctx.source]
    if controller == player:
        return ctx
    return ctx.scoped(player, ctx.bound) if controller == NO_PLAYER or ctx.ability.anyone else None


def _act(s: State, option: Option, player: int, planner: int, waiting: tuple[int, ...]) -> None:
    if option.verb == "pass":
        if waiting:
            s.stack.append((offer_actions, planner, waiting))
        return
    # A planning player keeps the turn between plays; anyone else hands it on.
    s.stack.append((offer_actions, planner, s.players_from(player if player == planner else player + 1)))
    if option.verb == "play":
        play_card(s, player, option.card, played_context(s, player, option.card))
    else:
        use_ability(s, context_of(s, option.card, option.number, player))
