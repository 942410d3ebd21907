"""The title screen."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import override

from game import TITLE
from game.content.catalog import today
from game.input.actions import Action, Command, Dropped
from game.scenes.common import launch
from game.scenes.common.describing import level_title, progress_text
from game.scenes.common.front_page import FrontPage, language_button
from game.scenes.common.logo import Logo
from game.session.awards import next_level
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.saves import Saved
from game.storage.standings import best_first, streak
from game.text.dates import day_text
from game.text.languages import languages
from game.text.translation import _
from game.text.wording import number_text, streak_text
from game.ui.scenery.mascot import Mascot
from game.ui.style import STRONG, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button

_PLAY = Type(50, "extrabold")


class Menu(Scene):
    title = TITLE
    first_focus = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._mascot = Mascot(200)
        self._unfinished: list[Saved] = []
        self._day: date | None = None
        self._streak = self._best = 0
        self._level = ""

    @override
    def enter(self) -> None:
        self._unfinished, self._day = self.shell.games.unfinished(), None
        super().enter()

    @override
    def update(self, ms: float) -> bool:
        # Worked out after the first frame, so that a long history never delays it, and again at midnight.
        if self._day != today():
            records, self._day = self.shell.store.records.all(), today()
            self._streak = streak(records, today())
            cascades = best_first(record for record in records if record.mode == launch.HEADLINE_MODE)
            self._best = cascades[0].score if cascades else 0
            self._level = next_level(self.shell.store.progress.value)
            self.refresh()
        return False

    @override
    def handle(self, action: Action) -> None:
        if isinstance(action, Dropped) or action == Command(action.device, "paste"):
            self.shell.scenes.push(self.shell.navigator.studio())
            self.shell.scene.handle(action)
        else:
            super().handle(action)

    @override
    def back(self) -> None:
        self.refresh("quit")

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return (("confirm", _("Choose")),)

    @override
    def build(self) -> Widget:
        shell, navigator, button = self.shell, self.shell.navigator, self._opener
        best = _("Best {score}").format(score=number_text(self._best)) if self._best else _("Falling words")
        daily = streak_text(self._streak) if self._streak else day_text(today())
        cards = [
            button("cascade", _("Cascade"), partial(navigator.modes, "cascade"), "volcano", best),
            button("daily-puzzle", _("Daily"), navigator.daily, "sunrise", daily),
            button(
                "free-play",
                _("Free play"),
                partial(navigator.modes, "solo"),
                "magnifier",
                _("Any theme, any rule"),
            ),
            button(
                "together",
                _("Together"),
                partial(navigator.modes, "together"),
                "trophy",
                _("Friends or a rival"),
            ),
        ]
        small_buttons = [
            button("album", _("Album"), navigator.album, "book"),
            button("records", _("Records"), self._records, "medal"),
            button("studio", _("Studio"), navigator.studio, "palette"),
            button("lab", _("Lab"), navigator.lab, "test-tube"),
            button("settings", _("Settings"), navigator.settings, "gear"),
        ]
        quit = Button("quit", "", shell.quit, "quiet", icon="power", snug=True, name=_("Quit"))
        corners = quit, language_button(shell, languages())
        return FrontPage(Logo(), self._ways_in(), cards, small_buttons, corners).build(self, self._mascot)

    def _ways_in(self) -> list[Widget]:
        shell = self.shell
        detail = f"{_('Journey')} · {level_title(self._level)}" if self._level else _("Journey")
        buttons: list[Widget] = [
            Button("play", _("Play"), self._play, "primary", detail=detail, type=_PLAY, centred=True),
            self._opener("map", _("Map"), shell.navigator.map, "map"),
        ]
        # Play takes up the next level by itself.
        if games := [
            saved for saved in self._unfinished if not saved.save.start.journey == self._level != ""
        ]:
            resume = partial(launch.resume, shell, games[0])
            progress = progress_text(shell, games[0].state)
            buttons.append(
                Button("continue", _("Continue"), resume, "quiet", detail=progress, type=STRONG, centred=True)
            )
            if len(games) > 1:
                label = _("Other unfinished games")
                buttons.append(Button("more", label, lambda: shell.scenes.push(self._others()), "quiet"))
        return buttons

    def _opener(
        self, id: str, label: str, make: Callable[[], Scene], picture: str, detail: str = ""
    ) -> Widget:
        return Button(
            id, label, lambda: self.shell.scenes.push(make()), "quiet", picture=picture, detail=detail
        )

    def _play(self) -> None:
        launch.play_level(self.shell, next_level(self.shell.store.progress.value))

    # These scenes are imported as they are opened, which keeps the start quick.

    def _records(self) -> Scene:
        from game.scenes.home.records import RecordsScene

        return RecordsScene(self.shell)

    def _others(self) -> Scene:
        from game.scenes.home.unfinished import Unfinished

        return Unfinished(self.shell)
