"""Printing, sharing and importing."""

import threading

import pygame
import pytest
from pypdf import PdfReader

from game.readers.opening import open_file, open_text
from game.scenes.common import launch as launching
from game.scenes.studio import saving
from tests.support.studio_tour import GRID, SPELLINGS, drop, edit, paste, words_of, write


def test_thirty_worksheets_with_keys_with_one_device(launch, desk, device):
    game = launch()
    hand = game.hand(device)
    pygame.scrap.put_text(SPELLINGS)
    hand.choose("Studio", "Paste", "Print", "30", "Save")
    path = desk.saved / "Spellings-week-4.pdf"
    assert path.name in game.text and "home › Documents › Word Search Studio" in game.text
    pages = PdfReader(path).pages
    assert len(pages) == 60
    assert ["Answer key" in pages[number].extract_text() for number in (29, 30)] == [False, True]
    hand.choose("Open it", "Show folder", "Done")
    assert desk.opened == [path, desk.saved]


def test_paper_and_key_are_used_and_remembered(launch, desk):
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print")
    a4 = game.scene.preview.picture
    write(mouse, "Other", "2")
    mouse.choose("Look", "Large print", "File", "Answer key")
    mouse.set("Paper", "Letter")
    game.finish_jobs()
    assert game.scene.preview.picture.size != a4.size
    assert pygame.mask.from_threshold(a4, "black", (99, 99, 99)).count() > 1000
    mouse.choose("Save")
    assert [page.mediabox.width for page in PdfReader(desk.saved / "word-search.pdf").pages] == [612, 612]
    mouse.choose("Done", "Back", "Back")
    paste(game, "emu")
    mouse.choose("Print", "File")
    assert mouse.widget("Paper").value == "Letter"


@pytest.mark.parametrize(
    ("format", "names"),
    [
        ("SVG", ["up-2-key.svg", "up-2.svg", "up-key.svg", "up.svg"]),
        ("Text", ["up-2.txt", "up.txt"]),
        ("CSV", ["up-2.csv", "up.csv"]),
        ("JSON", ["up-2.json", "up.json"]),
    ],
)
def test_saving_twice_stays_in_the_folder_and_overwrites_nothing(launch, desk, format, names):
    _, mouse = edit(launch, "# ../../up\ncat\ndog")
    mouse.choose("Print", "File")
    mouse.set("Format", format)
    mouse.choose("Save", "Done", "Save")
    assert sorted(path.name for path in desk.saved.iterdir()) == names


def test_cancelling_writes_nothing(launch, desk, monkeypatch):
    cancelled, render = threading.Event(), saving.render
    monkeypatch.setattr(saving, "render", lambda *args: cancelled.wait(10) and render(*args))
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print")
    mouse.press_widget("Save")
    mouse.press_widget("Cancel")
    cancelled.set()
    game.finish_jobs()
    assert game.showing == "PrintScene"
    assert not desk.saved.exists()


def test_a_folder_that_cannot_be_made_is_named(launch, desk):
    desk.file(desk.saved.name, "in the way")
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print", "Save")
    assert f"{desk.saved} cannot be made" in game.text


def test_having_no_viewer_is_explained(launch, desk):
    desk.has_viewer = False
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print", "Save", "Open it")
    assert "No program here would open" in game.text


def test_words_left_off_a_worksheet_are_named(launch):
    game, mouse = edit(launch, "cat, hippopotamus")
    mouse.choose("options")
    write(mouse, "size", "5")
    mouse.choose("Print", "10")
    assert "1 word cannot be used" in game.text
    mouse.choose("Save")
    assert '"hippopotamus" (10 boards)' in game.text


def test_a_code_carries_the_board_with_one_device(launch, device):
    game, hand = edit(launch, SPELLINGS, device)
    puzzle = game.scene.draft.check.puzzle
    hand.choose("Share", "Copy a code", "OK", "Back", "Paste", "Play", "Classic")
    assert (game.state.puzzle.grid, game.state.puzzle.targets) == (puzzle.grid, puzzle.targets)
    launching.play_next(game.shell, game.state.start, None)
    game.finish_jobs()
    assert game.showing == "PlayScene"


def test_a_puzzle_file_dropped_on_the_menu_opens_and_its_words_can_be_copied(launch, desk):
    game, mouse = edit(launch, "Word,Clue\notter,holds hands\nnewt,")
    grid = game.scene.draft.check.puzzle.grid
    mouse.choose("Share", "Save a puzzle file", "Done", "Back", "Back")
    (path,) = desk.saved.iterdir()
    assert open_file(path, open_text).grid == grid
    drop(game, path)
    assert game.scene.board.grid == grid
    assert "holds hands" in game.text and "otter" not in game.text
    mouse.choose("Copy its words to edit")
    assert words_of(game) == ["otter", "newt"]


def test_a_damaged_code_is_refused(launch):
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Share", "Copy a code", "OK")
    paste(game, pygame.scrap.get_text()[:-9])
    assert "damaged" in game.text


def test_a_grid_is_imported_with_one_device(launch, desk, device):
    desk.file("grid.txt", GRID.replace(" ", ""))
    game = launch()
    hand = game.hand(device)
    hand.choose("Studio", "Import a grid", "Open file", "open grid.txt")
    pygame.scrap.put_text("cat, wolf, emu")
    hand.choose("Paste")
    assert "emu, It is not in the grid" in game.text
    assert '"cat" is in the grid more than once' in game.text
    hand.choose("Play", "Classic")
    assert [target.word for target in game.state.unfound] == ["cat", "wolf"]


def test_a_grid_and_its_list_are_dropped_together_and_the_grid_can_go(launch, desk):
    game = launch()
    mouse = game.hand("mouse")
    drop(game, desk.file("words.txt", "oxen\nwolf"), desk.file("grid.txt", GRID))
    draft = game.scene.draft
    assert draft.check.puzzle.grid == ("CATS", "OXEN", "WOLF", "TACO")
    mouse.choose("Print")
    assert not game.find("30")
    mouse.choose("Back", "Options", "Make a new board instead")
    assert draft.check.puzzle.rows == 15
    mouse.choose("Words", "Undo")
    assert draft.check.puzzle.rows == 4


def test_a_file_of_several_puzzles_says_so(launch, desk):
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print", "10", "File")
    mouse.set("Format", "JSON")
    mouse.choose("Save", "Done", "Back")
    drop(game, *desk.saved.iterdir())
    assert "holds several puzzles" in game.text


def test_a_shared_clue_does_not_give_its_word_away(launch):
    game, mouse = edit(launch, "Word,Clue\ncat,The cat sat on the mat")
    mouse.choose("Share", "Copy a code", "OK", "Paste")
    assert game.showing == "Received" and "_ sat on the mat" in game.text
