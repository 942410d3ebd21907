"""Selecting a straight word: by dragging, by its two ends, letter by letter, or along the stick's ray."""

import math
from itertools import product, takewhile
from typing import override

from game.engine.directions import Cell, Cells, Direction, line_between, line_from, step_between
from game.engine.intent import Gesture
from game.engine.selecting import selectable
from game.input.actions import Aim, Step
from game.input.selection.base import Selection, Spot, beside

SNAP_DEGREES = 30
# A finger this close to a cell's centre, along both axes, may have been aimed at it.
_FINGER_REACH = 0.85


class LineSelection(Selection):
    """`chosen` holds the start and, in a run of taps, the last letter tapped. The cursor is the other end."""

    # Where the last tap landed.
    _tapped: Spot = (0, 0)

    @property
    @override
    def cells(self) -> Cells:
        if not self.chosen or self.astray:
            return ()
        line = line_between(self.chosen[0], self.cursor)
        return line if line and all(map(self.puzzle.has, line)) else (self.chosen[0],)

    @override
    def hover(self, spot: Spot) -> None:
        self.cursor = self._nearest(spot)

    @override
    def aim(self, aim: Aim) -> None:
        if self.chosen and (direction := self._selectable(aim)):
            self._reach(direction, max(1, len(self.cells) - 1))

    @override
    def _extend(self, step: Step) -> None:
        if not step.by_stick:
            self.cursor = self._nearest(beside(self.cursor, step.direction))
        elif direction := self._selectable(step):
            cells = self.cells
            heading = step_between(*cells[:2]) if len(cells) > 1 else direction
            if heading == direction:
                self._reach(direction, len(cells))
            elif heading == (-direction[0], -direction[1]):
                self.cursor = cells[-2]
            else:
                self._reach(direction, len(cells) - 1)

    @override
    def _touch(self, cell: Cell) -> None:
        self.chosen, self.cursor = self.chosen or [cell], cell

    @override
    def _follow(self, pressed: Cell, spot: Spot) -> None:
        self.chosen = [pressed]
        down, right = spot[0] - pressed[0], spot[1] - pressed[1]

        def along(direction: Direction) -> float:
            return (down * direction[0] + right * direction[1]) / math.hypot(*direction)

        direction = max(selectable(self.puzzle.spec), key=along)
        if along(direction) < math.hypot(down, right) * math.cos(math.radians(SNAP_DEGREES)):
            self.cursor = self._nearest(spot)
        else:
            self._reach(direction, round(along(direction) / math.hypot(*direction)))

    @override
    def _tap_gesture(self, cell: Cell) -> Gesture | None:
        earlier, self._tapped = self._tapped, self._trail[0]
        if not self._before_press[0]:
            return None
        start, last = self.chosen[0], self.chosen[-1]
        if cell == last:
            return Gesture("stop", (start, cell))
        if cell == start:
            self.chosen = [start]
            return None
        if start != last and line_between(start, cell)[1:2] != line_between(start, last)[1:2]:
            # The run has been left. Its last tap may have been the first of another word.
            start = last
            self._lapsed = True
        self.chosen = [start, cell]
        beside_last = len(line_between(last, cell)) == 2
        if beside_last and step_between(last, cell) in selectable(self.puzzle.spec):
            return Gesture("run", (start, cell))
        # Only two separate taps, apart from each other, are sure to be an attempt.
        unsure = self._lapsed or beside_last or start != last
        return Gesture("ends", (start, cell), _lines_near(earlier, self._tapped), unsure)

    @override
    def _drag_gesture(self) -> Gesture:
        start = self.chosen[0]
        near = _lines_near(self._trail[0], self._trail[-1]) if start != self.cursor else ()
        return Gesture("drag", (start, self.cursor), near)

    @override
    def _confirmed_cells(self) -> Cells:
        return self.chosen[0], self.cursor

    def _selectable(self, stick: Aim | Step) -> Direction | None:
        permitted = selectable(self.puzzle.spec)
        return next((way for way in (stick.direction, stick.straight) if way in permitted), None)

    def _reach(self, direction: Direction, steps: int) -> None:
        """Puts the cursor that many steps from the start, or as far as the board goes."""
        ray = line_from(self.chosen[0], direction, steps + 1)
        self.cursor = [ray[0], *takewhile(self.puzzle.has, ray[1:])][-1]


def _lines_near(first: Spot, last: Spot) -> tuple[Cells, ...]:
    return tuple(product(_cells_near(first), _cells_near(last)))


def _cells_near(spot: Spot) -> list[Cell]:
    rows, cols = (range(math.ceil(at - _FINGER_REACH), math.floor(at + _FINGER_REACH) + 1) for at in spot)
    return sorted(product(rows, cols), key=lambda cell: math.dist(cell, spot))
