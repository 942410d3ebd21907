"""A grid made ready for searching."""

from collections.abc import Sequence

from game.engine.bitboard import Layout, LetterBits
from game.engine.limits import InputError
from game.engine.words import fold

# Folded words hold no white space, so neither this nor a blank cell can match one of their letters.
WALL = "\n"


class FlatGrid(Layout):
    """A grid as one string, numbered as its bit sets are.

    Walls fill the spare column and a spare last row. A step off the top gives a negative index, which
    Python reads from that last row, so no search needs to check its bounds.
    """

    __slots__ = ("_bits", "text")

    def __init__(self, rows: Sequence[str], wall: str = WALL) -> None:
        Layout.__init__(self, len(rows), width_of(rows))
        self.text = wall.join(rows) + wall * (self.stride + 2)
        self._bits: LetterBits | None = None

    @property
    def bits(self) -> LetterBits:
        if self._bits is None:
            self._bits = LetterBits(self.text)
        return self._bits


def width_of(rows: Sequence[str]) -> int:
    if isinstance(rows, str):
        raise InputError("a grid is a list of rows, not one string")
    width = len(rows[0]) if rows else 0
    for row in rows:
        if len(row) != width:
            raise InputError(
                f"the grid is ragged: row {rows.index(row) + 1} has length {len(row)}, but row 1 has {width}"
            )
    return width


def folded_rows(rows: Sequence[str]) -> list[str]:
    """The grid in capitals, cell for cell: one that would fold to two letters or to none stays as it is."""
    width_of(rows)
    if all(map(str.isascii, rows)):
        return [row.upper() for row in rows]
    capitals = {ord(char): capital for char in set().union(*rows) if len(capital := fold(char)) == 1}
    return [row.translate(capitals) for row in rows]
