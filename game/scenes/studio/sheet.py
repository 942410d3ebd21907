"""A picture of the first worksheet, from the same layout that is printed."""

import io
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.export import sheets
from game.export.printing import PAPERS, PrintOptions
from game.shell.shell import Shell
from game.system.jobs import Job
from game.ui.draw.canvas import Canvas
from game.ui.draw.shapes import in_window_order
from game.ui.widgets.base import Widget

_PAPER = (255, 255, 255)


def _photograph(
    puzzle: Puzzle, options: PrintOptions, size: tuple[int, int], on_progress: OnProgress
) -> Surface:
    # Imported here, so that the page layout and its fonts load off the frame.
    from game.export.layout import lay_out
    from game.export.svg import page_svg

    svg = page_svg(next(lay_out([sheets.Sheet(puzzle)], options, on_progress)), flat=True)
    on_progress(1)
    return in_window_order(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size))


class Sheet(Widget):
    """Keep one from build to build. It is blank paper until its picture is ready."""

    def __init__(self, shell: Shell, puzzle: Puzzle) -> None:
        super().__init__()
        self._shell, self._puzzle = shell, puzzle
        self._options = PrintOptions()
        self._asked: tuple[PrintOptions, tuple[int, int]] | None = None
        self._job: Job[Surface] | None = None
        self.picture: Surface | None = None

    @property
    def _paper(self) -> Rect:
        width, height = PAPERS[self._options.paper]
        return Rect(0, 0, width * 10, height * 10).fit(self.rect)

    def follow(self, options: PrintOptions) -> None:
        """Makes a new picture if the options or the room for it have changed."""
        self._options = options
        wanted = options, self._paper.size
        if wanted != self._asked:
            self.rest()
            self._asked = wanted
            self._job = self._shell.jobs.start(partial(_photograph, self._puzzle, *wanted), self._show)

    def rest(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = self._asked = None

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self._paper, _PAPER)
        if self.picture:
            with canvas.clipped(self._paper):
                canvas.centred(self.picture, self._paper.center)

    def _show(self, picture: Surface) -> None:
        self.picture, self._job = picture, None
