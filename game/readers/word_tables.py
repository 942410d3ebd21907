"""Word lists with headed columns, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.limits import InputError, quoted
from game.engine.puzzle import Entry
from game.readers.notes import Note
from game.readers.word_cells import SEPARATORS, is_rule, tidy, without_marker

_LINES_ABOVE_HEADER = 30
_ROWS_SAMPLED = 30
_NAMES_SHOWN = 5
_WORD = re.compile(r"((spelling|vocabulary|vocab|key|target) ?)?words?|word ?list")
# These are everyday words too, so they head a column only beside a column of clues.
_WORD_BESIDE_CLUE = re.compile(r"(term|answer|spelling|name|palabra|mot)s?|vocabulary|wort")
_CLUE = re.compile(r"(clue|hint|definition|meaning|question|pista|definición|définition)s?|hinweis")
_SECRET = re.compile("secret")
_NUMBER = re.compile(r"|no|nr|num|number|id|index")
_YES = ("yes", "y", "true", "x", "1", "secret")
_NO = ("", "no", "n", "false", "0")


class Header(NamedTuple):
    """Which line heads the table, and what its columns are called."""

    line: int
    separator: str
    names: list[str]

    def columns(self, pattern: re.Pattern[str]) -> list[int]:
        return [column for column, name in enumerate(self.names) if pattern.fullmatch(name)]


def find_header(lines: Sequence[str], notes: list[Note]) -> Header | None:
    """The row near the top that heads several columns, if there is one."""
    doubted = None
    for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        if line.startswith(("# ", '"# ')):
            continue
        for separator in filter(line.__contains__, SEPARATORS):
            header = Header(
                index, separator, [_name(cell) for cell in line.rstrip(separator + " ").split(separator)]
            )
            if _could_head_a_table(header, lines):
                if _has_only_known_names(header) or _stands_out(header, lines):
                    return header
                doubted = doubted or header
    if doubted:
        remedy = 'keep only the columns "Word" and "Clue"'
        notes.append(Note(f"took line {doubted.line + 1} as words", "it is a header", remedy))
    return None


def read_table(lines: Sequence[str], header: Header, notes: list[Note]) -> tuple[str, list[Entry]]:
    """The title, from the first line above the header, and the entries."""
    word_column, clue_columns = _word_column(header), header.columns(_CLUE)[:1]
    secret_columns = header.columns(_SECRET)[:1]
    used = {word_column, *clue_columns, *secret_columns}
    left_out: set[int] = set()
    entries = []
    for number, cells in _rows(lines, header):
        word, clue = _cell(cells, [word_column]), _cell(cells, clue_columns)
        # Quotation marks say that a word is meant exactly as it stands.
        if not lines[number - 1].startswith('"'):
            word = without_marker(word)
        if word:
            entries.append(Entry(word, clue, _is_yes(_cell(cells, secret_columns), number)))
        elif clue:
            raise InputError(f"line {number} has a clue but no word")
        named = enumerate(cells[: len(header.names)])
        left_out.update(
            column for column, cell in named if column not in used and any(map(str.isalpha, cell))
        )
    if left_out:
        names = ", ".join(quoted(header.names[column]) for column in sorted(left_out)[:_NAMES_SHOWN])
        reading = f"took line {header.line + 1} as a header, and left out what is under {names}"
        notes.append(
            Note(reading + "…" * (len(left_out) > _NAMES_SHOWN), "those are words", "remove that line")
        )
    return _title(lines[: header.line], notes), entries


def _title(above: Sequence[str], notes: list[Note]) -> str:
    texts = (tidy(line.strip(SEPARATORS + '" ')).removesuffix(":") for line in above)
    title, *rest = [text for text in texts if not is_rule(text) and text[:4].lower() != "sep="] or [""]
    if rest:
        reading = f"left out what stands between the title and the header, from {quoted(rest[0])}"
        notes.append(Note(reading, "it belongs in the list", "move it below the header", "type it in"))
    if any(separator in title for separator in SEPARATORS):
        reading = f"took {quoted(title)} as the title"
        notes.append(Note(reading, "it belongs in the list", "move it below the header", "type it in"))
    return title


def _name(cell: str) -> str:
    """A heading without its case, decoration or aside: "Clue (optional):" is "clue"."""
    return tidy(cell.partition("(")[0].replace("_", " ")).strip("\"'“”*:.# ").lower()


def _could_head_a_table(header: Header, lines: Sequence[str]) -> bool:
    """Whether it names words and clues, or names either and is the first row with several cells."""
    if len(header.names) > 2 and not any(map(str.strip, lines[header.line + 1 :])):
        return False
    if header.columns(_CLUE) and (header.columns(_WORD) or header.columns(_WORD_BESIDE_CLUE)):
        return True
    above = (line.strip(SEPARATORS + " ") for line in lines[: header.line] if not line.startswith("#"))
    beside_clue = header.columns(_CLUE) and sum(map(bool, header.names)) > 1
    return bool(header.columns(_WORD) or beside_clue) and not any(header.separator in line for line in above)


def _has_only_known_names(header: Header) -> bool:
    words = header.columns(_WORD) or header.columns(_WORD_BESIDE_CLUE)
    known = len(words) + len(header.columns(_CLUE)) + len(header.columns(_SECRET))
    return bool(words) and known == sum(map(bool, header.names))


def _stands_out(header: Header, lines: Sequence[str]) -> bool:
    """Whether it is unlike the rows below, as a row of words that happens to hold "clue" is not.

    It is if it starts "Word,Clue", if it alone has capitals, or if some column is of numbers or phrases.
    """
    body = lines[header.line + 1 : header.line + 1 + _ROWS_SAMPLED]
    rows = [[tidy(cell).strip('"') for cell in line.split(header.separator)] for line in body]
    headings = [tidy(cell).strip('"*') for cell in lines[header.line].split(header.separator)]
    if headings[:2] == ["Word", "Clue"]:
        return True
    capitals = not any(heading[:1].islower() for heading in headings)
    for column, name in enumerate(header.names):
        cells = [cell for row in rows if not is_rule(cell := _cell(row, [column]))]
        # Any list may hold "polar bear", but under "clue" even two words are telling.
        spaces = 1 if _CLUE.fullmatch(name) else 2
        unlike = [
            cell.count(" ") >= spaces or cell[0].isdigit() or (capitals and cell[0].islower())
            for cell in cells
        ]
        if sum(unlike) * 2 > len(unlike):
            return True
    return False


def _word_column(header: Header) -> int:
    columns = header.columns(_WORD) or header.columns(_WORD_BESIDE_CLUE) or _content_columns(header)
    if len(columns) != 1:
        raise InputError(f'line {header.line + 1} does not say where the words are: head one column "Word"')
    return columns[0]


def _content_columns(header: Header) -> list[int]:
    """The columns that could hold words."""
    known = {column for pattern in (_CLUE, _SECRET, _NUMBER) for column in header.columns(pattern)}
    return [column for column in range(len(header.names)) if column not in known]


def _rows(lines: Sequence[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row below the header with its line number, tidied."""
    body = (line + "\n" for line in lines[header.line + 1 :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    width = len(header.names)
    number = header.line + 2
    try:
        for row in reader:
            last = header.line + 1 + reader.line_num
            if last > number and "".join(lines[number - 1 : last]).count('"') % 2:
                raise InputError(f"line {number} opens a quotation mark that is never closed")
            cells = [tidy(cell) for cell in row]
            if any(cells[width:]):
                # Someone typed a clue that holds the separator, and no quotation marks.
                if not _CLUE.fullmatch(header.names[-1]):
                    raise InputError(f"line {number} has more columns than the header")
                cells[width - 1] = f"{header.separator} ".join(filter(None, cells[width - 1 :]))
            line = lines[number - 1]
            if not is_rule(line.replace(header.separator, "")) and line != lines[header.line]:
                yield number, cells
            number = last + 1
    except csv.Error:
        raise InputError(f"line {number} starts a cell that is too long: is a quotation mark open?") from None


def _cell(cells: Sequence[str], columns: Sequence[int]) -> str:
    """What a row has in the first of these columns. A row may stop short of it."""
    return cells[columns[0]] if columns and columns[0] < len(cells) else ""


def _is_yes(cell: str, number: int) -> bool:
    if cell.lower() not in _YES + _NO:
        raise InputError(f'line {number} has {quoted(cell)} under "Secret": write yes or no')
    return cell.lower() in _YES
