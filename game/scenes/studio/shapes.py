"""Choosing a board's outline from pictures of them."""

from copy import replace
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.engine.generation.shapes import CELL, SHAPES, Mask, drawing_size, shape_mask
from game.engine.puzzle import Spec
from game.scenes.studio.draft import Draft
from game.scenes.studio.pasteboard import ask_drawing
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import N_, _
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press
from game.ui.widgets.layout import Grid
from game.ui.widgets.tile import Tile

_PLAIN, _DRAWN = "rectangle", "your-drawing"
_NAMES = {
    _PLAIN: N_("Rectangle"),
    _DRAWN: N_("Your drawing"),
    "arrow": N_("Arrow"),
    "butterfly": N_("Butterfly"),
    "circle": N_("Circle"),
    "cross": N_("Plus sign"),
    "crown": N_("Crown"),
    "diamond": N_("Diamond"),
    "fish": N_("Fish"),
    "heart": N_("Heart"),
    "hexagon": N_("Hexagon"),
    "hourglass": N_("Hourglass"),
    "house": N_("House"),
    "moon": N_("Moon"),
    "ring": N_("Ring"),
    "star": N_("Star"),
    "tree": N_("Tree"),
    "triangle": N_("Triangle"),
}
_SIDE = 15


def shape_name(spec: Spec) -> str:
    return _(_NAMES.get(_shape_id(spec), spec.shape))


def _shape_id(spec: Spec) -> str:
    return _DRAWN if spec.mask else spec.shape or _PLAIN


@lru_cache(maxsize=24)
def _picture(mask: Mask, side: int, colour: Colour) -> Surface:
    rows, cols = drawing_size(mask)
    pitch = max(1, side // max(rows, cols))
    dot = max(1, pitch - 1)
    image = Surface((cols * pitch, rows * pitch), pygame.SRCALPHA)
    for row, line in enumerate(mask):
        for col, mark in enumerate(line):
            if mark == CELL:
                image.fill(colour, (col * pitch, row * pitch, dot, dot))
    return image if max(image.size) <= side else pygame.transform.scale_by(image, side / max(image.size))


class _ShapeTile(Tile):
    def __init__(self, name: str, mask: Mask, on_press: Press, chosen: bool) -> None:
        super().__init__(name, _(_NAMES[name]), on_press, chosen)
        self._mask = mask

    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None:
        if self._mask:
            canvas.centred(_picture(self._mask, square.width, colour), square.center)
        else:
            canvas.icon("pencil", square.center, square.width // 2, colour)


class ShapePicker(Scene):
    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell)
        self.title = _("Choose a shape")
        self._draft = draft
        self.first_focus = _shape_id(draft.spec)

    def build(self) -> Widget:
        offers: list[tuple[str, Mask, Press]] = [(_PLAIN, (CELL * _SIDE,) * _SIDE, partial(self._choose, ""))]
        offers += [(s, shape_mask(s, _SIDE, _SIDE), partial(self._choose, s)) for s in SHAPES]
        offers.append((_DRAWN, self._draft.spec.mask, partial(ask_drawing, self.shell, self._draw)))
        tiles = [_ShapeTile(name, mask, press, name == self.first_focus) for name, mask, press in offers]
        return self.framed(Grid(tiles, least_width=135, most=6), width=1100)

    def _choose(self, shape: str) -> None:
        self.shell.scenes.pop()
        self._draft.choose(replace(self._draft.spec, shape=shape, mask=()))

    def _draw(self, mask: Mask) -> None:
        self.shell.scenes.pop()
        self._draft.choose(replace(self._draft.spec, shape="", mask=mask, rows=None, cols=None))
