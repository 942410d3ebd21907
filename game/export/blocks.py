"""The written parts of a worksheet: its head, its lists and the hidden message."""

from collections.abc import Iterator, Sequence

from game.engine.puzzle import Puzzle, Target
from game.export import wording
from game.export.flow import Block, column_width
from game.export.outlines import around_loop
from game.export.page_elements import INK, SOFT_INK, Band, Line, PageElement, Text, centred, rule
from game.export.style import LEADING, Style
from game.export.typeface import CAP_HEIGHT, Face
from game.text.fonts import visible

_TITLE_SIZES = (28.0, 24.0, 20.0)
_MOST_COLUMNS = 6
# Many clues may wrap, but not to lines shorter than this many times the font size.
_SHORT_LINE = 16
# An entry of up to this many lines is never split between columns.
_LINES_KEPT = 6


def head(puzzle: Puzzle, name: str, style: Style, key: bool) -> Block:
    """Name and date lines, the title, and the instructions or the key's legend."""
    title = visible(wording.title(puzzle))
    size = next((size for size in _TITLE_SIZES if style.bold.width(title, size) <= style.width), 18.0)
    label = wording.joined(name, wording.KEY_TITLE * key)
    note = wording.legend(puzzle) if key else wording.instructions(puzzle)
    bands = [] if key else [_name_and_date(style)]
    bands += _paragraph(title, style.bold, size, style.width)
    bands += _paragraph(label, style.bold, style.size * 1.1, style.width, SOFT_INK)
    bands += [Band(3), *_paragraph(note, style.regular, style.small, style.width), Band(12)]
    return Block(bands)


def lists(puzzle: Puzzle, style: Style, key: bool) -> Iterator[Block]:
    for section in wording.sections(puzzle, key):
        yield _list(section, style, key)


def message(puzzle: Puzzle, style: Style, key: bool) -> Iterator[Block]:
    """A blank for each letter, filled in on the key. A word moves whole to the next line if it can."""
    pitch, height = style.size * 1.75, style.size * 2.2
    per_line = int(style.width // pitch)
    lines: list[str] = []
    for word in wording.message_words(puzzle, key):
        if lines and len(lines[-1]) + 1 + len(word) <= per_line:
            lines[-1] += f" {word}"
        else:
            lines += [word[start : start + per_line] for start in range(0, len(word), per_line)]
    bands = []
    for line in lines:
        marks: list[PageElement] = []
        for index, char in enumerate(line):
            left, baseline = index * pitch, height - style.size * 0.55
            if char != " ":
                marks.append(rule(left, left + pitch * 0.8, height - 2))
                if key:
                    marks.append(centred(left + pitch * 0.4, baseline, char, style.bold, style.size))
        bands.append(Band(height, marks))
    if bands:
        yield Block(bands, heading=_heading(wording.MESSAGE_HEADING, style))


def _name_and_date(style: Style) -> Band:
    size = style.size
    marks: list[PageElement] = []
    for label, left, right in (("Name", 0, 0.62), ("Date", 0.66, 1)):
        marks.append(Text(left * style.width, size, label, style.regular, size))
        start = left * style.width + style.regular.width(f"{label}  ", size)
        marks.append(rule(start, right * style.width, size + 2))
    return Band(size + 16, marks)


def _paragraph(text: str, face: Face, size: float, width: float, grey: float = INK) -> list[Band]:
    """Centred lines, of even length so that no word is left dangling."""
    lines = face.wrap(text, size, width)
    if len(lines) > 1:
        longest_word = max(face.width(word, size) for word in " ".join(lines).split())
        even = face.width(" ".join(lines), size) / len(lines) + longest_word
        lines = min(face.wrap(text, size, min(width, even)), lines, key=len)
    return [Band(size * LEADING, [centred(width / 2, size, line, face, size, grey)]) for line in lines]


def _heading(text: str, style: Style) -> Band:
    size = style.size * 1.1
    baseline, end = size + 14, style.bold.width(f"{text}  ", size)
    line = rule(end, style.width, baseline - size * CAP_HEIGHT / 2, 0.4)
    return Band(baseline + size * 0.6, [Text(0, baseline, text, style.bold, size), line])


def _list(section: wording.Section, style: Style, key: bool) -> Block:
    face, size = style.regular, style.size
    texts = [visible(_answer(target) if key else wording.prompt(target)) for target in section.targets]
    numbers = [f"{number}." for number in range(1, len(texts) + 1)]
    if section.numbered:
        indent = max(style.bold.width(number, size) for number in numbers) + size / 2
    else:
        indent = 0 if key else size * 1.35
    columns = _column_count(texts, indent, style, prose=section.numbered and not key)
    bands: list[Band] = []
    for text, number in zip(texts, numbers, strict=True):
        bullet: list[PageElement] = []
        if section.numbered:
            bullet.append(
                Text(indent - size / 2 - style.bold.width(number, size), size, number, style.bold, size)
            )
        elif not key:
            bullet.append(_tick_box(size))
        lines = face.wrap(text, size, column_width(style.width, columns) - indent)
        bands += _entry(bullet, lines, indent, style)
    return Block(bands, columns, _heading(section.heading, style))


def _answer(target: Target) -> str:
    row, col = target.cells[0]
    return f"{wording.one_line(target.word)} [{row + 1},{col + 1}]"


def _column_count(texts: Sequence[str], indent: float, style: Style, prose: bool) -> int:
    """As many columns as split no word, and leave all entries but one in twenty on one line."""
    face, size = style.regular, style.size
    widths = sorted(face.width(text, size) for text in texts)
    typical = widths[len(widths) - 1 - len(widths) // 20]
    if prose and len(texts) > 4:
        typical = min(typical, _SHORT_LINE * size)
    longest_word = max(face.width(word, size) for text in texts for word in text.split())
    needed = max(typical, longest_word) + indent + 1
    most = _MOST_COLUMNS if len(texts) > 40 else 4
    count = next((n for n in range(most, 1, -1) if needed <= column_width(style.width, n)), 1)
    # No more columns than the rows need, so that none is left empty.
    rows = -(-len(widths) // count)
    return -(-len(widths) // rows) if rows > 1 else count


def _tick_box(size: float) -> Line:
    radius = size * 0.14
    left, right, top, bottom = radius + 0.5, size * 0.66, size * 0.41, size * 0.89
    return Line(
        around_loop([(left, top), (right, top), (right, bottom), (left, bottom)], radius), 0.7, SOFT_INK
    )


def _entry(bullet: list[PageElement], lines: list[str], indent: float, style: Style) -> Iterator[Band]:
    size, leading = style.size, style.size * LEADING
    for start in range(0, len(lines), _LINES_KEPT):
        kept = lines[start : start + _LINES_KEPT]
        marks = [
            Text(indent, size + index * leading, line, style.regular, size) for index, line in enumerate(kept)
        ]
        gap = size * 0.22 if start + _LINES_KEPT >= len(lines) else 0
        yield Band(len(kept) * leading + gap, marks if start else [*bullet, *marks])
