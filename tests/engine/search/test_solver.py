import random

import pytest
from hypothesis import given, settings

from game.engine.progress import ignore_progress
from game.engine.search import find_snake, pruned, pruned_effort, word_search
from game.engine.search.grid import FlatGrid
from game.engine.search.meter import Meter
from tests.support.snakes import first_snake, grids, spells, words
from tools.benchmarks.search import HARD_CASES


@pytest.mark.parametrize(
    ("grid", "word", "there"),
    [
        ([], "", True),
        ([], "a", False),
        ([""], "a", False),
        (["ab"], "AB", False),
        (["ab"], "aba", False),
        (["ax", "xb"], "ab", False),
        (["xa", "bx"], "ab", False),
        (["a b"], "a b", True),
        (["a", "b"], "a\nb", False),
        (["a\n\x0b"], "a\n\x0b", True),
    ],
)
def test_characters_are_compared_exactly(grid, word, there):
    assert word_search(grid, word) is there


def test_ragged_rows_are_refused_even_for_the_empty_word():
    with pytest.raises(ValueError, match="ragged"):
        word_search(["ab", "c"], "")


def test_find_snake_folds_and_never_crosses_a_blank():
    assert find_snake(["ic", "te"], "Ice-T") == ((0, 0), (0, 1), (1, 1), (1, 0))
    assert find_snake(["a b"], "a b") == find_snake(["a"], "") == ()


@pytest.mark.parametrize("letters", ["A", "AB", "ABCDEFGH"])
def test_a_word_of_two_thousand_letters(letters):
    rng = random.Random(1)
    grid = ["".join(rng.choices(letters, k=50)) for _ in range(40)]
    word = "".join(row[:: -1 if number % 2 else 1] for number, row in enumerate(grid))
    assert spells(grid, find_snake(grid, word), word)
    assert not word_search(grid, word + "A")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(grids(), words(14))
def test_agrees_with_textbook_backtracking(grid, word):
    there, cells = bool(first_snake(grid, word)), find_snake(grid, word)
    assert word_search(grid, word) == bool(cells) == there
    assert not there or spells(grid, cells, word)


@pytest.mark.parametrize("max_bits", [pruned._MAX_BITS, 150], ids=["whole word", "short horizon"])
def test_the_pruned_search_is_exact_on_its_own(max_bits, monkeypatch):
    monkeypatch.setattr(pruned, "_MAX_BITS", max_bits)
    rng, answers = random.Random(2), set()
    for _ in range(1200):
        letters, rows, cols = (
            rng.choice(["A", "AB", "AAAAB", "AAAAAABC"]),
            rng.randint(1, 4),
            rng.randint(1, 4),
        )
        grid = ["".join(rng.choices(letters * 4 + "#", k=cols)) for _ in range(rows)]
        word = "".join(rng.choices(letters, k=rng.randint(1, rows * cols)))
        flat = FlatGrid(grid)
        snake = next(
            each for each in pruned.pruned_search(flat, word, Meter(ignore_progress)) if each is not None
        )
        assert spells(grid, flat.cells(snake), word) if snake else not first_snake(grid, word)
        answers.add(bool(snake))
    assert answers == {True, False}


@pytest.mark.parametrize("name", HARD_CASES)
def test_hard_cases_are_settled_with_little_effort(name):
    effort = pruned_effort(*HARD_CASES[name])
    assert not effort.found
    assert effort.total < 10_000


def test_the_pruned_search_reports_each_path_that_it_stands_on():
    paths = []
    effort = pruned_effort(["SNAT", "NOKE", "ARIL"], "SNAKE", paths=paths)
    assert [len(path) for _, path in paths] == [1, 2, 3, 4, 5] and paths[-1][0] == effort.total


def test_the_pulse_can_cancel():
    def cancel(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        find_snake(["B" + "A" * 199, *["A" * 200] * 198, "A" * 199 + "C"], "A" * 30 + "BC", cancel)
