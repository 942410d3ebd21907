"""How large a board is, and how much it should hold."""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt

from game.engine.directions import Level, PathRule
from game.engine.generation.frame import Frame, longest_line
from game.engine.generation.request import is_tiled
from game.engine.generation.shapes import CELL, Mask, drawing_size, shape_mask, stretched
from game.engine.limits import MAX_SIDE, MAX_SIDE_ON_SCREEN, InputError
from game.engine.puzzle import Spec

_SNAKE_SIZES: dict[Level, tuple[int, int]] = {"easy": (6, 6), "intermediate": (8, 8), "hard": (8, 6)}
_LINE_SIDE = 15
_LINE_WORDS = 12
# Much below this, a shape is hard to recognise. An even side also gives a symmetrical shape as many cells of
# each chessboard colour, without which snakes can seldom tile it.
_SHAPE_SIDE = 12
_SMALLEST_SHAPE_SIDE = 4
# Letters for each hundred cells: on a board with room to spare, and on one that is full but not crammed.
ROOMY = 60
FULL = 80


def standard_size(path: PathRule, level: Level) -> tuple[int, int]:
    return _SNAKE_SIZES[level] if path == "snake" else (_LINE_SIDE, _LINE_SIDE)


def usual_count(spec: Spec, frame: Frame) -> int:
    """How many words a pack gives."""
    if spec.path == "line":
        return max(1, isqrt(_LINE_WORDS**2 * frame.area // _LINE_SIDE**2))
    return max(2, (frame.area + 4) // (6 if is_tiled(spec) else 8))


def longest_word(spec: Spec, frame: Frame) -> int:
    """A length beyond which no word can fit."""
    if spec.path == "line":
        return longest_line(frame, spec.permitted)
    if spec.level == "easy":
        across, down = longest_line(frame, ((0, 1),)), longest_line(frame, ((1, 0),))
        return across + down - 1 if min(across, down) > 1 else min(2, across * down)
    return frame.area


def is_sized(spec: Spec) -> bool:
    return bool(spec.rows or spec.cols or spec.mask or spec.kind != "list")


def first_frame(spec: Spec) -> Frame:
    """The board that a spec asks for, or else the standard one. One side given alone makes a square."""
    rows, cols = drawing_size(spec.mask) if spec.mask else standard_size(spec.path, spec.level)
    if spec.shape:
        # Only the words show the outline of a tiled board, so it must be no larger than they can cover.
        snug = is_tiled(spec) and spec.kind == "list"
        rows = cols = _SMALLEST_SHAPE_SIDE if snug else max(rows, _SHAPE_SIDE)
    return _frame(spec.rows or spec.cols or rows, spec.cols or spec.rows or cols, spec.shape, spec.mask)


def growing_frames(spec: Spec, words: list[str], message: str) -> Iterator[Frame]:
    """Ever larger boards, from the first that has room for the words up to the largest that there is."""
    frame = first_frame(spec)
    longest, letters = max(map(len, words), default=0), sum(map(len, words))
    while (rows := frame.rows) < MAX_SIDE:
        needed = letters * 100 // _density(spec, rows) + len(message)
        if frame.area >= needed and longest <= longest_word(spec, frame):
            yield frame
            more = 1 + rows // 8
        else:
            # Big strides while the board is far too small.
            more = max(1, (isqrt(rows * rows * needed // frame.area) - rows) // 2)
        if rows < MAX_SIDE_ON_SCREEN:
            more = min(more, MAX_SIDE_ON_SCREEN - rows)
        frame = _frame(min(MAX_SIDE, rows + more), min(MAX_SIDE, frame.cols + more), spec.shape, ())
    yield largest_frame(spec)


def _density(spec: Spec, rows: int) -> int:
    # Better a crowded board than one too large for the screen.
    if is_tiled(spec) or rows == MAX_SIDE_ON_SCREEN:
        return 100
    return ROOMY if rows < MAX_SIDE_ON_SCREEN else FULL


def largest_frame(spec: Spec) -> Frame:
    return _frame(MAX_SIDE, MAX_SIDE, spec.shape, ())


@lru_cache(maxsize=8)
def _frame(rows: int, cols: int, shape: str, drawing: Mask) -> Frame:
    frame = Frame(shape_mask(shape, rows, cols) if shape else stretched(drawing or (CELL,), rows, cols))
    if not frame.area:
        raise InputError("at {rows}×{cols} the shape has no cells", rows=rows, cols=cols)
    return frame
