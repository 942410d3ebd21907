import pytest

from game.engine.bitboard import indices
from game.engine.search.grid import FlatGrid
from game.engine.search.rooms import longest_chain


@pytest.mark.parametrize(
    ("rows", "start", "longest"),
    [
        (["AA.A", "AA.A"], None, 4),
        ([".A.", "AAA", ".A."], None, 3),
        (["AAAAA"], 1, 4),
        (["AA.AA.AA", "AA.AA.AA", "A..A..A.", "AAAAAAA."], None, 17),
    ],
)
def test_only_one_chain_of_rooms_counts(rows, start, longest):
    grid = FlatGrid(rows)
    assert longest_chain(grid, set(indices(grid.bits["A"])), start) == longest
