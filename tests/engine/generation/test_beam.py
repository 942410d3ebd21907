"""Boards so crowded that only the beam search fills them."""

import random

import pytest

from game.content.dictionary import load_dictionary
from game.engine import generate
from game.engine.directions import FORWARDS
from game.engine.rude import rude_words
from tests.support.naive import problems
from tests.support.word_lists import HARD_LISTS


def words_of(letters, seed):
    """Common words with at least so many letters in all."""
    pool = [word for word in load_dictionary().common if len(word) <= 9]
    words = random.Random(seed).sample(pool, letters)
    while sum(map(len, words[:-1])) >= letters:
        words.pop()
    return words


@pytest.mark.parametrize("seed", range(4))
def test_a_board_holds_more_letters_than_it_has_cells(seed):
    puzzle = generate(words_of(260, seed), 15, 15, seed=seed)
    assert (problems(puzzle, rude_words("en")), puzzle.unplaced) == ([], ())


@pytest.mark.parametrize(
    "options",
    [{"level": "easy"}, {"level": "intermediate"}, {"directions": FORWARDS}, {"shape": "heart"}, {}],
)
def test_the_rules_hold_when_words_are_left_over(options):
    words = [*HARD_LISTS["nested"], *HARD_LISTS["reversed"], *words_of(100, 1)]
    area = 60 if "shape" in options else 90
    while sum(map(len, words)) > 1.3 * area:
        words.pop()
    assert problems(generate(words, 9, 10, **options), rude_words("en")) == []


def test_room_is_kept_for_a_message():
    puzzle = generate(words_of(215, 2), 15, 15, message="Well done!")
    assert (problems(puzzle, rude_words("en")), puzzle.unplaced) == ([], ())


def test_words_overlap_along_a_line_but_none_hides_in_another():
    assert generate(["mouse", "seven"], 1, 8).grid[0] in ("MOUSEVEN", "NEVESUOM")
    assert len(generate(["rain", "rainbow"], 1, 9).targets) == 1


def test_each_seed_gives_its_own_crowded_board():
    words = words_of(240, 3)
    grids = ["".join(generate(words, 15, 15, seed=seed).grid) for seed in range(2)]
    assert sum(map(str.__eq__, *grids, strict=False)) < 45
