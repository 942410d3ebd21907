"""Records, as a table and as a chart."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.modes import MODES
from game.storage.records import Record
from game.text.dates import short_date_text
from game.text.translation import N_, _
from game.text.wording import clock_text, number_text
from game.ui.draw import text
from game.ui.draw.canvas import Align, Canvas
from game.ui.style import BODY, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column

_CHART_GAMES = 20


class _Column(NamedTuple):
    heading: str
    # Its share of the width.
    share: float
    align: Align
    entry: Callable[[int, Record], str]


_PLACE = _Column("", 1.1, "left", lambda place, record: f"{place}.")
_NAME = _Column(N_("Name"), 2.2, "left", lambda place, record: record.initials or "–")
_SCORE = _Column(N_("Score"), 2.6, "right", lambda place, record: number_text(record.score))
_TIME = _Column(N_("Time"), 2.4, "right", lambda place, record: clock_text(record.seconds))
_DAY = _Column(N_("Date"), 4.5, "right", lambda place, record: short_date_text(record.finished.astimezone()))


class _ScoreRow(Widget):
    """Without a record, it holds the headings."""

    def __init__(
        self, columns: Sequence[_Column], place: int = 0, record: Record | None = None, lit: bool = False
    ) -> None:
        super().__init__()
        self._lit, self._is_heading = lit, record is None
        self._cells = [
            (column.entry(place, record) if record else _(column.heading), column) for column in columns
        ]

    @property
    def spoken(self) -> str:
        return " ".join(words for words, _column in self._cells)

    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(BODY)) + self.style.px(2)

    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        if self._lit:
            canvas.box(self.rect.inflate(style.px(16), 0), palette.accent, style.px(8))
        font, ink = (STRONG, palette.ink) if self._lit else (BODY, palette.text)
        if self._is_heading:
            font, ink = SMALL, palette.muted
        x, shares = self.rect.x, sum(column.share for _words, column in self._cells)
        for words, column in self._cells:
            cell = Rect(x, self.rect.y, int(self.rect.width * column.share / shares), self.rect.height)
            canvas.text(words, cell, style.font(font), ink, column.align)
            x = cell.right


def score_table(best: Sequence[Record], lit_id: str = "", dated: bool = True, first_place: int = 1) -> Widget:
    if not best:
        return Label(_("Nothing here yet."), tone="muted")
    columns = [
        _PLACE,
        *([_NAME] if MODES[best[0].mode].is_run else []),
        _SCORE,
        _TIME,
        *([_DAY] if dated else []),
    ]
    rows = [
        _ScoreRow(columns, place, record, record.id == lit_id)
        for place, record in enumerate(best, first_place)
    ]
    return Column([_ScoreRow(columns), *rows], gap=0)


class TimeChart(Widget):
    """A bar for each game's time, oldest first."""

    def __init__(self, records: Sequence[Record]) -> None:
        super().__init__()
        self._seconds = [record.seconds for record in records[-_CHART_GAMES:]]

    @property
    def spoken(self) -> str:
        return ", ".join(map(clock_text, self._seconds))

    def height_for(self, width: int) -> int:
        return self.style.text_px(120)

    def paint(self, canvas: Canvas) -> None:
        style, palette, font = self.style, self.style.palette, self.style.font(SMALL)
        longest, line = max(*self._seconds, 1), text.line_height(font)
        gutter = text.width_of(clock_text(longest), font) + style.px(10)
        plot = Rect(
            self.rect.x + gutter, self.rect.y + line // 2, self.rect.width - gutter, self.rect.height - line
        )
        for seconds, y in ((longest, plot.top), (0, plot.bottom)):
            canvas.text(
                clock_text(seconds), Rect(self.rect.x, y - line // 2, gutter, line), font, palette.muted
            )
            canvas.fill((plot.x, y, plot.width, 1), palette.muted)
        pitch = plot.width // max(len(self._seconds), _CHART_GAMES // 2)
        for number, seconds in enumerate(self._seconds):
            height = max(style.px(4), round(plot.height * seconds / longest))
            bar = Rect(plot.x + number * pitch + pitch // 6, plot.bottom - height, pitch * 2 // 3, height)
            canvas.box(bar, palette.strong(palette.capsule(0)), style.px(4))
