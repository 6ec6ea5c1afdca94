"""The furniture under the cards: numbered zones, piles, dials and the small seats."""

from collections.abc import Callable

from pygame import FRect

from game.ui.art.palette import BRASS, DANGER, GOLD, LEGAL, MUTED
from game.ui.scene.node import Node, Picture
from game.ui.scene.tween import ease_in_out
from game.ui.table.afar import ApartLine, Browse, LoomLine, foot, members
from game.ui.table.explain import breakdown, plural
from game.ui.table.layout import Layout
from game.ui.table.motion import Motion
from game.ui.table.pieces import Dial, EmptySlot, HandNote, Pile, Total, Zone
from game.ui.table.sight import Sight
from game.ui.table.small_seat import SmallSeat
from game.ui.table.spread import SMALL_PILE, Spread, inside, location_slot, own_piles
from game.ui.widgets import Label, Panel

ENGAGED_TRIM = "#a5503c"


class Zones(Node):
    settled = True

    def __init__(self, layout: Layout, motion: Motion, browse: Browse, enlarge: Callable[[int], object]) -> None:
        super().__init__()
        self.layout, self.motion = layout, motion
        staging = self._staging = self.add(Zone(layout.staging, 1, "Staging area", title_room=150))
        self.total = staging.add(Total((staging.w - 82, 4, 76, 38)))
        self._shared = self.add(Node())
        self._shared.add(Zone(layout.quest, 2, "Active location & quest"))
        slot = FRect(0, 0, 142, 198).move_to(center=location_slot(layout).center)
        self._no_location = self._shared.add(EmptySlot(slot, "No active location"))
        self._shared.add(Zone(layout.deck, 3, "Deck"))
        self._shared.add(Zone(layout.discard, 4, "Discard"))
        self.encounter_deck = self._shared.add(Pile(inside(layout.deck).center, "encounter", 1, browse))
        self.encounter_discard = self._shared.add(Pile(inside(layout.discard).center, "encounter", 1, browse))
        self._tray = self.add(Panel(layout.tray, LEGAL, 0.92, 1.6))
        self._tray_title = self._tray.add(Label((20, 10, self._tray.w - 40, 26), "", 20, "display", GOLD))
        self._engaged = self.add(Zone(layout.engaged, 5, "", ENGAGED_TRIM))
        line = foot(inside(layout.engaged))
        self.looming, self.apart = self.add(LoomLine(line)), self.add(ApartLine(line, browse))
        self._threat = self.add(Zone(layout.threat, 6, "", title_room=110))
        self._characters = self.add(Zone(layout.characters, 7, "Heroes & allies"))
        zone = FRect(layout.threat)
        self.dial = self.add(Dial((zone.centerx, zone.top + 42 + (zone.h - 256) / 2), 98))
        self.deck, self.discard = (self.add(Pile(at, "player", SMALL_PILE, browse)) for at in own_piles(layout))
        self._counts = [self.add(Label((x - 62, y + 88, 124, 28), "", 24, "bold")) for x, y in own_piles(layout)]
        self.seats = [self.add(SmallSeat(box, enlarge, browse)) for box in layout.seats]
        self.hand_note = self.add(HandNote(layout.hand, "", 26, "italic", MUTED))
        self._out = self.add(Label(layout.characters, "", 36, "display", DANGER))
        self._slot = self.add(EmptySlot(slot, ""))
        self.first = self.add(Picture((0, 0, 56, 56), lambda art: art.token("first_player", "1st", 56), 1))
        self.first.interactive, self.first.tip = True, "The first player"
        self.last = self.add(Picture((0, 0, 56, 56), lambda art: art.pill("Last", 18, trim=GOLD), 1))
        self.last.interactive, self.last.tip = True, "The last player in turn order"
        self._placed = False

    def dial_of(self, seat: int) -> Dial:
        return next((small.dial for small in self.seats if small.seat == seat), self.dial)

    def show(self, sight: Sight, spread: Spread) -> None:
        view = sight.view
        playing = f" of {members(view.groups[0])}" if view.groups[1:] else ""
        self._staging.title.set(f"Staging area{playing}")
        self.total.number.set(str(view.staging_threat))
        self.total.tip = breakdown("Threat in the staging area", sight.game.terms("staging_threat"))
        self.encounter_deck.show("Encounter deck", view.encounter_deck.cards)
        self.encounter_discard.show("Encounter discard pile", view.encounter_discard)
        self._tray.visible, self._shared.visible = bool(spread.tray.places), not spread.tray.places
        several = "Choose among these cards" if sight.moves.cards else "You see these cards"
        self._tray_title.set(several if spread.tray.places[1:] else "You see this card")
        self._no_location.visible = not (view.active_location or (view.quest and view.quest.attachments))
        self._show_big_seat(sight)
        for small, seat in zip(self.seats, sight.small_seats, strict=True):
            small.show(sight, seat, self.motion)
        self._show_slot(sight, spread)
        self.hand_note.show(sight, sight.big_seat)
        self.hand_note.visible = not spread.hand.places
        self._show_turn_order(sight)

    def _show_turn_order(self, sight: Sight) -> None:
        view = sight.view
        alone = bool(view.groups) and len(view.groups[0].players) == 1
        self.last.visible = sight.marks_last_player and view.last_player != view.first_player and not alone
        for token, seat in ((self.first, view.first_player), (self.last, view.last_player)):
            small = next((small for small in self.seats if small.seat == seat), None)
            x, y = (small.x + 182, small.y - 4) if small else (self._threat.x + self._threat.w - 62, self._threat.y + 8)
            self.motion.to(token, 0.5 * self._placed, ease=ease_in_out, x=x, y=y)
        self._placed = True

    def _show_big_seat(self, sight: Sight) -> None:
        seat, name = sight.big_seat, sight.seats[sight.big_seat].name
        player, whose = sight.view.players[seat], "Your" if sight.solo else f"{name}’s"
        self._engaged.title.set(f"Engaged with {'you' if sight.solo else name}")
        self.looming.show(sight, seat)
        self.apart.show(sight, seat)
        has_hero = player.eliminated or any(card.info.type == "hero" for card in player.characters)
        self._characters.title.set("Heroes & allies" if has_hero else "No hero in play")
        self._threat.title.set("Your threat" if sight.solo else name)
        for zone in (self._threat, self._characters):
            zone.set_trim(BRASS if sight.solo else sight.colour(seat))
        self.dial.show(sight, seat, self.motion)
        self.deck.show(f"{whose} deck", player.deck.cards)
        self.discard.show(f"{whose} discard pile", player.discard)
        self._counts[0].set(f"Deck {len(player.deck.cards)}")
        self._counts[1].set(f"Discard {len(player.discard)}")
        self._out.set("Out of the game" if player.eliminated and not player.characters else "")

    def _show_slot(self, sight: Sight, spread: Spread) -> None:
        """An empty place for the cards still to be revealed, while there is room for it."""
        box = inside(self.layout.staging)
        lying = [place for place in spread.places.values() if box.collidepoint(place.center)]
        left = max((p.center[0] + (p.h if p.angle else p.w) / 2 + 9 for p in lying), default=box.left)
        self._slot.visible = sight.view.phase == "quest" and sight.view.to_reveal > 0 and left + 140 <= box.right
        self._slot.x, self._slot.y = left, box.centery - self._slot.h / 2
        self._slot.words.set(f"{plural(sight.view.to_reveal, 'card')} still to be revealed")
