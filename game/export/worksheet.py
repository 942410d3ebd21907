"""Lays out one worksheet or one key, on as many pages as it needs."""

from game.export import blocks
from game.export.flow import Block, Flow
from game.export.grid import LARGE_PRINT_CELL, Board, extent
from game.export.lists import lists
from game.export.page_elements import Band, Placed
from game.export.printing import PrintOptions
from game.export.sheets import Sheet
from game.export.style import Style

_LARGEST_CELL = 62.0
# To keep its list on the same page, a board shrinks to cells of this size, or else by this share.
_COMFORTABLE_CELL = 16.0
_LARGE_PRINT_KEY_CELL = 25.0
_MODEST_SHRINK = 0.85


def worksheet(sheet: Sheet, name: str, style: Style, options: PrintOptions, key: bool) -> list[list[Placed]]:
    """The bands of each page, without its border or footer."""
    puzzle = sheet.puzzle
    flow = Flow(style.left, style.top, style.width, style.height, style.corner)
    flow.add(blocks.head(sheet, name, style, options, key))
    below = [*lists(sheet, options.show, style, key), *blocks.message(puzzle, style, key)]
    # Only a title of many lines leaves so little.
    if flow.room < style.height / 2:
        flow.turn_page()
    across, down = extent(puzzle, rulers=key)
    largest = min(_LARGEST_CELL, style.width / across, flow.room / down)
    spare = flow.room - sum(block.height for block in below)
    cell = min(largest, spare / down)
    if cell < _smallest_cell(largest, style, key):
        cell = largest
    else:
        flow.add(Block([Band(min(20, (spare - cell * down) / 2))]))
    flow.add(Block([Board(puzzle, style, cell, key, rulers=key).band()]))
    for block in below:
        flow.add(block)
    return flow.pages


def _smallest_cell(largest: float, style: Style, key: bool) -> float:
    """The least cell size to which a board shrinks to keep its list on the same page."""
    if style.large_print and not key and largest >= LARGE_PRINT_CELL:
        return LARGE_PRINT_CELL
    return min(_LARGE_PRINT_KEY_CELL if style.large_print else _COMFORTABLE_CELL, largest * _MODEST_SHRINK)
