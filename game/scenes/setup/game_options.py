"""The options of a game, which lie behind the choice of its mode."""

from collections.abc import Callable
from copy import replace
from typing import override

from game.engine.modes import MODES
from game.engine.puzzle import Spec
from game.scenes.common.launch import Choices
from game.scenes.common.rows import level_row, path_row, rule_note, seed_row, twist_rows, word_language_row
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.settings import Size
from game.text.translation import _
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column
from game.ui.widgets.options import Switch, choice


class GameOptions(Scene):
    first_focus = "level"

    def __init__(
        self, shell: Shell, choices: Choices, on_change: Callable[[Choices], object], start: Press
    ) -> None:
        super().__init__(shell)
        self.title = _("Options")
        self._choices, self._on_change, self._start = choices, on_change, start

    @override
    def build(self) -> Widget:
        shell, now, change = self.shell, self._choices, self._change
        words = MODES[now.mode].words
        rows = [
            level_row(now.level, lambda level: change(replace(now, level=level))),
            Label(self._level_note(), SMALL, "muted"),
            None if words == "worlds" else path_row(now.path, lambda path: change(replace(now, path=path))),
            *{"list": self._list_rows, "worlds": self._well_rows, "dictionary": self._hunt_rows}.get(
                words, list
            )(),
            None if words == "dictionary" else word_language_row(shell),
            None if now.is_fixed else seed_row(shell, now.seed, lambda seed: change(replace(now, seed=seed))),
        ]
        start = Button("start", _("Start"), self._start, "primary", icon="play", type=HEADING)
        return self.framed(Column(rows, gap=8), start, width=760)

    def _list_rows(self) -> list[Widget | None]:
        now, change = self._choices, self._change
        sizes: dict[Size, str] = {"small": _("Small"), "medium": _("Medium"), "large": _("Large")}
        size = choice("size", _("Board"), sizes, now.size, lambda size: change(replace(now, size=size)))
        forwards = Switch(
            "forwards", _("Forwards only"), now.forwards, lambda on: change(replace(now, forwards=on))
        )
        return [
            None if self.shell.kiosk else size,
            forwards if now.path == "line" else None,
            *twist_rows(self.shell, now.twists, lambda twists: change(replace(now, twists=twists))),
        ]

    def _well_rows(self) -> list[Widget | None]:
        shell = self.shell
        timed = Switch(
            "timed",
            _("Waves come by the clock"),
            shell.settings.timed_cascade,
            lambda on: shell.change(replace(shell.settings, timed_cascade=on)),
        )
        return [timed] if 1 in MODES[self._choices.mode].players else []

    def _hunt_rows(self) -> list[Widget | None]:
        now = self._choices
        fixed = Switch(
            "fixed",
            _("Use the level's fixed board"),
            now.fixed,
            lambda on: self._change(replace(now, fixed=on)),
        )
        return [fixed] if now.path == "line" and not self.shell.kiosk else []

    def _level_note(self) -> str:
        now, words = self._choices, MODES[self._choices.mode].words
        if words == "packs":
            return _("The level sets how soon the boards get harder.")
        if words == "worlds":
            return {
                "easy": _("Words lie forwards, across and down."),
                "intermediate": _("Words may lie backwards too."),
                "hard": _("Words may lie diagonally, and more are split."),
            }[now.level]
        spec = Spec(level=now.level, path=now.path)
        return (
            rule_note(now.shaped(spec), is_generated=True)
            if words == "list"
            else rule_note(spec, is_generated=False)
        )

    def _change(self, choices: Choices) -> None:
        self._choices = choices
        self._on_change(choices)
        self.refresh()
