"""The `solve` command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

import msgspec

from game.commands import SUCCESS, WORD_MISSING
from game.commands.console import emit, progress, tell
from game.commands.words import gather_words, tell_notes
from game.engine.directions import LEVELS, PATH_RULES, PathRule, heading_names
from game.engine.importing import locate
from game.engine.limits import InputError
from game.engine.puzzle import BLANK, Entry, Puzzle, Spec, Target
from game.readers.detect import PuzzleSource, read_grid_and_words
from game.readers.opening import open_file, puzzle_in
from game.text.wording import cell_text


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("grid", metavar="GRID_FILE", help="rows of letters, a sheet, or a puzzle file; - is standard input")
    add("word", nargs="*", metavar="WORD", help="quote one that has spaces")
    add("--words", metavar="FILE", help="a list of words, up to a whole dictionary")
    add("--level", choices=LEVELS, type=str.lower, help="which directions to try (default: hard, all eight)")
    add("--path", choices=PATH_RULES, type=str.lower, help="how words run (default: line)")
    add("--format", choices=("text", "json"), type=str.lower, default="text", help="default: text")


def run(args: Namespace) -> int:
    if args.grid == args.words == "-":
        raise InputError("only one file can come from standard input")
    grid, own = _grid_and_rules(args.grid)
    words = gather_words(args.word, args.words, plain=own.plain)
    if not words and not own.entries:
        raise InputError("there are no words to look for: name them after the grid, or add --words FILE")
    entries = words.entries if words else own.entries
    spec = Spec(entries=entries, level=args.level or "hard", path=args.path or own.path, plain=own.plain)
    with progress("Searching") as on_progress:
        found, missing = locate(grid, spec, on_progress)
    if args.format == "json":
        emit(msgspec.json.encode({"grid": grid, "found": found, "missing": missing}) + b"\n")
    else:
        emit("".join(f"{line}\n" for line in _report(grid, found, spec.path)).encode())
    for word in missing:
        tell(f'"{word.word}" was not found: {word.reason}')
    return WORD_MISSING if missing else SUCCESS


def _grid_and_rules(path: str) -> tuple[tuple[str, ...], Spec]:
    """A puzzle file or code brings its own words and path rule, and a sheet its words."""
    opened = open_file(path, _puzzle_or_sheet)
    if isinstance(opened, Puzzle):
        entries = tuple(Entry(target.word) for target in opened.targets)
        return opened.grid, Spec(entries=entries, path=opened.spec.path, plain=opened.spec.plain)
    tell_notes(opened.words.notes)
    return opened.grid, Spec(entries=opened.words.entries)


def _puzzle_or_sheet(text: str) -> Puzzle | PuzzleSource:
    return puzzle_in(text) or read_grid_and_words(text)


def _report(grid: Sequence[str], found: Sequence[Target], path: PathRule) -> Iterator[str]:
    shown = [[BLANK if char == BLANK else "." for char in row] for row in grid]
    for target in found:
        for row, col in target.cells:
            shown[row][col] = grid[row][col]
    yield from (" ".join(row).rstrip() for row in shown)
    if found:
        yield ""
    for target in found:
        steps = ", ".join(heading_names(target.cells, path))
        yield f"{target.word}: {cell_text(target.cells[0])}, {steps}"
