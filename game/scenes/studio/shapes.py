"""Choosing a board's outline from pictures of them."""

from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.engine.generation.shapes import CELL, SHAPES, Mask, drawing_size, shape_mask
from game.engine.puzzle import Spec
from game.scenes.studio.draft import Draft
from game.scenes.studio.pasteboard import ask_drawing
from game.scenes.studio.tiles import Tile
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press
from game.ui.widgets.layout import Grid

_PLAIN, _DRAWN = "Rectangle", "Your drawing"
_SIDE = 15


def shape_name(spec: Spec) -> str:
    return _DRAWN if spec.mask else spec.shape.title() or _PLAIN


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
        super().__init__(name, on_press, chosen)
        self._mask = mask

    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None:
        if self._mask:
            canvas.centred(_picture(self._mask, square.width, colour), square.center)
        else:
            canvas.icon("pencil", square.center, square.width // 2, colour)


class ShapePicker(Scene):
    title = "Choose a shape"

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell)
        self._draft = draft
        self.first_focus = shape_name(draft.spec)

    def build(self) -> Widget:
        offers: list[tuple[str, Mask, Press]] = [(_PLAIN, (CELL * _SIDE,) * _SIDE, partial(self._choose, ""))]
        offers += [(s.title(), shape_mask(s, _SIDE, _SIDE), partial(self._choose, s)) for s in SHAPES]
        offers.append((_DRAWN, self._draft.spec.mask, partial(ask_drawing, self.shell, self._draw)))
        tiles = [_ShapeTile(name, mask, press, name == self.first_focus) for name, mask, press in offers]
        return self.framed(Grid(tiles, least_width=135, most=6), width=1100)

    def _choose(self, shape: str) -> None:
        self.shell.scenes.pop()
        self._draft.choose(shape=shape, mask=())

    def _draw(self, mask: Mask) -> None:
        self.shell.scenes.pop()
        self._draft.choose(shape="", mask=mask, rows=None, cols=None)
