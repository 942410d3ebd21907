"""Puzzles in, file contents out."""

from collections.abc import Sequence
from typing import get_args

from game.engine.limits import InputError
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Puzzle
from game.export.plain import write_csv, write_text
from game.export.printing import Format, PrintOptions

FORMATS = get_args(Format)


def render(
    puzzles: Sequence[Puzzle], format: str, options: PrintOptions, on_progress: OnProgress = ignore_progress
) -> list[tuple[str, bytes]]:
    """Each file as (suffix for its name, content): one file, except that SVG has one for each page."""
    if not puzzles:
        raise InputError("There is no puzzle to write.")
    # Each writer is imported on use: no other format must wait for the PDF library.
    match format:
        case "text":
            return [("", write_text(puzzles, options.key))]
        case "csv":
            return [("", write_csv(puzzles, options.key))]
        case "json":
            from game.readers.puzzle_file import encode_puzzle

            encoded = [encode_puzzle(puzzle).strip() for puzzle in puzzles]
            return [("", b"[%b]\n" % b",\n".join(encoded) if len(encoded) > 1 else encoded[0] + b"\n")]
        case "pdf":
            from game.export.pdf import write_pdf

            return [("", write_pdf(puzzles, options, on_progress))]
        case "svg":
            from game.export.svg import write_svgs

            return write_svgs(puzzles, options, on_progress)
    raise InputError(f'There is no format "{format}". Choose from {", ".join(FORMATS)}.')
