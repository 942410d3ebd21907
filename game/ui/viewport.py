"""Which part of a board is in view, and how large its cells are."""

import math

from pygame import Rect, Vector2
from pygame.math import clamp

from game.engine.directions import Cell
from game.input.actions import Point

# At the greatest zoom, this many cells fit across the view.
_FEWEST_CELLS = 2.5
# The cursor is kept this many cells from the view's edge, where there is room.
_LOOK_AHEAD = 2
# The time in which the view covers two thirds of the way to where it is going.
_EASING_MS = 55


class Viewport:
    """Places on the board are (x, y) in cells, from its top-left corner."""

    def __init__(self) -> None:
        # The width of a cell in units. If the whole board fits with larger cells, it has those.
        self.cell = 0.0
        self._room, self._size, self._fitted, self._unit = Rect(0, 0, 1, 1), Vector2(1, 1), 1, 1.0
        self._centre, self._goal = Vector2(), Vector2()

    def fit(self, room: Rect, rows: int, cols: int, fitted_pitch: int, unit: float) -> None:
        self._room, self._size, self._fitted, self._unit = room, Vector2(cols, rows), fitted_pitch, unit

    @property
    def pitch(self) -> int:
        return round(self._limited(self.cell * self._unit))

    @property
    def zoomed(self) -> bool:
        return self.pitch > self._fitted

    @property
    def whole(self) -> Rect:
        """Where all the cells lie, in view or not."""
        pitch, centre = self.pitch, self._kept_in(self._centre)
        left, top = Vector2(self._room.center) - centre * pitch
        return Rect((math.ceil(left), math.ceil(top)), self._size * pitch)

    @property
    def window(self) -> Rect:
        """The part of the screen that shows cells."""
        return self.whole.clip(self._room) if self.zoomed else self.whole

    def zoom(self, factor: float, about: Point) -> None:
        """The place under `about` stays there, as far as the board's edges allow."""
        offset = Vector2(about) - self._room.center
        place = self._kept_in(self._centre) + offset / self.pitch
        pixels = self._limited(self._limited(self.cell * self._unit) * factor)
        self.cell = pixels / self._unit if pixels > self._fitted else 0
        self._centre = self._goal = self._kept_in(place - offset / self.pitch)

    def drag(self, shift: tuple[float, float]) -> None:
        """Moves the board by some pixels, at once."""
        self._centre = self._goal = self._kept_in(self._kept_in(self._centre) - Vector2(shift) / self.pitch)

    def turn_page(self, right: int, down: int) -> None:
        """Heads for the next part of the board, with some overlap."""
        self._goal = self._kept_in(
            self._kept_in(self._goal) + Vector2(self._half.x * right, self._half.y * down) * 1.2
        )

    def follow(self, cell: Cell, look_ahead: bool) -> None:
        """Heads for the nearest view in which the cell is clear of the edges."""
        goal, place = self._kept_in(self._goal), Vector2(cell[::-1]) + Vector2(0.5)
        for axis, half in enumerate(self._half):
            slack = max(0, half - 0.5 - min(_LOOK_AHEAD if look_ahead else 0.4, half / 2))
            goal[axis] = clamp(goal[axis], place[axis] - slack, place[axis] + slack)
        self._goal = self._kept_in(goal)

    def update(self, ms: float, smooth: bool) -> bool:
        """Returns whether the view moved."""
        if self._centre == self._goal:
            return False
        centre = self._kept_in(self._centre).lerp(self._goal, 1 - math.exp(-ms / _EASING_MS))
        self._centre = centre if smooth and centre.distance_to(self._goal) * self.pitch > 1 else self._goal
        return True

    @property
    def _half(self) -> Vector2:
        return Vector2(self._room.size) / (2 * self.pitch)

    def _limited(self, pixels: float) -> float:
        return max(self._fitted, min(pixels, min(self._room.size) / _FEWEST_CELLS))

    def _kept_in(self, centre: Vector2) -> Vector2:
        """The nearest centre from which no edge of the board is passed."""
        halves = (min(half, size / 2) for half, size in zip(self._half, self._size, strict=True))
        x, y = (
            clamp(at, half, size - half) for at, half, size in zip(centre, halves, self._size, strict=True)
        )
        return Vector2(x, y)
