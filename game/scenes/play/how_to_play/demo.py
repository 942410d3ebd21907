"""A small board on which the device in hand is seen to select a word, over and over."""

from typing import override

from pygame import Rect

from game.engine.directions import PathRule
from game.scenes.play.how_to_play.script import COLS, ROWS, Beat, demo_grid, script
from game.ui.device_art import Hand, paint_device, paint_pointer
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.prompts import Glyph
from game.ui.ribbons import Lattice, Ribbon, paint_ribbon
from game.ui.style import STRONG
from game.ui.tween import between, ease_in_out, hop, span
from game.ui.widgets.base import Widget

# How long a pointer takes to reach a beat's cell, and how long a key stays down.
_TRAVEL_MS = 260
_PRESS_MS = 340


class Demo(Widget):
    def __init__(self, hand: Hand, path: PathRule, confirm: Glyph, completes: bool, cell: int) -> None:
        """`cell` is the largest size of the board's cells, in units."""
        super().__init__()
        self._hand, self._confirm, self._cell = hand, confirm, cell
        self._grid, self._beats = demo_grid(path), script(hand, path, confirm.name, completes)
        self.ms = 0.0

    @property
    @override
    def spoken(self) -> str:
        return ". ".join(dict.fromkeys(beat.caption for beat in self._beats))

    @override
    def update(self, ms: float) -> bool:
        """It moves on the ambient clock's ticks, so it asks for no frames of its own."""
        self.ms += ms
        return False

    @override
    def height_for(self, width: int) -> int:
        return ROWS * self._pitch(width) + self._caption_height

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        before, beat, ms = self._now()
        pitch = min(self._pitch(self.rect.width), (self.rect.height - self._caption_height) // ROWS)
        stage = Rect(0, 0, self._columns * pitch, ROWS * pitch).move_to(midtop=self.rect.midtop)
        lattice = Lattice(self._grid, "", stage.x, stage.y, pitch)
        self._paint_board(canvas, lattice, beat, ms)
        caption = Rect(self.rect.x, stage.bottom, self.rect.width, self._caption_height)
        canvas.text(beat.caption, caption, style.font(STRONG), palette.text, "centre")
        if self._hand in ("mouse", "touch"):
            share = span(ms, 0, beat.ms if beat.drags else _TRAVEL_MS) if style.motion else 1
            ends = lattice.centre(before.cursor), lattice.centre(beat.cursor)
            x, y = between(*ends, share if beat.drags else ease_in_out(share))
            paint_pointer(canvas, palette, self._hand, (round(x), round(y)), pitch, bool(beat.pressed))
        else:
            place = Rect(stage.x + COLS * pitch + pitch // 4, stage.y, pitch * 15 // 4, stage.height)
            pressed = beat.pressed if ms < _PRESS_MS else ""
            paint_device(canvas, palette, self._hand, place, pressed, self._confirm)

    @property
    def _columns(self) -> int:
        return COLS if self._hand in ("mouse", "touch") else COLS + 4

    @property
    def _caption_height(self) -> int:
        return text.line_height(self.style.font(STRONG)) + self.style.px(14)

    def _pitch(self, width: int) -> int:
        return min(self.style.px(self._cell), width // self._columns)

    def _now(self) -> tuple[Beat, Beat, float]:
        """The beat before, the present beat, and how long that has lasted."""
        ms, index = self.ms % sum(beat.ms for beat in self._beats), 0
        while ms >= self._beats[index].ms:
            ms, index = ms - self._beats[index].ms, index + 1
        return self._beats[index - 1], self._beats[index], ms

    def _paint_board(self, canvas: Canvas, lattice: Lattice, beat: Beat, ms: float) -> None:
        palette, pitch = self.style.palette, lattice.pitch
        canvas.box(
            lattice.square((0, 0)).union(lattice.square((ROWS - 1, COLS - 1))), palette.tile, pitch // 3
        )
        for row in range(ROWS):
            for col in range(COLS):
                lattice.letter(canvas, (row, col), palette.text)
        if beat.found:
            swell = round(3 * hop(span(ms, 0, 300))) * 0.03 if self.style.motion else 0
            paint_ribbon(canvas, lattice, palette, Ribbon(beat.selected, palette.capsule(0), swell=swell))
        elif beat.selected:
            # A drag's ribbon reaches a cell as the pointer does.
            lags = beat.drags and ms < beat.ms / 2 and len(beat.selected) > 1
            cells = beat.selected[:-1] if lags else beat.selected
            paint_ribbon(canvas, lattice, palette, Ribbon(cells, palette.accent, held=True))
        outlined = beat.lit or ((beat.cursor,) if self._hand in ("keyboard", "pad") else ())
        if outlined:
            ring = lattice.square(outlined[0]).union(lattice.square(outlined[-1]))
            canvas.box(ring, palette.text, pitch // 4, max(2, pitch // 15))
