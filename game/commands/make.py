"""The `make` command."""

import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import suppress
from pathlib import Path

from game.commands import options, values
from game.commands.console import emit, progress, tell
from game.engine.limits import InputError
from game.engine.puzzle import Puzzle
from game.engine.series import MAX_COUNT
from game.export.formats import FORMATS, render
from game.export.outputs import ENDINGS, FileInTheWay, free_path, write_files
from game.export.printing import PAPERS, PrintOptions
from game.text.wording import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="*", type=values.text, metavar="WORD", help="quote one that has spaces")
    options.add_puzzle_options(parser)
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=FORMATS, type=str.lower, help="default: by the ending of --output, else text")
    add("--output", "-o", metavar="FILE", default="-", help="a file or a folder (default: standard output)")
    add("--force", action="store_true", help="replace files that exist")
    add("--count", metavar="N", type=values.number_from(1, MAX_COUNT), default=1, help="N different boards")
    add("--key", action=BooleanOptionalAction, help="add the answers (default: only to PDF and SVG files)")
    add("--paper", choices=PAPERS, type=str.lower, default="a4", help="default: a4")
    add("--large-print", action="store_true", help="larger letters on PDF and SVG pages")
    add("--code", action="store_true", help="print a share code for each board")


def run(args: Namespace) -> int:
    format = _choose_format(args)
    spec = options.choose_spec(args, args.word)
    puzzles = options.make_boards(spec, args, args.count)
    if args.output != "-":
        _save(puzzles, format, args)
    elif not args.code:
        _print(puzzles, format, args)
    if args.code:
        from game.readers.puzzle_file import to_code

        emit("".join(f"{to_code(puzzle)}\n" for puzzle in puzzles).encode())
    return options.report_unplaced(puzzles)


def _choose_format(args: Namespace) -> str:
    if args.output == "-" and args.code and args.format:
        raise InputError("--code takes standard output: add --output FILE for the puzzle")
    if args.output == "-" and args.format == "pdf" and sys.stdout and sys.stdout.isatty():
        raise InputError("a PDF cannot be shown in a terminal: add --output FILE")
    ending = "" if _is_folder(args.output) else Path(args.output).suffix.lower()
    by_ending = {"": "text"} | {ending: format for format, ending in ENDINGS.items()}
    if not args.format and ending not in by_ending:
        raise InputError(f"no format ends in {ending}: use {', '.join(ENDINGS.values())}, or add --format")
    return args.format or by_ending[ending]


def _render(puzzles: list[Puzzle], format: str, args: Namespace, key: bool) -> list[tuple[str, bytes]]:
    choices = PrintOptions(args.paper, args.large_print, key if args.key is None else args.key)
    with progress("Laying out pages") as on_progress:
        return render(puzzles, format, choices, on_progress)


def _print(puzzles: list[Puzzle], format: str, args: Namespace) -> None:
    files = _render(puzzles, format, args, key=format == "pdf")
    if len(files) > 1:
        raise InputError(f"this makes {len(files)} files, one for each page: add --output FILE")
    emit(files[0][1])


def _save(puzzles: list[Puzzle], format: str, args: Namespace) -> None:
    files = _render(puzzles, format, args, key=format in ("pdf", "svg"))
    path = Path(args.output)
    if _is_folder(args.output):
        # If the folder cannot be made, writing into it says why.
        with suppress(OSError):
            path.mkdir(exist_ok=True)
        path = free_path(path, puzzles[0].spec.title, format, files)
    try:
        written = write_files(path, files, args.force)
    except FileInTheWay as error:
        raise InputError(f"{error}: add --force to replace it") from None
    if written != [Path(args.output)]:
        tell(f"wrote {written[0]}" + f" and {counted(len(written) - 1, 'more file')}" * (len(written) > 1))


def _is_folder(output: str) -> bool:
    # Unlike Path.is_dir, this never raises: a path that cannot be examined fails later, with a message.
    return output.endswith(("/", os.sep)) or os.path.isdir(output)  # noqa: PTH112
