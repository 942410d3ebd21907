"""Reads grids of letters and drawings of shapes, as people type and paste them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from game.engine.limits import MAX_SIDE, MAX_SIDE_TO_SOLVE, InputError, quoted
from game.engine.puzzle import BLANK
from game.engine.words import fold
from game.readers.notes import Note
from game.text.translation import _

_SEPARATOR = re.compile(r"[,;\t|]")
_BORDER = re.compile(r"[-+=|:,;\s\"\u2500-\u257f]*+")
_BRACKETED = re.compile(
    r"(?:^|(?<=[,;]))[\w\[\] ]{1,40}=|[\[{(]([^\[\]{}()]*+)[\]})],?|[\[\]{}();]", re.MULTILINE
)
_HAS_BRACKETS = re.compile(r"""[\[{(]\s*+(?:["']\w++["']|\w)\s*+,\s*+["']?\w++["']?\s*+[,\]}]""")
_NO_LETTER = ".·_-#*"
_NO_CELL = ".·_-0□"

# A line's number and its cells.
type _Row = tuple[int, list[str]]


class GridText(NamedTuple):
    above: str
    grid: tuple[str, ...]  # rows of capitals, with BLANK for a gap
    below: str


def split_grid(text: str, notes: list[Note]) -> GridText:
    """Finds the grid in a text. Its letters may be run together or separated."""
    lines = _lines(without_brackets(text))
    rows = _without_labels([(n, _cells(line)) for n, line in lines.items() if not _BORDER.fullmatch(line)])
    if any(len(cells) > 2 and _is_spread(cells) for n, cells in rows) or all(_is_spread(c) for n, c in rows):
        rows = _aligned(_block(rows, _is_spread, notes), lines)
    else:
        rows = [(number, list("".join(cells))) for number, cells in _run_together(rows, notes)]
    widths = Counter(len(cells) for n, cells in rows)
    _check_sides(len(rows), max(widths, default=0), MAX_SIDE_TO_SOLVE)
    capitals: dict[str, str] = {}
    for number, cells in rows:
        if len(cells) != (usual := widths.most_common(1)[0][0]):
            raise InputError(
                "the rows differ in length: line {line} has {count} cells, not {usual}",
                line=number,
                count=len(cells),
                usual=usual,
            )
        capitals |= {cell: _capital(cell, number) for cell in dict.fromkeys(cells) if cell not in capitals}
    grid = _cropped(["".join([capitals[cell] for cell in cells]) for n, cells in rows], BLANK)
    # Blank lines between only some of the rows may have set a title or a word list apart.
    gaps = {
        sum(not lines.get(n, "").strip(" \t,;") for n in range(above, below)): {
            "above": above,
            "below": below,
        }
        for above, below in pairwise(number for number, cells in rows)
    }
    if len(gaps) > 1:
        text = _('lines {above} and {below} were joined into one grid: put "Words:" above any words')
        notes.append(Note(text.format(**gaps[max(gaps)])))
    above, below = [*lines.values()][: rows[0][0] - 1], [*lines.values()][rows[-1][0] :]
    return GridText("\n".join(above), grid, "\n".join(below))


def without_brackets(text: str) -> str:
    """Turns a program's lists, such as `board = [['A','B'],['C','D']]`, into a line for each row."""
    if not _HAS_BRACKETS.search(text):
        return text
    lists = _BRACKETED.sub(lambda found: "".join((found[1] or "").splitlines()) + "\n", text)
    lines = [line for line in re.sub("[\"']", "", lists).splitlines() if line.strip(" ,")]
    return "\n".join(lines[0].split(",") if len(lines) == 1 else lines)


def parse_mask(text: str) -> tuple[str, ...]:
    """Reads a drawing as rows of "#" and ".". Any one mark is a cell; spaces and dots are none."""
    lines = [line.rstrip() for line in _lines(text.strip("\r\n")).values()]
    if any(_SEPARATOR.search(line) for line in lines):
        lines = ["".join([cell or " " for cell in _cells(line)]) for line in lines]
    else:
        lines = _unspread(lines) or lines
    marks = sorted(set("".join(lines)) - set(_NO_CELL + " "))
    if len({mark.upper() for mark in marks}) > 1:
        raise InputError(
            'the drawing has both {one} and {other}: use "#" for a cell and "." for none',
            one=quoted(marks[0]),
            other=quoted(marks[-1]),
        )
    width = max(map(len, lines), default=0)
    _check_sides(len(lines), width, MAX_SIDE_TO_SOLVE)
    mask = _cropped(["".join(["#" if c in marks else "." for c in line.ljust(width)]) for line in lines], ".")
    _check_sides(len(mask), len(mask[0]), MAX_SIDE)
    return mask


def _lines(text: str) -> dict[int, str]:
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").replace("\xa0", " ")
    lines = text.splitlines()
    if len(lines) > 10 * MAX_SIDE_TO_SOLVE:
        raise InputError("it has more than the limit of {limit:,} lines", limit=10 * MAX_SIDE_TO_SOLVE)
    return {number: "" if line.startswith(("sep=", "```")) else line for number, line in enumerate(lines, 1)}


def _cells(line: str) -> list[str]:
    if not _SEPARATOR.search(line):
        return line.replace('"', "").split()
    cells = [cell.strip("\"' []") for cell in _SEPARATOR.split(line)]
    filled = list(filter(None, cells))
    # A row with a stray tab or comma at its edge is still a row of letters between spaces.
    return filled[0].split() if len(filled) == 1 and len(filled[0]) > 1 else cells


def _without_labels(rows: list[_Row]) -> list[_Row]:
    """Removes row and column labels. A, B, C count as labels only if the other axis is numbered."""
    headers = [cells for n, cells in rows if cells[1:] and re.fullmatch(r"(?:123|012)\d*", "".join(cells))]
    rows = [(number, cells) for number, cells in rows if cells not in headers[:1]]
    numbered = [
        len(cells) > 1 and cells[0].rstrip(".:)").isdigit() and (_is_spread(cells[1:]) or cells[0].isdigit())
        for n, cells in rows
    ]
    if True in numbered:
        top = numbered.index(True) - 1
        rows = [(number, cells[label:]) for (number, cells), label in zip(rows, numbered, strict=True)]
        if top >= 0 and _is_alphabet("".join(rows[top][1])):
            del rows[top]
    elif headers:
        labels = {n: cells[0] for n, cells in rows if len(cells) == len([*filter(None, headers[0])]) + 1}
        if _is_alphabet("".join(labels.values())):
            rows = [(number, cells[number in labels :]) for number, cells in rows]
    return rows


def _is_alphabet(text: str) -> bool:
    return len(text) > 1 and ascii_uppercase.startswith(text.upper()[: len(ascii_uppercase)])


def _is_spread(cells: Sequence[str]) -> bool:
    """Whether these are mostly separate letters, as against words or letters run together."""
    sizes = Counter(map(len, filter(None, cells)))
    return sizes[1] * 2 > sizes.total()


def _run_together(rows: list[_Row], notes: list[Note]) -> list[_Row]:
    """Takes the longest run of rows between headings, less any title or words that are of another length."""
    runs = groupby((row for row in rows if row[1][0] != "#"), lambda row: ":" in "".join(row[1]))
    rows = max(([*run] for is_heading, run in runs if not is_heading), key=_evenness, default=[])
    width, count = (Counter(len("".join(cells)) for n, cells in rows).most_common(1) or [(0, 0)])[0]
    return _block(rows, lambda cells: len("".join(cells)) == width, notes) if count > 2 else rows


def _evenness(rows: list[_Row]) -> tuple[bool, bool]:
    """Ranks a run first if most of its rows are of one length, and next if they are in capitals."""
    texts = ["".join(cells) for n, cells in rows]
    return max(Counter(map(len, texts)).values()) > max(1, len(rows) // 2), texts[0].isupper()


def _block(rows: list[_Row], is_row: Callable[[list[str]], bool], notes: list[Note]) -> list[_Row]:
    """Takes the first block of rows, and refuses a line beside it that may be a mistyped row."""
    found = {index for index, (n, cells) in enumerate(rows) if is_row(cells)}
    runs = [list(run) for is_found, run in groupby(range(len(rows)), found.__contains__) if is_found]
    if not (run := next((run for run in runs if len(run) > 1), runs[0] if runs else [])):
        return []
    pitch = min((rows[below][0] - rows[above][0] for above, below in pairwise(run)), default=1)
    for inner, way in ((run[0], -1), (run[-1], 1)):
        if 0 <= (outer := inner + way) < len(rows) and abs(rows[outer][0] - rows[inner][0]) <= pitch:
            between_rows = outer + way in found and abs(rows[outer + way][0] - rows[outer][0]) <= pitch
            cells, beside = rows[outer][1], rows[inner][1]
            is_like = (
                len("".join(cells)) == len(beside) if is_row is _is_spread else len(cells) == len(beside)
            )
            if between_rows or is_like:
                raise InputError(
                    "line {line} could be a row or a title: write it like the other rows, or set it apart",
                    line=rows[outer][0],
                )
    others = (rows[index] for index in sorted(found.difference(run)) if is_row is _is_spread)
    if other := next((number for number, cells in others if sum(map(str.isalpha, cells)) > 2), None):
        notes.append(Note(_("the letters from line {line} on were left out of the grid").format(line=other)))
    return rows[run[0] : run[-1] + 1]


def _aligned(rows: list[_Row], lines: dict[int, str]) -> list[_Row]:
    """Evens out the rows of a shape laid out with spaces, or those of a spreadsheet with empty cells."""
    if len({len(cells) for n, cells in rows}) < 2:
        return rows
    shape = _unspread([lines[number].rstrip() for number, cells in rows])
    if shape and any(" " in line for line in shape):
        _check_sides(len(shape), width := max(map(len, shape)), MAX_SIDE_TO_SOLVE)
        return [(row[0], list(line.ljust(width))) for row, line in zip(rows, shape, strict=True)]
    return [
        (n, cells[: max((at + 1 for at, cell in enumerate(cells) if cell), default=0)]) for n, cells in rows
    ]


def _unspread(lines: Sequence[str]) -> list[str]:
    """Closes up lines that have a space after every cell. Returns nothing if they are not like that."""
    indent = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    return [] if any(line[indent + 1 :: 2].strip() for line in lines) else [line[indent::2] for line in lines]


def _check_sides(rows: int, cols: int, limit: int) -> None:
    if rows > limit or cols > limit:
        raise InputError("it is {rows:,}×{cols:,}; the limit is {n:,}×{n:,}", rows=rows, cols=cols, n=limit)


def _capital(cell: str, number: int) -> str:
    if cell in ("", " ", *_NO_LETTER):
        return BLANK
    if len(capital := fold(cell)) != 1 or not capital.isalpha():
        raise InputError("line {line} has {text}, which is not one letter", line=number, text=quoted(cell))
    return capital


def _cropped(rows: Sequence[str], empty: str) -> tuple[str, ...]:
    used = [index for index, row in enumerate(rows) if row.strip(empty)]
    if not used:
        raise InputError("the grid is empty")
    left = min(len(row) - len(row.lstrip(empty)) for row in rows)
    right = max(len(row.rstrip(empty)) for row in rows)
    return tuple(row[left:right] for row in rows[used[0] : used[-1] + 1])
