import pytest

from game.content.boards import fixed_grid
from game.content.dictionary import load_dictionary
from game.engine import find_word
from game.engine.directions import LEVEL_DIRECTIONS, LEVELS, step_between
from game.engine.generation.hunt import hunt_on
from game.engine.puzzle import Spec
from game.engine.rude import rude_words
from tests.support.naive import rudeness


@pytest.mark.parametrize("level", LEVELS)
def test_each_fixed_board_is_a_clean_hunt_that_can_be_finished(level):
    puzzle = hunt_on(fixed_grid(level), Spec(kind="hunt", level=level), load_dictionary())
    assert (puzzle.rows, puzzle.cols) == (15, 15)
    assert 30 <= len(puzzle.listed) <= 120
    assert all(
        puzzle.read(find_word(puzzle.grid, each.word, level)) == each.letters for each in puzzle.listed
    )
    assert {step_between(*each.cells[:2]) for each in puzzle.listed} == set(LEVEL_DIRECTIONS[level])
    assert list(rudeness(puzzle, rude_words("en"))) == []
