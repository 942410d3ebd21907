"""The plain search for a straight word, one candidate at a time."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from game.engine.directions import (
    DIRECTIONS,
    LEVEL_DIRECTIONS,
    Cell,
    Cells,
    Direction,
    Level,
    check_directions,
    check_level,
    line_from,
)
from game.engine.puzzle import BLANK
from game.engine.search.grid import WALL, FlatGrid, Grid, folded_rows
from game.engine.words import fold

LineEnding = Literal["mismatch", "edge", "match"]


class LineStep(Struct, frozen=True, gc=False):
    """One candidate: the word laid from a start cell in a direction, as far as it went."""

    start: Cell
    direction: Direction
    matched: int
    ending: LineEnding
    comparisons: int  # letters compared since the search began; meeting an edge compares none

    @property
    def cells(self) -> Cells:
        """The cells that matched."""
        return line_from(self.start, self.direction, self.matched)

    @property
    def stopped_at(self) -> Cell | None:
        """The cell with the wrong letter, or the place past the edge. None for a match."""
        return None if self.is_match else line_from(self.start, self.direction, self.matched + 1)[-1]

    @property
    def is_match(self) -> bool:
        return self.ending == "match"

    @property
    def is_partial(self) -> bool:
        """Whether the word got beyond its first letter, which matches alike in every direction."""
        return self.matched > 1


class LineSearch:
    """Tries every row, then column, then direction, until the word matches. Case is ignored."""

    def __init__(
        self, grid: Grid, word: str, level: Level = "hard", directions: Sequence[Direction] = ()
    ) -> None:
        self.letters = fold(word)
        self.directions = directions_to_try(level, directions)
        self._grid = FlatGrid(folded_rows(grid))

    @property
    def bound(self) -> int:
        """The most comparisons that the search could need."""
        return self._grid.rows * self._grid.cols * len(self.directions) * len(self.letters)

    def steps(self, after: LineStep | None = None) -> Iterator[LineStep]:
        """The steps from the beginning, or those that follow one of them."""
        grid, text, letters = self._grid, self._grid.text, self.letters
        if not letters or (after and after.is_match):
            return
        moves = untried = [(direction, grid.offset(direction)) for direction in self.directions]
        first = comparisons = 0
        if after:
            first, comparisons = grid.index(after.start), after.comparisons
            untried = moves[self.directions.index(after.direction) + 1 :]
        for index in range(first, grid.rows * grid.stride):
            if text[index] in (WALL, BLANK):
                continue
            start = divmod(index, grid.stride)
            for direction, offset in untried:
                at, matched = index, 0
                while text[at] == letters[matched]:
                    at += offset
                    matched += 1
                    if matched == len(letters):
                        yield LineStep(start, direction, matched, "match", comparisons + matched)
                        return
                if matched and text[at] in (WALL, BLANK):
                    comparisons += matched
                    yield LineStep(start, direction, matched, "edge", comparisons)
                else:
                    comparisons += matched + 1
                    yield LineStep(start, direction, matched, "mismatch", comparisons)
            untried = moves


def find_word(grid: Grid, word: str, level: Level = "hard") -> Cells:
    """The cells of the first straight match, ignoring case; () if there is none."""
    last = deque(LineSearch(grid, word, level).steps(), maxlen=1)
    return last[0].cells if last and last[0].is_match else ()


def directions_to_try(level: Level, chosen: Sequence[Direction] = ()) -> tuple[Direction, ...]:
    """The chosen directions, or else the level's, in the order of the search."""
    check_level(level)
    check_directions(chosen)
    return tuple(each for each in DIRECTIONS if each in (chosen or LEVEL_DIRECTIONS[level]))
