"""The first screen."""

from copy import replace
from datetime import date
from functools import partial

from game import TITLE
from game.content.catalog import today
from game.input.actions import Action, Command, Dropped
from game.scenes.common import launch
from game.scenes.common.menu_art import Card, Logo
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.saves import Saved
from game.storage.standings import streak
from game.text.translation import _
from game.text.wording import choices_text, day_text, progress_text
from game.ui import style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Centred, Column, Grid, Row
from game.ui.widgets.scroll import Scroll


class Menu(Scene):
    title = TITLE

    def __init__(self, shell: Shell, unfinished: list[Saved] | None = None) -> None:
        super().__init__(shell)
        self._unfinished = unfinished
        self._day: date | None = None
        self._streak = 0

    def enter(self) -> None:
        if self._unfinished is None:
            self._unfinished = self.shell.games.unfinished()
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._unfinished = None

    def update(self, ms: float) -> bool:
        # Counted after the first frame, so that a long history never delays it, and again at midnight.
        if self._day != today():
            self._day = today()
            self._streak = streak(self.shell.store.records.all(), today())
            self.refresh()
        return False

    def handle(self, action: Action) -> None:
        match action:
            case Dropped() | Command(name="paste") if not self.shell.kiosk:
                self._open_studio()
                self.shell.scene.handle(action)
            case _:
                super().handle(action)

    def back(self) -> None:
        self.refresh("quit")

    def prompts(self) -> tuple[tuple[str, str], ...]:
        return (("confirm", "Choose"),)

    def build(self) -> Widget:
        main = Column([self.masthead().grown(1.6), *self._ways_in(), self.small_buttons()])
        cards = Grid(
            self.cards(), least_width=215, most=3 if self.shell.style.portrait else 2, gap=16
        ).grown()
        if self.shell.style.narrow:
            body = Centred(Column([main.grown(), cards], gap=20), 760, height=1200)
        else:
            body = Centred(Row([main, cards], gap=44, shares=(1, 1.15)), 1120, height=680)
        return Column([Scroll(body), self.prompt_bar()])

    def _ways_in(self) -> list[Widget]:
        shell, games = self.shell, self._unfinished or []
        usual = launch.usual_choices(shell)
        rules = choices_text(usual.mode, usual.path, usual.level)
        play = partial(launch.prepare, shell, usual, partial(launch.play, shell))
        run = f" · {self._streak}-day streak" if self._streak else ""
        buttons: list[Widget] = [
            Button(
                "play",
                _("Play"),
                play,
                "normal" if games else "primary",
                detail=f"{rules} · any theme",
                type=None if games else style.TITLE,
            ),
            Button("daily-puzzle", _("Daily puzzle"), self.open_daily, detail=day_text(today()) + run),
            Button("new-game", _("New game…"), self.open_new_game, detail=_("Mode, level, words and seed")),
        ]
        if not {"classic", "relaxed"} & set(shell.modes):
            buttons = [button for button in buttons if button.id != "daily-puzzle"]
        if games:
            latest = Button(
                "continue", _("Continue"), self._continue, "primary", detail=progress_text(games[0].state)
            )
            others = Button("more", f"{len(games) - 1} more", self._open_unfinished, snug=True)
            buttons.insert(0, Row([latest, others if len(games) > 1 else None]))
        return [button.grown(0.5) for button in buttons]

    def masthead(self) -> Widget:
        return Logo()

    def small_buttons(self) -> Widget:
        presses = {"Records": self._open_records, "Settings": self.open_settings, "Quit": self.shell.quit}
        return Grid(
            [Button(label.lower(), label, press, "quiet") for label, press in presses.items()],
            least_width=110,
        )

    def cards(self) -> list[Widget]:
        return [
            Card("Arcade", partial(self.open_new_game, mode="arcade")),
            Card("Snake", partial(self.open_new_game, path="snake")),
            Card("Versus", partial(self.open_new_game, mode="versus")),
            Card("Hunt", partial(self.open_new_game, mode="hunt")),
            Card("Studio", self._open_studio),
            Card("Lab", self.open_lab),
        ]

    def _continue(self) -> None:
        if self._unfinished:
            launch.resume(self.shell, self._unfinished[0])

    # Each scene is imported as it is opened, which keeps the start quick.

    def open_new_game(self, **chosen: object) -> None:
        from game.scenes.setup.new_game import NewGame

        self.shell.scenes.push(NewGame(self.shell, replace(launch.usual_choices(self.shell), **chosen)))

    def _open_unfinished(self) -> None:
        from game.scenes.home.unfinished import Unfinished

        self.shell.scenes.push(Unfinished(self.shell))

    def open_daily(self) -> None:
        from game.scenes.setup.daily import Daily

        self.shell.scenes.push(Daily(self.shell))

    def _open_records(self) -> None:
        from game.scenes.home.records import RecordsScene

        self.shell.scenes.push(RecordsScene(self.shell))

    def open_settings(self) -> None:
        from game.scenes.home.settings import SettingsScene

        self.shell.scenes.push(SettingsScene(self.shell))

    def _open_studio(self) -> None:
        from game.scenes.studio.library import Library

        self.shell.scenes.push(Library(self.shell))

    def open_lab(self) -> None:
        from game.scenes.lab.scene import LabScene

        self.shell.scenes.push(LabScene(self.shell))
