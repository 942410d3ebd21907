"""How the game looks, sounds and speaks."""

from collections.abc import Mapping
from copy import replace
from typing import Any

from game.scenes.home.controls import Controls, access_rows
from game.shell.scene import Scene
from game.text.translation import _
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column
from game.ui.widgets.options import Option, Stepper, Switch, choice

_THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
_MOTION = {None: "As the system", True: "On", False: "Off"}
_PADS = {None: "As the pad", "xbox": "Xbox", "playstation": "PlayStation", "nintendo": "Nintendo"}


class SettingsScene(Scene):
    title = "Settings"
    first_focus = "Colours"
    _speaking = False

    def update(self, ms: float) -> bool:
        # Whether a speech service answers is only known a moment after it is switched on.
        if self._speaking != self.shell.speech.on:
            self.refresh()
        return False

    def build(self) -> Widget:
        shell, self._speaking = self.shell, self.shell.speech.on
        for_everyone = [
            self._choice("Colours", "theme", _THEMES | {"light": "Standard"} if shell.kiosk else _THEMES),
            self._percent("Text size", "text_percent", range(100, 201, 25)),
            self._choice("Reduced motion", "reduced_motion", _MOTION),
            self._switch("Show the clock", "show_clock"),
            self._switch("Speech" if shell.kiosk else "Speech (F2)", "speech"),
            self._speech_note(),
            *access_rows(shell),
        ]
        if shell.kiosk:
            return self.framed(
                Column([*for_everyone, _note("These last until the end of your visit.")], gap=8)
            )
        for_owners = [
            self._percent("Volume", "volume", range(0, 101, 10)),
            None if shell.sounds.available else _note("No audio device was found, so the game is silent."),
            Switch("full-screen-f11", _("Full screen (F11)"), shell.fullscreen, shell.set_fullscreen),
            self._switch("Gamepad rumble", "rumble"),
            self._choice("Button prompts", "pad_style", _PADS),
            Option(
                "keys-and-buttons",
                _("Keys and buttons"),
                "Change",
                lambda: shell.scenes.push(Controls(shell)),
            ),
        ]
        return self.framed(Column([*for_everyone, *for_owners], gap=8))

    def _speech_note(self) -> Widget | None:
        if not self.shell.settings.speech:
            return None
        if not self._speaking:
            return _note("No screen reader or speech service was found, so nothing is spoken.")
        row, column, words = (self.glyph(command).name for command in ("say_row", "say_column", "say_words"))
        return _note(f"On the board, {row} says the row, {column} the column and {words} the words left.")

    def _choice(self, name: str, field: str, labels: Mapping[Any, str]) -> Widget:
        return choice(
            name, name, labels, getattr(self.shell.settings, field), lambda value: self._set(field, value)
        )

    def _switch(self, name: str, field: str) -> Widget:
        return Switch(name, name, getattr(self.shell.settings, field), lambda on: self._set(field, on))

    def _percent(self, name: str, field: str, steps: range) -> Widget:
        """It stops at either end: going round would turn silence into full volume."""
        value = getattr(self.shell.settings, field)

        def step(sign: int) -> None:
            self._set(field, max(steps[0], min(steps[-1], value + sign * steps.step)))
            self.refresh(name)

        return Stepper(name, name, f"{value}%", step)

    def _set(self, field: str, value: Any) -> None:
        self.shell.change(replace(self.shell.settings, **{field: value}))


def _note(words: str) -> Widget:
    return Label(words, SMALL, "muted")
