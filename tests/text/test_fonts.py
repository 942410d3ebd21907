import string
from typing import get_args

import pytest
from reportlab.pdfbase.ttfonts import TTFontFile

from game.engine.limits import InputError
from game.engine.puzzle import Puzzle, Spec, Target
from game.text.fonts import Weight, font_file, missing_script, require_drawable


def characters_in(path):
    return {chr(code) for code, glyph in TTFontFile(str(path)).charToGlyph.items() if glyph}


def puzzle_with(word="cat", clue="", grid=("CAT",), **spec):
    return Puzzle(
        grid=grid, targets=(Target(word, "CAT", ((0, 0), (0, 1), (0, 2)), clue),), spec=Spec(**spec)
    )


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("", "lexend"),
        ("ice cream", "lexend"),
        ("Łódź, niño – “Việt” 15×15…\n", "lexend"),
        ("γάτα", "noto-sans"),
        ("cat, кіт", "noto-sans"),
    ],
)
def test_lexend_is_used_where_it_covers_the_whole_text(text, family):
    assert font_file(text, "semibold").name == f"{family}-semibold.ttf"
    assert missing_script(text) is None


@pytest.mark.parametrize("weight", get_args(Weight))
def test_the_chosen_font_really_holds_every_character_that_is_accepted(weight):
    held = {path: characters_in(path) for path in (font_file("a", weight), font_file("я", weight))}
    accepted = [char for char in map(chr, range(0x3000)) if char.isprintable() and not missing_script(char)]
    assert set(accepted) > set(string.ascii_letters + "ΩϊЁїẞ")
    assert [char for char in accepted if char not in held[font_file(char, weight)]] == []


def test_noto_sans_covers_all_of_lexend_so_that_texts_can_be_joined():
    assert characters_in(font_file("a", "regular")) < characters_in(font_file("я", "regular"))


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("قطة", "Arabic"),
        ("cat 猫", "Chinese or Japanese"),
        ("ねこ", "Chinese or Japanese"),
        ("고양이", "Korean"),
        ("חתול 猫", "Hebrew"),
        ("बिल्ली", "Devanagari"),
        ("แมว", "Thai"),
        ("cat 🐈", "emoji"),
        ("I ❤️ cats", "emoji"),
        ("a → b", "the character U+2192"),
        ("\ue000", "the character U+E000"),
        ("\udc80", "the character U+DC80"),
    ],
)
def test_the_first_missing_script_is_named(text, script):
    assert missing_script(text) == script


@pytest.mark.parametrize(
    ("part", "role"),
    [
        ({"word": "قطة"}, "word"),
        ({"clue": "قطة"}, "clue"),
        ({"title": "قطة"}, "title"),
        ({"message": "قطة"}, "message"),
        ({"grid": ("CAT", "قطة")}, "grid row"),
    ],
)
def test_a_puzzle_is_refused_with_the_script_and_the_text(part, role):
    with pytest.raises(InputError, match=f'Arabic, in the {role} "قطة"'):
        require_drawable(puzzle_with(**part))


def test_a_refusal_is_one_short_line():
    with pytest.raises(InputError) as refusal:
        require_drawable(puzzle_with(clue="猫\n" * 500))
    assert "\n" not in str(refusal.value)
    assert len(str(refusal.value)) < 160
