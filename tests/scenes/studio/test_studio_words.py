"""Getting words in, changing them, and keeping them."""

import pygame
import pytest

from game.engine.puzzle import Entry
from game.text.fonts import missing_script
from tests.support.studio_tour import SPELLINGS, drop, edit, paste, words_of, write


def test_a_typed_list_is_played_with_one_device(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("Studio", "New list", "Keyboard" if device == "mouse" else "Add words")
    hand.type("cat")
    hand.choose("Add words" if device == "keyboard" else "Done")
    hand.type("ox")
    # On screen, the comma is with the digits, and one more press leads back to the letters.
    hand.choose(*["alphabet"] * 4 * (device != "keyboard"))
    hand.type(",")
    hand.choose(*["alphabet"] * (device != "keyboard"))
    hand.type("a b")
    hand.choose(*["Finish"] * (device != "keyboard"), "Play", "Relaxed")
    assert [target.word for target in game.state.unfound] == ["cat", "ox", "a b"]
    assert game.state.start.mode == "relaxed"
    hand.solve()
    assert game.state.outcome == "won"


def test_a_file_is_found_in_the_browser_with_one_device(launch, desk, device):
    desk.file("Year 3/ζώα.csv", "Word;Clue\r\nγάτα;cat\r\n".encode("utf-16"))
    desk.file("Year 3/photo.png", b"")
    desk.file("Year 3/.hidden.txt", b"")
    game = launch()
    hand = game.hand(device)
    hand.choose("Studio", "Open file", "Downloads", "Up", "open Documents", "open Year 3")
    assert "photo" not in game.text
    hand.choose("Show every kind of file")
    assert "photo" in game.text and "hidden" not in game.text
    hand.choose("open ζώα.csv")
    assert game.scene.draft.spec.entries == (Entry("γάτα", "cat"),)


def test_a_folder_that_has_gone_is_explained(launch, desk):
    (desk.documents / "old").mkdir()
    game = launch()
    mouse = game.hand("mouse")
    mouse.choose("Studio", "Open file")
    (desk.documents / "old").rmdir()
    mouse.choose("open old")
    assert "This folder cannot be opened" in game.text


def test_a_word_gains_a_clue_and_is_removed_with_one_device(launch, device):
    game, hand = edit(launch, "cat, dog", device)
    draft = game.scene.draft
    hand.choose("word 1")
    write(hand, "Clue", "pet")
    write(hand, "Word", "s")
    hand.choose("Secret", "Done", "word 0", "Remove")
    assert draft.spec.entries == (Entry("dogs", "pet", secret=True),)
    assert "Every word is secret" in game.text
    hand.choose("Undo")
    assert words_of(game) == ["cat", "dogs"]


def test_a_list_is_renamed_deleted_and_brought_back_with_one_device(launch, device):
    game, hand = edit(launch, "cat, dog", device)
    hand.choose("Back")
    write(hand, "rename 0", "pets")
    hand.choose("delete 0")
    assert launch().shell.store.lists.all() == []
    hand.choose("Undo", "list 0")
    assert (game.scene.title, words_of(game)) == ("pets", ["cat", "dog"])


def test_every_way_in_adds_to_the_list(launch, desk):
    game, mouse = edit(launch, "cat\ndog")
    game.hand("keyboard").type("emu, hex")
    game.hand("keyboard").press("backspace")
    game.hand("keyboard").type("n")
    drop(game, desk.file("a.txt", "1. owl\n2. Cat"), desk.file("b.txt", "yak"))
    for line in ("bee", "ant"):
        pygame.event.post(pygame.Event(pygame.DROPTEXT, text=line))
    game.finish_jobs()
    pygame.scrap.put_text("elk\nred fox")
    mouse.choose("Keyboard", "Paste")
    assert words_of(game) == ["cat", "dog", "emu", "hen", "owl", "yak", "bee", "ant", "elk", "red fox"]
    mouse.choose("Undo")
    assert words_of(game)[-1] == "ant"


@pytest.mark.parametrize("on_screen", [False, True])
def test_a_half_typed_word_survives_closing_the_window(launch, on_screen):
    game, mouse = edit(launch, "cat")
    mouse.choose(*["Keyboard"] * on_screen)
    game.hand("keyboard").type("dog")
    game.close()
    (stored,) = launch().shell.store.lists.all()
    assert stored.pack.spec.entries == (Entry("cat"), Entry("dog"))


def test_a_list_and_its_options_survive_a_kill(launch):
    game, mouse = edit(launch, SPELLINGS)
    mouse.choose("Options", "Shape", "Star", "Lower case")
    puzzle = game.scene.draft.check.puzzle
    game.kill()
    game = launch()
    game.hand("mouse").choose("Studio", "list 0")
    assert game.scene.draft.check.puzzle == puzzle
    assert puzzle.spec.shape == "star"


def test_a_list_left_blank_is_not_kept(launch):
    game = launch()
    game.hand("mouse").choose("Studio", "New list", "Options", "Lower case", "Play")
    assert "There are no words yet" in game.text
    assert game.shell.store.lists.all() == []


def test_each_unusable_word_is_named_and_no_box_is_drawn(launch):
    game, mouse = edit(launch, "# 猫 list\ncat\nr2d2\nשלום\nC-A-T\ndog 🐶")
    for said in ("r2d2, It has a digit (2)", "cannot show Hebrew", "cannot show emoji", "same letters as"):
        assert said in game.text
    assert "4 left out" in game.text
    assert "The title was not used, as the fonts cannot show Chinese" in game.text
    for keys in ([], ["word 2"], ["Word"], ["Cancel", "Done", "Print"], ["Back", "Back"]):
        mouse.choose(*keys)
        assert missing_script(game.text.replace("…", "")) is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"%PDF-1.4\n\0\1\2\xff" * 9, "not text"), (b"", "no words"), (b"ab\n" * 1_700_000, "5 MB")],
    ids=["binary", "empty", "huge"],
)
def test_a_bad_file_is_refused_and_the_list_is_untouched(launch, desk, content, cause):
    game, mouse = edit(launch, "cat")
    drop(game, desk.file("bad.txt", content))
    assert cause in game.text and "bad.txt" in game.text
    mouse.choose("OK")
    assert words_of(game) == ["cat"]


def test_an_empty_clipboard_is_explained(launch):
    game = launch()
    paste(game, " ")
    assert "Nothing to paste" in game.text


def test_a_long_list_has_pages(launch):
    words = [a + b + c for a in "bdfgm" for b in "aeiou" for c in "lr"]
    game, mouse = edit(launch, "\n".join(words))
    mouse.set("Page", "2 of 2")
    mouse.choose("word 49", "Remove")
    assert words_of(game) == words[:-1]


def test_a_theme_is_copied_to_be_changed(launch):
    game = launch()
    game.hand("mouse").choose("Studio", "From a theme", "Animals")
    assert game.scene.title == "Animals"
    assert len(game.scene.draft.check.puzzle.targets) == 12 < len(words_of(game))
