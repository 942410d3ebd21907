import math
from itertools import pairwise

import pytest

from game.engine.puzzle import Puzzle, Spec
from game.export.outlines import around_path, board_edges


def distance_to(point, start, end):
    along = complex(*end) - complex(*start)
    offset = complex(*point) - complex(*start)
    return abs(offset - along * min(1, max(0, (offset / along).real)))


@pytest.mark.parametrize(
    "points",
    [
        [(0, 0), (1, 0)],
        [(3, 0), (2, 1), (1, 2), (0, 3)],
        [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2)],
    ],
)
def test_an_outline_closes_round_its_word_at_the_radius(points):
    path = around_path(points, 0.4)
    ends = [step[-1] for step in path]
    assert ends[0] == ends[-1]
    for end in ends:
        nearest = min(distance_to(end, *stretch) for stretch in pairwise(points))
        assert nearest == pytest.approx(0.4)
    for tip in (points[0], points[-1]):
        assert len({end for end in ends if math.dist(end, tip) == pytest.approx(0.4)}) == 3


@pytest.mark.parametrize(
    ("grid", "lengths"),
    [
        (("AB", "CD"), [8]),
        (("ABC", "D E", "FGH"), [4, 12]),
        (("A B",), [4, 4]),
        (("A ", " B"), [8]),
    ],
)
def test_board_edges_follow_holes_islands_and_touching_corners(grid, lengths):
    assert sorted(map(len, board_edges(Puzzle(grid=grid, targets=(), spec=Spec())))) == lengths
