"""Finds words in a grid that was made elsewhere, and lists its repeated and rude words."""

from collections.abc import Iterator, Sequence
from functools import cache

from game.engine import reasons
from game.engine.checking import check_grid
from game.engine.directions import Cell, Cells, step_between
from game.engine.generation.frame import Frame
from game.engine.generation.shapes import CELL
from game.engine.languages import LANGUAGES, language
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import BLANK, Entry, Puzzle, Spec, Target, Unplaced
from game.engine.rude import rude_cells
from game.engine.search import find_all, find_snake
from game.engine.search.grid import folded_rows
from game.engine.words import SHORTEST_UNIQUE, spellings


def import_grid(grid: Sequence[str], spec: Spec, on_progress: OnProgress = ignore_progress) -> Puzzle:
    """A given grid as a puzzle of the words that are in it. Options that need a new board are dropped."""
    rows = tuple(folded_rows(grid, spec.language))
    check_grid(rows)
    if len(spec.entries) > MAX_WORDS:
        raise InputError(
            "the list has {count:,} words; the limit is {limit:,}", count=len(spec.entries), limit=MAX_WORDS
        )
    spec = Spec(
        entries=spec.entries,
        kind="imported",
        level=spec.level,
        path=spec.path,
        language=spec.language,
        title=spec.title,
        lower_case=spec.lower_case,
    )
    targets, unplaced = locate(rows, spec, on_progress)
    puzzle = Puzzle(grid=rows, targets=targets, unplaced=unplaced, spec=spec)
    if puzzle.listed:
        return puzzle
    if not unplaced:
        raise InputError("none of the words can be found in the grid")
    raise InputError(
        "none of the words can be found in the grid ({word}: {reason})",
        word=quoted(unplaced[0].word),
        reason=unplaced[0].error,
    )


def locate(
    grid: Sequence[str], spec: Spec, on_progress: OnProgress = ignore_progress
) -> tuple[tuple[Target, ...], tuple[Unplaced, ...]]:
    """The spec's words that are in the grid under its rules, and the others with the reason.

    A word that is absent as typed is sought in its other spellings, such as without accents.
    """
    wanted: dict[str, Entry] = {}
    missing = []
    for entry in spec.entries:
        try:
            wanted.setdefault(spec.letters_of(entry.word), entry)
        except InputError as reason:
            missing.append(Unplaced(entry.word, str(reason)))
    grid = folded_rows(grid, spec.language)
    found = find_all(grid, wanted, spec.level, spec.path, on_progress=on_progress)
    absent = {
        letters: _other_spellings(each.word, spec) for letters, each in wanted.items() if letters not in found
    }
    ways = {way for ways in absent.values() for way in ways}
    # A spelling that is itself a listed word belongs to that word.
    respelt = find_all(grid, ways - wanted.keys(), spec.level, spec.path, on_progress=on_progress)
    targets = []
    for letters, entry in wanted.items():
        spelling = next((way for way in absent.get(letters, ()) if way in respelt), letters)
        if cells := found.get(spelling) or respelt.pop(spelling, ()):
            targets.append(Target(entry.word, spelling, cells, entry.clue, entry.secret))
            absent.pop(letters, None)
    why = _why_absent(grid, list(absent), spec, on_progress)
    missing += [Unplaced(wanted[letters].word, why.get(letters, reasons.ABSENT)) for letters in absent]
    return tuple(targets), tuple(missing)


def _other_spellings(word: str, spec: Spec) -> list[str]:
    """The word's spellings in the spec's language, or in every language if it names none."""
    codes = [spec.language] if spec.language else _casings() if word.isascii() else LANGUAGES
    return [way for code in codes for way in spellings(word, code)]


@cache
def _casings() -> tuple[str, ...]:
    """The languages that can spell a word without accents differently."""
    return "en", *(code for code in LANGUAGES if language(code).capitals)


def _why_absent(
    grid: Sequence[str], absent: list[str], spec: Spec, on_progress: OnProgress
) -> dict[str, str]:
    """The reason for each word that a harder level would find."""
    if spec.path == "snake" or spec.level == "hard":
        return {}
    harder = find_all(grid, absent, on_progress=on_progress)
    return {word: reasons.NEEDS_HARDER_LEVEL[step_between(*cells[:2])] for word, cells in harder.items()}


def faults(puzzle: Puzzle, on_progress: OnProgress = ignore_progress) -> list[InputError]:
    """A warning for each word that is there twice and for each rude word, which is located but not spelt."""
    covers = {target.letters: frozenset(target.cells) for target in puzzle.targets}
    owners: dict[Cell, list[str]] = {}
    for target in puzzle.targets:
        for cell in target.cells:
            owners.setdefault(cell, []).append(target.letters)

    def inside_another(cells: Cells, letters: str = "") -> bool:
        return any(other != letters and covers[other].issuperset(cells) for other in owners.get(cells[0], ()))

    lines = _Lines(puzzle.grid)
    found = []
    for done, target in enumerate(puzzle.targets):
        on_progress(done / len(puzzle.targets))
        if len(target.letters) < SHORTEST_UNIQUE:
            continue
        is_line = puzzle.spec.path == "line"
        places: set[frozenset[Cell]] = set()
        for cells in lines.places(target.letters) if is_line else _snakes(puzzle.grid, target, on_progress):
            if not inside_another(cells, target.letters):
                places.add(frozenset(cells))
            if len(places) > 1:
                found.append(InputError("{word} is in the grid more than once", word=quoted(target.word)))
                break
    rude = rude_cells(puzzle.grid, puzzle.spec.language, puzzle.spec.path)
    return found + [
        InputError("a rude word starts at row {row}, column {column}", row=row + 1, column=col + 1)
        for row, col in sorted({cells[0] for cells in rude if not inside_another(cells)})
    ]


class _Lines:
    """Every line of a grid, in all eight directions, as one text."""

    def __init__(self, grid: Sequence[str]) -> None:
        self._frame = frame = Frame((CELL * len(grid[0]),) * len(grid))
        text, _, indices = frame.sweep(BLANK.join(grid).ljust(frame.length, BLANK))
        self._text, self._indices = text + BLANK + text[::-1], (*indices, 0, *indices[::-1])

    def places(self, letters: str) -> Iterator[Cells]:
        at = -1
        while (at := self._text.find(letters, at + 1)) >= 0:
            yield self._frame.cells(self._indices[at : at + len(letters)])


def _snakes(grid: Sequence[str], target: Target, on_progress: OnProgress) -> Iterator[Cells]:
    """A target's own snake, and others. One on other cells must miss a cell of it, so each is taken away."""
    yield target.cells
    for row, col in target.cells:
        holed = [*grid[:row], grid[row][:col] + BLANK + grid[row][col + 1 :], *grid[row + 1 :]]
        if cells := find_snake(holed, target.letters, on_progress):
            yield cells
