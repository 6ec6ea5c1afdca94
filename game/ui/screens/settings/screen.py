"""The pages, and the settings that are a switch or a slider."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.content import library
from game.play.decks import count_of
from game.storage.files import StorageError
from game.ui.app import App
from game.ui.art.palette import GOLD, IVORY, MUTED
from game.ui.input.intents import Intent
from game.ui.scene.node import Node
from game.ui.screens.layout import boxes, shared
from game.ui.screens.packs import owns, switch_pack
from game.ui.screens.pages import BarScreen
from game.ui.screens.parts import block
from game.ui.screens.settings.controls import control_rows
from game.ui.screens.settings.folders import FolderPicker
from game.ui.screens.waiting import Errand, is_long
from game.ui.screens.words import dotted
from game.ui.widgets import Button, Label, Panel, Pill, Scroll, Slider, Toggle


class SettingsScreen(BarScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")
        at = boxes("settings")
        self.pages: dict[str, Callable[[], Iterator[Node]]] = {
            "Sight and sound": self._sight_and_sound,
            "Play": self._play,
            "Packs": self._packs,
            "Controls": partial(control_rows, app, self._fill),
        }
        panel = self.add(Panel(at["panel"], GOLD, 0.9, 1.4))
        places = zip(self.pages, shared(at["tabs"], [1] * len(self.pages), 16), strict=True)
        self.tabs = {name: panel.add(Pill(box, name, partial(self._turn_to, name))) for name, box in places}
        self.rows = panel.add(Scroll(at["rows"]))
        panel.add(Button(at["done"], "Done", self.close, primary=True))
        self._turn_to(next(iter(self.pages)))

    def _turn_to(self, page: str) -> None:
        self.page = page
        for name, tab in self.tabs.items():
            tab.set(on=name == page)
        self.rows.fill(self.pages[page](), 4, 8)
        self.set_focus(self.tabs[page])

    def _fill(self) -> None:
        """Build the page again, with the focus where it was."""
        before, focus = self.focusables(), self.focus(self.app.router.device)
        self.rows.fill(self.pages[self.page](), 4, 8, keep_place=True)
        after = self.focusables()
        self.set_focus(after[min(before.index(focus), len(after) - 1)] if focus in before else None)

    def tick(self) -> None:
        super().tick()
        if self.page == "Sight and sound":
            self._full_screen.set(self.app.settings.full_screen)  # it has a key of its own

    def handle(self, intent: Intent) -> bool:
        if intent.kind == "page":
            names = list(self.pages)
            self._turn_to(names[(names.index(self.page) + int(intent.delta[0])) % len(names)])
        elif intent.kind == "file":
            self._turn_to("Sight and sound")
            self._set_folder(intent.text)
        else:
            return super().handle(intent)
        return True

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.keep_settings()
        if name == "volume":
            self.app.sound("click")

    def _row(self, title: str, about: str, *controls: Node) -> Node:
        at = boxes("setting")
        row = Node(at["whole"])
        row.add(Label(at["title"], title, 30, "bold", IVORY, "left"))
        row.add(Label(at["about"], about, 23, "italic", MUTED, "left", elide=True))
        row.add(block(at["rule"], "#2c3332", 0))
        for control in controls:
            row.add(control)
        return row

    def _switch(self, name: str) -> Toggle:
        return _Switch(boxes("setting")["control"], getattr(self.app.settings, name), partial(self._set, name))

    def _slider(self, name: str, low: float, high: float, step: float) -> Slider:
        value = getattr(self.app.settings, name)
        return Slider(boxes("setting")["control"], value, partial(self._set, name), low, high, step)

    def _sight_and_sound(self) -> Iterator[Node]:
        self._full_screen = self._switch("full_screen")
        yield self._row("Volume", "Of the cards, tokens and blows.", self._slider("volume", 0, 1, 0.05))
        yield self._row("Full screen", "The game fills the display.", self._full_screen)
        speed = self._slider("animation_speed", 0.25, 4, 0.25)
        yield self._row("Animation speed", "A click or a key skips an animation at any speed.", speed)
        still = self._switch("reduced_motion")
        yield self._row("Reduced motion", "Cards and tokens take their places without flying or shaking.", still)
        size = self._slider("text_size", 0.75, 1.5, 0.05)
        yield self._row("Text size", "Words grow as far as their places allow.", size)
        yield self._row("TV mode", "Larger text and safe margins, for playing from a sofa.", self._switch("tv_mode"))
        yield self._own_pictures()

    def _own_pictures(self) -> Node:
        app, folder = self.app, self.app.settings.picture_folder
        choose, clear = shared(boxes("setting")["control"].inflate(0, -12), [2, 1], 12)
        picker = Pill(choose, "Choose a folder", lambda: app.push(FolderPicker(app, folder, self._set_folder)))
        forget = Pill(clear, "Use ours", partial(self._set_folder, None))
        forget.enable(bool(folder))
        about = folder or "A folder of scans or an OCTGN image pack. It can be dropped here."
        return self._row("Your own card pictures", about, picker, forget)

    def _set_folder(self, folder: str | None) -> None:
        Errand("Looking for pictures", [folder], self._use_folder, lambda _: None).run(self.app, is_long(folder))

    def _use_folder(self, folder: str | None) -> None:
        try:
            covered = self.app.art.use_pictures(folder)
        except StorageError as error:
            self.app.toast(str(error))
            return
        self._set("picture_folder", folder)
        self._fill()
        if folder:
            self.app.toast(f"Found pictures for {count_of(covered, 'card')}.")

    def _play(self) -> Iterator[Node]:
        rounds, hands = self._switch("score_rounds"), self._switch("open_hands")
        yield self._row("Ten points a round", "Each completed round adds 10 to the score. From the next game.", rounds)
        yield self._row("Open hands", "When off, a hand is hidden until its owner looks. From the next game.", hands)
        odds = self._switch("quest_odds")
        yield self._row("Quest odds", "The chance that the quest succeeds, as characters are committed.", odds)
        odds = self._switch("defense_odds")
        yield self._row("Defense odds", "For each defender, the chance of dying to the shadow card.", odds)
        pay = self._switch("confirm_payment")
        yield self._row("Always ask who pays", "When off, the table proposes a payment that you can change.", pay)
        settings = self.app.settings
        forget = Pill(boxes("setting")["control"].inflate(0, -12), "Back to the defaults", self._forget_stops)
        forget.enable(bool(settings.stops or settings.responses))
        kept = f"{count_of(len(settings.stops), 'stop')} and {count_of(len(settings.responses), 'response')}"
        yield self._row("Stops and responses", f"You have set {kept} at the table.", forget)

    def _forget_stops(self) -> None:
        self.app.settings.stops = set()
        self._set("responses", {})
        self._fill()

    def _packs(self) -> Iterator[Node]:
        for pack in library().packs.values():
            parts = {"quest": pack.scenarios, "campaign": pack.campaigns, "player card": pack.player_cards}
            about = dotted(count_of(len(things), noun) for noun, things in parts.items() if things)
            on = owns(self.app.settings, pack.name)
            yield self._row(pack.name, about, _Switch(boxes("setting")["control"], on, partial(self._own, pack.name)))

    def _own(self, pack: str, on: bool) -> None:
        if not switch_pack(self.app, pack, on):
            self._fill()


class _Switch(Toggle):
    """It says in words which way it stands."""

    def __init__(self, box: FRect, value: bool, changed: Callable[[bool], object]) -> None:
        super().__init__(box, "", value, changed)

    def set(self, value: bool) -> None:
        super().set(value)
        self.label.set("On" if value else "Off", IVORY if value else MUTED)
