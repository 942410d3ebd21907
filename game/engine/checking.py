"""Checking boards that this program did not just make: files, codes and saves."""

from collections.abc import Sequence

from game.engine.directions import (
    DIRECTIONS,
    is_snake,
    line_from,
    step_between,
)
from game.engine.limits import MAX_SIDE, MAX_WORDS, InputError, check_length, quoted
from game.engine.puzzle import BLANK, Puzzle, Target
from game.engine.words import fold, letters_of


def check_puzzle(puzzle: Puzzle) -> None:
    """Raise InputError unless an untrusted puzzle is consistent. Takes linear time: nothing is searched."""
    check_grid(puzzle.grid)
    _check_spec(puzzle)
    if not puzzle.listed:
        raise InputError("the puzzle has no words to find")
    if len(puzzle.targets) > MAX_WORDS and puzzle.spec.kind != "hunt":
        raise InputError(f"the puzzle has {len(puzzle.targets):,} words; the limit is {MAX_WORDS:,}")
    seen: set[str] = set()
    for target in puzzle.targets:
        _check_target(puzzle, target)
        if target.letters in seen:
            raise InputError(f"{quoted(target.word)} is listed twice")
        seen.add(target.letters)
    _check_message(puzzle)


def check_grid(grid: Sequence[str]) -> None:
    if not grid or not grid[0]:
        raise InputError("the grid is empty")
    if len(grid) > MAX_SIDE or len(grid[0]) > MAX_SIDE:
        raise InputError(f"the grid is {len(grid)}×{len(grid[0])}; the limit is {MAX_SIDE}×{MAX_SIDE}")
    if any(len(row) != len(grid[0]) for row in grid):
        raise InputError("the rows of the grid are not all the same length")
    for char in sorted(set("".join(grid)) - {BLANK}):
        if not char.isalpha() or fold(char) != char:
            raise InputError(f"the grid holds {quoted(char)}, which is not a capital letter")


def _check_spec(puzzle: Puzzle) -> None:
    spec = puzzle.spec
    if spec.rows not in (None, puzzle.rows) or spec.cols not in (None, puzzle.cols):
        raise InputError("the grid is not the size that the puzzle states")
    if not set(spec.directions) <= set(DIRECTIONS) or len(set(spec.directions)) != len(spec.directions):
        raise InputError("the puzzle's directions are not among the eight, each named once")
    check_length(spec.title, "the title")


def _check_target(puzzle: Puzzle, target: Target) -> None:
    word, cells = quoted(target.word), target.cells
    try:
        letters = letters_of(target.word, puzzle.spec.plain)
    except InputError as reason:
        raise InputError(f"{word} cannot be on a board: {reason}") from None
    if letters != target.letters:
        raise InputError(f"the letters given for {word} are not its own")
    if len(cells) != len(letters) or not all(map(puzzle.has, cells)) or puzzle.read(cells) != letters:
        raise InputError(f"{word} is not where the puzzle says it is")
    if puzzle.spec.path == "snake":
        if not is_snake(cells):
            raise InputError(f"the cells of {word} do not form a snake")
    else:
        direction = step_between(cells[0], cells[1])
        if direction not in puzzle.spec.permitted or cells != line_from(cells[0], direction, len(cells)):
            raise InputError(f"{word} does not lie along a line that the puzzle permits")
    check_length(target.clue, f"the clue for {word}")


def _check_message(puzzle: Puzzle) -> None:
    cells = puzzle.message_cells
    letters = "".join(filter(str.isalpha, fold(puzzle.spec.message, puzzle.spec.plain)))
    if list(cells) != sorted(set(cells)) or not all(map(puzzle.has, cells)) or puzzle.read(cells) != letters:
        raise InputError("the hidden message is not where the puzzle says it is")
    if cells and not set(cells).isdisjoint(cell for target in puzzle.targets for cell in target.cells):
        raise InputError("the hidden message shares a cell with a word")
