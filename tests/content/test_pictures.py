import tomllib

import pygame
import pytest

from game.content import pictures
from game.content.data_files import WORDS
from game.content.packs import load_pack
from game.content.pictures import COLOUR_FONT, Picture, picture, picture_for, picture_ids
from game.engine.limits import InputError
from game.engine.words import fold
from tests.support.word_rules import LANGUAGES

OUTLINE_FONT = COLOUR_FONT.with_name("pictures-outline.ttf")
every_language = pytest.mark.parametrize("language", LANGUAGES)


def words_file(language):
    return tomllib.loads((WORDS / language / "pictures.toml").read_text(encoding="utf-8"))


def test_a_picture_says_how_it_lives_in_a_scene():
    assert picture("shark") == Picture("shark", "🦈", "swim", "left")
    assert picture("cactus") == Picture("cactus", "🌵", "stand", "front")


@pytest.mark.parametrize("path", [COLOUR_FONT, OUTLINE_FONT], ids=["colour", "outline"])
def test_each_font_draws_every_picture(path):
    pygame.font.init()
    font = pygame.Font(path, 24)

    def drawn(char):
        return pygame.image.tobytes(font.render(char, True, "black"), "RGBA")

    missing = drawn("\ue7ff")  # the box that stands for a character which the font lacks
    assert [id for id in picture_ids() if drawn(picture(id).char) == missing] == []


def test_no_two_pictures_have_the_same_character():
    assert len({picture(id).char for id in picture_ids()}) == len(picture_ids())


@pytest.mark.parametrize("typed", ["polar bear", "Polar Bear", "POLARBEAR", "polar-bear"])
def test_capitals_spaces_and_hyphens_do_not_matter(typed):
    assert picture_for(typed) == picture("polar-bear")


@pytest.mark.parametrize(
    ("word", "pack", "id"),
    [
        ("mouse", "", "mouse"),
        ("mouse", "pets", "mouse"),
        ("mouse", "My own list", "mouse"),
        ("mouse", "computers", "computer-mouse"),
        ("printer", "computers", "printer"),
        ("cricket", "insects", "cricket"),
        ("cricket", "sports", "cricket-bat"),
        ("crane", "world-city", "crane"),
    ],
)
def test_a_word_has_the_picture_of_its_sense_in_the_pack(word, pack, id):
    assert picture_for(word, pack) == picture(id)


@pytest.mark.parametrize(
    ("word", "pack"), [("kiwi", "birds"), ("crane", "birds"), ("plane", "toolbox"), ("abyss", ""), ("", "")]
)
def test_a_word_that_no_picture_shows_has_none(word, pack):
    assert picture_for(word, pack) is None


def test_a_language_without_a_folder_has_no_pictures():
    assert picture_for("pizza", language="tr") is None


def test_an_unknown_picture_is_named_by_file_and_word(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "WORDS", tmp_path)
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "pictures.toml").write_text('[words]\ncat = "cat"\n[packs.pets]\ndog = "dgo"\n')
    with pytest.raises(InputError, match=r"pictures\.toml: packs\.pets\.dog: .* 'dgo'$"):
        picture_for("cat", language="xx")


@every_language
def test_no_word_is_given_two_pictures(language):
    letters = [fold(word) for word in words_file(language)["words"]]
    assert len(letters) == len(set(letters))


@every_language
def test_every_exception_changes_a_word_of_its_pack(language):
    for pack, exceptions in words_file(language).get("packs", {}).items():
        words = {fold(entry.word) for entry in load_pack(pack, language).entries}
        for word in exceptions:
            assert fold(word) in words, (pack, word)
            assert picture_for(word, pack, language) != picture_for(word, "", language), (pack, word)
