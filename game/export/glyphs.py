"""The outlines of a TrueType font's glyphs as SVG path data, in font units with y upwards.

SVG viewers other than browsers ignore embedded fonts, and reportlab reads a font's tables but not its curves.
"""

import struct
from functools import cache
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from game.export.typeface import Face

UNITS_PER_EM = 1000

# The flags of a point and of a component, from the OpenType specification of the "glyf" table.
_ON_CURVE, _SHORT_X, _SHORT_Y, _REPEAT, _SAME_X, _SAME_Y = 1, 2, 4, 8, 16, 32
_WORD_OFFSETS, _ONE_SCALE, _MORE, _TWO_SCALES, _MATRIX = 1, 8, 32, 64, 128
_SCALE_UNIT = 1 << 14


class _Point(NamedTuple):
    x: float
    y: float
    on_curve: bool


@cache
def glyph_path(face: Face, char: str) -> str:
    return "".join(map(_path_data, _contours(face, face.font.face.charToGlyph[ord(char)])))


def _read(data: BytesIO, layout: str) -> tuple[int, ...]:
    return struct.unpack(f">{layout}", data.read(struct.calcsize(f">{layout}")))


def _contours(face: Face, glyph: int) -> list[list[_Point]]:
    font = face.font.face
    start, end = font.glyphPos[glyph : glyph + 2]
    if start == end:
        return []
    data = BytesIO(font.get_table("glyf")[start:end])  # type: ignore[no-untyped-call]
    count = _read(data, "5h")[0]
    return _simple(data, count) if count >= 0 else _composite(data, face)


def _simple(data: BytesIO, count: int) -> list[list[_Point]]:
    ends = [last + 1 for last in _read(data, f"{count}H")]
    data.read(*_read(data, "H"))  # hinting instructions
    flags: list[int] = []
    while len(flags) < ends[-1]:
        (flag,) = _read(data, "B")
        flags += [flag] * (1 + (_read(data, "B")[0] if flag & _REPEAT else 0))
    xs = list(accumulate(_delta(data, flag & _SHORT_X, flag & _SAME_X) for flag in flags))
    ys = list(accumulate(_delta(data, flag & _SHORT_Y, flag & _SAME_Y) for flag in flags))
    points = [_Point(x, y, bool(flag & _ON_CURVE)) for x, y, flag in zip(xs, ys, flags, strict=True)]
    return [points[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _delta(data: BytesIO, short: int, same_or_positive: int) -> int:
    if short:
        return _read(data, "B")[0] * (1 if same_or_positive else -1)
    return 0 if same_or_positive else _read(data, "h")[0]


def _composite(data: BytesIO, face: Face) -> list[list[_Point]]:
    """A glyph made of others, each moved and perhaps scaled, such as a letter and its accent."""
    contours = []
    flags = _MORE
    while flags & _MORE:
        flags, glyph = _read(data, "2H")
        dx, dy = _read(data, "2h" if flags & _WORD_OFFSETS else "2b")
        xx, xy, yx, yy = _SCALE_UNIT, 0, 0, _SCALE_UNIT
        if flags & _ONE_SCALE:
            xx = yy = _read(data, "h")[0]
        elif flags & _TWO_SCALES:
            xx, yy = _read(data, "2h")
        elif flags & _MATRIX:
            xx, xy, yx, yy = _read(data, "4h")
        contours += [
            [
                _Point((x * xx + y * yx) / _SCALE_UNIT + dx, (x * xy + y * yy) / _SCALE_UNIT + dy, on_curve)
                for x, y, on_curve in contour
            ]
            for contour in _contours(face, glyph)
        ]
    return contours


def _path_data(contour: list[_Point]) -> str:
    def landing(point: _Point, after: _Point) -> str:
        """Where the outline is once past a point. Between two control points it passes half way."""
        if point.on_curve or after.on_curve:
            end = point if point.on_curve else after
            return f"{end.x:g} {end.y:g}"
        return f"{(point.x + after.x) / 2:g} {(point.y + after.y) / 2:g}"

    steps = [f"M{landing(contour[-1], contour[0])}"]
    for index, point in enumerate(contour):
        end = landing(point, contour[(index + 1) % len(contour)])
        if not point.on_curve:
            steps.append(f"Q{point.x:g} {point.y:g} {end}")
        elif contour[index - 1].on_curve:
            steps.append(f"L{end}")
    return "".join(steps) + "Z"
