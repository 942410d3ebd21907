"""Grids of letters and drawings of shapes, as people type and paste them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from string import ascii_uppercase

from game.engine.limits import MAX_SIDE, MAX_SIDE_TO_SOLVE, InputError, quoted
from game.engine.puzzle import BLANK
from game.engine.words import fold
from game.readers.notes import Note
from game.readers.text_files import check_size

_SEPARATOR = re.compile(r"[,;\t|]")
_BORDER = re.compile(r"[-+=|:,;\s\"\u2500-\u257f]*+")
_NO_LETTER = ".·_-#*"
_NO_CELL = ".·_-0□"

# A line's number and its cells.
_Row = tuple[int, list[str]]


def split_grid(text: str, notes: list[Note]) -> tuple[tuple[str, ...], str]:
    """Rows of capitals with BLANK for a gap, and the text below. Letters may be run together or separated."""
    lines = dict(_lines(text))
    rows = _without_labels([(n, _cells(line)) for n, line in lines.items() if not _BORDER.fullmatch(line)])
    if not rows:
        raise InputError("the grid is empty")
    if any(len(cells) > 2 and _is_spread(cells) for _, cells in rows) or all(_is_spread(c) for _, c in rows):
        rows = _aligned(_without_prose(rows, notes), lines)
    else:
        rows = [(number, list("".join(cells))) for number, cells in _under_title(rows)]
    _check_rectangle(rows)
    capitals: dict[str, str] = {}
    for number, cells in rows:
        capitals |= {cell: _capital(cell, number) for cell in dict.fromkeys(cells) if cell not in capitals}
    grid = _cropped(["".join([capitals[cell] for cell in cells]) for _, cells in rows], BLANK, "grid")
    _note_gap(rows, lines, notes)
    return grid, "\n".join(line for number, line in lines.items() if number > rows[-1][0])


def parse_mask(text: str) -> tuple[str, ...]:
    """A drawing as rows of "#" and ".". Any one mark is a cell; spaces and dots are none."""
    lines = [line.rstrip() for _, line in _lines(text.strip("\r\n"))]
    if any(_SEPARATOR.search(line) for line in lines):
        lines = ["".join([cell or " " for cell in _cells(line)]) for line in lines]
    elif (spread := _unspread(lines)) is not None:
        lines = spread
    marks = sorted(set("".join(lines)) - set(_NO_CELL + " "))
    if len(marks) > 1 and len({mark.upper() for mark in marks}) > 1:
        both = f"{quoted(marks[0])} and {quoted(marks[-1])}"
        raise InputError(f'the drawing has both {both}: use "#" for a cell and "." for none')
    width = max(map(len, lines), default=0)
    _check_sides(len(lines), width, MAX_SIDE_TO_SOLVE, "drawing")
    rows = ["".join(["#" if char in marks else "." for char in line.ljust(width)]) for line in lines]
    mask = _cropped(rows, ".", "drawing")
    _check_sides(len(mask), len(mask[0]), MAX_SIDE, "drawing")
    return mask


def _lines(text: str) -> list[tuple[int, str]]:
    check_size(len(text), "the text")
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").replace("\xa0", " ")
    lines = text.splitlines()
    # Far more than the largest grid with blank lines between its rows, and quick to refuse.
    if len(lines) > 10 * MAX_SIDE_TO_SOLVE:
        raise InputError(
            f"there are {len(lines):,} lines; the limit for a grid is {MAX_SIDE_TO_SOLVE:,} rows"
        )
    return [(number, line) for number, line in enumerate(lines, 1) if not line.startswith(("sep=", "```"))]


def _cells(line: str) -> list[str]:
    """A line's cells. Only a spreadsheet's separators can leave one empty."""
    if not _SEPARATOR.search(line):
        return line.replace('"', "").split()
    cells = [cell.strip("\"' []") for cell in _SEPARATOR.split(line)]
    filled = list(filter(None, cells))
    # A row with a stray tab or comma at its edge is still a row of letters between spaces.
    return filled[0].split() if len(filled) == 1 and len(filled[0]) > 1 else cells


def _without_labels(rows: list[_Row]) -> list[_Row]:
    """The rows without their labels or their columns'. Letters are labels only opposite numbers."""
    headers = [cells for _, cells in rows if len(cells) > 1 and _counts_up("".join(cells))]
    rows = [(number, cells) for number, cells in rows if cells not in headers[:1]]
    numbered = [len(cells) > 1 and cells[0].rstrip(".:)").isdigit() for _, cells in rows]
    if True in numbered:
        top = numbered.index(True) - 1
        rows = [(number, cells[label:]) for (number, cells), label in zip(rows, numbered, strict=True)]
        if top >= 0 and _is_alphabet("".join(rows[top][1])):
            del rows[top]
    elif headers:
        labelled = {
            number: cells for number, cells in rows if len(cells) == len([*filter(None, headers[0])]) + 1
        }
        if _is_alphabet("".join(cells[0] for cells in labelled.values())):
            rows = [(number, cells[number in labelled :]) for number, cells in rows]
    return rows


def _counts_up(text: str) -> bool:
    return text.isdigit() and text.startswith(("123", "012"))


