"""The written parts of a page, other than its list: head, headings, hidden message and footer."""

from collections.abc import Iterator, Sequence

from game.engine.directions import Direction
from game.engine.puzzle import Puzzle
from game.export import wording
from game.export.drawings import arrow, star
from game.export.flow import Block
from game.export.page_elements import (
    INK,
    SOFT_INK,
    Band,
    Line,
    PageElement,
    Placed,
    Text,
    centred,
    flush_right,
    rule,
)
from game.export.printing import PAPERS, PrintOptions
from game.export.prompts import message_words
from game.export.sheets import Sheet
from game.export.style import LEADING, MARGIN, Style
from game.export.typeface import CAP_HEIGHT, Face
from game.text.fonts import visible
from game.text.translation import _

_TITLE_SIZES = (32.0, 28.0, 24.0, 20.0)
_STAR_RADIUS = 7.0


def head(sheet: Sheet, name: str, style: Style, options: PrintOptions, key: bool) -> Block:
    """The title, then name and date lines and the instructions, or on a key its legend."""
    bands = title(wording.title(sheet.puzzle, options), style, _TITLE_SIZES[style.large_print :])
    label = wording.joined(name, wording.key_title() if key else "")
    if label or sheet.stars:
        bands.append(_label(label, sheet.stars, style))
    if not key and not options.book:
        bands.append(_name_and_date(style))
    note = wording.legend(sheet.puzzle) if key else wording.instructions(sheet, options)
    return Block([*bands, Band(3), *paragraph(note, style.regular, style.small, style.width), Band(9)])


def title(text: str, style: Style, sizes: Sequence[float] = _TITLE_SIZES) -> list[Band]:
    """The text at the first size that fits it on one line, clear of a border's corner pictures."""
    room, text = style.width - 2 * style.corner, visible(text)
    size = next((size for size in sizes if style.bold.width(text, size) <= room), sizes[-1] - 2)
    bands = paragraph(text, style.bold, size, style.width, style.dark, room)
    return [*bands, Band(max(0, style.corner - 4 - sum(band.height for band in bands)))]


def paragraph(
    text: str, face: Face, size: float, width: float, colour: str = INK, room: float | None = None
) -> list[Band]:
    """Lines centred in `width` and no wider than `room`, of even length so that no word dangles."""
    room = room or width
    lines = face.wrap(text, size, room)
    if len(lines) > 1:
        longest_word = max(face.width(word, size) for word in " ".join(lines).split())
        even = face.width(" ".join(lines), size) / len(lines) + longest_word
        lines = min(face.wrap(text, size, min(room, even)), lines, key=len)
    return [Band(size * LEADING, [centred(width / 2, size, line, face, size, colour)]) for line in lines]


def heading(text: str, style: Style, directions: Sequence[Direction] = ()) -> Band:
    """A heading and a rule. Arrows at its end show a child who cannot read yet which ways the words run."""
    size = min(style.size * 1.1, max(style.size, 14))
    baseline = size * 1.9
    middle, pitch = baseline - size * CAP_HEIGHT / 2, size * 1.3
    end = style.width - pitch * len(directions)
    marks: list[PageElement] = [
        Text(0, baseline, text, style.bold, size, style.dark),
        rule(style.bold.width(f"{text}  ", size), end - 6 if directions else end, middle, 0.5, style.line),
    ]
    marks += [
        arrow(end + pitch * (n + 0.6), middle, size * 0.8, way, style.dark)
        for n, way in enumerate(directions)
    ]
    return Band(baseline + size * 0.55, marks)


def message(puzzle: Puzzle, style: Style, key: bool) -> Iterator[Block]:
    """A blank for each letter, filled in on the key. A word moves whole to the next line if it can."""
    pitch, height = style.size * 1.5, style.size * 2
    per_line = int(style.width // pitch)
    lines: list[str] = []
    for word in message_words(puzzle, key):
        if lines and len(lines[-1]) + 1 + len(word) <= per_line:
            lines[-1] += f" {word}"
        else:
            lines += [word[start : start + per_line] for start in range(0, len(word), per_line)]
    if lines:
        bands = [Band(height, blanks(line, 0, height - 2, pitch, style)) for line in lines]
        yield Block(bands, heading=heading(wording.message_heading(), style))


def blanks(text: str, left: float, y: float, pitch: float, style: Style) -> list[PageElement]:
    """A short rule at `y` for each character but a space. Letters are written on theirs."""
    marks: list[PageElement] = []
    size = min(style.size, pitch)
    for index, char in enumerate(text):
        x = left + index * pitch
        if char != " ":
            marks.append(rule(x, x + pitch * 0.8, y))
        if char.isalpha():
            marks.append(centred(x + pitch * 0.4, y - size * 0.3, char, style.bold, size))
    return marks


def footer(source: str, label: str, style: Style, options: PrintOptions) -> Placed:
    """The start of `source` on the left, and `label` on the right."""
    width, height = PAPERS[options.paper]
    face, size, room = style.regular, 12.0 if style.large_print else 8.0, width - 2 * MARGIN
    lines = face.wrap(source, size, min(room / 2, room - face.width(label, size) - 3 * size))
    marks = [Text(0, 0, f"{line}…" if len(lines) > 1 else line, face, size, SOFT_INK) for line in lines[:1]]
    if label:
        marks.append(flush_right(room, 0, label, face, size, SOFT_INK))
    return Placed(MARGIN, height - 27.5, Band(0, marks))


def _label(text: str, stars: int, style: Style) -> Band:
    """The sheet's name and its stars, which give the level without calling a pupil's sheet easy."""
    size, pitch = style.small * 1.15, _STAR_RADIUS * 2.4
    text_width = style.bold.width(f"{text}  " if text and stars else text, size)
    left = (style.width - text_width - stars * pitch) / 2
    marks: list[PageElement] = [Text(left, size, text, style.bold, size, SOFT_INK)] if text else []
    for number in range(stars):
        path = star(left + text_width + pitch * (number + 0.5), size * 0.66, _STAR_RADIUS)
        marks.append(Line(path, 1.1, style.dark))
    return Band(size * LEADING, marks)


def _name_and_date(style: Style) -> Band:
    size = style.small
    baseline = size + 8
    marks: list[PageElement] = []
    for label, left, right in ((_("Name"), 0, 0.62), (_("Date"), 0.66, 1)):
        marks.append(Text(left * style.width, baseline, label, style.regular, size))
        start = left * style.width + style.regular.width(f"{label}  ", size)
        marks.append(rule(start, right * style.width, baseline + 2))
    return Band(baseline + 9, marks)
