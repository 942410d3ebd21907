"""Other people's grids: finding their words, and saying where they fall short."""

from collections.abc import Callable, Iterator, Sequence
from copy import replace

from game.engine.checking import check_grid
from game.engine.directions import (
    DIRECTION_NAMES,
    Cell,
    Cells,
    Level,
    PathRule,
    step_between,
)
from game.engine.generation.frame import Frame
from game.engine.generation.shapes import CELL
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import BLANK, Entry, Puzzle, Spec, Target, Unplaced
from game.engine.rude import rude_words
from game.engine.search import find_all, find_snake
from game.engine.search.grid import folded_rows
from game.engine.words import SHORTEST_UNIQUE, letters_of


def import_grid(
    grid: Sequence[str],
    entries: Sequence[Entry],
    level: Level,
    path: PathRule,
    title: str = "",
    on_progress: OnProgress = ignore_progress,
) -> Puzzle:
    """Someone else's grid as a puzzle. Only words that are really there become targets."""
    rows = tuple(folded_rows(grid))
    check_grid(rows)
    if len(entries) > MAX_WORDS:
        raise InputError(f"the list has {len(entries):,} words; the limit is {MAX_WORDS:,}")
    spec = Spec(entries=tuple(entries), kind="imported", level=level, path=path, title=title)
    targets, unplaced = locate(rows, spec, on_progress)
    puzzle = Puzzle(grid=rows, targets=targets, unplaced=unplaced, spec=spec)
    if not puzzle.listed:
        first = f" ({quoted(unplaced[0].word)}: {unplaced[0].reason})" if unplaced else ""
        raise InputError(f"none of the words can be found in the grid{first}")
    return puzzle


def import_with_options(grid: Sequence[str], spec: Spec, on_progress: OnProgress = ignore_progress) -> Puzzle:
    """As import_grid, with those of a spec's options that need no new board."""
    puzzle = import_grid(grid, spec.entries, spec.level, spec.path, spec.title, on_progress)
    return replace(puzzle, spec=replace(puzzle.spec, language=spec.language, lower_case=spec.lower_case))


def locate(
    grid: Sequence[str], spec: Spec, on_progress: OnProgress = ignore_progress
) -> tuple[tuple[Target, ...], tuple[Unplaced, ...]]:
    """The spec's words that are in the grid under its rules, and the others with the reason."""
    wanted: dict[str, Entry] = {}
    missing = []
    for entry in spec.entries:
        try:
            wanted.setdefault(letters_of(entry.word, spec.plain), entry)
        except InputError as reason:
            missing.append(Unplaced(entry.word, str(reason)))
    found = find_all(grid, wanted, spec.level, spec.path, on_progress=on_progress)
    absent = [letters for letters in wanted if letters not in found]
    has_harder_level = spec.path == "line" and spec.level != "hard"
    harder = find_all(grid, absent, on_progress=on_progress) if has_harder_level else {}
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


def faults(puzzle: Puzzle, on_progress: OnProgress = ignore_progress) -> list[str]:
    """Where an imported board falls short of a generated one. A rude word is located, never spelt out."""
    sightings = _along_lines(puzzle.grid)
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
        on_progress(done / len(puzzle.targets))
        if len(target.letters) < SHORTEST_UNIQUE:
            continue
        is_line = puzzle.spec.path == "line"
        places: set[frozenset[Cell]] = set()
        for cells in sightings(target.letters) if is_line else _snakes(puzzle.grid, target, on_progress):
            if not inside_another(cells, target.letters):
                places.add(frozenset(cells))
            if len(places) > 1:
                found.append(f"{quoted(target.word)} is in the grid more than once")
                break
    rude = (cells for word in rude_words(puzzle.spec.language) for cells in sightings(word))
    starts = sorted({cells[0] for cells in rude if not inside_another(cells)})
    return found + [f"a rude word starts at row {row + 1}, column {col + 1}" for row, col in starts]


def count_rude_words(grid: Sequence[str], language: str) -> int:
    """Along every line, whether or not inside a longer word."""
    sightings = _along_lines(grid)
    return sum(1 for word in rude_words(language) for _ in sightings(word))


def _along_lines(grid: Sequence[str]) -> Callable[[str], Iterator[Cells]]:
    """A function that gives each place where a word can be read, in any of the eight directions."""
    frame = Frame((CELL * len(grid[0]),) * len(grid))
    text, indices = frame.sweep(BLANK.join(grid).ljust(frame.length, BLANK))
    text, indices = text + BLANK + text[::-1], (*indices, 0, *indices[::-1])

    def sightings(letters: str) -> Iterator[Cells]:
        at = -1
        while (at := text.find(letters, at + 1)) >= 0:
            yield frame.cells(indices[at : at + len(letters)])

    return sightings


def _snakes(grid: Sequence[str], target: Target, on_progress: OnProgress) -> Iterator[Cells]:
    """A target's own snake, and others. One on other cells must miss a cell of it, so each is taken away."""
    yield target.cells
    for row, col in target.cells:
        holed = [*grid[:row], grid[row][:col] + BLANK + grid[row][col + 1 :], *grid[row + 1 :]]
        if cells := find_snake(holed, target.letters, on_progress):
            yield cells
