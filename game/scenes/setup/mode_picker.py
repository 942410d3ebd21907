"""Choosing a mode: it plays itself beside one sentence about it, and one press starts it."""

from copy import replace
from functools import partial
from typing import Literal, override

from game.content.catalog import find_pack
from game.engine.modes import MODES
from game.engine.state import Start
from game.scenes.common import launch
from game.scenes.common.describing import choices_text
from game.scenes.common.launch import Choices
from game.scenes.common.packs import theme_button
from game.scenes.common.tables import score_table
from game.scenes.setup.game_options import GameOptions
from game.shell.navigator import ModeGroup
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.standings import top_ten
from game.text.translation import _
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Grid, Panel, Row
from game.ui.widgets.scroll import Scroll

_SCORES_SHOWN = 5


def group_of(mode: str) -> ModeGroup:
    row = MODES[mode]
    return "together" if 1 not in row.players else "cascade" if row.words == "worlds" else "solo"


class ModePicker(Scene):
    first_focus = "start"

    def __init__(self, shell: Shell, group: ModeGroup, pack: str = "") -> None:
        super().__init__(shell)
        self.title = {"cascade": _("Cascade"), "solo": _("Free play"), "together": _("Together")}[group]
        self._modes = [mode for mode in shell.modes if group_of(mode) == group]
        usual = launch.usual_choices(shell)
        self.choices = replace(
            usual, pack=pack, mode=usual.mode if usual.mode in self._modes else self._modes[0]
        )
        self._show(self.choices)

    @property
    @override
    def announcement(self) -> str:
        return f"{self.title}. {self._sentence}"

    @override
    def update(self, ms: float) -> bool:
        return self._showcase.update(ms)

    @override
    def build(self) -> Widget:
        shell, choices = self.shell, self.choices
        modes = [self._mode_button(mode) for mode in self._modes]
        best = top_ten(shell.contenders(), choices.mode, choices.path, choices.level)[:_SCORES_SHOWN]
        about = [
            Label(self._sentence, HEADING),
            Label(choices_text(shell, choices.mode, choices.path, choices.level), SMALL, "muted"),
            score_table(best, dated=False) if best and MODES[choices.mode].is_run else None,
        ]
        has_themes = MODES[choices.mode].words == "list"
        theme = theme_button(shell, choices.pack, lambda pack: self._show(replace(self.choices, pack=pack)))
        body = [
            Grid(modes, least_width=200, most=2) if len(modes) > 1 else None,
            Panel(about, gap=8, padding=22),
            theme if has_themes else None,
        ]
        options = Button("options", _("Options"), self._open_options, "quiet")
        start = Button("start", _("Start"), self.start, "primary", icon="play", type=HEADING)
        panel = Column(
            [Scroll(Column(body), least=290), Row([options, start], shares=(2, 3)), self.prompt_bar()]
        )
        return Beside(self._showcase, panel, self.header(), panel_width=470)

    def start(self) -> None:
        shell, choices = self.shell, self.choices
        settings = replace(shell.settings, level=choices.level, path=choices.path, size=choices.size)
        settings = replace(settings, forwards=choices.forwards, twists=choices.twists)
        shell.change(replace(settings, mode=choices.mode) if group_of(choices.mode) == "solo" else settings)
        launch.prepare(shell, choices, self._open)

    def _open(self, start: Start) -> None:
        if 1 in MODES[start.mode].players:
            launch.play(self.shell, start)
        else:
            self.shell.scenes.push(self.shell.navigator.lobby(start))

    @property
    def _sentence(self) -> str:
        return _(self.shell.navigator.about(self.choices.mode).sentence)

    def _mode_button(self, mode: str) -> Widget:
        about = self.shell.navigator.about(mode)
        kind: Literal["chosen", "quiet"] = "chosen" if mode == self.choices.mode else "quiet"
        return Button(
            mode, _(about.name), partial(self._choose, mode), kind, picture=about.picture, type=HEADING
        )

    def _choose(self, mode: str) -> None:
        self._show(replace(self.choices, mode=mode))
        self.shell.speech.say(self._sentence)

    def _open_options(self) -> None:
        self.shell.scenes.push(GameOptions(self.shell, self.choices, self._show, self.start))

    def _show(self, choices: Choices) -> None:
        self.choices = choices
        self._showcase = self.shell.navigator.showcase(partial(launch.sample_start, self.shell, choices))
        self.world = find_pack(choices.pack, self.shell.word_language).world if choices.pack else ""
        self.refresh()
