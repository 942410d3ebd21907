from collections import Counter
from functools import cache
from itertools import pairwise, product
from statistics import mean

import pytest

from game.content.packs import load_pack, pack_names
from game.engine import generate
from game.engine.directions import LEVEL_DIRECTIONS, LEVELS, step_between
from tests.support.word_lists import HARD_LISTS


@cache
def boards(level, path="line"):
    packs = map(load_pack, pack_names() * 4)
    return [
        generate(pack.entries, level=level, path=path, seed=n, kind="pack") for n, pack in enumerate(packs)
    ]


def word_cells(puzzle):
    return [cell for target in puzzle.targets for cell in target.cells]


def filler(puzzle):
    return Counter("".join(puzzle.grid)) - Counter(puzzle.read(tuple(set(word_cells(puzzle)))))


@pytest.mark.parametrize("level", LEVELS)
def test_directions_are_used_evenly(level):
    used = Counter(step_between(*target.cells[:2]) for puzzle in boards(level) for target in puzzle.targets)
    assert set(used) == set(LEVEL_DIRECTIONS[level])
    assert max(used.values()) < 1.2 * min(used.values())


@pytest.mark.parametrize("level", LEVELS)
def test_snakes_set_off_every_way(level):
    used = Counter(
        step_between(*each.cells[:2]) for puzzle in boards(level, "snake") for each in puzzle.targets
    )
    assert len(used) == 4
    assert max(used.values()) < 1.5 * min(used.values())


@pytest.mark.parametrize(
    ("level", "path"),
    [("intermediate", "line"), ("hard", "line"), ("easy", "snake"), ("intermediate", "snake")],
)
def test_words_cross(level, path):
    crossings = [len(cells) - len(set(cells)) for cells in map(word_cells, boards(level, path))]
    assert sum(map(bool, crossings)) > len(crossings) / 2


def test_words_are_spread_over_the_board():
    quarters = Counter(
        (row < 7, col < 7)
        for puzzle in boards("hard")
        for row, col in word_cells(puzzle)
        if 7 not in (row, col)
    )
    assert max(quarters.values()) < 1.15 * min(quarters.values())


def test_no_large_part_of_a_board_is_left_without_words():
    def widest_gap(puzzle):
        used = set(word_cells(puzzle))
        return max(
            min(abs(r - row) + abs(c - col) for r, c in used) for row, col in product(range(15), repeat=2)
        )

    assert mean(map(widest_gap, boards("hard")[::4])) < 4.6


def test_filler_is_as_common_as_the_letters_of_the_words():
    in_words = Counter(
        letter for puzzle in boards("hard") for each in puzzle.targets for letter in each.letters
    )
    in_filler = sum(map(filler, boards("hard")), Counter())
    gaps = [
        abs(in_words[each] / in_words.total() - in_filler[each] / in_filler.total()) for each in in_filler
    ]
    assert sum(gaps) / 2 < 0.1


@pytest.mark.parametrize("name", ["accents", "greek", "cyrillic"])
def test_neither_an_accent_nor_a_script_gives_a_word_away(name):
    puzzles = [generate(HARD_LISTS[name], seed=seed) for seed in range(20)]
    letters = {letter for target in puzzles[0].targets for letter in target.letters}
    spare = sum(map(filler, puzzles), Counter())
    assert min(spare[letter] for letter in letters) > 2 * len(puzzles)
    assert any(map(str.isascii, spare)) == (name == "accents")


def test_one_accent_in_a_long_list_has_company():
    words = [entry.word for entry in load_pack("pets").entries] + ["niño"]
    assert sum(filler(generate(words, seed=seed))["Ñ"] for seed in range(10)) > 30


@pytest.mark.parametrize("word", ["aaa", "zoo", "γάτα", "ёж", "שלום", "한국"])
def test_one_word_still_gets_varied_filler(word):
    letters = set("".join(generate([word]).grid))
    assert len(letters) >= 12
    assert {letter.isascii() for letter in letters} == {word.isascii()}


def test_neighbouring_seeds_give_unrelated_boards():
    grids = ["".join(generate(HARD_LISTS["nested"], seed=seed).grid) for seed in range(30)]
    assert max(sum(map(str.__eq__, one, other, strict=False)) for one, other in pairwise(grids)) < 45
