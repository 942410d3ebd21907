"""Which selections are attempts at a word."""

from game.engine.directions import (
    DIRECTIONS,
    Cells,
    Direction,
    is_snake,
    line_between,
    step_between,
)
from game.engine.events import Reason
from game.engine.puzzle import Puzzle, Spec


class NoAttempt(Exception):
    """The move is not one that the rules count."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.reason = Reason(code, values)


def selectable(spec: Spec) -> tuple[Direction, ...]:
    """The directions in which a line may be drawn: either end may come first."""
    return tuple(d for d in DIRECTIONS if d in spec.permitted or (-d[0], -d[1]) in spec.permitted)


def attempt_cells(puzzle: Puzzle, chosen: Cells) -> Cells:
    """Every cell of a selection, in the order drawn."""
    if not all(map(puzzle.has, chosen)):
        raise NoAttempt("off_board")
    if len(set(chosen)) < 2:
        raise NoAttempt("one_letter")
    if puzzle.spec.path == "snake":
        if len(set(chosen)) < len(chosen):
            raise NoAttempt("cell_reused")
        if not is_snake(chosen):
            raise NoAttempt("not_side_by_side")
        return chosen
    cells = line_between(chosen[0], chosen[-1])
    if not cells or (len(chosen) > 2 and chosen != cells):
        raise NoAttempt("not_straight")
    if step_between(cells[0], cells[1]) not in selectable(puzzle.spec):
        raise NoAttempt("wrong_direction", directions=puzzle.spec.permitted)
    if not all(map(puzzle.has, cells)):
        raise NoAttempt("crosses_gap")
    return cells
