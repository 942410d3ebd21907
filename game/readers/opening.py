"""Opens whatever a user hands over: a code, a puzzle file, a list or a sheet."""

import re
from collections.abc import Callable
from copy import replace
from pathlib import Path
from typing import cast

from game.engine.checking import check_grid
from game.engine.limits import InputError, quoted
from game.engine.puzzle import Puzzle
from game.readers.detect import read_grid_and_words, read_puzzle_source
from game.readers.files import check_size, naming, read_sheets
from game.readers.ipuz import is_ipuz
from game.readers.notes import BY_THE_RULES, Note, PuzzleSource, Reading, Sheets
from game.readers.puzzle_file import decode_puzzle, from_code, holds_code
from game.text.fonts import missing_script, require_drawable
from game.text.translation import _

type Parser[T] = Callable[[str, Reading], T]


def open_file[T](path: str | Path, parse: Parser[T], reading: Reading = BY_THE_RULES) -> T:
    with naming(path):
        return open_sheets(read_sheets(path, reading.language), parse, reading)


def open_sheets[T](sheets: Sheets, parse: Parser[T], reading: Reading) -> T:
    """Parses the chosen sheet, or else the first, with a note if there are others."""
    if (reading.sheet or 1) > len(sheets):
        raise InputError("it has no sheet {number}", number=reading.sheet)
    name = [*sheets][(reading.sheet or 1) - 1]
    opened = parse(sheets[name], reading)
    if isinstance(opened, PuzzleSource) and len(sheets) > 1 and not reading.sheet:
        note = Note(_("only the first sheet, {name}, was read").format(name=quoted(name)), "--sheet N")
        return cast(T, opened.noting([note]))
    return opened


def open_text(text: str, reading: Reading = BY_THE_RULES) -> Puzzle | PuzzleSource:
    """Reads any of the kinds, and checks that its board can be shown on screen."""
    check_size(len(text))
    if puzzle := puzzle_in(text):
        require_drawable(puzzle)
        return puzzle
    return _fit_to_show(read_puzzle_source(text, reading))


def open_grid(text: str, reading: Reading = BY_THE_RULES) -> PuzzleSource:
    """As `open_text`, for text that is known to hold a grid."""
    check_size(len(text))
    return _fit_to_show(read_grid_and_words(text, reading))


def puzzle_in(text: str) -> Puzzle | None:
    """Returns the puzzle, if text is a puzzle file or holds a share code. A damaged one raises InputError."""
    text = text.removeprefix("\ufeff")
    if re.match(r'\s*\[\s*\{\s*"format"', text):
        raise InputError("this file holds several puzzles: save one to a file of its own")
    if re.match(r'\s*\{\s*(?:"|$)', text) and not is_ipuz(text):
        # A file may have been edited, so a save of it must not be held to what its seed would give.
        return replace(decode_puzzle(text.encode(errors="replace")), generator=0)
    return from_code(text) if holds_code(text) else None


def _fit_to_show(source: PuzzleSource) -> PuzzleSource:
    if source.grid:
        check_grid(source.grid)
    if script := missing_script("".join(source.grid)):
        raise InputError(
            "the fonts cannot show {script}: they cover Latin, Greek and Cyrillic", script=script
        )
    return source
