"""The calendar of daily puzzles."""

from calendar import Calendar, day_abbr
from copy import replace
from datetime import date, timedelta
from functools import partial

from game import TITLE
from game.content.catalog import daily_pack, today
from game.content.packs import load_pack
from game.scenes.common import launch
from game.scenes.common.rows import level_row, path_row
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.records import Record
from game.storage.standings import solved_days, streak
from game.text.translation import _
from game.text.wording import choices_text, clock_text, counted, day_text
from game.ui import desktop
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import HEADING, SMALL, STRONG, TOUCH_TARGET
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Kind, Press, Pressable
from game.ui.widgets.labels import Icon, Label
from game.ui.widgets.layout import Column, Grid, Pair, Panel, Row, Spacer

_FIRST_DAY = date(2020, 1, 1)


def result_text(record: Record, days: int) -> str:
    """A result to share, which gives away neither the words nor the board."""
    lines = [
        f"{TITLE} daily {record.daily}",
        choices_text(record.mode, record.path, record.level),
        "🟩" * record.words,
        f"{counted(record.score, 'point')} in {clock_text(record.seconds)}{', assisted' * record.assisted}",
        f"{days}-day streak" if days else "",
    ]
    return "\n".join(filter(None, lines))


class CopyResult(Button):
    def __init__(self, scene: Scene, record: Record) -> None:
        super().__init__("copy-result", _("Copy result"), self._copy, "quiet")
        self._records, self._record = scene.shell.store.records, record

    def _copy(self) -> None:
        copied = desktop.copy(result_text(self._record, streak(self._records.all(), today())))
        self.label = "Copied" if copied else "No clipboard"


class _Day(Pressable):
    def __init__(self, day: date, on_press: Press, kind: Kind, solved: bool) -> None:
        super().__init__(day.isoformat(), str(day.day), on_press, kind)
        self._day, self._solved = day, solved

    @property
    def spoken(self) -> str:
        return day_text(self._day) + ", solved" * self._solved

    def height_for(self, width: int) -> int:
        return max(
            self.style.px(TOUCH_TARGET + 14), text.line_height(self.style.font(STRONG)) + self.style.px(26)
        )

    def paint(self, canvas: Canvas) -> None:
        style, (ink, _) = self.style, self.paint_face(canvas)
        canvas.text(str(self._day.day), self.rect, style.font(STRONG), ink, "centre")
        if self._solved:
            corner = self.rect.right - style.px(14), self.rect.y + style.px(14)
            canvas.disc(corner, style.px(20), style.palette.accent)
            canvas.icon("tick", corner, style.px(13), style.palette.ink)


class Daily(Scene):
    title = "Daily puzzle"
    first_focus = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._today = self._day = today()
        self._month = self._today.replace(day=1)

    def update(self, ms: float) -> bool:
        if today() != self._today:
            self._today, self._month = today(), today().replace(day=1)
            self._choose(self._today)
        return False

    def build(self) -> Widget:
        records = self.shell.store.records.all()
        solved = solved_days(records)
        details = self._details(solved.get(self._day), streak(records, self._today))
        return self.framed(Pair(details, self._calendar(solved), shares=(4, 5)), width=1100)

    def _details(self, result: Record | None, days: int) -> Widget:
        shell, palette = self.shell, self.shell.style.palette
        status = (
            f"Solved in {clock_text(result.seconds)} on {result.level.title()}"
            if result
            else "Not solved yet"
        )
        run = f"{days}-day streak" if days else "Solve today's puzzle to start a streak"
        card = [
            Label(
                day_text(self._day) + (", today" if self._day == self._today else f" {self._day.year}"),
                HEADING,
            ),
            Label(f"{load_pack(daily_pack(self._day)).title} · {status}", tone="muted"),
            Row([Icon("flame", 28, palette.highlight if days else palette.muted), Label(run, STRONG)]),
        ]
        return Column(
            [
                Panel(card, gap=8),
                path_row(shell.settings.path, lambda path: shell.change(replace(shell.settings, path=path))),
                level_row(
                    shell.settings.level, lambda level: shell.change(replace(shell.settings, level=level))
                ),
                Button("play", _("Play"), self._play, "primary", icon="play", type=HEADING),
                CopyResult(self, result) if result else None,
                Label("Everyone gets the same board. The day changes at midnight UTC.", SMALL, "muted"),
            ]
        )

    def _calendar(self, solved: dict[date, Record]) -> Widget:
        month = self._month
        earlier = Button(
            "earlier-month", "", partial(self._turn, -1), icon="left", snug=True, name=_("Earlier month")
        )
        later = Button(
            "later-month", "", partial(self._turn, 31), icon="right", snug=True, name=_("Later month")
        )
        cells: list[Widget] = [Label(name[:2], SMALL, "muted", "centre") for name in day_abbr]
        for day in Calendar().itermonthdates(month.year, month.month):
            # The last days of the month before show too, so that the past week is always at hand.
            if day < _FIRST_DAY or (day > month and day.month != month.month):
                cells.append(Spacer())
            elif day > self._today:
                cells.append(
                    Column([Spacer(18), Label(str(day.day), tone="muted", align="centre"), Spacer(18)], 0)
                )
            else:
                kind: Kind = "chosen" if day == self._day else "normal"
                cells.append(_Day(day, partial(self._choose, day), kind, day in solved))
        heading = Row([earlier, Label(f"{month:%B %Y}", HEADING, align="centre", lines=1), later])
        return Column([Panel([heading, Grid(cells, most=7, gap=8)])])

    def _turn(self, days: int) -> None:
        self._month = max(_FIRST_DAY, min(self._today, self._month + timedelta(days))).replace(day=1)
        self.refresh()

    def _choose(self, day: date) -> None:
        self._day = day
        self.refresh("play")

    def _play(self) -> None:
        launch.play(self.shell, launch.daily_start(self.shell, self._day))
