"""The panel's widgets: the word as it is matched, the pseudocode and the figures."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.scenes.lab.picture import MATCHING
from game.scenes.lab.view import Figure, Moment, named
from game.text.translation import _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import SMALL, STRONG, TOUCH_TARGET, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press
from game.ui.widgets.labels import height_of, paint_bar
from game.ui.widgets.options import Stepper

_PADDING = 14
_INDENT = 9
_NARROWEST_TILE = 17


class WordStrip(Stepper):
    """The word in tiles that light as they match. Its arrows go through the listed words."""

    def __init__(
        self, word: str, letters: str, moment: Moment, on_step: Callable[[int], object], on_press: Press
    ) -> None:
        super().__init__("word", _("Word"), word, on_step, on_press)
        self._letters, self._moment = letters, moment

    @property
    def value_rect(self) -> Rect:
        return self.rect

    def height_for(self, width: int) -> int:
        return max(self.style.px(TOUCH_TARGET), text.line_height(self.style.font(STRONG)) + self.style.px(12))

    def paint(self, canvas: Canvas) -> None:
        style, letters = self.style, self._letters
        ink, lesser = self.paint_face(canvas)
        for sign, name in ((-1, "left"), (1, "right")):
            canvas.icon(name, self.arrow(sign).center, style.px(22), style.palette.highlight)
        room = self.rect.inflate(-2 * style.px(TOUCH_TARGET), -style.px(14))
        pencil = style.px(26)
        room.width -= pencil
        pitch = min(room.height, room.width // max(1, len(letters)))
        if pitch < style.px(_NARROWEST_TILE):
            taken = canvas.text(named(letters), room, style.font(STRONG), ink, "centre")
        else:
            taken = room.inflate(pitch * len(letters) - room.width, 0)
            self._paint_tiles(canvas, letters, taken, pitch)
        canvas.icon("pencil", (taken.right + pencil * 2 // 3, room.centery), style.px(18), lesser)

    def _paint_tiles(self, canvas: Canvas, letters: str, rect: Rect, pitch: int) -> None:
        palette, moment = self.style.palette, self._moment
        font = Type(min(self.style.font(STRONG).size, pitch * 4 // 5), STRONG.weight)
        for number, letter in enumerate(letters):
            tile = Rect(rect.x + number * pitch, rect.y, pitch - max(1, pitch // 12), rect.height)
            fill, ink = palette.button, palette.text
            if number < moment.matched:
                fill, ink = (
                    palette.accent if moment.matched == len(letters) else palette.capsule(MATCHING),
                    palette.ink,
                )
            elif number == moment.matched and moment.failed:
                fill, ink = palette.alarm, palette.ink
            canvas.box(tile, fill, pitch // 5)
            canvas.letter(letter, tile.center, font, ink)


class Code(Widget):
    """Lines of pseudocode, indented by their leading spaces, with one lit and pointed at."""

    def __init__(self, lines: Sequence[str], lit: int, most: int | None = None) -> None:
        """With `most`, only that many lines round the lit one are shown."""
        super().__init__()
        count = most or len(lines)
        first = max(0, min(lit - count // 2, len(lines) - count))
        self.lines, self.lit = lines[first : first + count], lit - first

    @property
    def spoken(self) -> str:
        return _("Now: {line}").format(line=self.lines[self.lit].strip())

    def _rows(self, rect: Rect) -> list[Rect]:
        style, rows = self.style, []
        y = rect.y + style.px(8)
        for line in self.lines:
            left = style.px(32 + _INDENT * (len(line) - len(line.lstrip())))
            width = rect.width - left - style.px(_PADDING)
            rows.append(
                Rect(rect.x + left, y, width, height_of(line, style.font(SMALL), width) + style.px(3))
            )
            y = rows[-1].bottom
        return rows

    def height_for(self, width: int) -> int:
        return self._rows(Rect(0, 0, width, 0))[-1].bottom + self.style.px(8)

    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        self.paint_surface(canvas, palette.panel)
        for number, (line, row) in enumerate(zip(self.lines, self._rows(self.rect), strict=True)):
            if number == self.lit:
                band = Rect(self.rect.x, row.y, self.rect.width, row.height).inflate(-style.px(16), 0)
                canvas.box(band, palette.button, style.px(8))
                canvas.icon("play", (band.x + style.px(12), band.centery), style.px(13), palette.highlight)
            canvas.text(
                line.strip(), row, style.font(SMALL), palette.text if number == self.lit else palette.muted
            )


class FigureCard(Widget):
    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self._figure = figure

    @property
    def spoken(self) -> str:
        return f"{self._figure.caption}: {self._figure.value}"

    def _caption_height(self, width: int) -> int:
        return height_of(self._figure.caption, self.style.font(SMALL), width - 2 * self.style.px(_PADDING))

    def height_for(self, width: int) -> int:
        return self._caption_height(width) + text.line_height(self.style.font(STRONG)) + self.style.px(24)

    def paint(self, canvas: Canvas) -> None:
        style, palette, (caption, value, share, _width) = self.style, self.style.palette, self._figure
        self.paint_surface(canvas, palette.panel)
        inner = self.rect.inflate(-2 * style.px(_PADDING), -style.px(16))
        above = inner.move_to(height=self._caption_height(self.rect.width))
        canvas.text(caption, above, style.font(SMALL), palette.muted)
        below = Rect(above.bottomleft, (inner.width, text.line_height(style.font(STRONG))))
        canvas.text(value, below, style.font(STRONG), palette.highlight)
        if share is not None:
            bar = Rect(inner.x, inner.bottom - style.px(6), inner.width, style.px(5))
            paint_bar(canvas, bar, share, palette.strong(palette.capsule(MATCHING)), palette.button)
