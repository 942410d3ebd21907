"""The built-in shapes and users' drawings, at any size.

A shape is a test of a point, with x to the right and y downwards, both from -1 to 1. The tests use only
arithmetic, which rounds alike on every platform; trigonometry does not.
"""

from collections.abc import Callable
from itertools import pairwise

Mask = tuple[str, ...]
Outline = Callable[[float, float], bool]

CELL, NO_CELL = "#", "."


def _mirrored(*corners: tuple[float, float]) -> Outline:
    """A polygon that is the same on both sides, given by the corners of its right half from top to bottom."""
    edges = list(pairwise(corners))

    def inside(x: float, y: float) -> bool:
        crossed = (
            (y1 <= y) != (y2 <= y) and abs(x) <= x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in edges
        )
        return sum(crossed) % 2 == 1

    return inside


def _in_oval(x: float, y: float, width: float, height: float) -> bool:
    return x * x / (width * width) + y * y / (height * height) <= 1


def _heart(x: float, y: float) -> bool:
    return _in_oval(abs(x) - 0.48, y + 0.44, 0.53, 0.56) or (y > -0.2 and abs(x) <= (1.04 - y) * 0.84)


def _fish(x: float, y: float) -> bool:
    return _in_oval(x + 0.25, y, 0.76, 0.66) or (x > 0.3 and abs(y) <= (x - 0.3) * 1.15)


def _butterfly(x: float, y: float) -> bool:
    wings = _in_oval(abs(x) - 0.56, y + 0.48, 0.46, 0.52) or _in_oval(abs(x) - 0.48, y - 0.52, 0.38, 0.48)
    return wings or _in_oval(x, y, 0.5, 0.42)


# fmt: off
_OUTLINES: dict[str, Outline] = {
    "arrow": _mirrored((0.05, -1), (1.1, 0.1), (0.42, 0.1), (0.42, 1)),
    "butterfly": _butterfly,
    "circle": lambda x, y: _in_oval(x, y, 1, 1),
    "cross": lambda x, y: min(abs(x), abs(y)) < 0.42,
    "crown": lambda x, y: y > 0.1 or y > -1.15 + 2.7 * min(abs(x), 0.95 - abs(x)),
    "diamond": lambda x, y: abs(x) + abs(y) < 1.03,
    "fish": _fish,
    "heart": _heart,
    "hexagon": _mirrored((0.5, -1), (1.04, 0), (0.5, 1)),
    "hourglass": lambda x, y: abs(x) < 0.24 + 0.85 * abs(y),
    "house": _mirrored((0.03, -1), (1.1, 0.05), (0.72, 0.05), (0.72, 1)),
    "moon": lambda x, y: _in_oval(x - 0.15, y, 1.15, 1.03) and not _in_oval(x - 0.75, y, 0.75, 0.7),
    "ring": lambda x, y: _in_oval(x, y, 1, 1) and not _in_oval(x, y, 0.38, 0.38),
    "star": _mirrored((0.04, -1), (0.3, -0.35), (1.12, -0.35), (0.5, 0.25), (0.76, 1.05), (0, 0.56)),
    "tree": _mirrored(
        (0.04, -1), (0.6, -0.45), (0.3, -0.45), (0.85, 0.1), (0.5, 0.1), (1.1, 0.72), (0.2, 0.72), (0.2, 1)
    ),
    "triangle": _mirrored((0.04, -1), (1.02, 1)),
}
# fmt: on
SHAPES: tuple[str, ...] = tuple(_OUTLINES)


def shape_mask(name: str, rows: int, cols: int) -> Mask:
    inside = _OUTLINES[name]
    across = [(2 * col + 1 - cols) / cols for col in range(cols)]
    down = [(2 * row + 1 - rows) / rows for row in range(rows)]
    return tuple("".join([CELL if inside(x, y) else NO_CELL for x in across]) for y in down)


def drawing_size(drawing: Mask) -> tuple[int, int]:
    return len(drawing), max(map(len, drawing))


def stretched(drawing: Mask, rows: int, cols: int) -> Mask:
    """A drawing at another size. Rows that stop short are taken to end in no cells."""
    height, width = drawing_size(drawing)
    lines = [drawing[(2 * row + 1) * height // (2 * rows)].ljust(width, NO_CELL) for row in range(rows)]
    return tuple(
        "".join([line[(2 * col + 1) * width // (2 * cols)] for col in range(cols)]) for line in lines
    )
