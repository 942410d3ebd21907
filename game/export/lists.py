"""The list on paper: words, clues, blanks and pictures, in as many columns as they allow."""

import math
from collections.abc import Iterator, Sequence
from itertools import batched

from game.engine.puzzle import Target
from game.export.blocks import blanks, heading
from game.export.drawings import floating, tick_box
from game.export.flow import Block, column_width
from game.export.page_elements import Band, PageElement, Text, flush_right
from game.export.printing import Show
from game.export.prompts import Prompt, Section, sections
from game.export.sheets import Sheet
from game.export.style import LEADING, Style
from game.export.typeface import CAP_HEIGHT, one_line
from game.text.fonts import visible

_MOST_COLUMNS = 6
# Many clues may wrap, but not to lines shorter than this many times the font size.
_SHORT_LINE = 16
# An entry of up to this many lines is never split between columns.
_LINES_KEPT = 6
# In font sizes: the room for one handwritten letter, and how far it may shrink to gain a column.
_BLANK_PITCH, _TIGHT_BLANK_PITCH = 1.5, 0.95


def lists(sheet: Sheet, show: Show, style: Style, key: bool) -> Iterator[Block]:
    spec = sheet.puzzle.spec
    arrows = spec.permitted if spec.path == "line" and not key else ()
    for number, section in enumerate(sections(sheet, show, key)):
        if key:
            answers = [Prompt(each.target, each.kind, _answer(each.target)) for each in section.prompts]
            section = section._replace(prompts=answers)
        bands, columns = _blanks(section, style) if section.kind == "blanks" else _texts(section, style, key)
        yield Block(bands, columns, heading(section.heading, style, () if number else arrows))


def _answer(target: Target) -> str:
    row, col = target.cells[0]
    return f"{one_line(target.word)} [{row + 1},{col + 1}]"


def _picture_size(section: Section) -> float:
    """0 if the section has no pictures. They are largest where they are the only clue."""
    if not any(prompt.picture for prompt in section.prompts):
        return 0
    few = len(section.prompts) <= 9
    return (48 if few else 38) if section.kind == "blanks" else 44 if few else 28


def _texts(section: Section, style: Style, key: bool) -> tuple[list[Band], int]:
    """Each entry is a number or a tick box, then any picture, then its text."""
    face, size, numbered = style.regular, style.size, section.kind == "clue"
    texts = [visible(prompt.text) for prompt in section.prompts]
    picture = _picture_size(section)
    if numbered:
        bullet_width = style.bold.width(f"{'0' * len(str(len(texts)))}.", size) + size / 2
    else:
        bullet_width = 0 if key else size * 1.25
    indent = bullet_width + (picture + size / 2 if picture else 0)
    columns = _column_count(texts, indent, style, prose=numbered and not key)
    leading, bands = size * LEADING, []
    for number, (prompt, text) in enumerate(zip(section.prompts, texts, strict=True), 1):
        lines = face.wrap(text, size, column_width(style.width, columns) - indent)
        baseline = max(size, (picture + size * CAP_HEIGHT - (len(lines) - 1) * leading) / 2)
        marks: list[PageElement] = []
        if numbered:
            marks.append(
                flush_right(bullet_width - size / 2, baseline, f"{number}.", style.bold, size, style.dark)
            )
        elif not key:
            marks.append(tick_box(baseline, size))
        if prompt.picture:
            marks.append(
                floating(prompt.picture, bullet_width + picture / 2, picture / 2, picture, style.dark)
            )
        for kept in batched(lines, _LINES_KEPT, strict=False):
            marks += [Text(indent, baseline + n * leading, line, face, size) for n, line in enumerate(kept)]
            height = max(baseline - size + len(kept) * leading, picture + 2)
            bands.append(Band(height + size * 0.22, marks))
            marks, baseline = [], size
    return bands, columns


def _blanks(section: Section, style: Style) -> tuple[list[Band], int]:
    """Each entry is any picture, then a blank for each letter to be written on."""
    picture = _picture_size(section)
    indent = picture + 6 if picture else 0
    longest = max(len(prompt.text) for prompt in section.prompts)
    columns = _most_columns(indent + longest * style.size * _TIGHT_BLANK_PITCH, len(section.prompts), style)
    room = column_width(style.width, columns) - indent
    pitch = min(style.size * _BLANK_PITCH, max(room / longest, style.size * _TIGHT_BLANK_PITCH))
    height, bands = max(picture + 5, style.size * 2), []
    for prompt in section.prompts:
        marks: list[PageElement] = []
        if prompt.picture:
            marks.append(floating(prompt.picture, picture / 2, picture / 2, picture, style.dark))
        for line in batched(prompt.text, int(room / pitch + 0.01), strict=False):
            bands.append(Band(height, [*marks, *blanks("".join(line), indent, height * 0.78, pitch, style)]))
            marks = []
    return bands, columns


def _column_count(texts: Sequence[str], indent: float, style: Style, prose: bool) -> int:
    """As many columns as split no word, and leave all entries but one in twenty on one line."""
    face, size = style.regular, style.size
    widths = sorted(face.width(text, size) for text in texts)
    typical = widths[len(widths) - 1 - len(widths) // 20]
    if prose and len(texts) > 4:
        typical = min(typical, _SHORT_LINE * size)
    longest_word = max(face.width(word, size) for text in texts for word in text.split())
    return _most_columns(max(typical, longest_word) + indent + 1, len(texts), style)


def _most_columns(needed: float, entries: int, style: Style) -> int:
    most = _MOST_COLUMNS if entries > 40 else 5 if entries > 16 else 4
    count = next((n for n in range(most, 1, -1) if needed <= column_width(style.width, n)), 1)
    # No more columns than the rows need, so that none is left empty.
    rows = math.ceil(entries / count)
    return math.ceil(entries / rows) if rows > 1 else count
