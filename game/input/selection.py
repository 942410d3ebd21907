"""One player's cursor and half-made selection. It proposes cells; the engine judges them."""

import math
from abc import ABC, abstractmethod

from game.engine.directions import Cell, Cells, Direction, line_between
from game.engine.puzzle import Puzzle
from game.engine.selecting import selectable
from game.input.actions import Step

# A place on the board as (row, column), with each cell's centre at whole numbers.
Spot = tuple[float, float]

SNAP_DEGREES = 30
# A drag may overshoot the board by this many cells. Further out, letting go cancels it.
OVERSHOOT = 2.5
# How far from a cell's centre a drag must go to leave it: past the edge, so that a tremor does not.
_LEAVE = 0.62
# A tap that slides by no more than this is still a tap, and not a two-letter attempt.
_SLIP = 0.8
# A drag whose rows and columns never differ by more than this is a diagonal, and not a staircase.
_DIAGONAL = 0.45


def selection_for(puzzle: Puzzle) -> Selection:
    return SnakeSelection(puzzle) if puzzle.spec.path == "snake" else LineSelection(puzzle)


class Selection(ABC):
    """The methods that can complete a selection return its cells, or None while it goes on."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.cursor: Cell = (0, 0)
        self.chosen: list[Cell] = []
        # The cell on which the pointer went down, while it is down.
        self.pressed: Cell | None = None
        self.astray = False
        self._dragged = False
        self._first_spot: Spot = (0, 0)
        self._last_spot: Spot = (0, 0)
        self._before_press: tuple[list[Cell], Cell] = ([], (0, 0))

    @property
    @abstractmethod
    def cells(self) -> Cells:
        """The cells to highlight and spell out."""

    @abstractmethod
    def step(self, step: Step) -> None: ...

    @abstractmethod
    def _touch(self, cell: Cell) -> None: ...

    @abstractmethod
    def _follow(self, pressed: Cell, spot: Spot) -> None: ...

    @abstractmethod
    def _tap_submits(self) -> bool: ...

    def mark(self) -> Cells | None:
        if self.chosen:
            return self._submit()
        if self.puzzle.has(self.cursor):
            self.chosen = [self.cursor]
        return None

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        had = bool(self.chosen)
        self.chosen, self.pressed, self.astray = [], None, False
        return had

    def hover(self, spot: Spot) -> None:
        if not self.chosen:
            self.cursor = self._nearest(spot)

    def press(self, spot: Spot) -> None:
        cell = self._nearest(spot)
        if self.puzzle.has(cell):
            self._before_press = self.chosen.copy(), self.cursor
            self._touch(cell)
            self.pressed, self._dragged = cell, False
            self._first_spot = self._last_spot = spot

    def undo_press(self) -> None:
        """For a press that turned out to be a resting hand."""
        if self.pressed:
            self.cancel()
            self.chosen, self.cursor = self._before_press

    def drag(self, spot: Spot) -> None:
        if self.pressed is None:
            return
        self._dragged |= _has_left(self.pressed, spot) and math.dist(spot, self._first_spot) > _SLIP
        self.astray = math.dist(spot, self._nearest(spot)) > OVERSHOOT + 0.5
        if self._dragged:
            self._follow(self.pressed, spot)
        self._last_spot = spot

    def release(self, spot: Spot) -> Cells | None:
        if self.pressed is None:
            return None
        self.drag(spot)
        self.pressed = None
        if self.astray:
            self.cancel()
            return None
        return self._submit() if self._dragged or self._tap_submits() else None

    def _submission(self) -> Cells:
        return tuple(self.chosen)

    def _submit(self) -> Cells:
        cells = self._submission()
        self.cancel()
        return cells

    def _nearest(self, spot: Spot) -> Cell:
        row, col = round(spot[0]), round(spot[1])
        return max(0, min(self.puzzle.rows - 1, row)), max(0, min(self.puzzle.cols - 1, col))

    def _beside_cursor(self, direction: Direction) -> Cell:
        return self._nearest((self.cursor[0] + direction[0], self.cursor[1] + direction[1]))


class LineSelection(Selection):
    """`chosen` holds the start alone; the cursor is the other end."""

    _had_start = False

    @property
    def cells(self) -> Cells:
        if not self.chosen or self.astray:
            return ()
        line = line_between(self.chosen[0], self.cursor)
        return line if line and all(map(self.puzzle.has, line)) else (self.chosen[0],)

    def step(self, step: Step) -> None:
        self.cursor = self._beside_cursor(step.direction)

    def hover(self, spot: Spot) -> None:
        self.cursor = self._nearest(spot)

    def _touch(self, cell: Cell) -> None:
        self._had_start = bool(self.chosen)
        self.chosen, self.cursor = self.chosen or [cell], cell

    def _tap_submits(self) -> bool:
        return self._had_start

    def _submission(self) -> Cells:
        return self.chosen[0], self.cursor

    def _follow(self, pressed: Cell, spot: Spot) -> None:
        self.chosen = [pressed]
        down, right = spot[0] - pressed[0], spot[1] - pressed[1]

        def reach(direction: Direction) -> float:
            return (down * direction[0] + right * direction[1]) / math.hypot(*direction)

        direction = max(selectable(self.puzzle.spec), key=reach)
        if reach(direction) < math.hypot(down, right) * math.cos(math.radians(SNAP_DEGREES)):
            self.cursor = self._nearest(spot)
            return
        self.cursor = pressed
        for _ in range(round(reach(direction) / math.hypot(*direction))):
            onward = self.cursor[0] + direction[0], self.cursor[1] + direction[1]
            if not self.puzzle.has(onward):
                break
            self.cursor = onward


class SnakeSelection(Selection):
    _pressed_last = False
    # The cell from which the pointer has so far been dragged along a diagonal.
    _diagonal_from: Cell | None = None

    @property
    def cells(self) -> Cells:
        return () if self.astray else tuple(self.chosen)

    def step(self, step: Step) -> None:
        self._diagonal_from = None
        cell = self._beside_cursor(step.straight if self.chosen else step.direction)
        if not self.chosen:
            self.cursor = cell
        elif self.puzzle.has(cell):
            self._visit(cell)

    def _touch(self, cell: Cell) -> None:
        self._pressed_last, self._diagonal_from = self.chosen[-1:] == [cell], cell
        if cell not in self.chosen and math.dist(cell, self.cursor) != 1:
            self.chosen = []
        self._visit(cell)

    def _tap_submits(self) -> bool:
        return self._pressed_last

    def _submission(self) -> Cells:
        """A diagonal is put to the engine as it was meant, and not as the staircase that it passed over."""
        start, self._diagonal_from = self._diagonal_from, None
        line = line_between(start, self.cursor) if start and self._dragged else ()
        return line if line and len(line) > 2 else super()._submission()

    def _follow(self, pressed: Cell, spot: Spot) -> None:
        if abs(abs(spot[0] - self._first_spot[0]) - abs(spot[1] - self._first_spot[1])) > _DIAGONAL:
            self._diagonal_from = None
        start, goal = self._last_spot, self._nearest(spot)

        def off_course(cell: Cell) -> float:
            across = (cell[0] - start[0]) * (spot[1] - start[1]) - (cell[1] - start[1]) * (spot[0] - start[0])
            return abs(across)

        # A fast swipe reports few positions, so walk through every cell on the way.
        while self.cursor != goal and _has_left(self.cursor, spot):
            row, col = self.cursor
            onward = (row + _sign(goal[0] - row), col), (row, col + _sign(goal[1] - col))
            open_cells = [cell for cell in onward if cell != self.cursor and self.puzzle.has(cell)]
            if not open_cells:
                return
            self._visit(min(open_cells, key=off_course))

    def _visit(self, cell: Cell) -> None:
        if cell in self.chosen:
            del self.chosen[self.chosen.index(cell) :]
        self.chosen.append(cell)
        self.cursor = cell


def _has_left(cell: Cell, spot: Spot) -> bool:
    return max(abs(spot[0] - cell[0]), abs(spot[1] - cell[1])) > _LEAVE


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
