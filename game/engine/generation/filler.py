"""Letters for the cells that no word uses, chosen so that the words do not stand out."""

import unicodedata
from collections import Counter
from functools import cached_property, lru_cache

from game.engine.languages import LANGUAGES, language
from game.engine.rng import Rng
from game.engine.words import fold

# An accented letter takes at least one cell in this many, however rare it is among the words.
_ACCENT_SHARE = 40
_NEIGHBOURS = 12


class Filler:
    """Draws from the words' own letters and from their alphabet, which adds variety when words are few."""

    def __init__(self, letters: str, code: str, rng: Rng) -> None:
        self._letters, self._rng = letters, rng
        if letters.isascii():
            self._pool = letters + _alphabet_of("A", code)
            return
        distinct = sorted(set(letters))
        alphabets = "".join(dict.fromkeys(_alphabet_of(letter, code) for letter in distinct))
        accented = "".join([letter for letter in distinct if letter not in alphabets])
        pool = letters + alphabets
        self._pool = pool + accented * (len(pool) // max(_ACCENT_SHARE, 4 * len(accented)))

    def letters(self, count: int) -> list[str]:
        return self._rng.choices(self._pool, count)

    def replacement(self, old: str, failures: int) -> str:
        """Another letter for a cell. The more often the cell has failed, the less it is like the words'."""
        if failures < 2:
            return self._rng.choice(self._pool.replace(old, ""))
        rarest = [letter for letter in self._rarest_first if letter != old]
        return self._rng.choice(rarest[: max(6, 2 * len(rarest) // failures)])

    @cached_property
    def _rarest_first(self) -> list[str]:
        return sorted(dict.fromkeys(self._pool), key=Counter(self._letters).__getitem__)


@lru_cache(maxsize=256)
def _alphabet_of(letter: str, code: str) -> str:
    """The filler of the named language if it has the letter's script, else of the first language that has."""
    script = _script_of(letter)
    for rules in map(language, (code, *LANGUAGES)):
        if rules.script.upper() == script:
            return rules.filler
    # Unicode keeps the letters of a script together.
    middle = ord(letter) // _NEIGHBOURS * _NEIGHBOURS
    near = map(chr, range(middle - _NEIGHBOURS, middle + 2 * _NEIGHBOURS))
    kin = "".join(
        [char for char in near if char.isalpha() and fold(char) == char and _script_of(char) == script]
    )
    return kin if len(kin) > 1 else language("en").filler


def _script_of(letter: str) -> str:
    return unicodedata.name(letter, "?").partition(" ")[0]
