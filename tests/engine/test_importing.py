import pytest

from game.engine.checking import check_puzzle
from game.engine.importing import faults, import_grid
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec, Target
from game.engine.rude import rude_words


def warnings(puzzle):
    return list(map(str, faults(puzzle)))


def imported(grid, words, level="hard", path="line"):
    return import_grid(grid, Spec(entries=tuple(map(Entry, words)), level=level, path=path, title="Theirs"))


def test_only_words_that_are_there_become_targets():
    puzzle = imported(["catx", "oxxx", "wxxx"], ["Cat", "CAT", "cow", "emu", "r2d2"], level="easy")
    check_puzzle(puzzle)
    assert (puzzle.spec.kind, puzzle.spec.title, puzzle.generator) == ("imported", "Theirs", 0)
    assert puzzle.targets == (Target("Cat", "CAT", ((0, 0), (0, 1), (0, 2))),)
    assert {word.word: word.reason for word in puzzle.unplaced} == {
        "cow": "it runs down, which needs a harder level",
        "emu": "it is not in the grid",
        "r2d2": "it has a digit (2)",
    }


def test_a_grid_with_none_of_its_words_is_refused():
    with pytest.raises(InputError, match=r"none of the words.*emu"):
        imported(["CAT"], ["emu"])


@pytest.mark.parametrize(
    ("grid", "words", "path", "twice"),
    [
        (["CAT", "XAX", "XXT"], ["cat"], "line", True),
        (["TAC", "QQQ", "CAT"], ["cat"], "line", True),
        (["XXC", "ATX", "CAT"], ["cat"], "line", False),
        (["LEVEL"], ["level"], "line", False),
        (["RAINBOW", "QQQRAIN"], ["rain", "rainbow"], "line", False),
        (["OXOX"], ["ox"], "line", False),
        (["CAT", "XTX"], ["cat"], "snake", True),
        (["CAX", "XTX"], ["cat"], "snake", False),
    ],
)
def test_a_second_copy_is_a_fault(grid, words, path, twice):
    assert warnings(imported(grid, words, path=path)) == ['"cat" is in the grid more than once'] * twice


def test_a_rude_word_is_located_but_not_spelt_and_is_exempt_inside_a_target():
    assert "ASS" in rude_words("en")
    assert warnings(imported(["CLASS", "QQQQQ"], ["class"])) == []
    assert warnings(imported(["CLASS", "QSSAQ"], ["class"])) == ["a rude word starts at row 2, column 4"]
