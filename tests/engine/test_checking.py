from copy import replace

import pytest

from game.engine.checking import check_puzzle
from game.engine.limits import InputError
from game.engine.puzzle import Puzzle, Spec, Target
from tests.support.pets_puzzle import CAT, NINO, PETS


def with_cat(**changes):
    return replace(PETS, targets=(replace(CAT, **changes), NINO))


def with_spec(**changes):
    return replace(PETS, spec=replace(PETS.spec, **changes))


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (replace(PETS, grid=()), "empty"),
        (replace(PETS, grid=("",)), "empty"),
        (replace(PETS, grid=("A" * 101,)), "limit is 100×100"),
        (replace(PETS, grid=("CATH", "IXZ", "OÑIN")), "same length"),
        (replace(PETS, grid=("CATH", "IxZ ", "OÑIN")), "not a capital"),
        (replace(PETS, grid=("CATH", "I7Z ", "OÑIN")), "not a capital"),
        (replace(PETS, grid=("COTH", "IXZ ", "OÑIN")), '"cat" is not where'),
        (replace(PETS, targets=()), "no words"),
        (replace(PETS, targets=(NINO,)), "no words"),
        (replace(PETS, targets=(CAT, replace(CAT, word="C-A-T"))), "listed twice"),
        (with_cat(word="dog"), "not its own"),
        (with_cat(word="c4t"), "digit"),
        (with_cat(cells=()), "not where"),
        (with_cat(cells=((-3, 0), (-3, 1), (-3, 2))), "not where"),
        (with_cat(cells=((9, 0), (9, 1), (9, 2))), "not where"),
        (with_cat(word="act", letters="ACT", cells=((0, 1), (0, 0), (0, 2))), "along a line"),
        (with_cat(word="ax", letters="AX", cells=((0, 1), (1, 1))), "along a line"),
        (with_cat(clue="x" * 1001), "limit is 1,000"),
        (with_spec(directions=((0, 1),)), '"niño" does not lie'),
        (with_spec(directions=((0, 1), (0, -1), (0, 2))), "directions"),
        (with_spec(rows=9), "size"),
        (with_spec(message="Ho"), "hidden message"),
        (replace(with_spec(message="IH"), message_cells=((1, 0), (0, 3))), "hidden message"),
        (replace(with_spec(message="C"), message_cells=((0, 0),)), "shares a cell"),
    ],
)
def test_an_inconsistent_puzzle_is_refused_by_cause(puzzle, cause):
    check_puzzle(PETS)
    with pytest.raises(InputError, match=cause):
        check_puzzle(puzzle)


@pytest.mark.parametrize("cells", [((0, 0), (0, 1), (0, 0)), ((0, 0), (0, 1), (1, 0))])
def test_a_snake_may_not_reuse_a_cell_or_step_diagonally(cells):
    puzzle = Puzzle(grid=("DA", "DX"), targets=(Target("dad", "DAD", cells),), spec=Spec(path="snake"))
    with pytest.raises(InputError, match="snake"):
        check_puzzle(puzzle)


def test_only_a_hunt_may_pass_the_word_limit():
    letters = [chr(0x4E00 + n) for n in range(2100)]
    grid = tuple("".join(letters[row * 100 : row * 100 + 100]) for row in range(21))
    places = [(row, col) for row in range(21) for col in range(0, 100, 2)]
    targets = tuple(Target(grid[r][c : c + 2], grid[r][c : c + 2], ((r, c), (r, c + 1))) for r, c in places)
    check_puzzle(Puzzle(grid=grid, targets=targets, spec=Spec(kind="hunt")))
    with pytest.raises(InputError, match="1,050 words"):
        check_puzzle(Puzzle(grid=grid, targets=targets, spec=Spec()))
