"""Choosing how a board is printed or exported."""

from collections.abc import Callable
from copy import replace
from functools import partial

from game.engine.puzzle import Puzzle
from game.engine.series import MAX_COUNT
from game.export.printing import Printing
from game.scenes.studio.fields import ask_number
from game.scenes.studio.saving import print_options, save
from game.scenes.studio.sheet import Sheet
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import counted
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Row
from game.ui.widgets.options import Switch, choice
from game.ui.widgets.scroll import Scroll

_USUAL_COUNTS = (1, 10, 20, 30)
_FORMATS = {
    "pdf": ("PDF", "Ready to print."),
    "svg": ("SVG", "For a drawing program. Each page is a file."),
    "text": ("Text", "To paste into a document or a message."),
    "csv": ("CSV", "For a spreadsheet, with a letter in each cell."),
    "json": ("JSON", "For this and other programs. It holds the answers."),
}


class PrintScene(Scene):
    title = "Print"
    first_focus = "save"

    def __init__(
        self,
        shell: Shell,
        puzzle: Puzzle,
        printing: Printing,
        remember: Callable[[Printing], object] = lambda printing: None,
        left_out: int = 0,
    ) -> None:
        super().__init__(shell)
        self._puzzle, self._printing, self._remember, self._left_out = puzzle, printing, remember, left_out
        self.sheet = Sheet(shell, puzzle)

    def leave(self) -> None:
        super().leave()
        self.sheet.rest()

    def update(self, ms: float) -> bool:
        self.sheet.follow(print_options(self._printing))
        return False

    def build(self) -> Widget:
        printing, choose = self._printing, self._choose
        name, purpose = _FORMATS[printing.format]
        names = {format: name for format, (name, _) in _FORMATS.items()}
        left_out = f"{counted(self._left_out, 'word')} cannot be used, and will be left off."
        rows: list[Widget | None] = [
            Label(left_out, SMALL, "danger") if self._left_out else None,
            *self._count_rows(),
            choice("format", _("Format"), names, printing.format, lambda format: choose(format=format)),
            Label(purpose, SMALL, "muted"),
        ]
        if printing.format in ("pdf", "svg"):
            rows += [
                choice(
                    "paper",
                    _("Paper"),
                    {"a4": "A4", "letter": "Letter"},
                    printing.paper,
                    lambda p: choose(paper=p),
                ),
                Switch(
                    "large-print", _("Large print"), printing.large_print, lambda on: choose(large_print=on)
                ),
            ]
        if printing.format != "json":
            rows.append(Switch("answer-key", _("Answer key"), printing.key, lambda on: choose(key=on)))
        label = f"Save {counted(printing.count, 'sheet')} as {name}"
        go = Button(label, label, partial(save, self.shell, self._puzzle, printing), "primary", type=HEADING)
        panel = Column([Scroll(Column(rows, gap=10), least=290), go.with_id("save"), self.prompt_bar()])
        return Beside(self.sheet, panel, self.header(), aspect=0.75, panel_width=460)

    def _count_rows(self) -> list[Widget]:
        spec, count = self._puzzle.spec, self._printing.count
        # Only a board that came with its list can be made again in other ways.
        if not spec.entries or spec.kind not in ("list", "pack"):
            return []
        buttons = [
            Button(
                str(usual),
                str(usual),
                partial(self._choose, count=usual),
                "chosen" if usual == count else "quiet",
            )
            for usual in _USUAL_COUNTS
        ]
        ask = partial(ask_number, self.shell, "Sheets", count, MAX_COUNT, lambda n: self._choose(count=n))
        other = (
            Button("other", _("Other"), ask, "quiet")
            if count in _USUAL_COUNTS
            else Button(str(count), str(count), ask, "chosen")
        )
        return [
            Label("How many sheets? Each has a different board.", SMALL, "muted"),
            Row([*buttons, other.with_id("other")], 8, (1, 1, 1, 1, 1.7)),
        ]

    def _choose(self, **chosen: object) -> None:
        self._printing = replace(self._printing, **chosen)
        self._remember(self._printing)
        self.refresh()
