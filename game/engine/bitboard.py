"""Sets of cells as big integers, so that one shift and one AND test every cell of a board at once.

Cell (row, col) is bit `row * stride + col`. Each row is followed by a spare column that is in no set, so
a step off either side lands on nothing instead of wrapping round to another row.
"""

from collections.abc import Iterable, Iterator

from game.engine.directions import Cell, Cells, Direction

# Cells by index, in the order of a word's letters.
Path = tuple[int, ...]


class Layout:
    """How the cells of a board of one size are numbered."""

    __slots__ = ("cols", "rows", "stride")

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols, self.stride = rows, cols, cols + 1

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cells(self, indices: Iterable[int]) -> Cells:
        return tuple([divmod(index, self.stride) for index in indices])

    def offset(self, direction: Direction) -> int:
        """What one step in a direction adds to an index."""
        return direction[0] * self.stride + direction[1]

    def neighbours(self, index: int) -> tuple[int, int, int, int]:
        """The indices below, above, right and left, whether or not they are cells."""
        return index + self.stride, index - self.stride, index + 1, index - 1

    def chequers(self) -> int:
        """The cells that share the top-left cell's colour on a chessboard."""
        pattern = "10" * self.stride
        rows = (pattern[row % 2 :][: self.cols] for row in range(self.rows))
        return int("0" + "0".join(rows)[::-1], 2)

    def beside(self, bits: int) -> int:
        """Whatever is side by side with a cell of the set. It spills over the edges: AND it with cells."""
        return bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride

    def beside_two(self, bits: int) -> int:
        """Like `beside`, but side by side with at least two cells of the set."""
        left, right, above, below = bits >> 1, bits << 1, bits >> self.stride, bits << self.stride
        return left & right | above & below | (left | right) & (above | below)


class LetterBits(dict[str, int]):
    """For each letter, the set of its places in a text. A set is made when it is first asked for."""

    def __init__(self, text: str) -> None:
        self._backwards = text[::-1]
        self._zeros = dict.fromkeys(map(ord, set(text)), "0")

    def __missing__(self, letter: str) -> int:
        present = ord(letter) in self._zeros
        bits = int(self._backwards.translate(self._zeros | {ord(letter): "1"}), 2) if present else 0
        self[letter] = bits
        return bits


def cells_by_letter(text: str) -> dict[str, int]:
    """For each character of a text, the set of its places. Quicker than LetterBits if all are needed."""
    cells = dict.fromkeys(text, 0)
    for index, letter in enumerate(text):
        cells[letter] |= 1 << index
    return cells


def bits_of(path: Iterable[int]) -> int:
    bits = 0
    for index in path:
        bits |= 1 << index
    return bits


def shifted(bits: int, offset: int) -> int:
    """The set with `offset` added to every index."""
    return bits << offset if offset >= 0 else bits >> -offset


def lowest(bits: int) -> int:
    """The first index of a set that is not empty, in reading order."""
    return (bits & -bits).bit_length() - 1


def indices(bits: int) -> Iterator[int]:
    """The indices of a set, in reading order."""
    # Clearing one bit at a time would copy the whole integer for each.
    digits = bin(bits)[:1:-1]
    index = -1
    while (index := digits.find("1", index + 1)) >= 0:
        yield index
