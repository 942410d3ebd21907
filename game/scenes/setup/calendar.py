"""A month of daily puzzles to choose from, and the dated card of the chosen day."""

from calendar import Calendar
from collections.abc import Callable, Container
from datetime import date, timedelta
from functools import partial
from typing import override

from game.content.packs import Pack
from game.text.dates import date_text, day_text, month_text, weekday_text
from game.text.translation import _
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.style import HEADING, RADIUS, SMALL, STRONG, TOUCH_TARGET, Type
from game.ui.tween import wave
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Kind, Press, Pressable
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row, Spacer

FIRST_DAY = date(2020, 1, 1)
_DAY_NUMBER = Type(96, "extrabold")
_LEAF_HEIGHT = 132


class DatedCard(Widget):
    """A leaf from a tear-off calendar, with the picture of the day's pack."""

    def __init__(self, day: date, pack: Pack) -> None:
        super().__init__()
        self._day, self._cover = day, pack.cover

    @property
    @override
    def spoken(self) -> str:
        return date_text(self._day)

    def _band_height(self) -> int:
        return text.line_height(self.style.font(HEADING)) + self.style.px(12)

    @override
    def height_for(self, width: int) -> int:
        return self._band_height() + self.style.px(_LEAF_HEIGHT)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        self.paint_surface(canvas, palette.face)
        band = self.rect.move_to(height=self._band_height())
        with canvas.clipped(band):
            canvas.box(self.rect, palette.alarm, style.px(RADIUS))
        canvas.text(month_text(self._day), band, style.font(HEADING), palette.ink, "centre")
        half = self.rect.move_to(y=band.bottom, size=(self.rect.width // 2, style.px(_LEAF_HEIGHT - 6)))
        number = half.move(style.px(20), 0)
        font = Type(style.px(_DAY_NUMBER.size), _DAY_NUMBER.weight)
        canvas.text(str(self._day.day), number, font, palette.text, "centre")
        angle = 4 * wave(style.clock.ms / 3000) if style.motion else 0
        centre = half.move(half.width - style.px(20), 0).center
        Sprite(art.sticker(self._cover, style.px(108)), centre, angle=angle).paint(canvas)


class _Day(Pressable):
    def __init__(self, day: date, on_press: Press, kind: Kind, solved: bool) -> None:
        super().__init__(day.isoformat(), str(day.day), on_press, kind)
        self._day, self._solved = day, solved

    @property
    @override
    def spoken(self) -> str:
        return (_("{date}, solved") if self._solved else "{date}").format(date=day_text(self._day))

    @property
    @override
    def paint_key(self) -> object:
        return self.hovered, self.pressed

    @override
    def height_for(self, width: int) -> int:
        style = self.style
        return max(style.px(TOUCH_TARGET + 8), text.line_height(style.font(STRONG)) + style.px(26))

    @override
    def paint(self, canvas: Canvas) -> None:
        style, ink = self.style, self.paint_face(canvas)[0]
        canvas.text(self.label, self.face, style.font(STRONG), ink, "centre")
        if self._solved:
            canvas.centred(art.star(style.px(26)), (self.rect.right - style.px(9), self.rect.y + style.px(9)))


def month_page(
    month: date,
    chosen: date,
    today: date,
    solved: Container[date],
    on_day: Callable[[date], object],
    on_month: Callable[[date], object],
) -> Widget:
    def turner(id: str, name: str, icon: str, days: int) -> Widget:
        other = max(FIRST_DAY, min(today, month + timedelta(days))).replace(day=1)
        return Button(id, "", partial(on_month, other), "quiet", icon=icon, snug=True, name=name)

    def cell(day: date) -> Widget:
        # The last days of the month before show too, so that the past week is always at hand.
        if day < FIRST_DAY or (day > month and day.month != month.month):
            return Spacer()
        if day > today:
            return Column([Spacer(14), Label(str(day.day), tone="muted", align="centre"), Spacer(14)], 0)
        return _Day(day, partial(on_day, day), "chosen" if day == chosen else "normal", day in solved)

    heading = [
        turner("earlier-month", _("Earlier month"), "left", -1),
        Label(month_text(month), HEADING, align="centre", lines=1),
        turner("later-month", _("Later month"), "right", 31),
    ]
    names = [Label(weekday_text(weekday), SMALL, "muted", "centre", lines=1) for weekday in range(7)]
    days = map(cell, Calendar().itermonthdates(month.year, month.month))
    return Column([Row(heading), Grid([*names, *days], most=7, gap=8)])
