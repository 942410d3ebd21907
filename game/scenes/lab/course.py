"""The list of lessons, which is also the way into the lab from the title."""

from functools import partial
from typing import override

from game.content.lessons import lessons
from game.scenes.lab.lesson import LessonScene
from game.scenes.lab.scene import LabScene
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.scenery.mascot import Mascot
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row


class Course(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Lab")

    @override
    def enter(self) -> None:
        self.refresh(self._next or "explore")

    @property
    def _next(self) -> str:
        return next((each.id for each in lessons() if each.id not in self.shell.settings.lessons), "")

    @override
    def build(self) -> Widget:
        shell = self.shell
        buttons = [
            Button(
                lesson.id,
                f"{number + 1}. {_(lesson.title)}",
                partial(self._open, number),
                "chosen" if is_done else "primary" if lesson.id == self._next else "normal",
                icon="tick" if is_done else "",
            )
            for number, lesson in enumerate(lessons())
            for is_done in [lesson.id in shell.settings.lessons]
        ]
        about = Label(
            _("How does a computer find a word? Watch the game's own search at work, and try it yourself.")
        )
        head = Row([None if shell.style.large_text else Mascot(120, "thinking"), about], gap=20)
        explore = Button(
            "explore",
            _("Explore any board"),
            lambda: shell.scenes.push(LabScene(shell)),
            "quiet",
            picture="test-tube",
        )
        return self.framed(Column([head, Grid(buttons, least_width=320, most=2)], gap=14), explore, 940)

    def _open(self, number: int) -> None:
        self.shell.scenes.push(LessonScene(self.shell, number))
