"""Opening whatever a user hands over, however it arrives: a code, puzzle file, list or sheet."""

import re
from collections.abc import Callable
from copy import replace
from pathlib import Path
from typing import TypeVar, cast

from game.engine.checking import check_grid
from game.engine.limits import InputError
from game.engine.puzzle import Puzzle
from game.readers.detect import PuzzleSource, read_grid_and_words, read_material
from game.readers.notes import Note
from game.readers.puzzle_file import decode_puzzle, from_code, holds_code
from game.readers.text_files import check_size, read_parsed
from game.text.fonts import missing_script, require_drawable

T = TypeVar("T")

_PUZZLE_FILE = re.compile(r'\s*\{\s*(?:"|$)')


def open_file[T](path: str | Path, parse: Callable[[str], T]) -> T:
    """As read_parsed, with any doubt about the encoding among the notes of what was read."""
    notes: list[Note] = []
    opened = read_parsed(path, parse, notes)
    return cast(T, opened.noting(notes)) if isinstance(opened, PuzzleSource) else opened


def open_text(text: str) -> Puzzle | PuzzleSource:
    """Whatever it is, fit to be shown on screen."""
    check_size(len(text), "the text")
    if puzzle := puzzle_in(text):
        require_drawable(puzzle)
        return puzzle
    return _fit_to_show(read_material(text))


def open_grid(text: str) -> PuzzleSource:
    """As open_text, for text that is known to hold a grid."""
    return _fit_to_show(read_grid_and_words(text))


def puzzle_in(text: str) -> Puzzle | None:
    """The puzzle, if text is a puzzle file or holds a share code. A damaged one raises InputError."""
    text = text.removeprefix("\ufeff")
    if _PUZZLE_FILE.match(text):
        # A file may have been edited, so a save of it must not be held to what its seed would give.
        return replace(decode_puzzle(text.encode(errors="replace")), generator=0)
    return from_code(text) if holds_code(text) else None


def _fit_to_show(material: PuzzleSource) -> PuzzleSource:
    if material.grid:
        check_grid(material.grid)
    if script := missing_script("".join(material.grid)):
        raise InputError(f"the fonts cannot show {script}: they cover Latin, Greek and Cyrillic")
    return material
