"""Checks that a board from a file, code or save is consistent."""

from collections.abc import Sequence

from game.engine.directions import DIRECTIONS, is_snake, line_from, step_between
from game.engine.limits import MAX_SIDE, MAX_WORDS, InputError, check_clue, check_title, quoted
from game.engine.puzzle import BLANK, Puzzle, Target
from game.engine.words import fold, spellings


def check_puzzle(puzzle: Puzzle) -> None:
    """Raises InputError unless an untrusted puzzle is consistent.

    Nothing is searched or generated, so it takes linear time and accepts boards of any generator version.
    """
    check_grid(puzzle.grid)
    _check_spec(puzzle)
    if not puzzle.listed:
        raise InputError("the puzzle has no words to find")
    if len(puzzle.targets) > MAX_WORDS and puzzle.spec.kind != "hunt":
        raise InputError(
            "the puzzle has {count:,} words; the limit is {limit:,}",
            count=len(puzzle.targets),
            limit=MAX_WORDS,
        )
    seen: set[str] = set()
    for target in puzzle.targets:
        _check_target(puzzle, target)
        if target.letters in seen:
            raise InputError("{word} is listed twice", word=quoted(target.word))
        seen.add(target.letters)
    _check_message(puzzle)


def check_has_words(puzzle: Puzzle) -> None:
    """Raises InputError, with the first word's reason, if none of the listed words was placed."""
    if not puzzle.listed:
        first = puzzle.unplaced[0]
        raise InputError(
            "none of the listed words can be placed ({word}: {reason})",
            word=quoted(first.word),
            reason=first.error,
        )


def check_grid(grid: Sequence[str]) -> None:
    if not grid or not grid[0]:
        raise InputError("the grid is empty")
    rows, cols = len(grid), len(grid[0])
    if max(rows, cols) > MAX_SIDE:
        raise InputError(
            "the grid is {rows}×{cols}; the limit is {limit}×{limit}", rows=rows, cols=cols, limit=MAX_SIDE
        )
    if any(len(row) != cols for row in grid):
        raise InputError("the rows of the grid are not all the same length")
    for char in sorted(set("".join(grid)) - {BLANK}):
        if not char.isalpha() or fold(char) != char:
            raise InputError(
                "the grid holds {character}, which is not a capital letter", character=quoted(char)
            )


def _check_spec(puzzle: Puzzle) -> None:
    spec = puzzle.spec
    if spec.rows not in (None, puzzle.rows) or spec.cols not in (None, puzzle.cols):
        raise InputError("the grid is not the size that the puzzle states")
    if not set(spec.directions) <= set(DIRECTIONS) or len(set(spec.directions)) != len(spec.directions):
        raise InputError("the puzzle's directions are not among the eight, each named once")
    check_title(spec.title)


def _check_target(puzzle: Puzzle, target: Target) -> None:
    word, cells, letters = quoted(target.word), target.cells, target.letters
    try:
        usual = puzzle.spec.letters_of(target.word)
    except InputError as reason:
        raise InputError("{word} cannot be on a board: {reason}", word=word, reason=reason) from None
    if letters != usual and (len(letters) < 2 or letters not in spellings(target.word, puzzle.spec.language)):
        raise InputError("the letters given for {word} are not its own", word=word)
    if len(cells) != len(letters) or not all(map(puzzle.has, cells)) or puzzle.read(cells) != letters:
        raise InputError("{word} is not where the puzzle says it is", word=word)
    if puzzle.spec.path == "snake":
        if not is_snake(cells):
            raise InputError("the cells of {word} do not form a snake", word=word)
    else:
        direction = step_between(cells[0], cells[1])
        if direction not in puzzle.spec.permitted or cells != line_from(cells[0], direction, len(cells)):
            raise InputError("{word} does not lie along a line that the puzzle permits", word=word)
    check_clue(target.word, target.clue)


def _check_message(puzzle: Puzzle) -> None:
    cells, spec = puzzle.message_cells, puzzle.spec
    ways = spellings("".join(spec.typed_message_words), spec.language)
    allowed = {"".join(filter(str.isalpha, way)) for way in ways}
    if (
        list(cells) != sorted(set(cells))
        or not all(map(puzzle.has, cells))
        or puzzle.read(cells) not in allowed
    ):
        raise InputError("the hidden message is not where the puzzle says it is")
    if cells and not set(cells).isdisjoint(cell for target in puzzle.targets for cell in target.cells):
        raise InputError("the hidden message shares a cell with a word")
