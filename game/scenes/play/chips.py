"""The list beside the board: a chip for each word, with its picture or its clue."""

from collections.abc import Sequence
from typing import NamedTuple, override

from pygame import Rect

from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.palette import WHITE, Colour, blend
from game.ui.style import CAPTION, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import height_of

_WORD, _SMALL_WORD = Type(23, "extrabold"), Type(18, "extrabold")
_GAP = 7
_TIGHT_ROW, _ROOMY_ROW, _LARGE_ROW = 34, 46, 62
_FEW = 6
_MOST_COLUMNS = 4


class Chip(NamedTuple):
    words: str
    spoken: str
    picture: str = ""
    # How many letters after `words` are left blank.
    blanks: int = 0
    # A bright fill, for a word that is found or singled out.
    fill: Colour | None = None
    icon: str = ""
    # These two stay the same once the word is found, so that the list does not move.
    answer: str = ""
    is_clue: bool = False


class WordChips(Widget):
    growth = 1.0

    def __init__(self, chips: Sequence[Chip]) -> None:
        super().__init__()
        self.chips = chips
        self._has_clues = any(chip.is_clue for chip in chips)
        self._has_pictures = any(chip.picture for chip in chips)
        self._longest = sorted((chip.answer or chip.words for chip in chips), key=len)[-8:]
        self._columns, self._heights = 1, list[int]()

    @property
    @override
    def spoken(self) -> str:
        return ", ".join(chip.spoken for chip in self.chips)

    @property
    @override
    def paint_key(self) -> object:
        return True

    @override
    def height_for(self, width: int) -> int:
        return self._total(self._rows(width, self._fitting(width), _TIGHT_ROW))

    def roomy_height(self, width: int) -> int:
        columns = min(self._fitting(width), max(2, width // self.style.px(250)))
        return self._total(self._rows(width, columns, _LARGE_ROW if len(self.chips) <= _FEW else _ROOMY_ROW))

    @override
    def place(self, rect: Rect) -> None:
        self.rect, most = rect, self._fitting(rect.width)
        for columns in range(min(most, max(2, rect.width // self.style.px(250))), most + 1):
            self._columns, self._heights = columns, self._rows(rect.width, columns, _TIGHT_ROW)
            if self._total(self._heights) <= rect.height:
                break
        spare = max(0, rect.height - self._total(self._heights)) // max(1, len(self._heights))
        tallest = self._tallest_row(rect.width // self._columns - self.style.px(_GAP))
        self._heights = [min(height + spare, max(height, tallest)) for height in self._heights]

    @override
    def paint(self, canvas: Canvas) -> None:
        gap, y = self.style.px(_GAP), self.rect.y
        width = (self.rect.width + gap) // self._columns
        font = self._font(width - gap, min(self._heights, default=0))
        for row, height in enumerate(self._heights):
            for column, chip in enumerate(self.chips[row * self._columns : (row + 1) * self._columns]):
                rect = Rect(self.rect.x + column * width, y, width - gap, height)
                if rect.colliderect(canvas.clip):
                    self._paint_chip(canvas, rect, chip, font)
            y += height + gap

    def _tallest_row(self, width: int) -> int:
        """A taller row has a larger picture, which must leave room for the longest word."""
        most = self.style.px(_LARGE_ROW)
        if self._has_clues or not self._has_pictures:
            return most
        return min(most, width - self._widest(self.style.font(_SMALL_WORD)) - sum(self._margins(0)))

    def _margins(self, height: int) -> tuple[int, int]:
        """The room on the left for a picture, and on the right for a tick."""
        px = self.style.px
        return min(height, px(_LARGE_ROW)) + px(8) if self._has_pictures else px(16), px(30)

    def _widest(self, font: Type) -> int:
        return max((text.width_of(words, font) for words in self._longest), default=1)

    def _fitting(self, width: int) -> int:
        """The most columns in which every word fits."""
        style = self.style
        needed = self._widest(style.font(_SMALL_WORD)) * 0.9 + sum(self._margins(style.px(_TIGHT_ROW)))
        needed = style.text_px(340) if self._has_clues else needed
        return max(1, min(_MOST_COLUMNS, int(width // (needed + style.px(_GAP)))))

    def _font(self, width: int, height: int) -> Type:
        font, room = self.style.font(_WORD), width - sum(self._margins(height))
        least = self.style.font(_SMALL_WORD).size * 5 // 6
        size = min(font.size, height * 3 // 5, font.size * room // max(1, self._widest(font)) - 1)
        return Type(max(least, size), font.weight)

    def _rows(self, width: int, columns: int, units: int) -> list[int]:
        style = self.style
        least = max(style.px(units), text.line_height(style.font(_SMALL_WORD)) + style.px(8))
        room = width // columns - sum(self._margins(style.px(_LARGE_ROW))) - style.px(_GAP)
        small = style.font(CAPTION)
        heights = [
            max(least, height_of(chip.words, small, room) + style.px(10))
            if chip.is_clue or (columns == 1 and " " in chip.words)
            else least
            for chip in self.chips
        ]
        return [max(heights[first : first + columns]) for first in range(0, len(heights), columns)]

    def _total(self, heights: list[int]) -> int:
        return sum(heights) + self.style.px(_GAP) * max(0, len(heights) - 1)

    def _paint_chip(self, canvas: Canvas, rect: Rect, chip: Chip, font: Type) -> None:
        style, palette = self.style, self.style.palette
        ink, radius = palette.ink if chip.fill else WHITE, style.px(26)
        canvas.box(rect, chip.fill or palette.deep, radius)
        if not chip.fill:
            canvas.box(rect, palette.outline or blend(palette.deep, WHITE, 0.22), radius, max(1, style.px(2)))
        left, right = self._margins(rect.height)
        if chip.picture:
            size = left - style.px(14)
            canvas.centred(art.sticker(chip.picture, size), (rect.x + style.px(8) + size // 2, rect.centery))
        elif self._has_pictures and chip.is_clue and not chip.fill:
            canvas.icon("bulb", (rect.x + left // 2, rect.centery), style.px(20), palette.accent)
        elif self._has_pictures:
            canvas.disc((rect.x + left // 2 + style.px(2), rect.centery), style.px(9), ink)
        if chip.icon:
            canvas.icon(chip.icon, (rect.right - style.px(19), rect.centery), style.px(18), ink)
        room = Rect(rect.x + left, rect.y, rect.width - left - right, rect.height)
        font = style.font(CAPTION) if chip.is_clue and not chip.icon else font
        x = canvas.text(chip.words, room, font, ink).right + style.px(3) if chip.words else room.x
        pitch = min(font.size * 3 // 4, (room.right + right // 2 - x) // max(1, chip.blanks))
        for blank in range(chip.blanks):
            dash = x + blank * pitch, rect.centery + font.size // 4, pitch * 3 // 4, max(2, font.size // 7)
            canvas.fill(dash, ink)
