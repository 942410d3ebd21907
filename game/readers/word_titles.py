"""What may stand above the words of a typed list: a title, or headings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.engine.limits import quoted
from game.readers.notes import Note
from game.readers.word_cells import Line, cells_of, tidy, unquoted

HEADING = re.compile(r"words?|word ?list|terms|vocabulary|spellings", re.IGNORECASE)

# These often head a column, but are as good words as any.
_LABEL = re.compile(r"(name|pupil|student|term|item|answer|noun|verb|adjective|adverb)s?", re.IGNORECASE)
_TITLE_WORDS = re.compile(r"\b(words|list|spellings?|vocabulary|word ?search|(week|unit|year) \d+)\b", re.I)


def take_title(lines: list[Line], notes: list[Note]) -> str:
    """Remove the title from lines and return it, if they have one."""
    if not lines or lines[0].marked:
        return ""
    first, rest = lines[0], lines[1:]
    label, colon, words = first.text.partition(":")
    if colon and not words and _has_sections(rest):
        return ""
    if colon and (not words or (len(cells_of(words)) > 1 and not any(":" in line.text for line in rest))):
        lines[:1] = [first._replace(text=words.strip())] if words else []
        return tidy(label)
    if colon and label.lower() == "title":
        del lines[0]
        return tidy(words)
    if not rest or _heads_one_column(first, rest):
        return ""
    title = unquoted(tidy(first.text))
    above_items = rest[-1].marked and all(line.marked or line.text.endswith(":") for line in rest)
    above_heading = rest[0].text.istitle() and HEADING.fullmatch(rest[0].text) and " " in title
    if above_items or above_heading:
        del lines[0]
        return title
    return _guess_title(title, lines, notes)


def take_headings(lines: list[Line], notes: list[Note]) -> None:
    """Remove a first line that names the column or columns below it."""
    if len(lines) < 2 or lines[0].marked:
        return
    first, names = lines[0], cells_of(lines[0].text)
    above_columns = len(names) > 1 and len(cells_of(lines[1].text)) == len(names)
    if _heads_one_column(first, lines[1:]) or (above_columns and _are_headings(names, lines[1:])):
        reading = f"took {quoted(', '.join(names))} as a heading"
        notes.append(Note(reading, "it belongs in the list", "move it further down", "type it in"))
        del lines[0]


def take_section_headings(lines: list[Line], notes: list[Note]) -> None:
    """Remove the unnumbered lines that head parts of a numbered list."""
    if sum(line.marked for line in lines) * 2 <= len(lines):
        return
    headings = [
        line
        for above, line, below in zip(lines, lines[1:], lines[2:], strict=False)
        if (above.marked, line.marked, below.marked) == (True, False, True)
        and line.text[0].isupper()
        and (" " in line.text or line.number > above.number + 1)
        and not line.text.endswith(":")
    ]
    if headings:
        reading = f"took {quoted(tidy(headings[0].text))} and any line like it as a heading"
        notes.append(Note(reading, "it belongs in the list", "number it like the rest", "type it in"))
        taken = set(headings)
        lines[:] = [line for line in lines if line not in taken]


def _heads_one_column(first: Line, below: Sequence[Line]) -> bool:
    """As "Words" does, or "Spellings, Look, Say, Cover" where the pupil fills in the other columns."""
    name, *others = cells_of(first.text) or [""]
    if not HEADING.fullmatch(name) or not all(other[0].isupper() for other in others):
        return False
    return not others or all(len(cells_of(line.text)) < 2 for line in below)


def _are_headings(names: Sequence[str], below: Sequence[Line]) -> bool:
    if not all(name[0].isupper() for name in names):
        return False
    return all(map(_LABEL.fullmatch, names)) or all(line.text.islower() for line in below)


def _has_sections(rest: Sequence[Line]) -> bool:
    """Whether the line above these heads only the first of several groups of words."""
    headings = [line.text.endswith(":") for line in rest]
    return any(headings) and not headings[0]


def _guess_title(title: str, lines: list[Line], notes: list[Note]) -> str:
    """Judge a first line that nothing marks as a title by its looks, and say which way it was taken."""
    # A title may have a line for the class or the date under it.
    has_subtitle = (
        len(lines) > 2
        and lines[1].number == lines[0].number + 1
        and " " in lines[1].text
        and lines[1].text[0].isupper()
        and _gap_after(1, lines)
    )
    height = 2 if has_subtitle else 1
    first, rest = lines[0], lines[height:]
    several, several_below = (len(cells_of(line.text)) > 1 for line in (first, rest[0]))
    gap = _gap_after(height - 1, lines)
    apart = not several and (gap or several_below)
    capital = title[:1].isupper()
    only_capital = capital and all(line.text[0].islower() for line in rest)
    reads_as_title = " " in title and _TITLE_WORDS.search(title) and (gap or not (several and several_below))
    if reads_as_title or (apart and (only_capital or (capital and " " in title))):
        reading = f"took {quoted(title)} as the title"
        if has_subtitle:
            reading += f", and left out {quoted(tidy(lines[1].text))}"
        notes.append(Note(reading, "it belongs in the list", 'add a first line "# Title"', "type it in"))
        del lines[:height]
        return title
    only_phrase = " " in title and sum(" " in line.text for line in rest) * 2 < len(rest)
    if not several and (_LABEL.fullmatch(title) or (capital and (apart or only_capital or only_phrase))):
        edit = "choose it, then Use as title"
        notes.append(Note(f"took {quoted(title)} as a word", "it is the title", 'put "# " before it', edit))
    return ""


def _gap_after(index: int, lines: Sequence[Line]) -> bool:
    """Whether a blank line follows this one, in a list that is not simply double-spaced."""
    steps = [below.number - above.number for above, below in pairwise(lines[index : index + 3])]
    return steps[0] > 1 and steps[1:] in ([], [1])
