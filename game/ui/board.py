"""The board on screen, as every scene shows it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import replace
from functools import partial
from itertools import count, repeat
from typing import NamedTuple, override

from pygame import SRCALPHA, Rect, Surface

from game.engine.directions import Cell
from game.engine.puzzle import BLANK, Puzzle
from game.input.actions import Point
from game.input.selection import Spot
from game.ui.draw.canvas import Canvas, PaintCache, apply
from game.ui.palette import Colour, Palette
from game.ui.ribbons import Lattice, Ribbon, paint_ribbon
from game.ui.style import RADIUS
from game.ui.widgets.base import Widget

DEAL_MS = 520
BOARD_PADDING = 18
_RIM = 8
_LARGEST_CELL = 150
# While a board is dealt, the share of the time that each letter takes to grow.
_GROWING = 0.25
_LETTER_RUN = re.compile(f"[^{BLANK}]+")


class Cursor(NamedTuple):
    cell: Cell
    colour: Colour
    # A sprite at its corner, which tells players apart without colour.
    badge: str = ""


class _Picture(NamedTuple):
    """The slow-changing part of the board, painted once."""

    of: tuple[tuple[str, ...], int, Colour]
    ribbons: tuple[Ribbon, ...]
    image: Surface
    # The colour of the topmost filled ribbon on each cell.
    filled: dict[Cell, Colour]


class GridView(Widget, ABC):
    """Letters in rows and columns, which a pointer can pick out."""

    id = "board"

    @property
    @abstractmethod
    def lattice(self) -> Lattice: ...

    @property
    @abstractmethod
    def frame(self) -> Rect:
        """The board itself, which may not fill the space that it was given."""

    def spot(self, position: Point) -> Spot:
        lattice = self.lattice
        down, right = position[1] - lattice.top, position[0] - lattice.left
        return down / lattice.pitch - 0.5, right / lattice.pitch - 0.5

    @override
    def paint_focus(self, canvas: Canvas) -> None:
        """Its cursor shows the focus."""


class BoardView(GridView):
    """Set its attributes, and the next frame shows them. Keep one from build to build: it holds a cache."""

    def __init__(self, grid: tuple[str, ...] = (BLANK,)) -> None:
        super().__init__()
        self.grid = grid
        # `ribbons` last, and are cached with the letters. The rest may change with every frame.
        self.ribbons: Sequence[Ribbon] = ()
        self.live: Sequence[Ribbon] = ()
        # Cells filled with a bright colour.
        self.tints: dict[Cell, Colour] = {}
        self.cursors: Sequence[Cursor] = ()
        # How much of the board has been dealt, from 0 to 1, and how far it is shaken aside in pixels.
        self.dealt = 1.0
        self.shift = 0
        self._card = PaintCache()
        self._picture: _Picture | None = None
        self._outgoing: tuple[Surface, int, int] | None = None
        self._alphabet = (grid, _alphabet(grid))

    def show(self, puzzle: Puzzle) -> None:
        self.grid = puzzle.shown_grid

    def sweep_out(self, last: Ribbon) -> None:
        """The board as it stands, with one more ribbon, shows until the next deal has passed over it."""
        self.ribbons, lattice = [*self.ribbons, last], self.lattice
        self._outgoing = self._settled(lattice).image, lattice.left, lattice.top

    @property
    def aspect(self) -> float:
        return len(self.grid[0]) / len(self.grid)

    @property
    def lattice(self) -> Lattice:
        rows, cols, room = len(self.grid), len(self.grid[0]), 2 * self.style.px(BOARD_PADDING)
        pitch = min((self.rect.width - room) // cols, (self.rect.height - room) // rows)
        pitch = max(2, min(pitch, self.style.px(_LARGEST_CELL)))
        if self._alphabet[0] is not self.grid:
            self._alphabet = self.grid, _alphabet(self.grid)
        left, top = self.rect.centerx - pitch * cols // 2, self.rect.centery - pitch * rows // 2
        return Lattice(self.grid, self._alphabet[1], left, top, pitch)

    @property
    def cells_rect(self) -> Rect:
        lattice = self.lattice
        return Rect(
            lattice.left, lattice.top, lattice.pitch * len(self.grid[0]), lattice.pitch * len(self.grid)
        )

    @property
    @override
    def frame(self) -> Rect:
        return self.cells_rect.inflate([2 * self.style.px(BOARD_PADDING)] * 2)

    @override
    def paint(self, canvas: Canvas) -> None:
        lattice = self.lattice
        lattice = replace(lattice, left=lattice.left + self.shift)
        self._card.paint(canvas, (lattice, self.frame, self.style), partial(self._paint_card, lattice))
        if self.dealt or self._outgoing:
            self.paint_cells(canvas, lattice)

    def paint_cells(self, canvas: Canvas, lattice: Lattice) -> None:
        palette, filled = self.style.palette, self.paint_settled(canvas, lattice)
        lattice = self.paint_cover(canvas, lattice)
        for cell, colour in self.tints.items():
            lattice.tile(canvas, cell, colour)
            lattice.letter(canvas, cell, palette.ink)
        for ribbon in self.live:
            if ribbon.cells:
                paint_ribbon(canvas, lattice, palette, ribbon, filled if ribbon.hollow else {})
        for number, cursor in enumerate(self.cursors):
            self._paint_cursor(canvas, lattice, cursor, number)

    def paint_settled(self, canvas: Canvas, lattice: Lattice) -> dict[Cell, Colour]:
        """Paints the letters and the lasting ribbons. Returns the topmost ribbon's colour on each cell."""
        picture = self._settled(lattice)
        if self.dealt < 1:
            self._paint_deal(canvas, lattice, picture.image)
        else:
            self._outgoing = None
            canvas.image(picture.image, lattice.left, lattice.top)
        return picture.filled

    def paint_cover(self, canvas: Canvas, lattice: Lattice) -> Lattice:
        """Paints whatever hides letters. Returns the lattice with only the letters that may be shown."""
        return lattice

    @override
    def forget(self) -> None:
        self._picture = self._outgoing = None

    def _paint_card(self, lattice: Lattice, canvas: Canvas) -> None:
        """A card with a dark rim. That of a shaped board follows the shape."""
        style, palette = self.style, self.style.palette
        padding, rim = style.px(BOARD_PADDING), style.px(2 if palette.outline else _RIM)
        parts, radius = [self.frame.move(self.shift, 0)], style.px(RADIUS + 12)
        if any(BLANK in row for row in self.grid) and self.cells_rect.width >= lattice.pitch * len(
            self.grid[0]
        ):
            radius = min(radius, lattice.pitch // 2)
            runs = (
                (row, run) for row, letters in enumerate(self.grid) for run in _LETTER_RUN.finditer(letters)
            )
            parts = [
                lattice.square((row, run.start()))
                .move_to(width=len(run[0]) * lattice.pitch)
                .inflate(2 * padding, 2 * padding)
                for row, run in runs
            ]
            # Without the columns too, a straight edge would be notched at every row.
            columns = enumerate(map("".join, zip(*self.grid, strict=True)))
            parts += [
                lattice.square((run.start(), col))
                .move_to(height=len(run[0]) * lattice.pitch)
                .inflate(2 * padding, 2 * padding)
                for col, letters in columns
                for run in _LETTER_RUN.finditer(letters)
            ]
        for part in parts:
            canvas.box(part, palette.outline or palette.deep, radius)
        for part in parts:
            canvas.box(part.inflate(-2 * rim, -2 * rim), palette.paper, radius - rim)

    def _paint_cursor(self, canvas: Canvas, lattice: Lattice, cursor: Cursor, number: int) -> None:
        palette, stroke = self.style.palette, max(2, lattice.pitch // 15)
        square = lattice.square(cursor.cell).inflate(stroke, stroke)
        colour = palette.strong(cursor.colour)
        # The dark rim keeps it visible over a capsule of its own colour.
        canvas.box(square.inflate(2, 2), palette.paper, lattice.pitch // 4 + 1, stroke + 2)
        canvas.box(square, colour, lattice.pitch // 4, stroke)
        if cursor.badge:
            corner = (square.topleft, square.topright, square.bottomleft, square.bottomright)[number % 4]
            size = max(self.style.px(14), lattice.pitch // 3)
            canvas.disc(corner, size * 4 // 3, palette.paper)
            canvas.icon(cursor.badge, corner, size, colour)

    def _paint_deal(self, canvas: Canvas, lattice: Lattice, image: Surface) -> None:
        """A wave from the top-left corner: behind it the finished picture, on it letters that grow."""
        pitch, waves = lattice.pitch, len(self.grid) + len(self.grid[0])
        front = self.dealt * (1 + _GROWING) * waves
        for row, letters in enumerate(self.grid):
            whole = max(0, min(len(letters), int(front - _GROWING * waves) - row))
            canvas.image(
                image, lattice.left, lattice.top + row * pitch, (0, row * pitch, whole * pitch, pitch)
            )
            if self._outgoing:
                ahead = lattice.square((row, max(0, int(front) - row)))
                with canvas.clipped(ahead.move_to(width=max(0, lattice.left + image.width - ahead.x))):
                    canvas.image(*self._outgoing)
            # On a large board the letters are too small for their growth to be worth drawing.
            for col in range(whole, min(len(letters), int(front) - row) if waves <= 40 else 0):
                if letters[col] != BLANK:
                    half_grown = front - row - col < _GROWING * waves / 2
                    lattice.letter(canvas, (row, col), self.style.palette.highlight, 0.5 if half_grown else 1)

    def _settled(self, lattice: Lattice) -> _Picture:
        palette, ribbons, picture = self.style.palette, tuple(self.ribbons), self._picture
        lattice, subject = replace(lattice, left=0, top=0), (self.grid, lattice.pitch, palette.paper)
        if not (picture and picture.of == subject and picture.ribbons == ribbons[: len(picture.ribbons)]):
            picture = _Picture(subject, (), _bare_board(lattice, palette), {})
        if added := ribbons[len(picture.ribbons) :]:
            # Painted over in place. A new view of the same pixels tells the compositor that they changed.
            whole = picture.image.get_abs_parent()
            picture = picture._replace(ribbons=ribbons, image=whole.subsurface(whole.get_rect()))
            canvas = Canvas(whole.get_rect())
            for ribbon in added:
                paint_ribbon(canvas, lattice, palette, ribbon, picture.filled)
                if not ribbon.hollow:
                    picture.filled.update(dict.fromkeys(ribbon.cells, ribbon.colour))
            apply(canvas.ops, whole)
        self._picture = picture
        return picture


def _alphabet(grid: tuple[str, ...]) -> str:
    return "".join(sorted(letter for letter in set("".join(grid)) if not letter.isascii()))


def _bare_board(lattice: Lattice, palette: Palette) -> Surface:
    pitch = lattice.pitch
    blank = Surface((pitch, pitch), depth=32)
    blank.fill(palette.paper)
    tiles = {BLANK: Surface((0, 0))}
    for letter in set("".join(lattice.grid)) - {BLANK}:
        alone = replace(lattice, grid=(letter,))
        tiles[letter] = _painted_over(blank, partial(alone.letter, cell=(0, 0), colour=palette.text))
    shaped = any(BLANK in row for row in lattice.grid)
    image = Surface((pitch * len(lattice.grid[0]), pitch * len(lattice.grid)), SRCALPHA if shaped else 0, 32)
    for row, letters in enumerate(lattice.grid):
        places = zip(count(0, pitch), repeat(row * pitch))
        image.fblits(zip(map(tiles.__getitem__, letters), places, strict=False))
    return image


def _painted_over(image: Surface, paint: Callable[[Canvas], None]) -> Surface:
    copy, canvas = image.copy(), Canvas(image.get_rect())
    paint(canvas)
    apply(canvas.ops, copy)
    return copy
