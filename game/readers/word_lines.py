"""Word lists with no header: words on lines or between separators, perhaps numbered, perhaps titled."""

import re
from collections.abc import Sequence

from game.engine.limits import InputError, quoted
from game.engine.puzzle import Entry
from game.readers.notes import Note
from game.readers.word_cells import Line, cells_of, content_lines, tidy, unquoted
from game.readers.word_titles import HEADING, take_headings, take_section_headings, take_title

_NEXT_NUMBER = re.compile(r" (?=\d++[.)] )")
_CLUE_MARK = re.compile(r" [-–—=] |: |—")
_AND = re.compile(r"(?:^| )(?:and|&) ")
_LONGEST_NAME = 4


def read_lines(raw_lines: Sequence[str], notes: list[Note], titled: bool) -> tuple[str, list[Entry]]:
    """The title, unless the list is titled already, and the entries."""
    lines = content_lines(raw_lines, notes)
    title = "" if titled else take_title(lines, notes)
    take_headings(lines, notes)
    take_section_headings(lines, notes)
    rows = [(line, _entries(line)) for line in lines if not line.text.endswith(":")]
    _check_columns(rows, notes)
    entries = [entry for line, row in rows for entry in _without_and(line, row, notes)]
    _check_phrases([entry.word for entry in entries], notes)
    if clued := next((entry for entry in entries if entry.clue), None):
        notes.append(Note(f"took what follows a dash or colon as a clue, as for {quoted(clued.word)}"))
    return title, entries


def _entries(line: Line) -> list[Entry]:
    if line.text.isalpha():
        return [Entry(line.text)]
    parts = _CLUE_MARK.split(line.text, maxsplit=1)
    if len(parts) == 2 and len(word := cells_of(parts[0])) == 1 and parts[0].count('"') % 2 == 0:
        items = cells_of(parts[1])
        if HEADING.fullmatch(word[0]) and len(items) > 1:
            return [Entry(item) for item in items]
        if _CLUE_MARK.search(parts[1]) or (len(items) > 1 and not any(" " in item for item in items)):
            raise InputError(
                f"line {line.number} could be a word with its clue or several words: "
                'put one word on each line, or use columns headed "Word,Clue"'
            )
        return [Entry(word[0], unquoted(tidy(parts[1])))]
    cells = cells_of(_NEXT_NUMBER.sub("\t", line.text) if line.marked else line.text)
    if len(cells) > 1 and cells[0].isdigit():
        del cells[0]
    return [Entry(cell) for cell in cells]


def _without_and(line: Line, row: list[Entry], notes: list[Note]) -> list[Entry]:
    """A row that is written as a sentence ends in "and", its last word, and perhaps a full stop."""
    if len(row) < 2 or ", " not in line.text or not line.text.endswith(last := row[-1].word):
        return row
    words = _AND.split(last.removesuffix(".") if last.count(".") == 1 else last, maxsplit=1)
    if len(words) > 1 and words[0]:
        reading = f"took {quoted(last)} as two words"
        notes.append(Note(reading, "it is one phrase", "put it in quotation marks", "type it in"))
    return [*row[:-1], *map(Entry, filter(None, words))]


def _check_phrases(words: Sequence[str], notes: list[Note]) -> None:
    """A list of nothing but long phrases is more likely to be words between spaces, unless they are names."""
    if not words or any(word.count(" ") < 2 for word in words):
        return
    for word in words:
        parts = word.split()
        if len(parts) > _LONGEST_NAME or not (parts[0].istitle() and parts[-1].istitle()):
            raise InputError(
                f"{quoted(word)} could be one phrase or several words: "
                'put commas between words, or the header "Word,Clue" above phrases'
            )
    notes.append(Note(f"took {quoted(words[0])} as one phrase", "it is several words", "put commas in"))


def _check_columns(rows: Sequence[tuple[Line, list[Entry]]], notes: list[Note]) -> None:
    """Rows of two cells may be words with their clues, which must not end up on the board."""
    wide = [(line.number, row) for line, row in rows if len(row) > 1]
    if len(wide) < 2 or len(wide) * 2 <= len(rows):
        return
    phrases = [
        (number, row[1].word) for number, row in wide if row[1].word.count(" ") > row[0].word.count(" ")
    ]
    pairs = all(len(row) == 2 for _, row in wide)
    sentences = [(number, text) for number, text in phrases if text.count(" ") > 1]
    if len(phrases) * 2 > len(wide) or (sentences and (pairs or len(sentences) * 2 >= len(wide))):
        number, text = (sentences or phrases)[0]
        raise InputError(
            f"{quoted(text)} on line {number} could be a clue or a word: "
            'head the columns "Word" and "Clue", or put one word on each line'
        )
    if pairs:
        remedy = 'head them "Word" and "Clue"'
        notes.append(Note("took both columns as words", "the second holds clues", remedy))
