"""The warning that a kiosk shows before it forgets an idle visitor."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, override

from game.input.actions import Action, Command, Pointer, Step
from game.shell.scene import Scene
from game.text.translation import _, ngettext
from game.ui.scenery.mascot import Mascot
from game.ui.style import HEADING, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Bar, Label
from game.ui.widgets.layout import Panel

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell


def is_deliberate(action: Action) -> bool:
    """A touch counts as it ends, so that it does not also land on the next screen."""
    return isinstance(action, Command | Step) or (isinstance(action, Pointer) and action.phase == "release")


class IdleWarning(Scene):
    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.title = _("Are you still there?")
        self._full_ms = self._left_ms = shell.config.timeouts.warning * 1000.0
        self._mascot = Mascot(170, "asleep")

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return ()

    @override
    def build(self) -> Widget:
        seconds = max(1, ceil(self._left_ms / 1000))
        countdown = ngettext(
            "The game starts afresh in {count} second.", "The game starts afresh in {count} seconds.", seconds
        )
        lines = [
            None if self.shell.style.large_text else self._mascot,
            Label(self.title, TITLE, align="centre"),
            Label(countdown.format(count=seconds), HEADING, "highlight", "centre"),
            Bar(lambda: self._left_ms / self._full_ms),
            Button("keep-playing", _("Keep playing"), self.back, "primary", type=TITLE),
        ]
        return self.boxed(Panel(lines, gap=18, padding=30), width=680)

    @override
    def handle(self, action: Action) -> None:
        if is_deliberate(action):
            self.back()

    @override
    def update(self, ms: float) -> bool:
        self._left_ms -= ms
        if self._left_ms // 1000 != (self._left_ms + ms) // 1000:
            self.refresh()
        return False
