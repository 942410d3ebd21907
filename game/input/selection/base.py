"""What selecting a line and selecting a snake have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from game.engine.directions import Cell, Cells, Direction, step_between
from game.engine.intent import Gesture, Intent
from game.engine.moves import Select
from game.engine.puzzle import Puzzle
from game.input.actions import Aim, Step

# A place on the board as (row, column), with each cell's centre at whole numbers.
type Spot = tuple[float, float]

# A selection that is left for this long can still find a word, but cannot miss.
LAPSE_MS = 5_000
# A drag may overshoot the board by this many cells. Further out, letting go cancels it.
OVERSHOOT = 2.5
# How far from a cell's centre a drag must go to leave it: past the edge, so that a tremor does not.
_LEAVE = 0.62
# A tap that slides by no more than this is still a tap, and not a two-letter attempt.
_SLIP = 0.8


class Selection(ABC):
    """A method that may complete a selection returns a gesture, whose meaning is then given to `settle`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.cursor: Cell = (0, 0)
        self.chosen: list[Cell] = []
        # The cell on which the pointer went down, while it is down.
        self.pressed: Cell | None = None
        # The pointer has been dragged so far off the board that letting go cancels.
        self.astray = False
        self._dragged = self._lapsed = False
        # Where the pointer has been since it went down.
        self._trail: list[Spot] = []
        self._before_press: tuple[list[Cell], Cell] = ([], (0, 0))
        self._now = 0

    @property
    @abstractmethod
    def cells(self) -> Cells:
        """The cells to highlight and spell out."""

    @abstractmethod
    def aim(self, aim: Aim) -> Gesture | None:
        """The stick turned while it was held."""

    @abstractmethod
    def _extend(self, step: Step) -> Gesture | None:
        """A step while something is chosen."""

    @abstractmethod
    def _touch(self, cell: Cell) -> None:
        """The pointer went down on a cell."""

    @abstractmethod
    def _follow(self, pressed: Cell, spot: Spot) -> None:
        """The pointer was dragged to a spot."""

    @abstractmethod
    def _tap_gesture(self, cell: Cell) -> Gesture | None: ...

    @abstractmethod
    def _drag_gesture(self) -> Gesture: ...

    @abstractmethod
    def _confirmed_cells(self) -> Cells: ...

    def resume(self, puzzle: Puzzle, now: int) -> None:
        """Call before each deliberate action, with the board as it now stands and the play clock."""
        self._lapsed |= bool(self.chosen) and not self.pressed and now - self._now >= LAPSE_MS
        self.puzzle, self._now = puzzle, now

    def carry(self, puzzle: Puzzle, moved: Callable[[Cell], Cell | None]) -> None:
        """Follows tiles that have moved. If a chosen tile is gone, or two have parted, it cancels."""
        chosen = [cell for cell in map(moved, self.chosen) if cell]
        shifts = {step_between(old, new) for old, new in zip(self.chosen, chosen, strict=False)}
        self.puzzle = puzzle
        if len(chosen) < len(self.chosen) or len(shifts) > 1:
            self.cancel()
        elif chosen:
            (shift,) = shifts
            self.chosen, self.cursor = chosen, self._nearest(beside(self.cursor, shift))
            self.pressed = self.pressed and self._nearest(beside(self.pressed, shift))

    def excuse(self) -> None:
        """Marks the selection as lapsed: it can still find a word, but can no longer miss."""
        self._lapsed |= bool(self.chosen)

    def settle(self, intent: Intent) -> None:
        if intent == "continue":
            return
        self.cancel()
        if intent == "restart":
            self.mark()
        elif isinstance(intent, Select):
            self.cursor = intent.cells[-1]

    def step(self, step: Step) -> Gesture | None:
        """With nothing chosen, a fresh press at the edge wraps round and a held one stops."""
        if self.chosen:
            return self._extend(step)
        row, col = beside(self.cursor, step.direction)
        self.cursor = (
            self._nearest((row, col)) if step.repeated else (row % self.puzzle.rows, col % self.puzzle.cols)
        )
        return None

    def go_to(self, cell: Cell) -> None:
        """Moves the cursor anywhere, and drops what was chosen."""
        self.cancel()
        self.cursor = cell

    def mark(self) -> Gesture | None:
        if self.astray:
            return None
        if self.chosen:
            return Gesture("confirm", self._confirmed_cells(), lapsed=self._lapsed)
        if self.puzzle.has(self.cursor):
            self.chosen = [self.cursor]
        return None

    def cancel(self) -> bool:
        """Returns whether there was anything to cancel."""
        had = bool(self.chosen)
        self.chosen, self.pressed, self.astray, self._lapsed = [], None, False, False
        return had

    def hover(self, spot: Spot) -> None:
        if not self.chosen:
            self.cursor = self._nearest(spot)

    def press(self, spot: Spot) -> None:
        cell = self._nearest(spot)
        if self.puzzle.has(cell):
            self._before_press = self.chosen.copy(), self.cursor
            self.pressed, self._dragged, self._trail = cell, False, [spot]
            self._touch(cell)

    def undo_press(self) -> None:
        """For a press that turned out to be a resting hand or the start of a pinch."""
        if self.pressed:
            self.pressed, self.astray = None, False
            self.chosen, self.cursor = self._before_press

    def drag(self, spot: Spot) -> None:
        if self.pressed is None:
            return
        self._dragged |= has_left(self.pressed, spot) and math.dist(spot, self._trail[0]) > _SLIP
        self.astray = math.dist(spot, self._nearest(spot)) > OVERSHOOT + 0.5
        if self._dragged:
            self._follow(self.pressed, spot)
        self._trail.append(spot)

    def release(self, spot: Spot) -> Gesture | None:
        if self.pressed is None:
            return None
        self.drag(spot)
        cell, self.pressed = self.pressed, None
        if self.astray:
            self.cancel()
            return None
        return self._drag_gesture() if self._dragged else self._tap_gesture(cell)

    def _nearest(self, spot: Spot) -> Cell:
        row, col = round(spot[0]), round(spot[1])
        return max(0, min(self.puzzle.rows - 1, row)), max(0, min(self.puzzle.cols - 1, col))


def beside(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def has_left(cell: Cell, spot: Spot) -> bool:
    return max(abs(spot[0] - cell[0]), abs(spot[1] - cell[1])) > _LEAVE
