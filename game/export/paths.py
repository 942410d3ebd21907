"""Paths of lines and curves, and reading them from SVG path data."""

import re
from collections.abc import Callable, Iterator
from itertools import batched

type Point = tuple[float, float]
# One point is a straight line to it, and three are a cubic curve. No points lift the pen.
type Step = tuple[Point, ...]
# The pen comes down at the first step's point, and at the first after each lift.
type Path = list[Step]

_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_NUMBER = re.compile(r"-?[\d.]+")


def parse_path(data: str) -> Path:
    """Reads the absolute commands M, L, Q, C and Z. Raises ValueError for any other."""
    path: Path = []
    start = pen = (0.0, 0.0)
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        if command == "Z":
            path.append((pen := start,))
            continue
        if command not in _POINTS_TAKEN:
            raise ValueError(f"a path may use M, L, Q, C and Z, but not {command}")
        points = [(x, y) for x, y in batched(map(float, _NUMBER.findall(numbers)), 2, strict=True)]
        if command == "M" and points:
            path.append(())
            start = points[0]
        for step in batched(points, _POINTS_TAKEN[command], strict=True):
            path.append(_cubic(pen, *step) if command == "Q" else step)
            pen = step[-1]
    return path


def commands(path: Path) -> Iterator[tuple[str, Step]]:
    """Each step with its SVG command: M, L or C."""
    lifted = True
    for step in path:
        if step:
            yield "M" if lifted else "L" if len(step) == 1 else "C", step
        lifted = not step


def transformed(path: Path, move: Callable[[float, float], Point]) -> Path:
    return [tuple(move(*point) for point in step) for step in path]


def _cubic(start: Point, control: Point, end: Point) -> Step:
    first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end))
    return first, second, end
