"""The screens that a scene may open outside its own package."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from game.engine.puzzle import Puzzle
from game.engine.state import Start
from game.input.seats import Seats
from game.session.session import Session
from game.shell.scene import Scene
from game.ui.widgets.base import Widget

type ModeGroup = Literal["cascade", "solo", "together"]


class About(NamedTuple):
    """How the menus introduce a mode. Both texts are marked with N_."""

    name: str
    sentence: str
    picture: str


class Navigator(Protocol):
    """A method that builds a scene leaves it to the caller to put it on the stack."""

    def about(self, mode: str) -> About: ...

    def showcase(self, make_start: Callable[[], Start]) -> Widget:
        """A board on which games play themselves, for as long as its `update` is called."""

    def menu(self) -> Scene: ...

    def play(self, session: Session, seats: Seats | None = None, paused: bool = False) -> list[Scene]:
        """The game, under its pause screen if it is to be paused or a player's seat is empty."""

    def lobby(self, start: Start) -> Scene: ...

    def modes(self, group: ModeGroup, pack: str = "") -> Scene:
        """Shows what each mode of the group is, and starts one."""

    def map(self, level: str = "", coming_from: str = "") -> Scene:
        """The Journey's map at a level, to which the mascot walks if it comes from another."""

    def album(self, tab: str = "pictures", world: str = "") -> Scene: ...

    def daily(self) -> Scene: ...

    def settings(self) -> Scene: ...

    def studio(self) -> Scene: ...

    def lab(self, puzzle: Puzzle | None = None) -> Scene:
        """The search at work on a board, or without one, the course."""
