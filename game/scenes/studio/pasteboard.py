"""Asking for a block of text that is too large to type here: a grid, or the drawing of a shape."""

from collections.abc import Callable, Sequence

from game.readers.grids import parse_mask
from game.readers.notes import PuzzleSource, Sheets
from game.readers.opening import open_grid
from game.scenes.studio.intake import Intake
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.board import BoardView
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid

Rows = tuple[str, ...]


class _Example(BoardView):
    def height_for(self, width: int) -> int:
        return self.style.px(56 * len(self.grid))


class Pasteboard[T](Intake[T]):
    first_focus = "paste"

    def __init__(
        self,
        shell: Shell,
        title: str,
        advice: str,
        example: Rows,
        read: Callable[[str], T],
        accept: Callable[[T], object],
    ) -> None:
        super().__init__(shell)
        self.title, self._advice, self._example = title, advice, _Example(example)
        self._parse, self._accept = read, accept

    def parse(self, sheets: Sheets) -> T:
        return self._parse(next(iter(sheets.values())))

    def receive(self, read: Sequence[T]) -> None:
        self.shell.scenes.pop()
        self._accept(read[-1])

    def build(self) -> Widget:
        body = [
            Label(self._advice),
            Grid(self.intake_buttons(), least_width=150),
            Label(_("Or drop a file on this window. For example:"), SMALL, "muted"),
            self._example,
        ]
        return self.framed(Column(body, gap=18), width=720)


def ask_grid(shell: Shell, accept: Callable[[PuzzleSource], object]) -> None:
    advice = _("A grid has one row of letters on each line. Its words can stand below it, or be added next.")
    shell.scenes.push(
        Pasteboard(shell, _("Import a grid"), advice, ("CATS", "OXEN", "WOLF"), open_grid, accept)
    )


def ask_drawing(shell: Shell, accept: Callable[[Rows], object]) -> None:
    advice = _("Draw the shape in any text editor, with # for a letter and a dot for none.")
    example = ("..###..", ".#####.", "#######", ".##.##.")
    shell.scenes.push(Pasteboard(shell, _("Your drawing"), advice, example, parse_mask, accept))
