"""The plain search for a snake: depth-first backtracking, one event at a time."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from game.engine.directions import SNAKE_STEPS, Cell, Cells, Direction, step_between
from game.engine.puzzle import BLANK
from game.engine.search.grid import WALL, FlatGrid, folded_rows
from game.engine.words import fold

# start, advance            the cell held the next letter and now ends the path
# mismatch, edge, visited   the cell was rejected; with an empty path, it was rejected as a start
# dead end                  all four neighbours of the cell, which ends the path, have been tried
# step back                 the cell has just been taken off the path
# match                     the path spells the word
SnakeEvent = Literal["start", "advance", "mismatch", "edge", "visited", "dead end", "step back", "match"]

# From the way last tried to the next. (0, 0) is the head itself, newly reached.
_NEXT_WAY = dict(zip([(0, 0), *SNAKE_STEPS], [*SNAKE_STEPS, None], strict=True))


class SnakeStep(Struct, frozen=True, gc=False):
    event: SnakeEvent
    cell: Cell
    path: Cells  # as it stands after the event

    @property
    def matched(self) -> int:
        return len(self.path)

    @property
    def is_match(self) -> bool:
        return self.event == "match"

    @property
    def is_partial(self) -> bool:
        """Whether the path has just grown."""
        return self.event in ("start", "advance")

    @property
    def direction(self) -> Direction | None:
        """The way that the search looked, if this step tried a neighbour."""
        if self.event == "advance":
            return step_between(self.path[-2], self.cell)
        if self.path and self.event in ("mismatch", "edge", "visited"):
            return step_between(self.path[-1], self.cell)
        return None


class SnakeSearch:
    """Starts from each cell in reading order, and tries down, up, right and left. Case is ignored."""

    def __init__(self, grid: Sequence[str], word: str) -> None:
        self.letters = fold(word)
        self._grid = FlatGrid(folded_rows(grid))

    @property
    def bound(self) -> int:
        """More steps than it could need: each cell of a path costs six, and has three ways on."""
        return 12 * self._grid.rows * self._grid.cols * int(3 ** (len(self.letters) - 1))

    def steps(self, after: SnakeStep | None = None) -> Iterator[SnakeStep]:
        """The steps from the beginning, or those that follow one of them."""
        if not self.letters:
            return
        step = self._following(after) if after else self._try_start(0)
        while step:
            yield step
            step = self._following(step)

    def _following(self, step: SnakeStep) -> SnakeStep | None:
        """The path records every choice so far, so a step alone decides the next."""
        event, cell, path = step.event, step.cell, step.path
        if event == "match":
            return None
        if event == "dead end":
            return SnakeStep("step back", cell, path[:-1])
        if not path:
            return self._try_start(self._grid.index(cell) + 1)
        if len(path) == len(self.letters):
            return SnakeStep("match", cell, path)
        row, col = head = path[-1]
        direction = _NEXT_WAY[cell[0] - row, cell[1] - col]
        if direction is None:
            return SnakeStep("dead end", head, path)
        return self._try_neighbour((row + direction[0], col + direction[1]), path)

    def _try_start(self, first: int) -> SnakeStep | None:
        text = self._grid.text
        for index in range(first, len(text)):
            if text[index] not in (WALL, BLANK):
                cell = divmod(index, self._grid.stride)
                if text[index] == self.letters[0]:
                    return SnakeStep("start", cell, (cell,))
                return SnakeStep("mismatch", cell, ())
        return None

    def _try_neighbour(self, cell: Cell, path: Cells) -> SnakeStep:
        letter = self._grid.text[self._grid.index(cell)]
        if letter in (WALL, BLANK):
            return SnakeStep("edge", cell, path)
        if cell in path:
            return SnakeStep("visited", cell, path)
        if letter != self.letters[len(path)]:
            return SnakeStep("mismatch", cell, path)
        return SnakeStep("advance", cell, (*path, cell))
