"""A character with a speech bubble."""

from collections.abc import Callable
from typing import override

from pygame import Rect

from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import CAPTION, RADIUS, STRONG
from game.ui.widgets.base import Widget

_LEAST_HEIGHT = 104
_PADDING = 14
_LONG_SPEECH = 70


class Companion(Widget):
    """The figure stands in the bottom-left corner. The words are read afresh for each frame."""

    def __init__(self, figure: Widget, words: Callable[[], str]) -> None:
        super().__init__()
        self.children, self._words = [figure], words

    @property
    @override
    def spoken(self) -> str:
        return self._words()

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(_LEAST_HEIGHT)

    @override
    def place(self, rect: Rect) -> None:
        self.rect, figure = rect, self.children[0]
        width = min(figure.width_wanted() or 0, rect.width * 5 // 9, rect.height * 15 // 14)
        height = min(rect.height, figure.height_for(width))
        figure.place(Rect(rect.x, rect.bottom - height, width, height))

    @override
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words, style, figure = self._words(), self.style, self.children[0].rect
        if not words:
            return
        padding, left = style.px(_PADDING), figure.right + style.px(10)
        room = self.rect.right - left - 2 * padding, self.rect.height - 2 * padding
        font, lines = text.fit(words, style.font(CAPTION if len(words) > _LONG_SPEECH else STRONG), *room)
        size = max(text.width_of(line, font) for line in lines) + 2, text.line_height(font) * len(lines)
        bubble = Rect(left, 0, size[0] + 2 * padding, size[1] + 2 * padding)
        bubble = bubble.move_to(bottom=figure.y + figure.height // 3).clamp(self.rect)
        fill = style.palette.panel
        canvas.disc(
            (left - style.px(7), bubble.bottom - style.px(2)), style.px(13), style.palette.outline or fill
        )
        self.paint_surface(canvas, fill, bubble, RADIUS)
        inner = Rect((0, 0), size).move_to(center=bubble.center).move(0, -style.px(2))
        canvas.text(words, inner, font, style.palette.text, "centre")
