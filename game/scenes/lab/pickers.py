"""Choosing what to study: a word, or a lesson."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.lessons import LESSONS, Lesson
from game.engine.limits import InputError
from game.engine.words import letters_of
from game.scenes.lab.view import named
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid

_TYPE = "Type any word"


def word_entry(shell: Shell, on_choose: Callable[[str], object]) -> Scene:
    def check(word: str) -> None:
        try:
            letters_of(word)
        except InputError as reason:
            raise InputError(f"That cannot be a word: {reason}") from None

    return TextEntry(shell, _TYPE, on_choose, limit=40, note="It need not be on the board", check=check)


class WordPicker(Scene):
    title = "Choose a word"
    first_focus = _TYPE

    def __init__(
        self, shell: Shell, words: Sequence[str], chosen: str, on_choose: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self._words, self._chosen, self._on_choose = words, chosen, on_choose

    def build(self) -> Widget:
        words = [
            Button(
                f"word {word}",
                named(word),
                partial(self._choose, word),
                "chosen" if word == self._chosen else "quiet",
            )
            for word in self._words
        ]
        # A kiosk's screen is public, so nothing can be typed on it.
        typing = [
            Button(
                _TYPE,
                _TYPE,
                lambda: self.shell.scenes.swap(word_entry(self.shell, self._on_choose)),
                "primary",
                icon="pencil",
            ),
            Label("Or one from this board's list:", SMALL, "muted"),
        ]
        return self.framed(
            Column([*([] if self.shell.kiosk else typing), Grid(words, least_width=190, most=4)])
        )

    def _choose(self, word: str) -> None:
        self.shell.scenes.pop()
        self._on_choose(word)


class LessonPicker(Scene):
    title = "Lessons"

    def __init__(
        self,
        shell: Shell,
        chosen: Lesson | None,
        on_choose: Callable[[Lesson], object],
        way_out: tuple[str, Press] | None,
    ) -> None:
        super().__init__(shell)
        self._on_choose, self._way_out = on_choose, way_out
        self.first_focus = (chosen or LESSONS[0]).title

    def build(self) -> Widget:
        lessons = [
            Button(
                lesson.title,
                lesson.title,
                partial(self._choose, partial(self._on_choose, lesson)),
                "quiet",
                detail=lesson.explanation,
                icon="play",
            )
            for lesson in LESSONS
        ]
        way_out = self._way_out and Button(
            self._way_out[0], self._way_out[0], partial(self._choose, self._way_out[1])
        )
        return self.framed(Grid(lessons, least_width=400, most=2), way_out, width=1100)

    def _choose(self, press: Press) -> None:
        self.shell.scenes.pop()
        press()
