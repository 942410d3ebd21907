"""The moves that change a game. A save is a start and a list of these."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.directions import Cells
from game.engine.puzzle import Puzzle
from game.engine.state import MAX_PLAYERS

# A year of play: a clock beyond it can only be damage.
Millis = Annotated[int, Meta(ge=0, le=365 * 24 * 3600 * 1000)]


class _Move(Struct, frozen=True, kw_only=True, tag_field="move", tag=str.lower):
    at: Millis
    player: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] = 0


class Select(_Move, frozen=True):
    """A line's two ends, or all of a snake's cells in order."""

    cells: Cells


class Hint(_Move, frozen=True):
    pass


class Lab(_Move, frozen=True):
    """The unfinished board was shown in the lab."""


class TimeOut(_Move, frozen=True):
    pass


class Finish(_Move, frozen=True):
    """The player gave up, or chose to stop."""


class Deal(_Move, frozen=True):
    """The next board of a run. It travels with the move, so a save outlives changes to the packs."""

    puzzle: Puzzle


Move = Select | Hint | Lab | TimeOut | Finish | Deal
