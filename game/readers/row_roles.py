"""The rules that tell a list's title, headings and remarks from its words. `RULES` gives their order."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.engine.limits import quoted
from game.readers.headings import meaning_of
from game.readers.rows import SAMPLE, Row, items
from game.readers.table import Table
from game.text.translation import _

_COMMENT = re.compile(r'"?(?:#++(?: |$|(?=[^\W\d]))|(?:title|título|titre|titel): )', re.IGNORECASE)
_PUPILS_BLANK = re.compile(r"(?:name|date|class):\s*+date:|\w++[:\s]*+(?:___|\.{4})", re.IGNORECASE)
_TITLE_WORDS = re.compile(
    r"(?i)\b(words|list[ae]?|spellings?|vocabula\w+|word ?search|palabras|mots|wörter|palavras|слова"
    r"|(week|unit|year|grade|lesson|semana|unidad|semaine|leçon|woche|урок) \d+)\b"
)
_SENTENCE = re.compile(r"[A-ZÀ-ÞА-Я¡¿][^\s,;]*+(?: [^\s,;]++){3}.*[.!?]")


def _named_heading(table: Table) -> None:
    """Finds a row that names its columns, such as "Word,Clue". Whatever is above it is not words."""
    rows = [row for row in table.rows[:SAMPLE] if not row.label.startswith("# ") or row.text[-1] == '"']
    if table.reading.heading is None:
        heading = next((row for at, row in enumerate(rows[:40]) if _is_heading(table, rows, at)), None)
    else:
        below_title = rows[bool(table.reading.title_row) :]
        wide = [row for row in below_title if len(row.filled) > 1]
        heading = next(iter(wide or below_title), None) if table.reading.heading else None
    if heading:
        above = table.rows[: table.rows.index(heading)]
        for row in above + [row for row in table.rows if row.cells == heading.cells]:
            row.role = "left out"
        heading.role = "heading"
        if titles := [row for row in above if not _PUPILS_BLANK.match(row.text)]:
            _set_title(table, titles[0])
        wordlike = (r for r in above if r.text.islower() or (r.filled[1:] and "".join(r.cells).isalpha()))
        if table.reading.heading is None and (
            lost := next(wordlike, heading if heading.text.islower() and not heading.filled[1:] else None)
        ):
            table.note(_("{text} was not taken as words").format(text=quoted(lost.label)), "--no-heading")


def _is_heading(table: Table, rows: Sequence[Row], at: int) -> bool:
    row, above, below = rows[at], rows[:at], rows[at + 1 :]
    meanings = [meaning_of(cell) for cell in row.filled[:50]]
    if row.marked or not {"word", "clue"} & {*meanings} or (len(meanings) > 2 and not below):
        return False
    if len(meanings) == 1:
        is_title_block = at < 6 and not row.text.islower() and all(" " in other.text for other in above)
        return meanings == ["word"] and bool(below) and (not above or is_title_block) and row.text[-1] != ":"
    names_both = "clue" in meanings and bool({"word", "maybe word"} & {*meanings})
    if not names_both and any(len(other.filled) >= len(meanings) for other in above):
        return False
    if (names_both and all(meanings)) or row.filled[:2] == ["Word", "Clue"] or _stands_out(row, below):
        return True
    table.note(_("line {line} was taken as words, but may be a heading").format(line=row.number), "--heading")
    return False


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether only this row has capitals, or some column below it is blank or holds numbers or phrases."""
    capitals = not any(cell[0].islower() for cell in row.filled)
    for column, name in enumerate(row.cells[:50]):
        # Any list may hold "polar bear", but under "clue" even two words are telling.
        spaces = 1 if meaning_of(name) == "clue" else 2
        cells = [other.cell(column) for other in below]
        unlike = [
            c.count(" ") >= spaces or c[0].isdigit() or (capitals and c[0].islower()) for c in cells if c
        ]
        if name and (sum(unlike) * 2 > len(unlike) or (capitals and not column and not unlike)):
            return True
    return capitals and meaning_of(row.filled[0]) == "word" and not any(other.filled[1:] for other in below)


def _remarks(table: Table) -> None:
    """Leaves out "#" lines, pupils' blanks and lines that end in a colon. The first may be the title."""
    has_heading, is_opening = table.first("heading"), True
    labels = [row for row in table.rows[:SAMPLE] if row.label.endswith(":")]
    for row in table.body:
        if row.text.isalpha() or (has_heading and (row.filled[1:] or row.text.startswith('"'))):
            is_opening = False
        elif _COMMENT.match(row.text) or row.label.endswith(":"):
            row.role = "left out"
            # "Mammals:" above words heads a section if "Birds:" follows them.
            is_section = row in labels and labels[1:] and labels[1] is not table.first("words")
            if is_opening and not is_section and not has_heading:
                _set_title(table, row)
        elif _PUPILS_BLANK.match(row.text):
            row.role = "left out"
        else:
            is_opening = False


