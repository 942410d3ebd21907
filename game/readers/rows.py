"""Splits a list's text into rows of cells, without numbering, bullets or padding."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from game.engine.limits import InputError
from game.readers.headings import names_words
from game.readers.notes import Separator

type RowRole = Literal["words", "title", "heading", "left out"]

SAMPLE = 200  # The rules judge a list by this many rows.
DELIMITERS: dict[Separator, str] = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}
_CLUE_MARK = re.compile(r" [-–]{1,2}>? (?=\S)|: (?=\S)| ?[=—→]>? ?(?=\S)")

_MOST_LINES = 1_000_000
_PADDING = "\t;,| "
_LOOSE_CLUE_MARK = re.compile(r"(?<=\w)(?: [-–]|[-–] |:|-(?=\w++ \w++ \w))(?=\S)")
_SPLITTERS: dict[Separator, re.Pattern[str]] = {
    "slash": re.compile("/"),
    "hyphen": re.compile("[-–]"),
    "space": re.compile(r"\s+"),
}
_QUOTED = r'(?<![^,;\t|\n])"(?:[^"]|"")*+"(?![^,;\t|\n])'
_RECORD = re.compile(rf'^(?:[^"\n]++|{_QUOTED}|")*+', re.MULTILINE)
_ENCLOSED = re.compile(r'"[^"]*+"|\([^()]*+\)')
_ITEM = re.compile(r' *+("(?:[^"]|"")*+"(?= *+(?:[,;\t|]|$))|(?:\([^()]*+\)|[^,;\t|])++)')
_ITEM_GAP = re.compile(r"(?<=\S)(?: {3,}+| ?[•·，、] ?| [-–—\\*+~] | / ?|/ | (?=\d++[.)] ))(?=\S)")
_MARKER = re.compile(
    r"(?:\d++(?:[.):](?!\d)| [-–]|$)|\(\d++\)|#\d++\.?|\(?[a-zA-Z]\)|(?:[-*] )?\[[ xX]?\]"
    r"|\*(?=[^*]*+$|\s)|o\t|[-–—+>•·‣⁃▪▫■□●○◦►➢✓✔☐\ue000-\uf8ff])\s*+"
)
# "7 up" and "E. coli" are entries, so these count as numbering only where most lines have them.
_BARE_MARKER = re.compile(r"(?:\d++-?|o)\s++")
_LETTER_MARKER = re.compile(r"([ivx]++|[a-z])[.)]\s++(?![A-Z]\. )", re.IGNORECASE)
_RULE = re.compile(r'[-=_*~:+—\s,;|]*+|(?:""[,;\t]?)++|```\w*+')
_CONTROL = re.compile(r"\x1b\[[0-9;]*+m|[\x00-\x08\x0e-\x1b\x7f\ufeff]")
_QUOTES = ('""', "“”", "„“", "«»", "''", "‘’")
# Excel's "sep=;", and the lines that start an export from Anki.
_SETTING = re.compile(r"(?i)(sep)=(.?)|#(separator|html|tags|columns|deck|notetype|[a-z]+ column):(.*)")
_MARKUP = re.compile(r"</?(?:b|i|u|span|font)\b[^<>]*+>|\[sound:[^][]*+\]")


class Row(Struct, gc=False):
    number: int
    text: str
    cells: tuple[str, ...]
    marked: bool = False  # by a number or a bullet
    role: RowRole = "words"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def label(self) -> str:
        """The whole row as a title or heading."""
        return unquoted(tidy(self.text))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def split_rows(text: str, separator: Separator | None) -> tuple[list[Row], Separator, bool]:
    """Returns the rows, the separator of their cells, and whether the file says that they are flash cards."""
    lines = dict(_lines(text))
    matches = {number: found for number in [*lines][:10] if (found := _SETTING.match(lines[number]))}
    settings = {(found[1] or found[3]).lower(): found[2] or found[4] or "" for found in matches.values()}
    lines = {number: line for number, line in lines.items() if number not in matches}
    if settings.get("html") == "true":
        lines = {n: html.unescape(re.sub("<[^<>]*+>", " ", _MARKUP.sub("", t))) for n, t in lines.items()}
    sample = [line.strip(_PADDING) for line in [*lines.values()][:SAMPLE]]
    numbering = _numbering(sample)
    declared = settings.get("sep") or settings.get("separator", "").lower()
    separator = separator or next(
        (name for name, mark in DELIMITERS.items() if declared in (name, mark)), None
    )
    separator = separator or _likeliest_separator([without_marker(line, numbering) for line in sample])
    rows = [_row(number, line, separator, numbering) for number, line in lines.items()]
    if about_cards := {value.strip() for name, value in settings.items() if name.endswith(" column")}:
        for row in rows:
            row.cells = tuple("" if str(n) in about_cards else cell for n, cell in enumerate(row.cells, 1))
    return [row for row in rows if row.text], separator, "separator" in settings


def items(text: str) -> list[str]:
    """Splits a run of words at every mark that people put between them."""
    if text.isalpha():
        return [text]
    if not text.startswith('"'):
        text = _ITEM_GAP.sub("\t", text.replace("/", "\t") if text.count("/") > 1 else text)
    found = (without_marker(unquoted(tidy(item))) for item in _ITEM.findall(text))
    return [item for item in found if not _RULE.fullmatch(item)]


def split_clue(text: str, loosely: bool = False) -> list[str]:
    """Splits "word - meaning" in two. "cat - dog - hen" is a run of words, and stays whole."""
    masked = _ENCLOSED.sub(lambda found: "_" * len(found[0]), text)
    mark = _CLUE_MARK.search(masked) or (_LOOSE_CLUE_MARK.search(masked) if loosely else None)
    parts = masked.split(mark[0]) if mark else []
    if not mark or (len(parts) > 2 and all(part.count(" ") < 2 for part in parts)):
        return [text]
    return [text[: mark.start()], text[mark.end() :]]


def tidy(text: str) -> str:
    return " ".join(text.split())


def unquoted(text: str) -> str:
    """Removes the quotation marks or Markdown emphasis around text."""
    if text.startswith("*") and text.endswith("*"):
        return text.strip("* ")
    return text[1:-1].replace('""', '"').strip() if text[:1] + text[1:][-1:] in _QUOTES else text


def without_marker(text: str, numbering: re.Pattern[str] = _MARKER) -> str:
    marker = _MARKER.match(text) or numbering.match(text)
    return text[marker.end() :] if marker else text


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Gives the lines that hold something, with their numbers. A quoted cell may span several."""
    lines = _CONTROL.sub("", text).replace("\xa0", " ").splitlines()
    if len(lines) > _MOST_LINES:
        raise InputError("it has more than the limit of {limit:,} lines", limit=_MOST_LINES)
    if '"' in text:
        text = "\n".join(lines)
        is_one_cell = "\n" in text.strip() and re.fullmatch(_QUOTED, text.strip())
        lines = unquoted(text.strip()).split("\n") if is_one_cell else _RECORD.findall(text)
    number = 1
    for line in lines:
        if line.isalpha() or not _RULE.fullmatch(line):
            yield number, line
        number += line.count("\n") + 1


