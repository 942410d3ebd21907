"""A step, drawn on the board. Every mark has a shape of its own as well as a colour."""

import math
from collections.abc import Sequence
from copy import replace
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.directions import Cell, Direction
from game.ui.board import BoardView
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.ribbons import Lattice, Ribbon, paint_ribbon
from game.ui.scenery.mascot_art import mascot_head
from game.ui.tween import Timer, between, ease_out, hop

# The capsule colour of letters that have matched so far.
MATCHING = 0
_BADGE = 0.34
_LARGEST_BADGE = 30
_SLIDE_MS = 160


class Arrow(NamedTuple):
    """It lies on the way out of its cell."""

    cell: Cell
    direction: Direction


class Snake(NamedTuple):
    """The mascot's head, which slides from one cell to another or bumps towards a third."""

    start: Cell
    end: Cell
    face: str
    bumps: Direction = (0, 0)


class Picture(NamedTuple):
    grid: tuple[str, ...]
    # The cells before this one have been tried as starts, and fade.
    passed: Cell = (0, 0)
    ribbons: Sequence[Ribbon] = ()
    live: Sequence[Ribbon] = ()
    wrong: Sequence[Cell] = ()
    ringed: Sequence[Cell] = ()
    arrows: Sequence[Arrow] = ()
    # The place off the board that the last arrow points to.
    beyond: Cell | None = None
    snake: Snake | None = None


class LabBoard(BoardView):
    growth = 1.0

    def __init__(self) -> None:
        super().__init__()
        self.picture = Picture(self.grid)
        self._faded, self._slide = BoardView(), Timer(_SLIDE_MS)

    def depict(self, picture: Picture) -> None:
        if picture.snake != self.picture.snake:
            self._slide.start()
        self.picture, self.grid, self.ribbons = picture, picture.grid, picture.ribbons

    def update(self, ms: float) -> bool:
        return self._slide.update(ms)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        picture, lattice, palette = self.picture, self.lattice, self.style.palette
        self._paint_passed(canvas, lattice)
        for ribbon in picture.live:
            if ribbon.cells:
                paint_ribbon(canvas, lattice, palette, ribbon)
        stroke = max(2, lattice.pitch // 16)
        for cell in picture.ringed:
            colour = palette.ink if picture.live else palette.highlight
            canvas.disc(lattice.centre(cell), lattice.pitch * 7 // 10, colour, stroke)
        for cell in picture.wrong:
            lattice.tile(canvas, cell, palette.alarm)
            lattice.letter(canvas, cell, palette.ink)
        size = max(8, min(round(lattice.pitch * _BADGE), self.style.px(_LARGEST_BADGE)))
        for arrow in picture.arrows:
            self._paint_arrow(canvas, lattice, arrow, size)
        for cell in picture.wrong:
            # Off the corner, which a diagonal arrow may need.
            x, y = lattice.square(cell).inflate(-size, -size).topright
            canvas.icon("cross", (x - size // 8, y + size // 8), size * 2 // 3, palette.ink)

        if picture.snake:
            self._paint_snake(canvas, lattice, picture.snake)

    def _paint_snake(self, canvas: Canvas, lattice: Lattice, snake: Snake) -> None:
        """Its head rides on a corner of the cell, so that the letter stays in view."""
        pitch, progress = lattice.pitch, self._slide.progress if self.style.motion else 1
        x, y = between(lattice.centre(snake.start), lattice.centre(snake.end), ease_out(progress))
        reach = pitch * 0.3 * hop(progress)
        centre = x - pitch * 0.3 + snake.bumps[1] * reach, y - pitch * 0.32 + snake.bumps[0] * reach
        Sprite(mascot_head(snake.face, pitch * 11 // 20), centre).paint(canvas)

    def _paint_passed(self, canvas: Canvas, lattice: Lattice) -> None:
        (row, col), pitch, faded, palette = (
            self.picture.passed,
            lattice.pitch,
            self._faded,
            self.style.palette,
        )
        faded.grid, faded.rect = self.grid, self.rect
        faded.style = replace(self.style, palette=replace(palette, tile=palette.panel, text=palette.muted))
        rows_above = Rect(lattice.left, lattice.top, pitch * len(self.grid[0]), pitch * row)
        for part in (rows_above, Rect(rows_above.bottomleft, (pitch * col, pitch))):
            if part:
                with canvas.clipped(part):
                    faded.paint(canvas)

    def _paint_arrow(self, canvas: Canvas, lattice: Lattice, arrow: Arrow, size: int) -> None:
        palette, (down, right), (x, y) = self.style.palette, arrow.direction, lattice.centre(arrow.cell)
        centre = x + right * lattice.pitch // 2, y + down * lattice.pitch // 2
        blocked = (arrow.cell[0] + down, arrow.cell[1] + right) == self.picture.beyond
        canvas.disc(centre, size + 2, palette.alarm if blocked else palette.ink)
        if blocked:
            canvas.icon("cross", centre, size * 2 // 3, palette.ink)
        else:
            canvas.centred(
                turned(shapes.icon("right", size * 3 // 4, palette.accent), arrow.direction), centre
            )


@lru_cache(maxsize=16)
def turned(pointing_right: Surface, direction: Direction) -> Surface:
    return pygame.transform.rotozoom(pointing_right, -math.degrees(math.atan2(*direction)), 1)
