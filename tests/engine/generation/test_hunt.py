from itertools import product

import pytest

from game.content.dictionary import load_dictionary
from game.engine.checking import check_puzzle
from game.engine.dictionary import Dictionary
from game.engine.directions import LEVELS, PATH_RULES
from game.engine.generation.hunt import build_hunt, hunt_on
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.engine.rude import rude_words
from tests.support.naive import letters_by_cell, rudeness, snake_readings, straight_readings

TINY = Dictionary(common=("CAT", "RATS", "STAR"), rare=("STYE", "TSAR"))


@pytest.mark.parametrize(("path", "level"), list(product(PATH_RULES, LEVELS)))
def test_a_hunt_is_rich_clean_and_finishable(path, level):
    puzzle = build_hunt(Spec(kind="hunt", path=path, level=level, seed=5), load_dictionary())
    check_puzzle(puzzle)
    assert 30 <= len(puzzle.listed) <= 120
    assert list(rudeness(puzzle, rude_words("en"))) == []


@pytest.mark.parametrize(("path", "readings"), [("line", straight_readings), ("snake", snake_readings)])
def test_the_targets_are_all_the_words_on_the_board(path, readings):
    spec, dictionary = Spec(kind="hunt", path=path, rows=6, cols=9), load_dictionary()
    puzzle = build_hunt(spec, dictionary)
    there = {
        word for word, _ in readings(letters_by_cell(puzzle.grid), {*dictionary.common, *dictionary.rare})
    }
    assert {target.letters for target in puzzle.targets} == there
    assert {target.letters for target in puzzle.listed} == there & set(dictionary.common)
    assert (puzzle.rows, puzzle.cols, puzzle) == (6, 9, build_hunt(spec, dictionary))


def test_a_given_grid_is_searched_under_the_level():
    def words(level):
        puzzle = hunt_on(["STAR", "TCAT", "YXXX", "EXXX"], Spec(kind="hunt", level=level), TINY)
        return {target.word: target.secret for target in puzzle.targets}

    assert words("easy") == {"rats": False, "star": False}
    assert words("hard") == {"rats": False, "star": False, "stye": True}


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"rows": 3}, "larger"), ({"message": "hi"}, "message"), ({"entries": (Entry("cat"),)}, "dictionary")],
)
def test_impossible_hunts_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        build_hunt(Spec(kind="hunt", **options), TINY)


def test_a_grid_with_no_words_is_refused():
    with pytest.raises(InputError, match="no words"):
        hunt_on(["XXXX"], Spec(kind="hunt"), TINY)
