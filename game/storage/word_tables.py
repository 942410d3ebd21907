"""Word lists with headed columns, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.checking import quoted
from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.storage.word_lines import is_rule, tidy, without_marker

_SEPARATORS = "\t;,|"
_LINES_ABOVE_HEADER = 30
_WORD = re.compile(r"((spelling|vocabulary|vocab|key|target) ?)?words?|word ?list")
# These are everyday words too, so they head a column only beside a column of clues.
_WORD_BESIDE_CLUE = re.compile(r"(term|answer|spelling|name|palabra|mot)s?|vocabulary|wort")
_CLUE = re.compile(r"(clue|hint|definition|meaning|pista|definición|définition)s?|hinweis")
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


def find_header(lines: Sequence[str]) -> Header | None:
    """The row near the top that heads several columns, if there is one."""
    for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        if line.startswith(("# ", '"# ')):
            continue
        for separator in filter(line.__contains__, _SEPARATORS):
            header = Header(
                index, separator, [_name(cell) for cell in line.rstrip(separator + " ").split(separator)]
            )
            if _heads_a_table(header, lines):
                return header
    return None


def read_table(lines: Sequence[str], header: Header, notes: list[str]) -> tuple[str, list[Entry]]:
    """The title, from the first line above the header, and the entries."""
    word_column = _word_column(header)
    clue_columns = header.columns(_CLUE)
    if len(clue_columns) > 1:
        notes.append(f"several columns hold clues: used the first, {quoted(header.names[clue_columns[0]])}")
    if not clue_columns and len(_content_columns(header)) > 1:
        notes.append(f'used only the column {quoted(header.names[word_column])}: none is headed "Clue"')
    secret_columns = header.columns(_SECRET)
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
    above = (tidy(line.strip(_SEPARATORS + '" ')).removesuffix(":") for line in lines[: header.line])
    titles = (line for line in above if not is_rule(line) and not line.lower().startswith("sep="))
    return next(titles, ""), entries


def _name(cell: str) -> str:
    """A heading without its case, decoration or aside: "Clue (optional):" is "clue"."""
    return tidy(cell.partition("(")[0].replace("_", " ")).strip("\"'“”*:.# ").lower()


def _heads_a_table(header: Header, lines: Sequence[str]) -> bool:
    if sum(map(bool, header.names)) < 2 and not header.columns(_WORD):
        return False
    has_rows = any(line.strip() for line in lines[header.line + 1 :])
    has_word = header.columns(_WORD) or header.columns(_WORD_BESIDE_CLUE)
    if has_word and header.columns(_CLUE) and (has_rows or len(header.names) == 2):
        return True
    # "letter, word, sentence" is a list that someone typed, and so is a row among others like it.
    typed = (
        len(header.names) > 2
        and f"{header.separator} " in lines[header.line]
        and not lines[header.line].istitle()
    )
    above = (line.strip(_SEPARATORS + " ") for line in lines[: header.line] if not line.startswith("#"))
    first_row = not any(header.separator in line for line in above)
    return has_rows and first_row and not typed and bool(header.columns(_WORD) or header.columns(_CLUE))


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
