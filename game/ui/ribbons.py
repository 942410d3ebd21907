"""Capsules and snake ribbons, with their letters on top."""

from collections.abc import Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct
from pygame import Rect

from game.engine.directions import Cell, Cells, step_between
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour, Palette, shaded
from game.ui.style import Type
from game.ui.tween import hop, span

# As shares of a cell. The radius covers a letter on a diagonal, and clears the letters on either side.
_RADIUS = 0.38
_LETTER = 0.54
_EDGE = 0.035
# How many letters are in the air at once during a hop.
_HOP_LETTERS = 4
_NONE: Mapping[Cell, Colour] = MappingProxyType({})


class Ribbon(NamedTuple):
    cells: Cells
    colour: Colour
    # An outline alone: a word that is shown, but was not found.
    hollow: bool = False
    # Extra thickness as a share of a cell, for the pop of a find.
    swell: float = 0
    # Still being drawn by a player, which a strong outline shows.
    held: bool = False
    # How far a hop has run along its letters, from 0 to 1.
    hop: float = 0
    # A sprite at its first cell, which tells players apart without colour.
    badge: str = ""


class Lattice(Struct, frozen=True):
    """A grid's letters, and where they are in pixels."""

    grid: tuple[str, ...]
    # The letters outside ASCII, so that the whole board takes one face and none stands out.
    alphabet: str
    left: int
    top: int
    pitch: int

    def centre(self, cell: Cell) -> tuple[int, int]:
        half = self.pitch // 2
        return self.left + cell[1] * self.pitch + half, self.top + cell[0] * self.pitch + half

    def square(self, cell: Cell) -> Rect:
        return Rect(self.left + cell[1] * self.pitch, self.top + cell[0] * self.pitch, self.pitch, self.pitch)

    def tile(self, canvas: Canvas, cell: Cell, colour: Colour, stroke: int = 0) -> None:
        gap = max(1, self.pitch // 24)
        canvas.box(self.square(cell).inflate(-2 * gap, -2 * gap), colour, self.pitch // 5, stroke)

    def letter(self, canvas: Canvas, cell: Cell, colour: Colour, scale: float = 1, lift: float = 0) -> None:
        # Small boards spend more of each cell on the letter, to stay legible.
        size = round((self.pitch * _LETTER + (self.pitch < 26) * 2) * scale)
        x, y = self.centre(cell)
        letter, centre = self.grid[cell[0]][cell[1]], (x, y - round(lift * self.pitch))
        canvas.letter(letter, centre, Type(size, "semibold"), colour, self.alphabet)


def paint_ribbon(
    canvas: Canvas, lattice: Lattice, palette: Palette, ribbon: Ribbon, crossed: Mapping[Cell, Colour] = _NONE
) -> None:
    """The colour of a ribbon that it has `crossed` shows through as a spot, so both can be followed."""
    cells, pitch = ribbon.cells, lattice.pitch
    radius = max(2, round(pitch * (_RADIUS + ribbon.swell)))
    edge = max(1, round(pitch * _EDGE))
    if ribbon.hollow:
        _stroke(canvas, lattice, cells, radius, palette.strong(ribbon.colour))
        _stroke(canvas, lattice, cells, max(1, radius - edge - 1), palette.paper)
    else:
        _stroke(canvas, lattice, cells, radius, palette.text if ribbon.held else shaded(ribbon.colour))
        _stroke(canvas, lattice, cells, radius - edge, ribbon.colour)
    for number, cell in enumerate(cells):
        if cell in crossed:
            canvas.disc(lattice.centre(cell), 2 * (radius - edge - edge // 2), crossed[cell])
        ink = palette.text if ribbon.hollow and cell not in crossed else palette.ink
        height = hop(span(ribbon.hop * (len(cells) + _HOP_LETTERS - 1) - number, 0, _HOP_LETTERS))
        lattice.letter(canvas, cell, ink, 1 + round(2 * height) * 0.14, height * 0.2)
    if ribbon.badge:
        x, y = lattice.centre(cells[0])
        corner = x - pitch * 31 // 100, y - pitch * 31 // 100
        canvas.disc(corner, pitch * 36 // 100, palette.ink)
        canvas.icon(ribbon.badge, corner, pitch * 24 // 100, ribbon.colour)


def _stroke(canvas: Canvas, lattice: Lattice, cells: Cells, radius: int, colour: Colour) -> None:
    if len(cells) == 1:
        canvas.disc(lattice.centre(cells[0]), 2 * radius, colour)
    for pair in pairwise(cells):
        first, second = sorted(pair)
        x, y = lattice.centre((first[0], min(first[1], second[1])))
        canvas.image(
            shapes.link(step_between(first, second), lattice.pitch, radius, colour), x - radius, y - radius
        )
