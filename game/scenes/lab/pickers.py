"""Choosing what to study: a word."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.limits import InputError
from game.engine.words import letters_of
from game.scenes.lab.view import named
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.text.translation import _
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid


def word_entry(shell: Shell, on_choose: Callable[[str], object]) -> Scene:
    def check(word: str) -> None:
        try:
            letters_of(word)
        except InputError as reason:
            raise InputError("That cannot be a word: {reason}", reason=reason) from None

    return TextEntry(
        shell, _("Type any word"), on_choose, limit=40, note=_("It need not be on the board"), check=check
    )


class WordPicker(Scene):
    first_focus = "type"

    def __init__(
        self, shell: Shell, words: Sequence[str], chosen: str, on_choose: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self.title = _("Choose a word")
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
                "type",
                _("Type any word"),
                lambda: self.shell.scenes.swap(word_entry(self.shell, self._on_choose)),
                "primary",
                icon="pencil",
            ),
            Label(_("Or one from this board's list:"), SMALL, "muted"),
        ]
        return self.framed(
            Column([*([] if self.shell.kiosk else typing), Grid(words, least_width=190, most=4)])
        )

    def _choose(self, word: str) -> None:
        self.shell.scenes.pop()
        self._on_choose(word)
