from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.export.page_elements import Fill
from game.export.printing import PrintOptions, Show
from tests.support.printing import CLUE, assert_tidy, crammed, made, pages_of, texts_on, words_on

PUZZLES = {
    "tiny": lambda: made(["cat", "dog"], rows=5, cols=5),
    "every option": lambda: made(rows=17, cols=17, shape="heart", message="Well done, you!", lower_case=True),
    "long message": lambda: made(rows=30, cols=30, message="m" * 90 + " and so on" * 40),
    "greek": lambda: made(["γάτα", Entry("σκύλος", "Γαβγίζει " * 30)], title="Ζώα", language="el"),
    "wide cyrillic": lambda: made(["жужжащий", "щёлочь", "ююба"], language="ru"),
    "snakes": lambda: made(path="snake", level="intermediate", rows=8, cols=8),
    "50 by 50": lambda: crammed(50, 50, 200, length=12),
    "200 clues": lambda: crammed(50, 50, 200, clue=CLUE),
    "the limits": lambda: crammed(100, 100, 1000, length=10, title="W" * 1000),
    "one row": lambda: crammed(1, 100, 1, length=100),
    "thin": lambda: crammed(100, 2, 10, length=2),
    "clue longer than a page": lambda: crammed(5, 5, 2, clue=CLUE * 60 + "w" * 900, title=CLUE * 40),
}


@pytest.mark.parametrize(
    "options",
    [
        PrintOptions(),
        PrintOptions("letter", large_print=True),
        PrintOptions(key=False, border="reef", show="lengths"),
    ],
    ids=["plain", "large", "border"],
)
@pytest.mark.parametrize("name", PUZZLES)
def test_nothing_overlaps_or_leaves_the_page(name, options):
    for page in pages_of([PUZZLES[name]()], options):
        assert_tidy(page)


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(
    rows=st.integers(3, 36),
    cols=st.integers(4, 36),
    count=st.integers(1, 60),
    clue=st.text("Wi Жά\n\u00ad<", max_size=200),
    title=st.text("Wi Ж\t", max_size=200),
    options=st.builds(
        PrintOptions,
        st.sampled_from(["a4", "letter"]),
        st.booleans(),
        border=st.sampled_from(["plain", "city"]),
        show=st.sampled_from(get_args(Show)),
    ),
)
def test_any_puzzle_is_laid_out_tidily(rows, cols, count, clue, title, options):
    puzzle = crammed(rows, cols, min(count, rows * (cols // 4)), 4, clue, title=title)
    for page in pages_of([puzzle], options):
        assert_tidy(page)


def test_a_list_that_flows_over_pages_keeps_every_word_once_and_in_order():
    puzzle = crammed(50, 50, 400)
    pages = list(pages_of([puzzle], PrintOptions(large_print=True, key=False)))
    listed = [target.word for target in puzzle.targets]
    assert [page.suffix for page in pages[:3]] == ["", "-page-2", "-page-3"]
    assert [word for word in words_on(pages).split() if word in listed] == sorted(listed)


@pytest.mark.parametrize("large_print", [False, True])
def test_one_long_word_among_short_ones_is_not_split(large_print):
    puzzle = made([*(target.word for target in crammed(50, 50, 60).targets), "electroencephalogram"])
    for key in (False, True):
        pages = pages_of([puzzle], PrintOptions(large_print=large_print))
        assert "electroencephalogram" in words_on(page for page in pages if ("key" in page.suffix) == key)


def test_a_character_that_only_composing_makes_is_refused_too():
    with pytest.raises(InputError, match="2260"):
        next(pages_of([made(title="1 =\u0338 2")], PrintOptions()))


def test_a_clue_longer_than_a_page_loses_nothing():
    pages = list(pages_of([crammed(5, 5, 1, clue="zz " * 4000 + "z" * 500)], PrintOptions(key=False)))
    assert len(pages) > 1
    assert words_on(pages).count("z") == 8500


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("large_print", [False, True])
def test_a_standard_puzzle_takes_one_page_and_its_key_another(paper, large_print):
    pages = pages_of([crammed(15, 15, 12, length=7)], PrintOptions(paper, large_print))
    assert [page.suffix for page in pages] == ["", "-key"]


def test_large_print_sets_the_board_and_the_list_in_at_least_18_points():
    puzzle = crammed(15, 15, 12, length=7)
    sheet, _ = pages_of([puzzle], PrintOptions(large_print=True))
    wanted = {target.word for target in puzzle.targets}.union(*puzzle.grid)
    assert min(text.size for text in texts_on(sheet) if text.text in wanted) >= 18


def test_answers_are_on_the_key_and_not_on_the_worksheet():
    sheet, key = pages_of([made(message="hi there")], PrintOptions())
    for answer in ("ice cream", "zebra", "Hidden message H I T H E R E"):
        assert answer in words_on([key])
        assert answer not in words_on([sheet])
    assert "A cold treat (3,5)" in words_on([sheet])
    assert not any(isinstance(mark, Fill) for _, _, band in sheet.bands for mark in band.marks)


def test_a_set_is_numbered_with_its_keys_at_the_back():
    pages = list(pages_of([made(seed=1), made(seed=2)], PrintOptions()))
    assert [page.suffix for page in pages] == ["-01", "-02", "-01-key", "-02-key"]
    assert "Puzzle 2 · Answer key" in words_on(pages[3:])


def test_a_script_that_the_fonts_lack_is_refused_before_any_page():
    with pytest.raises(InputError, match="Hebrew"):
        next(pages_of([made(), made(title="חתול")], PrintOptions()))


def test_progress_rises_to_the_end():
    seen = []
    list(pages_of([made()] * 3, PrintOptions(), seen.append))
    assert seen == pytest.approx([step / 6 for step in range(7)])
