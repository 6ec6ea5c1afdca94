"""What the prompt panel says and offers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.decisions import NO_CARD
from game.play.asking import is_locating
from game.play.escapes import is_choosing_testers, is_showing_result
from game.play.prompt import Prompt
from game.ui.art.palette import GOLD
from game.ui.table.how_to import HowTo
from game.ui.table.moves import Move
from game.ui.table.prompt import TITLES, Entry, Question
from game.ui.table.sight import Sight

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

_ASKED_BY_A_CARD = ("target", "player", "mode", "number", "look", "pay")
OF_ACTIONS = ("planning", "action", "response")
_CHOSEN_BY_CARD = ("action", "response", "target")
_NEEDS_THE_HAND = (*OF_ACTIONS, "mulligan", "target", "look", "order")
_HELPING = {"defend": "defend for {friend}?", "attackers": "join {friend}’s attack?"}


def question(table: TableScreen, prompt: Prompt) -> Question:
    if table.bots.partner.has_the_turn:
        return table.bots.question(prompt.player)
    sight, how = table.board.sight, HowTo(table.app.devices, table.foci.lead)
    title, named = _title(sight, prompt), not sight.solo and prompt.kind != "stage"
    listed = list(sight.moves.listed)
    if prompt.kind == "response":
        listed += [move for moves in sight.moves.actions.values() for move in moves]
    source = sight.name(prompt.source) if prompt.source != NO_CARD else ""
    text = f"{prompt.text}. {how.use} a hero to pay more from them, or:" if prompt.kind == "pay" else prompt.text
    if sight.moves.answers or prompt.kind in ("planning", "stage"):
        text = how.answer(prompt.kind, source) or text
    if prompt.kind == "attack" and len(enemies := [o.card for o in prompt.options if o.verb == "attack"]) == 1:
        text = how.answer("attackers", sight.name(enemies[0]))
    text += "" if not text or text.endswith((".", "?", ":", "!")) else "."
    if prompt.kind == "commit" and len({sight.view.cards[card].controller for card in prompt.markable}) > 1:
        text = f"*Everyone:* {text[0].lower()}{text[1:]}"
    asker = source if prompt.kind in _ASKED_BY_A_CARD else ""
    hint = f"{how.use} a glowing card" if prompt.kind in _CHOSEN_BY_CARD and sight.moves.cards else ""
    if prompt.marked and prompt.button:
        hint = f"{how.again} to take one back"
    if prompt.player in sight.hidden and prompt.kind in _NEEDS_THE_HAND:
        text, hint = f"{prompt.text.rstrip('.')}. {how.look} to see your hand.", ""
    gold = table.rights.only_for(prompt.player, table.press_gold) if named else table.press_gold
    return Question(
        f"{sight.seats[prompt.player].name}, {title}" if named else title[0].upper() + title[1:],
        f"*{asker}:* {text}" if asker and asker not in text else text,
        prompt.player if named else None,
        sight.colour(prompt.player) if named else GOLD,
        Entry(prompt.button_label, gold) if prompt.button else None,
        [entry_for(table, move) for move in listed],
        [entry._replace(action=table.rights.only_for(prompt.player, entry.action)) for entry in _extras(table, prompt)],
        hint,
        wordy=prompt.kind == "response" or is_locating(sight.game),
    )


def _friend(sight: Sight, prompt: Prompt) -> str:
    """Whom the asked player would be helping, if anyone."""
    attack = sight.attack
    if attack and attack.player != prompt.player and attack.enemy == prompt.source and prompt.kind in _HELPING:
        return sight.seats[attack.player].name
    return ""


def is_all_the_help(sight: Sight, prompt: Prompt) -> bool:
    """Every character that could join a friend's attack is marked, so there is nothing left to confirm."""
    return bool(_friend(sight, prompt)) and len(prompt.marked) == len(prompt.markable)


def _title(sight: Sight, prompt: Prompt) -> str:
    if is_choosing_testers(sight.game) or is_showing_result(sight.game):
        return "an escape test"
    if is_locating(sight.game):
        return "a locate test"
    if friend := _friend(sight, prompt):
        return _HELPING[prompt.kind].format(friend=friend)
    return TITLES.get(prompt.kind, "your choice")


def entry_for(table: TableScreen, move: Move) -> Entry:
    return Entry(table.board.sight.moves.words(move), table.rights.only_for(move.player, partial(table.make, move)))


def _extras(table: TableScreen, prompt: Prompt) -> list[Entry]:
    session, extras = table.session, []
    if session.can_cancel:
        extras.append(Entry("Cancel", table.cancel))
    elif prompt.kind == "action":
        extras.append(Entry("End phase", table.end_phase))
    passed = []
    for skipped in reversed(session.skipped):
        secret = skipped.kind == "response" and table.board.sight.hidden
        entry = Entry(
            "Back to: a response" if secret else skipped.label,
            partial(table.rewind.reopen, skipped),
        )
        if skipped.kind == "pay" and not any(extra.words == "Change payment" for extra in extras):
            extras.append(entry._replace(words="Change payment"))
        elif skipped.kind != "pay":
            passed.append(entry)
    if passed:
        menu = partial(table.open_chooser, table.board.prompt, "Passed for you", passed)
        extras.append(Entry("Go back…", menu))
    return extras


def ended(table: TableScreen) -> Question:
    outcome = table.session.outcome
    assert outcome
    return Question("Victory" if outcome.won else "Defeat", outcome.reason, button=Entry("See the result", table.end))


def card_entries(table: TableScreen, moves: Sequence[Move]) -> list[Entry]:
    """For a list that has the card's name as its title. If several seats have moves in it, each is named."""
    sight, shared = table.board.sight, len({move.player for move in moves}) > 1
    entries = []
    for move in moves:
        words = sight.moves.words(move)
        if move.option and move.option.verb == "use":
            words = words.removeprefix(f"{sight.name(move.option.card)}: ")
        named = shared or (sight.prompt and move.option and move.player != sight.prompt.player)
        words = f"{sight.seats[move.player].name}: {words}" if named else words[:1].upper() + words[1:]
        entries.append(entry_for(table, move)._replace(words=words))
    return entries
