import random

import pytest

from game.engine.scanner import Scanner, ShortList, trigrams


# Latin A and Cyrillic С share their low five bits, which is all that the scanner's first look compares.
@pytest.mark.parametrize("length", [0, 3, 4, 7, 1199, 1200, 1203, 2500])
def test_the_scanner_agrees_with_looking_at_every_position(length):
    dice = random.Random(length)
    words = {"".join(dice.choices("ABС", k=dice.randint(3, 6))) for _ in range(40)}
    text = "".join(dice.choices("ABС ", [5, 5, 5, 1], k=length))
    places = {(at, word) for word in words for at in range(length) if text.startswith((word, word[::-1]), at)}
    assert set(Scanner(words).find(text)) == places
    assert set(ShortList(list(words)).find(text, trigrams(text))) == places
