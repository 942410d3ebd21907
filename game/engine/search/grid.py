"""A grid made ready for searching."""

from collections.abc import Sequence
from typing import cast

from game.engine.bitboard import Layout, LetterBits
from game.engine.limits import InputError
from game.engine.words import fold

# Folded words hold no white space, so neither this nor a blank cell can match one of their letters.
WALL = "\n"

type Grid = Sequence[Sequence[str]]


class FlatGrid(Layout):
    """A grid as one string, numbered as its bit sets are.

    Walls fill the spare column and a spare last row. A step off the top gives a negative index, which
    Python reads from that last row, so no search needs to check its bounds.
    """

    __slots__ = ("_bits", "text")

    def __init__(self, grid: Grid, wall: str = WALL) -> None:
        rows = as_rows(grid)
        Layout.__init__(self, len(rows), len(rows[0]) if rows else 0)
        self.text = wall.join(rows) + wall * (self.stride + 2)
        self._bits: LetterBits | None = None

    @property
    def bits(self) -> LetterBits:
        if self._bits is None:
            self._bits = LetterBits(self.text)
        return self._bits


def as_rows(grid: Grid) -> Sequence[str]:
    """The rows as strings of one length. A row may be given as a list of single characters."""
    if isinstance(grid, str):
        raise InputError("a grid is a list of rows, not one string")
    width = len(grid[0]) if grid else 0
    for row in grid:
        if not isinstance(row, str):
            return as_rows([_joined(each) for each in grid])
        if len(row) != width:
            raise InputError(
                "the grid is ragged: row {row} has length {length}, but row 1 has {width}",
                row=grid.index(row) + 1,
                length=len(row),
                width=width,
            )
    return cast(Sequence[str], grid)


def folded_rows(grid: Grid, language: str = "") -> list[str]:
    """The grid in capitals, cell for cell: one that would fold to two letters or to none stays as it is."""
    rows = as_rows(grid)
    if all(map(str.isascii, rows)) and not language:
        return [row.upper() for row in rows]
    folded = {char: fold(char.replace("ß", "ẞ"), language=language) for char in set().union(*rows)}
    capitals = {ord(char): capital for char, capital in folded.items() if len(capital) == 1}
    return [row.translate(capitals) for row in rows]


def _joined(row: Sequence[str]) -> str:
    if not all(isinstance(cell, str) and len(cell) == 1 for cell in row):
        raise InputError("each cell of a grid must be one character")
    return "".join(row)
