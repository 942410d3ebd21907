"""Every game that was left unfinished."""

from functools import partial

from game.scenes.common import launch
from game.scenes.common.describing import origin_text, progress_text
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.saves import Saved
from game.text.translation import _
from game.text.wording import clock_text
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column
from game.ui.widgets.pager import Pager


class Unfinished(Scene):
    first_focus = "game 0"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Unfinished games")
        self._pager = Pager(12, self.refresh)

    def enter(self) -> None:
        self._games = self.shell.games.unfinished()
        super().enter()

    def build(self) -> Widget:
        shown, pages = self._pager.cut(self._games)
        rows = [self._row(f"game {number}", saved) for number, saved in enumerate(shown)]
        note = (
            _("To clear one away, open it and give up from the pause screen.")
            if rows
            else _("Nothing here yet.")
        )
        return self.framed(Column([pages, *rows, Label(note, tone="muted")]))

    def _row(self, id: str, saved: Saved) -> Widget:
        start = saved.save.start
        detail = f"{origin_text(self.shell, start)} · {clock_text(saved.save.clock_ms / 1000)}"
        return Button(
            id,
            progress_text(self.shell, saved.state),
            partial(launch.resume, self.shell, saved),
            "quiet",
            detail=detail,
        )
