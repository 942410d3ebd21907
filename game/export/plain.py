"""Worksheets without a page layout: plain text and CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

from game.engine.puzzle import BLANK, Puzzle
from game.export import wording
from game.text.wording import cell_text

# A spreadsheet runs a cell that starts with one of these.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_text(puzzles: Sequence[Puzzle], key: bool) -> bytes:
    """The worksheets and then their keys, with a form feed between one and the next."""
    boards = list(zip(puzzles, wording.board_names(len(puzzles)), strict=True))
    pages = [_text_sheet(*board) for board in boards]
    if key:
        pages += [_text_key(*board) for board in boards]
    return "\f\n".join("\n".join(lines) + "\n" for lines in pages).encode()


def write_csv(puzzles: Sequence[Puzzle], key: bool) -> bytes:
    """A letter to a cell, with the list beneath. The byte-order mark tells Excel that it is UTF-8."""
    boards = list(zip(puzzles, wording.board_names(len(puzzles)), strict=True))
    tables = [_csv_sheet(*board) for board in boards]
    if key:
        tables += [_csv_key(*board) for board in boards]
    out = io.StringIO()
    writer = csv.writer(out)
    for index, table in enumerate(tables):
        if index:
            writer.writerow([])
        writer.writerows(map(_inert, row) for row in table)
    return out.getvalue().encode("utf-8-sig")


def _text_sheet(puzzle: Puzzle, name: str) -> Iterator[str]:
    yield from (wording.joined(wording.title(puzzle), name), wording.instructions(puzzle), "")
    yield from (" ".join(puzzle.shown(row)).rstrip() for row in puzzle.grid)
    for section in wording.sections(puzzle, key=False):
        yield from ("", f"{section.heading}:")
        for number, target in enumerate(section.targets, 1):
            yield f"{number}. " * section.numbered + wording.prompt(target)
    if words := wording.message_words(puzzle, key=False):
        yield from ("", f"{wording.MESSAGE_HEADING}:", "   ".join(map(" ".join, words)))


def _text_key(puzzle: Puzzle, name: str) -> Iterator[str]:
    yield from (wording.joined(wording.title(puzzle), name, wording.KEY_TITLE), "")
    used = {cell for target in puzzle.targets for cell in target.cells}
    for row, letters in enumerate(map(puzzle.shown, puzzle.grid)):
        kept = [char if char == BLANK or (row, col) in used else "." for col, char in enumerate(letters)]
        yield " ".join(kept).rstrip()
    for section in wording.sections(puzzle, key=True):
        yield from ("", f"{section.heading}:")
        for number, target in enumerate(section.targets, 1):
            place = f"{cell_text(target.cells[0])}, {wording.heading_of(puzzle, target)}"
            yield f"{number}. " * section.numbered + f"{wording.one_line(target.word)}: {place}"
    if words := wording.message_words(puzzle, key=True):
        yield from ("", f"{wording.MESSAGE_HEADING}:", " ".join(words))


def _csv_sheet(puzzle: Puzzle, name: str) -> Iterator[list[str]]:
    yield from ([wording.joined(wording.title(puzzle), name)], [wording.instructions(puzzle)], [])
    yield from ([char.strip(BLANK) for char in puzzle.shown(row)] for row in puzzle.grid)
    for section in wording.sections(puzzle, key=False):
        yield from ([], [section.heading])
        yield from ([wording.prompt(target)] for target in section.targets)
    if words := wording.message_words(puzzle, key=False):
        yield from ([], [wording.MESSAGE_HEADING], ["   ".join(map(" ".join, words))])


def _csv_key(puzzle: Puzzle, name: str) -> Iterator[list[str]]:
    yield [wording.joined(wording.title(puzzle), name, wording.KEY_TITLE)]
    yield ["Word", "Clue", "Secret", "Row", "Column", "Direction"]
    for target in puzzle.targets:
        entry = [wording.one_line(target.word), wording.one_line(target.clue), "yes" if target.secret else ""]
        yield [*entry, *(str(index + 1) for index in target.cells[0]), wording.heading_of(puzzle, target)]
    if words := wording.message_words(puzzle, key=True):
        yield from ([], [wording.MESSAGE_HEADING], [" ".join(words)])


def _inert(cell: str) -> str:
    """Text that no spreadsheet runs, even one that splits this file at semicolons, as much of Europe's do."""
    parts = cell.split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
