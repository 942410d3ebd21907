"""The game's name, in tiles."""

from typing import override

from game import TITLE
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.palette import CREAM, WHITE
from game.ui.tween import hop, span
from game.ui.widgets.base import Widget

_TILTS = (2, -3, 3, -2, 3, -2, 2, -3, -2, 3)
_WAVE_EVERY_MS, _HOP_MS, _STAGGER_MS = 5_000, 420, 70
_LARGEST_TILE = 104


class Logo(Widget):
    """Every few seconds a hop runs along the tiles."""

    @property
    @override
    def spoken(self) -> str:
        return TITLE

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(150)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, rect = self.style, self.style.palette, self.rect
        pitch = min(style.px(_LARGEST_TILE), rect.width * 2 // 13, rect.height * 10 // 29)
        top, number = rect.centery - pitch * 27 // 20, 0
        for row, (word, fill) in enumerate((("WORD", CREAM), ("SEARCH", palette.accent))):
            for column, letter in enumerate(word):
                age = style.clock.ms % _WAVE_EVERY_MS - 600 - number * _STAGGER_MS
                lift = pitch * 0.2 * hop(span(age, 0, _HOP_MS)) if style.motion else 0
                centre = (
                    rect.centerx + (column - (len(word) - 1) / 2) * pitch,
                    top + (row * 1.05 + 0.5) * pitch - lift,
                )
                tile = art.tile(letter, pitch * 95 // 100, fill, palette.ink)
                Sprite(tile, centre, angle=_TILTS[number]).paint(canvas)
                number += 1
        name = art.lettering("S T U D I O", pitch * 42 // 100, WHITE, palette.deep)
        canvas.centred(name, (rect.centerx, top + pitch * 49 // 20))
