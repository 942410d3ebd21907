"""The pieces of a typed list: its lines without their numbering, and the cells on each."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.engine.limits import quoted
from game.readers.notes import Note

SEPARATORS = "\t;,|"

_CELL = re.compile(r'(?:^|[,;\t|]) *+("(?:[^"]|"")*+"(?= *+(?:[,;\t|]|$))|[^,;\t|]*+)')
_QUOTED_CELL = re.compile(r'(?<![^,;\t|\n])"(?:[^"]|"")*+"(?![^,;\t|\n])')
_COLUMN_GAP = re.compile(r"(?<=\S) {3,}+(?=\S)")
_DOUBLE_SPACE = re.compile(r"(?<=[^\W\d_])  (?=[^\W\d_])")
_MARKER = re.compile(
    r"(?:\d++[.):](?!\d)|\d++ [-–]|\(\d++\)|#\d++\.?|\(?[a-zA-Z]\)|(?:[-*] )?\[[ xX]?\]"
    r"|\*(?=[^*]*+$|\s)|o\t|[-–—+>•·‣⁃▪▫■□●○◦►➢✓✔☐\ue000-\uf8ff])\s*+"
)
# "7 up" and "E. coli" are entries, so these count as numbering only where most lines have them.
_BARE_MARKER = re.compile(r"(?:\d++-?|o)\s++")
_LETTER_MARKER = re.compile(r"([ivx]++|[a-z])[.)]\s++", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~:+—\s]*+|\"\"|```\w*+")
_CONTROL = re.compile(r"\x1b\[[0-9;]*+m|[\x00-\x08\x0e-\x1b\x7f]")
_QUOTES = ('""', "“”", "„“", "«»", "''", "‘’")


class Line(NamedTuple):
    number: int
    text: str
    # Whether it had a number or a bullet.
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


def unquoted(text: str) -> str:
    """Text without the quotation marks or Markdown emphasis around it."""
    if text.startswith("*") and text.endswith("*"):
        return text.strip("* ")
    quotes = len(text) > 1 and text[0] + text[-1] in _QUOTES
    return text[1:-1].replace('""', '"').strip() if quotes else text


def cells_of(text: str) -> list[str]:
    cells = (without_marker(unquoted(tidy(cell))) for cell in _CELL.findall(_COLUMN_GAP.sub("\t", text)))
    return [cell for cell in cells if not is_rule(cell)]


def content_lines(raw_lines: Sequence[str], notes: list[Note]) -> list[Line]:
    """The lines that hold something, without their numbering and a spreadsheet's padding."""
    numbered = enumerate(_with_cells_whole(raw_lines, notes), 1)
    texts = [(number, line.strip().strip(SEPARATORS + " ")) for number, line in numbered]
    texts = [(number, text) for number, text in texts if not is_rule(text) and text[:4].lower() != "sep="]
    numbering = _numbering([text for _, text in texts], notes)
    lines = []
    for number, text in texts:
        text = unquoted(text) if text.count('"') == 2 and text.endswith(':"') else text
        marker = _MARKER.match(text) or numbering.match(text)
        lines.append(Line(number, text[marker.end() :] if marker else text, marker is not None))
    return _with_gaps_as_tabs([line for line in lines if line.text], notes)


def _with_cells_whole(lines: Sequence[str], notes: list[Note]) -> list[str]:
    """A spreadsheet quotes a cell that has a line break. One cell by itself holds the whole list."""
    text = "\n".join(lines)
    if "\n" in text.strip() and _QUOTED_CELL.fullmatch(text.strip()):
        return unquoted(text.strip()).split("\n")
    if broken := next((cell[0] for cell in _QUOTED_CELL.finditer(text) if "\n" in cell[0]), None):
        reading = f"took the quoted lines {quoted(unquoted(tidy(broken)))} as one entry"
        notes.append(Note(reading, "they are several", "remove the quotation marks"))
    return _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")


def _numbering(texts: Sequence[str], notes: list[Note]) -> re.Pattern[str]:
    """What numbers this list. Letters do so only in sequence: otherwise they are initials."""
    most = max(1, len(texts) // 2)
    if sum(1 for text in texts if _BARE_MARKER.match(text)) > most:
        return _BARE_MARKER
    markers = list(filter(None, map(_LETTER_MARKER.match, texts)))
    initials = any(
        _LETTER_MARKER.match(marker.string, marker.end()) for marker in markers if marker[1].isupper()
    )
    if len(markers) <= most or initials or not _in_sequence([marker[1].lower() for marker in markers]):
        return _MARKER
    if markers[0][1] == "A":
        reading = f"took the letter that starts {quoted(markers[0].string)} as numbering"
        notes.append(Note(reading, "it is an initial", "put the list in another order"))
    return _LETTER_MARKER


def _in_sequence(labels: Sequence[str]) -> bool:
    if labels[:2] == ["i", "ii"]:
        return True
    # Each section of a list may start again.
    follows = (after in ("a", chr(ord(before[0]) + 1)) for before, after in pairwise(labels))
    return labels[:2] == ["a", "b"] and all(follows)


def _with_gaps_as_tabs(lines: list[Line], notes: list[Note]) -> list[Line]:
    """Two spaces are a slip if they happen once, and otherwise what separates the words."""
    gaps = [line for line in lines if "  " in line.text for _ in _DOUBLE_SPACE.finditer(line.text)]
    if len(gaps) > 1:
        reading = f"split line {gaps[0].number} and any like it at double spaces"
        notes.append(Note(reading, "they are inside a phrase", "use single spaces"))
        return [line._replace(text=_DOUBLE_SPACE.sub("\t", line.text)) for line in lines]
    if gaps:
        reading = f"took the double space on line {gaps[0].number} as part of a phrase"
        notes.append(Note(reading, "it separates words", "put a comma there"))
    return lines
