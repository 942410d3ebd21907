"""Asks for each control of a joystick that has no controller mapping."""

from collections.abc import Sequence
from copy import replace
from typing import TYPE_CHECKING, override

from game.input.actions import Action, Captured, Device, JoystickInput, Unplugged
from game.shell.scene import Scene
from game.text.translation import N_, _
from game.ui.device_art import PadPicture
from game.ui.draw.canvas import Canvas
from game.ui.style import HEADING, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Bar, Label
from game.ui.widgets.layout import Panel

if TYPE_CHECKING:
    from game.shell.shell import Shell

_REQUESTS = {
    "up": N_("Press up"),
    "down": N_("Press down"),
    "left": N_("Press left"),
    "right": N_("Press right"),
    "confirm": N_("Press A, the button that chooses"),
    "back": N_("Press B, the button that goes back"),
    "pause": N_("Press a button for Pause"),
    "hint": N_("Press a button for Hint"),
}
_OPTIONAL = ("pause", "hint")
# With no press for this long it closes, since the joystick may have no working way to cancel.
PATIENCE_MS = 20_000


class JoystickSetup(Scene):
    capturing = True

    def __init__(self, shell: Shell, device: Device) -> None:
        super().__init__(shell)
        self.title = _("Set up your joystick")
        self._device, self._guid = device, shell.devices.gamepads.joysticks[device].guid
        self._layout: dict[str, str] = {}
        self._taken = False
        self._idle_ms = 0.0

    @property
    @override
    def announcement(self) -> str:
        return f"{self.title}. {self._request}"

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return ()

    @override
    def build(self) -> Widget:
        lines = [
            Label(self.title, HEADING, "muted", "centre"),
            PadPicture(self._command),
            Label(self._request, TITLE, align="centre"),
            Label(self._note, tone="danger" if self._taken else "muted", align="centre"),
            Bar(lambda: len(self._layout) / len(_REQUESTS)),
            Button("cancel", _("Cancel"), self.back),
        ]
        return self.boxed(Panel(lines, gap=16, padding=30), width=700)

    @override
    def paint(self, canvas: Canvas) -> None:
        # No focus ring: it would invite a press of Choose, which here is an answer.
        self.page.root.paint(canvas)

    @override
    def update(self, ms: float) -> bool:
        self._idle_ms += ms
        if self._idle_ms >= PATIENCE_MS:
            self._finish()
        return False

    @override
    def handle(self, action: Action) -> None:
        match action:
            case JoystickInput(device=self._device):
                self._answer(action.control)
            case Captured() | Unplugged(device=self._device):
                self.back()
            case _:
                super().handle(action)

    @property
    def _command(self) -> str:
        return list(_REQUESTS)[len(self._layout)]

    @property
    def _request(self) -> str:
        return _(_REQUESTS[self._command])

    @property
    def _note(self) -> str:
        if self._taken:
            return _("That one is in use. Press another.")
        if self._command in _OPTIONAL:
            return _("If there are no more buttons, press A to finish.")
        return _("It is remembered for this joystick.")

    def _answer(self, control: str) -> None:
        self._idle_ms, self._taken = 0, control in self._layout.values()
        skipped = self._command in _OPTIONAL and control == self._layout["confirm"]
        if not self._taken:
            self._layout[self._command] = control
        if skipped or len(self._layout) == len(_REQUESTS):
            self._finish()
            return
        self.shell.sounds.play("again" if self._taken else "press")
        self.shell.speech.say(self._note if self._taken else f"{self._request}. {self._note}")
        self.refresh()

    def _finish(self) -> None:
        """Keeps the layout if it has every control that is needed."""
        self.back()
        if "back" in self._layout:
            settings = self.shell.settings
            self.shell.change(replace(settings, joysticks=settings.joysticks | {self._guid: self._layout}))
            self.shell.sounds.play("join")
