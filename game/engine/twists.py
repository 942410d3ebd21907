"""Twists that combine with any mode's list: what the list shows for each word, and fog over the board."""

import math
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.engine.directions import SNAKE_STEPS, Cell, Cells
from game.engine.puzzle import Puzzle

Clues = Literal["words", "pictures", "riddles", "first-letters", "lengths", "translations"]

# In cells: the clearing in the middle of a new board, and how far a find clears round itself.
_FIRST_RADIUS = 1.8
_FIND_RADIUS = 1.0


class Twists(Struct, frozen=True, omit_defaults=True):
    clues: Clues = "words"
    fog: bool = False


NO_TWISTS = Twists()


@lru_cache(maxsize=64)
def fogged_cells(puzzle: Puzzle, found: tuple[Cells, ...]) -> frozenset[Cell]:
    """The cells still hidden after these finds, in order. Some unfound word is always wholly clear."""
    if found:
        before = fogged_cells(puzzle, found[:-1])
        fog = frozenset(c for c in before if min(math.dist(c, each) for each in found[-1]) > _FIND_RADIUS)
    else:
        cells = ((row, col) for row in range(puzzle.rows) for col in range(puzzle.cols))
        middle = (puzzle.rows - 1) / 2, (puzzle.cols - 1) / 2
        radius = min(_FIRST_RADIUS, max(middle) / 2 + 1)
        fog = frozenset(cell for cell in cells if math.dist(cell, middle) > radius)
    spelt = set(map(puzzle.read, found))
    unfound = [target for target in puzzle.listed if target.letters not in spelt]
    if not unfound:
        return frozenset()
    # The whole clearing grows, since one shaped like the word would give it away.
    while not any(fog.isdisjoint(target.cells) for target in unfound):
        fog = frozenset(cell for cell in fog if not _borders_clearing(puzzle, fog, cell))
    return fog


def _borders_clearing(puzzle: Puzzle, fog: frozenset[Cell], cell: Cell) -> bool:
    beside = ((cell[0] + down, cell[1] + right) for down, right in SNAKE_STEPS)
    return any(
        0 <= row < puzzle.rows and 0 <= col < puzzle.cols and (row, col) not in fog for row, col in beside
    )
