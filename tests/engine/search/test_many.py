from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.directions import LEVELS, PATH_RULES
from game.engine.limits import InputError
from game.engine.search import find_all, find_word
from game.engine.search.many import FEW_LINES, FEW_SNAKES
from tests.support.snakes import first_snake, grids, spells

MANY = ["".join(letters) for length in range(1, 6) for letters in product("ABC", repeat=length)]
FEW = MANY[::9]


def test_the_two_lists_take_different_routes():
    assert len(FEW) <= min(FEW_LINES, FEW_SNAKES) and max(FEW_LINES, FEW_SNAKES) < len(MANY)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(grids(side=5), st.sampled_from(LEVELS))
def test_lines_are_those_of_find_word(grid, level):
    expected = {word: cells for word in MANY if (cells := find_word(grid, word, level))}
    assert find_all(grid, MANY, level) == expected
    assert find_all(grid, FEW, level) == {word: expected[word] for word in FEW if word in expected}


@settings(derandomize=True, deadline=None, max_examples=40)
@given(grids(side=5))
def test_snakes_are_those_of_textbook_backtracking(grid):
    for listed in (FEW, MANY):
        found = find_all(grid, listed, path="snake")
        assert list(found) == [word for word in listed if first_snake(grid, word)]
        assert all(spells(grid, cells, word) for word, cells in found.items())


@pytest.mark.parametrize("path", PATH_RULES)
@pytest.mark.parametrize("others", [[], ["zz"] * 400], ids=["few", "many"])
def test_keys_are_the_words_as_given(path, others):
    listed = ["Ice cream", "ICECREAM", "ice", "", "-", "dog", "ice", *others]
    assert list(find_all(["icecream"], iter(listed), path=path)) == ["Ice cream", "ICECREAM", "ice"]
    assert find_all([], listed, path=path) == {}


def test_chosen_directions_replace_the_levels():
    assert find_all(["AB", "BB"], ["ab"], "easy", directions=[(1, 1), (1, 0)]) == {"ab": ((0, 0), (1, 0))}


@pytest.mark.parametrize(
    "bad",
    [{"path": "spiral"}, {"level": "x"}, {"directions": [(2, 0)]}, {"words": "ab"}, {"grid": ["a", ""]}],
)
def test_bad_input_is_refused(bad):
    with pytest.raises(InputError):
        find_all(**{"grid": ["ab"], "words": ["ab"]} | bad)


@pytest.mark.parametrize("path", PATH_RULES)
def test_a_long_search_keeps_pulsing(path):
    pulses = []
    find_all(["ABCAB" * 30] * 150, MANY, path=path, on_progress=pulses.append)
    assert len(pulses) > 10
    assert pulses == sorted(pulses) and pulses[-1] <= 1
