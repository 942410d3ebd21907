import pytest
from hypothesis import given, settings

from game.engine.directions import LEVELS
from game.engine.limits import InputError
from game.engine.search import LineSearch, LineStep, find_word
from tests.support.snakes import grids, words


def test_first_match_is_by_row_then_column_then_direction():
    assert find_word(["XBA", "ABB"], "ab") == ((0, 2), (0, 1))


def test_level_decides_the_directions():
    grid = ["cxx", "aax", "txp"]
    found = {level: [w for w in ("xxc", "cat", "cap") if find_word(grid, w, level)] for level in LEVELS}
    assert found == {"easy": ["xxc"], "intermediate": ["xxc", "cat"], "hard": ["xxc", "cat", "cap"]}


@pytest.mark.parametrize(
    ("row", "word"), [("icecream", "Ice Cream"), ("γάτα", "ΓΑΤΑ"), ("STRASSE", "Straße")]
)
def test_words_and_grids_are_folded(row, word):
    assert len(find_word([row], word)) == len(row)


def test_a_cell_that_folds_to_two_letters_does_not_shift_its_row():
    assert find_word(["ßcat"], "cat") == ((0, 1), (0, 2), (0, 3))


@pytest.mark.parametrize(
    ("grid", "word"), [([], "a"), ([""], "a"), (["a"], ""), (["a b"], "a b"), (["xa", "bx"], "abx")]
)
def test_absent(grid, word):
    assert find_word(grid, word) == ()


@pytest.mark.parametrize(
    ("grid", "level", "cause"),
    [(["ab", "c"], "hard", "row 2"), ("ab", "hard", "list"), (["ab"], "x", "level")],
)
def test_bad_input_is_named(grid, level, cause):
    with pytest.raises(InputError, match=cause):
        find_word(grid, "ab", level)


def test_each_candidate_says_how_it_ended():
    steps = list(LineSearch(["ABCA"], "ac", "easy").steps())
    assert steps[:3] == [
        LineStep((0, 0), (0, 1), 1, "mismatch", 2),
        LineStep((0, 0), (0, -1), 1, "edge", 3),
        LineStep((0, 1), (0, 1), 0, "mismatch", 4),
    ]
    assert steps[-1] == LineStep((0, 3), (0, -1), 2, "match", 10)
    assert [step.stopped_at for step in (*steps[:3], steps[-1])] == [(0, 1), (0, -1), (0, 1), None]
    assert [step for step in steps if step.is_partial] == steps[-1:]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(grids(), words(4))
def test_resumes_from_any_step_and_keeps_within_the_bound(grid, word):
    search = LineSearch(grid, word)
    steps = list(search.steps())
    assert search.bound == len(grid) * len(grid[0]) * 8 * len(word)
    for index, step in enumerate(steps):
        assert step.comparisons <= search.bound
        assert "".join(grid[row][col] for row, col in step.cells) == word[: step.matched]
        assert list(search.steps(step)) == steps[index + 1 :]
