"""Checking boards that this program did not just make: files, codes, saves and other people's grids."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.directions import (
    DIRECTION_NAMES,
    DIRECTIONS,
    Cell,
    Cells,
    Level,
    PathRule,
    is_snake,
    line_from,
    step_between,
)
from game.engine.limits import MAX_SIDE, MAX_WORDS, InputError
from game.engine.pulse import Pulse, no_pulse
from game.engine.puzzle import BLANK, Entry, Puzzle, Spec, Target, Unplaced
from game.engine.rude import rude_words
from game.engine.search import find_all, find_snake
from game.engine.search.grid import FlatGrid, folded_rows
from game.engine.words import SHORTEST_UNIQUE, fold, letters_of

MAX_TEXT = 1000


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


def import_grid(
    grid: Sequence[str],
    entries: Sequence[Entry],
    level: Level,
    path: PathRule,
    title: str = "",
    pulse: Pulse = no_pulse,
) -> Puzzle:
    """Someone else's grid as a puzzle. Only words that are really there become targets."""
    rows = tuple(folded_rows(grid))
    check_grid(rows)
    if len(entries) > MAX_WORDS:
        raise InputError(f"the list has {len(entries):,} words; the limit is {MAX_WORDS:,}")
    spec = Spec(entries=tuple(entries), kind="imported", level=level, path=path, title=title)
    targets, unplaced = locate(rows, spec, pulse)
    puzzle = Puzzle(grid=rows, targets=targets, unplaced=unplaced, spec=spec)
    if not puzzle.listed:
        first = f" ({quoted(unplaced[0].word)}: {unplaced[0].reason})" if unplaced else ""
        raise InputError(f"none of the words can be found in the grid{first}")
    return puzzle


def import_with_options(grid: Sequence[str], spec: Spec, pulse: Pulse = no_pulse) -> Puzzle:
    """As import_grid, with those of a spec's options that need no new board."""
    puzzle = import_grid(grid, spec.entries, spec.level, spec.path, spec.title, pulse)
    return replace(puzzle, spec=replace(puzzle.spec, language=spec.language, lower_case=spec.lower_case))


def locate(
    grid: Sequence[str], spec: Spec, pulse: Pulse = no_pulse
) -> tuple[tuple[Target, ...], tuple[Unplaced, ...]]:
    """The spec's words that are in the grid under its rules, and the others with the reason."""
    wanted: dict[str, Entry] = {}
    missing = []
    for entry in spec.entries:
        try:
            wanted.setdefault(letters_of(entry.word, spec.plain), entry)
        except InputError as reason:
            missing.append(Unplaced(entry.word, str(reason)))
    found = find_all(grid, wanted, spec.level, spec.path, pulse=pulse)
    absent = [letters for letters in wanted if letters not in found]
    has_harder_level = spec.path == "line" and spec.level != "hard"
    harder = find_all(grid, absent, pulse=pulse) if has_harder_level else {}
    for letters in absent:
        why = "it is not in the grid"
        if letters in harder:
            why = f"it runs {DIRECTION_NAMES[step_between(*harder[letters][:2])]}, which needs a harder level"
        missing.append(Unplaced(wanted[letters].word, why))
    targets = [
        Target(entry.word, letters, found[letters], entry.clue, entry.secret)
        for letters, entry in wanted.items()
        if letters in found
    ]
    return tuple(targets), tuple(missing)


def faults(puzzle: Puzzle, pulse: Pulse = no_pulse) -> list[str]:
    """Where an imported board falls short of a generated one. A rude word is located, never spelt out."""
    lines = _Lines(puzzle.grid)
    covered = {target.letters: frozenset(target.cells) for target in puzzle.targets}
    owners: dict[Cell, list[str]] = {}
    for target in puzzle.targets:
        for cell in target.cells:
            owners.setdefault(cell, []).append(target.letters)

    def inside_another(cells: Cells, letters: str = "") -> bool:
        return any(
            other != letters and covered[other].issuperset(cells) for other in owners.get(cells[0], ())
        )

    found = []
    for done, target in enumerate(puzzle.targets):
        pulse(done / len(puzzle.targets))
        if len(target.letters) < SHORTEST_UNIQUE:
            continue
        is_line = puzzle.spec.path == "line"
        places: set[frozenset[Cell]] = set()
        for cells in lines.spelling(target.letters) if is_line else _snakes(puzzle.grid, target, pulse):
            if not inside_another(cells, target.letters):
                places.add(frozenset(cells))
            if len(places) > 1:
                found.append(f"{quoted(target.word)} is in the grid more than once")
                break
    rude = (cells for word in rude_words(puzzle.spec.language) for cells in lines.spelling(word))
    starts = sorted({cells[0] for cells in rude if not inside_another(cells)})
    return found + [f"a rude word starts at row {row + 1}, column {col + 1}" for row, col in starts]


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


def check_length(text: str, what: str) -> None:
    if len(text) > MAX_TEXT:
        raise InputError(f"{what} has {len(text):,} characters; the limit is {MAX_TEXT:,}")


def quoted(text: str) -> str:
    """Someone's text, made fit for a one-line message: short, and with no control characters."""
    shown = "".join([char if char.isprintable() else f"\\u{ord(char):04x}" for char in text[:40]])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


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


class _Lines:
    """Every line of a grid in every direction, run together so that one string search covers them all."""

    def __init__(self, grid: Sequence[str]) -> None:
        self._grid = flat = FlatGrid(grid)
        steps = [flat.offset(direction) for direction in DIRECTIONS if direction > (0, 0)]
        forwards = [
            at for step in steps for start in range(step) for at in range(start, len(flat.text), step)
        ]
        self._indices = forwards + forwards[::-1]
        self._text = "".join([flat.text[at] for at in self._indices])

    def spelling(self, letters: str) -> Iterator[Cells]:
        at = -1
        while (at := self._text.find(letters, at + 1)) >= 0:
            yield self._grid.cells(self._indices[at : at + len(letters)])


def _snakes(grid: Sequence[str], target: Target, pulse: Pulse) -> Iterator[Cells]:
    """A target's own snake, and others. One on other cells must miss a cell of it, so each is taken away."""
    yield target.cells
    for row, col in target.cells:
        holed = [*grid[:row], grid[row][:col] + BLANK + grid[row][col + 1 :], *grid[row + 1 :]]
        if cells := find_snake(holed, target.letters, pulse):
            yield cells
