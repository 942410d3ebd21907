"""Reads a word search in the ipuz format. Programs disagree on its cells, so its words are looked for."""

import re

import msgspec

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.readers.grids import split_grid
from game.readers.notes import PuzzleSource, WordList


class _Cell(msgspec.Struct):
    value: str = ""


class _Word(msgspec.Struct):
    word: str


class _WordSearch(msgspec.Struct):
    puzzle: list[list[str | int | _Cell | None]]
    solution: str | list[str | _Word] | dict[str, object] = []
    title: str | None = None


def is_ipuz(text: str) -> bool:
    return re.match(r"[\s\ufeff]*+(?:ipuz\()?\{", text) is not None and "ipuz.org" in text


def read_ipuz(text: str) -> PuzzleSource:
    if not re.search(r"ipuz\.org\\?/wordsearch", text):
        raise InputError("this ipuz file holds another kind of puzzle, not a word search")
    try:
        file = msgspec.json.decode(text[text.find("{") :].rstrip().rstrip(");"), type=_WordSearch)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError("this ipuz file is damaged: {reason}", reason=error) from None
    cells = ([cell.value if isinstance(cell, _Cell) else cell for cell in row] for row in file.puzzle)
    rows = (
        ",".join(cell if cell and isinstance(cell, str) and cell != "0" else "." for cell in row)
        for row in cells
    )
    words = [file.solution] if isinstance(file.solution, str) else file.solution
    entries = tuple(Entry(word if isinstance(word, str) else word.word) for word in words)
    return PuzzleSource(WordList((file.title or "")[:200], entries), split_grid("\n".join(rows), []).grid)
