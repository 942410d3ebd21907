"""Telling a word list from a worksheet, which is a grid with its words below it."""

import re
from collections.abc import Sequence
from copy import replace
from typing import NamedTuple

from game.engine.limits import InputError
from game.readers.grids import split_grid
from game.readers.notes import Note, WordList
from game.readers.text_files import check_size
from game.readers.word_lists import parse_word_list

# Only letters set apart can be nothing but a grid: run together, they could as well be words of one length.
# Hyphens and full stops do not set them apart, as "c-a-t" and "U.S.A." are words.
_SPREAD_ROW = re.compile(r"[\W\d_]*+(?:[^\W\d_](?:[\s,;|\"'\]][\W_]*+|$))++")
_LEAST_SIDE = 3

# The parts of a worksheet as this program writes it, in text or CSV.
_WORDS_HEADING = re.compile(r"\A\s*+Words to find[:,;\t]*+$", re.MULTILINE)
_CLUES_HEADING = re.compile(r"^[,;\t]*+\nClues[:,;\t]*+$", re.MULTILINE)
_AFTER_WORDS = re.compile(
    rf"{_CLUES_HEADING.pattern}|^[,;\t]*+\nHidden message[:,;\t]*+$|^.* · (?:Answer key|Puzzle \d)",
    re.MULTILINE,
)


class PuzzleSource(NamedTuple):
    """What a puzzle is made from."""

    words: WordList
    grid: tuple[str, ...] = ()

    def noting(self, notes: Sequence[Note]) -> PuzzleSource:
        return self._replace(words=replace(self.words, notes=(*notes, *self.words.notes)))


def read_material(text: str) -> PuzzleSource:
    check_size(len(text), "the text")
    rows = filter(_SPREAD_ROW.fullmatch, text.splitlines())
    wide = [row for row in rows if sum(map(str.isalpha, row)) >= _LEAST_SIDE]
    return read_grid_and_words(text) if len(wide) >= _LEAST_SIDE else PuzzleSource(parse_word_list(text))


def read_grid_and_words(text: str) -> PuzzleSource:
    """Text that is known to hold a grid."""
    notes: list[Note] = []
    grid, below = split_grid(text, notes)
    if _CLUES_HEADING.search(below):
        reading = "left out the clues, whose answers the sheet does not list"
        notes.append(Note(reading, "you want them", "use its JSON file or share code", "type them in"))
    return PuzzleSource(_words_below(_AFTER_WORDS.split(below, maxsplit=1)[0]), grid).noting(notes)


def _words_below(text: str) -> WordList:
    if not any(map(str.isalpha, text)):
        return WordList("", ())
    try:
        # What heads the words, such as "Find these:", is not the puzzle's title.
        return replace(parse_word_list(_WORDS_HEADING.sub("# Words", text)), title="")
    except InputError as error:
        return WordList("", (), (Note(f"the words below the grid were not read: {error}"),))
