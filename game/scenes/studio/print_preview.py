"""A picture of one page, from the same layout that is printed."""

import io
from collections.abc import Callable
from copy import replace
from functools import partial
from itertools import islice
from typing import NamedTuple, override

import pygame
from pygame import Rect, Surface

from game.engine.progress import OnProgress
from game.export import wording
from game.export.printing import PAGE_FORMATS, PAPERS, PLAIN
from game.export.sets import check_total, shortfalls
from game.scenes.studio.printout import Printout
from game.shell.shell import Shell
from game.system.jobs import Job
from game.text.translation import in_language
from game.ui.draw.canvas import Canvas
from game.ui.draw.shapes import in_window_order
from game.ui.widgets.base import Widget

_PAPER, _PAPER_EDGE = (255, 255, 255), (150, 150, 160)
_MOST_PAGES = 12


class Facts(NamedTuple):
    """What making the preview found out."""

    # How many sheets there are for each one of Printing.count.
    sheets: int = 1
    pages: int = 1
    usual_instructions: str = ""
    notes: tuple[str, ...] = ()
    world: str = ""
    refusal: str = ""


class PrintPreview(Widget):
    """Keep one from build to build. It is blank paper until its picture is ready."""

    def __init__(self, shell: Shell, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._shell, self._on_change = shell, on_change
        self._paper_size = PAPERS["a4"]
        self._asked: tuple[Printout, int, tuple[int, int]] | None = None
        self._job: Job[tuple[Surface, Facts]] | None = None
        self.picture: Surface | None = None
        self.facts = Facts()

    @property
    def _paper(self) -> Rect:
        width, height = self._paper_size
        return Rect(0, 0, width * 10, height * 10).fit(self.rect.inflate(-2, -2))

    def follow(self, printout: Printout, page: int) -> None:
        """Makes a new picture if the printout, the page or the room for it has changed."""
        self._paper_size = PAPERS[printout.printing.paper]
        wanted = printout, page, self._paper.size
        if wanted != self._asked:
            self.rest()
            self._asked = wanted
            self._job = self._shell.jobs.start(partial(_draw, *wanted), self._show, self._refuse)

    def rest(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = self._asked = None

    @override
    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self._paper.inflate(2, 2), _PAPER_EDGE)
        canvas.fill(self._paper, _PAPER)
        if self.picture:
            with canvas.clipped(self._paper):
                canvas.centred(self.picture, self._paper.center)

    def _show(self, result: tuple[Surface | None, Facts]) -> None:
        before = self.facts
        (self.picture, self.facts), self._job = result, None
        if self.facts != before:
            self._on_change()

    def _refuse(self, reason: str) -> None:
        self._show((None, self.facts._replace(pages=1, notes=(), refusal=reason)))


def _draw(
    printout: Printout, page: int, size: tuple[int, int], on_progress: OnProgress
) -> tuple[Surface, Facts]:
    # Imported here, so that the page layout and its fonts load off the frame.
    from game.export.layout import lay_out
    from game.export.style import border_world
    from game.export.svg import page_svg

    printing = printout.printing
    if printing.format not in PAGE_FORMATS:
        printing = replace(printing, border=PLAIN)
    sheets = printout._replace(printing=replace(printing, count=1)).sheets(on_progress)
    check_total(len(sheets) * printing.count)
    # A book's cover and contents count its puzzles, for which copies of one board will do.
    shown = [sheet for sheet in sheets for _copy in range(printing.count if printing.book else 1)]
    pages = list(islice(lay_out(shown, printing, on_progress), _MOST_PAGES))
    svg = page_svg(pages[page % len(pages)], flat=True)
    on_progress(1)
    with in_language(sheets[0].puzzle.spec.language):
        usual = wording.instructions(sheets[0], replace(printing, instructions=None))
    picture = in_window_order(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size))
    notes = tuple(shortfalls(sheets, printing))
    return picture, Facts(len(sheets), len(pages), usual, notes, border_world(sheets[0], printing))
