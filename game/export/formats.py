"""Turns puzzles into the contents of files."""

from collections.abc import Sequence
from typing import get_args

from game.engine.limits import InputError
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Puzzle
from game.export.plain import write_csv, write_text
from game.export.printing import Format, PrintOptions
from game.export.sheets import Sheet

FORMATS = get_args(Format)


def render(
    puzzles: Sequence[Puzzle | Sheet],
    format: str,
    options: PrintOptions,
    on_progress: OnProgress = ignore_progress,
) -> list[tuple[str, bytes]]:
    """Each file as (suffix for its name, content): one file, except that SVG has one for each page."""
    if not puzzles:
        raise InputError("There is no puzzle to write.")
    sheets = [each if isinstance(each, Sheet) else Sheet(each) for each in puzzles]
    # Each writer is imported on use: no other format must wait for the PDF library.
    match format:
        case "text":
            return [("", write_text(sheets, options))]
        case "csv":
            return [("", write_csv(sheets, options))]
        case "json":
            from game.readers.puzzle_file import encode_puzzle

            encoded = [encode_puzzle(sheet.puzzle).strip() for sheet in sheets]
            return [("", b"[%b]\n" % b",\n".join(encoded) if len(encoded) > 1 else encoded[0] + b"\n")]
        case "pdf":
            from game.export.pdf import write_pdf

            return [("", write_pdf(sheets, options, on_progress))]
        case "svg":
            from game.export.svg import write_svgs

            return write_svgs(sheets, options, on_progress)
    raise InputError(
        'There is no format "{format}". Choose from {formats}.', format=format, formats=", ".join(FORMATS)
    )
