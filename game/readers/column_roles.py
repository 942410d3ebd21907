"""The rules that say which column holds the words and which the clues. `RULES` gives their order."""

import re
from collections.abc import Sequence

from game.engine.limits import InputError, quoted
from game.readers.headings import Meaning, meaning_of
from game.readers.notes import Note
from game.readers.rows import SAMPLE, Row, items
from game.readers.table import ColumnRole, Table
from game.text.translation import _

MOST_COLUMNS = 50

_COLUMN_OPTIONS = "--word-column N|all, --clue-column N"
_ROLES: dict[Meaning, ColumnRole] = {"clue": "clues", "secret": "secret"}
_GRAMMAR = re.compile(r"(?i)\(?(?:n?\.? ?[mfn]|pl|v|adj|adv|noun|verb|adjective|adverb|der|die|das)\.?\)?")
_HYPHENATED = re.compile(r"([^\W\d_][^-–]*+)[-–][^\W\d_][^-–]*+")
_SMALL_WORD = re.compile(r"(?i)\b(?:the|an?|of|and|in|on|to|de|du|la|le|el|y|et|und|der|die|do|da|и|в|на)\b")


def _by_heading(table: Table) -> None:
    heading = table.first("heading")
    if not heading or len(heading.filled) < 2:
        return
    named: dict[Meaning, list[int]] = {}
    for column, name in enumerate(heading.cells[:MOST_COLUMNS]):
        named.setdefault(meaning_of(name), []).append(column)
    content = _content_columns(table.body[:SAMPLE])
    others = [
        column
        for column in content
        if heading.cell(column) and meaning_of(heading.cell(column)) not in ("clue", "secret", "number")
    ]
    words = named.get("word") or (named.get("maybe word") or others if "clue" in named else [])
    if len(words) == 1:
        table.columns = {"words": words[0], **{role: named[n][0] for n, role in _ROLES.items() if n in named}}
        if "clue" not in named and (
            rest := [heading.cells[column] for column in others if column != words[0]]
        ):
            text = _("the column {heading} was left out").format(heading=quoted(rest[0]))
            table.note(text, _COLUMN_OPTIONS)
    elif "clue" in named or len(named.get("language", [])) > 1:
        table.doubt = Note(
            _("line {line} does not say which column holds the words").format(line=heading.number),
            _COLUMN_OPTIONS,
        )


def _by_contents(table: Table) -> None:
    """Takes a column of sentences beside a column of words as their clues."""
    rows = table.body[:SAMPLE]
    wide, content = [row for row in rows if row.filled[1:]], _content_columns(rows)
    is_paired = table.is_flash_cards or table.separator in ("dash", "hyphen")
    if table.columns or table.doubt or not wide or not content or table.separator == "space":
        return
    if len(content) == 1:
        table.columns = {"words": content[0]} if is_paired or len(wide) * 2 > len(rows) else {}
        return
    first, second = content[:2]
    pairs = [(row.cell(first), row.cell(second)) for row in wide if row.cell(first) and row.cell(second)]
    forwards, backwards = (sum(_explains(*pair[::way]) for pair in pairs) for way in (1, -1))
    longer = sum(clue.count(" ") > word.count(" ") for word, clue in pairs)
    # A clue may hold the separator, but a full third column means something else.
    two_columns = sum(any(map(row.cell, content[2:])) for row in wide) * 2 <= len(wide)
    runs = [row for row in wide if len(run := items(row.cell(second))) > 1 and " " not in "".join(run)]
    is_table = is_paired or (two_columns and (len(pairs) > 1 or table.separator == "tab"))
    if table.separator == "dash" and len(runs) * 2 > len(wide):
        _doubt_clue(table, runs[0].cell(second))
    elif is_table and backwards * 2 > len(pairs):
        table.columns = {"words": second, "clues": first}
    elif is_paired or (is_table and forwards * 2 > len(pairs)):
        table.columns = {"words": first, "clues": second}
    elif len(wide) > 1 and (longer * 2 > len(wide) or (forwards and two_columns)):
        _doubt_clue(table, max((clue for word, clue in pairs), key=len))
    elif len(wide) > 1 and (prose := _prose_in(wide, content[2:])):
        _doubt_clue(table, prose)
    elif len(content) == 2 and len(rows) > 1 and (forwards or len(wide) * 2 > max(2, len(rows))):
        table.note(_("both columns were taken as words, but the second may hold clues"), _COLUMN_OPTIONS)


