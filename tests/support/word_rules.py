"""What the tests of packs, worlds and pictures share."""

from itertools import permutations

from game.content.data_files import WORDS
from game.engine.rude import rude_words

LANGUAGES = sorted(path.parent.name for path in WORDS.glob("*/packs"))


def nested_pairs(words):
    """Each pair of which the first lies inside the second, forwards or backwards."""
    return [(a, b) for a, b in permutations(words, 2) if a in b or a[::-1] in b]


def holding_rude_words(words, language):
    rude = {*rude_words("en"), *rude_words(language)}
    return [word for word in words if any(bad in word or bad[::-1] in word for bad in rude)]
