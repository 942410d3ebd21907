"""A button that is mostly a picture."""

from abc import ABC, abstractmethod

from pygame import Rect

from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import CAPTION
from game.ui.widgets.buttons import Press, Pressable

_PICTURE = 92
_PADDING = 12


class Tile(Pressable, ABC):
    def __init__(self, name: str, on_press: Press, chosen: bool) -> None:
        super().__init__(name, name, on_press, "chosen" if chosen else "quiet")

    @property
    def spoken(self) -> str:
        return self.label + ", chosen" * (self.kind == "chosen")

    def height_for(self, width: int) -> int:
        return self.style.px(_PICTURE + 3 * _PADDING) + text.line_height(self.style.font(CAPTION))

    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner, side = self.rect.inflate(-style.px(_PADDING), -2 * style.px(_PADDING)), style.px(_PICTURE)
        self.paint_picture(canvas, Rect(0, 0, side, side).move_to(midtop=inner.midtop), lesser)
        name = inner.move_to(height=text.line_height(style.font(CAPTION)), bottom=inner.bottom)
        canvas.text(self.label, name, style.font(CAPTION), ink, "centre")
        if self.kind == "chosen":
            canvas.icon("tick", (inner.right - style.px(7), inner.y + style.px(4)), style.px(16), ink)

    @abstractmethod
    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None: ...
