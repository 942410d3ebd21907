import json
import random

import pytest

from game.cli import main
from game.engine import generate
from game.engine.directions import PATH_RULES
from game.engine.languages import LANGUAGES
from game.engine.limits import InputError
from game.engine.rude import rude_cells, rude_words
from game.engine.words import fold
from tests.support.naive import letters_by_cell, rude_list, snake_readings, straight_readings


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_list_is_board_letters_three_and_up(language):
    assert [w for w in rude_words(language) if len(w) < 3 or not w.isalpha() or fold(w) != w] == []


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_a_language_adds_to_english(language):
    assert rude_words(language) > rude_words("en")


@pytest.mark.parametrize(
    ("language", "word"),
    [("es", "MIERDA"), ("fr", "MERDE"), ("de", "SCHEISSE"), ("ru", "ЖОПА"), ("el", "ΣΚΑΤΑ")],
)
def test_a_swear_word_is_screened_only_in_its_language(language, word):
    assert word in rude_words(language)
    assert word not in rude_words("en")


def test_accented_words_are_screened_with_and_without_their_accents():
    assert {"CABRÓN", "CABRON"} <= rude_words("es")


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", "ESCORT"), ("es", "TRIO"), ("es", "MARTILLO"), ("fr", "BITE"), ("it", "PESCE"), ("nl", "POT")],
)
def test_everyday_words_are_weeded_out(language, word):
    assert word not in rude_words(language)


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"'xx'.*en, de, el"):
        rude_words("xx")


@pytest.mark.parametrize("word", ["cat", "γάτα", "кошка"])
def test_no_language_is_guessed(word, capsys):
    assert generate([word]).spec.language == ""
    assert generate([word], language="fr").spec.language == "fr"
    assert main(["make", word, "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["spec"]["language"] == ""


def test_with_no_language_every_list_applies():
    assert rude_words("") == frozenset().union(*map(rude_words, LANGUAGES))


@pytest.mark.parametrize("language", ["", *LANGUAGES])
def test_the_checker_reads_no_rude_word_that_the_generator_lacks(language):
    assert rude_list(language) <= rude_words(language)


@pytest.mark.parametrize("word", ["POO", "BUM", "PEE"])
def test_childrens_rude_words_count(word):
    assert word in rude_words("en")


def test_rude_cells_are_given_in_the_order_of_their_letters():
    grid = ["MUBQ", "QQPO", "QQQO"]
    assert rude_cells(grid, "en") == [((0, 2), (0, 1), (0, 0))]
    assert rude_cells(grid, "en", "snake") == [((0, 2), (0, 1), (0, 0)), ((1, 2), (1, 3), (2, 3))]


@pytest.mark.parametrize("path", PATH_RULES)
def test_rude_cells_agree_with_the_naive_checker(path):
    dice, seen = random.Random(1), 0
    for _ in range(200):
        cols = dice.randint(1, 7)
        grid = ["".join(dice.choices("ASPOETIX ", k=cols)) for _ in range(dice.randint(1, 7))]
        board = letters_by_cell(grid)
        readings = [*straight_readings(board, rude_words(""))]
        readings += snake_readings(board, rude_words("")) if path == "snake" else []
        expected = {frozenset(cells) for _, cells in readings}
        assert set(map(frozenset, rude_cells(grid, "", path))) == expected
        seen += len(expected)
    assert seen > 100


@pytest.mark.parametrize("spelling", ["FKYOU", "FCK", "PHUK", "GTFO"])
def test_spellings_that_only_sound_rude_are_screened_too(spelling):
    assert spelling in rude_words("en")
