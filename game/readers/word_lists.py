"""Word lists as people really save them. Doubt gets a refusal or a note, never a silent guess."""

import re

from game.engine.limits import InputError, check_length, quoted
from game.readers.notes import Note, WordList
from game.readers.text_files import check_size
from game.readers.word_cells import tidy
from game.readers.word_lines import read_lines
from game.readers.word_tables import find_header, read_table

_OTHER_FORMATS = {
    r"\{\\rtf": "rich text (RTF)",
    r"<[!?a-zA-Z]": "a web page or XML",
    r'\{\s*"|\[\s*["{\[]': "JSON",
}
_COMMENT = re.compile(r"""\s*"?#+(?:\s|$|(?=[^\W\d]))""")
# Where a pupil writes on a worksheet: "Name: ____ Date: ____".
_BLANKS = re.compile(r"\s*+(?:name|date|class)(?::\s*+date:|[:\s]*+(?:___|\.{4}))", re.IGNORECASE)


def parse_word_list(text: str) -> WordList:
    """The entries of a list or a table, as typed. Whether a board can hold them is the engine's to say."""
    check_size(len(text), "the list")
    text = text.replace("\ufeff", "")
    for pattern, name in _OTHER_FORMATS.items():
        if re.match(pattern, text.lstrip()):
            raise InputError(f"this is {name}, not a word list: save it as plain text or CSV")
    lines = text.splitlines()
    notes: list[Note] = []
    header = find_header(lines, notes)
    marked_title = _take_comments(lines, header.line if header else len(lines))
    if header:
        title, entries = read_table(lines, header, notes)
    else:
        title, entries = read_lines(lines, notes, titled=bool(marked_title))
    if not entries:
        raise InputError("the list has no words")
    title = marked_title or title
    check_length(title, "the title")
    for entry in entries:
        if entry.clue:
            check_length(entry.clue, f"the clue for {quoted(entry.word)}")
    return WordList(title, tuple(entries), tuple(notes))


def _take_comments(lines: list[str], end: int) -> str:
    """Blank the comments and pupils' blanks before end. A "#" line that opens the list is its title."""
    title = ""
    opening = True
    for index, line in enumerate(lines[:end]):
        if "#" in line and (mark := _COMMENT.match(line)):
            lines[index] = ""
            if opening and not title:
                # A spreadsheet pads the row with separators, and may quote it.
                title = tidy(line[mark.end() :].rstrip(",;\t").removesuffix('"' if '"' in mark[0] else ""))
        elif _BLANKS.match(line):
            lines[index] = ""
        elif line.strip():
            opening = False
    return title
