"""Outline pictures to colour in, and the small signs on a sheet: stars, arrows and tick boxes."""

import math
from functools import cache
from itertools import groupby, pairwise

import msgspec

from game.engine.directions import Direction
from game.export.outlines import around_loop
from game.export.page_elements import PAPER, SOFT_INK, Drawing, Fill, Line, Stamp
from game.export.paths import Path, parse_path
from game.system.paths import ASSETS

# The longer side of every picture in the file. Each stands on (0, 0).
_PICTURE_SIZE = 1000


def standing(picture: str, x: float, y: float, size: float, colour: str, mirrored: bool = False) -> Stamp:
    """A picture with the middle of its bottom edge at (x, y). Its longer side is `size`."""
    return Stamp(_drawing(picture, colour), x, y, size / _PICTURE_SIZE, mirrored)


def floating(picture: str, x: float, y: float, size: float, colour: str, mirrored: bool = False) -> Stamp:
    """A picture with its middle at (x, y)."""
    return standing(picture, x, y + size * _height(picture) / 2, size, colour, mirrored)


def star(x: float, y: float, radius: float) -> Path:
    corners = [(radius * (0.5 if n % 2 else 1), n * math.pi / 5) for n in range(11)]
    return [((x + reach * math.sin(angle), y - reach * math.cos(angle)),) for reach, angle in corners]


def arrow(x: float, y: float, size: float, direction: Direction, colour: str) -> Line:
    """An arrow with its middle at (x, y)."""
    centre, way = complex(x, y), complex(direction[1], direction[0]) / math.hypot(*direction) * size / 2
    tail, tip, left, right = (centre + way * point for point in (-1, 1, 0.3 + 0.7j, 0.3 - 0.7j))
    strokes = ((tail, tip), (left, tip, right))
    path: Path = [step for stroke in strokes for step in ((), *(((p.real, p.imag),) for p in stroke))]
    return Line(path, size / 8, colour)


def box(left: float, top: float, width: float, height: float, radius: float) -> Path:
    """A rectangle with round corners."""
    left, top, right, bottom = left + radius, top + radius, left + width - radius, top + height - radius
    return around_loop([(left, top), (right, top), (right, bottom), (left, bottom)], radius)


def tick_box(baseline: float, size: float) -> Line:
    return Line(box(0.5, baseline - size * 0.73, size * 0.76, size * 0.76, size * 0.14), 0.7, SOFT_INK)


@cache
def _drawing(picture: str, colour: str) -> Drawing:
    """The picture over its own silhouette in white, which hides any border that passes behind it."""
    path = _path(picture)
    loops = [list(steps) for drawn, steps in groupby(path, bool) if drawn]
    silhouette = [step for loop in loops if _is_clockwise(loop) for step in ((), *loop)]
    return Drawing(f"{picture}-{colour[1:]}", [Fill(silhouette, PAPER), Fill(path, colour)])


def _is_clockwise(loop: Path) -> bool:
    """In a font, outer edges run clockwise and holes run the other way."""
    points = [point for step in loop for point in step]
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(points)) > 0


@cache
def _height(picture: str) -> float:
    return -min(step[-1][1] for step in _path(picture) if step) / _PICTURE_SIZE


@cache
def _path(picture: str) -> Path:
    return parse_path(_path_data()[picture])


@cache
def _path_data() -> dict[str, str]:
    return msgspec.json.decode((ASSETS / "fonts" / "pictures-outline.json").read_bytes(), type=dict[str, str])
