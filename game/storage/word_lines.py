"""Word lists with no header: words on lines or between separators, perhaps numbered, perhaps titled."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.engine.checking import quoted
from game.engine.limits import InputError
from game.engine.puzzle import Entry

_SEPARATORS = ",;\t|"
_CELL = re.compile(r'(?:^|[,;\t|]) *+("(?:[^"]|"")*+"(?= *+(?:[,;\t|]|$))|[^,;\t|]*+)')
_COLUMN_GAP = re.compile(r"(?<=\S) {3,}+(?=\S)")
_MARKER = re.compile(
    r"(?:\d++[.):](?!\d)|\d++ [-–]|\(\d++\)|#\d++\.?|\(?[a-z]\)|(?:[-*] )?\[[ xX]?\]"
    r"|\*(?=[^*]*+$|\s)|[-–—+>•·‣⁃▪▫■□●○◦►➢✓✔☐\ue000-\uf8ff])\s*+"
)
# "7 up" and "E. coli" are entries, so these count as numbering only where most lines have them.
_BARE_MARKER = re.compile(r"(?:\d++-?|[a-zA-Z][.)]|[ivx]++[.)]|o)\s++")
_NEXT_NUMBER = re.compile(r" (?=\d++[.)] )")
_CLUE_MARK = re.compile(r" [-–—=] |: |—")
_RULE = re.compile(r"[-=_*~:+—\s]*+|\"\"|```\w*+")
_CONTROL = re.compile(r"\x1b\[[0-9;]*+m|[\x00-\x08\x0e-\x1b\x7f]")
_HEADING = re.compile(r"words?|word ?list|terms|vocabulary|spellings", re.IGNORECASE)
_TITLE_WORDS = re.compile(r"\b(words|list|spellings?|vocabulary|word ?search|(week|unit|year) \d+)\b", re.I)
_QUOTES = ('""', "“”", "„“", "«»", "''", "‘’")


class _Line(NamedTuple):
    number: int
    text: str
    marked: bool


def tidy(text: str) -> str:
    return " ".join(_CONTROL.sub("", text).split())


def is_rule(text: str) -> bool:
    """Whether text is empty, or only a line drawn across the page, as a Markdown fence is."""
    return _RULE.fullmatch(text) is not None


def without_marker(text: str) -> str:
    """Text without its numbering or bullet."""
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def read_lines(raw_lines: Sequence[str], notes: list[str], titled: bool) -> tuple[str, list[Entry]]:
    """The title, unless the list is titled already, and the entries."""
    lines = _content(raw_lines)
    title = "" if titled else _take_title(lines, notes)
    if len(lines) > 1 and _HEADING.fullmatch(lines[0].text) and not lines[0].marked:
        heading = lines.pop(0)
        notes.append(f"took {quoted(heading.text)} as a heading: if it is a word, move it down the list")
    rows = [(line.number, _entries(line)) for line in lines if not line.text.endswith(":")]
    entries = [entry for _, row in rows for entry in row]
    _check_columns(rows, notes)
    if entries and all(entry.word.count(" ") > 1 for entry in entries):
        raise InputError(
            f"{quoted(entries[0].word)} could be one phrase or several words: "
            'put commas between words, or the header "Word,Clue" above phrases'
        )
    if clued := next((entry for entry in entries if entry.clue), None):
        notes.append(f"took what follows a dash or colon as a clue, as for {quoted(clued.word)}")
    return title, entries


def _content(raw_lines: Sequence[str]) -> list[_Line]:
    """The lines that hold something, without their numbering and a spreadsheet's padding."""
    texts = [(number, line.strip().strip(_SEPARATORS + " ")) for number, line in enumerate(raw_lines, 1)]
    texts = [(number, text) for number, text in texts if not is_rule(text) and text[:4].lower() != "sep="]
    bare = sum(1 for _, text in texts if _BARE_MARKER.match(text)) > max(1, len(texts) // 2)
    lines = []
    for number, text in texts:
        text = _unquoted(text) if text.count('"') == 2 and text.endswith(':"') else text
        marker = _MARKER.match(text) or (_BARE_MARKER.match(text) if bare else None)
        lines.append(_Line(number, text[marker.end() :] if marker else text, marker is not None))
    return [line for line in lines if line.text]


def _take_title(lines: list[_Line], notes: list[str]) -> str:
    """Remove the title from lines and return it, if they have one."""
    if not lines or lines[0].marked:
        return ""
    first, rest = lines[0], lines[1:]
    label, colon, words = first.text.partition(":")
    if colon and (not words or (len(_cells(words)) > 1 and not any(":" in line.text for line in rest))):
        lines[:1] = [first._replace(text=words.strip())] if words else []
        return tidy(label)
    if colon and label.lower() == "title":
        del lines[0]
        return tidy(words)
    if not rest or _HEADING.fullmatch(first.text):
        return ""
    title = _unquoted(tidy(first.text))
    above_items = rest[-1].marked and all(line.marked or line.text.endswith(":") for line in rest)
    above_heading = rest[0].text.istitle() and _HEADING.fullmatch(rest[0].text) and " " in title
    if above_items or above_heading:
        del lines[0]
        return title
    return _guess_title(title, lines, notes)


def _guess_title(title: str, lines: list[_Line], notes: list[str]) -> str:
    """Judge a first line that nothing marks as a title by its looks, and say which way it was taken."""
    # A title may have a line for the class or the date under it.
    has_subtitle = (
        len(lines) > 2 and " " in lines[1].text and lines[1].text[0].isupper() and _gap_after(1, lines)
    )
    height = 2 if has_subtitle else 1
    first, rest = lines[0], lines[height:]
    several, several_below = (len(_cells(line.text)) > 1 for line in (first, rest[0]))
    gap = _gap_after(height - 1, lines)
    apart = not several and (gap or several_below)
    capital = title[:1].isupper()
    only_capital = capital and all(line.text[0].islower() for line in rest)
    reads_as_title = " " in title and _TITLE_WORDS.search(title) and (gap or not (several and several_below))
    if reads_as_title or (apart and (only_capital or (capital and " " in title))):
        taken = " and ".join(quoted(line.text) for line in lines[:height])
        notes.append(f'took {taken} as the title: if that is wrong, add a first line "# Title"')
        del lines[:height]
        return title
    if (apart and capital) or (only_capital and not several):
        notes.append(f'took {quoted(title)} as a word: if it is the title, put "# " before it')
    return ""


def _gap_after(index: int, lines: Sequence[_Line]) -> bool:
    """Whether a blank line follows this one, in a list that is not simply double-spaced."""
    steps = [below.number - above.number for above, below in pairwise(lines[index : index + 3])]
    return steps[0] > 1 and steps[1:] in ([], [1])


def _entries(line: _Line) -> list[Entry]:
    if line.text.isalpha():
        return [Entry(line.text)]
    parts = _CLUE_MARK.split(line.text, maxsplit=1)
    if len(parts) == 2 and len(word := _cells(parts[0])) == 1 and parts[0].count('"') % 2 == 0:
        items = _cells(parts[1])
        if _HEADING.fullmatch(word[0]) and len(items) > 1:
            return [Entry(item) for item in items]
        if _CLUE_MARK.search(parts[1]) or (len(items) > 1 and not any(" " in item for item in items)):
            raise InputError(
                f"line {line.number} could be a word with its clue or several words: "
                'put one word on each line, or use columns headed "Word,Clue"'
            )
        return [Entry(word[0], _unquoted(tidy(parts[1])))]
    cells = _cells(_NEXT_NUMBER.sub("\t", line.text) if line.marked else line.text)
    if len(cells) > 1 and cells[0].isdigit():
        del cells[0]
    return [Entry(cell) for cell in cells]


def _cells(text: str) -> list[str]:
    cells = (without_marker(_unquoted(tidy(cell))) for cell in _CELL.findall(_COLUMN_GAP.sub("\t", text)))
    return [cell for cell in cells if not is_rule(cell)]


def _unquoted(text: str) -> str:
    """Text without the quotation marks or Markdown emphasis around it."""
    if text.startswith("*") and text.endswith("*"):
        return text.strip("* ")
    quotes = len(text) > 1 and text[0] + text[-1] in _QUOTES
    return text[1:-1].replace('""', '"').strip() if quotes else text


def _check_columns(rows: Sequence[tuple[int, list[Entry]]], notes: list[str]) -> None:
    """Rows of two cells may be words with their clues, which must not end up on the board."""
    wide = [(number, row) for number, row in rows if len(row) > 1]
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
        notes.append('took both columns as words: if the second holds clues, head them "Word" and "Clue"')
