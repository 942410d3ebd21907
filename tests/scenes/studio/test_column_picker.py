"""Saying how a list that is unclear should be read."""

import pytest

from game.engine.puzzle import Entry
from tests.support.audit import faults
from tests.support.office import cells, xlsx
from tests.support.studio_tour import UNCLEAR, drop, edit, paste, words_of


def pick(launch, text, device="mouse", **options):
    game = launch(**options)
    paste(game, text)
    assert game.showing == "ColumnPicker"
    return game, game.hand(device)


def test_the_words_and_clues_are_chosen_with_one_device(launch, device):
    game, hand = pick(launch, UNCLEAR, device)
    assert "does not say which column holds the words" in game.text and "caballo" in game.text
    hand.set("word-column", "Column 3")
    hand.set("clue-column", "Column 2")
    assert "4 words: dog, cat, horse, sheep" in game.text and "does not say" not in game.text
    hand.choose("add")
    spec = game.scene.draft.spec
    assert (spec.title, spec.entries[0], game.scene.draft.notes) == (
        "Farm animals",
        Entry("dog", "perro"),
        (),
    )


@pytest.mark.parametrize(
    ("text", "switch", "title", "words"),
    [
        ("Ocean Animals\nWhale\nCrab", None, "", ["Ocean Animals", "Whale", "Crab"]),
        ("Ocean Animals\nWhale\nCrab", "title-row", "Ocean Animals", ["Whale", "Crab"]),
        ("Pets,Farm\ncat,cow\ndog,hen", None, "", ["cat", "cow", "dog", "hen"]),
        ("Pets,Farm\ncat,cow\ndog,hen", "heading", "", ["Pets", "Farm", "cat", "cow", "dog", "hen"]),
    ],
)
def test_a_guess_about_the_first_row_is_accepted_or_overruled(launch, text, switch, title, words):
    game, mouse = pick(launch, text)
    mouse.choose(*filter(None, [switch]), "add")
    assert (game.scene.draft.spec.title, words_of(game)) == (title, words)


def test_a_hyphen_can_part_a_word_from_its_clue(launch):
    game, mouse = pick(launch, "perro-dog\ngato-cat\noveja-sheep")
    mouse.set("separator", "Hyphen")
    mouse.choose("add")
    assert game.scene.draft.spec.entries[0] == Entry("perro", "dog")


def test_another_sheet_of_a_workbook_is_added_to_the_open_list(launch, desk):
    game, mouse = edit(launch, "emu")
    book = xlsx(Autumn=cells([["cat"], ["dog"]]), Spring=cells([["owl"], ["yak"]]))
    drop(game, desk.file("terms.xlsx", book))
    mouse.set("sheet", "Spring")
    mouse.choose("add")
    assert words_of(game) == ["emu", "owl", "yak"]


def test_going_back_adds_nothing(launch):
    game, mouse = edit(launch, "emu")
    paste(game, UNCLEAR)
    mouse.choose("back")
    assert words_of(game) == ["emu"]


def test_a_reading_that_fails_is_explained_and_cannot_be_added(launch):
    game, mouse = pick(launch, "Spanish,English\nperro,dog\n,cat")
    mouse.set("word-column", "Column 1")
    mouse.set("clue-column", "Column 2")
    assert "Line 3 has a clue but no word" in game.text and not game.find("add")


def test_every_choice_can_be_stepped_through_and_fits(launch):
    game, mouse = pick(launch, UNCLEAR, size=(800, 600))
    for option in ("word-column", "clue-column", "separator"):
        for _ in range(9):
            mouse.step_option(option, 1)
            assert faults(game) == []
        mouse.choose("heading", "title-row")
