"""The `make` command."""

import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import suppress
from pathlib import Path

from game.commands import options, values
from game.commands.console import emit, progress, tell
from game.commands.sheet_options import add_sheet_options, choose_printing, choose_sources
from game.engine.limits import InputError, quoted
from game.export.formats import FORMATS, render
from game.export.outputs import ENDINGS, FileInTheWay, Rendered, free_path, write_files
from game.export.printing import Format, Printing
from game.export.sets import Source, make_sheets, shortfalls
from game.export.sheets import Sheet
from game.export.wording import file_title
from game.text.translation import _, ngettext


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="*", type=values.text, metavar="WORD", help="quote one that has spaces")
    options.add_puzzle_options(parser)
    add_sheet_options(parser)
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=FORMATS, type=str.lower, help="default: by the ending of --output, else text")
    add("--output", "-o", metavar="FILE", default="-", help="a file or a folder (default: standard output)")
    add("--force", action="store_true", help="replace files that exist")
    add("--key", action=BooleanOptionalAction, help="add the answers (default: only to PDF and SVG files)")
    add("--code", action="store_true", help="print a share code for each board")


def run(args: Namespace) -> int:
    format, sources = _choose_format(args), _level_source(args) if args.journey else choose_sources(args)
    printing = choose_printing(args, format, sources)
    sheets = _make_sheets(sources, printing, args)
    puzzles = [sheet.puzzle for sheet in sheets]
    if empty := next((puzzle for puzzle in puzzles if puzzle.unplaced and not puzzle.targets), None):
        word = empty.unplaced[0]
        raise InputError("no word was placed: {word}: {reason}", word=quoted(word.word), reason=word.error)
    if args.output != "-":
        _save(_render(sheets, printing), file_title(sheets, printing), printing.format, args)
    elif not args.code:
        _print(_render(sheets, printing))
    if args.code:
        from game.readers.puzzle_file import to_code

        emit("".join(f"{to_code(puzzle)}\n" for puzzle in puzzles).encode())
    for shortfall in shortfalls(sheets, printing):
        tell(_("note: {note}").format(note=shortfall))
    return options.report_unplaced(puzzles)


def _level_source(args: Namespace) -> list[Source]:
    """The Journey level's board. Also sets args.show to the level's kind of clue, unless it was given."""
    from game.commands.journey import printed_level

    if args.word or args.book or args.preset or args.three_levels:
        raise InputError("--journey cannot be used with other words, a preset or a book")
    start = printed_level(args)
    clues = start.twists_on(0).clues
    args.show = args.show or ("words-and-pictures" if clues == "words" else clues)
    return [Source(start.puzzle.spec, start.puzzle)]


def _choose_format(args: Namespace) -> Format:
    if args.output == "-" and args.code and args.format:
        raise InputError("--code takes standard output: add --output FILE for the puzzle")
    if args.output == "-" and args.format == "pdf" and sys.stdout and sys.stdout.isatty():
        raise InputError("a PDF cannot be shown in a terminal: add --output FILE")
    ending = "" if _is_folder(args.output) else Path(args.output).suffix.lower()
    by_ending: dict[str, Format] = {ending: format for format, ending in ENDINGS.items()}
    if not args.format and ending and ending not in by_ending:
        raise InputError(
            "no format ends in {ending}: use {endings}, or add --format",
            ending=ending,
            endings=", ".join(by_ending),
        )
    return args.format or by_ending.get(ending, "text")


def _make_sheets(sources: list[Source], printing: Printing, args: Namespace) -> list[Sheet]:
    if args.grid is not None:
        return [Sheet(puzzle) for puzzle in options.make_boards(sources[0].spec, args, args.count)]
    with progress(_("Making boards")) as on_progress:
        return make_sheets(sources, printing, on_progress)


def _render(sheets: list[Sheet], printing: Printing) -> Rendered:
    with progress(_("Laying out pages")) as on_progress:
        return render(sheets, printing.format, printing, on_progress)


def _print(files: Rendered) -> None:
    if len(files) > 1:
        raise InputError("this makes {count} files, one for each page: add --output FILE", count=len(files))
    emit(files[0][1])


def _save(files: Rendered, title: str, format: Format, args: Namespace) -> None:
    path = Path(args.output)
    if _is_folder(args.output):
        # If the folder cannot be made, writing into it says why.
        with suppress(OSError):
            path.mkdir(exist_ok=True)
        path = free_path(path, title, format, files)
    try:
        first, *others = write_files(path, files, args.force)
    except FileInTheWay as error:
        raise InputError("{problem}: add --force to replace it", problem=error) from None
    if others:
        message = ngettext(
            "wrote {file} and {count} more file", "wrote {file} and {count} more files", len(others)
        )
        tell(message.format(file=first, count=len(others)))
    elif first != Path(args.output):
        tell(_("wrote {file}").format(file=first))


def _is_folder(output: str) -> bool:
    # Unlike Path.is_dir, this never raises: a path that cannot be examined fails later, with a message.
    return output.endswith(("/", os.sep)) or os.path.isdir(output)  # noqa: PTH112
