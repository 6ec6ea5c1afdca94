"""Decides where every card of a view lies."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.view import CardView, View
from game.ui.scene.node import Box, Point
from game.ui.table.afar import above_line, group_apart
from game.ui.table.card import ENCOUNTER_TYPES
from game.ui.table.layout import Layout
from game.ui.table.rows import QUEST_WIDTH, SIZES, TAB, Page, Place, paged, row, strip
from game.ui.table.sight import Sight

HEADING = 44
TITLE_WIDTH = 210
SMALL_PILE = 0.78
SEAT_HEAD = 236
STRIP = 50


def inside(zone: Box, top: float = HEADING) -> FRect:
    x, y, w, h = zone
    return FRect(x + 10, y + top, w - 20, h - top - 8)


def location_slot(layout: Layout) -> FRect:
    zone, w = inside(layout.quest), SIZES["table"][0]
    return FRect(zone.centerx - (w + QUEST_WIDTH + 12) / 2, zone.y, w, zone.h)


def _quest_row(view: View, layout: Layout) -> list[Place]:
    """The stage keeps its place as locations come and go, unless attachments need the room."""
    cards, slot = [card for card in (view.active_location, view.quest) if card], location_slot(layout)
    if any(card.attachments for card in cards):
        return row(cards, inside(layout.quest))
    stage = FRect(slot.right + 12, slot.y, QUEST_WIDTH, slot.h)
    return [place for card in cards for place in row([card], stage if card is view.quest else slot)]


def _character_row(sight: Sight, layout: Layout) -> list[Place]:
    """Tabs rise beside the zone's title: the row moves over for them if it can, and else they go to the side."""
    characters, box = sight.view.players[sight.big_seat].characters, inside(layout.characters, 26)
    lay = partial(row, characters, turns=True, marked=sight.marked)
    places = lay(box, clear=14)
    risen = [place for place in places if place.kind == "tab" and place.center[1] < box.top + TAB]
    if all(place.center[0] - place.w / 2 > box.left + TITLE_WIDTH for place in risen):
        return places
    moved = lay(FRect(box.left + TITLE_WIDTH, box.y, box.w - TITLE_WIDTH, box.h), clear=14)
    return moved if moved[0].size == places[0].size else lay(inside(layout.characters, 40))


def own_piles(layout: Layout) -> tuple[Point, Point]:
    """The centres of the big seat's deck and discard pile."""
    zone = FRect(layout.threat)
    return (zone.centerx - zone.w * 0.24, zone.bottom - 124), (zone.centerx + zone.w * 0.24, zone.bottom - 124)


def seat_strip(seat: Box) -> FRect:
    """Where a small seat's hand lies."""
    x, y, w, h = seat
    return FRect(x + 10, y + h - STRIP - 6, w - 20, STRIP)


def seat_rows(seat: Box) -> tuple[FRect, FRect]:
    """A small seat's enemies and characters."""
    x, y, w, h = seat
    h -= STRIP + 6
    split = max(112, h * 0.44)
    return FRect(x + SEAT_HEAD, y + 5, w - SEAT_HEAD - 8, split - 4), FRect(x + 8, y + split + 2, w - 16, h - split - 3)


def _hand_strip(sight: Sight, seat: int, box: FRect) -> list[Place]:
    """If not all fit, those that can be played come first."""
    hand = sight.hand(seat)
    places = strip(hand, box)
    if len(places) == len(hand):
        return places
    return strip(sorted(hand, key=lambda card: card.id not in sight.moves.cards), box)


class Spread(NamedTuple):
    places: dict[int, Place]
    hand: Page
    tray: Page


def _hand(sight: Sight, before: Sequence[int]) -> list[CardView]:
    """A card that is being played keeps the place that it had in the hand `before`."""
    hand = sight.hand(sight.big_seat)
    for card in sight.view.resolving:
        if card.info.type not in ENCOUNTER_TYPES:
            hand.insert(before.index(card.id) if card.id in before else 0, card)
    return hand


def _hand_page(cards: Sequence[CardView], layout: Layout, number: int) -> Page:
    """Beside the legend, if all fit there."""
    box = FRect(layout.hand)
    beside = paged(cards, FRect(box.x, box.y, layout.legend[0] - box.x, box.h), 0, "hand") if layout.legend else None
    return beside if beside and not beside.after else paged(cards, box, number, "hand")


def spread(sight: Sight, layout: Layout, pages: dict[str, int], hand_before: Sequence[int]) -> Spread:
    view, player = sight.view, sight.view.players[sight.big_seat]
    places = row(view.staging, inside(layout.staging), left=len(view.staging) < 5)
    places += row(
        player.engaged, above_line(inside(layout.engaged, 40), player.looming or group_apart(view, sight.big_seat))
    )
    places += _character_row(sight, layout)
    for seat, box in zip(sight.small_seats, layout.seats, strict=True):
        other, (enemies, characters) = view.players[seat], seat_rows(box)
        places += row((*other.engaged, *other.deck.attachments), above_line(enemies, other.looming))
        characters = above_line(characters, group_apart(view, seat))
        places += row(other.characters, characters, turns=True, marked=sight.marked, small=True)
        places += _hand_strip(sight, seat, seat_strip(box))
    deck = own_piles(layout)[0]
    for index, card in enumerate(player.deck.attachments):
        at = deck[0], deck[1] - 50 + index * TAB
        places.append(Place(card, at, "tab", 1, SIZES["table"][0] * 0.9, TAB, z=2))
    hand = _hand_page(_hand(sight, hand_before), layout, pages.get("hand", 0))
    places += hand.places

    under_tray = _quest_row(view, layout)
    revealed = [card for card in view.resolving if card.info.type in ENCOUNTER_TYPES and card.info.type != "quest"]
    under_tray += [Place(card, inside(layout.deck).center, "table", 1, *SIZES["table"], z=5) for card in revealed[-1:]]
    in_sight = {place.card.id for place in places} | {card.id for card in sight.hand(sight.big_seat)}
    offered = _offered(sight, in_sight)
    covered = {place.card.id for place in under_tray}
    if all(card.id in covered for card in offered):
        offered, places = [], places + under_tray
    tray = paged(offered, inside(layout.tray), pages.get("tray", 0), "tray")
    return Spread({place.card.id: place for place in places + tray.places}, hand, tray)


def _offered(sight: Sight, in_sight: set[int]) -> list[CardView]:
    """The cards out of sight that the prompt shows or that can be chosen; a small seat's hand waits for its turn."""
    prompt, moves, cards = sight.prompt, sight.moves, sight.view.cards
    if not prompt:
        return []
    waiting = {card.id for seat in sight.small_seats for card in sight.hand(seat)}
    usable = [card for card in moves.actions if card not in waiting]
    shown = sorted(prompt.shown, key=lambda card: card not in moves.answers)
    wanted = dict.fromkeys((*shown, *moves.answers, *usable))
    return [cards[card] for card in wanted if card in cards and card not in in_sight]
