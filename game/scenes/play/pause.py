"""The game is stopped, and its board is hidden."""

from collections.abc import Sequence
from copy import replace

from game.input.actions import Action, Command, Unplugged
from game.scenes.play.scene import PlayScene
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import player_name, progress_text, rules_text, source_text
from game.ui.style import HEADING, HERO, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Spacer
from game.ui.widgets.options import Switch


class Pause(Scene):
    title = "Paused"
    still = True

    def __init__(self, shell: Shell, game: PlayScene) -> None:
        super().__init__(shell)
        self._game = game

    @property
    def announcement(self) -> str:
        return f"{self.title}. {progress_text(self._game.state)}. {self._invitation}"

    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", "Choose"), ("back", "Resume")

    def build(self) -> Widget:
        shell, state = self.shell, self._game.state
        has_clock = state.start.mode not in ("arcade", "versus")
        clock = Switch(
            "show-the-clock",
            _("Show the clock"),
            shell.settings.show_clock,
            lambda on: shell.change(replace(shell.settings, show_clock=on)),
        )
        lines = [
            Label(self.title, HERO, align="centre"),
            Label(progress_text(state), tone="muted", align="centre"),
            Label(f"{rules_text(state.start)} · {source_text(state.start)}", SMALL, "muted", "centre"),
            Label(self._invitation, STRONG, "highlight", "centre") if self._invitation else None,
            Spacer(8),
            Button("resume", _("Resume"), self.back, "primary", icon="play", type=HEADING),
            Button("menu", _("Menu"), shell.scenes.reset)
            if shell.kiosk
            else Button("menu", _("Menu (the game is kept)"), shell.scenes.reset),
            Button("back-to-your-list", _("Back to your list"), shell.scenes.go_back)
            if shell.scenes.way_back
            else None,
            Button("settings", _("Settings"), self._open_settings),
            Button(self._stop_label, self._stop_label, self._ask_to_stop),
            clock if has_clock else None,
        ]
        return self.boxed(Column(lines), width=480)

    def handle(self, action: Action) -> None:
        device, seats = action.device, self._game.seats
        if isinstance(action, Unplugged):
            seats.drop(device)
            self.refresh()
        elif action == Command(device, "confirm") and seats.expects(device) and self._game.seat(device):
            self.refresh()
        elif action == Command(device, "pause"):
            self.back()
        else:
            super().handle(action)

    @property
    def _invitation(self) -> str:
        vacant = self._game.seats.vacant
        if vacant is None:
            return ""
        name = player_name(self._game.state.start, vacant)
        return f"{name}: to rejoin, press your Choose button, or resume and click the board"

    @property
    def _stop_label(self) -> str:
        return "Give up" if self._game.state.start.mode in ("classic", "relaxed") else "Finish"

    def _ask_to_stop(self) -> None:
        label, message = self._stop_label, "The game ends here, and the words that are left are shown."
        self.shell.scenes.push(Dialog(self.shell, f"{label}?", message, (label, self._game.give_up)))

    def _open_settings(self) -> None:
        from game.scenes.home.settings import SettingsScene

        self.shell.scenes.push(SettingsScene(self.shell))
