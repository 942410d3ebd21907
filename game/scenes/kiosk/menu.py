"""The kiosk's menu, which leads to no file and no exit."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.catalog import today
from game.scenes.common import launch
from game.scenes.common.menu_art import Card
from game.scenes.home.menu import Menu
from game.scenes.kiosk.operator import Scores, ask_for_pin
from game.text.translation import _
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Grid, Row

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell


class KioskMenu(Menu):
    shell: KioskShell

    def enter(self) -> None:
        self.shell.store.tidy()
        super().enter()

    def back(self) -> None:
        self.refresh("I'm done")

    def masthead(self) -> Widget:
        return self.shell.branding.masthead()

    def open_daily(self) -> None:
        launch.play(self.shell, launch.daily_start(self.shell, today()))

    def small_buttons(self) -> Widget:
        shell = self.shell
        presses = {
            "Scores": lambda: shell.scenes.push(Scores(shell)),
            "Settings": self.open_settings,
            "I'm done": shell.await_visitor,
        }
        operator = Button(
            "operator", "", partial(ask_for_pin, shell), "quiet", icon="lock", snug=True, name=_("Operator")
        )
        return Row(
            [Grid([Button(label, label, press, "quiet") for label, press in presses.items()], 100), operator]
        )

    def cards(self) -> list[Widget]:
        modes = [mode for mode in ("arcade", "versus", "hunt", "relaxed") if mode in self.shell.modes]
        cards: list[Widget] = [Card(mode.title(), partial(self.open_new_game, mode=mode)) for mode in modes]
        return [*cards, Card("Snake", partial(self.open_new_game, path="snake")), Card("Lab", self.open_lab)]
