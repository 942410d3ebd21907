"""Widgets that only show something."""

from collections.abc import Callable

from pygame import Rect

from game.ui.draw import art, text
from game.ui.draw.canvas import Align, Canvas
from game.ui.palette import Colour
from game.ui.style import BODY, CAPTION, TITLE, Type
from game.ui.widgets.base import Tone, Widget


def height_of(words: str, type: Type, width: int) -> int:
    """The height of wrapped text; `type` is in pixels."""
    fitted, lines = text.fit(words, type, max(1, width))
    return text.line_height(fitted) * len(lines) if words else 0


class Label(Widget):
    """Text that wraps, or with `lines`, keeps to that many and shrinks to fit."""

    def __init__(
        self, words: str, type: Type = BODY, tone: Tone = "text", align: Align = "left", lines: int = 0
    ) -> None:
        super().__init__()
        self.words = words
        self._type, self._tone, self._align, self._lines = type, tone, align, lines

    @property
    def spoken(self) -> str:
        return self.words

    @property
    def paint_key(self) -> object:
        return self.words

    def height_for(self, width: int) -> int:
        font = self.style.font(self._type)
        return self._lines * text.line_height(font) or height_of(self.words, font, width)

    def paint(self, canvas: Canvas) -> None:
        self.paint_text(canvas, self.words, self.rect, self.style.font(self._type), self._tone, self._align)


class Stat(Widget):
    """A caption over a large figure, which is read afresh for each frame."""

    def __init__(self, caption: str, figure: Callable[[], str], tone: Tone = "text") -> None:
        super().__init__()
        self.caption, self.figure, self.tone = caption, figure, tone

    @property
    def spoken(self) -> str:
        return f"{self.caption} {self.figure()}"

    @property
    def paint_key(self) -> object:
        return self.figure()

    def height_for(self, width: int) -> int:
        style = self.style
        return text.line_height(style.font(CAPTION)) + text.line_height(style.font(TITLE)) + style.px(16)

    def paint(self, canvas: Canvas) -> None:
        style = self.style
        self.paint_surface(canvas, style.palette.tile if self.on_card else style.palette.panel)
        inner = self.rect.inflate(-style.px(28), -style.px(16))
        caption = inner.move_to(height=text.line_height(style.font(CAPTION)))
        canvas.text(self.caption, caption, style.font(CAPTION), style.palette.muted)
        self.paint_figure(canvas, Rect(inner.x, caption.bottom, inner.width, inner.bottom - caption.bottom))

    def paint_figure(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text(self.figure(), rect, self.style.font(TITLE), getattr(self.style.palette, self.tone))


def paint_bar(canvas: Canvas, rect: Rect, share: float, fill: Colour, track: Colour) -> None:
    canvas.box(rect, track, rect.height)
    if share > 0:
        canvas.box(rect.move_to(width=max(rect.height, int(rect.width * min(1, share)))), fill, rect.height)


class Bar(Widget):
    """A share from 0 to 1, read afresh for each frame."""

    def __init__(self, share: Callable[[], float]) -> None:
        super().__init__()
        self._share = share

    def height_for(self, width: int) -> int:
        return self.style.px(10)

    def paint(self, canvas: Canvas) -> None:
        palette = self.style.palette
        rect = self.rect.move_to(height=self.height_for(0), centery=self.rect.centery)
        paint_bar(canvas, rect, self._share(), palette.strong(palette.capsule(0)), palette.button)


class Sticker(Widget):
    """A picture from assets/pictures.json, or until it is found, its outline. `size` is in units."""

    def __init__(self, picture: str, size: int, is_found: bool = True, spreads: bool = False) -> None:
        """In a row, those that spread share its width."""
        super().__init__()
        self._picture, self._size, self._is_found, self._spreads = picture, size, is_found, spreads

    def width_wanted(self) -> int | None:
        return None if self._spreads else self.style.px(self._size)

    def height_for(self, width: int) -> int:
        return min(width, self.style.px(self._size))

    def paint(self, canvas: Canvas) -> None:
        size, ghost = self.height_for(self.rect.width), self.style.palette.ghost
        image = (
            art.sticker(self._picture, size) if self._is_found else art.silhouette(self._picture, size, ghost)
        )
        canvas.centred(image, self.rect.center)
