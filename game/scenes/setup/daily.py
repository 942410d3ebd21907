"""The daily puzzle: the day's featured board, the streak, and the way to past days and other rules."""

from copy import replace
from datetime import date
from functools import partial
from typing import override

from game.content.catalog import daily_pack, find_pack, today
from game.engine.modes import solo_list_modes
from game.scenes.common import launch
from game.scenes.common.daily_result import CopyResult, Timeline, streak_panel
from game.scenes.common.describing import choices_text, mode_name
from game.scenes.common.rows import level_row, path_row
from game.scenes.setup.calendar import DatedCard, month_page
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.records import Record
from game.storage.settings import FEATURED_DAILY, DailyRules
from game.storage.standings import solved_days
from game.text.dates import day_text
from game.text.translation import _
from game.text.wording import clock_text
from game.ui.style import HEADING, SMALL, STRONG, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Pair, Panel, Row
from game.ui.widgets.options import choice


def _play_button(shell: Shell, day: date, rules: DailyRules) -> Widget:
    def play() -> None:
        launch.play(shell, launch.daily_start(shell, day, rules))

    return Button("play", _("Play"), play, "primary", icon="play", type=HEADING)


class Daily(Scene):
    first_focus = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Daily puzzle")
        self._show_today()

    @override
    def update(self, ms: float) -> bool:
        if today() != self._today:
            self._show_today()
        return False

    @override
    def build(self) -> Widget:
        solved = solved_days(self.shell.store.records.all())
        calendar = [
            month_page(self._month, self._day, self._today, solved, self._choose, self._turn),
            Label(_("Everyone gets the same board. The day changes at midnight UTC."), SMALL, "muted"),
        ]
        return self.framed(Pair(self._card(solved.get(self._day)), Column(calendar), (5, 6), 32), width=1120)

    def _card(self, result: Record | None) -> Widget:
        shell, rules = self.shell, FEATURED_DAILY
        other_rules = partial(shell.scenes.push, OtherRules(shell, self._day))
        status = choices_text(shell, rules.mode, rules.path, rules.level)
        if result:
            status = _("Solved in {time}").format(time=clock_text(result.seconds))
        lesser = [
            CopyResult(shell, result) if result else None,
            Button("other-rules", _("Other rules"), other_rules, "quiet"),
        ]
        about = [
            Label(self._pack.title, TITLE, align="centre"),
            Label(status, STRONG, "muted", "centre"),
            Timeline(result) if result else None,
        ]
        return Column(
            [
                DatedCard(self._day, self._pack),
                Column(about, gap=2),
                _play_button(shell, self._day, rules),
                Row(lesser),
                Panel([streak_panel(shell)], padding=10),
            ],
            gap=10,
        )

    def _show_today(self) -> None:
        self._today = today()
        self._month = self._today.replace(day=1)
        self._choose(self._today)

    def _turn(self, month: date) -> None:
        self._month = month
        self.refresh()

    def _choose(self, day: date) -> None:
        language = self.shell.word_language
        self._day, self._pack = day, find_pack(daily_pack(day, self.shell.packs, language), language)
        self.world = self._pack.world
        self.refresh("play")


class OtherRules(Scene):
    """The day's theme under rules of the player's choice, which are kept apart from those of free play."""

    first_focus = "play"

    def __init__(self, shell: Shell, day: date) -> None:
        super().__init__(shell)
        self.title, self._day = _("Daily, {date}").format(date=day_text(day)), day

    @override
    def build(self) -> Widget:
        rules = self.shell.settings.daily
        modes = {name: mode_name(self.shell, name) for name in solo_list_modes()}
        rows = [
            choice("mode", _("Mode"), modes, rules.mode, lambda mode: self._keep(replace(rules, mode=mode))),
            path_row(rules.path, lambda path: self._keep(replace(rules, path=path))),
            level_row(rules.level, lambda level: self._keep(replace(rules, level=level))),
            Label(_("A win under any rules keeps your streak going."), SMALL, "muted"),
        ]
        return self.framed(Column(rows), _play_button(self.shell, self._day, rules), width=700)

    def _keep(self, rules: DailyRules) -> None:
        self.shell.change(replace(self.shell.settings, daily=rules))