def _numbering(lines: Sequence[str]) -> re.Pattern[str]:
    """Finds what numbers the list. Letters do so only in sequence: otherwise they are initials."""
    most = max(1, len(lines) // 2)
    if sum(1 for line in lines if _BARE_MARKER.match(line)) > most:
        return _BARE_MARKER
    labels = [found[1].lower() for line in lines if (found := _LETTER_MARKER.match(line))]
    follows = all(after in ("a", chr(ord(before[0]) + 1)) for before, after in pairwise(labels))
    in_sequence = labels[:2] == ["i", "ii"] or (labels[:2] == ["a", "b"] and follows)
    return _LETTER_MARKER if in_sequence and len(labels) > most else _MARKER


def _likeliest_separator(lines: Sequence[str]) -> Separator:
    """Chooses the separator of a heading such as "Word;Clue", or else the one on most lines."""
    for line in lines:
        for name, mark in DELIMITERS.items():
            cells = line.split(mark)
            if len(cells) > 1 and any(map(names_words, cells)) and sum(mark in other for other in lines) > 1:
                return name
    masked = [_ENCLOSED.sub("_", line) for line in lines]
    marks: dict[Separator, str] = DELIMITERS | {"slash": " / "}
    places = {name: [line.index(mark) for line in masked if mark in line] for name, mark in marks.items()}
    loosely = sum(len(split_clue(line, True)) > 1 for line in masked) * 2 > len(lines) > 1
    places["dash"] = [len(parts[0]) for line in masked if len(parts := split_clue(line, loosely)) > 1]
    # Prose has commas, but never tabs. Of two marks on every line, the first separates the word.
    best = max(
        places, key=lambda name: (len(places[name]) * (2.5 if name == "tab" else 1), -sum(places[name]))
    )
    return best if places[best] else next((n for n, m in DELIMITERS.items() if m in "".join(lines)), "comma")


def _row(number: int, line: str, separator: Separator, numbering: re.Pattern[str]) -> Row:
    if line.isalpha():
        return Row(number, line, (line,))
    whole = line.strip().strip(_PADDING)
    text = without_marker(whole, numbering)
    if mark := DELIMITERS.get(separator):
        # The comma stays in "eaux (f, pl)", and in the clue of "otter,swims, and dives".
        kept = r",(?= |[^()]{0,40}\))" if re.match(r"[^,]*+,\w", line) else r",(?=[^()]{0,40}\))"
        guarded = re.sub(kept, "\0", line) if '"' not in line else line.replace("\n", " ")
        try:
            cells = next(csv.reader([guarded], delimiter=mark, skipinitialspace=True))
            cells = [cell.replace("\0", ",") for cell in cells]
        except csv.Error:
            raise InputError("line {line} has a cell that is too long", line=number) from None
    elif separator in _SPLITTERS:
        cells = _SPLITTERS[separator].split(text, maxsplit=int(separator == "hyphen"))
    else:
        cells = split_clue(text, loosely=True) if separator == "dash" else [text]
    cells = [tidy(cell) if mark and '"' in line else unquoted(tidy(cell)) for cell in cells]
    first = next((column for column, cell in enumerate(cells) if cell), 0)
    if mark and not whole.startswith('"'):
        cells[first] = "" if cells[first] == "o" else unquoted(without_marker(cells[first], numbering))
    return Row(number, text, tuple(cells), text != whole or whole.partition(mark or " ")[0].isdigit())
