"""Choosing other keys and buttons."""

from collections.abc import Sequence
from copy import replace
from functools import partial

from game.input.actions import Action, Captured
from game.input.bindings import LABELS
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.draw.canvas import Canvas
from game.ui.prompts import button_glyph, key_glyph
from game.ui.style import CAPTION, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Panel, Row


class Controls(Scene):
    title = "Keys and buttons"
    first_focus = "Up key"

    def build(self) -> Widget:
        headings = Row([Label(name, CAPTION, "muted", "centre") for name in ("", "Keyboard", "Gamepad")])
        reset = Button(
            "restore-the-defaults",
            _("Restore the defaults"),
            lambda: self.shell.change(replace(self.shell.settings, keys={}, buttons={})),
        )
        return self.framed(Column([headings, *map(self._row, LABELS), reset], gap=8))

    def _row(self, command: str) -> Widget:
        shell, name = self.shell, LABELS[command]
        keyboard, gamepads = shell.devices.keyboard, shell.devices.gamepads
        pad_style = shell.settings.pad_style or gamepads.style(shell.device)
        glyphs = {
            "key": key_glyph(keyboard.bindings.control_for(command)),
            "button": button_glyph(gamepads.bindings.control_for(command), pad_style),
        }
        buttons = [
            _Binding(f"{name} {kind}", glyph.name, partial(self._ask, command, kind), "quiet")
            for kind, glyph in glyphs.items()
        ]
        return Row([Label(name), *buttons])

    def _ask(self, command: str, kind: str) -> None:
        self.shell.scenes.push(_Capture(self.shell, command, kind))


class _Binding(Button):
    @property
    def spoken(self) -> str:
        return f"{self.id}: {self.label}"


class _Capture(Scene):
    capturing = True

    def __init__(self, shell: Shell, command: str, kind: str) -> None:
        super().__init__(shell)
        self.title = f"Press a {kind} for “{LABELS[command]}”"
        self._command, self._kind = command, kind

    def prompts(self) -> Sequence[tuple[str, str]]:
        return (("back", "Cancel"),)

    def build(self) -> Widget:
        note = Label(f"If that {self._kind} is in use, the two change places.", tone="muted")
        return self.boxed(
            Panel(
                [Label(self.title, TITLE), note, Button("cancel", _("Cancel"), self.back)], gap=20, padding=30
            )
        )

    def paint(self, canvas: Canvas) -> None:
        # No focus ring: it would invite a press of Choose, which here is an answer.
        self.page.root.paint(canvas)

    def handle(self, action: Action) -> None:
        if not isinstance(action, Captured):
            super().handle(action)
            return
        shell, control = self.shell, action.control
        keys, buttons = shell.devices.keyboard.bindings, shell.devices.gamepads.bindings
        if isinstance(control, str) and self._kind == "key" and keys.name_of(control) != "back":
            shell.change(replace(shell.settings, keys=keys.changed(self._command, control)))
        elif isinstance(control, int) and self._kind == "button" and buttons.name_of(control) != "back":
            shell.change(replace(shell.settings, buttons=buttons.changed(self._command, control)))
        self.back()
