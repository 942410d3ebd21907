"""How the game looks, sounds and speaks."""

from collections.abc import Callable
from copy import replace
from typing import override

from game.scenes.common.describing import speech_keys_text
from game.scenes.common.rows import word_language_row
from game.scenes.home.controls import Controls, access_rows
from game.scenes.home.credits import Credits
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.settings import PadStyle, Settings, ThemeName
from game.text.translation import _
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column
from game.ui.widgets.options import Option, Stepper, Switch, choice

type _Rows = list[Widget | None]


class SettingsScene(Scene):
    first_focus = "colours"
    _speaking = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Settings")

    @override
    def update(self, ms: float) -> bool:
        # Whether a speech service answers is only known a moment after it is switched on.
        if self._speaking != self.shell.speech.on:
            self.refresh()
        return False

    @override
    def build(self) -> Widget:
        shell, self._speaking = self.shell, self.shell.speech.on
        sections = {_("Seeing"): self._seeing, _("Hearing"): self._hearing, _("Playing"): self._playing}
        rows = [
            row
            for name, section in sections.items()
            for row in (Label(name, HEADING), *section(shell.settings))
        ]
        if shell.kiosk:
            rows.append(_note(_("These last until the end of your visit.")))
        rows.append(Button("credits", _("Credits"), lambda: shell.scenes.push(Credits(shell)), "quiet"))
        return self.framed(Column(rows, gap=8))

    def _seeing(self, now: Settings) -> _Rows:
        shell, change = self.shell, self.shell.change
        themes: dict[ThemeName, str] = {"light": _("Day"), "dark": _("Night"), "contrast": _("High contrast")}
        motion = {None: _("As the system"), True: _("On"), False: _("Off")}
        return [
            choice(
                "colours", _("Colours"), themes, now.theme, lambda theme: change(replace(now, theme=theme))
            ),
            _percent(
                "text-size",
                _("Text size"),
                now.text_percent,
                range(100, 201, 25),
                lambda n: change(replace(now, text_percent=n)),
            ),
            choice(
                "reduced-motion",
                _("Reduced motion"),
                motion,
                now.reduced_motion,
                lambda on: change(replace(now, reduced_motion=on)),
            ),
            None
            if shell.kiosk
            else Switch("full-screen", _("Full screen (F11)"), shell.fullscreen, shell.set_fullscreen),
        ]

    def _hearing(self, now: Settings) -> _Rows:
        shell, change, steps = self.shell, self.shell.change, range(0, 101, 10)
        name = _("Speech") if shell.kiosk else _("Speech (F2)")
        volumes: _Rows = [
            _percent("volume", _("Volume"), now.volume, steps, lambda n: change(replace(now, volume=n))),
            _percent(
                "music", _("Music"), now.music_volume, steps, lambda n: change(replace(now, music_volume=n))
            ),
            None if shell.sounds.available else _note(_("No audio device was found, so the game is silent.")),
        ]
        speech = Switch("speech", name, now.speech, lambda on: change(replace(now, speech=on)))
        return [*([] if shell.kiosk else volumes), speech, self._speech_note()]

    def _playing(self, now: Settings) -> _Rows:
        shell, change = self.shell, self.shell.change
        pads: dict[PadStyle | None, str] = {
            None: _("As the pad"),
            "xbox": "Xbox",
            "playstation": "PlayStation",
            "nintendo": "Nintendo",
        }
        for_everyone: _Rows = [
            word_language_row(shell),
            Switch(
                "show-the-clock",
                _("Show the clock"),
                now.show_clock,
                lambda on: change(replace(now, show_clock=on)),
            ),
            Switch(
                "journey-clocks",
                _("Clocks in the Journey"),
                now.journey_clocks,
                lambda on: change(replace(now, journey_clocks=on)),
            ),
            *access_rows(shell),
        ]
        for_owners: _Rows = [
            Switch("rumble", _("Gamepad rumble"), now.rumble, lambda on: change(replace(now, rumble=on))),
            choice(
                "button-prompts",
                _("Button prompts"),
                pads,
                now.pad_style,
                lambda pad: change(replace(now, pad_style=pad)),
            ),
            Option(
                "keys-and-buttons",
                _("Keys and buttons"),
                _("Change"),
                lambda: shell.scenes.push(Controls(shell)),
            ),
            Option(
                "start-over",
                _("Stars, album and achievements"),
                _("Start over"),
                self._ask_to_start_over,
                "cross",
            ),
        ]
        return for_everyone if shell.kiosk else for_everyone + for_owners

    def _speech_note(self) -> Widget | None:
        if not self.shell.settings.speech:
            return None
        if not self._speaking:
            return _note(_("No screen reader or speech service was found, so nothing is spoken."))
        return _note(speech_keys_text(self))

    def _ask_to_start_over(self) -> None:
        warning = _(
            "The Journey begins again, with no stars, pictures or achievements. Your records are kept."
        )
        self.shell.scenes.push(
            Dialog(self.shell, _("Start over?"), warning, (_("Start over"), self._start_over))
        )

    def _start_over(self) -> None:
        self.shell.store.progress.start_over()
        self.shell.change(replace(self.shell.settings, hat="", tile_set=""))
        self.shell.scenes.reset()


def _percent(id: str, name: str, value: int, steps: range, on_change: Callable[[int], object]) -> Widget:
    """It stops at either end: going round would turn silence into full volume."""
    return Stepper(
        id,
        name,
        _("{number}%").format(number=value),
        lambda sign: on_change(max(steps[0], min(steps[-1], value + sign * steps.step))),
    )


def _note(words: str) -> Widget:
    return Label(words, SMALL, "muted")
