"""A solved daily puzzle: its timeline, the streak, and the result to copy."""

from datetime import date, timedelta
from typing import NamedTuple, override

from pygame import Rect

from game import TITLE
from game.content.catalog import today
from game.engine import timeline
from game.scenes.common.describing import choices_text
from game.shell.shell import Shell
from game.storage.records import Record
from game.storage.settings import FEATURED_DAILY, DailyRules
from game.storage.standings import days_in_time, streak
from game.text.dates import date_text, weekday_text
from game.text.translation import N_, _
from game.text.wording import clock_text, streak_text
from game.ui import desktop
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.style import CAPTION, HEADING
from game.ui.tween import overshoot, span, wave
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column

_WEEK = 7
_LIGHTS_AFTER_MS, _LIGHTING_MS = 600, 500
# Relaxed has no limit on misses.
_MOST_MARKS = 36


class _Mark(NamedTuple):
    emoji: str
    picture: str
    name: str


_MARKS = {
    timeline.QUICK: _Mark("⚡", "lightning", N_("quick find")),
    timeline.STEADY: _Mark("🟢", "green-circle", N_("find")),
    timeline.SLOW: _Mark("🐌", "snail", N_("slow find")),
    timeline.MISS: _Mark("❌", "cross", N_("miss")),
    timeline.HINT: _Mark("💡", "light-bulb", N_("hint")),
}


def _marks(record: Record) -> list[_Mark]:
    """A record from before timelines were kept has only its number of words."""
    codes = record.timeline or timeline.STEADY * min(record.words, _MOST_MARKS)
    return [_MARKS[code] for code in codes if code in _MARKS][:_MOST_MARKS]


def result_text(shell: Shell, record: Record) -> str:
    """A result to share, which gives away neither the words nor the board."""
    days = streak(shell.store.records.all(), today())
    featured = DailyRules(record.mode, record.level, record.path) == FEATURED_DAILY
    solved = _("Solved in {time}, assisted") if record.assisted else _("Solved in {time}")
    lines = [
        _("{game} daily, {date}").format(game=TITLE, date=date_text(record.daily or today())),
        "" if featured else choices_text(shell, record.mode, record.path, record.level),
        "".join(mark.emoji for mark in _marks(record)),
        solved.format(time=clock_text(record.seconds)),
        f"🔥 {streak_text(days)}" if days else "",
    ]
    return "\n".join(filter(None, lines))


class CopyResult(Button):
    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__("copy-result", _("Copy result"), self._copy, "quiet")
        self._shell, self._record = shell, record

    def _copy(self) -> None:
        copied = desktop.copy(result_text(self._shell, self._record))
        self.label = self.name = _("Copied") if copied else _("No clipboard")


class Timeline(Widget):
    """A picture for each find, miss and hint, in order."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._marks = _marks(record)

    @property
    @override
    def spoken(self) -> str:
        return ", ".join(_(mark.name) for mark in self._marks)

    @override
    def height_for(self, width: int) -> int:
        return min(self.style.px(40), width // max(1, len(self._marks)))

    @override
    def paint(self, canvas: Canvas) -> None:
        size = self.height_for(self.rect.width)
        left = self.rect.centerx - size * (len(self._marks) - 1) // 2
        for number, mark in enumerate(self._marks):
            canvas.centred(art.sticker(mark.picture, size), (left + number * size, self.rect.centery))


class _Week(Widget):
    """The last seven days, with a flame on each that was solved in time."""

    def __init__(self, kept: set[date], lit_at: float | None) -> None:
        super().__init__()
        self._kept, self._lit_at, self._today = kept, lit_at, today()

    @override
    def height_for(self, width: int) -> int:
        return self._flame_size(width) + text.line_height(self.style.font(CAPTION))

    def _flame_size(self, width: int) -> int:
        return min(self.style.px(52), width // _WEEK)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, size = self.style, self._flame_size(self.rect.width)
        pitch = min(self.rect.width // _WEEK, style.text_px(72))
        for place in range(_WEEK):
            day = self._today - timedelta(_WEEK - 1 - place)
            cell = Rect(self.rect.centerx - pitch * _WEEK // 2 + place * pitch, self.rect.y, pitch, size)
            canvas.centred(art.silhouette("fire", size * 3 // 4, style.palette.button), cell.center)
            if day in self._kept:
                self._flame(day, cell, size).paint(canvas)
            name = cell.move_to(y=cell.bottom, height=text.line_height(style.font(CAPTION)))
            tone = "highlight" if day == self._today else "muted"
            canvas.text(
                weekday_text(day.weekday()), name, style.font(CAPTION), getattr(style.palette, tone), "centre"
            )

    def _flame(self, day: date, cell: Rect, size: int) -> Sprite:
        style, flame = self.style, Sprite(art.sticker("fire", size), cell.center)
        if not style.motion or day != max(self._kept):
            return flame
        age = _LIGHTING_MS if self._lit_at is None else style.clock.ms - self._lit_at - _LIGHTS_AFTER_MS
        return flame._replace(
            scale=1.2 * overshoot(span(age, 0, _LIGHTING_MS)), angle=5 * wave(style.clock.ms / 1400)
        )


def streak_panel(shell: Shell, lit_at: float | None = None) -> Widget:
    """`lit_at` is a time on the ambient clock, just after which the latest flame springs up."""
    records = shell.store.records.all()
    days = streak(records, today())
    words = streak_text(days) if days else _("Solve today's puzzle to start a streak")
    return Column(
        [Label(words, HEADING if days else CAPTION, align="centre"), _Week(days_in_time(records), lit_at)], 4
    )
