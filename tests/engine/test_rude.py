import json

import pytest

from game.cli import main
from game.engine import generate
from game.engine.limits import InputError
from game.engine.rude import LANGUAGES, rude_words
from game.engine.words import fold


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
    with pytest.raises(InputError, match=r"'xx'.*en, es, fr, de"):
        rude_words("xx")


@pytest.mark.parametrize(("word", "language"), [("cat", "en"), ("γάτα", "el"), ("кошка", "ru")])
def test_a_board_is_screened_in_the_language_of_its_script_unless_one_is_named(word, language, capsys):
    assert generate([word]).spec.language == language
    assert generate([word], language="fr").spec.language == "fr"
    assert main(["make", word, "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["spec"]["language"] == language


@pytest.mark.parametrize("spelling", ["FKYOU", "FCK", "PHUK", "GTFO"])
def test_spellings_that_only_sound_rude_are_screened_too(spelling):
    assert spelling in rude_words("en")
