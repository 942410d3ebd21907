import re
from copy import replace
from gettext import NullTranslations

import pytest

from game.engine.puzzle import Entry
from game.export import wording
from game.export.formats import render
from game.export.printing import PrintOptions
from game.export.prompts import message_words, prompts, sections
from game.export.sheets import Sheet
from tests.support.printing import crammed, made, pages_of, words_on
from tests.support.pseudo import pseudo_language, untranslated_words


def instructions(puzzle, **options):
    return wording.instructions(Sheet(puzzle), PrintOptions(**options))


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ({"level": "easy"}, "left to right or right to left."),
        ({"level": "intermediate"}, "left to right, right to left, down or up."),
        ({"level": "hard"}, "across, down or diagonally, forwards or backwards."),
        ({"directions": ((0, 1),)}, "left to right only."),
        ({"directions": ((1, 1), (1, 0), (0, 1))}, "these directions: right, down, down-right."),
    ],
)
def test_instructions_name_just_the_permitted_directions(spec, said):
    assert instructions(crammed(5, 5, 2, **spec)).endswith(said)


def test_only_a_tiled_board_is_said_to_use_every_letter():
    assert "Every letter belongs" in instructions(crammed(2, 5, 2, path="snake"))
    assert "Every letter belongs" not in instructions(crammed(3, 5, 2, path="snake"))


def test_secret_words_and_a_message_are_mentioned_only_when_there():
    full, bare = instructions(made(message="hi")), instructions(made(["cat"]))
    for phrase in ("3 words", "clue", "1 secret word", "message"):
        assert phrase in full
        assert phrase not in bare


def test_a_hunt_lists_its_words_only_on_the_key():
    hunt = crammed(5, 5, 3, kind="hunt")
    assert sections(Sheet(hunt), "words", key=False) == []
    assert [each.target for each in sections(Sheet(hunt), "words", key=True)[0].prompts] == list(hunt.targets)


def test_the_message_has_a_blank_for_each_of_its_cells():
    puzzle = made(rows=12, cols=12, message="Don't go, Straße!")
    assert message_words(puzzle, key=False) == ["____", "__", "_______"]
    assert "".join(message_words(puzzle, key=True)) == puzzle.read(puzzle.message_cells)
    lower = replace(puzzle, spec=replace(puzzle.spec, lower_case=True))
    assert message_words(lower, key=True) == ["dont", "go", "strasse"]


@pytest.mark.parametrize(("word", "lengths"), [("ice cream", "3,5"), ("t-shirt", "6"), ("Ærø", "4")])
def test_a_clue_gives_the_lengths_on_the_board(word, lengths):
    (prompt,) = prompts(Sheet(made([Entry(word, " Guess\nit ")], plain=True)), "words")
    assert prompt.text == f"Guess it ({lengths})"


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("because", "Because it rained, I ran.", "____ it rained, I ran."),
        ("fox", "Foxes eat foxgloves, says a fox.", "____es eat foxgloves, says a ____."),
        ("ice cream", "I like ice\ncream.", "I like ____."),
        ("cat", "It may scatter birds.", "It may scatter birds."),
    ],
)
def test_a_clue_does_not_give_its_own_word_away(word, clue, shown):
    (prompt,) = prompts(Sheet(made([Entry(word, clue)])), "words")
    assert prompt.text.rpartition(" (")[0] == shown


def test_following_the_instructions_spells_the_message():
    puzzle = made(rows=12, cols=12, message="well done")
    first, second = map(int, re.search(r"letters (\d+), (\d+)", instructions(puzzle)).groups())
    used = {cell for target in puzzle.targets for cell in target.cells}
    unused = [char for r, row in enumerate(puzzle.grid) for c, char in enumerate(row) if (r, c) not in used]
    assert "".join(unused[first - 1 :: second - first]).startswith("WELLDONE")


@pytest.mark.parametrize("options", [{}, {"book": True}, {"show": "first-letters"}], ids=str)
def test_every_word_on_a_page_comes_from_the_catalogue(options):
    own = ["rainbow t-shirt ice cream zebra a cold treat hi Word Search Studio"]
    with pseudo_language():
        pages = list(pages_of([made(message="hi")] * 2, PrintOptions(**options)))
    assert untranslated_words(words_on(pages), own) == []


@pytest.mark.parametrize("format", ["text", "csv", "svg"])
@pytest.mark.parametrize("book", [False, True])
def test_a_sheet_is_worded_in_the_puzzles_language(monkeypatch, format, book):
    asked = set()
    monkeypatch.setattr("game.text.translation.languages", lambda: ("en", "fr"))
    monkeypatch.setattr(
        "game.text.translation._catalogue", lambda code: asked.add(code) or NullTranslations()
    )
    render([made(language="fr")] * 2, format, PrintOptions(book=book))
    assert asked == {"fr"}
