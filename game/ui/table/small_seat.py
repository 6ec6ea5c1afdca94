"""The seat of a player who is not in the big one."""

from collections.abc import Callable, Sequence

from game.engine.view import CardView
from game.ui.art.palette import MUTED
from game.ui.scene.node import Box, Picture
from game.ui.table.afar import ApartLine, Browse, LoomLine, foot
from game.ui.table.motion import Motion
from game.ui.table.pieces import Dial, HandNote
from game.ui.table.sight import Sight
from game.ui.table.spread import seat_rows, seat_strip
from game.ui.widgets import Control, Label, Panel, Pill

NO_HERO = "No hero in play, but still in the game"


class SmallSeat(Panel):
    """Using the name brings its player to the big seat."""

    def __init__(self, box: Box, enlarge: Callable[[int], object], browse: Browse) -> None:
        super().__init__(box, shade=0.8)
        self.seat = -1
        self._discard: Sequence[CardView] = ()
        self.plate = self.add(Control((8, 4, 180, 38), lambda: enlarge(self.seat)))
        self._flag = self.plate.add(Picture((22, 21, 0, 0), lambda art: art.seat_flag(self.seat, 34, self.trim)))
        self._name = self.plate.add(Label((46, 5, 134, 30), "", 26, "display", align="left", elide=True))
        self.dial = self.add(Dial((50, 79), 35))
        self.bot = self.add(Picture((50, 106, 0, 0), lambda art: art.pill("Bot", 15)))
        self.hand = self.add(Pill((98, 48, 130, 29), "", lambda: enlarge(self.seat)))
        self._pile = self.add(Pill((98, 82, 130, 29), "", lambda: browse(self._pile_title, self._discard)))
        self._pile_title = ""
        enemies, characters = (row.move(-self.x, -self.y) for row in seat_rows(box))
        self.add(Picture(enemies, lambda art: art.plate(round(enemies.w), round(enemies.h), "#5a1c16", 0.3)))
        self._status = self.add(Label(enemies, "", 24, "italic", MUTED))
        self._no_hero = self.add(Label(characters, "", 24, "italic", MUTED))
        self.looming, self.apart = self.add(LoomLine(foot(enemies))), self.add(ApartLine(foot(characters), browse))
        self.hand_note = self.add(HandNote(seat_strip(box).move(-self.x, -self.y), "", 22, "italic", MUTED))

    def show(self, sight: Sight, seat: int, motion: Motion) -> None:
        player, name = sight.view.players[seat], sight.seats[seat].name
        self.seat, self._discard, self._pile_title = seat, player.discard, f"{name}’s discard pile"
        self.set_trim(sight.colour(seat))
        self._flag.repaint()
        self.bot.visible = bool(sight.seats[seat].bot)
        self.plate.tip = sight.said.get(seat, "")
        self._name.set(name, sight.colour(seat))
        self.dial.show(sight, seat, motion)
        self.hand.set(f"Hand {len(player.hand.cards)}")
        self.hand.tip = f"*Deck* {len(player.deck.cards)}"
        self.hand_note.show(sight, seat)
        self.hand_note.visible = not player.eliminated
        self._pile.set(f"Discard {len(player.discard)}")
        self.looming.show(sight, seat)
        self.apart.show(sight, seat)
        self._no_hero.set("" if player.characters or player.eliminated else NO_HERO)
        quiet = not (player.engaged or player.looming or player.deck.attachments)
        self._status.set("Out of the game" if player.eliminated else "No enemies engaged" if quiet else "")
