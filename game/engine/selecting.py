"""Which selections are attempts at a word."""

from game.engine.directions import (
    DIRECTION_NAMES,
    DIRECTIONS,
    Cells,
    Direction,
    is_snake,
    line_between,
    step_between,
)
from game.engine.puzzle import Puzzle, Spec


class NoAttempt(Exception):
    """The move is not one that the rules count. The message tells the player why."""


def selectable(spec: Spec) -> tuple[Direction, ...]:
    """The directions in which a line may be drawn: either end may come first."""
    return tuple(d for d in DIRECTIONS if d in spec.permitted or (-d[0], -d[1]) in spec.permitted)


def attempt_cells(puzzle: Puzzle, chosen: Cells) -> Cells:
    """Every cell of a selection, in the order drawn."""
    if not all(map(puzzle.has, chosen)):
        raise NoAttempt("That is off the board")
    if len(set(chosen)) < 2:
        raise NoAttempt("A word needs more than one letter")
    if puzzle.spec.path == "snake":
        if len(set(chosen)) < len(chosen):
            raise NoAttempt("A snake uses each letter once")
        if not is_snake(chosen):
            raise NoAttempt("Snakes go side by side, never diagonally")
        return chosen
    cells = line_between(chosen[0], chosen[-1])
    if not cells or (len(chosen) > 2 and chosen != cells):
        raise NoAttempt("That is not a straight line")
    if step_between(cells[0], cells[1]) not in selectable(puzzle.spec):
        raise NoAttempt(f"Words here run {ways(puzzle.spec)}")
    if not all(map(puzzle.has, cells)):
        raise NoAttempt("That line crosses a gap")
    return cells


def ways(spec: Spec) -> str:
    """The permitted directions in words, such as "right or left"."""
    if set(spec.permitted) == set(DIRECTIONS):
        return "in any direction, diagonals too"
    *others, last = (DIRECTION_NAMES[direction] for direction in spec.permitted)
    return f"{', '.join(others)} or {last}" if others else last
