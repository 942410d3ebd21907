"""The one table of directions, shared by generation, selection, search, hints and the lab."""

from collections.abc import Sequence
from typing import Literal

from game.engine.limits import InputError

Cell = tuple[int, int]
Cells = tuple[Cell, ...]
Direction = tuple[int, int]
Level = Literal["easy", "intermediate", "hard"]
PathRule = Literal["line", "snake"]

LEVELS: tuple[Level, ...] = ("easy", "intermediate", "hard")
PATH_RULES: tuple[PathRule, ...] = ("line", "snake")

# In the order that the line search tries them.
DIRECTION_NAMES: dict[Direction, str] = {
    (0, 1): "right",
    (0, -1): "left",
    (1, 0): "down",
    (-1, 0): "up",
    (1, 1): "down-right",
    (1, -1): "down-left",
    (-1, 1): "up-right",
    (-1, -1): "up-left",
}
DIRECTIONS = tuple(DIRECTION_NAMES)
LEVEL_DIRECTIONS: dict[Level, tuple[Direction, ...]] = {
    "easy": DIRECTIONS[:2],
    "intermediate": DIRECTIONS[:4],
    "hard": DIRECTIONS,
}
# No word reads from right to left, or straight up: for young readers.
FORWARDS: tuple[Direction, ...] = ((0, 1), (1, 0), (1, 1), (-1, 1))
# Down, up, right, left: the order that the snake search tries them.
SNAKE_STEPS = DIRECTIONS[2:4] + DIRECTIONS[:2]


def check_level(level: Level) -> None:
    if level not in LEVELS:
        raise InputError(
            "unknown level {level!r}: choose from {choices}", level=level, choices=", ".join(LEVELS)
        )


def check_path(path: PathRule) -> None:
    if path not in PATH_RULES:
        raise InputError(
            "unknown path rule {path!r}: choose from {choices}", path=path, choices=", ".join(PATH_RULES)
        )


def check_directions(directions: Sequence[Direction]) -> None:
    for direction in directions:
        if direction not in DIRECTIONS:
            raise InputError("{direction!r} is not one of the eight directions", direction=direction)


def line_from(start: Cell, direction: Direction, length: int) -> Cells:
    (row, col), (down, right) = start, direction
    return tuple([(row + down * step, col + right * step) for step in range(length)])


def line_between(start: Cell, end: Cell) -> Cells:
    """The cells from start to end, or () if no straight line joins them."""
    down, right = end[0] - start[0], end[1] - start[1]
    if down and right and abs(down) != abs(right):
        return ()
    steps = max(abs(down), abs(right))
    return line_from(start, (down // steps, right // steps), steps + 1) if steps else (start,)


def step_between(start: Cell, end: Cell) -> Direction:
    return end[0] - start[0], end[1] - start[1]


def headings(cells: Cells, path: PathRule) -> list[Direction]:
    """Which way a word goes from its first letter: one direction for a line, and each step of a snake."""
    return list(map(step_between, cells, cells[1:] if path == "snake" else cells[1:2], strict=False))


def heading_names(cells: Cells, path: PathRule) -> list[str]:
    return [DIRECTION_NAMES[step] for step in headings(cells, path)]


def is_snake(cells: Sequence[Cell]) -> bool:
    """Whether the cells form a chain of side-by-side cells, none used twice."""
    steps = map(step_between, cells, cells[1:], strict=False)
    return len(set(cells)) == len(cells) and all(step in SNAKE_STEPS for step in steps)
