"""The shell with its exits locked, which starts afresh for each visitor."""

import sys
from collections.abc import Callable
from copy import replace
from datetime import date
from pathlib import Path

from game.engine.puzzle import Spec
from game.input.actions import Action, Dropped, Pointer, Unplugged
from game.scenes.kiosk.attract import Attract, IdleWarning
from game.scenes.kiosk.installation import Installation
from game.scenes.kiosk.menu import KioskMenu
from game.scenes.kiosk.operator import PinLock
from game.session.counting import CountedGames
from game.shell.navigator import Navigator
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.counts import Totals
from game.storage.kiosk import KioskStore, scored_on
from game.storage.records import Record
from game.system import memory
from game.ui.palette import Palette
from game.ui.tween import Timer


class KioskShell(Shell):
    kiosk = True
    store: KioskStore
    games: CountedGames

    def __init__(
        self, folder: Path, installation: Installation, navigator: Callable[[Shell], Navigator]
    ) -> None:
        self.config = config = installation.config
        self.branding = installation.branding
        self.lock, self.venue_lists = PinLock(config.pin), installation.lists
        for venue_list in self.venue_lists:
            venue_list.offer()
        self.modes, self.packs = config.modes, config.packs
        self._idle_ms = 0.0
        # Releasing memory takes a few frames, so it waits until the attract screen is up and still.
        self._settling = Timer(700)
        super().__init__(KioskStore(folder, config), navigator)
        self.games = CountedGames(self.store, self.packs, self.jobs)

    def home(self) -> Scene:
        return KioskMenu(self)

    @property
    def palette(self) -> Palette:
        return self.branding.palette if self.settings.theme == "light" else super().palette

    def sized(self, spec: Spec) -> Spec:
        side = self.config.board_size
        return replace(spec, rows=side, cols=side) if spec.path == "line" else spec

    def contenders(self) -> list[Record]:
        return scored_on(date.today(), self.store.records.all())

    def greet_visitor(self) -> None:
        self.store.counts.add(Totals(visits=1))
        self.scenes.reset()

    def await_visitor(self) -> None:
        # First, since a game saves itself as it leaves.
        self.scenes.reset(Attract(self))
        self.jobs.cancel_all()
        self.store.forget_visitor()
        self.change(self.settings)
        self.forget_images(self.style.window)
        self._settling.start()

    def recover(self, message: str) -> None:
        self._abandon_scenes()
        self.await_visitor()

    def quit(self) -> None:
        """Only the operator leaves."""

    def set_fullscreen(self, on: bool) -> None:
        """It is always full screen."""

    def handle(self, action: Action) -> None:
        if isinstance(action, Dropped):
            return
        if not (isinstance(action, Unplugged) or (isinstance(action, Pointer) and action.phase == "hover")):
            self._idle_ms = 0
        super().handle(action)

    def update(self, ms: float) -> None:
        self.lock.tick(ms)
        self.games.count_finish()
        if self._settling.update(ms) and not self._settling.running:
            memory.release()
        self._idle_ms = 0 if isinstance(self.scene, Attract) else self._idle_ms + ms
        timeouts = self.config.timeouts
        if self._idle_ms >= (timeouts.idle + timeouts.warning) * 1000:
            self.await_visitor()
        elif self._idle_ms >= timeouts.idle * 1000 and not isinstance(self.scene, IdleWarning):
            self.scenes.push(IdleWarning(self))
        super().update(ms)

    def tell(self, notices: list[str]) -> None:
        """They name files, so they are for the operator's log and not for a visitor."""
        print(*notices, sep="\n", file=sys.stderr)
