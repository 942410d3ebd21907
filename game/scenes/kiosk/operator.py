"""What the PIN unlocks: the daily counts, deleting a score, and leaving the kiosk."""

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, override

from game.engine.limits import InputError
from game.engine.modes import MODES
from game.export.outputs import write_files
from game.scenes.common.describing import mode_name
from game.scenes.kiosk.counts_chart import counts_table
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.text_entry import TextEntry
from game.storage.counts import Totals
from game.storage.kiosk_config import MAX_PIN_DIGITS
from game.storage.records import Record
from game.storage.standings import best_first
from game.text.dates import day_text
from game.text.translation import _, explain
from game.text.wording import number_text
from game.ui.style import HEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, Stat
from game.ui.widgets.layout import Column, Grid
from game.ui.widgets.options import Option

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell

_DAYS_SHOWN = 31


def ask_for_pin(shell: KioskShell) -> None:
    def unlock(_pin: str) -> None:
        shell.scenes.push(Operator(shell))

    title = _("Operator's PIN")
    shell.scenes.push(
        TextEntry(shell, title, unlock, keys="pin", limit=MAX_PIN_DIGITS, check=shell.lock.check)
    )


class Operator(Scene):
    shell: KioskShell
    first_focus = "save-csv"

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.title = _("Operator")

    @override
    def build(self) -> Widget:
        counts, today = self.shell.store.counts.days, date.today()
        ever = sum(counts.values(), Totals())
        totals = {_("All visits"): ever.visits, _("All games"): ever.games, _("All finishes"): ever.finishes}
        stats = [Stat(caption, partial(number_text, total)) for caption, total in totals.items()]
        days = [today - timedelta(days=age) for age in range(_DAYS_SHOWN)]
        buttons = [
            Button("save-csv", _("Save as CSV"), self._save_csv, "primary"),
            Button(
                "delete-a-score", _("Delete a score"), lambda: self.shell.scenes.push(ScoreEraser(self.shell))
            ),
            Button("leave", _("Leave the kiosk"), self._leave),
        ]
        body = Column([Grid(stats, least_width=130), counts_table(counts, days)], gap=16)
        return self.framed(body, Grid(buttons, least_width=110), width=940)

    def _save_csv(self) -> None:
        store = self.shell.store
        try:
            (path,) = write_files(
                store.disk.folder / "counts.csv", [("", store.counts.as_csv())], overwrite=True
            )
            title, message = _("Saved"), _("The counts of every day are in {path}").format(path=path)
        except InputError as error:
            title, message = _("The counts were not saved"), explain(error)
        self.shell.scenes.push(Dialog(self.shell, title, message))

    def _leave(self) -> None:
        self.shell.running = False


class ScoreEraser(Scene):
    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.title = _("Delete a score")

    @override
    def build(self) -> Widget:
        scores = best_first(record for record in self.shell.store.records.all() if MODES[record.mode].is_run)
        if not scores:
            return self.framed(Label(_("There are no scores."), tone="muted"))
        sections: list[Widget] = []
        for mode in dict.fromkeys(record.mode for record in scores):
            rows = [self._row(record) for record in scores if record.mode == mode]
            sections += [Label(mode_name(self.shell, mode), HEADING), *rows]
        return self.framed(Column(sections, gap=8))

    def _row(self, record: Record) -> Widget:
        name = " · ".join(
            (record.initials or "–", number_text(record.score), day_text(record.finished.astimezone()))
        )
        question = Dialog(
            self.shell, _("Delete this score?"), name, (_("Delete"), partial(self._delete, record))
        )
        return Option(record.id, name, _("Delete"), partial(self.shell.scenes.push, question), icon="cross")

    def _delete(self, record: Record) -> None:
        self.shell.store.records.keep_only(
            lambda records: [other for other in records if other.id != record.id]
        )
