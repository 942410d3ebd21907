"""The game's Navigator. Each scene is imported as it is opened, which keeps the start quick."""

from copy import replace

from game.engine.puzzle import Puzzle
from game.engine.state import Start
from game.input.seats import Seats
from game.session.session import Session
from game.shell.scene import Scene
from game.shell.shell import Shell


class Screens:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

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

    def free_play(self, pack: str = "") -> Scene:
        from game.scenes.common.launch import usual_choices
        from game.scenes.setup.new_game import NewGame

        return NewGame(self._shell, replace(usual_choices(self._shell), pack=pack))

    def mode(self, name: str) -> Scene:
        from game.scenes.common.launch import usual_choices
        from game.scenes.setup.new_game import NewGame

        return NewGame(self._shell, replace(usual_choices(self._shell), mode=name))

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
        from game.scenes.lab.scene import LabScene

        return LabScene(self._shell, puzzle)
