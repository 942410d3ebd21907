"""A button that is mostly a picture."""

from abc import ABC, abstractmethod
from typing import override

from pygame import Rect

from game.text.translation import _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import CAPTION
from game.ui.widgets.buttons import Press, Pressable

_PADDING = 10


class Tile(Pressable, ABC):
    picture_height = 92

    def __init__(self, id: str, name: str, on_press: Press, chosen: bool) -> None:
        super().__init__(id, name, on_press, "chosen" if chosen else "quiet")

    @property
    @override
    def spoken(self) -> str:
        return f"{self.label}, {_('chosen')}" if self.kind == "chosen" else self.label

    @property
    @override
    def paint_key(self) -> object:
        return self.hovered, self.pressed

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(self.picture_height + 3 * _PADDING) + text.line_height(self.style.font(CAPTION))

    @override
    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner, side = self.face.inflate(-style.px(_PADDING), -style.px(16)), style.px(self.picture_height)
        self.paint_picture(canvas, Rect(0, 0, side, side).move_to(midtop=inner.midtop), lesser)
        name = inner.move_to(height=text.line_height(style.font(CAPTION)), bottom=inner.bottom)
        canvas.text(self.label, name, style.font(CAPTION), ink, "centre")
        if self.kind == "chosen":
            canvas.icon("tick", (inner.right - style.px(9), inner.y + style.px(6)), style.px(16), ink)

    @abstractmethod
    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None: ...
