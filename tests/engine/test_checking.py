import pytest
from msgspec.structs import replace

from game.engine.checking import check_puzzle
from game.engine.importing import faults, import_grid
from game.engine.limits import InputError, quoted
from game.engine.puzzle import Entry, Puzzle, Spec, Target
from game.engine.rude import rude_words
from tests.support.pets_puzzle import CAT, NINO, PETS


def with_cat(**changes):
    return replace(PETS, targets=(replace(CAT, **changes), NINO))


def with_spec(**changes):
    return replace(PETS, spec=replace(PETS.spec, **changes))


def imported(grid, words, level="hard", path="line"):
    return import_grid(grid, [Entry(word) for word in words], level, path, "Theirs")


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
        (with_spec(plain=True), "not its own"),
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
    assert faults(imported(grid, words, path=path)) == ['"cat" is in the grid more than once'] * twice


def test_a_rude_word_is_located_but_not_spelt_and_is_exempt_inside_a_target():
    assert "ASS" in rude_words("en")
    assert faults(imported(["CLASS", "QQQQQ"], ["class"])) == []
    assert faults(imported(["CLASS", "QSSAQ"], ["class"])) == ["a rude word starts at row 2, column 4"]


def test_quoted_text_is_short_and_has_no_control_characters():
    assert quoted("a\n\x1b") == '"a\\u000a\\u001b"'
    assert quoted("x" * 999) == f'"{"x" * 40}…"'