def _unmarked_title(table: Table) -> None:
    """Judges the first row by where it stands and how it looks."""
    rows = table.body[:SAMPLE]
    if len(rows) < 2 or table.first("title") or table.first("heading") or table.reading.title_row is False:
        return
    first, second, title = rows[0], rows[1], rows[0].label
    above_items = (
        rows[-1].marked
        and not first.marked
        and all(row.marked or _SENTENCE.match(row.text) for row in rows[1:])
    )
    after = table.rows[table.rows.index(first) + 1]
    above_sections = title[:1].isupper() and after.label.endswith(":") and not first.filled[1:]
    if above_items or above_sections:
        first.role = "title"
        return
    # A title may have lines for the class and the date under it.
    height = next((n for n in (3, 2) if _gap_after(n - 1, rows) and all(map(_is_caption, rows[1:n]))), 1)
    below, gap = rows[height:], _gap_after(height - 1, rows)
    several, several_below = (len(items(row.text)) > 1 for row in (first, below[0]))
    apart = not several and (
        gap or (several_below and table.separator != "dash") or second.text.count(" ") > 3
    )
    capital, phrase = title[:1].isupper(), " " in title
    only_capital = capital and all(row.text[0].islower() for row in below)
    titular = phrase and _TITLE_WORDS.search(title) and (gap or not (several and several_below))
    if first.marked and not table.reading.title_row:
        return
    if table.reading.title_row or titular or (apart and (only_capital or (capital and phrase))):
        for row in rows[:height]:
            row.role = "title" if row is first else "left out"
        if not table.reading.title_row and not (titular and (apart or only_capital)):
            table.note(_("{text} was taken as the title").format(text=quoted(title)), "--no-title-row")
        return
    only_phrase = phrase and sum(" " in row.text for row in below) * 2 < len(below)
    if not several and (
        meaning_of(title) in ("label", "maybe word") or (capital and (apart or only_capital or only_phrase))
    ):
        table.note(
            _("{text} was taken as a word, but may be the title").format(text=quoted(title)), "--title-row"
        )


def _unnamed_heading(table: Table) -> None:
    """Takes a row such as "Nouns,Verbs" or "Pets,Farm,Zoo" above columns as their heading."""
    rows = table.body[:SAMPLE]
    if len(rows) < 2 or table.first("heading") or table.reading.heading is not None:
        return
    # The numbers under "No." have gone by now, as all numbering does.
    first, names = rows[0], [name for name in rows[0].filled if meaning_of(name) != "number"]
    if (
        first.marked
        or len(names) < 2
        or table.separator == "dash"
        or any(name[0].islower() for name in names)
    ):
        return
    is_short = all(name.count(" ") < 2 for name in names) and any(
        len(r.filled) == len(names) for r in rows[1:]
    )
    over_lower_case = all("".join(row.filled)[:1].islower() for row in rows[1:])
    if is_short and (
        {*map(meaning_of, names[:50])} <= {"label", "language", "maybe word"} or over_lower_case
    ):
        first.role = "heading"
        table.note(_("{text} was taken as a heading").format(text=quoted(", ".join(names))), "--no-heading")


def _prose(table: Table) -> None:
    """Leaves out instructions among short entries, and the unnumbered headings of a numbered list."""
    rows = table.body
    found = [row for row in rows if " " in row.text and not row.marked and _is_sentence(row)]
    found = found if len(found) * 2 < len(rows) else []
    if sum(row.marked for row in rows) * 2 > len(rows):
        found += [
            row
            for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
            if (above.marked, row.marked, below.marked) == (True, False, True)
            and row.text[0].isupper()
            and (" " in row.text or row.number > above.number + 1)
        ]
    if found and not table.first("heading") and not table.reading.separator:
        for row in found:
            row.role = "left out"
        text = _("{text} and any line like it were left out").format(text=quoted(found[0].label))
        table.note(text, "--separator none")


def title_of(table: Table) -> str:
    row = table.first("title")
    return _COMMENT.sub("", row.label, count=1).removesuffix(":").strip() if row else ""


def _set_title(table: Table, row: Row) -> None:
    if table.reading.title_row is not False and not table.first("title"):
        row.role = "title"


def _is_sentence(row: Row) -> bool:
    return not row.filled[1:] and _SENTENCE.fullmatch(row.label) is not None


def _is_caption(row: Row) -> bool:
    return " " in row.text and not row.text[0].islower()


def _gap_after(index: int, rows: Sequence[Row]) -> bool:
    """Whether a blank line follows this row, in a list that is not simply double-spaced."""
    steps = [below.number - above.number for above, below in pairwise(rows[: index + 3])]
    return len(steps) > index and steps[index] > 1 and {*steps[:index], *steps[index + 1 :]} <= {1}


RULES = (_named_heading, _remarks, _unmarked_title, _unnamed_heading, _prose)
