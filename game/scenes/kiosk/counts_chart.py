"""A kiosk's daily counts, as a table with a bar for each day's visits."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import override

from pygame import Rect

from game.storage.counts import Totals
from game.text.dates import short_date_text
from game.text.translation import _
from game.text.wording import number_text
from game.ui.draw import text
from game.ui.draw.canvas import Align, Canvas
from game.ui.style import BODY, CAPTION, Type
from game.ui.widgets.base import Tone, Widget
from game.ui.widgets.labels import paint_bar
from game.ui.widgets.layout import Column

# The date, the bar, and the three counts.
_SHARES = (2.4, 3.4, 1.6, 1.6, 1.9)
_NARROW_SHARES = (2.6, 0, 1.6, 1.6, 1.9)


class _Row(Widget):
    def __init__(
        self, cells: Sequence[str], spoken: str, share: float | None, type: Type, tone: Tone
    ) -> None:
        super().__init__()
        self._cells, self._spoken, self._share, self._type, self._tone = cells, spoken, share, type, tone

    @property
    @override
    def spoken(self) -> str:
        return self._spoken

    @override
    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(BODY)) + self.style.px(8)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        shares = _NARROW_SHARES if style.large_text else _SHARES
        x, places = self.rect.x, []
        for share in shares:
            places.append(Rect(x, self.rect.y, int(self.rect.width * share / sum(shares)), self.rect.height))
            x = places[-1].right
        bar = places.pop(1)
        if bar.width and self._share is not None:
            bar = bar.move_to(height=style.px(14), centery=bar.centery)
            paint_bar(canvas, bar, self._share, palette.strong(palette.capsule(0)), palette.tile)
        for words, place in zip(self._cells, places, strict=True):
            align: Align = "left" if place is places[0] else "right"
            self.paint_text(canvas, words, place, style.font(self._type), self._tone, align)


def counts_table(counts: Mapping[date, Totals], days: Sequence[date]) -> Widget:
    totals = [counts.get(day, Totals()) for day in days]
    busiest = max(1, *(each.visits for each in totals))
    rows = [_Row([_("Date"), _("Visits"), _("Games"), _("Finishes")], "", None, CAPTION, "muted")]
    for day, each in zip(days, totals, strict=True):
        cells = [short_date_text(day), *map(number_text, (each.visits, each.games, each.finishes))]
        spoken = _("{date}: visits {visits}, games {games}, finishes {finishes}").format(
            date=cells[0], visits=each.visits, games=each.games, finishes=each.finishes
        )
        rows.append(_Row(cells, spoken, each.visits / busiest, BODY, "text"))
    return Column(rows, gap=0)
