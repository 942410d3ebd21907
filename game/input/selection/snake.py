"""Selecting a snake: by dragging through it, tapping its letters or stepping along it."""

import math
from itertools import pairwise, product
from typing import override

from game.engine.directions import Cell, Cells, Direction
from game.engine.intent import Gesture
from game.input.actions import Aim, Step
from game.input.selection.base import Selection, Spot, beside, has_left

# A drag that stays further than this from a corner cell's centre has cut that corner.
_CUT = 0.5
# Each cut corner doubles the paths to try.
_MOST_CUT_CORNERS = 8
# A held stick takes a step no oftener than this, which leaves time to turn it at a bend.
_STICK_STEP_MS = 280


class SnakeSelection(Selection):
    _stick_heading: Direction = (0, 0)
    _stepped_at = 0

    @property
    @override
    def cells(self) -> Cells:
        return () if self.astray else tuple(self.chosen)

    @override
    def aim(self, aim: Aim) -> Gesture | None:
        return self._advance(aim.straight) if self.chosen and aim.straight != self._stick_heading else None

    @override
    def _extend(self, step: Step) -> Gesture | None:
        too_soon = step.by_stick and step.repeated and self._now - self._stepped_at < _STICK_STEP_MS
        return None if too_soon else self._advance(step.straight)

    @override
    def _touch(self, cell: Cell) -> None:
        if cell not in self.chosen and math.dist(cell, self.cursor) != 1:
            self.chosen, self._lapsed = [], False
        self._visit(cell)

    @override
    def _follow(self, pressed: Cell, spot: Spot) -> None:
        start, goal = self._trail[-1], self._nearest(spot)
        # A fast swipe reports few positions, so walk through every cell on the way.
        while self.cursor != goal and has_left(self.cursor, spot):
            row, col = self.cursor
            onward = (row + _sign(goal[0] - row), col), (row, col + _sign(goal[1] - col))
            open_cells = [cell for cell in onward if cell != self.cursor and self.puzzle.has(cell)]
            if not open_cells:
                return
            self._visit(min(open_cells, key=lambda cell: _distance(cell, start, spot)))

    @override
    def _tap_gesture(self, cell: Cell) -> Gesture:
        return Gesture("stop" if self._before_press[0][-1:] == [cell] else "run", self.cells)

    @override
    def _drag_gesture(self) -> Gesture:
        """A cut corner is reported as a diagonal step, with both ways round it as near paths."""
        path = self.cells
        corners = self._cut_corners()
        ways = [corners.get(cell, (cell,)) for cell in path]
        near = list(product(*ways)) if len(corners) <= _MOST_CUT_CORNERS else [path]
        if (pressed := self._nearest(self._trail[0])) in path[1:]:
            # The taps before this drag may have been strays.
            near.append(path[path.index(pressed) :])
        return Gesture("drag", tuple(cell for cell in path if cell not in corners), tuple(near), self._lapsed)

    @override
    def _confirmed_cells(self) -> Cells:
        return self.cells

    def _cut_corners(self) -> dict[Cell, Cells]:
        """Each corner that the drag passed by, with the two cells that could fill it."""
        corners: dict[Cell, Cells] = {}
        for before, cell, after in zip(self.chosen, self.chosen[1:], self.chosen[2:], strict=False):
            opposite = before[0] + after[0] - cell[0], before[1] + after[1] - cell[1]
            passed_by = all(_distance(cell, *leg) > _CUT for leg in pairwise(self._trail))
            if opposite != cell and passed_by and cell not in self._before_press[0]:
                corners[cell] = cell, opposite
        return corners

    def _advance(self, direction: Direction) -> Gesture | None:
        self._stick_heading, self._stepped_at = direction, self._now
        cell = beside(self.cursor, direction)
        if not self.puzzle.has(cell):
            return None
        self._visit(cell)
        return Gesture("run", self.cells)

    def _visit(self, cell: Cell) -> None:
        if cell in self.chosen:
            del self.chosen[self.chosen.index(cell) :]
        self.chosen.append(cell)
        self.cursor = cell


def _distance(cell: Cell, start: Spot, end: Spot) -> float:
    """From a cell's centre to the nearest point of a segment."""
    point, leg = complex(*cell) - complex(*start), complex(*end) - complex(*start)
    share = max(0, min(1, (point / leg).real)) if leg else 0
    return abs(point - share * leg)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
