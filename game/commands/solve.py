"""The `solve` command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from copy import replace

import msgspec

from game.commands import SUCCESS, WORD_MISSING
from game.commands.console import emit, progress, tell
from game.commands.reading import add_reading_options, reading_of
from game.commands.words import gather_words, tell_notes
from game.engine.directions import LEVELS, PATH_RULES, PathRule, heading_names
from game.engine.importing import locate
from game.engine.languages import LANGUAGES
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.progress import OnProgress
from game.engine.puzzle import BLANK, Entry, Puzzle, Spec, Target
from game.readers.detect import read_grid_and_words
from game.readers.notes import PuzzleSource, Reading
from game.readers.opening import open_file, puzzle_in
from game.text.translation import _, explain
from game.text.wording import cell_text


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("grid", metavar="GRID_FILE", help="rows of letters, a sheet, or a puzzle file; - is standard input")
    add("word", nargs="*", metavar="WORD", help="quote one that has spaces")
    add("--words", metavar="FILE", help="a list of words, up to a whole dictionary")
    add("--level", choices=LEVELS, type=str.lower, help="which directions to try (default: hard, all eight)")
    add("--path", choices=PATH_RULES, type=str.lower, help="how words run (default: line)")
    add("--language", choices=LANGUAGES, type=str.lower, help="whose capitals and plain letters the grid has")
    add("--format", choices=("text", "json"), type=str.lower, default="text", help="default: text")
    add_reading_options(parser)


def run(args: Namespace) -> int:
    if args.grid == args.words == "-":
        raise InputError("only one file can come from standard input")
    grid, own = _grid_and_rules(args.grid, Reading() if args.words else reading_of(args))
    words = gather_words(args.word, args.words, reading_of(args), plain=own.plain)
    if not words and not own.entries:
        raise InputError("there are no words to look for: name them after the grid, or add --words FILE")
    entries = words.entries if words else own.entries
    spec = replace(
        own,
        entries=entries,
        level=args.level or "hard",
        path=args.path or own.path,
        language=args.language or own.language,
    )
    with progress(_("Searching")) as on_progress:
        found, missing = locate(grid, spec, on_progress)
        if (
            not args.path
            and spec.path == "line"
            and len(missing) > len(found)
            and _all_snakes(grid, spec, on_progress)
        ):
            # A grid's own list is known to be in it. Any other word may be a snake by chance.
            if words:
                tell(_("note: these words can be traced as snakes: add --path snake"))
            else:
                tell(_("note: the words bend, so they were sought as snakes"))
                spec = replace(spec, path="snake")
                found, missing = locate(grid, spec, on_progress)
    if args.format == "json":
        emit(msgspec.json.encode({"grid": grid, "found": found, "missing": missing}) + b"\n")
    else:
        emit("".join(f"{line}\n" for line in _report(grid, found, spec.path)).encode())
    for word in missing:
        tell(_("{word} was not found: {reason}").format(word=quoted(word.word), reason=explain(word.error)))
    return WORD_MISSING if missing else SUCCESS


def _all_snakes(grid: Sequence[str], spec: Spec, on_progress: OnProgress) -> bool:
    return len(spec.entries) <= MAX_WORDS and not locate(grid, replace(spec, path="snake"), on_progress)[1]


def _grid_and_rules(path: str, reading: Reading) -> tuple[tuple[str, ...], Spec]:
    """The file's grid, and a spec with its words. A puzzle file or code also gives its rules."""
    opened = open_file(path, _puzzle_or_sheet, reading)
    if isinstance(opened, Puzzle):
        entries = tuple(Entry(target.word) for target in opened.targets)
        return opened.grid, Spec(
            entries=entries, path=opened.spec.path, plain=opened.spec.plain, language=opened.spec.language
        )
    tell_notes(opened.words.notes)
    return opened.grid, Spec(entries=opened.words.entries)


def _puzzle_or_sheet(text: str, reading: Reading) -> Puzzle | PuzzleSource:
    return puzzle_in(text) or read_grid_and_words(text, reading)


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
