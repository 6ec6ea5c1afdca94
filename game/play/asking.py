"""Puts a decision to a player: its words, its gold button and what can be marked."""

from collections.abc import Sequence

from game.engine.decisions import DONE, NO_CARD, PASS, Decision, Option
from game.engine.dsl.effects.locating import locate_test_in_question
from game.engine.dsl.effects.offers import is_picking_at_will
from game.engine.game import Game
from game.engine.queries import ATTACK, OUTNUMBERING_HEROES, SLIPPING_PAST, WILLPOWER, allowed, value
from game.engine.zones import HAND
from game.play.escapes import is_choosing_testers
from game.play.lookahead import after, attackers, markable, picks
from game.play.occasions import action_text, response_text, window_name
from game.play.offers import ACTION_VERBS, Origin
from game.play.prompt import Prompt
from game.play.second_thoughts import warning
from game.storage.seats import Seat

_TEXTS = {
    "mulligan": "Keep this hand, or shuffle it back and draw again, once.",
    "stage": "A new stage begins.",
    "planning": "Play allies, attachments and events.",
    "commit": "Commit characters to the quest.",
    "travel": "Choose a location to travel to.",
    "engage": "You may engage one enemy from the staging area.",
    "enemy": "Choose which enemy attacks next.",
    "defend": "Choose a defender against {source}.",
    "attack": "Choose your attackers and an enemy to attack.",
    "attackers": "Choose attackers against {source}.",
}
_OCCASIONS = {"response": response_text, "action": action_text}
_DECLINE = {
    "mulligan": "Keep hand",
    "stage": "Continue",
    "look": "Continue",
    "planning": "End planning",
    "response": "Decline",
    "commit": "Commit nobody",
    "travel": "Do not travel",
    "engage": "Engage nobody",
    "defend": "No defender",
    "attack": "End attacks",
    "attackers": "Do not join",
    "target": "None",
    "mode": "Decline",
}
_UNESCORTED = "Each ally needs a hero to go with. Mark another hero, or the last allies marked stay behind."


def ask(game: Game, offered: dict[tuple[int, Option], Origin], marked: Sequence[int], seats: Sequence[Seat]) -> Prompt:
    decision = game.decision
    assert decision is not None
    player = decision.player
    if decision.kind == "stage":  # the story is for people
        player = next((p for p in (player, *range(len(seats))) if not seats[p].bot), player)
    actions: dict[int, tuple[Option, ...]] = {}
    for who, option in offered:
        if option.verb in ACTION_VERBS and (not seats[who].bot or option in decision.options):
            actions[who] = (*actions.get(who, ()), option)
    can_mark = tuple(card for card, who in markable(game).items() if not seats[who].bot)
    held = tuple(card for card in marked if card in can_mark)
    button, label = _button(game, decision, held)
    stranded = _left_behind(game, decision, held)
    stat = WILLPOWER if decision.kind == "commit" else ATTACK
    return Prompt(
        player=player,
        kind=decision.kind,
        source=decision.source,
        shown=decision.shown,
        text=_UNESCORTED if stranded else _text(game, decision, seats),
        options=tuple(dict.fromkeys((*decision.options, *actions.get(player, ())))),
        actions=actions,
        button=button,
        button_label=label,
        markable=can_mark,
        marked=held,
        marked_total=sum(value(game.state, stat, card) for card in held if card not in stranded),
        warning=warning(game, decision, [card for card in held if card not in stranded]),
    )


def with_marks(game: Game, option: Option, marked: Sequence[int]) -> list[Option]:
    """The engine's choices for an option that confirms the held marks; for any other, the option alone."""
    decision = game.decision
    if decision and option == DONE and decision.kind in ("commit", "attackers"):
        return _sent(game, marked)
    if option.verb == "attack" and marked and set(marked) <= set(attackers(game, option)):
        return [option, *_sent(after(game, [option]), marked)]
    return [option]


def skipped_label(game: Game, answer: Option) -> str:
    decision = game.decision
    assert decision is not None
    match decision.kind:
        case "action" | "planning":
            return f"Back to: {window_name(game)}"
        case "engage":
            return "Back to: engaging by choice"
        case "pay":
            return "Change payment"
        case "response":
            card = (answer if answer != PASS else next(o for o in decision.options if o != PASS)).card
            secret = game.state.setup.secret_hands and game.state.zone[card] == HAND
            return f"Back to: the response of {'a card in hand' if secret else game.info(card).name}"
    return ""


def _sent(game: Game, marked: Sequence[int]) -> list[Option]:
    trial, sent = game.copy(), []
    for card in _heroes_first(game, marked) if OUTNUMBERING_HEROES.cannot in game.state.index else marked:
        if card in picks(trial.decision):
            sent.append(Option("pick", card))
            trial.advance(sent[-1])
    return [*sent, DONE]


def _heroes_first(game: Game, cards: Sequence[int]) -> list[int]:
    return sorted(cards, key=lambda card: game.info(card).type != "hero")


def _left_behind(game: Game, decision: Decision, held: Sequence[int]) -> list[int]:
    """Marked allies who lack a hero to go with."""
    if decision.kind != "commit" or OUTNUMBERING_HEROES.cannot not in game.state.index:
        return []
    going = {option.card for option in _sent(game, held)}
    return [card for card in held if game.state.controller[card] == decision.player and card not in going]


def _text(game: Game, decision: Decision, seats: Sequence[Seat]) -> str:
    if decision.kind in _OCCASIONS:
        return _OCCASIONS[decision.kind](game, decision, seats)
    if decision.kind not in _TEXTS:
        return game.prompt()
    source = game.info(decision.source).name if decision.source != NO_CARD else ""
    if decision.kind == "defend" and allowed(game.state, SLIPPING_PAST, decision.source):
        return f"{source} attacks, and it counts as undefended whoever defends."
    return _TEXTS[decision.kind].format(source=source)


def _button(game: Game, decision: Decision, held: tuple[int, ...]) -> tuple[Option | None, str]:
    own = [card for card in held if card in picks(decision)]
    if decision.kind == "commit" and OUTNUMBERING_HEROES.cannot in game.state.index:
        own = [option.card for option in _sent(game, held)[:-1]]
    if decision.kind == "attack" and held:
        able = [o for o in decision.options if o.verb == "attack" and set(held) <= set(attackers(game, o))]
        return (able[0], f"Attack with {len(held)}") if len(able) == 1 else (None, "")
    if decision.kind == "target" and PASS in decision.options and is_choosing_testers(game):
        return PASS, "Take the test"
    if (decision.picked or is_picking_at_will(game.state)) and PASS in decision.options:
        return PASS, "Done"
    if own or (decision.picked and DONE in decision.options):
        count = len(own) + len(decision.picked)
        return DONE, {"commit": f"Commit {count}", "attackers": f"Attack with {count}"}.get(decision.kind, "Done")
    if is_locating(game):
        return PASS, "Fail the test"
    if decision.kind == "pay":
        return decision.options[0], "Pay"
    decline = next((option for option in (PASS, DONE) if option in decision.options), None)
    return decline, _DECLINE.get(decision.kind, "Pass") if decline else ""


def is_locating(game: Game) -> bool:
    return locate_test_in_question(game.state) is not None
