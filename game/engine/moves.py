"""The moves that change a game. A save is a start and a list of these.

A class's name, in lower case, is its tag in saves, so it must never change.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.directions import Cells
from game.engine.puzzle import Puzzle
from game.engine.state import MAX_PLAYERS, Millis


class Move(Struct, frozen=True, kw_only=True, tag_field="move", tag=str.lower):
    at: Millis
    player: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] = 0


class Select(Move, frozen=True):
    """A line's two ends, or all of a snake's cells in order."""

    cells: Cells


class Bonus(Move, frozen=True):
    """A selection, given as for Select, that spells a real word which is not on the list."""

    cells: Cells


class Hint(Move, frozen=True):
    pass


class Lab(Move, frozen=True):
    """The unfinished board was shown in the lab."""


class TimeOut(Move, frozen=True):
    pass


class Finish(Move, frozen=True):
    """The player gave up, or chose to stop."""


class Deal(Move, frozen=True):
    """The next board. It is stored in the move, so that a save outlives changes to the packs."""

    puzzle: Puzzle


SHARED_MOVES = Select, Bonus, Hint, Lab, TimeOut, Finish, Deal
