"""The screens that a scene may open outside its own package."""

from typing import Protocol

from game.engine.puzzle import Puzzle
from game.engine.state import Start
from game.input.seats import Seats
from game.session.session import Session
from game.shell.scene import Scene


class Navigator(Protocol):
    """Each method builds a scene, which the caller puts on the stack."""

    def menu(self) -> Scene: ...

    def play(self, session: Session, seats: Seats | None = None, paused: bool = False) -> list[Scene]:
        """The game, under its pause screen if it is to be paused or a player's seat is empty."""

    def lobby(self, start: Start) -> Scene: ...

    def free_play(self, pack: str = "") -> Scene: ...

    def mode(self, name: str) -> Scene:
        """Shows what the mode is, and starts it."""

    def daily(self) -> Scene: ...

    def settings(self) -> Scene: ...

    def studio(self) -> Scene: ...

    def lab(self, puzzle: Puzzle | None = None) -> Scene: ...
