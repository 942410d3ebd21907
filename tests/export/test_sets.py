"""Presets, three levels and what the list shows."""

from copy import replace

import pytest

from game.content.catalog import pack_spec
from game.content.clues import riddle_of
from game.content.packs import load_pack, pack_names
from game.engine.directions import step_between
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.export.layout import lay_out
from game.export.page_elements import Stamp
from game.export.presets import PRESETS, with_preset, with_rules
from game.export.printing import Printing
from game.export.prompts import prompts
from game.export.sets import Source, make_sheets, shortfalls
from game.export.sheets import Sheet
from tests.support.printing import assert_tidy, made, texts_on, words_on

SPELLINGS = [entry.word for entry in load_pack("school").entries]


def from_pack(name, seed=1, **spec):
    return Source(replace(pack_spec(name, seed, "hard", "line"), **spec))


def from_words(words, **spec):
    return Source(Spec(entries=tuple(map(Entry, words)), **spec))


def with_preset_sheets(source, preset, **choices):
    printing = replace(with_preset(Printing(key=False, border="auto"), preset), **choices)
    source = source._replace(spec=with_rules(source.spec, PRESETS[preset]))
    return make_sheets([source], printing), printing


def ways_of(puzzle):
    return {step_between(*target.cells[:2]) for target in puzzle.targets}


def grid_letter_sizes(page, puzzle):
    return [text.size for text in texts_on(page) if len(text.text) == 1][: puzzle.rows * puzzle.cols]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_fits_a_pack_on_one_page_of_the_shorter_paper(preset):
    for name in pack_names()[::9]:
        (sheet,), printing = with_preset_sheets(from_pack(name), preset, paper="letter")
        (page,) = lay_out([sheet], printing)
        assert len(sheet.puzzle.targets) == PRESETS[preset].words, name
        assert_tidy(page)


def test_first_words_is_small_forwards_and_pictured():
    (sheet,), printing = with_preset_sheets(from_pack("world-reef"), "first-words")
    assert (sheet.puzzle.rows, sheet.puzzle.spec.lower_case) == (7, True)
    assert ways_of(sheet.puzzle) == {(0, 1), (1, 0)}
    assert all(prompt.picture and prompt.kind == "word" for prompt in prompts(sheet, printing.show))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("count", [1, 10, 45])
def test_a_preset_keeps_every_word_of_an_own_list(preset, count):
    sheets, _ = with_preset_sheets(from_words(SPELLINGS[:count]), preset)
    assert [target.word for sheet in sheets for target in sheet.puzzle.targets] == SPELLINGS[:count]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "source",
    [
        from_pack("dinosaurs"),
        from_pack("ocean", shape="heart"),
        from_words(SPELLINGS),
        from_words(["Mediterranean", "wow"], message="well done"),
        from_words(["жужжащий", "щёлочь"]),
        from_words(["cat", "otter"], path="snake"),
    ],
    ids=["pack", "shape", "long list", "long word", "wide letters", "snakes"],
)
def test_large_print_is_at_least_28_points(source, paper):
    sheets, printing = with_preset_sheets(source, "large-print", paper=paper)
    for sheet in sheets:
        assert min(grid_letter_sizes(next(lay_out([sheet], printing)), sheet.puzzle)) >= 28
    assert list(shortfalls(sheets, printing)) == []


def test_large_print_keeps_a_chosen_size_and_says_that_it_falls_short():
    printing = Printing(large_print=True)
    sheets = make_sheets([from_pack("ocean", rows=20)], printing)
    assert sheets[0].puzzle.rows == 20
    assert "under 28 points" in next(shortfalls(sheets, printing))


@pytest.mark.parametrize("source", [from_pack("animals"), from_words(SPELLINGS[:12])], ids=["pack", "list"])
def test_three_levels_have_the_same_words_on_ever_harder_boards(source):
    sheets = make_sheets([source], Printing(three_levels=True, count=2))
    assert [sheet.stars for sheet in sheets] == [1, 1, 2, 2, 3, 3]
    assert len({frozenset(target.word for target in sheet.puzzle.targets) for sheet in sheets}) == 1
    easy, middling, hard = (sheet.puzzle for sheet in sheets[::2])
    assert easy.rows <= middling.rows <= hard.rows
    assert ways_of(easy) < ways_of(middling) and len(ways_of(hard)) > 4


@pytest.mark.parametrize("show", ["pictures", "riddles", "first-letters", "lengths"])
def test_only_the_key_names_the_words(show):
    printing = Printing(show=show)
    sheets = make_sheets([from_pack("world-jungle")], printing)
    page, key = lay_out(sheets, printing)
    assert_tidy(page)
    words = {target.word for target in sheets[0].puzzle.targets}
    assert len(words) == 12
    assert not words & {text.text for text in texts_on(page)}
    assert words <= set(words_on([key]).split())
    pictures = [mark for _, _, band in page.bands for mark in band.marks if isinstance(mark, Stamp)]
    assert len({picture.drawing.name for picture in pictures}) == (12 if show == "pictures" else 0)


@pytest.mark.parametrize(
    ("show", "texts"),
    [
        ("first-letters", ["I__ _____", "B______"]),
        ("lengths", ["___ _____", "_______"]),
        ("pictures", ["___ _____", "because"]),
    ],
)
def test_blanks_follow_the_parts_of_the_word(show, texts):
    assert [prompt.text for prompt in prompts(Sheet(made(["ice cream", "because"])), show)] == texts


def test_a_word_with_no_picture_is_named_as_given_away():
    printing = Printing(show="pictures")
    (note,) = shortfalls(make_sheets([from_words(["cat", "because"])], printing), printing)
    assert note.endswith(": because")


def test_a_riddle_is_not_borrowed_for_another_sense_of_the_word():
    assert riddle_of("crane", Spec(pack="world-city"))
    assert not riddle_of("crane", Spec(pack="birds"))
    assert riddle_of("octopus", Spec()) == riddle_of("octopus", Spec(pack="world-reef"))


def test_a_pack_without_pictures_is_refused_by_name():
    with pytest.raises(InputError, match="Great Writers"):
        make_sheets([from_pack("great-writers")], Printing(show="pictures"))


def test_too_many_boards_are_refused_before_any_is_made():
    with pytest.raises(InputError, match="1200 boards"):
        make_sheets([from_pack("ocean")], Printing(three_levels=True, count=400), pytest.fail)
