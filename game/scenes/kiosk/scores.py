"""A kiosk's top scores, for each mode that has runs."""

from typing import TYPE_CHECKING, override

from game.engine.modes import MODES
from game.scenes.common.describing import mode_name
from game.scenes.common.tables import score_table
from game.shell.scene import Scene
from game.storage.records import Record
from game.storage.standings import TABLE_SIZE, best_first
from game.text.translation import _
from game.ui.style import CAPTION
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Pair, Panel

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell


def scored_modes(shell: KioskShell) -> list[str]:
    return [mode for mode in shell.modes if MODES[mode].is_run and MODES[mode].ranked]


def best_of(records: list[Record], mode: str) -> list[Record]:
    return best_first(r for r in records if (r.mode, r.rules) == (mode, MODES[mode].version))[:TABLE_SIZE]


class Scores(Scene):
    shell: KioskShell

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.title, self._mode = _("Top scores"), next(iter(scored_modes(shell)), "")

    @override
    def build(self) -> Widget:
        shell = self.shell
        if not self._mode:
            return self.framed(score_table([]))
        names = {mode: mode_name(shell, mode) for mode in scored_modes(shell)}
        today, ever = (
            Panel(
                [Label(name, CAPTION, "highlight"), score_table(best_of(records, self._mode), dated=False)],
                gap=6,
            )
            for name, records in (
                (_("Today"), shell.contenders()),
                (_("All time"), shell.store.records.all()),
            )
        )
        return self.framed(Column([Grid(tabs(names, self._mode, self._open)), Pair(today, ever)]), width=1100)

    def _open(self, mode: str) -> None:
        self._mode = mode
        self.refresh()
