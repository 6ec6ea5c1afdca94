"""What concerns a seat but lies elsewhere: its own part of a split party, and enemies that loom from staging."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.engine.view import CardView, GroupView, View
from game.ui.art.palette import DANGER, GOLD, IVORY, MUTED
from game.ui.scene.node import Node, Picture
from game.ui.table.explain import plural
from game.ui.table.rows import tucked
from game.ui.table.sight import Sight
from game.ui.widgets import Label
from game.ui.widgets.controls import Plate

Browse = Callable[[str, Sequence[CardView]], object]
LINE = 32


def group_apart(view: View, seat: int) -> GroupView | None:
    """The seat's group, while another one is playing."""
    return next((group for group in view.groups[1:] if seat in group.players), None)


def members(group: GroupView) -> str:
    return "+".join(f"P{player + 1}" for player in sorted(group.players))


def above_line(box: FRect, needed: object) -> FRect:
    """What is left of a row's box, if a line is needed at its foot."""
    return FRect(box.x, box.y, box.w, box.h - LINE) if needed else box


def foot(box: FRect) -> FRect:
    return FRect(box.x, box.bottom - LINE + 2, box.w, LINE - 2)


def _progress(sight: Sight, card: CardView) -> str:
    points = card.number("quest_points") if card.face_up else None
    return sight.name(card.id) + (f" {card.progress}/{points}" if points else "")


class ApartLine(Plate):
    """A waiting group's stage, staging threat and active location. Using it shows their cards."""

    def __init__(self, box: FRect, browse: Browse) -> None:
        super().__init__(box, lambda: browse(self._title, self._cards))
        self._title = ""
        self._cards: list[CardView] = []
        share = (self.w - 146) / 2

        def label(x: float, w: float, face: str = "body", colour: str = IVORY) -> Label:
            return self.add(Label((x, 0, w, self.h), "", 21, face, colour, "left", smallest=15, elide=True))

        self._who, self._stage = label(8, 72, "bold", GOLD), label(84, share)
        self.add(Picture((84 + share, 0, 26, self.h), lambda art: art.icon("threat", 20)))
        self._threat, self._location = label(112 + share, 26, "bold"), label(142 + share, share)

    def show(self, sight: Sight, seat: int) -> None:
        group = group_apart(sight.view, seat)
        self.visible = group is not None
        if group is None:
            return
        stage = _progress(sight, group.quest) if group.quest else "No stage yet"
        location = _progress(sight, group.active_location) if group.active_location else "No active location"
        self._who.set(members(group) if group.players[1:] else "Apart")
        self._stage.set(stage)
        self._threat.set(str(group.staging_threat))
        self._location.set(location, IVORY if group.active_location else MUTED)
        self._title = f"The stage, location and staging area of {members(group)}"
        lying = filter(None, (group.quest, group.active_location, *group.staging))
        self._cards = [shown for card in lying for shown in (card, *tucked(card))]
        staged = ", ".join(card.info.name for card in group.staging) or "empty"
        names = " and ".join(sight.seats[player].name for player in group.players)
        waiting = f"*Apart:* {names}, waiting for a turn at each phase"
        self.tip = "\n".join([waiting, stage, location, f"*Staging area, threat {group.staging_threat}:* {staged}"])


class LoomLine(Node):
    """The enemies in staging that count as engaged with a seat."""

    interactive = True

    def __init__(self, box: FRect) -> None:
        super().__init__(box)
        self._words = self.add(Label((4, 0, self.w - 8, self.h), "", 22, "bold", DANGER, smallest=15, elide=True))

    def show(self, sight: Sight, seat: int) -> None:
        looming = sight.view.players[seat].looming
        self.visible = bool(looming)
        names = ", ".join(sight.name(foe.enemy) for foe in looming)
        shadows = sum(foe.shadows for foe in looming)
        self._words.set(f"{names} · {plural(shadows, 'shadow card') if shadows else 'counts as engaged'}")
        self.tip = f"*{names}* stays in the staging area, but counts as engaged with {sight.seats[seat].name}."
