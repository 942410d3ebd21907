import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import generate
from game.engine.limits import InputError
from game.export.formats import PrintOptions, render
from game.storage.offers import Material, read_grid, read_offer
from game.storage.puzzle_file import to_code

WORDS = ["cat", "ice cream", "horse"]


@pytest.mark.parametrize("shape", ["", "heart"])
@pytest.mark.parametrize("format", ["text", "csv"])
def test_an_exported_sheet_is_read_as_its_grid_and_words(format, shape):
    puzzle = generate(WORDS, shape=shape, title="Pets")
    ((_, content),) = render([puzzle], format, PrintOptions(key=False))
    words, grid = read_offer(content.decode())
    assert grid == puzzle.grid
    assert [entry.word for entry in words.entries] == WORDS


@pytest.mark.parametrize("text", ["cat\ndog\nhen", "U.S.A.\nU.K.\nB.B.C.\nspain", "a. cat\nb. dog\nc. hen"])
def test_a_list_is_not_taken_for_a_grid(text):
    assert read_offer(text).grid == ()


def test_letters_run_together_are_a_grid_when_one_is_asked_for():
    assert read_grid("cat\ndog\nhen").grid == ("CAT", "DOG", "HEN")


def test_words_below_a_grid_that_cannot_be_read_are_noted():
    words, grid = read_offer("C A T\nD O G\nH E N\n\ncat dog hen")
    assert len(grid) == 3 and "were not read" in words.notes[0]


@pytest.mark.parametrize("text", ["א ב ג\nד ה ו\nז ח ט", to_code(generate(["שלום"]))], ids=["grid", "code"])
def test_a_script_that_cannot_be_shown_is_refused_by_name(text):
    with pytest.raises(InputError, match="Hebrew"):
        read_offer(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["A B C", "a,b,c", "ß . 1", "cat", "", "1 X Y Z", "|", "# é"]), max_size=7))
def test_any_mixture_of_lines_is_read_or_refused(lines):
    try:
        offer = read_offer("\n".join(lines))
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert isinstance(offer, Material) and (offer.grid or offer.words.entries)
