"""A window on to content that may be taller than the space for it."""

from pygame import Rect

from game.engine.directions import Direction
from game.ui.draw.canvas import Canvas
from game.ui.widgets.base import Widget

# Room for a focus ring just outside the content.
_BLEED = 6
_BAR = 5


class Scroll(Widget):
    growth = 1.0

    def __init__(self, content: Widget, least: int = 90) -> None:
        super().__init__()
        self.children = [content]
        self.id = "scroll"
        self.offset = 0
        self.overflow = 0
        self._least = least

    @property
    def viewport(self) -> Rect:
        return self.rect.inflate(2 * self.style.px(_BLEED), 2 * self.style.px(_BLEED))

    def height_for(self, width: int) -> int:
        return self.style.px(self._least)

    def place(self, rect: Rect) -> None:
        self.rect, content = rect, self.children[0]
        width, height = rect.width, content.height_for(rect.width)
        if height > rect.height:
            width -= self.style.px(_BAR + 9)
            height = content.height_for(width)
        self.offset, self.overflow = 0, max(0, height - rect.height)
        content.place(Rect(rect.x, rect.y, width, max(height, rect.height)))
        # With nothing in it to focus, keys and pads could not otherwise scroll it.
        self.focusable = self.overflow > 0 and not any(widget.focusable for widget in content.walk())

    def scroll_by(self, pixels: int) -> bool:
        """Whether it moved."""
        moved = max(0, min(self.overflow, self.offset + pixels)) - self.offset
        self.offset += moved
        for widget in self.children[0].walk() if moved else ():
            widget.rect = widget.rect.move(0, -moved)
        return moved != 0

    def reveal(self, rect: Rect) -> None:
        # A little beyond it too, which shows that there is more.
        peek = max(0, min(self.style.px(40), (self.rect.height - rect.height) // 2))
        below, above = rect.bottom + peek - self.rect.bottom, rect.top - peek - self.rect.top
        if above < 0 or below > 0:
            self.scroll_by(min(above, max(0, below)))

    def step(self, direction: Direction) -> bool:
        return self.scroll_by(direction[0] * self.rect.height // 2)

    def paint(self, canvas: Canvas) -> None:
        with canvas.clipped(self.viewport):
            super().paint(canvas)
        if self.overflow:
            style, height = self.style, self.rect.height
            track = Rect(self.rect.right - style.px(_BAR), self.rect.y, style.px(_BAR), height)
            length = max(style.px(24), height * height // (height + self.overflow))
            top = track.y + (height - length) * self.offset // self.overflow
            canvas.box(track, style.palette.button, track.width)
            canvas.box(Rect(track.x, top, track.width, length), style.palette.muted, track.width)