def _by_choice(table: Table) -> None:
    """The user's columns replace those of the rules, and settle their doubts."""
    words, clues = table.reading.word_column, table.reading.clue_column
    if words is None and clues is None:
        return
    width = max((len(row.cells) for row in table.rows), default=0)
    if max(words or 0, clues or 0) > width:
        raise InputError("the list has no column {column}", column=max(words or 0, clues or 0))
    if words == clues != 0 or (words == 0 and clues):
        raise InputError("one column cannot hold both the words and the clues")
    spare = [table.columns.get("words"), *_content_columns(table.body[:SAMPLE]), 0, 1]
    words = next(n + 1 for n in spare if n is not None and n + 1 != clues) if words is None else words
    clues = table.columns.get("clues", -1) + 1 if clues is None else clues
    chosen: dict[ColumnRole, int] = {**table.columns, "clues": clues - 1, "words": words - 1} if words else {}
    table.columns = {role: n for role, n in chosen.items() if role == "words" or n not in (-1, words - 1)}
    table.doubt, table.notes = None, [note for note in table.notes if note.options != _COLUMN_OPTIONS]


def _inside_cells(table: Table) -> None:
    """Decides whether the hyphens or spaces in a single column separate words."""
    rows = table.body[:SAMPLE]
    if (
        table.reading.separator
        or "clues" in table.columns
        or not rows
        or any(items(r.text)[1:] for r in rows)
    ):
        return
    texts = [row.label for row in rows]
    # In "re-enter" and "well-known", the first parts are short or the same.
    starts = {found[1] for text in texts if (found := _HYPHENATED.fullmatch(text)) and len(found[1]) > 2}
    if len(texts) > 1 and all(map(_HYPHENATED.fullmatch, texts)) and len(starts) * 2 > len(texts):
        text = _("every line has a hyphen, so {text} could be a word and its translation, or one word")
        table.doubt = Note(text.format(text=quoted(texts[0])), "--separator hyphen|none")
    sizes = sorted(len(text.partition("(")[0].split()) for text in texts)
    if sizes[len(sizes) // 3] < 3 or any(r.marked or r.text[0] == '"' or "  " in r.text for r in rows):
        return
    are_names = sizes[-1] < 5 and all(text.istitle() for text in texts)
    are_phrases = len(texts) > 1 and sum(bool(_SMALL_WORD.search(text)) for text in texts) * 3 > len(texts)
    if (
        not are_phrases
        and not are_names
        and (sizes[-1] > 4 or (len(texts) == 1 and not _SMALL_WORD.search(texts[0])))
    ):
        table.separator = "space"
    elif not are_phrases:
        text = _("{text} was taken as one phrase").format(text=quoted(texts[0]))
        table.note(text, "--separator space|none")


def _content_columns(rows: Sequence[Row]) -> list[int]:
    """Finds the columns that hold more than numbers and grammar notes."""
    found = {
        column
        for row in rows
        for column, cell in enumerate(row.cells[:MOST_COLUMNS])
        if any(map(str.isalpha, cell)) and not (column and rows[1:] and _GRAMMAR.fullmatch(cell))
    }
    return sorted(found)


def _explains(word: str, clue: str) -> bool:
    parts = clue.split()
    is_name = parts[0].istitle() and parts[-1].istitle() and len(parts) < 5
    return len(parts) > max(2, len(word.split())) and not is_name


def _prose_in(rows: Sequence[Row], columns: Sequence[int]) -> str:
    """Returns a cell of a column that is mostly sentences, if there is one."""
    by_column = ([row.cell(column) for row in rows if row.cell(column).count(" ") > 2] for column in columns)
    return next((cells[0] for cells in by_column if len(cells) * 2 > len(rows)), "")


def _doubt_clue(table: Table, cell: str) -> None:
    table.doubt = Note(
        _("{text} could be a clue, or words to find").format(text=quoted(cell)), _COLUMN_OPTIONS
    )


RULES = (_by_heading, _by_contents, _by_choice, _inside_cells)