def _is_alphabet(text: str) -> bool:
    return len(text) > 1 and ascii_uppercase.startswith(text.upper()[: len(ascii_uppercase)])


def _is_spread(cells: Sequence[str]) -> bool:
    """Whether these are mostly separate letters, as against words or letters run together."""
    sizes = Counter(map(len, filter(None, cells)))
    return sizes[1] * 2 > sizes.total()


def _under_title(rows: list[_Row]) -> list[_Row]:
    """Letters run together look like words, so only "#" or a colon marks a title or the start of a list."""
    rows = [(number, cells) for number, cells in rows if cells[0] != "#"]
    runs = groupby(rows, lambda row: any(":" in cell for cell in row[1]))
    return next((list(run) for is_heading, run in runs if not is_heading), [])


def _without_prose(rows: list[_Row], notes: list[Note]) -> list[_Row]:
    """The first block of separated letters, without the title above or the list below, but never a row."""
    spread = {index for index, (_, cells) in enumerate(rows) if _is_spread(cells)}
    runs = [list(run) for is_spread, run in groupby(range(len(rows)), spread.__contains__) if is_spread]
    run = next((run for run in runs if len(run) > 1), runs[0])
    pitch = min((rows[below][0] - rows[above][0] for above, below in pairwise(run)), default=1)
    for inner, way in ((run[0], -1), (run[-1], 1)):
        outer = inner + way
        if 0 <= outer < len(rows) and abs(rows[outer][0] - rows[inner][0]) <= pitch:
            between_rows = outer + way in spread and abs(rows[outer + way][0] - rows[outer][0]) <= pitch
            if between_rows or len("".join(rows[outer][1])) == len(rows[inner][1]):
                raise InputError(
                    f"line {rows[outer][0]} could be a row or a title: separate its letters, or remove it"
                )
    others = (rows[index] for index in sorted(spread.difference(run)))
    if other := next((number for number, cells in others if sum(map(str.isalpha, cells)) > 2), None):
        block = f"lines {rows[run[0]][0]} to {rows[run[-1]][0]}"
        notes.append(Note(f"took {block} as the grid, and left out the letters from line {other}"))
    return rows[run[0] : run[-1] + 1]


def _note_gap(rows: Sequence[_Row], lines: dict[int, str], notes: list[Note]) -> None:
    """Blank lines between only some of the rows may have set a title or a word list apart."""
    numbers = [number for number, _ in rows]
    gaps = [
        sum(not lines.get(number, "").strip(" \t,;") for number in range(above + 1, below))
        for above, below in pairwise(numbers)
    ]
    if len(set(gaps)) > 1:
        widest = gaps.index(max(gaps))
        reading = (
            f"joined lines {numbers[widest]} and {numbers[widest + 1]} into one grid across a blank line"
        )
        notes.append(
            Note(reading, "a title or words became rows", 'remove the title, or put "Words:" above the words')
        )


def _aligned(rows: list[_Row], lines: dict[int, str]) -> list[_Row]:
    """Uneven rows put right, if they are a shape laid out with spaces or have empty cells at the end."""
    if len({len(cells) for _, cells in rows}) == 1:
        return rows
    shape = _unspread([lines[number].rstrip() for number, _ in rows])
    if shape and any(" " in line for line in shape):
        width = max(map(len, shape))
        _check_sides(len(shape), width, MAX_SIDE_TO_SOLVE, "grid")
        return [(number, list(line.ljust(width))) for (number, _), line in zip(rows, shape, strict=True)]
    for _, cells in rows:
        while cells and not cells[-1]:
            cells.pop()
    return rows


def _unspread(lines: Sequence[str]) -> list[str] | None:
    """Lines that have a space after every cell, closed up; None if they are not like that."""
    indent = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    if any(line[indent + 1 :: 2].strip() for line in lines):
        return None
    return [line[indent::2] for line in lines]


def _check_rectangle(rows: Sequence[_Row]) -> None:
    widths = Counter(len(cells) for _, cells in rows)
    _check_sides(len(rows), max(widths, default=0), MAX_SIDE_TO_SOLVE, "grid")
    for number, cells in rows:
        if len(cells) != (usual := max(widths, key=widths.__getitem__)):
            raise InputError(f"the rows differ in length: line {number} has {len(cells)} cells, not {usual}")


def _check_sides(rows: int, cols: int, limit: int, what: str) -> None:
    if rows > limit or cols > limit:
        raise InputError(f"the {what} is {rows:,}×{cols:,}; the limit is {limit:,}×{limit:,}")


def _capital(cell: str, number: int) -> str:
    if cell in ("", " ", *_NO_LETTER):
        return BLANK
    capital = fold(cell)
    if len(capital) != 1 or not capital.isalpha():
        raise InputError(f"line {number} has {quoted(cell)}, which is not one letter as a capital")
    return capital


def _cropped(rows: Sequence[str], empty: str, what: str) -> tuple[str, ...]:
    """The rows without an empty margin."""
    used = [index for index, row in enumerate(rows) if row.strip(empty)]
    if not used:
        raise InputError(f"the {what} is empty")
    left = min(len(row) - len(row.lstrip(empty)) for row in rows)
    right = max(len(row.rstrip(empty)) for row in rows)
    return tuple(row[left:right] for row in rows[used[0] : used[-1] + 1])
