"""The layout that the title and a kiosk's menu share."""

from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import NamedTuple

from game.scenes.common.rows import word_language_row
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _, current_language, language_name
from game.ui.scenery.mascot import Mascot
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Centred, Column, Grid, Overlay, Row, Spacer
from game.ui.widgets.scroll import Scroll


class FrontPage(NamedTuple):
    masthead: Widget
    # The first is the main way in. The rest stand beside it.
    ways_in: list[Widget]
    cards: list[Widget]
    small_buttons: list[Widget]
    corners: tuple[Widget | None, Widget | None]

    def build(self, scene: Scene, mascot: Mascot) -> Widget:
        style = scene.shell.style
        main, *others = self.ways_in
        corners = Column([Row([self.corners[0], Spacer(), self.corners[1]])])
        if style.narrow:
            head = [
                corners,
                self.masthead.grown(),
                None if style.large_text else mascot,
                main,
                Grid(others, 220) if others else None,
            ]
        else:
            sides = Centred(Column(others, gap=8), 300 if len(others) > 1 else 170, height=0)
            middle = Row([Centred(mascot, 240), Centred(main, 400, height=112), sides], 20, (1, 1.2, 1))
            head = [Overlay([self.masthead, corners]).grown(), middle]
        body = [
            *head,
            self._card_grid() if self.cards else None,
            Centred(Grid(self.small_buttons, least_width=165), 190 * len(self.small_buttons)),
        ]
        return Column([Scroll(Centred(Column(body, gap=16), 1240)), scene.prompt_bar()], gap=4)

    def _card_grid(self) -> Widget:
        columns = len(self.cards) if len(self.cards) <= 4 else 3
        return Centred(Grid(self.cards, least_width=238, most=columns, gap=14), 400 * columns)


def language_button(shell: Shell, codes: Sequence[str]) -> Widget | None:
    if len(codes) < 2:
        return None
    name = language_name(current_language())

    def choose() -> None:
        shell.scenes.push(LanguagePicker(shell, codes))

    return Button(
        "language", name, choose, "quiet", picture="earth", snug=True, name=f"{_('Language')}: {name}"
    )


class LanguagePicker(Scene):
    def __init__(self, shell: Shell, codes: Sequence[str]) -> None:
        super().__init__(shell)
        self.title, self.first_focus, self._codes = _("Language"), current_language(), codes

    def build(self) -> Widget:
        buttons = [
            Button(
                code,
                language_name(code),
                partial(self._choose, code),
                "chosen" if code == current_language() else "normal",
                type=HEADING,
            )
            for code in self._codes
        ]
        rows: list[Widget] = [Grid(buttons, least_width=220, most=2)]
        if learning := word_language_row(self.shell):
            note = _("Play with words in another language. Each is spoken and translated when you find it.")
            rows += [Label(_("Learn a language"), HEADING), learning, Label(note, SMALL, "muted")]
        return self.framed(Column(rows), width=720)

    def _choose(self, code: str) -> None:
        self.shell.change(replace(self.shell.settings, language=code))
        self.back()
