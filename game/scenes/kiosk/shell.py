"""The shell of an unattended kiosk: it has no exit, and starts afresh for each visitor."""

import sys
from collections.abc import Callable
from copy import replace
from datetime import date
from pathlib import Path
from typing import override

from pygame import Rect

from game.content.venue import VenueList
from game.engine.directions import FORWARDS, Direction
from game.engine.puzzle import Spec
from game.input.actions import Action, Dropped, Pointer, Unplugged
from game.scenes.kiosk.attract import Attract
from game.scenes.kiosk.idle import IdleWarning
from game.scenes.kiosk.installation import Installation
from game.scenes.kiosk.menu import KioskMenu
from game.scenes.kiosk.pin import PinLock
from game.scenes.kiosk.reach import ReachBar
from game.session.counting import CountedGames
from game.shell.navigator import Navigator
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.counts import Totals
from game.storage.kiosk import KioskStore, scored_on
from game.storage.records import Record
from game.system import memory
from game.text.translation import current_language
from game.ui.draw.canvas import Canvas
from game.ui.palette import Palette
from game.ui.style import MARGIN
from game.ui.tween import Timer


class KioskShell(Shell):
    kiosk = True
    store: KioskStore
    games: CountedGames

    def __init__(
        self, folder: Path, installation: Installation, navigator: Callable[[Shell], Navigator]
    ) -> None:
        self.config = config = installation.config
        self.branding, self._lists = installation.branding, installation.lists
        self.lock = PinLock(config.pin)
        for venue_list in self._lists:
            venue_list.offer()
        self.modes, self.packs = config.modes, config.packs
        self.reach = ReachBar(self._toggle_reach, lambda sound: self.sounds.play(sound))
        self._lowered = False
        self._idle_ms = 0.0
        # Releasing memory takes a few frames, so it waits until the attract screen has faded in.
        self._settling = Timer(700)
        super().__init__(KioskStore(folder, config), navigator)
        self.games = CountedGames(self.store, self.packs, self.jobs)

    @property
    def venue_lists(self) -> list[VenueList]:
        """Those in the visitor's language, or if there are none, in the language of the first list."""
        own = [each for each in self._lists if each.pack.language == current_language()]
        return own or [each for each in self._lists if each.pack.language == self._lists[0].pack.language]

    @property
    @override
    def palette(self) -> Palette:
        return self.branding.palette if self.settings.theme == "light" else super().palette

    @property
    @override
    def bounds(self) -> Rect:
        style, bounds = self.style, super().bounds
        bounds.height -= self.reach.height(style)
        height = min(bounds.height, style.area[1] - 2 * style.px(MARGIN))
        return bounds.move_to(y=bounds.bottom - height, height=height)

    @override
    def home(self) -> Scene:
        return KioskMenu(self)

    @override
    def sized(self, spec: Spec) -> Spec:
        side, spec = self.config.board_size, replace(spec, lower_case=self.config.lower_case)
        if spec.path == "snake":
            return spec
        return replace(spec, rows=side, cols=side, directions=spec.directions or self.directions)

    @property
    def directions(self) -> tuple[Direction, ...]:
        """In place of the level's: young children's words run right or down."""
        return FORWARDS[:2] if self.config.preset == "children" else ()

    @override
    def offers(self, entry: str) -> bool:
        return entry in self.config.menu

    @override
    def fact_about(self, pack: str, letters: str) -> str:
        exhibits = next((each.exhibits for each in self._lists if each.pack.name == pack), {})
        # A board in small letters keeps ß as one letter.
        exhibit = exhibits.get(letters.replace("ẞ", "SS"))
        return exhibit.fact if exhibit else ""

    @override
    def contenders(self) -> list[Record]:
        return scored_on(date.today(), self.store.records.all())

    def greet_visitor(self) -> None:
        self.store.counts.add(Totals(visits=1))
        self.scenes.reset()

    @override
    def end_visit(self) -> None:
        # The scenes close first, because a game saves itself as it leaves.
        self._abandon_scenes()
        self.store.forget_visitor()
        self._lowered = False
        self.forget_images(self.style.window)
        self.change(self.settings)
        self.scenes.reset(Attract(self))
        self._settling.start()

    @override
    def recover(self, message: str) -> None:
        self.end_visit()

    @override
    def quit(self) -> None:
        """Only the operator can leave."""

    @override
    def set_fullscreen(self, on: bool) -> None:
        """A kiosk is always full screen."""

    @override
    def handle(self, action: Action) -> None:
        if isinstance(action, Dropped):
            return
        if not (isinstance(action, Unplugged) or (isinstance(action, Pointer) and action.phase == "hover")):
            self._idle_ms = 0
        if self.reach.take(action):
            self.redraw()
        else:
            super().handle(action)

    @override
    def update(self, ms: float) -> None:
        self.lock.tick(ms)
        self.games.count_finish()
        if self._settling.update(ms) and not self._settling.running:
            memory.release()
        self._idle_ms = 0 if isinstance(self.scene, Attract) else self._idle_ms + ms
        timeouts = self.config.timeouts
        if self._idle_ms >= (timeouts.idle + timeouts.warning) * 1000:
            self.end_visit()
        elif self._idle_ms >= timeouts.idle * 1000 and not isinstance(self.scene, IdleWarning):
            self.scenes.push(IdleWarning(self))
        super().update(ms)

    @override
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.reach.paint(canvas)

    @override
    def tell(self, notices: list[str]) -> None:
        """Notices name files, so they go to the operator's log and not to a visitor."""
        print(*notices, sep="\n", file=sys.stderr)

    @override
    def _restyle(self, window: tuple[int, int]) -> None:
        self.style = replace(self.style, lowered=self._lowered and window[1] > window[0])
        super()._restyle(window)
        self.reach.lay_out(self.style, self.branding.masthead())

    def _toggle_reach(self) -> None:
        self._lowered = not self._lowered
        self.effects.clear()
        self._restyle(self.style.window)
        if isinstance(self.scene, Attract):
            self.greet_visitor()
        elif isinstance(self.scene, IdleWarning):
            self.scene.back()
