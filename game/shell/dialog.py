"""A message, a question, or a wait."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.progress import OnProgress
from game.shell.scene import Scene
from game.text.translation import _
from game.ui.style import TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Bar, Label
from game.ui.widgets.layout import Grid, Panel

if TYPE_CHECKING:
    from game.shell.shell import Shell


class Dialog(Scene):
    """A message. With `action` it is a question, and the harmless answer has the focus."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        message: str,
        action: tuple[str, Press] | None = None,
        decline: str = "",
    ) -> None:
        super().__init__(shell)
        self.title, self._message, self._action = title, message, action
        self._decline = (decline or _("Cancel")) if action else _("OK")

    @property
    def announcement(self) -> str:
        return f"{self.title}. {self._message}"

    def build(self) -> Widget:
        buttons = [Button("decline", self._decline, self.back, "primary")]
        if self._action:
            buttons.append(Button("accept", self._action[0], self._accept))
        lines = [Label(self.title, TITLE), Label(self._message, tone="muted"), Grid(buttons, least_width=150)]
        return self.boxed(Panel(lines, gap=20, padding=30), width=640)

    def _accept(self) -> None:
        self.shell.scenes.pop()
        if self._action:
            self._action[1]()


class Waiting(Scene):
    """Runs long work with a progress bar and a way to cancel, then closes and hands over the result."""

    def __init__[T](
        self, shell: Shell, title: str, work: Callable[[OnProgress], T], done: Callable[[T], object]
    ) -> None:
        super().__init__(shell)
        self.title = title

        def finish(result: T) -> None:
            shell.scenes.pop()
            done(result)

        self._job = shell.jobs.start(
            work, finish, lambda why: shell.scenes.swap(Dialog(shell, _("That did not work"), why))
        )

    def build(self) -> Widget:
        lines = [
            Label(self.title, TITLE),
            Bar(lambda: self._job.progress),
            Button("cancel", _("Cancel"), self.back),
        ]
        return self.boxed(Panel(lines, gap=24, padding=30))

    def enter(self) -> None:
        super().enter()
        # Something covered it, which cancelled the work.
        if self._job.cancelled:
            self.shell.scenes.pop()

    def leave(self) -> None:
        super().leave()
        self._job.cancel()

    def update(self, ms: float) -> bool:
        return True
