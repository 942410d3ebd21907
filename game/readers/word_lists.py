"""Reads a word list: lays its text out as a table with roles, then collects the entries."""

import re
from collections.abc import Iterator

from game.engine.limits import InputError, check_length, quoted
from game.engine.puzzle import Entry
from game.readers import column_roles, row_roles
from game.readers.headings import meaning_of
from game.readers.notes import Reading, Unclear, WordList
from game.readers.rows import DELIMITERS, Row, items, split_clue, split_rows, tidy, unquoted, without_marker
from game.readers.table import Table
from game.text.translation import _

_OTHER_FORMATS = {r"\{\\rtf": "RTF", r"<[!?a-zA-Z]": "HTML/XML", r'\{\s*"|\[\s*["{\[]': "JSON", "%PDF": "PDF"}
_LABELLED_RUN = re.compile(r'^([^\n\r:,;\t"#]{1,80}+): (?=[^\n\r:]*[,;])', re.MULTILINE)
_DOUBLE_SPACE = re.compile(r"(?<=[^\W\d_])  (?=[^\W\d_])")
_BARE_GENDER = re.compile(r" (n?\.?[mf]\.?)$")
_AND = re.compile(r"(?:^| )(?:and|&) ")
_YES = ("yes", "y", "true", "x", "1", "secret", "sí", "si", "oui", "ja", "sim", "да")
_NO = ("", "no", "n", "false", "0", "non", "nein", "não", "нет")


def parse_word_list(text: str, reading: Reading) -> WordList:
    """Returns the entries as typed. Whether a board can hold them is for the engine to say."""
    table = lay_out(text, reading)
    if table.doubt:
        raise Unclear("{doubt}", doubt=table.doubt)
    return word_list_of(table)


def lay_out(text: str, reading: Reading) -> Table:
    for pattern, name in _OTHER_FORMATS.items():
        if re.match(rf"[\s\ufeff]*+(?:{pattern})", text):
            raise InputError("this is {format}, not a word list: copy its words and paste them", format=name)
    if not reading.separator:
        text = _with_labels_apart(text)
    table = Table(reading, *split_rows(text, reading.separator))
    for rule in (*row_roles.RULES, *column_roles.RULES):
        rule(table)
    return table


def word_list_of(table: Table) -> WordList:
    rows = table.body
    if table.columns:
        entries = [entry for row in rows for entry in _from_columns(table, row)]
    else:
        # Two spaces are a slip if they happen once, and otherwise what separates the words.
        spaced = sum(len(_DOUBLE_SPACE.findall(row.text)) for row in rows if "  " in row.text) > 1
        entries = [entry for row in rows for entry in _from_every_cell(table, row, spaced)]
    if not entries:
        raise InputError("the list has no words")
    if sum(1 for entry in entries if " " in entry.word and _BARE_GENDER.search(entry.word)) * 2 > len(
        entries
    ):
        entries = [Entry(_BARE_GENDER.sub(r" (\1)", e.word), e.clue, e.secret) for e in entries]
    title = row_roles.title_of(table)
    for text in (title, *(entry.clue for entry in entries if entry.clue)):
        check_length(text)
    return WordList(title, tuple(entries), tuple(dict.fromkeys(table.notes))[:3])


def _with_labels_apart(text: str) -> str:
    """Puts the label of "Pets: cat, dog" on its own line, unless it could be a word with its clue."""
    is_lone = text.count(": ") == 1

    def apart(found: re.Match[str]) -> str:
        is_label = (is_lone and not text[: found.start()].strip()) or meaning_of(found[1]) == "word"
        return f"{found[1]}:\n" if is_label else found[0]

    return _LABELLED_RUN.sub(apart, text) if ": " in text else text


def _from_columns(table: Table, row: Row) -> Iterator[Entry]:
    columns, heading, mark = (
        table.columns,
        table.first("heading") if row.cells[1:] else None,
        DELIMITERS.get(table.separator),
    )
    word, clue, secret = (
        row.cell(columns[role]) if role in columns else "" for role in ("words", "clues", "secret")
    )
    if mark and row.text.count('"') % 2 and re.search(rf'(?:^|\{mark} *)"[^"]*$', row.text):
        raise InputError("line {line} opens a quotation mark that is never closed", line=row.number)
    last = max(n for n, cell in enumerate(heading.cells) if cell) if heading else max(columns.values())
    if mark in (",", ";") and any(row.cells[last + 1 :]) and table.reading.word_column is None:
        # Someone typed a clue that holds the separator, and no quotation marks.
        if columns.get("clues") == last:
            clue = f"{mark} ".join(filter(None, row.cells[last:]))
        elif heading:
            raise InputError("line {line} has more columns than the heading", line=row.number)
    if secret.lower() not in _YES + _NO:
        raise InputError(
            "line {line} has {text} for a secret: write yes or no", line=row.number, text=quoted(secret)
        )
    if clue and not word:
        raise InputError("line {line} has a clue but no word", line=row.number)
    if row.text.startswith('"') or f'"{word}"' in row.text or table.reading.separator:
        words = [word]
    else:
        words = [without_marker(word)] if clue or heading else items(word)
    return (Entry(word, clue, secret.lower() in _YES) for word in words if word)


def _from_every_cell(table: Table, row: Row, spaced: bool) -> list[Entry]:
    if row.text.isalpha():
        return [Entry(row.text)]
    if table.separator == "space":
        return [Entry(word) for word in row.label.split()]
    if table.reading.separator or table.reading.word_column == 0:
        return [
            Entry(word)
            for cell in row.filled
            for word in ([cell] if table.reading.separator else items(cell))
        ]
    word, *clue = split_clue(row.text)
    if clue and len(items(word)) == 1:
        return [Entry(items(word)[0], unquoted(tidy(clue[0])))]
    words = items(_DOUBLE_SPACE.sub("\t", row.text) if spaced else row.text)
    if words[1:] and ", " in row.text and row.text.endswith(last := words[-1]):
        # A row that is written as a sentence ends in "and", its last word, and perhaps a full stop.
        words[-1:] = ending = _AND.split(last.removesuffix(".") if last.count(".") == 1 else last, maxsplit=1)
        if ending[1:] and ending[0]:
            table.note(_("{text} was taken as two words").format(text=quoted(last)), "--separator comma")
    if "\n" in row.text:
        table.note(_("the lines of the cell {text} were taken as one entry").format(text=quoted(row.label)))
    return [Entry(word) for word in words if word]
