"""A board that can be zoomed in and moved about."""

from copy import replace
from functools import partial
from typing import override

from pygame import Rect

from game.engine.directions import Cell, Direction
from game.engine.puzzle import BLANK
from game.input.actions import Point
from game.ui.board import BOARD_PADDING, BoardView
from game.ui.draw.canvas import Canvas, PaintCache
from game.ui.draw.shapes import icon
from game.ui.draw.sprites import Sprite
from game.ui.palette import Colour
from game.ui.ribbons import Lattice, paint_ribbon
from game.ui.style import TOUCH_TARGET
from game.ui.viewport import Viewport

_ARROW_ANGLES = {(0, 1): 0, (-1, 0): 90, (0, -1): 180, (1, 0): 270}


class ZoomBoard(BoardView):
    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()
        self._zoomed_letters = PaintCache()

    @property
    @override
    def lattice(self) -> Lattice:
        fitted, view, padding = super().lattice, self.viewport, 2 * self.style.px(BOARD_PADDING)
        room = self.rect.inflate(-padding, -padding)
        view.fit(room, len(self.grid), len(self.grid[0]), fitted.pitch, self.style.unit)
        return (
            replace(fitted, left=view.whole.x, top=view.whole.y, pitch=view.pitch) if view.zoomed else fitted
        )

    @property
    @override
    def cells_rect(self) -> Rect:
        whole = super().cells_rect
        return self.viewport.window if self.viewport.zoomed else whole

    @property
    def arrows(self) -> dict[Direction, Rect]:
        """A button on each side of the rim beyond which there are more cells."""
        frame, window, whole = self.frame, self.viewport.window, self.viewport.whole
        sides = {
            (0, 1): (whole.right - window.right, frame.midright),
            (0, -1): (window.left - whole.left, frame.midleft),
            (1, 0): (whole.bottom - window.bottom, frame.midbottom),
            (-1, 0): (window.top - whole.top, frame.midtop),
        }
        button = Rect(0, 0, *[self.style.px(TOUCH_TARGET - 8)] * 2)
        return {way: button.move_to(center=place) for way, (hidden, place) in sides.items() if hidden > 2}

    def turn_page_at(self, position: Point) -> bool:
        """Returns whether an arrow is there."""
        way = next((way for way, rect in self.arrows.items() if rect.collidepoint(position)), None)
        if way:
            self.viewport.turn_page(way[1], way[0])
        return way is not None

    @override
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        palette = self.style.palette
        for way, rect in self.arrows.items() if self.viewport.zoomed else ():
            canvas.disc(rect.center, rect.width, palette.ink)
            canvas.disc(rect.center, rect.width - self.style.px(6), palette.accent)
            Sprite(icon("right", rect.width // 2, palette.ink), rect.center, angle=_ARROW_ANGLES[way]).paint(
                canvas
            )

    @override
    def paint_cells(self, canvas: Canvas, lattice: Lattice) -> None:
        with canvas.clipped(self.cells_rect if self.viewport.zoomed else canvas.clip):
            super().paint_cells(canvas, lattice)

    @override
    def paint_settled(self, canvas: Canvas, lattice: Lattice) -> dict[Cell, Colour]:
        """Zoomed in, an image of the whole board would be huge, so only the cells in view are painted."""
        if not self.viewport.zoomed:
            return super().paint_settled(canvas, lattice)
        key = lattice, tuple(self.ribbons), self.style
        self._zoomed_letters.paint(canvas, key, partial(self._paint_in_view, lattice))
        return {}

    def _paint_in_view(self, lattice: Lattice, canvas: Canvas) -> None:
        palette, (top, left) = self.style.palette, map(round, self.spot(canvas.clip.topleft))
        bottom, right = map(round, self.spot(canvas.clip.bottomright))
        for row in range(max(0, top), min(len(self.grid), bottom + 1)):
            for col in range(max(0, left), min(len(self.grid[0]), right + 1)):
                if self.grid[row][col] != BLANK:
                    lattice.letter(canvas, (row, col), palette.text)
        filled: dict[Cell, Colour] = {}
        for ribbon in self.ribbons:
            paint_ribbon(canvas, lattice, palette, ribbon, filled)
            filled.update(dict.fromkeys(() if ribbon.hollow else ribbon.cells, ribbon.colour))
