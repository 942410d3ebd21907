"""Places bands in columns, and starts a new page when one is full."""

from collections.abc import Sequence
from typing import NamedTuple

from game.export.page_elements import Band, Placed

COLUMN_GAP = 14.0
# Heights are sums of floats, so one that fits exactly may come out a hair over.
_SLACK = 0.01


class Block(NamedTuple):
    """Bands that run down one column and then the next. The heading stays with the first of them."""

    bands: Sequence[Band]
    columns: int = 1
    heading: Band = Band(0)

    @property
    def height(self) -> float:
        """The height of the block if no page break comes in it."""
        return self.heading.height + _level_height(self.bands, self.columns)


def column_width(width: float, columns: int) -> float:
    return (width - COLUMN_GAP * (columns - 1)) / columns


class Flow:
    """The pages of one worksheet or key, filled from the top down."""

    def __init__(self, left: float, top: float, width: float, height: float, later_gap: float = 0) -> None:
        """Pages after the first start `later_gap` lower, to clear the corners of a border."""
        self._left, self._top, self._width, self._bottom = left, top + later_gap, width, top + height
        self._y = top
        self.pages: list[list[Placed]] = [[]]

    @property
    def room(self) -> float:
        return self._bottom - self._y

    def turn_page(self) -> None:
        self.pages.append([])
        self._y = self._top

    def add(self, block: Block) -> None:
        bands = block.bands
        while bands:
            if self.pages[-1] and block.heading.height + bands[0].height > self.room + _SLACK:
                self.turn_page()
            self._y = self._stack([block.heading], self._left)
            columns = _fill(bands, block.columns, max(self.room, bands[0].height))
            taken = sum(map(len, columns))
            if taken == len(bands):
                columns = _fill(bands, block.columns, _level_height(bands, block.columns))
            pitch = column_width(self._width, block.columns) + COLUMN_GAP
            self._y = max(
                self._stack(column, self._left + index * pitch) for index, column in enumerate(columns)
            )
            if bands := bands[taken:]:
                self.turn_page()

    def _stack(self, bands: Sequence[Band], x: float) -> float:
        y = self._y
        for band in bands:
            if band.marks:
                self.pages[-1].append(Placed(x, y, band))
            y += band.height
        return y


def _fill(bands: Sequence[Band], count: int, height: float) -> list[list[Band]]:
    """As many of the bands as fit, in order, in count columns of that height."""
    columns: list[list[Band]] = [[]]
    used = 0.0
    for band in bands:
        if used + band.height > height + _SLACK:
            if len(columns) == count or band.height > height + _SLACK:
                break
            columns.append([])
            used = 0.0
        columns[-1].append(band)
        used += band.height
    return columns


def _level_height(bands: Sequence[Band], count: int) -> float:
    """The least height at which count columns hold all the bands."""
    low = sum(band.height for band in bands) / count
    high = low + max((band.height for band in bands), default=0)
    while high - low > _SLACK:
        middle = (low + high) / 2
        if sum(map(len, _fill(bands, count, middle))) == len(bands):
            high = middle
        else:
            low = middle
    return max(sum(band.height for band in column) for column in _fill(bands, count, high))
