"""The game is stopped, and its board is hidden."""

from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import TYPE_CHECKING, override

from game.input.actions import Action, Command, Unplugged
from game.scenes.common.describing import origin_text, progress_text
from game.scenes.play.how_to_play.offer import HowToPlay
from game.scenes.play.modes.base import OwnAction
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import player_name
from game.ui.scenery.mascot import Mascot
from game.ui.style import HEADING, SMALL, STRONG, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Panel, Row
from game.ui.widgets.options import Switch

if TYPE_CHECKING:
    from game.scenes.play.scene import PlayScene


class Pause(Scene):
    still = True

    def __init__(self, shell: Shell, game: PlayScene) -> None:
        super().__init__(shell)
        self.title, self._game = _("Paused"), game

    @property
    @override
    def announcement(self) -> str:
        return f"{self.title}. {progress_text(self.shell, self._game.state)}. {self._invitation}"

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", _("Choose")), ("back", _("Resume"))

    @override
    def build(self) -> Widget:
        shell, state = self.shell, self._game.state
        about = [
            Label(self.title, TITLE),
            Label(progress_text(shell, state), STRONG),
            Label(origin_text(shell, state.start), SMALL, "muted"),
        ]
        clock = Switch(
            "show-the-clock",
            _("Show the clock"),
            shell.settings.show_clock,
            lambda on: shell.change(replace(shell.settings, show_clock=on)),
        )
        has_clock = self._game.presenter.has_stars and state.deadline is None and not state.start.clockless
        lines = [
            Row([Column(about, gap=0), None if shell.style.large_text else Mascot(110, "asleep")]),
            Label(self._invitation, STRONG, "highlight") if self._invitation else None,
            Button("resume", _("Resume"), self.back, "primary", icon="play", type=HEADING),
            Grid([*self._game_buttons(), *self._leaving_buttons()], least_width=220, most=2),
            clock if has_clock else None,
        ]
        return self.boxed(Panel(lines, padding=26), width=620)

    @override
    def handle(self, action: Action) -> None:
        device, seats = action.device, self._game.seats
        if isinstance(action, Unplugged):
            seats.drop(device)
            self.refresh()
        elif (
            action == Command(device, "confirm")
            and seats.expects(device)
            and self._game.steering.seat(device)
        ):
            self.refresh()
        elif action == Command(device, "pause"):
            self.back()
        else:
            super().handle(action)

    def _game_buttons(self) -> list[Widget]:
        """The play screen's own buttons, which a stick and two buttons could not otherwise reach."""
        game = self._game
        actions = list(game.presenter.own_actions())
        if game.session.mode.allows_help:
            actions += [OwnAction("hint", _("Hint"), game.hint), OwnAction("lab", _("Lab"), game.ask_for_lab)]
        return [Button(each.id, each.label, partial(self._resume_with, each.press)) for each in actions]

    def _leaving_buttons(self) -> list[Widget | None]:
        shell, scenes, journey = self.shell, self.shell.scenes, self._game.state.start.journey
        return [
            Button("how-to-play", _("How to play"), lambda: scenes.push(HowToPlay(self._game))),
            Button("settings", _("Settings"), lambda: scenes.push(shell.navigator.settings())),
            Button("stop", self._game.presenter.stop_label, self._ask_to_stop),
            Button("map", _("Map"), lambda: scenes.reset(shell.navigator.map(journey))) if journey else None,
            Button("your-list", _("Your list"), scenes.go_back) if scenes.way_back else None,
            Button("menu", _("Menu"), scenes.reset),
            Button("done", _("I'm done"), shell.end_visit) if shell.kiosk else None,
        ]

    def _resume_with(self, press: Press) -> None:
        self.back()
        press()

    @property
    def _invitation(self) -> str:
        vacant = self._game.seats.vacant
        if vacant is None:
            return ""
        sentence = _("{name}: to rejoin, press your Choose button, or resume and click the board")
        return sentence.format(name=player_name(self._game.state.start, vacant))

    def _ask_to_stop(self) -> None:
        action = self._game.presenter.stop_label, self._game.give_up
        message = _("To come back to it later, choose Menu instead.")
        self.shell.scenes.push(Dialog(self.shell, _("End this game?"), message, action))
