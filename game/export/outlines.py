"""Rounded outlines: round a word, whether straight or a snake, and round a board of any shape."""

import math
from collections.abc import Sequence

from game.engine.directions import Cell, Direction
from game.engine.puzzle import Puzzle
from game.export.paths import Path, Point

# How far along its tangents a cubic curve's handles lie, to draw a quarter circle.
_HANDLE = 0.5523
# Clockwise round a cell, each side as the way it runs and the corner at which it starts.
_SIDES = (((0, 1), (0, 0)), ((1, 0), (0, 1)), ((0, -1), (1, 1)), ((-1, 0), (1, 0)))


def around_path(points: Sequence[Point], radius: float) -> Path:
    """The outline of a stroke through the points, which turns only at right angles."""
    return around_loop([*points, *points[-2:0:-1]], radius)


def around_loop(loop: Sequence[Point], radius: float) -> Path:
    """A closed path that keeps radius outside a clockwise loop, whose turns are right angles or U-turns."""
    path: Path = []
    for index, corner in enumerate(loop):
        into, out = _heading(loop[index - 1], corner), _heading(corner, loop[(index + 1) % len(loop)])
        turn = round(into[0] * out[1] - into[1] * out[0])
        reverses = into[0] * out[0] + into[1] * out[1] < -0.5
        side = (into[1], -into[0])
        if turn < 0:
            path.append((_moved(_moved(corner, side, radius), into, -radius),))
        elif turn > 0 or reverses:
            path.append((_moved(corner, side, radius),))
            path.append(_quarter(corner, side, into, radius))
            if reverses:
                path.append(_quarter(corner, into, (-side[0], -side[1]), radius))
    return [*path, path[0]]


def circle(centre: Point, radius: float) -> Path:
    compass = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    quarters = [_quarter(centre, compass[index], compass[index + 1], radius) for index in range(4)]
    return [quarters[-1][-1:], *quarters]


def board_edges(puzzle: Puzzle) -> list[list[Cell]]:
    """The loops of cell corners that bound the board and its holes, with the board on their right."""
    edges: dict[tuple[Cell, Direction], None] = {}
    for row in range(puzzle.rows):
        for col in range(puzzle.cols):
            if puzzle.has((row, col)):
                for (down, right), start in _SIDES:
                    if not puzzle.has((row - right, col + down)):
                        edges[(row + start[0], col + start[1]), (down, right)] = None
    loops: list[list[Cell]] = []
    unused = dict(edges)
    while unused:
        edge, _ = unused.popitem()
        loops.append([edge[0]])
        while (edge := _next_edge(edge, edges)) in unused:
            del unused[edge]
            loops[-1].append(edge[0])
    return loops


def _next_edge(
    edge: tuple[Cell, Direction], edges: dict[tuple[Cell, Direction], None]
) -> tuple[Cell, Direction]:
    (row, col), (down, right) = edge
    end = (row + down, col + right)
    # Left first: cells that touch only at a corner then share one outline, where two would cross.
    return next((end, way) for way in ((-right, down), (down, right), (right, -down)) if (end, way) in edges)


def _heading(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _moved(point: Point, way: Point, distance: float) -> Point:
    return point[0] + way[0] * distance, point[1] + way[1] * distance


def _quarter(centre: Point, first: Point, last: Point, radius: float) -> tuple[Point, Point, Point]:
    start, end = _moved(centre, first, radius), _moved(centre, last, radius)
    return _moved(start, last, radius * _HANDLE), _moved(end, first, radius * _HANDLE), end
