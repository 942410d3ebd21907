"""A book's cover and its contents."""

import math
from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

from game.export import blocks
from game.export.drawings import box, floating
from game.export.flow import Block, Flow
from game.export.grid import Board, extent
from game.export.page_elements import (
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
from game.export.sheets import Sheet
from game.export.style import Style
from game.text.translation import _, ngettext

_COVER_TITLE_SIZES = (54.0, 46.0, 40.0, 34.0)
_MOST_COVER_LINES = 4
_MOST_COVER_PICTURES = 9


class Chapter(NamedTuple):
    title: str
    # How many pages of puzzles come before it.
    offset: int
    # The numbers of its puzzles.
    numbers: range
    picture: str


def cover(title: str, sheets: Sequence[Sheet], chapters: Sequence[Chapter], style: Style) -> list[Placed]:
    """The title, a picture for each chapter, and a line for the owner's name."""
    count = ngettext("{count} word search", "{count} word searches", len(sheets)).format(count=len(sheets))
    top = [
        Band(style.height * 0.08),
        *blocks.title(title, style._replace(corner=0), _COVER_TITLE_SIZES)[:_MOST_COVER_LINES],
        *blocks.paragraph(count, style.regular, 20, style.width, SOFT_INK),
        Band(20),
    ]
    owner = _owner(style)
    room = style.height - sum(band.height for band in top) - owner.height - 30
    pictures = list(dict.fromkeys(chapter.picture for chapter in chapters if chapter.numbers))
    # An own list has no picture of its own, so a book of those shows its first board.
    has_pack = any(sheet.pack for sheet in sheets)
    middle = (
        _gallery(pictures[:_MOST_COVER_PICTURES], room, style) if has_pack else _board(sheets[0], room, style)
    )
    flow = Flow(style.left, style.top, style.width, style.height)
    flow.add(Block([*top, middle, Band(20), owner]))
    return flow.pages[0]


def contents(chapters: Sequence[Chapter], pages_before: int, style: Style) -> list[list[Placed]]:
    """The bands of each page of the contents. `pages_before` counts the pages before the first puzzle."""
    flow = Flow(style.left, style.top, style.width, style.height, style.corner)
    flow.add(Block([*blocks.title(_("Contents"), style), Band(16)]))
    height = min(70, max(style.size * 2, flow.room / len(chapters) - 0.1))
    flow.add(
        Block([_entry(chapter, pages_before + chapter.offset + 1, height, style) for chapter in chapters])
    )
    return flow.pages


def _entry(chapter: Chapter, page: int, height: float, style: Style) -> Band:
    size, picture = max(style.size, min(20, height * 0.4)), height * 0.8
    baseline, left, right = height / 2 + size * 0.35, picture + 22, style.width - 10
    numbers = _puzzle_numbers(chapter.numbers)
    first, *rest = style.bold.wrap(chapter.title, size, style.width * 0.45) or [""]
    title = f"{first}…" if rest else first
    after_title = left + style.bold.width(f"{title}  ", size)
    start = after_title + style.regular.width(f"{numbers}  " if numbers else "", size * 0.75)
    end = right - style.bold.width(f"  {page}", size)
    marks: list[PageElement] = [
        floating(chapter.picture, 10 + picture / 2, height / 2, picture, style.dark),
        Text(left, baseline, title, style.bold, size, style.dark),
        Text(after_title, baseline, numbers, style.regular, size * 0.75, SOFT_INK),
        rule(min(start, end), end, baseline, 0.8, style.line)._replace(dash=2.5),
        flush_right(right, baseline, str(page), style.bold, size),
    ]
    return Band(height, marks)


def _puzzle_numbers(numbers: range) -> str:
    if len(numbers) > 1:
        return _("Puzzles {first}–{last}").format(first=numbers[0], last=numbers[-1])
    return _("Puzzle {number}").format(number=numbers[0]) if numbers else ""


def _gallery(pictures: Sequence[str], height: float, style: Style) -> Band:
    """The pictures in centred rows, as large as the room allows."""
    row_count = 1 if len(pictures) <= 2 else 2 if len(pictures) <= 6 else 3
    rows = list(batched(pictures, math.ceil(len(pictures) / row_count), strict=False))
    pitch = min(height / row_count, style.width / len(rows[0]))
    top = (height - pitch * row_count) / 2
    marks = [
        floating(
            picture,
            style.width / 2 + pitch * (column - (len(row) - 1) / 2),
            top + pitch * (number + 0.5),
            pitch * 0.8,
            style.dark,
        )
        for number, row in enumerate(rows)
        for column, picture in enumerate(row)
    ]
    return Band(height, marks)


def _board(sheet: Sheet, height: float, style: Style) -> Band:
    across, down = extent(sheet.puzzle, rulers=False)
    cell = min(style.width / across, height / down)
    return Board(sheet.puzzle, style, cell, key=False, rulers=False).band()._replace(height=height)


def _owner(style: Style) -> Band:
    middle, half, height = style.width / 2, 160, 72
    marks: list[PageElement] = [
        Line(box(middle - half, 0, 2 * half, height, 14), 1.2, style.line),
        centred(middle, 24, _("This book belongs to"), style.regular, style.size + 1, style.dark),
        rule(middle - half + 24, middle + half - 24, height - 14),
    ]
    return Band(height, marks)
