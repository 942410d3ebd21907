import pytest

from game.engine.limits import InputError
from game.engine.words import letters_of


@pytest.mark.parametrize(
    ("word", "letters", "plain"),
    [
        ("ice cream", "ICECREAM", "ICECREAM"),
        ("don’t", "DONT", "DONT"),
        ("St. Louis", "STLOUIS", "STLOUIS"),
        ("t\u2011shirt\u00a0", "TSHIRT", "TSHIRT"),
        ("Straße", "STRASSE", "STRASSE"),
        ("nin\u0303o", "NIÑO", "NIÑO"),
        ("œuf", "ŒUF", "OEUF"),
        ("γάτα", "ΓΑΤΑ", "ΓΑΤΑ"),
        ("προϊόν", "ΠΡΟΪΟΝ", "ΠΡΟΙΟΝ"),
        ("ёжий", "ЁЖИЙ", "ЕЖИЙ"),
    ],
)
def test_letters(word, letters, plain):
    assert (letters_of(word), letters_of(word, plain=True)) == (letters, plain)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("R2D2", r"digit \(2\)"),
        ("rock&roll", r"symbol \(&\)"),
        ("aq\u0303", "mark"),
        ("brave (adj.", "bracket"),
        ("a.", "two"),
        ("", "two"),
    ],
)
def test_a_word_that_no_board_can_hold_says_why(word, reason):
    with pytest.raises(InputError, match=reason):
        letters_of(word)
