"""A book: cover, contents, numbered pages of puzzles, and the keys at the back."""

from collections.abc import Iterator, Sequence
from itertools import batched, chain, count, groupby
from typing import NamedTuple

from game.engine.progress import OnProgress
from game.export import blocks, wording
from game.export.flow import Block, Flow
from game.export.front_matter import Chapter, contents, cover
from game.export.grid import Board, extent
from game.export.page_elements import Band, Page, Placed
from game.export.printing import PAPERS, PrintOptions
from game.export.prompts import message_words, sections
from game.export.sheets import Sheet
from game.export.style import Style, border_world, page_style, sheet_style
from game.export.typeface import one_line
from game.export.worksheet import worksheet
from game.text.translation import _, in_language

# The share of the progress that passes before the first page, as the contents need every page's number.
_PLANNING_SHARE = 0.2
_KEY_GAP = 22.0
_SMALL_KEY_TEXT = 8.5
_SMALLEST_KEY_CELL = 9.5


class _Leaf(NamedTuple):
    """A page that has no number yet."""

    bands: list[Placed]
    bookmark: str = ""


def book_pages(sheets: Sequence[Sheet], options: PrintOptions, on_progress: OnProgress) -> Iterator[Page]:
    leaves, chapters = _puzzles(sheets, options, lambda done: on_progress(done * _PLANNING_SHARE))
    language = sheets[0].puzzle.spec.language
    with in_language(language):
        title, keys = wording.book_title(sheets, options), _("Answers")
        if options.key:
            chapters.append(Chapter(keys, len(leaves), range(0), "key"))
        text = " ".join([title, keys, *(chapter.title for chapter in chapters)])
        style = page_style(text, options, border_world(sheets[0], options))
        first = cover(title, sheets, chapters, style)
        # The contents take as many pages whatever their numbers are.
        before = 1 + len(contents(chapters, 0, style))
        front = [_Leaf([*style.border, *bands]) for bands in contents(chapters, before, style)]
        front[0] = front[0]._replace(bookmark=_("Contents"))
    yield Page("-001", *PAPERS[options.paper], [*style.border, *first])
    numbers, total = count(2), len(front) + len(leaves) + (len(sheets) if options.key else 0)
    done = 0
    for leaf, weight in chain(((leaf, 1) for leaf in front + leaves), _keys(sheets, options, keys)):
        on_progress(_PLANNING_SHARE + (1 - _PLANNING_SHARE) * done / total)
        number, done = next(numbers), done + weight
        footer = blocks.footer(title, str(number), style, options)
        yield Page(f"-{number:03}", *PAPERS[options.paper], [*leaf.bands, footer], leaf.bookmark)


def _puzzles(
    sheets: Sequence[Sheet], options: PrintOptions, on_progress: OnProgress
) -> tuple[list[_Leaf], list[Chapter]]:
    """The pages of the puzzles, and a chapter for each run of sheets with one title."""
    leaves: list[_Leaf] = []
    chapters = []
    for _title, run in groupby(range(len(sheets)), lambda index: sheets[index].puzzle.spec.title):
        indexes, start = list(run), len(leaves)
        for index in indexes:
            on_progress(index / len(sheets))
            sheet = sheets[index]
            with in_language(sheet.puzzle.spec.language):
                style, title = sheet_style(sheet, options, key=False), wording.title(sheet.puzzle, options)
                pages = worksheet(sheet, wording.board_name(index, len(sheets)), style, options, key=False)
            leaves += [_Leaf([*style.border, *bands]) for bands in pages]
        leaves[start] = leaves[start]._replace(bookmark=title)
        picture = sheet.pack.cover if sheet.pack else "pencil"
        chapters.append(Chapter(title, start, range(indexes[0] + 1, indexes[-1] + 2), picture))
    return leaves, chapters


def _keys(sheets: Sequence[Sheet], options: PrintOptions, bookmark: str) -> Iterator[tuple[_Leaf, int]]:
    """Each page of keys, with how many it completes. Four share a page where all four stay legible."""
    for indexes in batched(range(len(sheets) if options.key else 0), 4, strict=False):
        small = []
        for place, index in enumerate(indexes):
            with in_language(sheets[index].puzzle.spec.language):
                name = wording.board_name(index, len(sheets))
                small.append(None if options.large_print else _small_key(sheets[index], name, place, options))
        if None not in small:
            yield _Leaf([band for key in small for band in key or ()], bookmark), len(indexes)
            bookmark = ""
            continue
        for index in indexes:
            with in_language(sheets[index].puzzle.spec.language):
                style = sheet_style(sheets[index], options, key=True)
                full = worksheet(
                    sheets[index], wording.board_name(index, len(sheets)), style, options, key=True
                )
            for number, bands in enumerate(full, 1):
                yield _Leaf(bands, bookmark), int(number == len(full))
                bookmark = ""


def _small_key(sheet: Sheet, name: str, place: int, options: PrintOptions) -> list[Placed] | None:
    """A key in one quarter of a page, or None if it would be too small to read."""
    page = sheet_style(sheet, options, key=True)
    width, height = (page.width - _KEY_GAP) / 2, (page.height - _KEY_GAP) / 2
    style = page._replace(width=width, size=_SMALL_KEY_TEXT)
    flow = Flow(
        page.left + place % 2 * (width + _KEY_GAP), page.top + place // 2 * (height + _KEY_GAP), width, height
    )
    label = wording.joined(name or wording.key_title(), wording.title(sheet.puzzle, options))
    flow.add(Block([*blocks.paragraph(label, style.bold, 12, width, style.dark), Band(4)]))
    answers = Block([Band(6), *_answer_lines(sheet, style, options)])
    across, down = extent(sheet.puzzle, rulers=False)
    cell = min(width / across, (flow.room - answers.height) / down)
    if cell < _SMALLEST_KEY_CELL or len(flow.pages) > 1:
        return None
    flow.add(Block([Board(sheet.puzzle, style, cell, key=True, rulers=False).band()]))
    flow.add(answers)
    return flow.pages[0]


def _answer_lines(sheet: Sheet, style: Style, options: PrintOptions) -> Iterator[Band]:
    """The words run on, with the numbers of their clues, and then any hidden message."""
    lines = [
        ", ".join(
            f"{number}. {one_line(each.target.word)}"
            if section.kind == "clue"
            else one_line(each.target.word)
            for number, each in enumerate(section.prompts, 1)
        )
        for section in sections(sheet, options.show, key=True)
    ]
    for line in (*lines, " ".join(message_words(sheet.puzzle, key=True))):
        yield from blocks.paragraph(line, style.regular, style.size, style.width)
