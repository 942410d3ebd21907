"""The tables of scores, and what the PIN unlocks: deleting one, and leaving."""

from datetime import date
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.engine.limits import InputError
from game.scenes.common.tables import score_table
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.text_entry import TextEntry
from game.storage.kiosk import scored_on
from game.storage.kiosk_config import MAX_PIN_DIGITS
from game.storage.records import Record
from game.storage.standings import TABLE_SIZE, best_first
from game.text.translation import _
from game.text.wording import counted, day_text
from game.ui.style import HEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Panel
from game.ui.widgets.options import Option

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell

_FREE_TRIES = 3
_LOCKED_MS = 60_000


class PinLock:
    """Three wrong tries lock it for a minute, so that a bored visitor cannot try them all."""

    def __init__(self, pin: str) -> None:
        self._pin, self._wrong, self._locked_ms = pin, 0, 0.0

    def tick(self, ms: float) -> None:
        self._locked_ms = max(0, self._locked_ms - ms)

    def check(self, digits: str) -> None:
        if not self._locked_ms:
            if digits == self._pin:
                self._wrong = 0
                return
            self._wrong = (self._wrong + 1) % _FREE_TRIES
            if self._wrong:
                raise InputError("That is not the PIN")
            self._locked_ms = _LOCKED_MS
        raise InputError(f"Too many tries: wait {counted(ceil(self._locked_ms / 1000), 'second')}")


def ask_for_pin(shell: KioskShell) -> None:
    def unlock(_: str) -> None:
        shell.scenes.push(Operator(shell))

    shell.scenes.push(
        TextEntry(shell, "Operator's PIN", unlock, keys="pin", limit=MAX_PIN_DIGITS, check=shell.lock.check)
    )


def _arcade_scores(scene: Scene) -> list[Record]:
    return best_first(record for record in scene.shell.store.records.all() if record.mode == "arcade")


class Scores(Scene):
    title = "Arcade scores"

    def build(self) -> Widget:
        ever = _arcade_scores(self)
        tables = {"Today": scored_on(date.today(), ever), "All time": ever}
        panels = [
            Panel([Label(name, HEADING), score_table(best[:TABLE_SIZE], dated=False)])
            for name, best in tables.items()
        ]
        return self.framed(Grid(panels, least_width=340))


class Operator(Scene):
    title = "Operator"

    def build(self) -> Widget:
        rows = [self._row(record) for record in _arcade_scores(self)]
        note = Label("Choose a score to delete it." if rows else "There are no scores.", tone="muted")
        return self.framed(
            Column(
                [Button("leave-the-kiosk", _("Leave the kiosk"), self._leave, "primary"), note, *rows], gap=8
            )
        )

    def _row(self, record: Record) -> Widget:
        name = f"{record.initials or '–'} · {record.score:,} · {day_text(record.finished.astimezone())}"
        question = Dialog(self.shell, "Delete this score?", name, ("Delete", partial(self._delete, record)))
        return Option(record.id, name, "Delete", partial(self.shell.scenes.push, question), icon="cross")

    def _delete(self, record: Record) -> None:
        self.shell.store.records.keep_only(
            lambda records: [other for other in records if other.id != record.id]
        )

    def _leave(self) -> None:
        self.shell.running = False
