"""The one page layout, which PDF and SVG both draw."""

from collections.abc import Iterator, Sequence

from game import TITLE
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Puzzle
from game.export import blocks, wording
from game.export.flow import Block, Flow
from game.export.grid import Board, extent
from game.export.page_elements import SOFT_INK, Band, Page, Placed, Text
from game.export.printing import PAPERS, PrintOptions
from game.export.style import MARGIN, Style, style_for
from game.text.fonts import require_drawable

_LARGEST_CELL = 58.0
# To keep its list on the same page, a board shrinks to cells of this size, or else by this share.
_COMFORTABLE_CELL = {False: 17.0, True: 25.0}
_MODEST_SHRINK = 0.85
_FOOTER_SIZE = 8.0


def lay_out(
    puzzles: Sequence[Puzzle], options: PrintOptions, on_progress: OnProgress = ignore_progress
) -> Iterator[Page]:
    """Every worksheet, then every key. Each starts a new page, so no key shares one with a worksheet."""
    for puzzle in puzzles:
        require_drawable(puzzle)
    names = wording.board_names(len(puzzles))
    digits = max(2, len(str(len(puzzles))))
    sheets = [(index, key) for key in (False, True)[: 1 + options.key] for index in range(len(puzzles))]
    for done, (index, key) in enumerate(sheets):
        puzzle, name = puzzles[index], names[index]
        style = style_for(puzzle, options)
        pages = _sheet(puzzle, name, style, key)
        stem = f"-{index + 1:0{digits}}" * bool(name) + "-key" * key
        for number, bands in enumerate(pages, 1):
            on_progress((done + (number - 1) / len(pages)) / len(sheets))
            count = f"Page {number} of {len(pages)}" * (len(pages) > 1)
            label = wording.joined(name, wording.KEY_TITLE * key, count)
            footer = _footer(wording.title(puzzle) if number > 1 else TITLE, label, style)
            yield Page(stem + f"-page-{number}" * (number > 1), *PAPERS[options.paper], [*bands, footer])
    on_progress(1.0)


def _sheet(puzzle: Puzzle, name: str, style: Style, key: bool) -> list[list[Placed]]:
    flow = Flow(MARGIN, MARGIN, style.width, style.height)
    flow.add(blocks.head(puzzle, name, style, key))
    below = [*blocks.lists(puzzle, style, key), *blocks.message(puzzle, style, key)]
    # Only a title of many lines leaves so little.
    if flow.room < style.height / 2:
        flow.turn_page()
    across, down = extent(puzzle, key)
    largest = min(_LARGEST_CELL, style.width / across, flow.room / down)
    beside_list = min(largest, (flow.room - sum(block.height for block in below)) / down)
    fits = beside_list >= min(_COMFORTABLE_CELL[style.large_print], largest * _MODEST_SHRINK)
    flow.add(Block([Board(puzzle, style, beside_list if fits else largest, key).band()]))
    for block in below:
        flow.add(block)
    return flow.pages


def _footer(source: str, label: str, style: Style) -> Placed:
    """A later page has the start of the title as its source, in case it comes loose from the first."""
    face, size = style.regular, _FOOTER_SIZE
    lines = face.wrap(source, size, style.width / 2)
    marks = [Text(0, size, line + "…" * (len(lines) > 1), face, size, SOFT_INK) for line in lines[:1]]
    if label:
        marks.append(Text(style.width - face.width(label, size), size, label, face, size, SOFT_INK))
    return Placed(MARGIN, MARGIN + style.height + 10, Band(size * 1.3, marks))
