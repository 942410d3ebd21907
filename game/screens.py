"""The game's Navigator. Each scene is imported as it is opened, which keeps the start quick."""

from collections.abc import Callable

from game.engine.puzzle import Puzzle
from game.engine.state import Start
from game.input.seats import Seats
from game.session.session import Session
from game.shell.navigator import About, ModeGroup
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.ui.widgets.base import Widget


class Screens:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def about(self, mode: str) -> About:
        from game.scenes.play.modes import presenter_for

        return presenter_for(mode).about

    def showcase(self, make_start: Callable[[], Start]) -> Widget:
        from game.scenes.play.showcase import Showcase

        return Showcase(self._shell, make_start)

    def menu(self) -> Scene:
        from game.scenes.home.menu import Menu

        return Menu(self._shell)

    def play(self, session: Session, seats: Seats | None = None, paused: bool = False) -> list[Scene]:
        from game.scenes.play.pause import Pause
        from game.scenes.play.scene import PlayScene

        game = PlayScene(self._shell, session, seats)
        return [game, Pause(self._shell, game)] if paused or game.seats.vacant is not None else [game]

    def lobby(self, start: Start) -> Scene:
        from game.scenes.setup.lobby import Lobby

        return Lobby(self._shell, start)

    def modes(self, group: ModeGroup, pack: str = "") -> Scene:
        from game.scenes.setup.mode_picker import ModePicker

        return ModePicker(self._shell, group, pack)

    def map(self, level: str = "", coming_from: str = "") -> Scene:
        from game.scenes.journey.map import JourneyMap

        return JourneyMap(self._shell, level, coming_from)

    def album(self, tab: str = "pictures", world: str = "") -> Scene:
        from game.scenes.journey.album import Album

        return Album(self._shell, tab, world)

    def daily(self) -> Scene:
        from game.scenes.setup.daily import Daily

        return Daily(self._shell)

    def settings(self) -> Scene:
        from game.scenes.home.settings import SettingsScene

        return SettingsScene(self._shell)

    def studio(self) -> Scene:
        from game.scenes.studio.library import Library

        return Library(self._shell)

    def lab(self, puzzle: Puzzle | None = None) -> Scene:
        from game.scenes.lab.course import Course
        from game.scenes.lab.scene import LabScene

        return LabScene(self._shell, puzzle) if puzzle else Course(self._shell)
