"""Telling apart what is handed to the Studio: a puzzle, a word list, or a grid with its words below it."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.checking import check_grid
from game.engine.limits import InputError
from game.engine.puzzle import Puzzle
from game.fonts import missing_script, require_drawable
from game.storage.grids import parse_grid
from game.storage.opening import puzzle_in
from game.storage.text_files import check_size
from game.storage.word_lists import WordList, parse_word_list

# Only letters set apart can be nothing but a grid: run together, they could as well be words of one length.
_SPREAD_ROW = re.compile(r"[\W\d_]*+(?:[^\W\d_](?:[\W_]++|$))++")
_LEAST_SIDE = 3

NO_WORDS = WordList("", ())


class Material(NamedTuple):
    """What a list is made from."""

    words: WordList
    grid: tuple[str, ...] = ()


def read_offer(text: str) -> Puzzle | Material:
    check_size(len(text), "the text")
    if puzzle := puzzle_in(text):
        require_drawable(puzzle)
        return puzzle
    rows = [line for line in text.splitlines() if _SPREAD_ROW.fullmatch(line)]
    wide = [row for row in rows if sum(map(str.isalpha, row)) >= _LEAST_SIDE]
    return read_grid(text) if len(wide) >= _LEAST_SIDE else Material(parse_word_list(text))


def read_grid(text: str) -> Material:
    """Text that is known to be a grid."""
    grid = parse_grid(text)
    check_grid(grid)
    if script := missing_script("".join(grid)):
        raise InputError(f"the fonts cannot show {script}: they cover Latin, Greek and Cyrillic")
    lines = text.splitlines()
    rows = [number for number, line in enumerate(lines) if _SPREAD_ROW.fullmatch(line)]
    below = "\n".join(lines[rows[-1] + 1 :]) if rows else ""
    if not any(map(str.isalpha, below)):
        return Material(NO_WORDS, grid)
    try:
        # What heads the words, such as "Find these:", is not the puzzle's title.
        return Material(replace(parse_word_list(below), title=""), grid)
    except InputError as error:
        return Material(replace(NO_WORDS, notes=(f"the words below the grid were not read: {error}",)), grid)
