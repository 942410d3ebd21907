"""The kiosk's menu, which leads to no file and no exit."""

from functools import partial
from typing import TYPE_CHECKING

from game.scenes import launch
from game.scenes.kiosk.operator import Scores, ask_for_pin
from game.scenes.menu import Menu
from game.scenes.menu_art import Card
from game.storage.catalog import today
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Grid, Row

if TYPE_CHECKING:
    from game.scenes.kiosk.stage import KioskStage


class KioskMenu(Menu):
    stage: "KioskStage"

    def enter(self) -> None:
        self.stage.store.tidy()
        super().enter()

    def back(self) -> None:
        self.refresh("I'm done")

    def masthead(self) -> Widget:
        return self.stage.branding.masthead()

    def open_daily(self) -> None:
        launch.play(self.stage, launch.daily_start(self.stage, today()))

    def small_buttons(self) -> Widget:
        stage = self.stage
        presses = {
            "Scores": lambda: stage.push(Scores(stage)),
            "Settings": self.open_settings,
            "I'm done": stage.await_visitor,
        }
        operator = Button("", partial(ask_for_pin, stage), "quiet", icon="lock", snug=True).keyed("Operator")
        return Row([Grid([Button(label, press, "quiet") for label, press in presses.items()], 100), operator])

    def cards(self) -> list[Widget]:
        modes = [mode for mode in ("arcade", "versus", "hunt", "relaxed") if mode in self.stage.modes]
        cards: list[Widget] = [Card(mode.title(), partial(self.open_new_game, mode=mode)) for mode in modes]
        return [*cards, Card("Snake", partial(self.open_new_game, path="snake")), Card("Lab", self.open_lab)]
