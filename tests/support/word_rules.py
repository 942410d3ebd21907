"""What the tests of packs, worlds and pictures share."""

from itertools import permutations

from game.content.data_files import WORDS
from game.engine import languages
from game.engine.words import spellings

LANGUAGES = sorted(path.parent.name for path in WORDS.glob("*/packs"))
# Each holds a rude word, which a board may show because it lies wholly inside a listed word.
ALLOWED = {"DIYA", "ARROZ", "CANGURO"}


def nested_pairs(words):
    """Each pair of which the first lies inside the second, forwards or backwards."""
    return [(a, b) for a, b in permutations(words, 2) if a in b or a[::-1] in b]


def holding_rude_words(words, language):
    """Childish words are let through, or no list could have SPOON or SHEEP."""
    lists = {code: languages.language(code).rude.split() for code in ("en", language)}
    rude = {way for code, typed in lists.items() for word in typed for way in spellings(word, code)}
    return [word for word in words if any(bad in word or bad[::-1] in word for bad in rude)]
