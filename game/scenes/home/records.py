"""Bests, statistics and progress through the themes, all from this computer's own games."""

from copy import replace
from functools import partial
from statistics import median
from typing import override

from game.engine.modes import MODES
from game.scenes.common import launch
from game.scenes.common.describing import mode_name
from game.scenes.common.launch import Choices
from game.scenes.common.packs import pack_grid
from game.scenes.common.rows import level_row, path_row
from game.scenes.common.tables import TimeChart, score_table
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.records import Record
from game.storage.standings import played_as, top_ten
from game.text.translation import _
from game.text.wording import clock_text, number_text
from game.ui.style import CAPTION, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import tabs
from game.ui.widgets.labels import Label, Stat
from game.ui.widgets.layout import Column, Grid, Pair, Panel
from game.ui.widgets.options import choice


class RecordsScene(Scene):
    first_focus = "best"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title, self._tab = _("Local records"), "best"
        self._shown = launch.usual_choices(shell)
        for latest in [record for record in shell.store.records.all() if record.ranked][-1:]:
            self._shown = replace(self._shown, mode=latest.mode, path=latest.path, level=latest.level)

    @override
    def build(self) -> Widget:
        names = {"best": _("Best"), "statistics": _("Statistics"), "themes": _("Themes")}
        if self._tab == "themes":
            body = pack_grid(
                self.shell, lambda pack: self.shell.scenes.push(self.shell.navigator.modes("solo", pack))
            )
        else:
            shown = self._best() if self._tab == "best" else self._statistics()
            body = Pair(self._filters(), Column([shown]), shares=(5, 6))
        return self.framed(
            Column([Grid(tabs(names, self._tab, self._open), least_width=150), body]), width=1200
        )

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _filter(self, shown: Choices) -> None:
        self._shown = shown
        self.refresh()

    def _filters(self) -> Widget:
        shown, modes = self._shown, {mode: mode_name(self.shell, mode) for mode in self.shell.modes}
        rows = [
            choice(
                "mode", _("Mode"), modes, shown.mode, lambda mode: self._filter(replace(shown, mode=mode))
            ),
            path_row(shown.path, lambda path: self._filter(replace(shown, path=path))),
            level_row(shown.level, lambda level: self._filter(replace(shown, level=level))),
        ]
        return Column(rows, gap=8)

    def _games(self) -> list[Record]:
        shown = self._shown
        free_play = (record for record in self.shell.store.records.all() if not record.journey)
        return played_as(free_play, shown.mode, shown.path, shown.level)

    def _best(self) -> Widget:
        shown, mode = self._shown, MODES[self._shown.mode]
        if not mode.ranked:
            return Panel(
                [Label(_("These games differ too much to rank. Statistics has them."), tone="muted")]
            )
        best = partial(top_ten, self._games(), shown.mode, shown.path, shown.level)
        note = _("Kept on this computer only. Unassisted games on standard boards, by score and then time.")
        rows = [Label(note, SMALL, "muted"), score_table(best())]
        for older in filter(None, map(best, range(mode.version - 1, 0, -1))):
            rows += [Label(_("Under earlier rules"), CAPTION), score_table(older)]
        return Panel(rows, gap=6)

    def _statistics(self) -> Widget:
        games, is_listed = self._games(), MODES[self._shown.mode].words == "list"
        timed = [game for game in games if game.won or not is_listed]
        figures = {_("Played"): number_text(len(games))}
        if is_listed:
            figures[_("Won")] = number_text(sum(game.won for game in games))
        else:
            figures[_("Top score")] = number_text(max((game.score for game in games), default=0))
        figures[_("Words found")] = number_text(sum(game.words for game in games))
        figures[_("Median time")] = clock_text(median(game.seconds for game in timed)) if timed else "–"
        stats = Grid([Stat(name, partial(str, figure)) for name, figure in figures.items()], least_width=170)
        caption = _("Times of the latest wins") if is_listed else _("Times of the latest games")
        return Column([stats, Panel([Label(caption, CAPTION), TimeChart(timed)]) if timed else None])
