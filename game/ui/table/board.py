"""Everything that lies on the table, laid out for one window."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.view import CardView
from game.ui.art import Art
from game.ui.art.palette import DANGER, GOLD
from game.ui.scene.node import Node, Point
from game.ui.table.afar import Browse
from game.ui.table.bar import Chevron, PhaseBar
from game.ui.table.card import CardNode, Look
from game.ui.table.cards import CardLayer
from game.ui.table.effects import Arrow, Effects
from game.ui.table.explain import details
from game.ui.table.forecast import Contest, contest
from game.ui.table.how_to import Legend
from game.ui.table.layout import layout_for
from game.ui.table.leaflet import Leaflet
from game.ui.table.looks import Looks, looks
from game.ui.table.motion import Motion
from game.ui.table.moves import Moves
from game.ui.table.prompt import PromptPanel, Question
from game.ui.table.rows import PAGER_WIDTH, Page
from game.ui.table.sight import Sight
from game.ui.table.spread import inside, spread
from game.ui.table.stage import StageRule, Story
from game.ui.table.versus import Centre
from game.ui.table.zones import Zones
from game.ui.table.zoom import Details, Readable, Zoom
from game.ui.widgets import Pill
from game.ui.widgets.controls import Action

ARROWS = 20  # their height: over the cards, and under the prompt's words


class Wiring(NamedTuple):
    """What the board's controls do."""

    commands: Mapping[str, Action]
    browse: Browse
    enlarge: Callable[[int], object]
    use_star: Callable[[CardNode], object]
    choose_stops: Callable[[Chevron], object]
    stopping: Callable[[str], bool]


