import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import generate
from game.engine.generation import build
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.export.formats import render
from game.export.printing import PrintOptions
from game.readers.notes import PuzzleSource
from game.readers.opening import open_grid, open_text
from game.readers.puzzle_file import to_code

WORDS = ["cat", "ice cream", "horse"]


@pytest.mark.parametrize(
    "options", [{}, {"shape": "heart"}, {"message": "hi there"}, {"title": "P E T S"}], ids=str
)
@pytest.mark.parametrize(("count", "key"), [(1, False), (1, True), (2, True)])
@pytest.mark.parametrize("format", ["text", "csv"])
def test_an_exported_sheet_is_read_as_its_grid_and_words(format, count, key, options):
    puzzles = [generate(WORDS, seed=seed, **options) for seed in range(count)]
    ((_, content),) = render(puzzles, format, PrintOptions(key=key))
    words, grid = open_text(content.decode())
    assert grid == puzzles[0].grid
    assert [entry.word for entry in words.entries] == WORDS


@pytest.mark.parametrize("unclued", [(), (Entry("cat"),)])
@pytest.mark.parametrize("format", ["text", "csv"])
def test_the_clues_on_a_sheet_are_not_taken_for_words(format, unclued):
    puzzle = build(Spec(entries=(*unclued, Entry("lad", "a boy"))))
    ((_, content),) = render([puzzle], format, PrintOptions(key=False))
    words, grid = open_text(content.decode())
    assert (grid, words.entries) == (puzzle.grid, unclued)
    assert "clues were left out" in str(*words.notes)


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nhen",
        "U.S.A.\nR.A.F.\nB.B.C.\nspain",
        "c-a-t\nd-o-g\np-i-g\nsh-i-p",
        "a. cat\nb. dog\nc. hen",
    ],
)
def test_a_list_is_not_taken_for_a_grid(text):
    assert open_text(text).grid == ()


@pytest.mark.parametrize(
    "text",
    [
        "cat,dog\nC,A,T,S\nD,O,G,S\nH,E,N,S",
        "Pets\nFind these words in the grid.\n\n1. cat\n2. dog\n\nC A T S\nD O G S\nH E N S",
        "Words: cat, dog\nCATS\nDOGS\nHENS",
        "Words:\ncat\ndog\nGrid:\nCATS\nDOGS\nHENS",
        "cat, dog\n\nCATS\nDOGS\nHENS",
        'board = [["C","A","T","S"],["D","O","G","S"],["H","E","N","S"]], words = ["cat","dog"]',
        "Our pets\nby Class 4\n\nC A T S\nD O G S\nH E N S\n\ncat\ndog",
        "Mascotas\n\nC A T S\nD O G S\nH E N S\n\nPalabras:\ncat\ndog\n\nPistas:\n1. pone huevos (3)",
    ],
)
def test_words_above_or_below_a_grid_are_its_words(text):
    words, grid = open_grid(text)
    assert ([entry.word for entry in words.entries], grid) == (["cat", "dog"], ("CATS", "DOGS", "HENS"))


def ipuz(**fields):
    puzzle = [["C", "a", {"value": "T"}], ["#", None, "O"], ["O", "X", "E"]]
    return json.dumps({"kind": ["http://ipuz.org/wordsearch#1"], "title": "Pets", "puzzle": puzzle} | fields)


@pytest.mark.parametrize(
    "solution", [["CAT", "OX"], {"CAT": [[1, 1]], "OX": {}}, [{"word": "CAT"}, {"word": "OX"}]]
)
@pytest.mark.parametrize("wrapper", ["{}", "ipuz({})\n", "\ufeff{}"])
def test_an_ipuz_word_search_gives_its_title_grid_and_words(solution, wrapper):
    words, grid = open_text(wrapper.format(ipuz(solution=solution)))
    assert (words.title, words.entries, grid) == ("Pets", (Entry("CAT"), Entry("OX")), ("CAT", "  O", "OXE"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ipuz(kind=["http://ipuz.org/crossword#1"]), "not a word search"),
        (ipuz(puzzle=3), "damaged"),
        (ipuz()[:-9], "damaged"),
    ],
)
def test_a_bad_ipuz_file_is_refused_by_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        open_text(text)


def test_letters_run_together_are_a_grid_when_one_is_asked_for():
    assert open_grid("cat\ndog\nhen").grid == ("CAT", "DOG", "HEN")


def test_words_below_a_grid_that_cannot_be_read_are_noted():
    words, grid = open_text("C A T\nD O G\nH E N\n\ngato-cat\nperro-dog")
    assert len(grid) == 3 and "were not read" in str(words.notes[0])


@pytest.mark.parametrize("text", ["א ב ג\nד ה ו\nז ח ט", to_code(generate(["שלום"]))], ids=["grid", "code"])
def test_a_script_that_cannot_be_shown_is_refused_by_name(text):
    with pytest.raises(InputError, match="Hebrew"):
        open_text(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["A B C", "a,b,c", "ß . 1", "cat", "", "1 X Y Z", "|", "# é"]), max_size=7))
def test_any_mixture_of_lines_is_read_or_refused(lines):
    try:
        offer = open_text("\n".join(lines))
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert isinstance(offer, PuzzleSource) and (offer.grid or offer.words.entries)
