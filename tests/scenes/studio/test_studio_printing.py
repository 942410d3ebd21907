"""Presets, looks and books on the Print screen."""

from pypdf import PdfReader

from tests.support.studio_tour import SPELLINGS, edit, write


def saved_pages(desk):
    (path,) = desk.saved.iterdir()
    return [page.extract_text() for page in PdfReader(path).pages]


def test_a_book_is_made_with_one_device(launch, desk, device):
    game, hand = edit(launch, SPELLINGS, device)
    hand.choose("Back", "Make a book", "Castle", "Spellings, week 4", "Done", "three-levels")
    assert "Save a book of 6 puzzles" in game.text
    hand.choose("Save")
    (path,) = desk.saved.iterdir()
    assert [each.title for each in PdfReader(path).outline] == [
        "Contents",
        "Castle",
        "Spellings, week 4",
        "Answers",
    ]


def test_a_theme_keeps_its_world_and_first_words_draws_pictured_words(launch, desk):
    game = launch()
    mouse = game.hand("mouse")
    mouse.choose("Studio", "From a theme", "Ocean", "Print")
    mouse.set("Preset", "First words")
    mouse.choose("Save")
    assert "Find the 6 words in the grid. Words go across or down." in saved_pages(desk)[0]
    assert game.shell.backdrop.world == "reef"


def test_the_title_and_instructions_are_edited_and_remembered(launch, desk):
    game, keys = edit(launch, "cat, dog", "keyboard")
    keys.choose("Print", "Look")
    write(keys, "title", "pond")
    write(keys, "instructions", " use a pencil")
    keys.choose("Back", "Print", "Save")
    page = saved_pages(desk)[0].lower()
    assert page.startswith("pond") and "pencil" in page
    keys.choose("Done", "Look", "Usual instructions")
    assert not game.find("usual")


def test_the_preview_turns_to_the_key(launch):
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print")
    sheet = game.scene.preview.picture.get_buffer().raw
    mouse.set("Preview", "Page 2")
    game.finish_jobs()
    assert game.scene.preview.picture.get_buffer().raw != sheet


def test_too_many_boards_are_refused_before_saving(launch):
    game, mouse = edit(launch, "cat, dog")
    mouse.choose("Print", "three-levels")
    write(mouse, "other", "400")
    assert "That is 1200 boards" in game.text


def test_clues_that_a_list_lacks_are_explained(launch):
    game, mouse = edit(launch, "cat, because")
    mouse.choose("Print", "Look")
    mouse.set("The list shows", "Pictures only")
    game.finish_jobs()
    assert "listed as they are: because" in game.text
