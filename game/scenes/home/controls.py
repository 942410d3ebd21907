"""The screen that changes keys and buttons, and the rows that Settings shows for the controls."""

from collections.abc import Callable, Sequence
from copy import replace
from functools import partial
from typing import Literal, override

from game.input.actions import Action, Captured, JoystickInput
from game.input.bindings import LABELS
from game.shell.joystick_setup import JoystickSetup
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.settings import LeastCell, ScanMs
from game.text.translation import _, pgettext
from game.text.wording import number_text
from game.ui.draw.canvas import Canvas
from game.ui.prompts import Glyph, button_glyph, glyph_for, glyph_width, key_glyph, paint_glyph
from game.ui.style import CAPTION, SMALL, STRONG, TITLE, TOUCH_TARGET
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press, Pressable
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Panel, Row
from game.ui.widgets.options import choice

type _Kind = Literal["key", "button"]

# Slowest first, so that the first step from Off is a speed that anyone can follow.
_SCAN_SPEEDS_MS: tuple[ScanMs, ...] = (3_000, 2_000, 1_500, 1_000, 700, 500)


def access_rows(shell: Shell) -> list[Widget]:
    """The size of the board's letters, and one-switch scanning."""
    settings = shell.settings
    sizes: dict[LeastCell, str] = {
        0: _("Fit the screen"),
        60: pgettext("letter size", "Large"),
        90: _("Larger"),
        140: _("Largest"),
    }
    speeds: dict[ScanMs, str] = {0: _("Off")}
    speeds |= {
        ms: _("{seconds} s a step").format(seconds=number_text(ms / 1000, 1)) for ms in _SCAN_SPEEDS_MS
    }
    rows: list[Widget] = [
        choice(
            "board-letters",
            _("Board letters"),
            sizes,
            settings.least_cell,
            lambda size: shell.change(replace(shell.settings, least_cell=size)),
        ),
        choice(
            "one-switch",
            _("One switch"),
            speeds,
            settings.scan_ms,
            lambda ms: shell.change(replace(shell.settings, scan_ms=ms)),
        ),
    ]
    if settings.scan_ms:
        button = glyph_for("confirm", shell.device, shell.devices, settings.pad_style).name
        note = _("A highlight moves by itself. Press {button} when it is on what you want.")
        rows.append(Label(note.format(button=button), SMALL, "muted"))
    return rows


class Controls(Scene):
    first_focus = "up-key"
    _joysticks_shown = 0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Keys and buttons")

    @override
    def update(self, ms: float) -> bool:
        if self._joysticks_shown != len(self.shell.devices.gamepads.joysticks):
            self.refresh()
        return False

    @override
    def build(self) -> Widget:
        joysticks = self.shell.devices.gamepads.joysticks
        self._joysticks_shown = len(joysticks)
        set_ups = [
            Button(
                f"set-up-joystick-{number}",
                _("Set up {joystick}").format(joystick=joystick.handle.get_name()),
                partial(self._push, partial(JoystickSetup, self.shell, device)),
                "primary",
            )
            for number, (device, joystick) in enumerate(joysticks.items(), 1)
        ]
        headings = Row(
            [Label(name, CAPTION, "muted", "centre") for name in ("", _("Keyboard"), _("Gamepad"))]
        )
        reset = Button("restore-the-defaults", _("Restore the defaults"), self._restore)
        return self.framed(Column([*set_ups, headings, *map(self._row, LABELS), reset], gap=8))

    def _row(self, command: str) -> Widget:
        shell, name = self.shell, _(LABELS[command])
        keyboard, gamepads = shell.devices.keyboard, shell.devices.gamepads
        pad_style = shell.settings.pad_style or gamepads.style(shell.device)
        key = key_glyph(keyboard.bindings.control_for(command))
        button = button_glyph(gamepads.bindings.control_for(command), pad_style)
        columns: list[tuple[_Kind, Glyph, str]] = [
            ("key", key, _("{command}, key: {key}").format(command=name, key=key.name)),
            ("button", button, _("{command}, button: {button}").format(command=name, button=button.name)),
        ]
        bindings = [
            _Binding(
                f"{command}-{kind}",
                glyph,
                spoken,
                partial(self._push, partial(_Capture, shell, command, kind)),
            )
            for kind, glyph, spoken in columns
        ]
        return Row([Label(name, STRONG), *bindings])

    def _push(self, make: Callable[[], Scene]) -> None:
        self.shell.scenes.push(make())

    def _restore(self) -> None:
        self.shell.change(replace(self.shell.settings, keys={}, buttons={}, joysticks={}))


class _Binding(Pressable):
    def __init__(self, id: str, glyph: Glyph, spoken: str, on_press: Press) -> None:
        super().__init__(id, glyph.name, on_press, "quiet")
        self._glyph, self._spoken = glyph, spoken

    @property
    @override
    def spoken(self) -> str:
        return self._spoken

    @override
    def height_for(self, width: int) -> int:
        return max(self.style.px(TOUCH_TARGET), self._cap_height + self.style.px(20))

    @override
    def paint(self, canvas: Canvas) -> None:
        self.paint_face(canvas)
        width = min(
            glyph_width(self._glyph, self.style, self._cap_height), self.rect.width - self.style.px(12)
        )
        cap = self.face.move_to(size=(width, self._cap_height), center=self.face.center)
        paint_glyph(canvas, self._glyph, self.style, cap, self.style.palette.face)

    @property
    def _cap_height(self) -> int:
        return self.style.text_px(24) + self.style.px(10)


class _Capture(Scene):
    """Takes the next key or button as a command's new control."""

    capturing = True

    def __init__(self, shell: Shell, command: str, kind: _Kind) -> None:
        super().__init__(shell)
        title = _("Press a key for “{command}”") if kind == "key" else _("Press a button for “{command}”")
        self.title = title.format(command=_(LABELS[command]))
        self._command, self._kind = command, kind

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return (("back", _("Cancel")),)

    @override
    def build(self) -> Widget:
        note = Label(_("If it is in use, the two change places."), tone="muted")
        cancel = Button("cancel", _("Cancel"), self.back)
        return self.boxed(Panel([Label(self.title, TITLE), note, cancel], gap=20, padding=30))

    @override
    def paint(self, canvas: Canvas) -> None:
        # No focus ring: it would invite a press of Choose, which here is an answer.
        self.page.root.paint(canvas)

    @override
    def handle(self, action: Action) -> None:
        if isinstance(action, Captured):
            self._bind(action.control)
        if isinstance(action, Captured | JoystickInput):
            self.back()
        else:
            super().handle(action)

    def _bind(self, control: str | int) -> None:
        shell = self.shell
        keys, buttons = shell.devices.keyboard.bindings, shell.devices.gamepads.bindings
        # A player with one switch would be left with nothing to choose by.
        cancelling = ("back", "confirm") if shell.settings.scan_ms else ("back",)
        if isinstance(control, str) and self._kind == "key" and keys.name_of(control) not in cancelling:
            shell.change(replace(shell.settings, keys=keys.changed(self._command, control)))
        elif (
            isinstance(control, int) and self._kind == "button" and buttons.name_of(control) not in cancelling
        ):
            shell.change(replace(shell.settings, buttons=buttons.changed(self._command, control)))
