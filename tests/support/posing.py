"""Posing any position. Cards are named by slug ("sneak-attack", "eowyn") or by code."""

import re
import unicodedata
from functools import cache

from game.content import library
from game.engine import loop, standing
from game.engine import zones as z
from game.engine.decisions import PASS
from game.engine.definitions import Pack
from game.engine.dsl import event, treachery
from game.engine.facts import PHASES, Deck, Options
from game.engine.game import Game
from game.engine.library import Library
from game.engine.rules.moving import attach, relocate
from game.engine.rules.round import schedule_phases
from game.engine.state import Setup, State

PADDING = 20


def slug(name):
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().replace("'", "")
    return re.sub("[^a-z0-9]+", "-", plain).strip("-")


@cache
def padded_library():
    """The real cards, and two that do nothing: "filler" pads the players' decks, "blank" the encounter deck."""
    padding = (event("filler", "Filler", "neutral", 0), treachery("blank", "Blank"))
    return Library([*library().packs.values(), Pack(name="Padding", number=0, player_cards=padding)])


@cache
def definition(name):
    """Where cards share a name, the slug means the earliest; a stage also goes by its side B's name."""
    for card in padded_library().cards.values():
        if name in (card.code, slug(card.name), slug(card.facts.back_name or "")):
            return card
    raise KeyError(name)


def pose(
    at="planning",
    scenario="passage-through-mirkwood",
    stage=None,
    quest_deck=(),
    staging=(),
    active=None,
    encounter=(),
    encounter_discard=(),
    set_aside=(),
    victory=(),
    removed=(),
    padding=PADDING,
    others=(),
    attached=None,
    damage=None,
    progress=None,
    resources=None,
    exhausted=(),
    committed=(),
    options=None,
    seed=0,
    round=1,
    **first_seat,
):
    """A game at the start of a phase. `others` holds a dict for each further seat, with the arguments of `_seat`.

    `attached` maps a host to its attachments; `damage`, `progress` and `resources` map a card to its tokens.
    Piles are listed top first. Where copies share a name, the first posed is meant, and "name#2" is the second.
    """
    lib, seats = padded_library(), [first_seat, *others]
    decks = tuple(Deck(f"Seat {number}", (), {}) for number in range(len(seats)))
    s = State(Setup(lib, lib.scenarios[scenario], decks, seed, options or Options()), (), ())
    for player, seat in enumerate(seats):
        _seat(s, player, **seat)

    quest = s.setup.scenario.quest
    current = definition(stage) if stage else quest[0]
    _add(s, current.code, z.QUEST, face_up=True)
    for later in quest:
        if later.facts.stage > current.facts.stage:
            _add(s, later.code, z.QUEST_DECK)
    piles = {z.STAGING: staging, z.ACTIVE: [active] if active else [], z.DECK: [*encounter, *["blank"] * padding]}
    for zone, names in {
        **piles,
        z.DISCARD: encounter_discard,
        z.QUEST_DECK: quest_deck,
        z.SET_ASIDE: set_aside,
        z.VICTORY: victory,
        z.REMOVED: removed,
    }.items():
        for name in names:
            _add(s, name, zone)

    for host_name, names in (attached or {}).items():
        host = find(s, host_name)
        player = max(0, s.player_of(host))
        for name in names:
            attach(s, _add(s, name, z.REMOVED, owner=player if definition(name).is_player_card else -1), host, player)
    for field, tokens in (("damage", damage), ("progress", progress), ("resources", resources)):
        for name, count in (tokens or {}).items():
            getattr(s, field)[find(s, name)] = count
    for name in (*exhausted, *committed):
        s.exhausted[find(s, name)] = 1
    s.committed = tuple(find(s, name) for name in committed)
    s.round, s.rounds_scored = round, round - 1
    s.triggered = s.heard = ()
    s.unsettled = True
    standing.rebuild(s)
    schedule_phases(s, *PHASES[PHASES.index(at) :])
    loop.run(s)
    return Game(s)


def _seat(s, player, heroes=None, allies=(), hand=(), engaged=(), deck=(), discard=(), captive=(), threat=20):
    """`heroes` is a list, or a dict of each one's resources."""
    heroes = heroes or [("aragorn", "beravor", "dunhere", "denethor")[player]]
    for name in heroes:
        hero = _add(s, name, z.TABLE, player, player)
        s.resources[hero] = heroes[name] if isinstance(heroes, dict) else 0
    piles = {z.TABLE: allies, z.HAND: hand, z.DECK: [*deck, *["filler"] * PADDING], z.DISCARD: discard}
    for zone, names in {**piles, z.CAPTIVE: captive}.items():
        for name in names:
            _add(s, name, zone, player, player)
    for name in engaged:
        _add(s, name, z.ENGAGED, player)
    s.threat[player] = threat


def _add(s, name, zone, holder=-1, owner=-1, face_up=False):
    card = s.add_card(definition(name), z.SPARE)
    s.owner = (*s.owner[:-1], owner if s.printed[card].is_player_card else -1)
    s.controller[card], s.face_up[card] = owner, int(face_up)
    relocate(s, card, zone, holder)
    return card


def copies(s, name):
    """The ids that a name can mean, in the order in which they were posed."""
    title, _, nth = name.partition("#")
    found = [
        card
        for card, printed in enumerate(s.printed)
        if title in (printed.code, slug(printed.name), slug(printed.facts.back_name or ""))
    ]
    assert found, f"no {title} in this game"
    return [found[int(nth) - 1]] if nth else found


def find(s, name):
    return copies(s, name)[0]


def until(game, kind):
    """Passes, or takes the first option, up to a kind of decision."""
    while (decision := game.decision).kind != kind:
        game.advance(PASS if PASS in decision.options else decision.options[0])
    return game
