"""The list beside a well: the words that can be read, those that are waiting, and those about to land."""

import math
from typing import Literal, override

from pygame import Rect

from game.engine.cascade.stack import Word
from game.engine.modes.cascade.side import Side
from game.scenes.play.modes.cascade import narration, well_art
from game.scenes.play.modes.cascade.player import Player
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import WHITE, Colour, blend
from game.ui.style import Type
from game.ui.tween import Place, between
from game.ui.widgets.base import Widget

type Status = Literal["readable", "chain", "waiting", "coming"]

_WORD = Type(25, "extrabold")
_ICONS: dict[Status, str] = {"chain": "chain", "waiting": "hourglass", "coming": "down"}
_SLIDE_MS = 70
# A row's height and its width, as multiples of the size of its text.
_ROW_HEIGHT, _TIGHT_ROW_HEIGHT, _ROW_WIDTH = 2.0, 1.55, 7.0


def statuses(side: Side) -> dict[Word, Status]:
    readable = side.readable
    listed: dict[Word, Status] = {
        word: "waiting"
        if word.letters not in readable
        else "chain"
        if word.letters in side.joined
        else "readable"
        for word in side.stack.words
    }
    return listed | {word: "coming" for drop in side.queue for word in drop.stack.words}


class WordQueue(Widget):
    """Its rows shrink or go into columns so that every word is always in view."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        # Each row's column and line, which slide to new values as words leave.
        self._places: dict[Word, Place] = {}

    @property
    @override
    def spoken(self) -> str:
        return narration.words_text(self._player.side)

    @property
    @override
    def paint_key(self) -> object:
        return tuple(statuses(self._player.side).items()), tuple(self._places.values())

    @override
    def update(self, ms: float) -> bool:
        if not self.rect:
            return False
        words = statuses(self._player.side)
        columns, share = self._fit(len(words))[0], 1 - math.exp(-ms / _SLIDE_MS) if self.style.motion else 1
        places = {}
        for number, word in enumerate(words):
            goal = number % columns, number // columns
            place = between(self._places.get(word, (goal[0], goal[1] + 0.6)), goal, share)
            places[word] = goal if math.dist(place, goal) < 0.01 else place
        before, self._places = self._places, places
        return places != before

    @override
    def paint(self, canvas: Canvas) -> None:
        words = statuses(self._player.side)
        columns, size, height = self._fit(len(words))
        gap = max(2, height // 9)
        width = min((self.rect.width + gap) // columns, round(size * 10))
        for number, (word, status) in enumerate(words.items()):
            column, line = self._places.get(word, (number % columns, number // columns))
            row = Rect(self.rect.x + column * width, self.rect.y + line * height, width - gap, height - gap)
            self._paint_row(canvas, row.clamp(self.rect), word, status, Type(size, _WORD.weight))

    def _fit(self, count: int) -> tuple[int, int, int]:
        """The number of columns that allows the largest text, that size, and the height of a row."""
        wanted = self.style.font(_WORD).size

        def layout(columns: int) -> tuple[int, int, int]:
            room = self.rect.height // max(1, math.ceil(count / columns))
            size = int(min(wanted, room / _TIGHT_ROW_HEIGHT, self.rect.width / columns / _ROW_WIDTH))
            return columns, size, min(room, round(size * _ROW_HEIGHT))

        return max(map(layout, range(1, 6)), key=lambda fit: fit[1])

    def _paint_row(self, canvas: Canvas, row: Rect, word: Word, status: Status, font: Type) -> None:
        palette, dark = self.style.palette, well_art.well_colour(self.style.palette)
        pale = blend(dark, WHITE, 0.9 if palette.outline else 0.74)
        looks: dict[Status, tuple[Colour, Colour]] = {
            "readable": (well_art.tile_colour(palette), palette.ink),
            "chain": (palette.capsule(0), palette.ink),
            "waiting": (dark, pale),
            "coming": (dark, palette.accent),
        }
        fill, ink = looks[status]
        canvas.box(row, fill, row.height)
        if fill == dark and (palette.outline or status == "coming"):
            canvas.box(row, ink, row.height, max(1, row.height // 22))
        icon_size = font.size * 4 // 5
        if icon := _ICONS.get(status):
            canvas.icon(icon, (row.x + icon_size, row.centery), icon_size, ink)
        inner = Rect(row.x + icon_size * 7 // 4, row.y, row.width - icon_size * 9 // 4, row.height)
        if text.width_of(word.letters, font) < row.width - icon_size * 7 // 2:
            inner = row
        canvas.text(word.letters, inner, font, ink, "centre")
