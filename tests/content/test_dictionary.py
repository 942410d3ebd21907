import re

import pytest

from game.content.dictionary import load_dictionary
from game.engine.rude import rude_words


def tier_of(word):
    dictionary = load_dictionary()
    return "common" if word in dictionary.common else "rare" if word in dictionary.rare else None


@pytest.mark.parametrize(("tier", "at_least"), [("common", 10_000), ("rare", 90_000)])
def test_a_tier_is_sorted_distinct_board_words(tier, at_least):
    words = getattr(load_dictionary(), tier)
    assert len(words) >= at_least
    assert list(words) == sorted(set(words))
    assert all(map(re.compile("[A-Z]{4,15}").fullmatch, words))


def test_the_tiers_share_no_word():
    dictionary = load_dictionary()
    assert set(dictionary.common).isdisjoint(dictionary.rare)


def test_no_rude_word_or_its_plural_counts():
    dictionary = load_dictionary()
    rude = {word + ending for word in rude_words("en") for ending in ("", "S")}
    assert rude.intersection(dictionary.common + dictionary.rare) == set()


@pytest.mark.parametrize(
    ("words", "tier"),
    [
        pytest.param("HOUSE ZEBRA LAMBS PUPPIES CLAPPED", "common", id="everyday"),
        pytest.param("BUTTER SPICY SCATTER CLASS", "common", id="innocent look-alikes"),
        pytest.param("ABET QUOIN BAUD RAPIER", "rare", id="obscure"),
        pytest.param("COLOUR COLOR REALISE REALIZE", "rare", id="two spellings"),
        pytest.param("MURDER KILLED HEROIN SUICIDE", "rare", id="unfit to ask for"),
        pytest.param("SHITTY PISSED RAPING BITCHES", None, id="rude inflections"),
        pytest.param("LONDON NASA DONT", None, id="names, abbreviations and contractions"),
    ],
)
def test_words_are_in_the_right_tier(words, tier):
    assert {word: tier_of(word) for word in words.split()} == dict.fromkeys(words.split(), tier)
