"""Findable, Clean and Once, as judged by the naive checker."""

import random
from copy import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.dictionary import load_dictionary
from game.content.packs import load_pack, pack_names
from game.engine import generate
from game.engine.checking import check_puzzle
from game.engine.directions import LEVELS, PATH_RULES
from game.engine.generation import build, standard_size
from game.engine.puzzle import Puzzle, Spec, Target
from game.engine.rude import rude_words
from tests.support.naive import problems
from tests.support.word_lists import HARD_LISTS

RULES = list(product(PATH_RULES, LEVELS))


def faults(puzzle):
    return problems(puzzle, rude_words(puzzle.spec.language))


def common_words(count, seed, longest=8):
    return random.Random(seed).sample(
        [word for word in load_dictionary().common if len(word) <= longest], count
    )


@pytest.mark.parametrize(("path", "level"), RULES)
def test_every_pack_gives_a_sound_standard_board(path, level):
    for seed, name in enumerate(pack_names()):
        puzzle = build(Spec(entries=load_pack(name).entries, kind="pack", path=path, level=level, seed=seed))
        assert faults(puzzle) == []
        assert (puzzle.rows, puzzle.cols) == standard_size(path, level)
        assert " " not in "".join(puzzle.grid)
        assert len(puzzle.targets) == (12 if path == "line" else 5 if level == "easy" else 8)
        check_puzzle(puzzle)


@pytest.mark.parametrize(("path", "level"), RULES)
@pytest.mark.parametrize(
    ("rows", "cols", "draw"), [(4, 4, 3), (5, 5, 3), (7, 7, 6), (4, 11, None), (5, 5, 50)]
)
def test_packs_work_on_small_boards(path, level, rows, cols, draw):
    for seed, name in enumerate(pack_names()[::9]):
        puzzle = generate(load_pack(name).entries, rows, cols, level, path, seed, kind="pack", draw=draw)
        assert faults(puzzle) == []
        assert " " not in "".join(puzzle.grid)
        assert len(puzzle.targets) == draw if draw in (3, 6) else len(puzzle.targets) >= 4


@pytest.mark.parametrize(("path", "level"), RULES)
@pytest.mark.parametrize("name", HARD_LISTS)
def test_hard_lists_all_fit_when_no_size_is_given(name, path, level):
    for seed in range(3):
        puzzle = generate(HARD_LISTS[name], level=level, path=path, seed=seed)
        assert faults(puzzle) == []
        allowed = "can be read inside" if (path, level) == ("snake", "hard") else None
        assert [each for each in puzzle.unplaced if not allowed or allowed not in each.reason] == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    words=st.lists(st.text("ASTIE", min_size=2, max_size=6), min_size=1, max_size=8),
    rows=st.integers(1, 8),
    cols=st.integers(1, 8),
    rules=st.sampled_from(RULES),
    seed=st.integers(0, 2**32 - 1),
)
def test_lists_made_of_troublesome_letters(words, rows, cols, rules, seed):
    assert faults(generate(words, rows, cols, rules[1], rules[0], seed)) == []


@pytest.mark.parametrize(
    ("language", "words"), [("es", "pu ta ca lo cu"), ("fr", "co no ul cu"), ("de", "fi ck hu re")]
)
def test_the_language_adds_its_own_rude_words(language, words):
    def rude_boards(built_in):
        boards = [generate(words.split(), 20, 20, seed=seed, language=built_in) for seed in range(15)]
        return sum(bool(problems(puzzle, rude_words(language))) for puzzle in boards)

    assert rude_boards(language) == 0
    assert rude_boards("en") > 0


@pytest.mark.parametrize(("count", "side"), [(30, 15), (40, 15), (100, 30)])
def test_crowded_boards_hold_every_word(count, side):
    for seed in range(4):
        puzzle = generate(common_words(count, seed), side, side, seed=seed)
        assert (faults(puzzle), puzzle.unplaced) == ([], ())


@pytest.mark.parametrize(("path", "level"), RULES)
def test_a_long_list_gets_a_board_that_fits_the_screen(path, level):
    puzzle = generate(common_words(120, 1), level=level, path=path)
    assert faults(puzzle) == []
    assert all("can be read inside" in each.reason for each in puzzle.unplaced)
    assert puzzle.rows <= 40


@pytest.mark.parametrize(("path", "level"), RULES)
def test_a_hopeless_list_accounts_for_every_word(path, level):
    puzzle = generate(common_words(1000, 2), 5, 5, level, path)
    assert faults(puzzle) == []
    assert puzzle.targets
    assert len(puzzle.targets) + len(puzzle.unplaced) == 1000


def test_a_tiled_list_leaves_its_blanks_round_the_edge():
    puzzle = generate(["apple", "pear", "plum", "melon", "fig"], path="snake")
    assert (puzzle.rows, puzzle.cols) == (8, 6)
    assert puzzle.grid[0].isspace()
    assert all(map(puzzle.has, product(range(2, 6), range(1, 5))))


@pytest.mark.parametrize(
    ("grid", "changes", "complaint"),
    [
        (("CAT", "XZX", "TAC"), {}, "copy"),
        (("CAT", "XZQ", "SSA"), {}, "rude"),
        (("COT", "XZQ", "QZQ"), {}, "not on its cells"),
        (("CAT", "XZQ", "QZQ"), {"directions": ((1, 0),)}, "permitted"),
        (("CAT", "XTQ", "QZQ"), {"path": "snake", "level": "intermediate"}, "copy"),
        (("CAT", "XZQ", "QZQ"), {"path": "snake", "level": "easy"}, "bends 0"),
        (("CAT", "XZQ", "QZQ"), {"path": "snake"}, "tile"),
        (("CAT", "XZQ", "QZQ"), {"message": "hi"}, "message"),
        (("CAT", "XZQ", "QZQ"), {"entries": load_pack("pets").entries}, "silence"),
    ],
)
def test_the_checker_itself_notices(grid, changes, complaint):
    cat = Target("cat", "CAT", ((0, 0), (0, 1), (0, 2)))
    assert complaint in faults(Puzzle(grid=grid, targets=(cat,), spec=replace(Spec(), **changes)))[0]