class Board(Node):
    """It covers the whole window, so its units are the window's."""

    def __init__(self, art: Art, bounds: FRect, players: int, motion: Motion, wiring: Wiring) -> None:
        super().__init__(bounds)
        self.art, self.motion, self._wiring = art, motion, wiring
        layout = self.layout = layout_for(players).stretched(bounds)
        self.zones = self.add(Zones(layout, motion, wiring.browse, wiring.enlarge))
        self.stage = self.add(StageRule(layout.stage, wiring.browse))
        self.centre = self.add(Centre(layout.forecast)) if layout.forecast else None
        self.cards = self.add(CardLayer(motion, layout, wiring.use_star))
        self.prompt = self.add(PromptPanel(layout.prompt, wide=layout.forecast is None))
        self.prompt.z = ARROWS + 1
        self.bar = self.add(PhaseBar(self.w, wiring.commands, wiring.choose_stops))
        self.zoom: Zoom | Leaflet = self.add(Zoom(layout.zoom) if layout.zoom and layout.details else Leaflet())
        self.zoom.interactive = layout.zoom is not None
        self._details = self.add(Details(layout.details)) if layout.details else None
        self.leaflets: dict[str, Leaflet] = {}  # by device
        self.legend = self.add(Legend(layout.legend)) if layout.legend else None
        self.effects = self.add(Effects(motion, bounds, FRect(layout.spotlight)))
        self.arrow = self.add(Arrow(z=ARROWS))
        self.pagers = {(row, way): self._add_pager(row, way) for row in ("hand", "tray") for way in (-1, 1)}
        self.pages: dict[str, int] = {}
        self.news: Sequence[str] = ()
        self.dropped: tuple[int, Point] | None = None  # a card from the hand waits there while it is paid for
        self._hand: list[int] = []
        self.story: Story | None = None
        self.sight: Sight

    def _add_pager(self, row: str, way: int) -> Pill:
        area = FRect(self.layout.hand) if row == "hand" else inside(self.layout.tray)
        box = (area.left if way < 0 else area.right - PAGER_WIDTH + 2, area.centery - 20, PAGER_WIDTH - 2, 40)
        pager = self.add(Pill(box, "", partial(self.turn_page, row, way)))
        pager.z = 11
        return pager

    def turn_page(self, row: str, way: int) -> None:
        if self.pagers[row, way].visible:
            self.pages[row] = self.pages.get(row, 0) + way
            self.show(self.sight)

    def turn_to_a_choice(self) -> None:
        """Page through the hand until a card that can be chosen is in sight."""
        hand = [card.id for card in self.sight.hand(self.sight.big_seat) if card.id in self.sight.moves.cards]
        if hand and self.cards.nodes.keys().isdisjoint(hand):
            self.pages["hand"] = 0
            self.show(self.sight)
            while self.cards.nodes.keys().isdisjoint(hand) and self.pagers["hand", 1].visible:
                self.turn_page("hand", 1)

    def rest(self, none: Moves) -> None:
        """Nothing is on offer while events play out; the cards stay as they lie."""
        asked = self.sight.prompt
        self.sight = self.sight._replace(prompt=None, moves=none, odds={}, reckoning=False, hinted=())
        self._show_story()
        resting = Looks(self.sight._replace(prompt=asked))
        for node in self.cards.nodes.values():
            node.update(node.lies, Look(badge=resting.badge(node.lies)))

    def show(self, sight: Sight) -> None:
        self.sight = sight
        laid = spread(sight, self.layout, self.pages, self._hand)
        self._hand = [card.id for card in (*laid.hand.before, *(p.card for p in laid.hand.places), *laid.hand.after)]
        if self.dropped and (place := laid.places.get(self.dropped[0])) and place.home == "hand":
            laid.places[self.dropped[0]] = place._replace(center=self.dropped[1], z=place.z + 1)
        self.cards.show(sight, laid.places, looks(sight, laid.places))
        self.zones.show(sight, laid)
        self.show_bar()
        self.stage.show(sight, self.art)
        self._show_pagers("hand", laid.hand)
        self._show_pagers("tray", laid.tray)
        if self.legend:
            reach = max((place.center[0] + place.w / 2 for place in laid.hand.places), default=0)
            self.legend.visible = reach <= self.legend.x and not (laid.hand.before or laid.hand.after)
        self._show_story()
        self.consider(None)

    def show_bar(self) -> None:
        self.bar.show(self.sight.view, self._wiring.stopping)

    def _show_pagers(self, row: str, page: Page) -> None:
        self.pages[row] = page.number
        for way, cards in ((-1, page.before), (1, page.after)):
            pager, usable = self.pagers[row, way], [card for card in cards if card.id in self.sight.moves.cards]
            pager.visible = bool(cards)
            pager.set(f"‹ {len(cards)}" if way < 0 else f"{len(cards)} ›", on=bool(usable))
            pager.tip = (
                "\n".join(["*More to choose from*", *(card.info.name for card in usable[:12])]) if usable else ""
            )

    def _show_story(self) -> None:
        prompt, cards = self.sight.prompt, self.sight.view.cards
        if self.story:
            self.story.remove()
        self.story = None
        if prompt and prompt.kind == "stage" and prompt.source in cards:
            self.story = self.add(Story(self.layout.story, cards[prompt.source]))

    def ask(self, question: Question) -> None:
        self.prompt.alpha = 1
        self.prompt.show(self.art, self.sight.view, question, contest(self.sight, None))

    def tell(self, lines: Sequence[str], waiting: Question) -> None:
        """Say what is happening, while events play out."""
        self.news = [*self.news, *lines]
        shown = contest(self.sight, None)
        self.prompt.tell(self.art, self.sight.view, waiting, " ".join(lines[-2:]), shown)
        self.show_contest(shown)
        covered = self.effects.spotlight and FRect(self.layout.spotlight).colliderect(self.layout.prompt)
        self.prompt.alpha = 0.2 if covered else 1

    def consider(self, card: int | None) -> None:
        """Forecast as if this card were chosen."""
        sight, attack = self.sight, self.sight.attack
        self.show_contest(contest(sight, card))
        start = end = None
        if attack and attack.by_enemy:
            defending = sight.prompt and sight.prompt.kind == "defend" and card in sight.moves.answers
            start, end = attack.enemy, card if defending else next(iter(attack.characters), None)
        elif attack:
            start, end = next(iter(attack.characters), None), attack.enemy
        self.arrow.point(self.rect_of(start), self.rect_of(end), DANGER if attack and attack.by_enemy else GOLD)

    def show_contest(self, shown: Contest | None) -> None:
        if self.centre:
            self.centre.show(shown, self.news)
        elif shown:
            self.prompt.show_contest(shown)

    def rect_of(self, card: int | None) -> FRect | None:
        """Where a card on the table comes to rest."""
        if card is None or card not in self.cards.nodes:
            return None
        place = self.cards.nodes[card].lies
        return FRect(0, 0, *((place.h, place.w) if place.angle == 90 else (place.w, place.h))).move_to(
            center=place.center
        )

    def read(self, card: Readable | None, near: FRect | None) -> bool:
        """In the zoom's own place. What is said about the card keeps clear of `near`; returns whether that fitted."""
        said = details(self.sight, card) if near and isinstance(card, CardView) else ""
        fits = self._details is not None
        if isinstance(self.zoom, Zoom):
            self.zoom.show(card)
        elif self.layout.zoom:
            fits = card is not None and Leaflet.holds(self.art, self.layout.zoom, card, said)
            self.zoom.show(self.layout.zoom, card, said if fits else "")
        if self._details and self.layout.details:
            notes = FRect(self.layout.details)
            if near and near.colliderect(notes):
                notes.right = near.left - 12
            self._details.show(self.art, said, notes)
        return fits
