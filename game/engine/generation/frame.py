"""The cells of a board, and a way to read all of its lines as one string."""

from collections.abc import Iterable
from functools import lru_cache
from math import gcd

from game.engine.bitboard import Layout, LetterBits, Path
from game.engine.directions import Cells, Direction
from game.engine.generation.shapes import CELL, Mask
from game.engine.puzzle import BLANK
from game.engine.scanner import trigrams

# Lines of a board as one text, its trigrams, and the index of each of its characters.
type Lines = tuple[str, str, Path]


class Frame(Layout):
    """A board's outline. Its letters make a `sheet`: one character per index, BLANK where there is no cell.

    Taking every k-th character of a sheet, round and round, runs along each line of step k in turn, provided
    that k and the sheet's length share no factor. The four steps, one after the other, make the `sweep`.
    """

    __slots__ = ("_cells", "_indices", "area", "bits", "blanks", "length", "steps", "sweep_indices")

    def __init__(self, mask: Mask) -> None:
        super().__init__(len(mask), len(mask[0]))
        stride = self.stride
        self.steps = (1, stride, stride + 1, stride - 1)
        # A spare row as well as the spare column, so that every line ends in a blank.
        self.length = (self.rows + 1) * stride + 1
        while gcd(self.length, stride * (stride * stride - 1)) > 1:
            self.length += 1
        drawing = BLANK.join(mask).ljust(self.length)
        self.bits = LetterBits(drawing)[CELL]
        self.area = self.bits.bit_count()
        self.blanks = tuple([index for index, char in enumerate(drawing) if char != CELL])
        self.sweep_indices = tuple(
            [n * step % self.length for step in self.steps for n in range(self.length)]
        )
        self._indices = tuple(range(self.length))
        self._cells = super().cells(range(self.length))

    def cells(self, indices: Iterable[int]) -> Cells:
        cells = self._cells
        return tuple([cells[index] for index in indices])

    def grid(self, sheet: str) -> tuple[str, ...]:
        return tuple([sheet[at : at + self.cols] for at in range(0, self.rows * self.stride, self.stride)])

    def sweep(self, sheet: str) -> Lines:
        """Every line, with blanks between."""
        text = "".join([(sheet * step)[::step] for step in self.steps])
        return text, trigrams(text), self.sweep_indices

    def lines(self, sheet: str, through: int) -> Lines:
        """As `sweep`, but it may leave out the lines that miss a set of cells."""
        if through.bit_count() * (self.rows + self.cols) > 2 * self.length:
            return self.sweep(sheet)
        stride, length = self.stride, self.length
        spans: dict[slice, None] = {}
        while through:
            index = through.bit_length() - 1
            through ^= 1 << index
            row_start = index - index % stride
            spans[slice(row_start, row_start + stride)] = None
            for step in self.steps[1:]:
                spans[slice(index % step, length, step)] = None
        cells: list[int] = []
        for span in spans:
            cells += self._indices[span]
        text = "".join([sheet[span] for span in spans])
        return text, trigrams(text), tuple(cells)


@lru_cache(maxsize=8)
def longest_line(frame: Frame, directions: tuple[Direction, ...]) -> int:
    longest = 0
    for direction in directions:
        step, starts, length = abs(frame.offset(direction)), frame.bits, 0
        while starts:
            starts &= starts >> step
            length += 1
        longest = max(longest, length)
    return longest
