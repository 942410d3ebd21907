"""Bests, statistics and progress through the packs, all from this computer's own games."""

from copy import replace
from functools import partial
from statistics import median

from game.engine.modes import MODES
from game.scenes.common import launch
from game.scenes.common.packs import pack_grid
from game.scenes.common.rows import level_row, path_row
from game.scenes.common.tables import TimeChart, score_table
from game.scenes.setup.new_game import NewGame
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.records import Record
from game.storage.standings import played_as, top_ten
from game.text.translation import _
from game.text.wording import clock_text
from game.ui.style import CAPTION, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, Stat
from game.ui.widgets.layout import Column, Grid, Pair, Panel
from game.ui.widgets.options import choice

_TABS = ("Best", "Statistics", "Themes")
_UNRANKED: tuple[str, ...] = ("versus", "hunt")


class RecordsScene(Scene):
    title = "Local records"
    first_focus = _TABS[0]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab = _TABS[0]
        self._shown = launch.usual_choices(shell)
        for latest in [record for record in shell.store.records.all() if record.ranked][-1:]:
            self._shown = replace(self._shown, mode=latest.mode, path=latest.path, level=latest.level)

    def build(self) -> Widget:
        tabs = [
            Button(tab, tab, partial(self._open, tab), "chosen" if tab == self._tab else "normal")
            for tab in _TABS
        ]
        if self._tab == "Themes":
            body = pack_grid(self.shell, self._play_pack)
        else:
            shown = self._best() if self._tab == "Best" else self._statistics()
            body = Pair(self._filters(), Column([shown]), shares=(5, 6))
        return self.framed(Column([Grid(tabs, least_width=120), body]), width=1200)

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _filter(self, **chosen: object) -> None:
        self._shown = replace(self._shown, **chosen)
        self.refresh()

    def _filters(self) -> Widget:
        shown = self._shown
        rows = [
            choice(
                "mode",
                _("Mode"),
                {mode: mode.title() for mode in MODES},
                shown.mode,
                lambda mode: self._filter(mode=mode),
            ),
            path_row(shown.path, lambda path: self._filter(path=path)),
            level_row(shown.level, lambda level: self._filter(level=level)),
        ]
        return Column(rows, gap=8)

    def _games(self) -> list[Record]:
        return played_as(
            self.shell.store.records.all(), self._shown.mode, self._shown.path, self._shown.level
        )

    def _best(self) -> Widget:
        shown = self._shown
        if shown.mode in _UNRANKED:
            note = f"{shown.mode.title()} games differ too much to rank. Statistics has them."
            return Panel([Label(note, tone="muted")])
        note = "Kept on this computer only. Unassisted games on standard boards, by score and then time."
        best = top_ten(self._games(), shown.mode, shown.path, shown.level)
        return Panel([Label(note, SMALL, "muted"), score_table(best)], gap=6)

    def _statistics(self) -> Widget:
        games = self._games()
        to_the_end = self._shown.mode in ("classic", "relaxed")
        timed = [game for game in games if game.won or not to_the_end]
        figures = {
            "Played": f"{len(games):,}",
            **(
                {"Top score": f"{max((game.score for game in games), default=0):,}"}
                if self._shown.mode in ("arcade", "hunt")
                else {"Won": f"{sum(game.won for game in games):,}"}
            ),
            "Words found": f"{sum(game.words for game in games):,}",
            "Median time": clock_text(median(game.seconds for game in timed)) if timed else "–",
        }
        stats = Grid([Stat(name, partial(str, figure)) for name, figure in figures.items()], least_width=150)
        if not timed:
            return stats
        caption = f"Times of the latest {'wins' if to_the_end else 'games'}, oldest first"
        return Column([stats, Panel([Label(caption, CAPTION), TimeChart(timed)])])

    def _play_pack(self, pack: str) -> None:
        self.shell.scenes.push(NewGame(self.shell, replace(launch.usual_choices(self.shell), pack=pack)))
