"""Editing what is typed, and what the Studio says about what it was given."""

import pygame
import pytest

from game.engine.puzzle import Entry
from tests.support.audit import faults
from tests.support.studio_tour import edit, paste, words_of

CTRL = pygame.KMOD_LCTRL


def press(keys, *names):
    for name in names:
        keys.press(name)


def test_tab_ends_a_word(launch):
    game, keys = edit(launch, "cat", "keyboard")
    for word, end in (("hen", "tab"), ("pig", "return")):
        keys.type(word)
        keys.press(end)
    assert words_of(game) == ["cat", "hen", "pig"]


@pytest.mark.parametrize("way_in", [[], ["Keyboard"]], ids=str)
def test_the_caret_moves_and_text_changes_there(launch, way_in):
    game, keys = edit(launch, "cat", "keyboard")
    keys.choose(*way_in)
    keys.type("xorzs")
    press(keys, "left", "backspace", "home", "delete")
    keys.type("h")
    press(keys, "right", "end")
    keys.type("e")
    press(keys, "return", *["escape"] * len(way_in))
    assert words_of(game) == ["cat", "horse"]


def test_a_tap_places_the_caret(launch):
    game, mouse = edit(launch, "cat")
    keys = game.hand("keyboard")
    keys.type("en")
    field = mouse.widget("Add words").rect
    mouse.tap((field.x + 5, field.centery))
    keys.type("h")
    keys.press("return")
    assert words_of(game) == ["cat", "hen"]


def test_select_all_replaces_a_title(launch):
    game, keys = edit(launch, "# Pets\ncat", "keyboard")
    keys.choose("Options", "Title")
    keys.press("a", CTRL)
    keys.type("farm")
    keys.press("return")
    assert game.scene.draft.spec.title == "farm"


def test_ctrl_z_takes_back_typing_and_then_changes(launch):
    game, keys = edit(launch, "cat", "keyboard")
    keys.type("dog,he")
    keys.press("z", CTRL | pygame.KMOD_RALT)
    keys.press("z", CTRL)
    assert words_of(game) == ["cat", "dog"]
    keys.press("z", CTRL)
    assert words_of(game) == ["cat"]


def test_a_pad_asks_before_discarding_a_clue(launch):
    game, pad = edit(launch, "cat", "pad")
    pad.choose("word 0", "Clue")
    pad.type("pet")
    pad.press("back")
    pad.choose("Keep typing")
    assert game.scene.value == "pet"
    pad.press("back")
    pad.choose("Discard", "Done")
    assert game.scene.draft.spec.entries == (Entry("cat"),)


def test_a_note_stays_until_hidden(launch, device):
    game, hand = edit(launch, "# 猫\nwhale\ncrab", device, size=(800, 600))
    hand.choose("word 1", "Remove")
    assert "The title was not used" in game.text
    assert faults(game) == []
    hand.choose("Hide the notes")
    assert "The title was not used" not in game.text


def test_a_word_becomes_the_title_and_a_word_again(launch, device):
    game, hand = edit(launch, "Ocean Animals, Whale", device)
    hand.choose("word 0", "Use as title")
    assert (game.scene.draft.spec.title, words_of(game)) == ("Ocean Animals", ["Whale"])
    hand.choose("Undo")
    assert (game.scene.draft.spec.title, words_of(game)) == ("", ["Ocean Animals", "Whale"])


def test_clues_for_words_in_the_list_are_counted(launch):
    game, _ = edit(launch, "cat, dog")
    paste(game, "Word,Clue\ncat,purrs\ndog,barks")
    assert game.scene.draft.news == "Added 2 clues."


def test_a_game_leads_back_to_its_list_until_the_menu_is_chosen(launch, device):
    game, hand = edit(launch, "cat, dog", device)
    editor = game.scene
    hand.choose("Play", "Relaxed")
    hand.pause()
    hand.choose("your-list", "Play", "Relaxed")
    hand.solve()
    game.await_results()
    hand.choose("Your list")
    assert game.scene is editor
    hand.choose("Play", "Relaxed")
    hand.pause()
    hand.choose("Menu")
    assert game.shell.scenes.way_back == []
